/** The input of a tick is the sum of those that are held. */
export class Action {
  static NONE = 0;
  static LEFT = 1;
  static RIGHT = 2;
  static UP = 4;
  static DOWN = 8;
  static JUMP = 16;
  static DASH = 32;
  static COUNT = 6;
  static ALL = (1 << Action.COUNT) - 1;
}

/** True if any of the actions is held. */
export function holds(input, actions) {
  return (input & actions) !== 0;
}

/** -1 for left, +1 for right, 0 for neither or both. */
export function steering(input) {
  return (holds(input, Action.RIGHT) ? 1 : 0) - (holds(input, Action.LEFT) ? 1 : 0);
}

/** -1 for down, +1 for up, 0 for neither or both. */
export function climbing(input) {
  return (holds(input, Action.UP) ? 1 : 0) - (holds(input, Action.DOWN) ? 1 : 0);
}
