import { JSDOM } from "jsdom";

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

await import("phaser/dist/phaser.js" as string);

/** A game without a display, once its scene is created. Step it with `headlessStep`. */
export async function startHeadless(scene: Phaser.Scene): Promise<Phaser.Game> {
  const game = new Phaser.Game({
    type: Phaser.HEADLESS,
    banner: false,
    audio: { noAudio: true },
    scene,
  });
  await new Promise((resolve) => game.events.once("poststep", resolve));
  return game;
}
