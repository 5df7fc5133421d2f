// The exported hero does all the moving and colliding, and Phaser the rest.
/// <reference types="vite/client" />
import Phaser from "phaser";

import { HEIGHT, WIDTH, drawLevel, drawSky } from "./art.js";
import { Hero } from "./hero/platformer_hero.js";
import level from "./level.json";

export const hero = new Hero(level);

import.meta.hot?.accept("./hero/platformer_hero.ts", (next) => next && hero.retune(next.movement));

/** Hangtime's +y is up and Phaser's is down, so everything is drawn on a stage that is flipped. */
class Game extends Phaser.Scene {
  private stage!: Phaser.GameObjects.Container;
  private moving!: Phaser.GameObjects.Graphics;
  private gems: Phaser.GameObjects.Shape[] = [];

  create(): void {
    const scenery = this.add.graphics();
    drawSky(scenery);
    drawLevel(scenery, level);
    this.gems = level.goals.map(([x, y]) => this.add.star(x + 16, y + 16, 4, 12, 26, 0xffe08a));
    this.moving = this.add.graphics();
    this.stage = this.add.container(0, HEIGHT, [scenery, ...this.gems, this.moving]).setScale(1, -1);
    for (const event of ["jumped", "landed", "dashed"] as const) hero.on(event, () => this.raiseDust());
  }

  update(_time: number, milliseconds: number): void {
    hero.update(milliseconds / 1000);
    const { box } = hero;
    for (const index of hero.world.goalsTouchedBy(box)) this.gems[index].setVisible(false);

    const pen = this.moving.clear().fillStyle(0xdbe7f5);
    for (const { left, bottom, right, top } of hero.platforms)
      pen.fillRoundedRect(left, bottom, right - left, top - bottom, 6);
    const width = box.right - box.left;
    pen.fillStyle(0xe69f00).fillRoundedRect(box.left, box.bottom, width, box.top - box.bottom, width / 4);
    pen.fillStyle(0x2e2000);
    for (const across of [0, 0.28])
      pen.fillCircle(box.left + (0.5 + hero.state.facing * across) * width, box.top - 0.4 * width, 0.07 * width);

    const taken = this.gems.filter((gem) => !gem.visible).length;
    document.querySelector("output")!.value =
      `${taken} of ${this.gems.length} gems · jump speed ${hero.values.jump_speed} · ${hero.state.move}`;
  }

  private raiseDust(): void {
    const { x, y } = hero.state.position;
    for (const side of [-1, 1]) {
      const puff = this.add.circle(x + 16 * side, y + 8, 7, 0xffffff, 0.5);
      this.stage.add(puff);
      const onComplete = () => puff.destroy();
      this.tweens.add({ targets: puff, x: x + 56 * side, scale: 2, alpha: 0, duration: 350, onComplete });
    }
  }
}

new Phaser.Game({
  type: Phaser.CANVAS,
  scale: { width: WIDTH, height: HEIGHT, mode: Phaser.Scale.FIT, autoCenter: Phaser.Scale.CENTER_BOTH },
  backgroundColor: "#16213a",
  audio: { noAudio: true },
  scene: Game,
});
