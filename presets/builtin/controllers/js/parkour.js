// The parkour runner's rules. Their order is the behaviour, so `advance` reads from top to bottom.

import { Body } from "./body.js";
import { Clamber } from "./clamber.js";
import { Footing } from "./footing.js";
import { Vec2 } from "./geometry.js";
import { Action, holds, steering } from "./input.js";
import { approach, travelSpeed } from "./motion.js";
import { JumpWindows, timeOf, toTicks } from "./ticks.js";

const LANDING_RECOVERY_TIME = 0.25; // s to rise from the reference landing's crouch
const QUICKEST_VAULT_RISE = 0.08; // s, for a vault that starts against the wall
const SLOWEST_VAULT_LEG = 1; // s

/**
 * From `"land"` on, a move is scripted: it ignores running and jumping until it ends.
 *
 * @typedef {"idle" | "run" | "jump" | "fall" | "land" | "vault" | "climb" | "mantle" | "dead"} Move
 */

/** All that changes from tick to tick. */
export class State {
  position = new Vec2(); // the middle of the feet
  velocity = new Vec2();
  tick = 0;
  windows = new JumpWindows();
  pauseEnd = 0; // the first tick after a landing's pause
  carriedSpeed = 0; // what a vault, climb or mantle will leave with
  impactSpeed = 0; // the fall speed of the last landing
  crouch = 0; // how far a landing has lowered the hips
  clamber = new Clamber();
  facing = 1;
  held = Action.NONE;
  move = "idle";
  grounded = false;
  jumped = false; // a jump began on the last tick
  landed = false; // the last tick came down on a floor

  isDead() {
    return this.move === "dead";
  }

  clone() {
    const copy = new State();
    copy.position = this.position.clone();
    copy.velocity = this.velocity.clone();
    copy.tick = this.tick;
    copy.windows = this.windows.clone();
    copy.pauseEnd = this.pauseEnd;
    copy.carriedSpeed = this.carriedSpeed;
    copy.impactSpeed = this.impactSpeed;
    copy.crouch = this.crouch;
    copy.clamber = this.clamber.clone();
    copy.facing = this.facing;
    copy.held = this.held;
    copy.move = this.move;
    copy.grounded = this.grounded;
    copy.jumped = this.jumped;
    copy.landed = this.landed;
    return copy;
  }
}

/** A side-view runner who vaults low walls, and climbs and mantles high ones. */
export class Parkour {
  constructor(params) {
    this.params = params;
    this.dt = 1 / params.tickRate;
    this.standing = Body.ofSize(params.bodyWidth, params.bodyHeight);
    this.footing = Footing.of(params.maxSlopeDegrees, params.slopeSpeed, params.floorSnap);
    // heights this close count as equal, so rounding never picks a move
    this.tolerance = Math.min(params.bodyWidth, params.bodyHeight) * 1e-9;
    this.momentum = params.speedModel === "momentum";
    this.recoveryPerTick = params.landingCrouch / LANDING_RECOVERY_TIME * this.dt;
    this.coyoteTicks = toTicks(params.coyoteTime, params.tickRate);
    this.bufferTicks = toTicks(params.jumpBuffer, params.tickRate);
    this.vaultTicks = toTicks(params.vaultTime, params.tickRate);
    this.mantleTicks = toTicks(params.mantleTime, params.tickRate);
    this.pauseTicks = toTicks(params.landingPause, params.tickRate);
  }

  body(_state) {
    return this.standing;
  }

  /** A body at rest, with the middle of its feet here. */
  spawn(mover, feet) {
    mover.begin(this.standing, this.footing);
    const state = new State();
    state.position = feet.clone();
    state.grounded = mover.hasFloor(feet);
    state.move = state.grounded ? "idle" : "fall";
    if (mover.hasFeatures() && mover.touchedBetween(feet, feet).hazard) Parkour.die(state);
    return state;
  }

  advance(state, input, mover) {
    // Input and timers
    state.tick += 1;
    if (holds(input & ~state.held, Action.JUMP)) state.windows.press(state.tick, this.bufferTicks);
    if (state.grounded) state.windows.stand(state.tick, this.coyoteTicks);
    state.held = input;
    state.jumped = false;
    state.landed = false;
    state.crouch = Math.max(state.crouch - this.recoveryPerTick, 0);

    // Scripted moves
    if (this.followScriptedMove(state, mover)) return;

    // Jump
    if (state.windows.wantsJump(state.tick) && state.windows.hasFooting(state.tick)) {
      state.windows.useUp();
      state.velocity.y = this.params.jumpSpeed;
      state.grounded = false;
      state.jumped = true;
    }

    // Vault
    const direction = steering(input);
    if (direction !== 0) {
      state.facing = direction;
      if (state.grounded && state.velocity.x * direction >= 0 && this.tryVault(state, mover)) {
        return;
      }
    }

    // Running and gravity
    this.run(state, direction);
    const speed = new Vec2(state.velocity.x, state.grounded ? 0 : this.applyGravity(state));

    // Move
    const contacts = mover.slide(state.position, speed.times(this.dt), state.grounded);
    state.landed = contacts.onFloor && !state.grounded;
    state.grounded = contacts.onFloor;
    if (contacts.onSlant) {
      state.velocity = this.footing.deflected(state.velocity, contacts.slantNormal).clone();
    }
    if (contacts.onFloor || contacts.onCeiling) state.velocity.y = 0;
    if (contacts.onWall) state.velocity.x = 0;

    // What the body is doing now
    if (state.grounded) {
      state.move = state.velocity.x === 0 ? "idle" : "run";
    } else {
      state.move = state.velocity.y > 0 ? "jump" : "fall";
    }
    if (state.landed) this.land(state, -speed.y);
    const pauses = state.landed && this.pauseTicks > 0;
    if (contacts.onWall && speed.x * direction > 0 && !pauses) {
      this.tryClimb(state, speed.x * direction, mover);
    }
  }

  /** Plays one tick. `input` is the actions that are held. */
  step(state, input, mover) {
    mover.begin(this.standing, this.footing);

    // Platforms move first, then the body, and then what it touches acts on it.
    const start = state.position.clone();
    let platformVelocity = new Vec2();
    if (mover.hasFeatures() && !state.isDead()) platformVelocity = this.ridePlatforms(state, mover);
    this.advance(state, input, mover);
    if (mover.hasFeatures() && !state.isDead()) {
      this.touchPieces(state, start, platformVelocity, mover);
    }
  }

  // Scripted moves

  /** True if the move took the whole tick. */
  followScriptedMove(state, mover) {
    switch (state.move) {
      case "land":
        return state.tick < state.pauseEnd;
      case "climb":
        return this.climb(state, mover);
      case "vault":
      case "mantle":
        return this.clamber(state, mover);
      case "dead":
        return true;
      default:
        return false;
    }
  }

  climb(state, mover) {
    const mantleY = state.clamber.edge.y - this.params.mantleHeight;
    if (state.position.y >= mantleY - this.tolerance) {
      state.move = "mantle";
      state.clamber.from = state.position.clone();
      state.clamber.setDuration(this.mantleTicks);
      return this.clamber(state, mover);
    }
    if (holds(state.held, Action.DOWN) || steering(state.held) === -state.facing) {
      state.move = "fall";
      state.velocity.y = 0;
    } else {
      const y = Math.min(state.position.y + state.velocity.y * this.dt, mantleY);
      if (!mover.place(state.position, new Vec2(state.position.x, y))) Parkour.loseHold(state);
    }
    return true;
  }

  /** One tick of a vault or a mantle. False once it is over. */
  clamber(state, mover) {
    if (state.clamber.finished()) return false;
    const next = state.clamber.advance();
    state.velocity = next.minus(state.position).times(this.params.tickRate);
    if (!mover.place(state.position, next)) {
      Parkour.loseHold(state);
    } else if (state.clamber.finished()) {
      state.velocity = new Vec2(state.facing * state.carriedSpeed, 0);
      state.grounded = mover.hasFloor(next);
    }
    return true;
  }

  // Running and falling

  run(state, direction) {
    if (this.momentum) {
      const accel = state.grounded ? this.params.groundAccel : this.params.airAccel;
      state.velocity.x = approach(
        state.velocity.x, direction * this.params.runSpeed, accel * this.dt
      );
    } else {
      state.velocity.x = direction * (state.grounded ? this.params.runSpeed : this.params.airSpeed);
    }
  }

  /** Returns the vertical speed at which the integrator moves this tick. */
  applyGravity(state) {
    const before = state.velocity.y;
    const jumpOverwrites = state.jumped && this.params.integrator === "gravity_jump_move";
    if (!jumpOverwrites) state.velocity.y -= this.params.gravity * this.dt;
    return travelSpeed(this.params.integrator, before, state.velocity.y);
  }

  land(state, fallSpeed) {
    state.impactSpeed = fallSpeed;
    if (this.momentum) {
      const hardness = fallSpeed / this.params.landingSpeed;
      const loss = (1 - this.params.landingKeep) * hardness;
      state.crouch = Math.min(this.params.landingCrouch * hardness, this.params.bodyHeight / 2);
      state.velocity.x *= Math.max(1 - loss, 0);
    }
    if (this.pauseTicks > 0) {
      state.move = "land";
      state.pauseEnd = state.tick + 1 + this.pauseTicks;
      state.velocity.x = 0;
    }
  }

  // Walls

  tryVault(state, mover) {
    const highest = state.position.y + this.params.vaultMaxHeight - this.tolerance;
    const wall = mover.findWall(
      state.position, state.facing, this.momentum ? this.params.vaultReach : 0, highest
    );
    return wall.found && wall.top <= highest && this.startVault(state, wall, mover);
  }

  /**
   * Goes over a thin wall and down to the floor behind it, if there is one, and otherwise onto it.
   */
  startVault(state, wall, mover) {
    const feet = state.position.clone();
    const edge = new Vec2(wall.contactX, wall.top);
    const thickest = this.params.vaultReach + this.tolerance;
    const thickness = mover.thicknessOf(wall, state.facing, thickest);
    const overX = edge.x + state.facing * (thickness + this.params.bodyWidth);
    let vault = new Clamber(feet, edge, overX, new Vec2(overX + (edge.x - feet.x), feet.y));
    if (thickness > thickest || !mover.hasFloor(vault.to) || !vault.hasRoom(mover)) {
      vault = Clamber.onto(feet, edge, edge.x + state.facing * this.params.bodyWidth);
      if (!vault.hasRoom(mover)) return false;
    }

    state.carriedSpeed = this.momentum ? Math.abs(state.velocity.x) * this.params.vaultKeep : 0;
    if (this.momentum) {
      vault.riseTicks = this.vaultLegTicks(state, vault.edge.x - feet.x, QUICKEST_VAULT_RISE);
      vault.crossTicks = this.vaultLegTicks(state, vault.overX - vault.edge.x, 0);
      vault.dropTicks = vault.drops() ? vault.riseTicks : 0;
    } else {
      vault.setDuration(this.vaultTicks);
    }
    state.clamber = vault.clone();
    state.move = "vault";
    state.grounded = false;
    state.windows.coyoteEnd = 0;
    return this.clamber(state, mover);
  }

  /** How long one leg of a vault takes at the speed that it carries. */
  vaultLegTicks(state, distance, quickest) {
    const pace = Math.max(state.carriedSpeed, this.params.climbSpeed);
    const time = Math.min(Math.max(Math.abs(distance) / pace, quickest), SLOWEST_VAULT_LEG);
    return Math.max(toTicks(time, this.params.tickRate), 1);
  }

  tryClimb(state, arrivalSpeed, mover) {
    const feet = state.position.clone();
    const highest = feet.y + this.params.climbMaxHeight + this.tolerance;
    const wall = mover.findWall(feet, state.facing, 0, highest);
    const vaults =
      state.grounded && wall.top <= feet.y + this.params.vaultMaxHeight - this.tolerance;
    if (!wall.found || wall.top > highest || vaults || holds(state.held, Action.DOWN)) return;
    const mantle = Clamber.onto(
      feet, new Vec2(feet.x, wall.top), feet.x + state.facing * this.params.bodyWidth
    );
    if (!mantle.hasRoom(mover)) return;

    const carried = this.momentum ? arrivalSpeed : 0;
    state.clamber = mantle.clone();
    state.carriedSpeed = carried * this.params.mantleKeep;
    state.velocity = new Vec2(0, Math.max(carried * this.params.climbKeep, this.params.climbSpeed));
    state.move = "climb";
    state.grounded = false;
    state.windows.coyoteEnd = 0;
  }

  // Moving platforms, hazards and springs

  /** Returns the velocity of the platform that carried the body. */
  ridePlatforms(state, mover) {
    const ride = mover.ride(
      state.position,
      timeOf(state.tick, this.params.tickRate),
      timeOf(state.tick + 1, this.params.tickRate),
      state.grounded
    );
    const scripted =
      state.move === "land" ||
      state.move === "vault" ||
      state.move === "climb" ||
      state.move === "mantle";
    if (ride.crushed) {
      Parkour.die(state);
    } else if (ride.pushed && scripted) {
      Parkour.loseHold(state);
    }
    return ride.carried.times(this.params.tickRate);
  }

  touchPieces(state, start, platformVelocity, mover) {
    const flies = state.move === "jump" || state.move === "fall";
    if (this.params.keepPlatformSpeed && flies) {
      state.velocity = state.velocity.plus(platformVelocity);
    }

    const touch = mover.touchedBetween(start, state.position);
    if (touch.hazard) {
      Parkour.die(state);
    } else if (touch.springSpeed > 0) {
      state.move = "jump";
      state.velocity.y = touch.springSpeed;
      state.grounded = false;
      state.windows.useUp();
    }
  }

  /** A platform has broken into a scripted move. */
  static loseHold(state) {
    state.move = "fall";
    state.velocity = new Vec2();
  }

  static die(state) {
    state.move = "dead";
    state.velocity = new Vec2();
    state.grounded = false;
  }
}
