// A whole tick of the exported JavaScript platformer, beside one move of Rapier's character
// controller in the same level. Run `npm ci` in examples, then this with Node 20.19 or later.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { worldOf } from "../presets/builtin/controllers/js/collision/level.js";
import { WorldMover } from "../presets/builtin/controllers/js/collision/world_mover.js";
import { Vec2 } from "../presets/builtin/controllers/js/geometry.js";
import { Platformer } from "../presets/builtin/controllers/js/platformer.js";
import { PlatformerParams } from "../presets/builtin/controllers/js/platformer_params.js";
import { Random } from "../presets/builtin/controllers/js/random.js";

const RAPIER = createRequire(new URL("../examples/", import.meta.url))("@dimforge/rapier2d-compat");
await RAPIER.init();

const TICKS = 20_000;
const LIFE = 2000; // ticks from one spawn to the next, so that the body does not settle in a corner
const TILE = 64; // px; Rapier works in tiles, as it expects lengths near 1
const hero = new Platformer(new PlatformerParams());

const random = new Random(2027n);
let held = 0;
const tape = Array.from({ length: TICKS }, () => {
  if (random.share() < 0.1) held ^= 1 << Math.floor(6 * random.share());
  return held;
});

function levelInPixels(name) {
  const file = new URL(`../presets/builtin/levels/${name}.json`, import.meta.url);
  const level = JSON.parse(readFileSync(file, "utf8"));
  const scale = TILE / (level.tile_size ?? TILE);
  return JSON.parse(JSON.stringify(level), (key, value) =>
    typeof value === "number" && key !== "seconds" ? value * scale : value
  );
}

function play(level, mover, watch) {
  for (let start = 0; start < TICKS; start += LIFE) {
    const state = hero.spawn(mover, new Vec2(...level.spawn));
    for (let tick = start; tick < start + LIFE; tick++) {
      watch?.(state);
      hero.step(state, tape[tick], mover);
    }
  }
}

/**
 * Asks Rapier for each move of our run, with a tick of gravity so that it finds the ground. It is
 * given only the solids and polygons.
 */
function rapierRun(level, mover) {
  const world = new RAPIER.World({ x: 0, y: 0 });
  const box = (width, height) => RAPIER.ColliderDesc.cuboid(width / 2 / TILE, height / 2 / TILE);
  for (const [left, bottom, width, height] of level.solids) {
    const centre = [(left + width / 2) / TILE, (bottom + height / 2) / TILE];
    world.createCollider(box(width, height).setTranslation(...centre));
  }
  for (const corners of level.polygons ?? []) {
    const points = Float32Array.from(corners.flat(), (length) => length / TILE);
    world.createCollider(RAPIER.ColliderDesc.convexHull(points));
  }
  const { bodyWidth, bodyHeight, tickRate, gravityDown } = hero.params;
  const body = world.createCollider(box(bodyWidth, bodyHeight));
  const gap = 0.01;
  const controller = world.createCharacterController(gap);
  world.step();

  const moves = [];
  play(level, mover, ({ position, velocity }) => {
    const centre = { x: position.x / TILE, y: (position.y + bodyHeight / 2) / TILE + gap };
    const fall = velocity.y - gravityDown / tickRate;
    moves.push([centre, { x: velocity.x / tickRate / TILE, y: fall / tickRate / TILE }]);
  });
  return () => {
    for (const [centre, motion] of moves) {
      body.setTranslation(centre);
      controller.computeColliderMovement(body, motion);
      controller.computedMovement();
    }
  };
}

/** The fastest run in three seconds, which leaves out the compiler's warm-up. */
function microsecondsPerTick(run) {
  let fastest = Infinity;
  for (const end = performance.now() + 3000; performance.now() < end; ) {
    const start = performance.now();
    run();
    fastest = Math.min(fastest, performance.now() - start);
  }
  return (1000 * fastest) / TICKS;
}

for (const name of ["platformer", "pieces"]) {
  const level = levelInPixels(name);
  const mover = new WorldMover(worldOf(level));
  const ours = microsecondsPerTick(() => play(level, mover));
  const rapier = microsecondsPerTick(rapierRun(level, mover));
  console.log(`${name}: ${ours.toFixed(2)} µs a tick; Rapier ${rapier.toFixed(2)} µs`);
}
