import { Action } from "./input.js";

/** Turns keys into the actions that the rules read. */
export class Keyboard {
  /** By `KeyboardEvent.code`, which is a key's place and so suits any layout. */
  «readonly »keys«: Record<string, number>» = {
    ArrowLeft: Action.LEFT,
    KeyA: Action.LEFT,
    ArrowRight: Action.RIGHT,
    KeyD: Action.RIGHT,
    ArrowUp: Action.UP,
    KeyW: Action.UP,
    ArrowDown: Action.DOWN,
    KeyS: Action.DOWN,
    Space: Action.JUMP,
    KeyZ: Action.JUMP,
    ShiftLeft: Action.DASH,
    ShiftRight: Action.DASH,
    KeyX: Action.DASH,
  };
  #held = new Set«<string>»();
  #tapped = 0;

  constructor() {
    addEventListener("keydown", (event) => {
      const isTyping = event.target instanceof Element && event.target.matches("input, textarea, select");
      if (!(event.code in this.keys) || isTyping || event.ctrlKey || event.metaKey || event.altKey) return;
      event.preventDefault(); // it would scroll the page
      this.#held.add(event.code);
      this.#tapped |= this.keys[event.code] ?? 0;
    });
    addEventListener("keyup", (event) => this.#held.delete(event.code));
    addEventListener("blur", () => this.#held.clear());
  }

  /** The actions for one tick. A tap between two ticks counts too. */
  read()«: number» {
    let input = this.#tapped;
    this.#tapped = 0;
    for (const code of this.#held) input |= this.keys[code] ?? 0;
    return input;
  }
}
