import { Contacts, Ladder, Ride, Touch, Wall } from "./contacts.js";

/**
 * All that the side-view movement rules know of the world. They ask it these questions and never
 * see a shape, so an engine's own collision can stand in for it.
 *
 * Places are those of the middle of the feet, +y is up, and a direction is -1 or +1. A call that
 * moves the body changes the feet that it is given.
 */
export class Mover {
  /** Comes first in each tick. The calls that follow are about this body. */
  begin(_body, _footing) {
  }

  /**
   * Moves sideways, then up or down, and stops at the first obstacle on each leg. Near a slope or a
   * platform it moves as Godot's `move_and_slide`, and a `grounded` body keeps to the ground.
   */
  slide(_feet, _delta, _grounded) {
    return new Contacts();
  }

  /**
   * Moves by `delta` from `start` again, after that was blocked, shifted by the least that clears
   * the corner. `delta` is straight up, down or sideways. A tie goes the way of `lean`. False, and
   * no change, if `farthest` is too little.
   */
  roundCorner(_feet, _start, _delta, _farthest, _lean) {
    return false;
  }

  /**
   * Moves down just through the top of a one-way platform. False if the body stands on a solid.
   */
  dropThrough(_feet) {
    return false;
  }

  /**
   * Moves straight to a place on a path that was clear. False, and no change, if a platform has
   * since come into the way.
   */
  place(_feet, _to) {
    return false;
  }

  /** Crouches or stands up. False, and no change, if there is no room. */
  resize(_feet, _body) {
    return false;
  }

  /** True if no solid overlaps the body anywhere in the rectangle of places between these two. */
  isClear(_from, _to) {
    return false;
  }

  /** True if a body that was here would stand. */
  hasFloor(_feet) {
    return false;
  }

  /**
   * The nearest wall within `reach` of the body's side. The search for its top gives up above
   * `highest`.
   */
  findWall(_feet, _direction, _reach, _highest) {
    return new Wall();
  }

  /** How far a wall's level top runs back from its face. The search gives up beyond `thickest`. */
  thicknessOf(_wall, _direction, _thickest) {
    return 0;
  }

  /** The wall that the body's side is against, with its highest edge between two heights. */
  findLedge(_feet, _direction, _low, _high) {
    return new Wall();
  }

  /**
   * False if there are only rectangles that stand still. Then the questions below are not asked.
   */
  hasFeatures() {
    return false;
  }

  /** Takes the platforms from one time to another, in seconds. They carry and push the body. */
  ride(_feet, _before, _now, _grounded) {
    return new Ride();
  }

  /** The ladders that the body overlaps or stands on, as one. */
  findLadder(_feet) {
    return new Ladder();
  }

  /**
   * Moves on a ladder, through one-way platforms and no higher than its top. True if the body ends
   * on a floor.
   */
  climb(_feet, _ladder, _delta) {
    return false;
  }

  /** What the body overlaps at `feet`, or has gone right through since it was at `start`. */
  touchedBetween(_start, _feet) {
    return new Touch();
  }
}
