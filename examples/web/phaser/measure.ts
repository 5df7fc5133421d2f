import { JSDOM } from "jsdom";

import { Meter, measureJumps } from "../meter.ts";

// Even a headless Phaser probes a canvas and waits for its built-in images; jsdom has neither.
const { window } = new JSDOM("", { pretendToBeVisual: true });
const context = {
  fillRect() {},
  drawImage() {},
  putImageData() {},
  getImageData: () => ({ data: [] }),
};
Object.assign(window.HTMLCanvasElement.prototype, { getContext: () => context });
Object.assign(window, { focus() {} });
Object.defineProperty(window.HTMLImageElement.prototype, "src", {
  set(this: HTMLImageElement) {
    setTimeout(() => this.dispatchEvent(new window.Event("load")));
  },
});
const needed = "window document navigator screen Element Image HTMLCanvasElement HTMLVideoElement";
for (const name of needed.split(" "))
  Object.defineProperty(globalThis, name, { value: window[name] });

const { Room, mismatch } = await import("./scene.ts");
if (mismatch()) {
  console.error(mismatch());
  process.exit(1);
}

const meter = new Meter();
const script = measureJumps(meter);
let finished = false;
const room = new Room(meter, () => {
  const { done, value } = script.next();
  finished = done === true;
  return value ?? { direction: 0, jump: false };
});
const game = new Phaser.Game({
  type: Phaser.HEADLESS,
  banner: false,
  audio: { noAudio: true },
  scene: room,
});
await new Promise((resolve) => game.events.once("poststep", resolve));

// Frames that are no multiple of the tick, as on a real screen, but without waiting for them.
const frame = 1000 / 45;
for (let time = 0; !finished; time += frame) game.headlessStep(time, frame);
window.close();
