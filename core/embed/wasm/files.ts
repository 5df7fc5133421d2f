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

/** A level file, parsed. A rectangle is left, bottom, width, height, and +y is up. */
export interface Level {
  format?: number;
  spawn: readonly number[];
  solids: readonly (readonly number[])[];
  one_way?: readonly (readonly number[])[];
}

/** A file's fields, whose keys the workbench reads in any letter case. */
export function fieldsOf<File extends { format?: number }>(file: File): File {
  if (typeof file !== "object" || file === null) throw new Error("expected a parsed JSON object");
  const entries = Object.entries(file).map(([key, value]) => [key.trim().toLowerCase(), value]);
  const fields: File = Object.fromEntries(entries);
  if (![1, 2].includes(fields.format ?? 1)) throw new Error(`format: ${fields.format}; this version reads formats 1 to 2`);
  return fields;
}

export function isNumbers(list: unknown, count: number): boolean {
  return Array.isArray(list) && list.length === count && list.every(Number.isFinite);
}

export function edgesOf(key: string, rectangles: Level["solids"]): number[] {
  if (!Array.isArray(rectangles)) throw new Error(`${key}: expected a list of rectangles`);
  return rectangles.flatMap((rectangle, index) => {
    if (!isNumbers(rectangle, 4)) throw new Error(`${key}[${index}]: expected [left, bottom, width, height]`);
    const [left, bottom, width, height] = rectangle;
    return [left, bottom, left + width, bottom + height];
  });
}
