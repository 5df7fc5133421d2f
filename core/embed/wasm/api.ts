// The C API as the module exports it, and the passing of values through its memory.

type Address = number;
type Status = number;

export interface Exports {
  memory: WebAssembly.Memory;
  _initialize(): void;
  malloc(size: number): Address;
  free(address: Address): void;
  hangtime_status_text(status: Status): Address;
  hangtime_world_create_from_pieces(pieces: Address, count: number, world: Address, fault: Address): Status;
  hangtime_piece_kind(index: number): Address;
  hangtime_world_destroy(world: Address): void;
  hangtime_create(mode: Address, character: Address): Status;
  hangtime_destroy(character: Address): void;
  hangtime_set(character: Address, key: Address, value: number): Status;
  hangtime_set_choice(character: Address, key: Address, choice: Address): Status;
  hangtime_get(character: Address, key: Address, value: Address): Status;
  hangtime_limits(character: Address, key: Address, low: Address, high: Address): Status;
  hangtime_spawn(character: Address, world: Address, x: number, y: number): Status;
  hangtime_step(character: Address, world: Address, input: number): void;
  hangtime_body(character: Address, body: Address): Status;
  hangtime_goals_touched(character: Address, world: Address, goals: Address, capacity: number): number;
  hangtime_platform(character: Address, world: Address, index: number, rect: Address): Status;
  hangtime_runner(character: Address, runner: Address): Status;
  hangtime_root(character: Address, index: bigint, root: Address): Status;
  hangtime_trampoline(character: Address, index: bigint, trampoline: Address): Status;
  hangtime_state_size(character: Address): number;
  hangtime_save(character: Address, bytes: Address, size: number): Status;
  hangtime_restore(character: Address, bytes: Address, size: number): Status;
}

// The C++ runtime imports these to print why it aborts. WASI's error 52 is "not supported".
const unsupported = () => 52;
export const imports = {
  wasi_snapshot_preview1: { fd_close: unsupported, fd_seek: unsupported, fd_write: unsupported },
};

const largestResult = 128; // bytes, of a HangtimeFault

export class Api {
  readonly c: Exports;
  /** Where a function writes its result. */
  readonly out: Address;
  private heap = new Uint8Array();
  private view = new DataView(new ArrayBuffer(0));
  private readonly literals = new Map<Address, string>();

  constructor(instance: WebAssembly.Instance) {
    this.c = instance.exports as unknown as Exports;
    this.c._initialize();
    this.out = this.c.malloc(largestResult);
  }

  bytes(): Uint8Array {
    // Growing the memory empties every view of it.
    if (this.heap.length === 0) {
      this.heap = new Uint8Array(this.c.memory.buffer);
      this.view = new DataView(this.c.memory.buffer, this.out, largestResult);
    }
    return this.heap;
  }

  /** What the last call wrote to `out`. Throws if its status is a failure. */
  result(status: Status, subject: string): DataView {
    if (status !== 0)
      throw new Error(`${subject}: ${this.literal(this.c.hangtime_status_text(status))}`);
    this.bytes();
    return this.view;
  }

  text(address: Address): string {
    const heap = this.bytes();
    return new TextDecoder().decode(heap.subarray(address, heap.indexOf(0, address)));
  }

  /** A C string that never changes. */
  literal(address: Address): string {
    let text = this.literals.get(address);
    if (text === undefined) {
      text = this.text(address);
      this.literals.set(address, text);
    }
    return text;
  }

  withBytes<Result>(bytes: Uint8Array, use: (address: Address) => Result): Result {
    const address = this.c.malloc(bytes.length + 1);
    if (address === 0) throw new Error("out of memory");
    try {
      this.bytes().set(bytes, address);
      return use(address);
    } finally {
      this.c.free(address);
    }
  }

  /** Passes a key, mode or choice, which files may give in any letter case. */
  withName<Result>(name: string, use: (address: Address) => Result): Result {
    return this.withBytes(new TextEncoder().encode(`${name.trim().toLowerCase()}\0`), use);
  }
}
