// Plays the runs of runs.json with the controllers in a folder, and writes each tick's numbers.
import { readFileSync, writeFileSync } from "node:fs";

const load = (name) => import(`./${process.argv[2]}/${name}.js`);
const { Vec2 } = await load("geometry");
const { worldOf } = await load("collision/level");
const { WorldMover } = await load("collision/world_mover");
const { life, rewindEvery, runs } = JSON.parse(readFileSync("runs.json", "utf8"));
const tape = readFileSync("tape.bin");

const flags = (...bits) => bits.reduce((sum, bit, place) => sum + (bit ? 1 << place : 0), 0);

for (const [index, run] of runs.entries()) {
  const name = run.mode[0].toUpperCase() + run.mode.slice(1);
  const params = (await load(`${run.mode}_params`))[`${name}Params`].fromValues(run.values);
  const hero = new (await load(run.mode))[name](params);
  const world = run.level && worldOf(run.level);
  const mover = world && new WorldMover(world);
  const numbers = [];
  let s;
  for (let tick = 0; tick < tape.length; tick++) {
    if (tick % life === 0) {
      s = world ? hero.spawn(mover, new Vec2(...run.level.spawn)) : hero.spawn();
    }
    if (tick % rewindEvery === 0) {
      const saved = s.clone();
      hero.step(s, 63 - tape[tick], mover);
      s = saved;
    }
    hero.step(s, tape[tick], mover);
    if (world) {
      const atGoal = world.goalsTouchedBy(hero.body(s).at(s.position)).length > 0;
      const move = run.moves.indexOf(s.move);
      numbers.push(s.position.x, s.position.y, s.velocity.x, s.velocity.y, move);
      numbers.push(flags(s.grounded, s.jumped, s.landed, s.dashed, s.facing > 0, atGoal));
    } else {
      const ahead = hero.root(s.nextRoot).angle + hero.trampoline(s.nextTrampoline).angle;
      numbers.push(s.angle, s.height, s.depth, ahead, s.hits);
      numbers.push(flags(s.grounded, s.jumped, s.landed, s.bounced));
    }
  }
  writeFileSync(`${index}.bin`, new Float64Array(numbers));
}
