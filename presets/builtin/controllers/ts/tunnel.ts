import { Burrow, Layout, Stride, type Feature } from "./collision/burrow.js";
import { Action, holds, steering } from "./input.js";
import { approach, travelSpeed, type Integrator } from "./motion.js";
import type { TunnelParams } from "./tunnel_params.js";

const RESTING_TURN_SPEED = 1e-9; // rad/s

/** All that changes from tick to tick. */
export class State {
  angle = 0; // round the wall, to the right; it does not wrap
  height = 0; // off the wall, toward the centre
  depth = 0;
  turnSpeed = 0;
  riseSpeed = 0;
  runSpeed = 0;
  nextFeatureDepth = 0; // nothing can be met before here
  nextRoot = 0;
  nextTrampoline = 0;
  hits = 0; // roots that it has run into
  held = Action.NONE;
  grounded = true;
  jumped = false; // a jump began on the last tick
  landed = false; // the last tick came down on the wall
  bounced = false; // a trampoline launched the body on the last tick

  clone(): State {
    const copy = new State();
    copy.angle = this.angle;
    copy.height = this.height;
    copy.depth = this.depth;
    copy.turnSpeed = this.turnSpeed;
    copy.riseSpeed = this.riseSpeed;
    copy.runSpeed = this.runSpeed;
    copy.nextFeatureDepth = this.nextFeatureDepth;
    copy.nextRoot = this.nextRoot;
    copy.nextTrampoline = this.nextTrampoline;
    copy.hits = this.hits;
    copy.held = this.held;
    copy.grounded = this.grounded;
    copy.jumped = this.jumped;
    copy.landed = this.landed;
    copy.bounced = this.bounced;
    return copy;
  }
}

/** e^-x for x >= 0. A library's differs between platforms in the last bit; this does not. */
function decay(x: number): number {
  const halvings = 12;
  const terms = 8;
  const small = Math.min(x, 100) / (1 << halvings);
  let result = 1;
  for (let n = terms; n > 0; n--) {
    result = 1 - result * small / n;
  }
  for (let i = 0; i < halvings; i++) {
    result *= result;
  }
  return result;
}

function layoutOf(params: TunnelParams, tolerance: number): Layout {
  const layout = new Layout();
  layout.seed = params.seed;
  layout.rootHeight = params.rootHeight;
  layout.rootWidth = params.rootWidth;
  layout.rootSpacing = params.rootSpacing;
  layout.trampolineWidth = params.trampolineWidth;
  layout.trampolineLength = params.trampolineLength;
  layout.trampolineSpacing = params.trampolineSpacing;
  layout.ceiling = params.maxHeight;
  layout.tolerance = tolerance;
  return layout;
}

/** Two of the orders differ only off a ledge, and a burrow has none. */
function withoutLedges(integrator: Integrator): Integrator {
  return integrator === "gravity_jump_move" ? "move_first" : integrator;
}

/** A runner on the inside wall of a burrow, among roots and trampolines laid out by a seed. */
export class Tunnel {
  readonly params: TunnelParams;
  private readonly dt: number;
  private readonly turnStep: number;
  private readonly turnDecay: number;
  private readonly gravityStep: number;
  private readonly depthGrowth: number;
  // heights this close count as equal, so rounding never costs a tick
  private readonly tolerance: number;
  private readonly integrator: Integrator;
  private readonly burrow: Burrow;

  constructor(params: TunnelParams) {
    this.params = params;
    this.dt = 1 / params.tickRate;
    this.turnStep = params.turnAccel * this.dt;
    this.turnDecay = decay(params.turnDamping * this.dt);
    this.gravityStep = params.gravity * this.dt;
    this.depthGrowth = 1 + params.speedGain * this.dt;
    this.tolerance = params.radius * 1e-10;
    this.integrator = withoutLedges(params.integrator);
    this.burrow = new Burrow(layoutOf(params, this.tolerance));
  }

  /** Roots and trampolines are numbered from 0, in the order that the runner comes to them. */
  root(index: number): Feature {
    return this.burrow.root(index);
  }

  trampoline(index: number): Feature {
    return this.burrow.trampoline(index);
  }

  spawn(): State {
    const state = new State();
    state.runSpeed = Math.min(this.params.startSpeed, this.params.topSpeed);
    return state;
  }

  /** Plays one tick. `input` is the actions that are held. */
  step(state: State, input: number): void {
    state.jumped = false;
    state.landed = false;
    state.bounced = false;

    // Jump
    if (holds(input & ~state.held, Action.JUMP) && state.grounded) {
      state.riseSpeed = this.params.jumpSpeed;
      state.grounded = false;
      state.jumped = true;
    }
    state.held = input;

    // Move
    this.turn(state, steering(input));
    const startHeight = state.height;
    const rise = state.grounded ? 0 : this.fly(state);
    this.run(state);

    // Roots and trampolines
    if (state.depth >= state.nextFeatureDepth) this.meetFeatures(state, startHeight, rise);
  }

  bounce(state: State): void {
    state.riseSpeed = this.params.trampolineSpeed;
    state.grounded = false;
    state.bounced = true;
  }

  private turn(state: State, direction: number): void {
    if (direction !== 0) {
      state.turnSpeed = approach(
        state.turnSpeed, direction * this.params.maxTurnSpeed, this.turnStep
      );
    } else if (Math.abs(state.turnSpeed) > RESTING_TURN_SPEED) {
      state.turnSpeed *= this.turnDecay;
    } else {
      state.turnSpeed = 0;
    }
    state.angle += state.turnSpeed * this.dt;
  }

  /** Applies gravity, and returns how far the tick would move upward if nothing stopped it. */
  private fly(state: State): number {
    const before = state.riseSpeed;
    state.riseSpeed -= this.gravityStep;
    const rise = travelSpeed(this.integrator, before, state.riseSpeed) * this.dt;
    state.height += rise;
    if (state.height <= this.tolerance && rise <= 0) {
      state.height = 0;
      state.riseSpeed = 0;
      state.grounded = true;
      state.landed = true;
    } else if (state.height >= this.params.maxHeight - this.tolerance) {
      state.height = this.params.maxHeight;
      state.riseSpeed = Math.min(state.riseSpeed, 0);
    }
    return rise;
  }

  private run(state: State): void {
    state.runSpeed = Math.min(
      this.params.startSpeed + this.params.speedGain * state.depth, this.params.topSpeed
    );
    // The depth plus a tick at that speed, multiplied out so that it need not wait for the speed.
    state.depth = Math.min(
      state.depth * this.depthGrowth + this.params.startSpeed * this.dt,
      state.depth + this.params.topSpeed * this.dt
    );
  }

  private meetFeatures(state: State, startHeight: number, rise: number): void {
    const stride = new Stride();
    stride.endDepth = state.depth;
    stride.length = state.runSpeed * this.dt;
    stride.endAngle = state.angle;
    stride.turn = state.turnSpeed * this.dt;
    stride.startHeight = startHeight;
    stride.rise = rise;
    stride.endsGrounded = state.grounded;

    const roots = this.burrow.meetRoots(stride, state.nextRoot);
    state.nextRoot = roots.next;
    state.hits += roots.touched;
    if (state.depth >= this.burrow.trampolineDepth(state.nextTrampoline)) {
      const trampolines = this.burrow.meetTrampolines(stride, state.nextTrampoline);
      state.nextTrampoline = trampolines.next;
      if (trampolines.touched > 0) this.bounce(state);
    }
    state.nextFeatureDepth = Math.min(
      this.burrow.rootDepth(state.nextRoot), this.burrow.trampolineDepth(state.nextTrampoline)
    );
  }
}
