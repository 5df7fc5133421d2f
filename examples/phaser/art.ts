// Draws the scenery with shapes, so that the game needs no pictures. +y is up.
import type Phaser from "phaser";

import type Level from "./level.json";

export const WIDTH = 1920;
export const HEIGHT = 1080;

const GROUND = 0x101828;
const SNOW = 0xdbe7f5;

export function drawSky(pen: Phaser.GameObjects.Graphics): void {
  for (let y = 0; y < HEIGHT; y += 12) pen.fillStyle(0x6f9bd1, 1 - y / HEIGHT).fillRect(0, y, WIDTH, 12);
  pen.fillStyle(0xf6e7cb).fillCircle(1230, 910, 64);
  for (let row = 0; row < 3; row++) {
    const peaks = Array.from({ length: 13 }, (_, index) => ({
      x: 160 * index,
      y: 460 - 110 * row + ((index + row) % 2 ? 70 : -40) + 40 * Math.sin(2 * index + row),
    }));
    pen.fillStyle(0x16213a, 0.22).fillPoints([{ x: 0, y: 0 }, ...peaks, { x: WIDTH, y: 0 }], true);
  }
}

export function drawLevel(pen: Phaser.GameObjects.Graphics, level: typeof Level): void {
  for (const [left, bottom, width, height] of level.solids) {
    pen.fillStyle(GROUND).fillRect(left, bottom, width, height);
    pen.fillStyle(SNOW).fillRect(left, bottom + height - 8, width, 8);
  }
  for (const [first, ...others] of level.polygons) {
    const lowered = (by: number) => [...others, first].map(([x, y]) => ({ x, y: y - by }));
    pen.fillStyle(GROUND).fillPoints(lowered(8), true);
    pen.lineStyle(8, SNOW).strokePoints(lowered(4)); // all but its base
  }
  pen.fillStyle(SNOW);
  for (const [left, bottom, width, height] of level.one_way) pen.fillRoundedRect(left, bottom, width, height, 6);
  pen.fillStyle(0xc9a27a);
  for (const [left, bottom, width, height] of level.ladders) {
    pen.fillRect(left + 5, bottom, 6, height).fillRect(left + width - 11, bottom, 6, height);
    for (let y = bottom + 26; y < bottom + height; y += 32) pen.fillRect(left + 5, y, width - 10, 6);
  }
  pen.fillStyle(0xef6461);
  for (const [left, bottom, width, height] of level.hazards)
    for (let x = left; x < left + width; x += 32) pen.fillTriangle(x, bottom, x + 16, bottom + height, x + 32, bottom);
  pen.fillStyle(0x5fd3a6);
  for (const { rect } of level.springs) pen.fillRect(rect[0], rect[1], rect[2], rect[3]);
}
