import { dailySeed } from "./hangtime/collision/burrow.js";
import { Ticker } from "./hangtime/ticker.js";
import { «type State, »Tunnel } from "./hangtime/tunnel.js";
import { TunnelParams } from "./hangtime/tunnel_params.js";
import movement«, { type Movement }» from "./{{name}}_movement.js";

export { Action } from "./hangtime/input.js";
export { movement };

/** The seed that everyone shares today, by the date in UTC. */
export function todaysSeed(now = new Date())«: number» {
  return dailySeed(now.getUTCFullYear(), now.getUTCMonth() + 1, now.getUTCDate());
}

/**
 * A runner on the inside wall of a burrow, who moves as it does in Hangtime. `rules.root(n)` and
 * `rules.trampoline(n)` say where things are.
 *
 * `on` reports "jumped", "landed", "bounced" and "hit".
 */
export class Hero extends Ticker«<"jumped" | "landed" | "bounced" | "hit">» {
  values«: Movement»;
  rules«: Tunnel»;
  /** Its `angle`, `height`, `depth`, `hits` and all else that the rules remember. */
  state«: State»;

  #seed«: number | undefined»;
  #before = { angle: 0, height: 0, depth: 0 };

  /** A seed, such as `todaysSeed()`, takes the place of the exported one. */
  constructor(seed«?: number») {
    super();
    this.#seed = seed;
    this.values = { ...movement, seed: seed ?? movement.seed };
    this.rules = new Tunnel(TunnelParams.fromValues(this.values));
    this.state = this.rules.spawn();
  }

  get tickRate()«: number» {
    return this.values.tick_rate;
  }

  /** Where to draw the runner on this frame. */
  get place()«: { angle: number; height: number; depth: number }» {
    const between = (key«: "angle" | "height" | "depth"») =>
      this.#before[key] + (this.state[key] - this.#before[key]) * this.blend;
    return { angle: between("angle"), height: between("height"), depth: between("depth") };
  }

  /** Takes up other values, in mid-run if need be. */
  retune(values«: Movement»)«: void» {
    const isLaidOutAnew =
      values.root_spacing !== this.values.root_spacing ||
      values.trampoline_spacing !== this.values.trampoline_spacing;
    this.values = { ...values, seed: this.#seed ?? values.seed };
    this.rules = new Tunnel(TunnelParams.fromValues(this.values));
    if (isLaidOutAnew) this.respawn();
  }

  respawn()«: void» {
    this.state = this.rules.spawn();
    this.#before = { angle: 0, height: 0, depth: 0 };
  }

  /** One tick. `update` and `play` call this. */
  step(input«: number»)«: void» {
    const { state } = this;
    const { angle, height, depth, hits } = state;
    this.#before = { angle, height, depth };
    this.rules.step(state, input);

    if (state.jumped) this.emit("jumped");
    if (state.landed) this.emit("landed");
    if (state.bounced) this.emit("bounced");
    if (state.hits > hits) this.emit("hit");
  }
}
