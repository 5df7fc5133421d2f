// Passes a level's pieces to the C API.
import type { Api } from "./api.js";
import { fieldsOf, isNumbers, type Level, type Numbers } from "./files.js";

const pieceSize = 72; // bytes, of a HangtimePiece
const pointSize = 16;
const timeSize = 8;

interface Piece {
  /** The address of its list's key, and its place in that list. */
  kind: number;
  index: number;
  rect: Numbers;
  points: readonly Numbers[];
  speed: number;
  seconds: number;
  times: Numbers;
  oneWay: boolean;
}

/** An item is a rectangle, a list of corners, or an object that holds a rectangle and more. */
function fieldsOfItem(item: unknown): Record<string, unknown> {
  if (!Array.isArray(item)) return fieldsOf(item as Record<string, unknown>);
  return Array.isArray(item[0]) ? { rect: [0, 0, 0, 0], path: item } : { rect: item };
}

function pieceOf(api: Api, kind: number, index: number, item: unknown): Piece {
  const refuse = (what: string) => new Error(`${api.literal(kind)}[${index}]: expected ${what}`);
  if (typeof item !== "object" || item === null) throw refuse("a list or an object");
  const { rect, path = [], speed = 0, seconds = 0, times = [], one_way: oneWay = false } = fieldsOfItem(item);
  if (!isNumbers(rect, 4)) throw refuse("[left, bottom, width, height]");
  if (!Array.isArray(path) || !path.every((point) => isNumbers(point, 2))) throw refuse("points, each [x, y]");
  if (typeof speed !== "number" || typeof seconds !== "number") throw refuse("a number for speed or seconds");
  if (!isNumbers(times, 0) && !isNumbers(times, path.length)) throw refuse("a time for each point of the path");
  if (typeof oneWay !== "boolean") throw refuse("true or false for one_way");
  return { kind, index, rect: rect as Numbers, points: path, speed, seconds, times: times as Numbers, oneWay };
}

function piecesOf(api: Api, level: Level): Piece[] {
  const lists: Record<string, unknown> = { ...level };
  if (level.goal) lists.goals = [...(level.goals ?? []), level.goal];
  const pieces: Piece[] = [];
  for (let row = 0, kind; (kind = api.c.hangtime_piece_kind(row)) !== 0; ++row) {
    const items = lists[api.literal(kind)] ?? [];
    if (!Array.isArray(items)) throw new Error(`${api.literal(kind)}: expected a list`);
    items.forEach((item, index) => pieces.push(pieceOf(api, kind, index, item)));
  }
  if (pieces.length === 0 && !level.solids) throw new Error("solids: expected a list");
  return pieces;
}

/** Writes every piece at `address`, and after them their points. */
function writePieces(memory: DataView, address: number, pieces: Piece[]): void {
  const writeNumbers = (at: number, numbers: Numbers) =>
    numbers.forEach((number, place) => memory.setFloat64(at + 8 * place, number, true));
  let pointsAt = address + pieceSize * pieces.length;
  pieces.forEach(({ kind, rect: [left, bottom, width, height], points, speed, seconds, times, oneWay }, place) => {
    const at = address + pieceSize * place;
    [kind, Number(oneWay), pointsAt, points.length].forEach((word, i) => memory.setUint32(at + 4 * i, word, true));
    writeNumbers(at + 16, [left, bottom, left + width, bottom + height, speed, seconds]);
    writeNumbers(pointsAt, points.flat());
    pointsAt += pointSize * points.length;
    if (times.length > 0) memory.setUint32(at + 64, pointsAt, true);
    writeNumbers(pointsAt, times);
    pointsAt += timeSize * times.length;
  });
}

/** Leaves the world's address in `api.out`, and returns the status. Throws if a piece is not sound. */
export function createWorld(api: Api, level: Level): number {
  const badPiece = 12; // HANGTIME_BAD_PIECE
  const pieces = piecesOf(api, level);
  const size = pieces.reduce((sum, { points }) => sum + pieceSize + (pointSize + timeSize) * points.length, 0);
  const status = api.withBytes(new Uint8Array(size), (at) => {
    writePieces(new DataView(api.c.memory.buffer), at, pieces);
    return api.c.hangtime_world_create_from_pieces(at, pieces.length, api.out, api.out);
  });
  if (status !== badPiece) return status;
  const { kind, index } = pieces[new DataView(api.c.memory.buffer).getUint32(api.out, true)];
  throw new Error(`${api.literal(kind)}[${index}]: ${api.text(api.out + 4)}`);
}
