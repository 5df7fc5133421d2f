import { Vec2 } from "./geometry.js";

/** What a slope does to the pace of a body that runs on it. */
export type SlopeSpeed =
  | "slows_uphill" // as Godot does: cos² of the angle uphill, and the full pace downhill
  | "along_slope" // the pace is measured along the slope
  | "horizontal"; // the pace is measured sideways

/** How a body takes slopes. These are the settings of Godot's CharacterBody2D. */
export class Footing {
  leastFloorNormal: number; // the upward part of the steepest floor's normal
  steepestFloor: number; // rise over run
  speed: SlopeSpeed;
  snap: number; // the most that one tick pulls a body down to the floor; 0 for no limit

  constructor(
    leastFloorNormal = 0, steepestFloor = 0, speed: SlopeSpeed = "slows_uphill", snap = 0
  ) {
    this.leastFloorNormal = leastFloorNormal;
    this.steepestFloor = steepestFloor;
    this.speed = speed;
    this.snap = snap;
  }

  /** By the series for cosine and sine, which unlike a library's is the same on every machine. */
  static of(steepestDegrees: number, speed: SlopeSpeed, snap: number): Footing {
    const radiansPerDegree = 3.141592653589793 / 180;
    const allowance = 0.01; // Godot's, so that a slope of just the limit is a floor
    const angle = steepestDegrees * radiansPerDegree + allowance;
    let cosine = 0;
    let sine = 0;
    let term = 1;
    for (let power = 1; power < 24; power += 2) {
      cosine += term;
      term *= angle / power;
      sine += term;
      term *= -angle / (power + 1);
    }
    return new Footing(cosine, sine / cosine, speed, snap);
  }

  /** What is left of a velocity after a slide that met a slant. */
  deflected(velocity: Vec2, slantNormal: Vec2): Vec2 {
    const along = velocity.across(slantNormal);
    if (-slantNormal.y >= this.leastFloorNormal) {
      return velocity.y > 0 ? along : new Vec2(0, velocity.y);
    }
    if (velocity.x * slantNormal.x >= 0) return velocity.clone();
    return new Vec2(along.x * velocity.x > 0 ? along.x : 0, velocity.y);
  }

  clone(): Footing {
    return new Footing(this.leastFloorNormal, this.steepestFloor, this.speed, this.snap);
  }
}
