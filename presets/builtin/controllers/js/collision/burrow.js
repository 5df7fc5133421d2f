import { roundToEven } from "../motion.js";
import { Random } from "../random.js";

const CLEAR_ROWS = 3; // root spacings before the first root

const HALF_TURN = 3.141592653589793;
const MOST_FEATURES_PER_TICK = 64; // any beyond are met on the next tick

/** Widths are angles, in radians. */
export class Layout {
  seed = 0;
  rootHeight = 0;
  rootWidth = 0;
  rootSpacing = 0;
  trampolineWidth = 0;
  trampolineLength = 0;
  trampolineSpacing = 0;
  ceiling = 0; // no body is higher
  tolerance = 0; // a height this small is on the wall
}

/** A root, or the near edge of a trampoline. */
export class Feature {
  constructor(depth = 0, angle = 0) {
    this.depth = depth;
    this.angle = angle; // of its middle, from -π to π
  }
}

/** One tick's path. Each feature is tested where the path crossed it, so no speed skips one. */
export class Stride {
  endDepth = 0;
  length = 0;
  endAngle = 0;
  turn = 0;
  startHeight = 0;
  rise = 0; // if nothing had stopped it
  endsGrounded = false;
}

/** What a stride did with the features of one kind. */
export class Meeting {
  constructor(next = 0, touched = 0) {
    this.next = next; // the first that is not yet passed
    this.touched = touched;
  }
}

/** The seed that everyone shares on a date. */
export function dailySeed(year, month, day) {
  return year * 10000 + month * 100 + day;
}

function featureAngle(seed, index, kind) {
  const random = new Random(
    BigInt.asUintN(64, (BigInt(seed) << 33n) + (BigInt(index) << 1n) + kind)
  );
  return 2 * HALF_TURN * random.share() - HALF_TURN;
}

/** The share of the stride that came after `depth`. */
function shareAfter(stride, depth) {
  return (
    stride.length > 0 ? Math.min(Math.max((stride.endDepth - depth) / stride.length, 0), 1) : 0
  );
}

function passesOver(stride, depth, middle, width) {
  const angle = stride.endAngle - stride.turn * shareAfter(stride, depth);
  return Math.abs(wrapAngle(angle - middle)) < width / 2;
}

/** The same angle, from -π to π. */
export function wrapAngle(angle) {
  return angle - 2 * HALF_TURN * roundToEven(angle / (2 * HALF_TURN));
}

/**
 * The tunnel's world, and all that its movement rules know of it: roots and trampolines, evenly
 * spaced, at angles that a seed picks.
 */
export class Burrow {
  constructor(layout) {
    this.layout = layout;
  }

  rootDepth(index) {
    return (index + CLEAR_ROWS) * this.layout.rootSpacing;
  }

  trampolineDepth(index) {
    return (index + 1) * this.layout.trampolineSpacing + this.layout.rootSpacing / 2;
  }

  root(index) {
    return new Feature(this.rootDepth(index), featureAngle(this.layout.seed, index, 0n));
  }

  trampoline(index) {
    return new Feature(this.trampolineDepth(index), featureAngle(this.layout.seed, index, 1n));
  }

  /** The roots that a stride hits, from the root `first` on. */
  meetRoots(stride, first) {
    const meeting = new Meeting(first);
    for (let met = 0; met < MOST_FEATURES_PER_TICK; met++) {
      const ahead = this.root(meeting.next);
      if (ahead.depth > stride.endDepth) break;
      if (
        this.heightAt(stride, ahead.depth) < this.layout.rootHeight &&
        passesOver(stride, ahead.depth, ahead.angle, this.layout.rootWidth)
      ) {
        meeting.touched += 1;
      }
      meeting.next += 1;
    }
    return meeting;
  }

  /** The trampolines that a stride ends on, from the trampoline `first` on. */
  meetTrampolines(stride, first) {
    const meeting = new Meeting(first);
    for (let met = 0; met < MOST_FEATURES_PER_TICK; met++) {
      const pad = this.trampoline(meeting.next);
      if (pad.depth > stride.endDepth) break;
      const farEdge = pad.depth + this.layout.trampolineLength;
      if (
        stride.endsGrounded &&
        this.heightAt(stride, farEdge) <= this.layout.tolerance &&
        passesOver(stride, farEdge, pad.angle, this.layout.trampolineWidth)
      ) {
        meeting.touched += 1;
      }
      if (stride.endDepth < farEdge) break;
      meeting.next += 1;
    }
    return meeting;
  }

  heightAt(stride, depth) {
    const height = stride.startHeight + stride.rise * (1 - shareAfter(stride, depth));
    return Math.min(Math.max(height, 0), this.layout.ceiling);
  }
}
