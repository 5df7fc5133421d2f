import { Body } from "../body.js";
import { Ladder, Ride, Touch, Wall, type Contacts } from "../contacts.js";
import { Footing } from "../footing.js";
import { Vec2, type Rect } from "../geometry.js";
import type { Mover } from "../mover.js";
import { anyOverlaps, type Block } from "./block.js";
import { Cast } from "./cast.js";
import { slide } from "./collision.js";
import { Surroundings } from "./surroundings.js";
import type { World } from "./world.js";
import type { Features } from "./world_features.js";

/** True if a box went from one side of a zone to the other, along either axis. */
function leapsOver(before: Rect, after: Rect, zone: Rect): boolean {
  const across =
    Math.max(before.left, after.left) >= zone.right &&
    Math.min(before.right, after.right) <= zone.left;
  const upOrDown =
    Math.max(before.bottom, after.bottom) >= zone.top &&
    Math.min(before.top, after.top) <= zone.bottom;
  return across || upOrDown;
}

/** From the feet to where they are against one face of a rectangle. */
function wayOut(body: Body, feet: Vec2, rect: Rect, normal: Vec2): Vec2 {
  if (normal.x !== 0) return new Vec2(body.contactX(rect, normal.x > 0 ? -1 : 1) - feet.x, 0);
  return new Vec2(0, (normal.y > 0 ? rect.top : rect.bottom - body.height) - feet.y);
}

/** Hangtime's own collision, which moves a body exactly as the workbench does. */
export class WorldMover implements Mover {
  private readonly world: World;
  private body = new Body();
  private footing = Footing.of(45, "slows_uphill", 0);
  private time = 0; // s

  constructor(world: World) {
    this.world = world;
  }

  begin(body: Body, footing: Footing): void {
    this.body = body;
    this.footing = footing;
    this.time = 0;
  }

  slide(feet: Vec2, delta: Vec2, grounded: boolean): Contacts {
    if (this.hasFeatures()) return this.slideAmongFeatures(feet, delta, grounded);
    return slide(this.world, this.body, feet, delta);
  }

  place(feet: Vec2, to: Vec2): boolean {
    if (this.hasFeatures() && !this.isClearOfPlatforms(feet, to)) return false;
    feet.copyFrom(to);
    return true;
  }

  hasFeatures(): boolean {
    return this.world.features !== null;
  }

  private features(): Features {
    return this.world.features!;
  }

  roundCorner(feet: Vec2, start: Vec2, delta: Vec2, farthest: number, lean: number): boolean {
    const body = this.body;
    const upward = delta.x === 0;
    if (!upward && this.isClear(start, start.plus(delta))) {
      return false; // it only touched the wall, so there is no corner in its way
    }
    const unshifted = upward ? start.x : start.y;
    const margin = upward ? new Vec2(farthest, 0) : new Vec2(0, farthest);
    const area = body.swept(start.minus(margin), margin.times(2).plus(delta));

    let found = false;
    let leastCost = 0;
    for (const block of this.world.around(area)) {
      if (!upward && !area.overlaps(block)) {
        continue; // a row of blocks far off may have tops that differ only by rounding
      }
      const before = upward ? block.left - body.halfWidth : block.bottom - body.height;
      const beyond = upward ? block.right + body.halfWidth : block.top;
      for (const past of [before, beyond]) {
        const shifted = upward ? new Vec2(past, start.y) : new Vec2(start.x, past);
        const cost = Math.abs(past - unshifted - lean * body.skin);
        const inReach = Math.abs(past - unshifted) <= farthest + body.skin;
        const nearer = !found || cost < leastCost;
        if (
          inReach &&
          nearer &&
          this.isClear(start, shifted) &&
          this.isClear(shifted, shifted.plus(delta))
        ) {
          feet.copyFrom(shifted.plus(delta));
          leastCost = cost;
          found = true;
        }
      }
    }
    return found;
  }

  dropThrough(feet: Vec2): boolean {
    // Through the skin, even so far from the origin that rounding is deeper than the skin.
    const slopeRounding = this.hasFeatures() ? this.features().rounding : 0;
    const depth = Math.max(1024 * this.body.skin + Math.abs(feet.y) * 1e-15, 32 * slopeRounding);
    const below = new Vec2(feet.x, feet.y - depth);
    if (!this.isClear(below, below)) return false;
    feet.copyFrom(below);
    return true;
  }

  resize(feet: Vec2, body: Body): boolean {
    if (
      body.height > this.body.height &&
      !new Surroundings(this.world, body, this.time).isClear(feet, feet)
    ) {
      return false;
    }
    this.body = body;
    return true;
  }

  isClear(from: Vec2, to: Vec2): boolean {
    return new Surroundings(this.world, this.body, this.time).isClear(from, to);
  }

  hasFloor(feet: Vec2): boolean {
    feet = feet.clone();
    return this.slide(feet, new Vec2(), false).onFloor;
  }

  findWall(feet: Vec2, direction: number, reach: number, highest: number): Wall {
    const body = this.body;
    let nearest: Block | null = null;
    let nearestGap = reach;
    for (const block of this.world.around(body.swept(feet, new Vec2(direction * reach, 0)))) {
      if (!body.sharesRow(block, feet.y) || block.oneWay) continue;
      const gap = (body.contactX(block, direction) - feet.x) * direction;
      if (gap < -body.skin || gap > nearestGap + body.skin) continue;
      const sameFace = gap >= nearestGap - body.skin;
      if (nearest === null || !sameFace || block.top < nearest.top) {
        nearest = block;
        nearestGap = gap;
      }
    }
    if (nearest === null) return new Wall();

    const x = body.contactX(nearest, direction);
    if (this.hasFeatures() && !this.isClear(feet, new Vec2(x, feet.y))) {
      return new Wall(); // it is buried behind a slope
    }
    while (nearest.top <= highest) {
      const above: Block | null = this.blockOnEdge(x, direction, nearest.top);
      if (above === null) break;
      nearest = above;
    }
    return new Wall(true, x, nearest.top);
  }

  thicknessOf(wall: Wall, direction: number, thickest: number): number {
    const skin = this.body.skin;
    const point = new Body(0, 0, skin);
    const face = wall.contactX + direction * this.body.halfWidth;

    // Each pass goes on through one more seam.
    let thickness = 0;
    let before = -1;
    while (before < thickness && thickness <= thickest) {
      before = thickness;
      const seam = new Vec2(face + direction * before, wall.top);
      for (const block of this.world.around(point.swept(seam, new Vec2()))) {
        const level = Math.abs(block.top - wall.top) <= skin;
        const nearSide = (point.contactX(block, direction) - face) * direction;
        const farSide = (point.contactX(block, -direction) - face) * direction;
        if (level && nearSide <= before + skin && !block.oneWay) {
          thickness = Math.max(thickness, farSide);
        }
      }
    }
    return thickness;
  }

  findLedge(feet: Vec2, direction: number, low: number, high: number): Wall {
    const body = this.body;
    let ledge = new Wall(false, feet.x, low);
    const area = body.swept(new Vec2(feet.x, low), new Vec2(0, high - low));
    for (const block of this.world.around(area)) {
      const touched = Math.abs(body.contactX(block, direction) - feet.x) <= body.skin;
      const highestYet = block.top >= ledge.top && block.top <= high;
      if (
        touched &&
        highestYet &&
        !block.oneWay &&
        this.blockOnEdge(feet.x, direction, block.top) === null
      ) {
        ledge = new Wall(true, feet.x, block.top);
      }
    }
    return ledge;
  }

  /** A solid that stands on the edge at height `y` beside the body, and so makes it no edge. */
  private blockOnEdge(x: number, direction: number, y: number): Block | null {
    const body = this.body;
    const side = x + direction * body.halfWidth;
    for (const block of this.world.around(body.swept(new Vec2(x, y), new Vec2()))) {
      const gap = (body.contactX(block, direction) - x) * direction;
      const farSide = direction > 0 ? block.right : block.left;
      const isSideOfPolygon = block.width() === 0 && gap >= -body.skin;
      const reachesFace =
        gap <= body.skin && (isSideOfPolygon || (farSide - side) * direction > body.skin);
      const standsOnEdge = block.bottom <= y + body.skin && !body.isAbove(block, y);
      if (reachesFace && standsOnEdge && !block.oneWay) return block;
    }
    return null;
  }

  // Slopes

  private slideAmongFeatures(feet: Vec2, delta: Vec2, grounded: boolean): Contacts {
    return new Surroundings(this.world, this.body, this.time).slide(
      feet, delta, grounded, this.footing
    );
  }

  // Moving platforms

  ride(feet: Vec2, before: number, now: number, grounded: boolean): Ride {
    this.time = now;
    const body = this.body;
    const still = new Surroundings(this.world, body, now, false);
    const tolerance = still.tolerance();
    const start = feet.clone();
    const box = body.at(start).grown(tolerance);
    const nearby: Block[] = this.features().platformPaths.around(box);
    const result = new Ride();
    if (!anyOverlaps(nearby, box)) return result;

    // Of the platforms under the feet, the one that ends highest carries them.
    let carrier: Block | null = null;
    let top = 0;
    for (const block of nearby) {
      if (!grounded) break;
      const from = this.features().platformOf(block).at(before);
      if (Math.abs(from.top - start.y) > tolerance || !body.sharesColumn(from, start.x)) continue;
      const to = this.features().platformOf(block).at(now);
      const groundHolds = to.top <= from.top && still.cast(start, new Vec2(0, -tolerance)).hasHit;
      if (!groundHolds && (carrier === null || to.top > top)) {
        carrier = block;
        top = to.top;
        result.carried = to.centre().minus(from.centre());
      }
    }
    if (carrier !== null) {
      this.shove(feet, new Vec2(result.carried.x, 0), false);
      this.shove(feet, new Vec2(0, top - feet.y), false);
    }

    // Any other that runs into the body pushes it, out of the face that struck.
    for (const block of this.features().platformPaths.around(box.united(body.at(feet)))) {
      if (block === carrier) continue;
      const from = this.features().platformOf(block).at(before);
      const to = this.features().platformOf(block).at(now);
      const meeting = new Cast(
        body, start, feet.minus(start).minus(to.centre().minus(from.centre())), tolerance
      );
      meeting.againstRect(from, block.oneWay);
      if (meeting.hasHit) {
        const normal = meeting.normal();
        this.shove(feet, wayOut(body, feet, to, normal), grounded && normal.y === 0);
        result.pushed = true;
      }
    }
    result.crushed =
      (carrier !== null || result.pushed) &&
      new Surroundings(this.world, body, now).hasPlatformIn(body.at(feet));
    return result;
  }

  /** Moves with a platform, as far as the things that stand still allow. */
  private shove(feet: Vec2, delta: Vec2, grounded: boolean): void {
    if (delta.isZero()) return;
    const keepingPace = this.footing.clone();
    keepingPace.speed = "horizontal";
    new Surroundings(this.world, this.body, this.time, false).slide(
      feet, delta, grounded, keepingPace
    );
  }

  private isClearOfPlatforms(from: Vec2, to: Vec2): boolean {
    return !new Surroundings(this.world, this.body, this.time).hasPlatformIn(
      this.body.at(from).united(this.body.at(to))
    );
  }

  // Ladders

  findLadder(feet: Vec2): Ladder {
    const grasp = this.body.at(feet).grown(-this.body.skin);
    grasp.bottom -= 2 * this.body.skin + this.features().rounding; // to find one that it stands on
    let ladder = new Ladder();
    for (const block of this.features().ladders.around(grasp)) {
      if (block.overlaps(grasp)) {
        ladder = new Ladder(
          true,
          ladder.found ? Math.min(ladder.bottom, block.bottom) : block.bottom,
          ladder.found ? Math.max(ladder.top, block.top) : block.top
        );
      }
    }
    return ladder;
  }

  climb(feet: Vec2, ladder: Ladder, delta: Vec2): boolean {
    delta = delta.clone();
    const body = this.body;
    const here = new Surroundings(this.world, body, this.time, true, ladder.bottom + body.skin);
    const startY = feet.y;
    const topsOut = delta.y >= 0 && startY + delta.y >= ladder.top - here.tolerance();
    if (topsOut) delta.y = ladder.top - startY;
    const contacts = here.slide(feet, delta.clone(), false, this.footing).clone();

    // Where the ladder goes on through a hatch, the body lines itself up.
    const belowHatch = contacts.onCeiling && ladder.top > feet.y + body.height + body.skin;
    const aboveHatch = contacts.onFloor && delta.y < 0 && ladder.bottom < feet.y - body.skin;
    const rest = new Vec2(0, startY + delta.y - feet.y);
    if (
      (belowHatch || aboveHatch) && this.roundCorner(feet, feet.clone(), rest, body.halfWidth, 1)
    ) {
      contacts.onFloor = false;
    }
    return contacts.onFloor || (topsOut && this.slide(feet, new Vec2(), false).onFloor);
  }

  // Hazards and springs

  touchedBetween(start: Vec2, feet: Vec2): Touch {
    if (this.features().zones.length === 0) return new Touch();
    const body = this.body;
    const before = body.at(start);
    const after = body.at(feet);
    const area = before.united(after).grown(body.skin);
    const touch = new Touch();
    for (const block of this.features().zoneBounds.around(area)) {
      if (!block.overlaps(area)) continue;
      const zone = this.features().zones[block.index];
      const reach = block.grown(zone.isSunk ? body.skin : -body.skin);
      let touched = reach.overlaps(after);
      if (!touched && leapsOver(before, after, reach)) {
        const way = new Cast(body, start, feet.minus(start), 0);
        way.againstRect(reach, false);
        touched = way.hasHit;
      }
      if (touched && zone.kind === "hazard") touch.hazard = true;
      if (touched && zone.kind === "spring") {
        touch.springSpeed = Math.max(touch.springSpeed, zone.speed);
      }
    }
    return touch;
  }
}
