// Hangtime's controllers for JavaScript: a wrapper round the C API, built as WebAssembly.
import { Api, imports, type Exports } from "./api.js";
import { fieldsOf, isNumbers, type Level, type Preset, type Value } from "./files.js";
import { createWorld } from "./pieces.js";

export type { Level, Preset, Value };

/** A tick's input is the OR of those that are held. */
export const Action = { left: 1, right: 2, up: 4, down: 8, jump: 16, dash: 32 } as const;

export interface BodyState {
  /** The middle of the feet. */
  x: number;
  y: number;
  vx: number;
  vy: number;
  width: number;
  height: number;
  /** -1 or +1. */
  facing: number;
  grounded: boolean;
  /** A jump began on the last tick. */
  jumped: boolean;
  /** As in a trace: "run", "vault", "dead" and so on. */
  move: string;
}

export interface Rect {
  left: number;
  bottom: number;
  right: number;
  top: number;
}

export interface RunnerState {
  angle: number;
  height: number;
  depth: number;
  turnSpeed: number;
  riseSpeed: number;
  runSpeed: number;
  hits: number;
  /** The first of each that has not been passed. */
  nextRoot: number;
  nextTrampoline: number;
  grounded: boolean;
}

/** The middle of a root, or of a trampoline's near edge. */
export interface Feature {
  depth: number;
  angle: number;
}

export class Hangtime {
  private constructor(private readonly api: Api) {}

  /** Takes the bytes of hangtime.wasm. */
  static async load(wasm: BufferSource): Promise<Hangtime> {
    return new Hangtime(new Api((await WebAssembly.instantiate(wasm, imports)).instance));
  }

  world(level: Level): World {
    return new World(this.api, level);
  }

  /** A platformer or parkour character, at the world's spawn. */
  body(preset: Preset, world: World): Body {
    return new Body(this.api, preset, world);
  }

  /** A tunnel character, at the start of its burrow. */
  runner(preset: Preset): Runner {
    return new Runner(this.api, preset);
  }
}

/** Something in the module's memory, which the garbage collector cannot free. */
abstract class Owned {
  private address = 0;

  protected constructor(
    /** @internal */ protected readonly api: Api,
    private readonly destroy: (address: number) => void,
  ) {}

  /** @internal */
  get handle(): number {
    if (this.address === 0) throw new Error("this object has been freed");
    return this.address;
  }

  free(): void {
    this.destroy(this.address);
    this.address = 0;
  }

  protected adopt(status: number, subject: string): void {
    this.address = this.api.result(status, subject).getUint32(0, true);
  }
}

export class World extends Owned {
  readonly spawn: { x: number; y: number };

  /** @internal */
  constructor(api: Api, file: Level) {
    super(api, api.c.hangtime_world_destroy);
    const level = fieldsOf(file);
    if (!isNumbers(level.spawn, 2)) throw new Error("spawn: expected [x, y]");
    this.spawn = { x: level.spawn[0], y: level.spawn[1] };
    this.adopt(createWorld(api, level), "level");
  }
}

abstract class Character extends Owned {
  /** @internal */
  protected constructor(api: Api, file: Preset) {
    super(api, api.c.hangtime_destroy);
    const { mode, tick_rate, integrator, constants } = fieldsOf(file);
    if (typeof mode !== "string" || !constants) throw new Error("a preset needs mode and constants");
    this.adopt(api.withName(mode, (at) => api.c.hangtime_create(at, api.out)), mode);
    this.orFree(() => {
      for (const [key, value] of Object.entries({ tick_rate, integrator, ...constants }))
        if (value !== undefined) this.set(key, value);
    });
  }

  /** Changes one constant, by its key in a preset file, and keeps the state. */
  set(key: string, value: Value): void {
    const { api, handle } = this;
    if (!["number", "boolean", "string"].includes(typeof value))
      throw new Error(`${key}: expected a number, true, false or a choice`);
    api.withName(key, (name) => {
      const limits = api.result(api.c.hangtime_limits(handle, name, api.out, api.out + 8), key);
      const range = `${limits.getFloat64(0, true)} to ${limits.getFloat64(8, true)}`;
      const status =
        typeof value === "string"
          ? api.withName(value, (choice) => api.c.hangtime_set_choice(handle, name, choice))
          : api.c.hangtime_set(handle, name, Number(value));
      api.result(status, `${key} = ${value}${typeof value === "number" ? ` (${range})` : ""}`);
    });
  }

  /** A switch is 0 or 1, and a choice is its index. */
  get(key: string): number {
    const { api, handle } = this;
    const status = api.withName(key, (name) => api.c.hangtime_get(handle, name, api.out));
    return api.result(status, key).getFloat64(0, true);
  }

  /** The state without the constants, for `restore`. */
  save(): Uint8Array {
    const { api, handle } = this;
    const size = api.c.hangtime_state_size(handle);
    return api.withBytes(new Uint8Array(size), (at) => {
      api.result(api.c.hangtime_save(handle, at, size), "save");
      return api.bytes().slice(at, at + size);
    });
  }

  restore(saved: Uint8Array): void {
    const { api, handle } = this;
    api.withBytes(saved, (at) => api.result(api.c.hangtime_restore(handle, at, saved.length), "restore"));
  }

  protected orFree(work: () => void): void {
    try {
      work();
    } catch (error) {
      this.free();
      throw error;
    }
  }
}

export class Body extends Character {
  /** Assign another to change the level under the body. */
  world: World;

  /** @internal */
  constructor(api: Api, preset: Preset, world: World) {
    super(api, preset);
    this.world = world;
    this.orFree(() => {
      api.result(api.c.hangtime_body(this.handle, api.out), "body");
      this.spawn();
    });
  }

  spawn({ x, y } = this.world.spawn): void {
    this.api.result(this.api.c.hangtime_spawn(this.handle, this.world.handle, x, y), "spawn");
  }

  /** Advances by 1 / tick_rate seconds. */
  step(input: number): void {
    this.api.c.hangtime_step(this.handle, this.world.handle, input);
  }

  get state(): BodyState {
    const view = this.api.result(this.api.c.hangtime_body(this.handle, this.api.out), "body");
    return {
      x: view.getFloat64(0, true),
      y: view.getFloat64(8, true),
      vx: view.getFloat64(16, true),
      vy: view.getFloat64(24, true),
      width: view.getFloat64(32, true),
      height: view.getFloat64(40, true),
      facing: view.getInt32(48, true),
      grounded: view.getInt32(52, true) !== 0,
      jumped: view.getInt32(56, true) !== 0,
      move: this.api.literal(view.getUint32(60, true)),
    };
  }

  /** The goals that the body touches now, by their places in the level's list. */
  goalsTouched(): number[] {
    const { api, handle, world } = this;
    const count = api.c.hangtime_goals_touched(handle, world.handle, 0, 0);
    if (count === 0) return [];
    return api.withBytes(new Uint8Array(4 * count), (at) => {
      api.c.hangtime_goals_touched(handle, world.handle, at, count);
      return [...new Uint32Array(api.c.memory.buffer, at, count)];
    });
  }

  /** Where to draw one of the level's `movers` now. */
  platform(index: number): Rect {
    const { api, handle, world } = this;
    const view = api.result(api.c.hangtime_platform(handle, world.handle, index, api.out), "index");
    const [left, bottom, right, top] = [0, 8, 16, 24].map((at) => view.getFloat64(at, true));
    return { left, bottom, right, top };
  }
}

export class Runner extends Character {
  /** @internal */
  constructor(api: Api, preset: Preset) {
    super(api, preset);
    this.orFree(() => api.result(api.c.hangtime_runner(this.handle, api.out), "runner"));
    this.spawn();
  }

  spawn(): void {
    this.api.c.hangtime_spawn(this.handle, 0, 0, 0);
  }

  /** Advances by 1 / tick_rate seconds. */
  step(input: number): void {
    this.api.c.hangtime_step(this.handle, 0, input);
  }

  get state(): RunnerState {
    const view = this.api.result(this.api.c.hangtime_runner(this.handle, this.api.out), "runner");
    return {
      angle: view.getFloat64(0, true),
      height: view.getFloat64(8, true),
      depth: view.getFloat64(16, true),
      turnSpeed: view.getFloat64(24, true),
      riseSpeed: view.getFloat64(32, true),
      runSpeed: view.getFloat64(40, true),
      hits: Number(view.getBigInt64(48, true)),
      nextRoot: Number(view.getBigInt64(56, true)),
      nextTrampoline: Number(view.getBigInt64(64, true)),
      grounded: view.getInt32(72, true) !== 0,
    };
  }

  root(index: number): Feature {
    return this.feature(this.api.c.hangtime_root, index);
  }

  trampoline(index: number): Feature {
    return this.feature(this.api.c.hangtime_trampoline, index);
  }

  private feature(find: Exports["hangtime_root"], index: number): Feature {
    const view = this.api.result(find(this.handle, BigInt(index), this.api.out), "index");
    return { depth: view.getFloat64(0, true), angle: view.getFloat64(8, true) };
  }
}
