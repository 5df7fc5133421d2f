// Usage: node web.mjs EXPORT_FOLDER. Times a tick of the exported JavaScript platformer, and of a
// box that runs and jumps on Rapier's character controller, with the same input in the same room.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { pathToFileURL } from "node:url";

const TILE = 64; // px
const TICKS_PER_LIFE = 2000; // then back to the spawn, so that no corner holds the body
const LIVES = 100;
const ROUNDS = 5;

const { Action, Hero } = await import(pathToFileURL(`${process.argv[2]}/platformer_hero.js`));
const RAPIER = createRequire(new URL("../examples/", import.meta.url))("@dimforge/rapier2d-compat");
await RAPIER.init();

// In tiles, which also suits Rapier's tolerances. Its controller has no one-way platforms.
const { solids } = JSON.parse(readFileSync(new URL("../presets/builtin/levels/platformer.json", import.meta.url)));

/** Mostly rightward, with a new choice about five times a second. */
function variedTape() {
  let seed = 1;
  const share = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
  let held = 0;
  return Array.from({ length: TICKS_PER_LIFE * LIVES }, () => {
    if (share() < 1 / 12) held = (share() < 0.65 ? Action.RIGHT : Action.LEFT) | (share() < 0.5 ? Action.JUMP : 0);
    return held;
  });
}

const hero = new Hero({ spawn: [0, 0], solids: solids.map((box) => box.map((length) => length * TILE)) });

function hangtime() {
  return { respawn: () => hero.respawn(), step: (input) => hero.step(input), x: () => hero.state.position.x / TILE };
}

/** The world is never stepped again, so this times the controller alone. */
function rapier() {
  const { tick_rate, run_speed, jump_speed, gravity_up, body_width, body_height } = hero.values;
  const perTick = 1 / tick_rate / TILE;
  const world = new RAPIER.World({ x: 0, y: 0 });
  for (const [left, bottom, width, height] of solids)
    world.createCollider(RAPIER.ColliderDesc.cuboid(width / 2, height / 2).setTranslation(left + width / 2, bottom + height / 2));
  const box = world.createCollider(RAPIER.ColliderDesc.cuboid(body_width / 2 / TILE, body_height / 2 / TILE));
  const controller = world.createCharacterController(0.01);
  world.step();
  let place, rise;
  return {
    respawn: () => ([place, rise] = [{ x: 0, y: body_height / 2 / TILE + 0.01 }, 0]),
    step(input) {
      if (controller.computedGrounded() && rise <= 0) rise = input & Action.JUMP ? jump_speed : 0;
      rise -= gravity_up / tick_rate;
      box.setTranslation(place);
      controller.computeColliderMovement(box, { x: (input & Action.RIGHT ? run_speed : -run_speed) * perTick, y: rise * perTick });
      const moved = controller.computedMovement();
      place.x += moved.x;
      place.y += moved.y;
    },
    x: () => place.x,
  };
}

const tape = variedTape();
const players = { hangtime: hangtime(), rapier: rapier() };
const times = { hangtime: [], rapier: [] };
for (let round = 0; round < ROUNDS; round++)
  for (const [name, player] of Object.entries(players)) {
    const start = process.cpuUsage();
    tape.forEach((input, tick) => {
      if (tick % TICKS_PER_LIFE === 0) player.respawn();
      player.step(input);
    });
    const { user, system } = process.cpuUsage(start);
    times[name].push((1000 * (user + system)) / tape.length);
  }

const median = (name) => times[name].sort((a, b) => a - b)[ROUNDS >> 1];
for (const name in players)
  console.log(`${name.padEnd(9)} ${median(name).toFixed(0).padStart(6)} ns a tick, ending ${players[name].x().toFixed(1)} tiles along`);
console.log(`${(median("rapier") / median("hangtime")).toFixed(1)} times faster (target: 10), in Node ${process.versions.node}`);
