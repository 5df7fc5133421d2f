import { «type Level, »worldOf } from "./hangtime/collision/level.js";
«import type { World } from "./hangtime/collision/world.js";
»import { WorldMover } from "./hangtime/collision/world_mover.js";
import { «type Rect, »Vec2 } from "./hangtime/geometry.js";
«import type { Mover } from "./hangtime/mover.js";
»import { {{Mode}}«, type State» } from "./hangtime/{{mode}}.js";
import { {{Mode}}Params } from "./hangtime/{{mode}}_params.js";
import { Ticker } from "./hangtime/ticker.js";
import movement«, { type Movement }» from "./{{name}}_movement.js";

export { Action } from "./hangtime/input.js";
export { movement };

/**
 * A hero that moves as it does in Hangtime. +y is up, and its place is the middle of its feet.
 *
 * `on` reports "jumped", "landed", "dashed", "died", and "state" for a new `state.move`.
 */
export class Hero extends Ticker«<"jumped" | "landed" | "dashed" | "died" | "state">» {
  values«: Movement» = movement;
  rules = new {{Mode}}({{Mode}}Params.fromValues(movement));
  /** Its `position`, `velocity`, `facing`, `move` and all else that the rules remember. */
  state«: State»;
  /** Where it starts. Move this for a checkpoint. */
  spawnPoint«: Vec2»;
  /** It goes back to `spawnPoint` when it dies. */
  respawns = true;
  «readonly »world«: World»;

  #mover«: Mover»;
  #before«: Vec2»;

  /** The level is as in Hangtime's level files. With a `mover` of your own, it needs only a spawn. */
  constructor(level«: Level», mover«?: Mover») {
    super();
    this.world = worldOf(level);
    this.#mover = mover ?? new WorldMover(this.world);
    this.spawnPoint = new Vec2(level.spawn?.[0] ?? 0, level.spawn?.[1] ?? 0);
    this.state = this.rules.spawn(this.#mover, this.spawnPoint.clone());
    this.#before = this.spawnPoint.clone();
  }

  get tickRate()«: number» {
    return this.values.tick_rate;
  }

  /** Where to draw the body on this frame. */
  get box()«: Rect» {
    const feet = this.#before.plus(this.state.position.minus(this.#before).times(this.blend));
    return this.rules.body(this.state).at(feet);
  }

  /** Where to draw the level's moving platforms on this frame. */
  get platforms()«: Rect[]» {
    const time = Math.max(this.state.tick - 1 + this.blend, 0) / this.tickRate;
    return this.world.platforms().map((platform) => platform.at(time));
  }

  /** Takes up other values, in mid-move if need be. */
  retune(values«: Movement»)«: void» {
    this.values = values;
    this.rules = new {{Mode}}({{Mode}}Params.fromValues(values));
  }

  /** Starts again at `spawnPoint`, and so do the level's moving platforms. */
  respawn()«: void» {
    this.state = this.rules.spawn(this.#mover, this.spawnPoint.clone());
    this.#before = this.spawnPoint.clone();
  }

  /** One tick. `update` and `play` call this. */
  step(input«: number»)«: void» {
    const move = this.state.move;
    if (this.respawns && this.state.isDead()) this.respawn();
    const { state } = this;
    this.#before.x = state.position.x;
    this.#before.y = state.position.y;
    this.rules.step(state, input, this.#mover);

    if (state.jumped) this.emit("jumped");
    if (state.dashed) this.emit("dashed");{{platformer only}}
    if (state.landed) this.emit("landed");
    if (state.move === move) return;
    this.emit("state");
    if (state.isDead()) this.emit("died");
  }
}
