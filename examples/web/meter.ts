import type { Keys } from "./hero.ts";
import movement from "./movement.ts";

/** Measures each flight from the heights that the engine reports. */
export class Meter {
  last = { height: 0, time: 0 };
  private floor = 0;
  private peak = 0;
  private ticks = 0;

  get airborne(): boolean {
    return this.ticks > 0;
  }

  /** Call after each tick, with +y up. */
  sample(y: number, grounded: boolean): void {
    if (!grounded) {
      this.ticks += 1;
      this.peak = Math.max(this.peak, y);
      return;
    }
    if (this.airborne)
      this.last = { height: this.peak - this.floor, time: (this.ticks + 1) / movement.tick_rate };
    this.floor = this.peak = y;
    this.ticks = 0;
  }

  toString(): string {
    return `Last jump: ${this.last.height.toFixed(3)} high, ${this.last.time.toFixed(3)} s`;
  }
}

/** The keys for a held jump and a tap, tick by tick. Prints both under the workbench's names. */
export function* measureJumps(meter: Meter): Generator<Keys, void> {
  const full = yield* jump(meter, true);
  const tap = yield* jump(meter, false);
  const outcomes = {
    jump_height: full.height,
    air_time: full.time,
    hop_height: tap.height,
    hop_air_time: tap.time,
  };
  console.log(JSON.stringify(outcomes));
}

function* jump(meter: Meter, held: boolean): Generator<Keys, Meter["last"]> {
  for (let rest = 0; rest < 10; rest++) yield { direction: 0, jump: false };
  yield { direction: 0, jump: true };
  for (let ticks = 0; meter.airborne; ticks++) {
    if (ticks > 60 * movement.tick_rate) throw new Error("The jump never lands.");
    yield { direction: 0, jump: held };
  }
  return meter.last;
}
