import type { Integrator } from "./motion.js";
import { fill } from "./values.js";

/**
 * Lengths are in the game's own unit, angles in radians and times in seconds. The defaults are what
 * a preset file that lacks a constant gets, so they never change.
 */
export class TunnelParams {
  tickRate = 60;
  integrator: Integrator = "move_first";

  jumpSpeed = 9;
  gravity = 24;
  trampolineSpeed = 12;
  maxHeight = 3.2;

  turnAccel = 14;
  turnDamping = 7;
  maxTurnSpeed = 3.2;

  startSpeed = 12;
  speedGain = 0.012; // speed per unit of depth
  topSpeed = 30;

  seed = 1;
  radius = 4;
  rootHeight = 1.1;
  rootWidth = 1.9;
  rootSpacing = 14;
  trampolineWidth = 0.7;
  trampolineLength = 3;
  trampolineSpacing = 56;

  /** From a preset's constants, by their keys. Any that is missing keeps its default. */
  static fromValues(values: object): TunnelParams {
    return fill(new TunnelParams(), values, {
      integrator: ["move_first", "gravity_first", "trapezoid", "gravity_jump_move"],
    });
  }
}
