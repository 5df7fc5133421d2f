import RAPIER from "@dimforge/rapier2d-compat";

import { Hero, type Keys } from "../hero.ts";
import { Meter } from "../meter.ts";
import movement from "../movement.ts";
import { type Box, scale, solids } from "../room.ts";

await RAPIER.init();

// Rapier's tolerances suit bodies about 1 unit tall, so its lengths here are body heights.
const margin = 0.001; // the gap that the controller keeps round the body
const world = new RAPIER.World({ x: 0, y: 0 });

function addBox({ x, y, width, height }: Box): RAPIER.Collider {
  const shape = RAPIER.ColliderDesc.cuboid(width / 2 / scale, height / 2 / scale);
  return world.createCollider(shape.setTranslation(x / scale, y / scale));
}

export const box: Box = {
  x: 0,
  y: (0.5 + margin) * scale,
  width: movement.body_width,
  height: movement.body_height,
};
export const meter = new Meter();

solids.forEach(addBox);
const body = addBox(box);
const controller = world.createCharacterController(margin);
const hero = new Hero();
let grounded = true;

function limited(speed: number): number {
  const lowest = -movement.max_fall_speed || -Infinity;
  return Math.min(Math.max(speed, lowest), movement.max_rise_speed || Infinity);
}

/** Applies gravity, which the controller leaves to the game, and gives the speed to move at. */
function fall(): number {
  const before = limited(hero.vy);
  hero.vy = limited(hero.vy - hero.gravity() / movement.tick_rate);
  if (movement.integrator === "move_first") return before;
  return movement.integrator === "trapezoid" ? (before + hero.vy) / 2 : hero.vy;
}

/** True if the last movement met a surface that faces this way. */
function hit(x: number, y: number): boolean {
  return Array.from({ length: controller.numComputedCollisions() }).some((_, index) => {
    const normal = controller.computedCollision(index)!.normal1;
    return normal.x * x + normal.y * y > 0.7;
  });
}

export function tick(keys: Keys): void {
  const fallsFirst = movement.integrator === "gravity_jump_move";
  hero.read(keys, grounded);
  if (fallsFirst && !grounded) fall();
  hero.steer(keys, grounded);
  const stands = grounded && hero.vy === 0;
  const rise = stands || fallsFirst ? limited(hero.vy) : fall();
  const perTick = 1 / movement.tick_rate / scale;
  const wanted = { x: hero.vx * perTick, y: rise * perTick };

  world.step();
  controller.computeColliderMovement(body, wanted);
  const from = body.translation();
  const moved = controller.computedMovement();
  body.setTranslation({ x: from.x + moved.x, y: from.y + moved.y });

  // computedGrounded() is already true a little above the floor, so a landing needs a collision.
  const lands = wanted.y < 0 && hit(0, 1);
  grounded = lands || (grounded && wanted.y === 0 && controller.computedGrounded());
  if (grounded || (wanted.y > 0 && hit(0, -1))) hero.stopVertically();
  if (hit(-Math.sign(hero.vx), 0)) hero.vx = 0;
  box.x = body.translation().x * scale;
  box.y = body.translation().y * scale;
  meter.sample(box.y, grounded);
}
