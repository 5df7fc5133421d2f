import type { Body } from "./body.js";
import type { Contacts, Ladder, Ride, Touch, Wall } from "./contacts.js";
import type { Footing } from "./footing.js";
import type { Vec2 } from "./geometry.js";

/**
 * All that the side-view movement rules know of the world. They ask it these questions and never
 * see a shape, so an engine's own collision can stand in for it.
 *
 * Places are those of the middle of the feet, +y is up, and a direction is -1 or +1. A call that
 * moves the body changes the feet that it is given.
 */
export interface Mover {
  /** Comes first in each tick. The calls that follow are about this body. */
  begin(body: Body, footing: Footing): void;

  /**
   * Moves sideways, then up or down, and stops at the first obstacle on each leg. Near a slope or a
   * platform it moves as Godot's `move_and_slide`, and a `grounded` body keeps to the ground.
   */
  slide(feet: Vec2, delta: Vec2, grounded: boolean): Contacts;

  /**
   * Moves by `delta` from `start` again, after that was blocked, shifted by the least that clears
   * the corner. `delta` is straight up, down or sideways. A tie goes the way of `lean`. False, and
   * no change, if `farthest` is too little.
   */
  roundCorner(feet: Vec2, start: Vec2, delta: Vec2, farthest: number, lean: number): boolean;

  /**
   * Moves down just through the top of a one-way platform. False if the body stands on a solid.
   */
  dropThrough(feet: Vec2): boolean;

  /**
   * Moves straight to a place on a path that was clear. False, and no change, if a platform has
   * since come into the way.
   */
  place(feet: Vec2, to: Vec2): boolean;

  /** Crouches or stands up. False, and no change, if there is no room. */
  resize(feet: Vec2, body: Body): boolean;

  /** True if no solid overlaps the body anywhere in the rectangle of places between these two. */
  isClear(from: Vec2, to: Vec2): boolean;

  /** True if a body that was here would stand. */
  hasFloor(feet: Vec2): boolean;

  /**
   * The nearest wall within `reach` of the body's side. The search for its top gives up above
   * `highest`.
   */
  findWall(feet: Vec2, direction: number, reach: number, highest: number): Wall;

  /** How far a wall's level top runs back from its face. The search gives up beyond `thickest`. */
  thicknessOf(wall: Wall, direction: number, thickest: number): number;

  /** The wall that the body's side is against, with its highest edge between two heights. */
  findLedge(feet: Vec2, direction: number, low: number, high: number): Wall;

  /**
   * False if there are only rectangles that stand still. Then the questions below are not asked.
   */
  hasFeatures(): boolean;

  /** Takes the platforms from one time to another, in seconds. They carry and push the body. */
  ride(feet: Vec2, before: number, now: number, grounded: boolean): Ride;

  /** The ladders that the body overlaps or stands on, as one. */
  findLadder(feet: Vec2): Ladder;

  /**
   * Moves on a ladder, through one-way platforms and no higher than its top. True if the body ends
   * on a floor.
   */
  climb(feet: Vec2, ladder: Ladder, delta: Vec2): boolean;

  /** What the body overlaps at `feet`, or has gone right through since it was at `start`. */
  touchedBetween(start: Vec2, feet: Vec2): Touch;
}
