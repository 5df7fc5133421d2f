/** A duration in whole ticks, rounded to nearest. */
export function toTicks(seconds, tickRate) {
  return Math.round(seconds * tickRate);
}

/** Seconds since tick 0. */
export function timeOf(tick, tickRate) {
  return tick / tickRate;
}

/** Coyote time and the jump buffer, as the first ticks on which each has run out. */
export class JumpWindows {
  coyoteEnd = 0;
  bufferEnd = 0;

  /** Call on each tick that begins on the ground. */
  stand(now, coyoteTicks) {
    this.coyoteEnd = now + coyoteTicks + 1;
  }

  press(now, bufferTicks) {
    this.bufferEnd = now + bufferTicks + 1;
  }

  wantsJump(now) {
    return now < this.bufferEnd;
  }

  hasFooting(now) {
    return now < this.coyoteEnd;
  }

  useUp() {
    this.coyoteEnd = 0;
    this.bufferEnd = 0;
  }

  clone() {
    const copy = new JumpWindows();
    copy.coyoteEnd = this.coyoteEnd;
    copy.bufferEnd = this.bufferEnd;
    return copy;
  }
}
