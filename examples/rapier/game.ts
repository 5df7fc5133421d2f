// The exported runner, on Rapier's collision. Rapier also tumbles the boxes that it runs into.
/// <reference types="vite/client" />
import RAPIER from "@dimforge/rapier2d-compat";

import { CRATE, draw } from "./art.js";
import { Hero } from "./hero/parkour_hero.js";
import { RapierMover } from "./rapier_mover.js";

await RAPIER.init();

/** In metres: left, bottom, width and height. */
const roofs = [
  [-14, -20, 10, 26], [-4, -20, 15, 20], [5, 0, 0.5, 0.9], [13, -20, 8, 18.5], [21, -20, 9, 21],
  [25, 1, 2, 1], [32.5, -20, 10, 20], [37, 0, 0.6, 0.8], [42.5, -20, 12, 22.5], [54.5, -20, 10, 29],
];

const world = new RAPIER.World({ x: 0, y: -9.81 });
for (const [left, bottom, width, height] of roofs)
  world.createCollider(RAPIER.ColliderDesc.cuboid(width / 2, height / 2).setTranslation(left + width / 2, bottom + height / 2));

const crates = [[8, 0], [8.4, 0], [8.2, CRATE], [34.5, 0], [34.5, CRATE], [48, 2.5], [48.4, 2.5]].map(([x, y]) => {
  const crate = world.createRigidBody(RAPIER.RigidBodyDesc.dynamic().setTranslation(x, y + CRATE / 2));
  world.createCollider(RAPIER.ColliderDesc.cuboid(CRATE / 2, CRATE / 2), crate);
  return crate;
});
world.step(); // queries see only what has been through a step

export const hero = new Hero({ spawn: [0, 0] }, new RapierMover(world));

import.meta.hot?.accept("./hero/parkour_hero.ts", (next) => next && hero.retune(next.movement));

const foot = world.createRigidBody(RAPIER.RigidBodyDesc.kinematicPositionBased());
world.createCollider(RAPIER.ColliderDesc.ball(0.3), foot);

hero.play((seconds) => {
  const { position, velocity, move } = hero.state;
  if (position.y < -12) hero.respawn();
  foot.setNextKinematicTranslation(position);
  world.timestep = Math.min(Math.max(seconds, 0.001), 0.05);
  world.step();

  draw(hero, roofs, crates);
  document.querySelector("output")!.value =
    `${Math.abs(velocity.x).toFixed(1)} m/s · jump speed ${hero.values.jump_speed} · ${move}`;
});
