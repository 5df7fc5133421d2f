import movement from "./movement.ts";

export interface Keys {
  direction: number; // -1, 0 or 1
  jump: boolean;
}

/** Decides the speeds, with +y up. Moving and colliding are left to the engine. */
export class Hero {
  vx = 0;
  vy = 0;
  private wasHeld = false;
  private jumpState: "none" | "held" | "released" = "none";
  // All three count ticks.
  private sinceGround = Infinity;
  private sincePress = Infinity;
  private sinceLaunch = Infinity;

  /** Call at the start of each tick. */
  read(keys: Keys, grounded: boolean): void {
    this.sinceGround = grounded ? 0 : this.sinceGround + 1;
    this.sincePress = keys.jump && !this.wasHeld ? 0 : this.sincePress + 1;
    this.sinceLaunch += 1;
    this.wasHeld = keys.jump;
  }

  /** Call next: it jumps and runs. */
  steer(keys: Keys, grounded: boolean): void {
    const launches =
      this.sincePress <= movement.jump_buffer_ticks &&
      this.sinceGround <= movement.coyote_time_ticks;
    if (launches) this.launch();
    if (this.jumpState === "held") this.shapeJump();
    this.run(keys.direction, grounded && !launches);
  }

  /** The pull on this tick, as a magnitude. */
  gravity(): number {
    const cut = this.jumpState === "released" && movement.cut_mode === "gravity";
    const rising = movement.gravity_up * (cut ? movement.cut_gravity_scale : 1);
    const hangs =
      Math.abs(this.vy) < movement.apex_threshold && (this.wasHeld || !movement.apex_needs_hold);
    const gravity = this.vy > 0 ? rising : movement.gravity_down;
    return hangs ? gravity * movement.apex_gravity_scale : gravity;
  }

  /** Call on meeting a floor or a ceiling. */
  stopVertically(): void {
    this.vy = 0;
    this.jumpState = "none";
  }

  private launch(): void {
    this.vy = movement.jump_speed;
    this.jumpState = "held";
    this.sinceLaunch = 0;
    this.sinceGround = this.sincePress = Infinity;
  }

  private shapeJump(): void {
    if (!this.wasHeld) {
      this.jumpState = "released";
      if (movement.cut_mode === "multiply" && this.vy > 0) this.vy *= movement.jump_cut;
      if (movement.cut_mode === "clamp") this.vy = Math.min(this.vy, movement.cut_speed);
    } else if (movement.cut_mode === "sustain" && this.sinceLaunch < movement.sustain_time_ticks) {
      this.vy = movement.jump_speed;
    }
  }

  private run(direction: number, grounded: boolean): void {
    const accel = grounded ? movement.ground_accel : movement.air_accel;
    const friction = grounded ? movement.ground_friction : movement.air_friction;
    const instant = (direction ? movement.accel_mode : movement.stop_mode) === "instant";
    const step = instant ? Infinity : (direction ? accel : friction) / movement.tick_rate;
    this.vx = Math.min(Math.max(direction * movement.run_speed, this.vx - step), this.vx + step);
  }
}
