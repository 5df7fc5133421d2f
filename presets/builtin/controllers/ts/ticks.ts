/** A duration in whole ticks, rounded to nearest. */
export function toTicks(seconds: number, tickRate: number): number {
  return Math.round(seconds * tickRate);
}

/** Seconds since tick 0. */
export function timeOf(tick: number, tickRate: number): number {
  return tick / tickRate;
}

/** Coyote time and the jump buffer, as the first ticks on which each has run out. */
export class JumpWindows {
  coyoteEnd = 0;
  bufferEnd = 0;

  /** Call on each tick that begins on the ground. */
  stand(now: number, coyoteTicks: number): void {
    this.coyoteEnd = now + coyoteTicks + 1;
  }

  press(now: number, bufferTicks: number): void {
    this.bufferEnd = now + bufferTicks + 1;
  }

  wantsJump(now: number): boolean {
    return now < this.bufferEnd;
  }

  hasFooting(now: number): boolean {
    return now < this.coyoteEnd;
  }

  useUp(): void {
    this.coyoteEnd = 0;
    this.bufferEnd = 0;
  }

  clone(): JumpWindows {
    const copy = new JumpWindows();
    copy.coyoteEnd = this.coyoteEnd;
    copy.bufferEnd = this.bufferEnd;
    return copy;
  }
}
