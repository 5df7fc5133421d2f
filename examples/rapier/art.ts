// Draws the rooftops and the runner on a canvas, in metres with +y up.
import type RAPIER from "@dimforge/rapier2d-compat";

import type { Hero } from "./hero/parkour_hero.js";

export const CRATE = 0.36; // m

const VIEW = 10; // m, from the top of the page to the bottom
const canvas = document.body.appendChild(document.createElement("canvas"));
const pen = canvas.getContext("2d")!;

function fill(colour: string | CanvasGradient, left: number, bottom: number, width: number, height: number): void {
  pen.fillStyle = colour;
  pen.fillRect(left, bottom, width, height);
}

function drawCity(cameraX: number): void {
  const sky = pen.createLinearGradient(0, -VIEW / 2, 0, VIEW / 2);
  sky.addColorStop(0.2, "#f0986b");
  sky.addColorStop(1, "#2a1b3d");
  fill(sky, -50, -VIEW / 2, 100, VIEW);
  for (const nearness of [0.15, 0.35])
    for (let index = -20; index < 40; index++) {
      const height = 5.6 - 5 * nearness + 1.5 * Math.sin(index * index * 12.9 + nearness * 40);
      fill("#2a1b3d40", index * 1.5 - cameraX * nearness, -VIEW / 2, 1.2 + nearness / 2, height);
    }
}

function drawRoof([left, bottom, width, height]: number[]): void {
  const top = bottom + height;
  fill("#1c1428", left, bottom, width, height);
  fill("#f7c59f", left, top - 0.07, width, 0.07);
  for (let x = left + 0.8; x < left + width - 1; x += 1.4)
    for (let y = top - 1.6; y > bottom; y -= 1.6)
      fill(Math.sin(x * 7 + y * 13) > 0.4 ? "#e9b65c" : "#2f2342", x, y, 0.6, 0.8);
}

function drawRunner({ box, state }: Hero): void {
  const height = box.top - box.bottom;
  const pace = Math.min(Math.abs(state.velocity.x) / 5, 1);
  const swing = state.grounded ? Math.sin(2.6 * box.left) * pace + 0.15 * (1 - pace) : 0.9;
  const tuck = state.move === "vault" || state.move === "mantle" ? 0.15 : state.crouch / height;
  const [hips, neck, lean] = [0.48 - tuck, 0.8 - tuck, 0.12 * pace];
  const hands = state.move === "climb" ? 1 : neck - 0.2;

  pen.save();
  pen.translate((box.left + box.right) / 2, box.bottom);
  pen.scale(state.facing * height, height);
  pen.beginPath();
  pen.moveTo(0, hips);
  pen.lineTo(lean, neck);
  for (const side of [swing, -swing]) {
    pen.moveTo(0, hips);
    pen.lineTo(0.16 * side + 0.08 * pace + tuck, hips / 2);
    pen.lineTo(0.26 * side - 0.04 * pace, 0.04 + 0.14 * Math.max(-side, 0));
    pen.moveTo(lean, neck - 0.04);
    pen.lineTo(lean - 0.15 * side, (neck + hands) / 2 - 0.1);
    pen.lineTo(lean - 0.15 * side + 0.13, hands);
  }
  Object.assign(pen, { strokeStyle: "white", fillStyle: "white", lineWidth: 0.08, lineCap: "round", lineJoin: "round" });
  pen.stroke();
  pen.beginPath();
  pen.arc(1.25 * lean, neck + 0.11, 0.09, 0, 2 * Math.PI);
  pen.fill();
  pen.restore();
}

export function draw(hero: Hero, roofs: number[][], crates: RAPIER.RigidBody[]): void {
  canvas.width = innerWidth;
  canvas.height = innerHeight;
  const zoom = canvas.height / VIEW;
  const camera = { x: hero.box.left + 3, y: hero.box.bottom / 2 + 1.8 };
  pen.setTransform(zoom, 0, 0, -zoom, canvas.width / 2, canvas.height / 2);
  drawCity(camera.x);
  pen.translate(-camera.x, -camera.y);
  roofs.forEach(drawRoof);
  for (const crate of crates) {
    pen.save();
    pen.translate(crate.translation().x, crate.translation().y);
    pen.rotate(crate.rotation());
    fill("#5b3a29", -CRATE / 2, -CRATE / 2, CRATE, CRATE);
    fill("#d9a066", -0.4 * CRATE, -0.4 * CRATE, 0.8 * CRATE, 0.8 * CRATE);
    pen.restore();
  }
  drawRunner(hero);
}
