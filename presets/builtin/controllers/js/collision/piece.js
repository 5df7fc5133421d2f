import { Rect } from "../geometry.js";

/**
 * What a piece of a level does.
 *
 * @typedef {"solid" | "one_way" | "polygon" | "one_way_line" | "hazard" | "ladder" | "spring" |
 * "moving_platform" | "goal"} PieceKind
 */

/** What a piece may have beside a rectangle. */
export class PieceDetail {
  constructor(points = [], speed = 0, seconds = 0, oneWay = false, times = []) {
    // The corners of a polygon or line, or a platform's path as offsets from `rect`.
    this.points = points;
    this.speed = speed; // upward, of a body that a spring launches
    this.seconds = seconds; // for a platform to go along its path and back
    this.oneWay = oneWay; // a platform stops a body only from above
    // When a platform is at each point, from 0, stretched so that the last is `seconds`. It then
    // starts again from the first. With none, it goes there and back at an even speed.
    this.times = times;
  }
}

function boundsOfPoints(points) {
  let area = points.length === 0 ? new Rect() : Rect.at(points[0]);
  for (const point of points) {
    area = area.united(Rect.at(point));
  }
  return area;
}

/** One thing in a level. Most are a rectangle and no more, so the rest is kept aside. */
export class Piece {
  more = null;

  constructor(ofKind, place, more) {
    this.rect = place;
    this.kind = ofKind;

    if (
      more.points.length !== 0 ||
      more.speed !== 0 ||
      more.seconds !== 0 ||
      more.oneWay ||
      more.times.length !== 0
    ) {
      this.more = more;
    }
  }

  /** A polygon or a one-way line, with the rectangle that holds its corners. */
  static through(ofKind, corners) {
    const place = boundsOfPoints(corners);
    return new Piece(ofKind, place, new PieceDetail(corners));
  }

  detail() {
    return this.more !== null ? this.more : new PieceDetail();
  }

  /** All that it ever covers. */
  bounds() {
    if (this.kind !== "moving_platform") return this.rect;
    const path = boundsOfPoints(this.detail().points);
    return new Rect(
      this.rect.left + path.left,
      this.rect.bottom + path.bottom,
      this.rect.right + path.right,
      this.rect.top + path.top
    );
  }
}
