// The exported runner, in the burrow that everyone gets today.
/// <reference types="vite/client" />
import * as THREE from "three";

import { Burrow, SIGHT } from "./burrow.js";
import { Hero, todaysSeed } from "./hero/tunnel_hero.js";

export const hero = new Hero(todaysSeed());

const DARK = 0x120a06;
const scene = new THREE.Scene();
scene.background = new THREE.Color(DARK);
scene.fog = new THREE.Fog(DARK, 20, SIGHT);

let burrow = new Burrow(hero);
scene.add(burrow);

import.meta.hot?.accept("./hero/tunnel_hero.ts", (next) => {
  if (!next) return;
  hero.retune(next.movement);
  burrow.discard();
  scene.add((burrow = new Burrow(hero)));
});

// The runner stays at the bottom of the picture, and the burrow turns and comes toward it.
const fur = new THREE.MeshLambertMaterial({ color: 0xf2e6d4 });
const runner = new THREE.Mesh(new THREE.SphereGeometry(0.4, 24, 16).translate(0, 0.4, 0), fur);
for (const side of [-1, 1])
  runner.add(new THREE.Mesh(new THREE.CapsuleGeometry(0.08, 0.34).rotateZ(-0.2 * side).translate(0.19 * side, 0.95, -0.1), fur));
runner.add(new THREE.Mesh(new THREE.SphereGeometry(0.13).translate(0, 0.28, 0.4), fur));
const shadow = new THREE.Mesh(
  new THREE.CircleGeometry(0.45).rotateX(-Math.PI / 2),
  new THREE.MeshBasicMaterial({ color: 0, transparent: true, opacity: 0.4 }),
);
const lamp = new THREE.PointLight(0xffd9a0, 9, 0, 0.7);
lamp.position.set(0, 0, 2);
scene.add(runner, shadow, lamp, new THREE.AmbientLight(0xffffff, 0.6));

const camera = new THREE.PerspectiveCamera(70, 1, 0.1, SIGHT);
const renderer = new THREE.WebGLRenderer({ antialias: true });
document.body.append(renderer.domElement);

function fitPage(): void {
  renderer.setSize(innerWidth, innerHeight);
  camera.aspect = innerWidth / innerHeight;
  camera.updateProjectionMatrix();
}
addEventListener("resize", fitPage);
fitPage();

let hurt = 0;
hero.on("hit", () => (hurt = 1));

hero.play((seconds) => {
  const { angle, height, depth } = hero.place;
  const { radius, jump_speed, seed } = hero.values;
  hurt = Math.max(hurt - 2 * seconds, 0);
  fur.emissive.setRGB(hurt, 0, 0);
  burrow.showFrom(angle, depth);
  runner.position.y = height - radius;
  runner.rotation.z = -0.1 * hero.state.turnSpeed;
  shadow.position.y = 0.1 - radius;
  camera.position.set(0, -0.35 * radius, 1.4 * radius);
  camera.lookAt(0, -0.5 * radius, -10);
  renderer.render(scene, camera);
  document.querySelector("output")!.value =
    `seed ${seed} · ${depth.toFixed(0)} m · hits ${hero.state.hits} · jump speed ${jump_speed}`;
});
