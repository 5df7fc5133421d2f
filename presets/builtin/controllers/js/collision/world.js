import { Rect, Vec2 } from "../geometry.js";
import { Block, anyOverlaps } from "./block.js";
import { BroadPhase } from "./broad_phase.js";
import { Platform } from "./platform.js";
import { Features, Slope, Zone } from "./world_features.js";

/** Sorts pieces by what they do to a body. */
class Sorter {
  rectangles = [];
  edges = [];
  goals = [];
  hasFeatures = false;

  slopeBounds = [];
  platformPaths = [];
  zoneBounds = [];
  ladders = [];
  slopes = [];
  platforms = [];
  zones = [];
  rounding = 0;

  add(piece) {
    switch (piece.kind) {
      case "solid":
        this.rectangles.push(new Block(piece.rect, false));
        break;
      case "one_way":
        this.rectangles.push(new Block(piece.rect, true));
        break;
      case "goal":
        Sorter.addNumbered(this.goals, piece.rect, false);
        break;
      case "polygon":
        this.addSides(piece, false);
        break;
      case "one_way_line":
        this.addSides(piece, true);
        break;
      case "hazard":
      case "spring":
        this.zones.push(new Zone(piece.kind, piece.detail().speed));
        Sorter.addNumbered(this.zoneBounds, piece.rect, false);
        break;
      case "ladder":
        Sorter.addNumbered(this.ladders, piece.rect, false);
        break;
      case "moving_platform":
        this.platforms.push(new Platform(piece));
        this.allowForRounding(piece.bounds());
        Sorter.addNumbered(this.platformPaths, piece.bounds(), piece.detail().oneWay);
        break;
    }
    const isRectangle = piece.kind === "solid" || piece.kind === "one_way";
    if (!isRectangle && piece.kind !== "goal") this.hasFeatures = true;
  }

  /** Ladders that stand on each other have one top. */
  addLadderTops() {
    if (this.ladders.length === 0) return;
    const others = new BroadPhase(this.ladders);
    for (const ladder of this.ladders) {
      const above = new Vec2(ladder.centre().x, ladder.top + ladder.height() * 1e-6);
      let goesOn = false;
      for (const other of others.around(Rect.at(above))) {
        goesOn = goesOn || other.contains(above);
      }
      if (!goesOn) {
        this.edges.push(
          new Block(new Rect(ladder.left, ladder.top, ladder.right, ladder.top), true)
        );
      }
    }
  }

  takeFeatures(solids) {
    for (const zone of this.zoneBounds) {
      this.zones[zone.index].isSunk = anyOverlaps(solids.around(zone), zone);
    }
    const taken = new Features(
      new BroadPhase(this.slopeBounds),
      new BroadPhase(this.platformPaths),
      new BroadPhase(this.zoneBounds),
      new BroadPhase(this.ladders),
      this.slopes,
      this.platforms,
      this.zones,
      this.rounding
    );
    return taken;
  }

  /** Adds a block that gives its own place in the list. */
  static addNumbered(blocks, rect, oneWay) {
    blocks.push(new Block(rect, oneWay, blocks.length));
  }

  allowForRounding(area) {
    const farthest = Math.max(Math.max(-area.left, area.right), Math.max(-area.bottom, area.top));
    this.rounding = Math.max(this.rounding, farthest * 2 ** -46);
  }

  addSides(piece, isLine) {
    this.allowForRounding(piece.rect);
    const corners = [];
    for (const point of piece.detail().points) {
      if (corners.length === 0 || !point.minus(corners[corners.length - 1]).isZero()) {
        corners.push(point);
      }
    }
    const count = corners.length;
    const sides = isLine && count > 0 ? count - 1 : count;
    for (let first = 0; first < sides; first++) {
      const from = corners[first];
      const to = corners[(first + 1) % count];
      const before = first > 0 ? corners[first - 1] : from;
      const after = first + 2 < count ? corners[first + 2] : to;
      if (from.y < to.y) {
        this.addSide(from, to, isLine, isLine && after.y > to.y);
      } else {
        this.addSide(to, from, isLine, isLine && before.y > from.y);
      }
    }
  }

  addSide(low, high, oneWay, climbsOn) {
    const area = Rect.at(low).united(Rect.at(high));
    const run = high.minus(low);
    const length = Math.sqrt(run.dot(run));
    if (length === 0 || (oneWay && run.x === 0)) return;
    if (run.x === 0 || run.y === 0) {
      this.edges.push(new Block(area, oneWay));
      return;
    }
    const normal = new Vec2((run.x > 0 ? -run.y : run.y) / length, Math.abs(run.x) / length);
    this.slopes.push(new Slope(low, normal, !climbsOn));
    Sorter.addNumbered(this.slopeBounds, area, oneWay);
  }
}

/** A level's pieces, arranged so that a query costs the same however many there are. */
export class World {
  /** Null if there are only rectangles and goals. */
  features = null;
  /** Holds every piece but the goals. */
  bounds = new Rect();

  constructor(pieces) {
    const sorter = new Sorter();
    let isFirst = true;
    for (const piece of pieces) {
      sorter.add(piece);
      if (piece.kind !== "goal") {
        this.bounds = isFirst ? piece.bounds() : piece.bounds().united(this.bounds);
        isFirst = false;
      }
    }
    sorter.addLadderTops();

    for (const edge of sorter.edges) {
      sorter.rectangles.push(edge);
    }
    this.rectangles = new BroadPhase(sorter.rectangles);
    if (sorter.hasFeatures) {
      // Null if there are only rectangles and goals.
      this.features = sorter.takeFeatures(this.rectangles);
    }
    this.goals = new BroadPhase(sorter.goals);
  }

  /**
   * Every solid or one-way rectangle that touches `area`, once each, and possibly others. The level
   * and upright sides of polygons and lines, and the tops of ladders, are among them as blocks with
   * no thickness.
   */
  around(area) {
    return this.rectangles.around(area);
  }

  goalsNear(area) {
    return this.goals.around(area);
  }

  /** The moving platforms, in the level's order. */
  platforms() {
    if (this.features === null) return [];
    return this.features.platforms;
  }

  /** The index of each goal that `box` overlaps. */
  goalsTouchedBy(box) {
    const touched = [];
    for (const goal of this.goalsNear(box)) {
      if (goal.overlaps(box)) touched.push(goal.index);
    }
    return touched;
  }
}
