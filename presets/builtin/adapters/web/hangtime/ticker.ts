import { Keyboard } from "./keyboard.js";

const LONGEST_FRAME = 0.1; // s: a tab that was hidden does not catch up

/** Steps a hero at its own tick rate, whatever the screen's, and reports what it does. */
export «abstract »class Ticker«<Event extends string>» {
  /** Gives the actions held on a tick, as bits of `Action`. By default it reads the keyboard. */
  readInput«: () => number» = () => (this.#keyboard ??= new Keyboard()).read();

  #keyboard«: Keyboard | undefined»;
  #listeners = new Map«<Event, (() => void)[]>»();
  #ticksDue = 0;
«
  abstract get tickRate(): number;
  abstract step(input: number): void;
»
  /** How far this frame is from the last tick to the next, from 0 to 1. */
  get blend()«: number» {
    return this.#ticksDue;
  }

  /** Call it once a frame, with the seconds since the last. */
  update(seconds«: number»)«: void» {
    this.#ticksDue += Math.min(Math.max(seconds, 0), LONGEST_FRAME) * this.tickRate;
    for (; this.#ticksDue >= 1; this.#ticksDue -= 1) this.step(this.readInput());
  }

  /** For a page with no loop of its own: updates, and then draws, on every frame. */
  play(draw«: (seconds: number) => void»)«: void» {
    let last«: number | undefined»;
    const frame = (now«: number») => {
      const seconds = (now - (last ?? now)) / 1000;
      last = now;
      this.update(seconds);
      draw(seconds);
      requestAnimationFrame(frame);
    };
    requestAnimationFrame(frame);
  }

  on(event«: Event», listener«: () => void»)«: void» {
    this.#listeners.set(event, [...(this.#listeners.get(event) ?? []), listener]);
  }

  «protected »emit(event«: Event»)«: void» {
    this.#listeners.get(event)?.forEach((listener) => listener());
  }
}
