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
  private canCut = false; // letting go of jump still shortens this jump
  private cutsGravity = false;
  // All three count ticks.
  private sinceGround = Infinity;
  private sincePress = Infinity;
  private sinceLaunch = Infinity;

  /** Call first in each tick. */
  read(keys: Keys, grounded: boolean): void {
    this.sinceGround = grounded ? 0 : this.sinceGround + 1;
    this.sincePress = keys.jump && !this.wasHeld ? 0 : this.sincePress + 1;
    this.sinceLaunch += 1;
    this.wasHeld = keys.jump;
    if (grounded) this.cutsGravity = false;
  }

  /** Jumps and runs. The integrator says whether gravity comes before this or after. */
  steer(keys: Keys, grounded: boolean): void {
    const launches =
      this.sincePress <= movement.jump_buffer_ticks &&
      this.sinceGround <= movement.coyote_time_ticks;
    if (launches) this.launch();
    if (this.canCut) this.shapeJump();
    this.run(keys.direction, grounded && !launches);
  }

  /** The downward pull on this tick. Call once a tick. */
  gravity(): number {
    if (movement.cut_while_released) this.cutsGravity = !this.wasHeld;
    else if (this.canCut && !this.wasHeld && this.vy > 0) this.cutsGravity = true;

    const rising = this.vy > movement.gravity_down_below;
    let gravity = rising ? movement.gravity_up : movement.gravity_down;
    if (this.cutsGravity && movement.cut_mode === "gravity")
      gravity *= rising ? movement.cut_gravity_scale : movement.cut_fall_scale;
    if (Math.abs(this.vy) < movement.apex_threshold && (this.wasHeld || !movement.apex_needs_hold))
      gravity *= movement.apex_gravity_scale;

    // Drag takes its share of the speed that gravity leaves.
    const drag = Math.min(movement.vertical_drag, movement.tick_rate);
    return gravity + drag * (this.vy - gravity / movement.tick_rate);
  }

  /** Call on meeting a floor or a ceiling. */
  stopVertically(): void {
    this.vy = 0;
    this.canCut = false;
  }

  private launch(): void {
    this.vy = movement.jump_speed;
    this.canCut = true;
    this.cutsGravity = false;
    this.sinceLaunch = 0;
    this.sinceGround = this.sincePress = Infinity;
  }

  private shapeJump(): void {
    if (!this.wasHeld) {
      this.canCut = movement.cut_mode === "gravity";
      if (movement.cut_mode === "multiply" && this.vy > 0) this.vy *= movement.jump_cut;
      if (movement.cut_mode === "clamp" && this.vy > movement.cut_threshold)
        this.vy = Math.min(this.vy, movement.cut_speed);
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
