// Moving among slopes and platforms, after Godot's `move_and_slide`.
//
// The body goes straight until it hits something, and what is left of its motion is turned along
// that surface, a few times over. A floor lets it on. A wall, or a slope too steep to be a floor,
// stops a body that is walking and leaves a falling one only its fall. Last, a body that was on the
// ground is pulled back down to it, which keeps it there over a crest and down a hill.
//
// Where there are only rectangles, the plain sweeps do the work, as in any other level.

import { Contacts } from "../contacts.js";
import { Rect, Vec2 } from "../geometry.js";
import { Cast, cuts } from "./cast.js";
import { slide } from "./collision.js";

const MOST_SLIDES = 8;

/** What a move may come across. */
class Outlook {
  hasOnlyRectangles = true;
  steepestFloor = 0; // rise over run, among the slopes
}

function lookAhead(here, area, footing) {
  const outlook = new Outlook();
  const nearby = here.features();
  for (const block of nearby.slopeBounds.around(area)) {
    const slope = nearby.slopeOf(block);
    if (!cuts(block, slope, area, 0)) continue;
    outlook.hasOnlyRectangles = false;
    if (slope.normal.y >= footing.leastFloorNormal) {
      outlook.steepestFloor = Math.max(
        outlook.steepestFloor, Math.abs(slope.normal.x) / slope.normal.y
      );
    }
  }
  if (here.hasPlatforms && outlook.hasOnlyRectangles) {
    for (const block of nearby.platformPaths.around(area)) {
      if (block.overlaps(area) && nearby.platformOf(block).at(here.time).overlaps(area)) {
        outlook.hasOnlyRectangles = false;
      }
    }
  }
  return outlook;
}

/** One tick's move near a slope or a platform. */
class Slide {
  contacts = new Contacts();
  metWall = false;

  constructor(here, footing, delta, walking) {
    this.here = here;
    this.footing = footing;
    this.delta = delta;
    this.walking = walking;
    this.onFloor = walking;
  }

  run(feet, steepestFloor) {
    const startX = feet.x;
    let motion = this.firstMotion(feet);
    for (let slides = 0; slides < MOST_SLIDES; slides++) {
      if (motion.isZero()) break;
      const leg = this.here.cast(feet, motion);
      feet.copyFrom(leg.stop());
      if (!leg.hasHit) break;
      motion =
        this.isFloor(leg.normal())
          ? this.meetFloor(leg.normal(), leg.remainder())
          : this.meetObstacle(leg.normal(), leg.remainder());
    }
    if (this.delta.y <= 0) {
      const depth = this.onFloor ? Slide.crestDepth(feet.x - startX, steepestFloor) : 0;
      this.contacts.onFloor = this.settle(
        feet, this.footing.snap > 0 ? Math.min(depth, this.footing.snap) : depth
      );
    }
  }

  /**
   * The furthest that the ground can be below a body that has run this far: past a crest it has
   * gone on up one slope, while the other fell away.
   */
  static crestDepth(distance, steepestFloor) {
    return 2 * Math.abs(distance) * steepestFloor;
  }

  /** A motion of this length along a floor, to the right if it is above 0. */
  static alongFloor(normal, length) {
    return new Vec2(normal.y, -normal.x).times(length);
  }

  isFloor(normal) {
    return normal.y >= this.footing.leastFloorNormal;
  }

  keepsPaceAlongSlope() {
    return this.walking && this.footing.speed === "along_slope";
  }

  /** A slide may turn the motion, but never back on itself. */
  ifOnward(motion) {
    return motion.dot(this.delta) > 0 ? motion : new Vec2();
  }

  firstMotion(feet) {
    if (!this.keepsPaceAlongSlope()) return this.delta;
    const probe = this.here.cast(feet, new Vec2(0, -this.here.tolerance()));
    return probe.hasHit ? Slide.alongFloor(probe.normal(), this.delta.x) : this.delta;
  }

  // These two return the motion that is left.

  meetFloor(normal, rest) {
    this.onFloor = this.delta.y <= 0;
    if (this.onFloor && (this.delta.x === 0 || this.metWall)) return new Vec2();
    if (this.keepsPaceAlongSlope()) {
      return Slide.alongFloor(normal, (rest.x < 0 ? -1 : 1) * Math.sqrt(rest.dot(rest)));
    }
    if (this.footing.speed === "horizontal") {
      return this.ifOnward(new Vec2(rest.x, -rest.x * normal.x / normal.y));
    }
    return this.ifOnward(rest.across(normal));
  }

  meetObstacle(normal, rest) {
    const opposes = normal.x * this.delta.x < 0;
    if (this.onFloor) {
      this.contacts.onWall = opposes;
      return new Vec2();
    }
    if (normal.x === 0) {
      this.contacts.onCeiling = true;
    } else if (normal.y === 0) {
      this.contacts.onWall = this.contacts.onWall || opposes;
    } else {
      this.contacts.onSlant = true;
      this.contacts.slantNormal = normal;
    }
    const isCeiling = this.isFloor(normal.times(-1));
    const movesAway = normal.x * this.delta.x > 0;
    if (isCeiling || movesAway) return this.ifOnward(rest.across(normal));
    this.metWall = true;
    return new Vec2(0, rest.y).across(normal);
  }

  /** Puts the feet on a floor that is at most `depth` below them. False if there is none. */
  settle(feet, depth) {
    const probe = this.here.cast(feet, new Vec2(0, -depth - this.here.tolerance()));
    if (!probe.hasHit || !this.isFloor(probe.normal())) return false;
    // Rounding must not keep a body that stands on a slope astir.
    const y = probe.stop().y;
    if (probe.normal().x === 0 || Math.abs(y - feet.y) > this.here.tolerance() / 8) feet.y = y;
    return true;
  }
}

/** A world as one body meets it at one time. All but `isClear` need it to have features. */
export class Surroundings {
  constructor(world, body, time = 0, hasPlatforms = true, passesOneWayAbove = 1e300) {
    this.world = world;
    this.body = body;
    this.time = time; // s
    this.hasPlatforms = hasPlatforms;
    // a height: a body on a ladder goes through those above it
    this.passesOneWayAbove = passesOneWayAbove;
  }

  features() {
    return this.world.features;
  }

  /** Overlaps this shallow count as touching. */
  tolerance() {
    return this.body.skin + this.features().rounding;
  }

  passes(block, top) {
    return block.oneWay && top > this.passesOneWayAbove;
  }

  cast(feet, motion) {
    const way = new Cast(this.body, feet, motion, this.tolerance());
    const area = way.area;
    for (const block of this.world.around(area)) {
      if (block.overlaps(area) && !this.passes(block, block.top)) {
        way.againstRect(block, block.oneWay);
      }
    }
    for (const block of this.features().slopeBounds.around(area)) {
      if (block.overlaps(area) && !this.passes(block, feet.y + motion.y)) {
        way.againstSlope(block, this.features().slopeOf(block));
      }
    }
    if (this.hasPlatforms) {
      for (const block of this.features().platformPaths.around(area)) {
        if (block.overlaps(area) && !this.passes(block, feet.y + motion.y)) {
          way.againstRect(this.features().platformOf(block).at(this.time), block.oneWay);
        }
      }
    }
    return way;
  }

  /** True if the body crosses no solid's outline anywhere in the rectangle of these places. */
  isClear(from, to) {
    if (this.world.features !== null) {
      const box = this.body.at(from).united(this.body.at(to));
      if (this.hasSlopeIn(box) || this.hasPlatformIn(box)) return false;
    }
    const places = Rect.at(from).united(Rect.at(to));
    for (const block of this.world.around(this.body.swept(from, to.minus(from)))) {
      const isBeside =
        this.body.isLeftOf(block, places.right) || this.body.isRightOf(block, places.left);
      const isPast =
        this.body.isBelow(block, places.top) || this.body.isAbove(block, places.bottom);
      if (!block.oneWay && !isBeside && !isPast) return false;
    }
    return true;
  }

  hasSlopeIn(box) {
    for (const block of this.features().slopeBounds.around(box)) {
      if (!block.oneWay && cuts(block, this.features().slopeOf(block), box, this.tolerance())) {
        return true;
      }
    }
    return false;
  }

  hasPlatformIn(box) {
    const inner = box.grown(-this.tolerance());
    for (const block of this.features().platformPaths.around(box)) {
      if (
        !block.oneWay &&
        block.overlaps(inner) &&
        this.features().platformOf(block).at(this.time).overlaps(inner)
      ) {
        return true;
      }
    }
    return false;
  }

  /** Moves the feet, and slides them along what they meet. */
  slide(feet, delta, grounded, footing) {
    const walking = grounded && delta.y <= 0;
    const area = this.body.swept(feet, delta).grown(this.tolerance());
    area.bottom -= walking ? Slide.crestDepth(delta.x, footing.steepestFloor) : 0;
    const outlook = lookAhead(this, area, footing);
    if (outlook.hasOnlyRectangles && this.passesOneWayAbove > area.top) {
      return slide(this.world, this.body, feet, delta);
    }

    const move = new Slide(this, footing, delta, walking);
    move.run(feet, outlook.steepestFloor);
    return move.contacts.clone();
  }
}
