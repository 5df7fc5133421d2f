/** The order of a tick's statements. */
export type Integrator =
  | "move_first" // jump, move, gravity
  | "gravity_first" // jump, gravity, move
  | "trapezoid" // jump, half of gravity, move, the other half
  | "gravity_jump_move"; // gravity, jump, move

/** The speed at which a tick moves, given the speeds before and after gravity. */
export function travelSpeed(integrator: Integrator, before: number, after: number): number {
  if (integrator === "move_first") return before;
  return integrator === "trapezoid" ? (before + after) * 0.5 : after;
}

/** Moves `value` toward `target` by at most `step`. */
export function approach(value: number, target: number, step: number): number {
  return Math.min(Math.max(target, value - step), value + step);
}

/** The nearest whole number, and the even one at a tie. */
export function roundToEven(value: number): number {
  const whole = 2 ** 52; // no number this large has a fraction, so adding it rounds
  if (value >= whole || value <= -whole) return value;
  return value < 0 ? value - whole + whole : value + whole - whole;
}
