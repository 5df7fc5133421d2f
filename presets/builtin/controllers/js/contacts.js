// What a Mover answers.

import { Vec2 } from "./geometry.js";

/** What a slide ended against. */
export class Contacts {
  onWall = false;
  onFloor = false;
  onCeiling = false;
  onSlant = false; // in the air, it met a slanted ceiling or a slope too steep to stand on
  slantNormal = new Vec2();

  clone() {
    const copy = new Contacts();
    copy.onWall = this.onWall;
    copy.onFloor = this.onFloor;
    copy.onCeiling = this.onCeiling;
    copy.onSlant = this.onSlant;
    copy.slantNormal = this.slantNormal;
    return copy;
  }
}

/** A wall beside the body. */
export class Wall {
  constructor(found = false, contactX = 0, top = 0) {
    this.found = found;
    this.contactX = contactX; // where the feet are when the body touches it
    this.top = top; // the first free height, going up its face through any seams
  }
}

/** What moving platforms did to the body in one tick. */
export class Ride {
  carried = new Vec2(); // how far the one that it stood on went
  pushed = false;
  crushed = false;
}

/** The heights between which the feet can climb. */
export class Ladder {
  constructor(found = false, bottom = 0, top = 0) {
    this.found = found;
    this.bottom = bottom;
    this.top = top;
  }
}

/** The pieces that act on a body that touches them. */
export class Touch {
  hazard = false;
  springSpeed = 0; // 0 for no spring
}
