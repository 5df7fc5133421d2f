import { Vec2, type Rect } from "../geometry.js";
import type { Piece } from "./piece.js";

class Waypoint {
  offset: Vec2;
  heading: Vec2; // the way toward the next, for each unit of progress
  progress: number; // the distance along the path, or the time if the path is timed

  constructor(offset = new Vec2(), heading = new Vec2(), progress = 0) {
    this.offset = offset;
    this.heading = heading;
    this.progress = progress;
  }
}

/** A moving platform. Its place depends on the time alone, so a state needs no record of it. */
export class Platform {
  private readonly rect: Rect;
  private readonly path: Waypoint[] = []; // the start of each stretch
  private length = 0;
  private readonly seconds: number;
  readonly isOneWay: boolean;
  private readonly isTimed: boolean;

  constructor(piece: Piece) {
    this.rect = piece.rect;
    this.seconds = piece.detail().seconds;
    this.isOneWay = piece.detail().oneWay;
    this.isTimed = piece.detail().times.length !== 0;

    const times: number[] = piece.detail().times;
    const points: Vec2[] = piece.detail().points;
    for (let next = 1; next < points.length; next++) {
      const stretch = points[next].minus(points[next - 1]);
      const length = this.isTimed ? times[next] - times[next - 1] : Math.sqrt(stretch.dot(stretch));
      if (length > 0) {
        this.path.push(
          new Waypoint(
            points[next - 1], new Vec2(stretch.x / length, stretch.y / length), this.length
          )
        );
      }
      this.length += length;
    }
    if (this.path.length === 0) {
      this.path.push(new Waypoint(points.length === 0 ? new Vec2() : points[0], new Vec2(), 0));
    }
  }

  /** Where it is, `time` seconds after tick 0. */
  at(time: number): Rect {
    const trips = time / this.seconds;
    const share = trips - Math.floor(trips);
    const progress =
      this.isTimed ? this.length * share : 2 * this.length * Math.min(share, 1 - share);

    // Halve the stretches until only the one that holds this moment is left.
    let first = 0;
    let beyond = this.path.length;
    while (first + 1 < beyond) {
      const middle = Math.trunc((first + beyond) / 2);
      if (progress < this.path[middle].progress) {
        beyond = middle;
      } else {
        first = middle;
      }
    }
    const passed = this.path[first];
    return this.rect.shifted(passed.offset.plus(passed.heading.times(progress - passed.progress)));
  }
}
