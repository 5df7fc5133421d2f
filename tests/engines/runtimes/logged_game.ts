// The game of logger_test.cpp, on Arcade physics with real key events. It saves what L downloads.
import { writeFileSync } from "node:fs";

import { recordMovement } from "./hangtime_logger.js";
import { startHeadless } from "./headless.ts";

const [names, ...ticks] = process.argv[2].split("/").map((tick) => tick.split("+"));

class Room extends Phaser.Scene {
  private player!: Phaser.Types.Physics.Arcade.GameObjectWithDynamicBody;
  private keys!: Phaser.Input.Keyboard.Key[];

  create(): void {
    const box = this.add.rectangle(0, 0, 4, 6);
    this.player = this.physics.add.existing(box) as unknown as typeof this.player;
    box.setPosition(8, 13); // its feet are at 16
    this.keys = names.map((name) => this.input.keyboard!.addKey(name));
    recordMovement(this.player);
  }

  update(): void {
    const [left, right, , , jump] = this.keys.map((key) => Number(key.isDown));
    this.player.body.setVelocity((right - left) * 100.123, jump * 77.777);
  }
}

function send(name: string, down: boolean): void {
  const keyCode = (Phaser.Input.Keyboard.KeyCodes as unknown as Record<string, number>)[name];
  window.dispatchEvent(new window.KeyboardEvent(down ? "keydown" : "keyup", { keyCode }));
}

const room = new Room({ physics: { arcade: { fps: 50, timeScale: Infinity } } });
const game = await startHeadless(room);
Object.assign(room.physics.world, { timeScale: 1, _elapsed: 0 });

// A frame's step comes before its update(), so each tick's keys go in one frame ahead.
[...ticks, []].forEach((held: string[], frame) => {
  for (const name of names) send(name, held.includes(name));
  game.headlessStep(frame * 20, frame === 0 ? 0 : 20);
});

const downloaded = new Promise<Blob>((resolve) =>
  Object.assign(URL, { createObjectURL: (blob: Blob) => (resolve(blob), "") }),
);
let fileName = "";
window.HTMLAnchorElement.prototype.click = function () {
  fileName = this.download;
};
send("L", true);
game.headlessStep(0, 0);
writeFileSync(fileName, await (await downloaded).text());
window.close();
