import movement from "./movement.ts";

/** The room is laid out in body heights, so that it suits pixels and metres alike. */
export const scale = movement.body_height;

export const view = { width: 960, height: 540, zoom: 48 / scale, floor: 492 };

/** A centre and a size, with +y up and the top of the floor at 0. */
export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export const solids: Box[] = [
  [0, -1, 24, 2],
  [-11, 20, 2, 40],
  [11, 20, 2, 40],
  [4, 0.75, 3, 1.5],
  [8, 1.5, 4, 3],
  [-6, 2.5, 4, 0.5],
].map(([x, y, width, height]) => ({
  x: x * scale,
  y: y * scale,
  width: width * scale,
  height: height * scale,
}));
