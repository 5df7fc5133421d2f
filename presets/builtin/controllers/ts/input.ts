/** The input of a tick is the sum of those that are held. */
export class Action {
  static readonly NONE = 0;
  static readonly LEFT = 1;
  static readonly RIGHT = 2;
  static readonly UP = 4;
  static readonly DOWN = 8;
  static readonly JUMP = 16;
  static readonly DASH = 32;
  static readonly COUNT = 6;
  static readonly ALL = (1 << Action.COUNT) - 1;
}

/** True if any of the actions is held. */
export function holds(input: number, actions: number): boolean {
  return (input & actions) !== 0;
}

/** -1 for left, +1 for right, 0 for neither or both. */
export function steering(input: number): number {
  return (holds(input, Action.RIGHT) ? 1 : 0) - (holds(input, Action.LEFT) ? 1 : 0);
}

/** -1 for down, +1 for up, 0 for neither or both. */
export function climbing(input: number): number {
  return (holds(input, Action.UP) ? 1 : 0) - (holds(input, Action.DOWN) ? 1 : 0);
}
