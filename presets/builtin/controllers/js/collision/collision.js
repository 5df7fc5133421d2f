import { Contacts } from "../contacts.js";

/** Moves sideways as far as the blocks allow. True if a wall cut the move short. */
export function sweepAcross(blocks, body, feet, distance) {
  const direction = distance > 0 ? 1 : -1;
  let x = feet.x + distance;
  let stopped = false;
  for (const block of blocks) {
    if (!body.sharesRow(block, feet.y) || block.oneWay) continue;
    const contact = body.contactX(block, direction);
    const fromLeft = direction > 0 && x > contact && body.isLeftOf(block, feet.x);
    const fromRight = direction < 0 && x < contact && body.isRightOf(block, feet.x);
    if (fromLeft || fromRight) {
      x = fromLeft ? Math.max(contact, feet.x) : Math.min(contact, feet.x);
      stopped = true;
    }
  }
  feet.x = x;
  return stopped;
}

/** Moves up as far as the blocks allow. True if a ceiling cut the move short. */
export function sweepUp(blocks, body, feet, distance) {
  let y = feet.y + distance;
  let stopped = false;
  for (const block of blocks) {
    const contact = block.bottom - body.height;
    if (
      body.isBelow(block, feet.y) &&
      y > contact &&
      body.sharesColumn(block, feet.x) &&
      !block.oneWay
    ) {
      y = Math.max(contact, feet.y);
      stopped = true;
    }
  }
  feet.y = y;
  return stopped;
}

/** Moves down as far as the blocks allow. True if the body ends on a floor. */
export function sweepDown(blocks, body, feet, distance) {
  let y = feet.y - distance;
  let landed = false;
  for (const block of blocks) {
    if (
      y <= block.top + body.skin && body.isAbove(block, feet.y) && body.sharesColumn(block, feet.x)
    ) {
      if (block.top === feet.y) return true;
      y = landed ? Math.max(y, block.top) : block.top;
      landed = true;
    }
  }
  feet.y = y;
  return landed;
}

/** Moves sideways, then up or down, and stops at the first block on each leg. */
export function slide(world, body, feet, delta) {
  const blocks = world.around(body.swept(feet, delta));
  const contacts = new Contacts();
  contacts.onWall = delta.x !== 0 && sweepAcross(blocks, body, feet, delta.x);
  if (delta.y > 0) {
    contacts.onCeiling = sweepUp(blocks, body, feet, delta.y);
  } else {
    contacts.onFloor = sweepDown(blocks, body, feet, -delta.y);
  }
  return contacts;
}
