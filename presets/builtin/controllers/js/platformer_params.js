import { fill } from "./values.js";

export const LONGEST_INPUT_DELAY = 4; // ticks

/**
 * What letting go of jump does.
 *
 * @typedef {"none" | "multiply" | "clamp" | "gravity" | "sustain"} CutMode
 */

/**
 * How running speed approaches its target. `"smooth"`, for speeding up, governs stopping too.
 *
 * @typedef {"linear" | "proportional" | "instant" | "smooth"} RunMode
 */

/**
 * What holding the direction against the motion does.
 *
 * @typedef {"accelerate" | "friction" | "stop_at_zero" | "restart"} TurnMode
 */

/**
 * Where in a tick the running speed changes.
 *
 * @typedef {"after_jump" | "before_jump" | "after_move" | "before_ground_jump"} RunOrder
 */

/**
 * Lengths are in the game's own unit and times in seconds. Speeds and accelerations are positive
 * magnitudes. The defaults are what a preset file that lacks a constant gets, so they never change.
 */
export class PlatformerParams {
  // Engine
  tickRate = 60;
  integrator = "move_first";
  runOrder = "after_jump";
  jumpDelay = 0; // ticks by which jump and dash act late
  steerDelay = 0; // ticks by which the directions act late
  pixelSize = 0; // each move is a whole number of these; 0 for smooth motion

  // Jump
  jumpSpeed = 1340;
  gravityUp = 2800;
  gravityDown = 4200;
  gravityDownBelow = 0; // the vertical speed at which gravity changes; may be negative
  maxFallSpeed = 1500; // 0 for no limit
  maxRiseSpeed = 0; // 0 for no limit
  verticalDrag = 0; // per second
  gravityOnGround = false;
  jumpBoost = 0;
  autoJump = false;
  airJumps = 0;
  airJumpScale = 1;
  airJumpRunScale = 1;

  // Jump shape
  cutMode = "multiply";
  jumpCut = 0.45;
  cutSpeed = 600;
  cutThreshold = 0; // a slower rise is not clamped
  cutGravityScale = 3;
  cutFallScale = 1;
  cutWhileReleased = false;
  sustainTime = 0.2;
  apexThreshold = 0; // 0 for no apex hang
  apexGravityScale = 0.5;
  apexNeedsHold = false;
  apexRunScale = 1;
  apexAccelScale = 1;

  // Run
  runSpeed = 460;
  airSpeed = 0; // 0 for the run speed
  accelMode = "linear";
  groundAccel = 3600;
  airAccel = 2600;
  groundAccelRate = 12;
  airAccelRate = 8;
  groundSmoothTime = 0.1;
  airSmoothTime = 0.2;
  fallAccelScale = 1;
  stopMode = "linear";
  groundFriction = 4200;
  airFriction = 0;
  groundStopRate = 15;
  airStopRate = 2;
  fallStopScale = 1;
  turnMode = "accelerate";
  turnAccelScale = 1;
  airTurnScale = 1; // on top of `turnAccelScale`
  overspeedScale = 1;
  airOverspeedScale = 1; // on top of `overspeedScale`

  // Forgiveness
  coyoteTime = 0.1;
  jumpBuffer = 0.12;
  cornerCorrection = 0;
  slotCorrection = 0;
  slotNeedsDash = false;
  ceilingGrace = 0;

  // Dash
  canDash = true;
  dashSpeed = 1150;
  dashTime = 0.16;
  dashCooldown = 0.35;
  cooldownFromStart = false;
  dashExitSpeed = 0; // 0 to leave at the run speed
  airDashes = 1;

  // Walls
  canGrabLedge = true;
  ledgeReach = 16;
  climbTime = 0.3;
  canWallSlide = false;
  wallSlideSpeed = 300;
  canWallJump = false;
  wallJumpPush = 620;
  wallJumpSpeed = 1150;
  wallJumpLock = 0.16;
  lockNeedsDirection = false;
  wallCoyoteTime = 0;
  wallJumpReach = 0;

  // Body
  bodyWidth = 48;
  bodyHeight = 96;
  canCrouch = true;
  crouchHeight = 56;
  crouchSpeed = 220;
  canDropThrough = true;

  // Level pieces
  maxSlopeDegrees = 45;
  slopeSpeed = "slows_uphill";
  floorSnap = 0; // 0 for no limit
  keepPlatformSpeed = true;
  ladderSpeedScale = 0.6;

  // For drawing: the step does not read these.
  cameraLookAhead = 160;
  cameraLag = 0.25;
  squash = 0.3;

  /** From a preset's constants, by their keys. Any that is missing keeps its default. */
  static fromValues(values) {
    return fill(new PlatformerParams(), values, {
      integrator: ["move_first", "gravity_first", "trapezoid", "gravity_jump_move"],
      runOrder: ["after_jump", "before_jump", "after_move", "before_ground_jump"],
      cutMode: ["none", "multiply", "clamp", "gravity", "sustain"],
      accelMode: ["linear", "proportional", "instant", "smooth"],
      stopMode: ["linear", "proportional", "instant", "smooth"],
      turnMode: ["accelerate", "friction", "stop_at_zero", "restart"],
      slopeSpeed: ["slows_uphill", "along_slope", "horizontal"],
    });
  }
}
