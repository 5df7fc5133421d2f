// Preset and level files, as `JSON.parse` gives them.

export type Value = number | boolean | string;

/** A preset file, parsed. What a game has no use for, such as its checks, is ignored. */
export interface Preset {
  format?: number;
  mode: string;
  tick_rate?: number;
  integrator?: string;
  constants: Record<string, Value>;
}

/** [x, y], or a rectangle's [left, bottom, width, height]. +y is up. */
export type Numbers = readonly number[];

/** A level file, parsed. */
export interface Level {
  format?: number;
  spawn: Numbers;
  solids?: readonly Numbers[];
  one_way?: readonly Numbers[];
  polygons?: readonly (readonly Numbers[])[];
  one_way_lines?: readonly (readonly Numbers[])[];
  hazards?: readonly Numbers[];
  ladders?: readonly Numbers[];
  springs?: readonly { rect: Numbers; speed: number }[];
  movers?: readonly { rect: Numbers; path: readonly Numbers[]; seconds: number; times?: Numbers; one_way?: boolean }[];
  goals?: readonly Numbers[];
  goal?: Numbers | null;
}

/** A file's fields, whose keys the workbench reads in any letter case. */
export function fieldsOf<File extends object>(file: File): File {
  if (typeof file !== "object" || file === null) throw new Error("expected a parsed JSON object");
  const entries = Object.entries(file).map(([key, value]) => [key.trim().toLowerCase(), value]);
  const fields: File & { format?: number } = Object.fromEntries(entries);
  if (![1, 2].includes(fields.format ?? 1)) throw new Error(`format: ${fields.format}; this version reads formats 1 to 2`);
  return fields;
}

export function isNumbers(list: unknown, count: number): boolean {
  return Array.isArray(list) && list.length === count && list.every(Number.isFinite);
}
