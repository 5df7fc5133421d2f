import movement from "../movement.ts";
import { readKeys, showStatus } from "../page.ts";
import { type Box, solids, view } from "../room.ts";
import { box, meter, tick } from "./game.ts";

const canvas = document.body.appendChild(document.createElement("canvas"));
canvas.width = view.width;
canvas.height = view.height;
const context = canvas.getContext("2d")!;
context.setTransform(view.zoom, 0, 0, -view.zoom, view.width / 2, view.floor);

function fill(colour: string, { x, y, width, height }: Box): void {
  context.fillStyle = colour;
  context.fillRect(x - width / 2, y - height / 2, width, height);
}

let clock = 0; // ms

function frame(now: number): void {
  clock = Math.max(clock, now - 100); // a hidden tab does not catch up
  for (; clock < now; clock += 1000 / movement.tick_rate) tick(readKeys());

  fill("#1d2330", { x: 0, y: 0, width: view.width / view.zoom, height: (2 * view.height) / view.zoom });
  for (const solid of solids) fill("#566173", solid);
  fill("#e69f00", box);
  showStatus(`${meter}`);
  requestAnimationFrame(frame);
}

requestAnimationFrame(frame);
