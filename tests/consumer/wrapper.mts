// wrapper WASM: the wrapper as a game uses and misuses it.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { Action, Hangtime, type Level, type Preset } from "hangtime";

const hangtime = await Hangtime.load(readFileSync(process.argv[2]));
const floor: Level = { spawn: [5, 0], solids: [[-500, -64, 1000, 64]] };
const world = hangtime.world(floor);
const preset: Preset = { mode: "platformer", tick_rate: 50, constants: { jump_speed: 1000 } };

const hero = hangtime.body(preset, world);
hero.step(Action.left | Action.jump);
const afterJump = {
  x: 5 - 52 / 50, y: 20, vx: -52, vy: 944, width: 48, height: 96,
  facing: -1, grounded: false, jumped: true, move: "jump",
};
assert.deepEqual(hero.state, afterJump);

// A large level grows the module's memory under everything that is already there.
const saved = hero.save();
hangtime.world({ spawn: [0, 0], solids: Array.from({ length: 200_000 }, (_, i) => [i, 0, 1, 1]) }).free();
hero.step(Action.dash);
assert.equal(hero.state.move, "dash");
hero.restore(saved);
assert.deepEqual(hero.state, afterJump);

const runner = hangtime.runner({ mode: "tunnel", constants: {} });
runner.step(Action.right | Action.jump);
assert.deepEqual(runner.state, {
  angle: (14 * (1 / 60)) * (1 / 60), height: 9 * (1 / 60), depth: 12 * (1 / 60),
  turnSpeed: 14 * (1 / 60), riseSpeed: 8.6, runSpeed: 12,
  hits: 0, nextRoot: 0, nextTrampoline: 0, grounded: false,
});
assert.equal(runner.root(1).depth, 56);
assert.equal(runner.trampoline(0).depth, 63);

const lift = hangtime.world({
  format: 2,
  spawn: [0, 0],
  movers: [{ rect: [-50, -10, 100, 10], path: [[0, 0], [0, 100]], seconds: 0.08 }],
  goals: [[500, 0, 9, 9], [0, 120, 9, 9]],
  hazards: [[0, 180, 9, 9]],
});
const rider = hangtime.body(preset, lift);
assert.deepEqual(rider.goalsTouched(), []);
rider.step(0);
assert.deepEqual([rider.state.y, rider.goalsTouched()], [50, [1]]);
assert.deepEqual(rider.platform(0), { left: -50, bottom: 40, right: 50, top: 50 });
rider.step(0);
assert.equal(rider.state.move, "dead");

// It waits for one tick of 0.02 s, and rises in the next two.
const timed = { rect: [-50, -10, 100, 10], path: [[0, 0], [0, 0], [0, 100], [0, 0]], seconds: 0.08, times: [0, 1, 3, 4] };
const waiter = hangtime.body(preset, hangtime.world({ format: 2, spawn: [0, 0], movers: [timed] }));
assert.deepEqual([0, 0].map((input) => (waiter.step(input), Math.round(waiter.state.y))), [0, 50]);

const typedByHand = '{"Mode": "Platformer", "CONSTANTS": {"Cut_Mode": "Clamp", "can_dash": false}}';
const tuned = hangtime.body(JSON.parse(typedByHand), world);
assert.deepEqual([tuned.get("cut_mode"), tuned.get("can_dash")], [2, 0]);
tuned.free();
tuned.free();

const refusals: [() => unknown, RegExp][] = [
  [() => hero.set("jump_sped", 1), /^jump_sped: this mode has no such constant/],
  [() => hero.set("jump_cut", 2), /^jump_cut = 2 \(0 to 1\): .*outside its limits/],
  [() => hero.set("jump_cut", JSON.parse("null")), /^jump_cut: expected a number/],
  [() => hero.set("cut_mode", "halve"), /^cut_mode = halve: .*no such choice/],
  [() => hero.spawn({ x: 0, y: -1 }), /inside a solid/],
  [() => hero.restore(runner.save()), /not a saved state/],
  [() => hangtime.body({ ...preset, format: 3 }, world), /^format: 3/],
  [() => hangtime.body({ ...preset, mode: "kart" }, world), /^kart: the mode is not/],
  [() => hangtime.body({ mode: "tunnel", constants: {} }, world), /another mode/],
  [() => hangtime.runner(preset), /another mode/],
  [() => hangtime.world({ ...floor, one_way: [[0, 0, 1]] }), /^one_way\[0\]: expected/],
  [() => hangtime.world({ ...floor, solids: [[0, 0, -1, 1]] }), /^solids\[0\]: the width and height/],
  [() => hangtime.world({ ...floor, polygons: [[[0, 0], [2, 2], [2, 0], [0, 2]]] }), /^polygons\[0\]: .*crosses/],
  [() => hero.platform(0), /^index: .*outside its limits/],
  [() => tuned.step(0), /freed/],
];
for (const [misuse, message] of refusals) assert.throws(misuse, { message });
assert.deepEqual(hero.state, afterJump);
