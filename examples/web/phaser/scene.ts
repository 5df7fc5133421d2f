import "phaser/dist/phaser.js"; // defines the global Phaser, in a browser and under Node

import { Hero, type Keys } from "../hero.ts";
import type { Meter } from "../meter.ts";
import movement from "../movement.ts";
import { scale, solids, view } from "../room.ts";

/** Why the jump will differ from the workbench's, or "". */
export function mismatch(): string {
  if (movement.integrator === "gravity_first") return "";
  return `Arcade is gravity_first and the preset is ${movement.integrator}: change its integrator.`;
}

/** Arcade applies the gravity and the speed limits, moves and collides. Its +y is down. */
export class Room extends Phaser.Scene {
  private readonly hero = new Hero();
  private body!: Phaser.Physics.Arcade.Body;
  private grounded = true;

  constructor(
    private readonly meter: Meter,
    private readonly readKeys: () => Keys,
  ) {
    super({ physics: { arcade: { fps: movement.tick_rate, overlapBias: scale / 24 } } });
  }

  create(): void {
    const blocks = solids.map(({ x, y, width, height }) =>
      this.physics.add.existing(this.add.rectangle(x, -y, width, height, 0x566173), true),
    );
    const { body_width: width, body_height: height } = movement;
    const box = this.add.rectangle(0, -height / 2, width, height, 0xe69f00);
    this.body = this.physics.add.existing(box).body as Phaser.Physics.Arcade.Body;
    this.physics.add.collider(box, blocks);
    this.cameras.main.setZoom(view.zoom).centerOn(0, (view.height / 2 - view.floor) / view.zoom);

    // Not in update(), which runs once a frame, not once a tick.
    this.physics.world.on("worldstep", () => {
      this.finishTick();
      this.prepareTick();
    });
    this.prepareTick();
  }

  private prepareTick(): void {
    const { body, hero } = this;
    const keys = this.readKeys();
    hero.read(keys, this.grounded);
    hero.steer(keys, this.grounded);
    body.setVelocity(hero.vx, -hero.vy);
    body.setGravityY(hero.gravity());
    // Arcade has one limit for both directions.
    const limit = hero.vy > 0 ? movement.max_rise_speed : movement.max_fall_speed;
    body.setMaxVelocity(Infinity, limit || Infinity);
    this.physics.world.setFPS(movement.tick_rate);
  }

  private finishTick(): void {
    const { body, hero } = this;
    hero.vx = body.velocity.x;
    hero.vy = -body.velocity.y;
    this.grounded = body.blocked.down;
    if (body.blocked.down || body.blocked.up) hero.stopVertically();
    body.resetFlags(); // Arcade does so only once a frame
    this.meter.sample(-body.bottom, this.grounded);
  }
}
