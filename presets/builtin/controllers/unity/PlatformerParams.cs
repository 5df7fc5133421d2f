using System;

namespace Hangtime.Rules
{
    /// <summary>What letting go of jump does.</summary>
    public enum CutMode
    {
        None,
        Multiply,
        Clamp,
        Gravity,
        Sustain,
    }

    /// <summary>
    /// How running speed approaches its target. `Smooth`, for speeding up, governs stopping too.
    /// </summary>
    public enum RunMode
    {
        Linear,
        Proportional,
        Instant,
        Smooth,
    }

    /// <summary>What holding the direction against the motion does.</summary>
    public enum TurnMode
    {
        Accelerate,
        Friction,
        StopAtZero,
        Restart,
    }

    /// <summary>Where in a tick the running speed changes.</summary>
    public enum RunOrder
    {
        AfterJump,
        BeforeJump,
        AfterMove,
        BeforeGroundJump,
    }

    /// <summary>
    /// Lengths are in the game's own unit and times in seconds. Speeds and accelerations are
    /// positive magnitudes. The defaults are what a preset file that lacks a constant gets, so they
    /// never change.
    /// </summary>
    public sealed class PlatformerParams
    {
        public const int LongestInputDelay = 4; // ticks

        // Engine
        public double TickRate = 60.0;
        public Integrator Integrator = Integrator.MoveFirst;
        public RunOrder RunOrder = RunOrder.AfterJump;
        public int JumpDelay = 0; // ticks by which jump and dash act late
        public int SteerDelay = 0; // ticks by which the directions act late
        public double PixelSize = 0.0; // each move is a whole number of these; 0 for smooth motion

        // Jump
        public double JumpSpeed = 1340.0;
        public double GravityUp = 2800.0;
        public double GravityDown = 4200.0;
        // the vertical speed at which gravity changes; may be negative
        public double GravityDownBelow = 0.0;
        public double MaxFallSpeed = 1500.0; // 0 for no limit
        public double MaxRiseSpeed = 0.0; // 0 for no limit
        public double VerticalDrag = 0.0; // per second
        public bool GravityOnGround = false;
        public double JumpBoost = 0.0;
        public bool AutoJump = false;
        public int AirJumps = 0;
        public double AirJumpScale = 1.0;
        public double AirJumpRunScale = 1.0;

        // Jump shape
        public CutMode CutMode = CutMode.Multiply;
        public double JumpCut = 0.45;
        public double CutSpeed = 600.0;
        public double CutThreshold = 0.0; // a slower rise is not clamped
        public double CutGravityScale = 3.0;
        public double CutFallScale = 1.0;
        public bool CutWhileReleased = false;
        public double SustainTime = 0.2;
        public double ApexThreshold = 0.0; // 0 for no apex hang
        public double ApexGravityScale = 0.5;
        public bool ApexNeedsHold = false;
        public double ApexRunScale = 1.0;
        public double ApexAccelScale = 1.0;

        // Run
        public double RunSpeed = 460.0;
        public double AirSpeed = 0.0; // 0 for the run speed
        public RunMode AccelMode = RunMode.Linear;
        public double GroundAccel = 3600.0;
        public double AirAccel = 2600.0;
        public double GroundAccelRate = 12.0;
        public double AirAccelRate = 8.0;
        public double GroundSmoothTime = 0.1;
        public double AirSmoothTime = 0.2;
        public double FallAccelScale = 1.0;
        public RunMode StopMode = RunMode.Linear;
        public double GroundFriction = 4200.0;
        public double AirFriction = 0.0;
        public double GroundStopRate = 15.0;
        public double AirStopRate = 2.0;
        public double FallStopScale = 1.0;
        public TurnMode TurnMode = TurnMode.Accelerate;
        public double TurnAccelScale = 1.0;
        public double AirTurnScale = 1.0; // on top of `TurnAccelScale`
        public double OverspeedScale = 1.0;
        public double AirOverspeedScale = 1.0; // on top of `OverspeedScale`

        // Forgiveness
        public double CoyoteTime = 0.1;
        public double JumpBuffer = 0.12;
        public double CornerCorrection = 0.0;
        public double SlotCorrection = 0.0;
        public bool SlotNeedsDash = false;
        public double CeilingGrace = 0.0;

        // Dash
        public bool CanDash = true;
        public double DashSpeed = 1150.0;
        public double DashTime = 0.16;
        public double DashCooldown = 0.35;
        public bool CooldownFromStart = false;
        public double DashExitSpeed = 0.0; // 0 to leave at the run speed
        public int AirDashes = 1;

        // Walls
        public bool CanGrabLedge = true;
        public double LedgeReach = 16.0;
        public double ClimbTime = 0.3;
        public bool CanWallSlide = false;
        public double WallSlideSpeed = 300.0;
        public bool CanWallJump = false;
        public double WallJumpPush = 620.0;
        public double WallJumpSpeed = 1150.0;
        public double WallJumpLock = 0.16;
        public bool LockNeedsDirection = false;
        public double WallCoyoteTime = 0.0;
        public double WallJumpReach = 0.0;

        // Body
        public double BodyWidth = 48.0;
        public double BodyHeight = 96.0;
        public bool CanCrouch = true;
        public double CrouchHeight = 56.0;
        public double CrouchSpeed = 220.0;
        public bool CanDropThrough = true;

        // Level pieces
        public double MaxSlopeDegrees = 45.0;
        public SlopeSpeed SlopeSpeed = SlopeSpeed.SlowsUphill;
        public double FloorSnap = 0.0; // 0 for no limit
        public bool KeepPlatformSpeed = true;
        public double LadderSpeedScale = 0.6;

        // For drawing: the step does not read these.
        public double CameraLookAhead = 160.0;
        public double CameraLag = 0.25;
        public double Squash = 0.3;

        /// <summary>
        /// From a preset's constants. `ValueOf` is given each key, such as "jump_speed", and
        /// returns its value, or null to keep the default.
        /// </summary>
        public static PlatformerParams FromValues(Func<string, object> valueOf)
        {
            var result = new PlatformerParams();
            Values.Read(valueOf, "tick_rate", ref result.TickRate);
            Values.Read(valueOf, "integrator", ref result.Integrator);
            Values.Read(valueOf, "run_order", ref result.RunOrder);
            Values.Read(valueOf, "jump_delay", ref result.JumpDelay);
            Values.Read(valueOf, "steer_delay", ref result.SteerDelay);
            Values.Read(valueOf, "pixel_size", ref result.PixelSize);
            Values.Read(valueOf, "jump_speed", ref result.JumpSpeed);
            Values.Read(valueOf, "gravity_up", ref result.GravityUp);
            Values.Read(valueOf, "gravity_down", ref result.GravityDown);
            Values.Read(valueOf, "gravity_down_below", ref result.GravityDownBelow);
            Values.Read(valueOf, "max_fall_speed", ref result.MaxFallSpeed);
            Values.Read(valueOf, "max_rise_speed", ref result.MaxRiseSpeed);
            Values.Read(valueOf, "vertical_drag", ref result.VerticalDrag);
            Values.Read(valueOf, "gravity_on_ground", ref result.GravityOnGround);
            Values.Read(valueOf, "jump_boost", ref result.JumpBoost);
            Values.Read(valueOf, "auto_jump", ref result.AutoJump);
            Values.Read(valueOf, "air_jumps", ref result.AirJumps);
            Values.Read(valueOf, "air_jump_scale", ref result.AirJumpScale);
            Values.Read(valueOf, "air_jump_run_scale", ref result.AirJumpRunScale);
            Values.Read(valueOf, "cut_mode", ref result.CutMode);
            Values.Read(valueOf, "jump_cut", ref result.JumpCut);
            Values.Read(valueOf, "cut_speed", ref result.CutSpeed);
            Values.Read(valueOf, "cut_threshold", ref result.CutThreshold);
            Values.Read(valueOf, "cut_gravity_scale", ref result.CutGravityScale);
            Values.Read(valueOf, "cut_fall_scale", ref result.CutFallScale);
            Values.Read(valueOf, "cut_while_released", ref result.CutWhileReleased);
            Values.Read(valueOf, "sustain_time", ref result.SustainTime);
            Values.Read(valueOf, "apex_threshold", ref result.ApexThreshold);
            Values.Read(valueOf, "apex_gravity_scale", ref result.ApexGravityScale);
            Values.Read(valueOf, "apex_needs_hold", ref result.ApexNeedsHold);
            Values.Read(valueOf, "apex_run_scale", ref result.ApexRunScale);
            Values.Read(valueOf, "apex_accel_scale", ref result.ApexAccelScale);
            Values.Read(valueOf, "run_speed", ref result.RunSpeed);
            Values.Read(valueOf, "air_speed", ref result.AirSpeed);
            Values.Read(valueOf, "accel_mode", ref result.AccelMode);
            Values.Read(valueOf, "ground_accel", ref result.GroundAccel);
            Values.Read(valueOf, "air_accel", ref result.AirAccel);
            Values.Read(valueOf, "ground_accel_rate", ref result.GroundAccelRate);
            Values.Read(valueOf, "air_accel_rate", ref result.AirAccelRate);
            Values.Read(valueOf, "ground_smooth_time", ref result.GroundSmoothTime);
            Values.Read(valueOf, "air_smooth_time", ref result.AirSmoothTime);
            Values.Read(valueOf, "fall_accel_scale", ref result.FallAccelScale);
            Values.Read(valueOf, "stop_mode", ref result.StopMode);
            Values.Read(valueOf, "ground_friction", ref result.GroundFriction);
            Values.Read(valueOf, "air_friction", ref result.AirFriction);
            Values.Read(valueOf, "ground_stop_rate", ref result.GroundStopRate);
            Values.Read(valueOf, "air_stop_rate", ref result.AirStopRate);
            Values.Read(valueOf, "fall_stop_scale", ref result.FallStopScale);
            Values.Read(valueOf, "turn_mode", ref result.TurnMode);
            Values.Read(valueOf, "turn_accel_scale", ref result.TurnAccelScale);
            Values.Read(valueOf, "air_turn_scale", ref result.AirTurnScale);
            Values.Read(valueOf, "overspeed_scale", ref result.OverspeedScale);
            Values.Read(valueOf, "air_overspeed_scale", ref result.AirOverspeedScale);
            Values.Read(valueOf, "coyote_time", ref result.CoyoteTime);
            Values.Read(valueOf, "jump_buffer", ref result.JumpBuffer);
            Values.Read(valueOf, "corner_correction", ref result.CornerCorrection);
            Values.Read(valueOf, "slot_correction", ref result.SlotCorrection);
            Values.Read(valueOf, "slot_needs_dash", ref result.SlotNeedsDash);
            Values.Read(valueOf, "ceiling_grace", ref result.CeilingGrace);
            Values.Read(valueOf, "can_dash", ref result.CanDash);
            Values.Read(valueOf, "dash_speed", ref result.DashSpeed);
            Values.Read(valueOf, "dash_time", ref result.DashTime);
            Values.Read(valueOf, "dash_cooldown", ref result.DashCooldown);
            Values.Read(valueOf, "cooldown_from_start", ref result.CooldownFromStart);
            Values.Read(valueOf, "dash_exit_speed", ref result.DashExitSpeed);
            Values.Read(valueOf, "air_dashes", ref result.AirDashes);
            Values.Read(valueOf, "can_grab_ledge", ref result.CanGrabLedge);
            Values.Read(valueOf, "ledge_reach", ref result.LedgeReach);
            Values.Read(valueOf, "climb_time", ref result.ClimbTime);
            Values.Read(valueOf, "can_wall_slide", ref result.CanWallSlide);
            Values.Read(valueOf, "wall_slide_speed", ref result.WallSlideSpeed);
            Values.Read(valueOf, "can_wall_jump", ref result.CanWallJump);
            Values.Read(valueOf, "wall_jump_push", ref result.WallJumpPush);
            Values.Read(valueOf, "wall_jump_speed", ref result.WallJumpSpeed);
            Values.Read(valueOf, "wall_jump_lock", ref result.WallJumpLock);
            Values.Read(valueOf, "lock_needs_direction", ref result.LockNeedsDirection);
            Values.Read(valueOf, "wall_coyote_time", ref result.WallCoyoteTime);
            Values.Read(valueOf, "wall_jump_reach", ref result.WallJumpReach);
            Values.Read(valueOf, "body_width", ref result.BodyWidth);
            Values.Read(valueOf, "body_height", ref result.BodyHeight);
            Values.Read(valueOf, "can_crouch", ref result.CanCrouch);
            Values.Read(valueOf, "crouch_height", ref result.CrouchHeight);
            Values.Read(valueOf, "crouch_speed", ref result.CrouchSpeed);
            Values.Read(valueOf, "can_drop_through", ref result.CanDropThrough);
            Values.Read(valueOf, "max_slope_degrees", ref result.MaxSlopeDegrees);
            Values.Read(valueOf, "slope_speed", ref result.SlopeSpeed);
            Values.Read(valueOf, "floor_snap", ref result.FloorSnap);
            Values.Read(valueOf, "keep_platform_speed", ref result.KeepPlatformSpeed);
            Values.Read(valueOf, "ladder_speed_scale", ref result.LadderSpeedScale);
            Values.Read(valueOf, "camera_look_ahead", ref result.CameraLookAhead);
            Values.Read(valueOf, "camera_lag", ref result.CameraLag);
            Values.Read(valueOf, "squash", ref result.Squash);
            return result;
        }
    }
}
