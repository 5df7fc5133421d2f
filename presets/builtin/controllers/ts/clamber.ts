import { Vec2 } from "./geometry.js";
import type { Mover } from "./mover.js";

/** A point on the parabola from `top` (share 0) down to `foot` (share 1). */
function curve(top: Vec2, foot: Vec2, share: number): Vec2 {
  return new Vec2(top.x + (foot.x - top.x) * share, top.y + (foot.y - top.y) * share * share);
}

/**
 * A scripted move onto or over a wall: a curve up to its edge, straight across its top, and perhaps
 * a curve down. It stays inside the three boxes that `hasRoom` tests, so it cannot clip.
 */
export class Clamber {
  from: Vec2;
  edge: Vec2; // the feet, level with the top and with the body against the face
  overX: number; // where the crossing ends
  to: Vec2;
  riseTicks: number;
  crossTicks: number;
  dropTicks: number;
  elapsed: number;

  constructor(
    from = new Vec2(),
    edge = new Vec2(),
    overX = 0,
    to = new Vec2(),
    riseTicks = 0,
    crossTicks = 1,
    dropTicks = 0,
    elapsed = 0
  ) {
    this.from = from;
    this.edge = edge;
    this.overX = overX;
    this.to = to;
    this.riseTicks = riseTicks;
    this.crossTicks = crossTicks;
    this.dropTicks = dropTicks;
    this.elapsed = elapsed;
  }

  static onto(feet: Vec2, top: Vec2, endX: number): Clamber {
    return new Clamber(feet, top, endX, new Vec2(endX, top.y));
  }

  drops(): boolean {
    return this.to.y !== this.edge.y;
  }

  duration(): number {
    return this.riseTicks + this.crossTicks + this.dropTicks;
  }

  finished(): boolean {
    return this.elapsed >= this.duration();
  }

  /** Shares a fixed duration between the legs. */
  setDuration(ticks: number): void {
    const total = ticks;
    this.crossTicks = Math.max(Math.trunc(total / 3), 1);
    this.dropTicks = this.drops() ? Math.trunc(total / 4) : 0;
    this.riseTicks = Math.max(total - this.crossTicks - this.dropTicks, 0);
  }

  hasRoom(mover: Mover): boolean {
    const over = new Vec2(this.overX, this.edge.y);
    return (
      mover.isClear(this.from, this.edge) &&
      mover.isClear(this.edge, over) &&
      (!this.drops() || mover.isClear(over, this.to))
    );
  }

  /** The feet after one more tick. */
  advance(): Vec2 {
    this.elapsed += 1;
    const crossed = this.elapsed - this.riseTicks;
    if (this.finished()) return this.to;
    if (crossed < 0) return curve(this.edge, this.from, -crossed / this.riseTicks);
    if (crossed < this.crossTicks) {
      return curve(this.edge, new Vec2(this.overX, this.edge.y), crossed / this.crossTicks);
    }
    return curve(
      new Vec2(this.overX, this.edge.y), this.to, (crossed - this.crossTicks) / this.dropTicks
    );
  }

  clone(): Clamber {
    return new Clamber(
      this.from,
      this.edge,
      this.overX,
      this.to,
      this.riseTicks,
      this.crossTicks,
      this.dropTicks,
      this.elapsed
    );
  }
}
