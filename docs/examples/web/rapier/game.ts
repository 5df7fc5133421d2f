import RAPIER from "@dimforge/rapier2d-compat";

import { Hero, type Keys } from "../hero.ts";
import { Meter } from "../meter.ts";
import movement from "../movement.ts";
import { scale, solids } from "../room.ts";

await RAPIER.init();

/** The gap that the controller keeps round the body. */
const margin = scale / 1000;

const world = new RAPIER.World({ x: 0, y: 0 });
world.lengthUnit = scale;
for (const { x, y, width, height } of solids)
  world.createCollider(RAPIER.ColliderDesc.cuboid(width / 2, height / 2).setTranslation(x, y));

const shape = RAPIER.ColliderDesc.cuboid(movement.body_width / 2, movement.body_height / 2);
shape.setTranslation(0, movement.body_height / 2 + margin);
export const body = world.createCollider(shape);
export const meter = new Meter();

const controller = world.createCharacterController(margin);
const hero = new Hero();
let grounded = true;

/** Applies gravity, which the controller leaves to the game, and gives the speed to move at. */
function fall(): number {
  const highest = movement.max_rise_speed || Infinity;
  const lowest = -movement.max_fall_speed || -Infinity;
  const before = Math.min(hero.vy, highest);
  hero.vy = Math.min(Math.max(hero.vy - hero.gravity() / movement.tick_rate, lowest), highest);
  const speeds = { move_first: before, gravity_first: hero.vy, trapezoid: (before + hero.vy) / 2 };
  return speeds[movement.integrator];
}

export function tick(keys: Keys): void {
  hero.steer(keys, grounded);
  const rise = grounded && hero.vy === 0 ? 0 : fall();
  const wanted = { x: hero.vx / movement.tick_rate, y: rise / movement.tick_rate };

  world.step();
  controller.computeColliderMovement(body, wanted);
  const from = body.translation();
  const moved = controller.computedMovement();
  body.setTranslation({ x: from.x + moved.x, y: from.y + moved.y });

  grounded = controller.computedGrounded() && wanted.y <= 0;
  if (grounded || moved.y < wanted.y - margin) hero.stopVertically();
  if (Math.abs(moved.x) < Math.abs(wanted.x) - margin) hero.vx = 0;
  meter.sample(body.translation().y, grounded);
}
