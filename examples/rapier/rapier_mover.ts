import RAPIER from "@dimforge/rapier2d-compat";

import type { Body } from "./hero/hangtime/body.js";
import { Contacts, Ladder, Ride, Touch, Wall } from "./hero/hangtime/contacts.js";
import { Vec2 } from "./hero/hangtime/geometry.js";
import type { Mover } from "./hero/hangtime/mover.js";

const SKIN = 0.002; // m: each query's box is this much smaller all round, so that it never snags
const TOUCHING = SKIN / 4;
const SOLIDS = RAPIER.QueryFilterFlags.ONLY_FIXED | RAPIER.QueryFilterFlags.EXCLUDE_SENSORS;

/** Answers the parkour runner's questions from a Rapier world whose fixed colliders are upright boxes. */
export class RapierMover implements Mover {
  #world: RAPIER.World;
  #body!: Body;

  constructor(world: RAPIER.World) {
    this.#world = world;
  }

  begin(body: Body): void {
    this.#body = body;
  }

  slide(feet: Vec2, delta: Vec2): Contacts {
    const contacts = new Contacts();
    const across = Math.sign(delta.x);
    if (across !== 0) {
      const room = this.#room(feet, across, 0, Math.abs(delta.x));
      contacts.onWall = room < Math.abs(delta.x);
      feet.x += contacts.onWall ? across * room : delta.x;
    }
    const up = delta.y > 0 ? 1 : -1;
    const room = this.#room(feet, 0, up, Math.abs(delta.y));
    contacts.onCeiling = up > 0 && room < delta.y;
    contacts.onFloor = up < 0 && room <= TOUCHING - delta.y;
    feet.y += contacts.onCeiling || contacts.onFloor ? up * room : delta.y;
    return contacts;
  }

  place(feet: Vec2, to: Vec2): boolean {
    feet.x = to.x;
    feet.y = to.y;
    return true;
  }

  isClear(from: Vec2, to: Vec2): boolean {
    const middle = this.#centre(from.plus(to).times(0.5));
    const shape = this.#shape(Math.abs(to.x - from.x), Math.abs(to.y - from.y));
    return this.#world.intersectionWithShape(middle, 0, shape, SOLIDS) === null;
  }

  hasFloor(feet: Vec2): boolean {
    return this.#room(feet, 0, -1, 0) <= TOUCHING;
  }

  findWall(feet: Vec2, direction: number, reach: number, highest: number): Wall {
    const room = this.#room(feet, direction, 0, reach);
    if (room > reach + TOUCHING) return new Wall(false, 0, 0);
    const contactX = feet.x + direction * room;
    const above = new Vec2(contactX + direction * (this.#body.halfWidth + 2 * SKIN), highest + SKIN);
    return new Wall(true, contactX, above.y - this.#ray(above, 0, -1, above.y - feet.y));
  }

  thicknessOf(wall: Wall, direction: number, thickest: number): number {
    const beyond = thickest + SKIN;
    const behind = new Vec2(wall.contactX + direction * (this.#body.halfWidth + beyond), wall.top - SKIN);
    return beyond - this.#ray(behind, -direction, 0, beyond);
  }

  // Only the platformer asks these.
  roundCorner = () => false;
  dropThrough = () => false;
  resize = () => false;
  findLedge = () => new Wall(false, 0, 0);

  // Without moving platforms, ladders, hazards or springs, the rest are never asked.
  hasFeatures = () => false;
  ride = () => new Ride();
  findLadder = () => new Ladder(false, 0, 0);
  climb = () => false;
  touchedBetween = () => new Touch();

  /** How far the body can go in a direction, if that is not much over `farthest`. */
  #room(feet: Vec2, x: number, y: number, farthest: number): number {
    const from = this.#centre(feet);
    const hit = this.#world.castShape(from, 0, { x, y }, this.#shape(0, 0), 0, farthest + 2 * SKIN, false, SOLIDS);
    return hit ? hit.time_of_impact - SKIN : Infinity;
  }

  /** How far it is to a solid: 0 from inside one. */
  #ray(from: Vec2, x: number, y: number, farthest: number): number {
    return this.#world.castRay(new RAPIER.Ray(from, { x, y }), farthest, true, SOLIDS)?.timeOfImpact ?? 0;
  }

  #centre(feet: Vec2): Vec2 {
    return new Vec2(feet.x, feet.y + this.#body.height / 2);
  }

  #shape(wider: number, taller: number): RAPIER.Cuboid {
    return new RAPIER.Cuboid(this.#body.halfWidth + wider / 2 - SKIN, (this.#body.height + taller) / 2 - SKIN);
  }
}
