import type { SlopeSpeed } from "./footing.js";
import type { Integrator } from "./motion.js";
import { fill } from "./values.js";

/** Whether one speed carries through every move, or each move sets its own. */
export type SpeedModel = "momentum" | "states";

/**
 * Lengths are in the game's own unit, times in seconds, and all are positive magnitudes. The
 * defaults are what a preset file that lacks a constant gets, so they never change.
 */
export class ParkourParams {
  tickRate = 120;
  integrator: Integrator = "move_first";

  speedModel: SpeedModel = "momentum";
  runSpeed = 7;
  groundAccel = 16;
  airAccel = 4;
  airSpeed = 4.5;

  jumpSpeed = 6;
  gravity = 22;
  coyoteTime = 0.12;
  jumpBuffer = 0.15;

  vaultReach = 0.9;
  vaultMaxHeight = 1.1;
  vaultKeep = 0.95;
  vaultTime = 0.7;

  climbMaxHeight = 3;
  climbKeep = 0.85;
  climbSpeed = 1.6;
  mantleHeight = 1.6;
  mantleTime = 0.3;
  mantleKeep = 0.7414;

  landingSpeed = 10.3;
  landingKeep = 0.97;
  landingCrouch = 0.3;
  landingPause = 0;

  bodyWidth = 0.5;
  bodyHeight = 1.6;

  maxSlopeDegrees = 45;
  slopeSpeed: SlopeSpeed = "slows_uphill";
  floorSnap = 0; // 0 for no limit
  keepPlatformSpeed = true;

  /** From a preset's constants, by their keys. Any that is missing keeps its default. */
  static fromValues(values: object): ParkourParams {
    return fill(new ParkourParams(), values, {
      integrator: ["move_first", "gravity_first", "trapezoid", "gravity_jump_move"],
      speedModel: ["momentum", "states"],
      slopeSpeed: ["slows_uphill", "along_slope", "horizontal"],
    });
  }
}
