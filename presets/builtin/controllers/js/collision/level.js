import { Rect, Vec2 } from "../geometry.js";
import { Piece, PieceDetail } from "./piece.js";
import { World } from "./world.js";

function pointsOf(points) {
  return points.map(([x, y]) => new Vec2(x, y));
}

function box(kind, rect, detail = new PieceDetail()) {
  const [left, bottom, width, height] = rect;
  if (!(width > 0 && height > 0)) {
    throw new RangeError(`${kind}: expected [left, bottom, width, height], not [${rect}]`);
  }
  return new Piece(kind, Rect.fromSize(left, bottom, width, height), detail);
}

/** The world of a parsed level file. A rectangle is [left, bottom, width, height], and +y is up. */
export function worldOf(level) {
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
