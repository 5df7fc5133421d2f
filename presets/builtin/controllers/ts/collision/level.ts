import { Rect, Vec2 } from "../geometry.js";
import { Piece, PieceDetail, type PieceKind } from "./piece.js";
import { World } from "./world.js";

/** [x, y], or a rectangle's [left, bottom, width, height]. +y is up. */
type Numbers = readonly number[];
type Points = readonly Numbers[];

interface MovingPlatform {
  rect: Numbers;
  path: Points;
  seconds: number;
  one_way?: boolean;
  times?: Numbers;
}

/** A level file, parsed. */
export interface Level {
  spawn?: Numbers;
  solids?: readonly Numbers[];
  one_way?: readonly Numbers[];
  polygons?: readonly Points[];
  one_way_lines?: readonly Points[];
  hazards?: readonly Numbers[];
  ladders?: readonly Numbers[];
  springs?: readonly { rect: Numbers; speed: number }[];
  movers?: readonly MovingPlatform[];
  goals?: readonly Numbers[];
  goal?: Numbers | null;
}

function pointsOf(points: Points): Vec2[] {
  return points.map(([x, y]) => new Vec2(x, y));
}

function box(kind: PieceKind, rect: Numbers, detail = new PieceDetail()): Piece {
  const [left, bottom, width, height] = rect;
  if (!(width > 0 && height > 0)) {
    throw new RangeError(`${kind}: expected [left, bottom, width, height], not [${rect}]`);
  }
  return new Piece(kind, Rect.fromSize(left, bottom, width, height), detail);
}

/** The world of a level file. */
export function worldOf(level: Level): World {
  const { solids = [], one_way = [], polygons = [], one_way_lines = [] } = level;
  const { hazards = [], ladders = [], springs = [], movers = [], goals = [], goal } = level;
  return new World([
    ...solids.map((rect) => box("solid", rect)),
    ...one_way.map((rect) => box("one_way", rect)),
    ...polygons.map((corners) => Piece.through("polygon", pointsOf(corners))),
    ...one_way_lines.map((corners) => Piece.through("one_way_line", pointsOf(corners))),
    ...hazards.map((rect) => box("hazard", rect)),
    ...ladders.map((rect) => box("ladder", rect)),
    ...springs.map(({ rect, speed }) => box("spring", rect, new PieceDetail([], speed))),
    ...movers.map(({ rect, path, seconds, one_way: oneWay, times = [] }) =>
      box("moving_platform", rect, new PieceDetail(pointsOf(path), 0, seconds, oneWay, [...times]))
    ),
    ...goals.concat(goal ? [goal] : []).map((rect) => box("goal", rect)),
  ]);
}
