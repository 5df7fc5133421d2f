// The platformer's rules. Their order is the behaviour, so `advance` reads from top to bottom.

import { Body } from "./body.js";
import { Clamber } from "./clamber.js";
import type { Contacts } from "./contacts.js";
import { Footing } from "./footing.js";
import { Vec2 } from "./geometry.js";
import { Action, climbing, holds, steering } from "./input.js";
import { approach, roundToEven, travelSpeed } from "./motion.js";
import type { Mover } from "./mover.js";
import { LONGEST_INPUT_DELAY, type PlatformerParams, type RunMode } from "./platformer_params.js";
import { JumpWindows, timeOf, toTicks } from "./ticks.js";

/**
 * Speeds this close, as a share, count as equal. Round constants often meet exactly, and rounding,
 * which changes with the unit of length, would then choose the gravity.
 */
const SPEED_TOLERANCE = 1e-9;
/** This share of the run speed ends an approach that would otherwise go on for ever. */
const ARRIVAL_SHARE = 1e-12;

const UNLIMITED = 1e300; // beyond any speed, and still finite once it is scaled
const REGRAB_TIME = 0.25; // s: long enough to fall clear of a ledge that was let go
/**
 * Round speeds often end a move on exactly half a pixel. A game's tick is a hair too long, as 1/60
 * s is in 32 bits, and that settles which way it rounds.
 */
const PIXEL_TICK_SCALE = 1 + 5e-8;

/**
 * `"dash"`, `"hang"`, `"climb"` and `"ladder"` are scripted: each lasts until its own rule ends it.
 * `"dead"` never ends. The others describe what the last tick did.
 */
export type Move =
  | "idle"
  | "run"
  | "crouch"
  | "jump"
  | "fall"
  | "dash"
  | "hang"
  | "climb"
  | "wall_slide"
  | "ladder"
  | "dead";

/** All that changes from tick to tick. */
export class State {
  position = new Vec2(); // the middle of the feet
  velocity = new Vec2();
  tick = 0;
  windows = new JumpWindows();
  // Each is the first tick on which something is over.
  sustainEnd = 0;
  ceilingGraceEnd = 0;
  dashEnd = 0;
  cooldownEnd = 0;
  steeringLockEnd = 0;
  wallCoyoteEnd = 0;
  regrabEnd = 0;
  launchSpeed = 0;
  runAccel = 0; // what `"smooth"` carries from tick to tick
  remainder = new Vec2(); // motion that has not yet made a whole pixel
  climb = new Clamber();
  airJumpsUsed = 0;
  airDashesUsed = 0;
  facing = 1;
  wallSide = 0; // of the last wall that was touched in the air
  held = Action.NONE;
  heldEarlier = Action.NONE; // with an input delay: the ticks before, latest lowest
  move: Move = "idle";
  grounded = false;
  crouched = false;
  jumped = false; // a jump began on the last tick
  landed = false; // the last tick came down on a floor
  dashed = false; // a dash began on the last tick
  cutPending = false; // rising from a jump that has not been cut
  cutGravity = false; // under the heavier gravity of `"gravity"`

  isDead(): boolean {
    return this.move === "dead";
  }

  clone(): State {
    const copy = new State();
    copy.position = this.position.clone();
    copy.velocity = this.velocity.clone();
    copy.tick = this.tick;
    copy.windows = this.windows.clone();
    copy.sustainEnd = this.sustainEnd;
    copy.ceilingGraceEnd = this.ceilingGraceEnd;
    copy.dashEnd = this.dashEnd;
    copy.cooldownEnd = this.cooldownEnd;
    copy.steeringLockEnd = this.steeringLockEnd;
    copy.wallCoyoteEnd = this.wallCoyoteEnd;
    copy.regrabEnd = this.regrabEnd;
    copy.launchSpeed = this.launchSpeed;
    copy.runAccel = this.runAccel;
    copy.remainder = this.remainder.clone();
    copy.climb = this.climb.clone();
    copy.airJumpsUsed = this.airJumpsUsed;
    copy.airDashesUsed = this.airDashesUsed;
    copy.facing = this.facing;
    copy.wallSide = this.wallSide;
    copy.held = this.held;
    copy.heldEarlier = this.heldEarlier;
    copy.move = this.move;
    copy.grounded = this.grounded;
    copy.crouched = this.crouched;
    copy.jumped = this.jumped;
    copy.landed = this.landed;
    copy.dashed = this.dashed;
    copy.cutPending = this.cutPending;
    copy.cutGravity = this.cutGravity;
    return copy;
  }
}

/** Which of the rules that few games use are on. */
class Extras {
  delaysInput = false;
  autoJumps = false;
  remembersWalls = false;
  runsFirst = false;
  runsFirstOnGround = false;
  movesAtOldSpeed = false;
  fallsFirst = false;
  fallsOnGround = false;
  hasApexGrip = false;
  hasFallGrip = false;
  runsSmoothly = false;
  hasDrag = false;
  movesWholePixels = false;
}

/** One tick's change of running speed: a fixed amount plus a share of what is left. */
class Ramp {
  amount: number;
  share: number;

  constructor(amount = 0, share = 0) {
    this.amount = amount;
    this.share = share;
  }
}

/** How running works on the ground, or in one part of a flight. */
class Grip {
  topSpeed = 0;
  speedUp = new Ramp();
  slowDown = new Ramp();
  turnScale = 1;
  overspeedScale = 1;
  smoothTime = 0; // s

  clone(): Grip {
    const copy = new Grip();
    copy.topSpeed = this.topSpeed;
    copy.speedUp = this.speedUp;
    copy.slowDown = this.slowDown;
    copy.turnScale = this.turnScale;
    copy.overspeedScale = this.overspeedScale;
    copy.smoothTime = this.smoothTime;
    return copy;
  }
}

function orUnlimited(limit: number): number {
  return limit > 0 ? limit : UNLIMITED;
}

/** A side-view hero who runs, jumps, crouches, dashes and catches ledges. */
export class Platformer {
  readonly params: PlatformerParams;
  private readonly dt: number;
  private readonly standing: Body;
  private readonly crouching: Body;
  private readonly footing: Footing;
  private readonly lowestSpeed: number;
  private readonly highestSpeed: number;
  private readonly apexSpeed: number; // a slower body is near the apex
  private readonly dragKeep: number; // the share of vertical speed that a tick keeps
  private readonly extras = new Extras();
  private readonly ground = new Grip();
  private readonly rising = new Grip();
  private readonly apex: Grip;
  private readonly falling: Grip;
  private readonly coyoteTicks: number;
  private readonly bufferTicks: number;
  private readonly sustainTicks: number;
  private readonly ceilingGraceTicks: number;
  private readonly dashTicks: number;
  private readonly cooldownTicks: number; // from the start of a dash
  private readonly lockTicks: number;
  private readonly wallCoyoteTicks: number;
  private readonly climbTicks: number;
  private readonly regrabTicks: number;

  constructor(params: PlatformerParams) {
    this.params = params;
    this.dt = (params.pixelSize > 0 ? PIXEL_TICK_SCALE : 1) / params.tickRate;

    // Body
    this.standing = Body.ofSize(params.bodyWidth, params.bodyHeight);
    this.crouching = new Body(
      this.standing.halfWidth, Math.min(params.crouchHeight, params.bodyHeight), this.standing.skin
    );
    this.footing = Footing.of(params.maxSlopeDegrees, params.slopeSpeed, params.floorSnap);

    // Flight
    this.lowestSpeed = -orUnlimited(params.maxFallSpeed);
    this.highestSpeed = orUnlimited(params.maxRiseSpeed);
    this.apexSpeed = params.apexThreshold * (1 - SPEED_TOLERANCE);
    this.dragKeep = Math.max(1 - params.verticalDrag * this.dt, 0);

    // Running
    this.ground.topSpeed = params.runSpeed;
    this.ground.speedUp = this.rampFor(
      params.accelMode, params.groundAccel, params.groundAccelRate
    );
    this.ground.slowDown = this.rampFor(
      params.stopMode, params.groundFriction, params.groundStopRate
    );
    this.ground.turnScale = params.turnAccelScale;
    this.ground.overspeedScale = params.overspeedScale;
    this.ground.smoothTime = params.groundSmoothTime;

    this.rising.topSpeed = params.airSpeed > 0 ? params.airSpeed : params.runSpeed;
    this.rising.speedUp = this.rampFor(params.accelMode, params.airAccel, params.airAccelRate);
    this.rising.slowDown = this.rampFor(params.stopMode, params.airFriction, params.airStopRate);
    this.rising.turnScale = params.turnAccelScale * params.airTurnScale;
    this.rising.overspeedScale = params.overspeedScale * params.airOverspeedScale;
    this.rising.smoothTime = params.airSmoothTime;

    this.falling = this.rising.clone();
    this.falling.speedUp = Platformer.scaled(this.rising.speedUp, params.fallAccelScale);
    this.falling.slowDown = Platformer.scaled(this.rising.slowDown, params.fallStopScale);

    this.apex = this.rising.clone();
    this.apex.topSpeed *= params.apexRunScale;
    this.apex.speedUp = Platformer.scaled(this.rising.speedUp, params.apexAccelScale);
    this.apex.slowDown = Platformer.scaled(this.rising.slowDown, params.apexAccelScale);

    // Timers
    const rate = params.tickRate;
    this.coyoteTicks = toTicks(params.coyoteTime, rate);
    this.bufferTicks = toTicks(params.jumpBuffer, rate);
    this.sustainTicks = toTicks(params.sustainTime, rate);
    this.ceilingGraceTicks = toTicks(params.ceilingGrace, rate);
    this.dashTicks = params.canDash ? toTicks(params.dashTime, rate) : 0;
    this.cooldownTicks =
      toTicks(params.dashCooldown, rate) + (params.cooldownFromStart ? 0 : this.dashTicks);
    this.lockTicks = toTicks(params.wallJumpLock, rate);
    this.wallCoyoteTicks = params.canWallJump ? toTicks(params.wallCoyoteTime, rate) : 0;
    this.climbTicks = toTicks(params.climbTime, rate);
    this.regrabTicks = toTicks(REGRAB_TIME, rate);

    // Extras
    this.extras.delaysInput = params.jumpDelay > 0 || params.steerDelay > 0;
    this.extras.autoJumps = params.autoJump;
    this.extras.remembersWalls = this.wallCoyoteTicks > 0;
    this.extras.runsFirst = params.runOrder === "before_jump" || params.runOrder === "after_move";
    this.extras.runsFirstOnGround = params.runOrder === "before_ground_jump";
    this.extras.movesAtOldSpeed = params.runOrder === "after_move";
    this.extras.fallsFirst = params.integrator === "gravity_jump_move";
    this.extras.fallsOnGround = params.gravityOnGround;
    this.extras.hasApexGrip = params.apexRunScale !== 1 || params.apexAccelScale !== 1;
    this.extras.hasFallGrip = params.fallAccelScale !== 1 || params.fallStopScale !== 1;
    this.extras.runsSmoothly = params.accelMode === "smooth";
    this.extras.hasDrag = this.dragKeep < 1;
    this.extras.movesWholePixels = params.pixelSize > 0;
  }

  body(state: State): Body {
    return state.crouched ? this.crouching : this.standing;
  }

  private advance(state: State, held: number, mover: Mover, extras: Extras): void {
    // Input
    let before = state.held;
    let input = held;
    if (extras.delaysInput) before = this.actedOn(state);
    Platformer.remember(state, held, extras);
    if (extras.delaysInput) input = this.actedOn(state);
    const pressed = input & ~before;

    // Timers
    state.tick += 1;
    state.jumped = false;
    state.landed = false;
    state.dashed = false;
    if (state.grounded) {
      state.windows.stand(state.tick, this.coyoteTicks);
      state.airJumpsUsed = 0;
      state.airDashesUsed = 0;
      state.cutGravity = false;
    } else if (extras.remembersWalls) {
      this.rememberWall(state, mover);
    }
    if (holds(extras.autoJumps && state.grounded ? input : pressed, Action.JUMP)) {
      state.windows.press(state.tick, this.bufferTicks);
    }

    // Scripted moves
    if (Platformer.isScripted(state.move) && this.followScriptedMove(state, input, mover)) return;

    // Ladders
    if (mover.hasFeatures() && this.useLadder(state, input, pressed, mover)) return;

    // Crouch
    if (state.crouched || holds(input, Action.DOWN)) this.crouch(state, input, mover);

    // Running and gravity, in games that put them before the jump
    const oldRunSpeed = state.velocity.x;
    const runsFirst = extras.runsFirst || (extras.runsFirstOnGround && state.grounded);
    if (runsFirst) this.run(state, Platformer.steered(state, input), extras);
    if (extras.fallsFirst && (!state.grounded || extras.fallsOnGround)) {
      this.applyGravity(state, input, extras);
    }

    // Jump
    if (state.windows.wantsJump(state.tick)) this.tryJump(state, input, pressed, mover);
    if (state.cutPending) this.cutJump(state, input);

    // Dash
    const direction = Platformer.steered(state, input);
    if (holds(pressed, Action.DASH) && this.tryDash(state, direction)) {
      this.dash(state, mover);
      return;
    }

    // Running and gravity
    if (!runsFirst) this.run(state, direction, extras);
    let riseSpeed = 0;
    if (!state.grounded || extras.fallsOnGround) {
      riseSpeed =
        extras.fallsFirst
          ? Math.min(state.velocity.y, this.highestSpeed)
          : this.applyGravity(state, input, extras);
    }

    // Move
    const startY = state.position.y;
    const runSpeed = extras.movesAtOldSpeed ? oldRunSpeed : state.velocity.x;
    const stalled = this.travel(
      state, new Vec2(runSpeed * this.dt, riseSpeed * this.dt), mover, extras
    );

    // What the body is doing now
    if (!state.grounded) {
      state.move = state.velocity.y > 0 ? "jump" : "fall";
      if (stalled && direction !== 0 && riseSpeed <= 0) this.meetWall(state, input, startY, mover);
    } else if (state.crouched) {
      state.move = "crouch";
    } else {
      state.move = state.velocity.x === 0 ? "idle" : "run";
    }
  }

  /** Plays one tick. `input` is the actions that are held. */
  step(state: State, input: number, mover: Mover): void {
    mover.begin(this.body(state), this.footing);

    // Platforms move first, then the body, and then what it touches acts on it.
    const start = state.position.clone();
    let platformVelocity = new Vec2();
    if (mover.hasFeatures() && !state.isDead()) platformVelocity = this.ridePlatforms(state, mover);
    this.advance(state, input, mover, this.extras);
    if (mover.hasFeatures() && !state.isDead()) {
      this.touchPieces(state, start, platformVelocity, mover);
    }
  }

  // Input

  private static remember(state: State, held: number, extras: Extras): void {
    const kept = (1 << (LONGEST_INPUT_DELAY * Action.COUNT)) - 1;
    if (extras.delaysInput) {
      state.heldEarlier = ((state.heldEarlier << Action.COUNT) | (state.held & Action.ALL)) & kept;
    }
    state.held = held;
  }

  /**
   * The input that reaches the rules, once the buttons and the directions have each been delayed.
   */
  private actedOn(state: State): number {
    const buttons = Action.JUMP | Action.DASH;
    const directions = Action.ALL & ~buttons;
    const history = (state.heldEarlier << Action.COUNT) | (state.held & Action.ALL);
    return (
      ((history >> (this.params.jumpDelay * Action.COUNT)) & buttons) |
      ((history >> (this.params.steerDelay * Action.COUNT)) & directions)
    );
  }

  /** The direction that is held, unless a wall jump has locked it. */
  private static steered(state: State, input: number): number {
    return state.tick < state.steeringLockEnd ? state.facing : steering(input);
  }

  // Scripted moves and crouching

  private static isScripted(move: Move): boolean {
    return move === "dash" || move === "hang" || move === "climb" || move === "dead";
  }

  /** True if the move took the whole tick. */
  private followScriptedMove(state: State, input: number, mover: Mover): boolean {
    switch (state.move) {
      case "dash":
        return this.dash(state, mover);
      case "hang":
        return this.hang(state, input, mover);
      case "climb":
        return this.climb(state, mover);
      case "dead":
        return true;
      default:
        return false;
    }
  }

  private crouch(state: State, input: number, mover: Mover): void {
    const ducks = this.params.canCrouch && state.grounded && holds(input, Action.DOWN);
    if (mover.resize(state.position, ducks ? this.crouching : this.standing)) {
      state.crouched = ducks;
    }
  }

  // Jumping

  /** Down drops through a platform. Otherwise a jump is from the ground, a wall or the air. */
  private tryJump(state: State, input: number, pressed: number, mover: Mover): void {
    if (
      this.params.canDropThrough &&
      state.grounded &&
      holds(input, Action.DOWN) &&
      mover.dropThrough(state.position)
    ) {
      state.grounded = false;
      state.windows.useUp();
      return;
    }

    let speed = this.params.jumpSpeed;
    if (!state.windows.hasFooting(state.tick)) {
      if (this.params.canWallJump && this.tryWallJump(state, input, mover)) return;
      if (!holds(pressed, Action.JUMP) || state.airJumpsUsed >= this.params.airJumps) return;
      state.airJumpsUsed += 1;
      speed *= this.params.airJumpScale;
      state.velocity.x *= this.params.airJumpRunScale;
    }
    state.velocity.x += steering(input) * this.params.jumpBoost;
    this.launch(state, speed);
  }

  private launch(state: State, speed: number): void {
    state.velocity.y = speed;
    state.launchSpeed = speed;
    state.sustainEnd = state.tick + this.sustainTicks;
    state.ceilingGraceEnd = state.tick + this.ceilingGraceTicks;
    state.wallCoyoteEnd = 0;
    state.windows.useUp();
    state.grounded = false;
    state.jumped = true;
    state.cutPending = true;
    state.cutGravity = false;
  }

  /** Variable jump height. `applyGravity` has the kind that scales gravity. */
  private cutJump(state: State, input: number): void {
    if (holds(input, Action.JUMP)) {
      if (this.params.cutMode === "sustain" && state.tick < state.sustainEnd) {
        state.velocity.y = state.launchSpeed;
      }
      return;
    }
    if (this.params.cutMode === "gravity") return;

    state.cutPending = false;
    if (this.params.cutMode === "multiply" && state.velocity.y > 0) {
      state.velocity.y *= this.params.jumpCut;
    }
    if (this.params.cutMode === "clamp" && state.velocity.y > this.params.cutThreshold) {
      state.velocity.y = Math.min(state.velocity.y, this.params.cutSpeed);
    }
  }

  /** Returns the vertical speed at which the integrator moves this tick. */
  private applyGravity(state: State, input: number, extras: Extras): number {
    const before = state.velocity.y;
    const rising = before > this.params.gravityDownBelow;
    const released = !holds(input, Action.JUMP);

    let gravity = rising ? this.params.gravityUp : this.params.gravityDown;
    if (this.params.cutMode === "gravity") {
      if (this.params.cutWhileReleased) {
        state.cutGravity = released;
      } else if (released && state.cutPending && before > 0) {
        state.cutGravity = true;
      }
      if (state.cutGravity) {
        gravity *= rising ? this.params.cutGravityScale : this.params.cutFallScale;
      }
    }
    if (this.isNearApex(state) && !(this.params.apexNeedsHold && released)) {
      gravity *= this.params.apexGravityScale;
    }

    let after = before - gravity * this.dt;
    if (Math.abs(after) < before * SPEED_TOLERANCE) after = 0;
    if (extras.hasDrag) after *= this.dragKeep;

    const slides = state.move === "wall_slide";
    const lowest =
      slides ? Math.max(this.lowestSpeed, -this.params.wallSlideSpeed) : this.lowestSpeed;
    state.velocity.y = Math.min(Math.max(after, lowest), this.highestSpeed);
    return travelSpeed(
      this.params.integrator, Math.min(before, this.highestSpeed), state.velocity.y
    );
  }

  private isNearApex(state: State): boolean {
    return Math.abs(state.velocity.y) < this.apexSpeed;
  }

  // Dashing

  private tryDash(state: State, direction: number): boolean {
    if (this.dashTicks === 0 || state.tick < state.cooldownEnd) return false;
    if (!state.grounded) {
      if (state.airDashesUsed >= this.params.airDashes) return false;
      state.airDashesUsed += 1;
    }
    if (direction !== 0) state.facing = direction;
    state.move = "dash";
    state.dashed = true;
    state.dashEnd = state.tick + this.dashTicks;
    state.cooldownEnd = state.tick + this.cooldownTicks;
    state.cutPending = false;
    return true;
  }

  /** False once the dash is over. */
  private dash(state: State, mover: Mover): boolean {
    if (state.tick < state.dashEnd) {
      state.velocity = new Vec2(state.facing * this.params.dashSpeed, 0);
      this.travel(state, new Vec2(state.velocity.x * this.dt, 0), mover, this.extras);
      return true;
    }
    this.endDash(state);
    return false;
  }

  private endDash(state: State): void {
    const stoppedByWall = state.velocity.x === 0;
    const exitSpeed =
      this.params.dashExitSpeed > 0 ? this.params.dashExitSpeed : this.params.runSpeed;
    if (!stoppedByWall) state.velocity.x = state.facing * exitSpeed;
    state.move = "fall";
  }

  // Running

  private gripOf(state: State, extras: Extras): Grip {
    if (state.grounded) return this.ground;
    if (extras.hasApexGrip && this.isNearApex(state)) return this.apex;
    return extras.hasFallGrip && state.velocity.y <= 0 ? this.falling : this.rising;
  }

  private run(state: State, direction: number, extras: Extras): void {
    const grip = this.gripOf(state, extras);
    const top = state.crouched && state.grounded ? this.params.crouchSpeed : grip.topSpeed;
    const target = direction * top;
    if (direction !== 0) state.facing = direction;
    if (extras.runsSmoothly) {
      this.runSmoothly(state, target, grip.smoothTime);
      return;
    }
    if (direction === 0) {
      state.velocity.x = Platformer.ramped(state.velocity.x, target, grip.slowDown, 1);
      return;
    }

    const forwardSpeed = state.velocity.x * direction;
    if (forwardSpeed > top) {
      state.velocity.x = Platformer.ramped(
        state.velocity.x, target, grip.speedUp, grip.overspeedScale
      );
    } else if (forwardSpeed < 0 || (forwardSpeed === 0 && this.params.turnMode === "friction")) {
      state.velocity.x = this.turn(state.velocity.x, target, grip);
    } else {
      state.velocity.x = Platformer.ramped(state.velocity.x, target, grip.speedUp, 1);
    }
  }

  /** The speed after a tick of holding the direction against the motion. */
  private turn(speed: number, target: number, grip: Grip): number {
    if (this.params.turnMode === "restart") return Platformer.ramped(0, target, grip.speedUp, 1);
    if (this.params.turnMode === "friction") {
      return Platformer.ramped(speed, target, grip.slowDown, grip.turnScale);
    }
    const next = Platformer.ramped(speed, target, grip.speedUp, grip.turnScale);
    return this.params.turnMode === "stop_at_zero" && next * speed < 0 ? 0 : next;
  }

  private static ramped(speed: number, target: number, rate: Ramp, scale: number): number {
    let change = rate.amount;
    if (rate.share > 0) change += rate.share * Math.abs(target - speed);
    return approach(speed, target, change * scale);
  }

  /** A critically damped spring, stepped as Unity's SmoothDamp steps it. */
  private runSmoothly(state: State, target: number, smoothTime: number): void {
    const stiffness = 2 / smoothTime;
    const x = stiffness * this.dt;
    const decay = 1 / (1 + x + 0.48 * x * x + 0.235 * x * x * x); // nearly e^-x

    const gap = state.velocity.x - target;
    const drift = (state.runAccel + stiffness * gap) * this.dt;
    const nextGap = (gap + drift) * decay;
    const overshoots = gap * nextGap <= 0;
    const arrives = overshoots || Math.abs(nextGap) < this.params.runSpeed * ARRIVAL_SHARE;
    state.velocity.x = arrives ? target : target + nextGap;
    state.runAccel = arrives ? 0 : (state.runAccel - stiffness * drift) * decay;
  }

  // Moving

  /** True if the body got no further sideways than a wall would let it. */
  private travel(state: State, delta: Vec2, mover: Mover, extras: Extras): boolean {
    if (extras.movesWholePixels) delta = this.inWholePixels(state, delta);
    const start = state.position.clone();
    let contacts = mover.slide(state.position, delta, state.grounded);
    if (contacts.onCeiling || (contacts.onWall && this.params.slotCorrection > 0)) {
      contacts = this.forgiveCorners(state, start, delta, contacts, mover);
    }

    if (contacts.onSlant) {
      state.velocity = this.footing.deflected(state.velocity, contacts.slantNormal).clone();
    }
    if (contacts.onWall) {
      state.velocity.x = 0;
      state.remainder.x = 0;
    }
    if (contacts.onFloor || (contacts.onCeiling && state.tick >= state.ceilingGraceEnd)) {
      state.velocity.y = 0;
      state.remainder.y = 0;
      state.cutPending = false;
    }
    state.landed = contacts.onFloor && !state.grounded;
    state.grounded = contacts.onFloor;
    return contacts.onWall || delta.x === 0;
  }

  private inWholePixels(state: State, delta: Vec2): Vec2 {
    const pixel = this.params.pixelSize;
    const wanted = state.remainder.plus(delta);
    const whole = new Vec2(
      roundToEven(wanted.x / pixel) * pixel, roundToEven(wanted.y / pixel) * pixel
    );
    state.remainder = wanted.minus(whole);
    return whole;
  }

  /** Takes a body that clipped a corner round it, and returns the contacts that are left. */
  private forgiveCorners(
    state: State, start: Vec2, delta: Vec2, contacts: Contacts, mover: Mover
  ): Contacts {
    contacts = contacts.clone();
    const findsSlots = state.move === "dash" || !(state.grounded || this.params.slotNeedsDash);
    if (
      contacts.onWall &&
      this.params.slotCorrection > 0 &&
      findsSlots &&
      mover.roundCorner(state.position, start, new Vec2(delta.x, 0), this.params.slotCorrection, 1)
    ) {
      start = state.position.clone();
      contacts = mover.slide(state.position, new Vec2(0, delta.y), false);
    }
    if (
      contacts.onCeiling &&
      this.params.cornerCorrection > 0 &&
      mover.roundCorner(
        state.position,
        new Vec2(state.position.x, start.y),
        new Vec2(0, delta.y),
        this.params.cornerCorrection,
        state.facing
      )
    ) {
      contacts.onCeiling = false;
    }
    return contacts;
  }

  // Before the body moves

  /** Returns the velocity of the platform that carried it. */
  private ridePlatforms(state: State, mover: Mover): Vec2 {
    const ride = mover.ride(
      state.position,
      timeOf(state.tick, this.params.tickRate),
      timeOf(state.tick + 1, this.params.tickRate),
      state.grounded
    );
    if (ride.crushed) {
      Platformer.die(state);
    } else if (ride.pushed && (state.move === "hang" || state.move === "climb")) {
      state.move = "fall";
      state.velocity = new Vec2();
    }
    return ride.carried.times(this.params.tickRate);
  }

  // Ladders

  /**
   * Up or down takes hold of a ladder, and a jump or a dash lets go. True if it took the whole
   * tick.
   */
  private useLadder(state: State, input: number, pressed: number, mover: Mover): boolean {
    const holding = state.move === "ladder";
    const rise = climbing(input);
    const leaps =
      state.windows.wantsJump(state.tick) || (this.dashTicks > 0 && holds(pressed, Action.DASH));
    if (!holding && (rise === 0 || leaps || state.tick < state.regrabEnd)) return false;
    const ladder = mover.findLadder(state.position);
    if (holding && (leaps || !ladder.found)) this.letGoOfLadder(state, leaps);
    if (leaps || !ladder.found) return false;

    const speed = this.params.runSpeed * this.params.ladderSpeedScale;
    const velocity = new Vec2(holding ? steering(input) * speed : 0, rise * speed);
    const startY = state.position.y;
    const stands = mover.climb(state.position, ladder, velocity.times(this.dt));
    if (!holding && stands && state.position.y === startY) {
      return false; // it stands at the end that it would climb toward
    }

    if (state.crouched) this.crouch(state, Action.NONE, mover);
    if (steering(input) !== 0) state.facing = steering(input);
    state.move = stands ? "idle" : "ladder";
    state.velocity = stands ? new Vec2() : velocity.clone();
    state.runAccel = 0;
    state.grounded = stands;
    Platformer.regainAirMoves(state);
    return true;
  }

  private letGoOfLadder(state: State, leaps: boolean): void {
    state.move = "fall";
    state.velocity.y = 0;
    state.windows.stand(state.tick, this.coyoteTicks);
    if (leaps) state.regrabEnd = state.tick + this.regrabTicks;
  }

  // After the body has moved

  private touchPieces(state: State, start: Vec2, platformVelocity: Vec2, mover: Mover): void {
    const flies = state.move === "jump" || state.move === "fall";
    if (this.params.keepPlatformSpeed && flies) {
      state.velocity = state.velocity.plus(platformVelocity);
    }

    const touch = mover.touchedBetween(start, state.position);
    if (touch.hazard) {
      Platformer.die(state);
    } else if (touch.springSpeed > 0) {
      if (state.move === "dash") this.endDash(state);
      state.move = "jump";
      state.velocity.y = touch.springSpeed;
      state.grounded = false;
      state.windows.useUp();
      Platformer.regainAirMoves(state);
    }
  }

  /** A ladder or a spring ends the last jump, as the ground does. */
  private static regainAirMoves(state: State): void {
    state.airJumpsUsed = 0;
    state.airDashesUsed = 0;
    state.cutPending = false;
    state.cutGravity = false;
  }

  private static die(state: State): void {
    state.move = "dead";
    state.velocity = new Vec2();
    state.grounded = false;
  }

  // What the platformer works out once, so that a tick need not.

  private rampFor(mode: RunMode, accel: number, rate: number): Ramp {
    if (mode === "linear") return new Ramp(accel * this.dt, 0);
    if (mode === "instant") return new Ramp(UNLIMITED, 0);
    return new Ramp(rate > 0 ? this.params.runSpeed * ARRIVAL_SHARE : 0, rate * this.dt);
  }

  private static scaled(ramp: Ramp, scale: number): Ramp {
    return new Ramp(ramp.amount * scale, ramp.share * scale);
  }

  /** A body at rest, with the middle of its feet here. */
  spawn(mover: Mover, feet: Vec2): State {
    mover.begin(this.standing, this.footing);
    const state = new State();
    state.position = feet.clone();
    state.grounded = mover.hasFloor(feet);
    state.move = state.grounded ? "idle" : "fall";
    if (mover.hasFeatures() && mover.touchedBetween(feet, feet).hazard) Platformer.die(state);
    return state;
  }

  // Wall jump

  /** The side on which a wall is near enough to jump off, or 0. */
  private wallBeside(state: State, mover: Mover): number {
    const reach = this.params.wallJumpReach;
    const y = state.position.y;
    if (mover.findWall(state.position, state.facing, reach, y).found) return state.facing;
    if (mover.findWall(state.position, -state.facing, reach, y).found) return -state.facing;
    return 0;
  }

  private rememberWall(state: State, mover: Mover): void {
    const side = this.wallBeside(state, mover);
    if (side !== 0) {
      state.wallSide = side;
      state.wallCoyoteEnd = state.tick + this.wallCoyoteTicks + 1;
    }
  }

  private tryWallJump(state: State, input: number, mover: Mover): boolean {
    const side = state.tick < state.wallCoyoteEnd ? state.wallSide : this.wallBeside(state, mover);
    if (side === 0) return false;
    state.facing = -side;
    state.velocity.x = state.facing * this.params.wallJumpPush;
    const locks = !this.params.lockNeedsDirection || steering(input) !== 0;
    state.steeringLockEnd = locks ? state.tick + this.lockTicks : 0;
    this.launch(state, this.params.wallJumpSpeed);
    return true;
  }

  // Falling beside a wall, while holding toward it

  private meetWall(state: State, input: number, startY: number, mover: Mover): void {
    const reaches = this.params.canGrabLedge && !state.crouched && !holds(input, Action.DOWN);
    if (reaches && state.tick >= state.regrabEnd && this.tryLedge(state, startY, mover)) return;
    if (
      this.params.canWallSlide &&
      mover.findWall(state.position, state.facing, 0, state.position.y).found
    ) {
      state.move = "wall_slide";
      state.velocity.y = Math.max(state.velocity.y, -this.params.wallSlideSpeed);
    }
  }

  /** Catches an edge that the hands passed during this tick's fall. */
  private tryLedge(state: State, startY: number, mover: Mover): boolean {
    const feet = state.position.clone();
    const height = this.params.bodyHeight;
    const ledge = mover.findLedge(
      feet, state.facing, feet.y + height, startY + height + this.params.ledgeReach
    );
    const hanging = new Vec2(feet.x, ledge.top - height);
    if (!ledge.found || !mover.isClear(feet, hanging)) return false;

    mover.place(state.position, hanging);
    state.move = "hang";
    state.velocity = new Vec2();
    state.cutPending = false;
    state.windows.coyoteEnd = 0;
    state.climb = Clamber.onto(
      hanging, new Vec2(feet.x, ledge.top), feet.x + state.facing * this.params.bodyWidth
    );
    state.climb.setDuration(this.climbTicks);
    return true;
  }

  // On a ledge

  /** False if the body lets go. */
  private hang(state: State, input: number, mover: Mover): boolean {
    if (holds(input, Action.DOWN) || steering(input) === -state.facing) {
      state.move = "fall";
      state.regrabEnd = state.tick + this.regrabTicks;
      return false;
    }
    const pullsUp = holds(input, Action.UP) || state.windows.wantsJump(state.tick);
    if (!pullsUp || !state.climb.hasRoom(mover)) return true;
    state.move = "climb";
    state.windows.useUp();
    return this.climb(state, mover);
  }

  /** False once the body is up. */
  private climb(state: State, mover: Mover): boolean {
    if (state.climb.finished()) {
      state.velocity = new Vec2();
      return false;
    }
    const next = state.climb.advance();
    state.velocity = next.minus(state.position).times(this.params.tickRate);
    if (!mover.place(state.position, next)) {
      state.move = "fall";
      state.velocity = new Vec2();
      return false;
    }
    state.grounded = state.climb.finished();
    return true;
  }
}
