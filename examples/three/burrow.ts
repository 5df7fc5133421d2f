import * as THREE from "three";

import type { Hero } from "./hero/tunnel_hero.js";

export const SIGHT = 70; // m

const STRETCH = 24; // m, after which the wall's pattern repeats
const BEHIND = 8; // m

/** The wall of earth: a tube whose corners are pushed outward a little, never inward. */
function wall(radius: number): THREE.Mesh {
  const stretches = Math.ceil((SIGHT + BEHIND) / STRETCH) + 1;
  const length = stretches * STRETCH;
  const tube = new THREE.CylinderGeometry(radius, radius, length, 28, length / 2, true);
  tube.rotateX(Math.PI / 2).translate(0, 0, BEHIND - length / 2);
  const corners = tube.attributes.position;
  for (let index = 0; index < corners.count; index++) {
    const [x, y] = [corners.getX(index), corners.getY(index)];
    const along = (2 * Math.PI * corners.getZ(index)) / STRETCH;
    const bulge = 1.045 + 0.04 * Math.sin(9 * x + 5 * along) * Math.cos(7 * y + 2 * along);
    corners.setXY(index, x * bulge, y * bulge);
  }

  // A shade for each facet, so that speed and turning show.
  const facets = tube.toNonIndexed();
  const shades = new Float32Array(facets.attributes.position.count * 3).map((_, index) => {
    const [column, row] = [Math.floor(index / 9 / length), Math.floor(index / 9) % STRETCH];
    return 0.8 + 0.2 * Math.sin(column * 78.2 + row * row * 12.9 + column * row);
  });
  facets.setAttribute("color", new THREE.BufferAttribute(shades, 3));
  const earth = { color: 0x63452f, vertexColors: true, side: THREE.BackSide, flatShading: true };
  return new THREE.Mesh(facets, new THREE.MeshLambertMaterial(earth));
}

/** A curved slab on the bottom of the wall, `angle` wide, that runs `length` ahead. */
function slab(radius: number, angle: number, height: number, length: number): THREE.BufferGeometry {
  const [from, to] = [-Math.PI / 2 - angle / 2, -Math.PI / 2 + angle / 2];
  const outline = new THREE.Shape().absarc(0, 0, 1.1 * radius, from, to).absarc(0, 0, radius - height, to, from, true);
  return new THREE.ExtrudeGeometry(outline, { depth: length, bevelEnabled: false }).translate(0, 0, -length);
}

/** As many of one kind of feature as can be seen, moved along as the runner passes them. */
class Row extends THREE.Group {
  #place: (index: number) => { depth: number; angle: number };
  #spacing: number;
  #length: number;

  constructor(shape: THREE.BufferGeometry, color: number, spacing: number, place: (index: number) => { depth: number; angle: number }) {
    super();
    this.#place = place;
    this.#spacing = spacing;
    this.#length = new THREE.Box3().setFromObject(new THREE.Mesh(shape)).getSize(new THREE.Vector3()).z;
    const material = new THREE.MeshLambertMaterial({ color, emissive: color, emissiveIntensity: 0.4 });
    for (let count = 0; count < Math.min(SIGHT / spacing + 2, 200); count++) this.add(new THREE.Mesh(shape, material));
  }

  showFrom(depth: number): void {
    // One that has been passed goes, or it would hide the runner.
    const first = Math.max(Math.ceil((depth - this.#length - this.#place(0).depth) / this.#spacing), 0);
    this.children.forEach((mesh, index) => {
      const feature = this.#place(first + index);
      mesh.position.z = depth - feature.depth;
      mesh.rotation.z = feature.angle;
    });
  }
}

/** The wall, roots and trampolines of a hero's tunnel, as seen from the runner. Ahead is -z. */
export class Burrow extends THREE.Group {
  #wall: THREE.Mesh;
  #rows: Row[];

  constructor({ rules, values }: Hero) {
    super();
    const root = slab(values.radius, values.root_width, values.root_height, 0.6);
    const trampoline = slab(values.radius, values.trampoline_width, 0.2, values.trampoline_length);
    this.#wall = wall(values.radius);
    this.#rows = [
      new Row(root, 0xb98a4e, values.root_spacing, (index) => rules.root(index)),
      new Row(trampoline, 0x2fc7b0, values.trampoline_spacing, (index) => rules.trampoline(index)),
    ];
    this.add(this.#wall, ...this.#rows);
  }

  showFrom(angle: number, depth: number): void {
    this.rotation.z = -angle;
    this.#wall.position.z = depth % STRETCH;
    for (const row of this.#rows) row.showFrom(depth);
  }

  discard(): void {
    this.removeFromParent();
    this.traverse((part) => {
      if (!(part instanceof THREE.Mesh)) return;
      part.geometry.dispose();
      part.material.dispose();
    });
  }
}
