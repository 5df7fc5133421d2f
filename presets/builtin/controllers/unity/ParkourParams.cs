using System;

namespace Hangtime.Rules
{
    /// <summary>Whether one speed carries through every move, or each move sets its own.</summary>
    public enum SpeedModel
    {
        Momentum,
        States,
    }

    /// <summary>
    /// Lengths are in the game's own unit, times in seconds, and all are positive magnitudes. The
    /// defaults are what a preset file that lacks a constant gets, so they never change.
    /// </summary>
    public sealed class ParkourParams
    {
        public double TickRate = 120.0;
        public Integrator Integrator = Integrator.MoveFirst;

        public SpeedModel SpeedModel = SpeedModel.Momentum;
        public double RunSpeed = 7.0;
        public double GroundAccel = 16.0;
        public double AirAccel = 4.0;
        public double AirSpeed = 4.5;

        public double JumpSpeed = 6.0;
        public double Gravity = 22.0;
        public double CoyoteTime = 0.12;
        public double JumpBuffer = 0.15;

        public double VaultReach = 0.9;
        public double VaultMaxHeight = 1.1;
        public double VaultKeep = 0.95;
        public double VaultTime = 0.7;

        public double ClimbMaxHeight = 3.0;
        public double ClimbKeep = 0.85;
        public double ClimbSpeed = 1.6;
        public double MantleHeight = 1.6;
        public double MantleTime = 0.3;
        public double MantleKeep = 0.7414;

        public double LandingSpeed = 10.3;
        public double LandingKeep = 0.97;
        public double LandingCrouch = 0.3;
        public double LandingPause = 0.0;

        public double BodyWidth = 0.5;
        public double BodyHeight = 1.6;

        public double MaxSlopeDegrees = 45.0;
        public SlopeSpeed SlopeSpeed = SlopeSpeed.SlowsUphill;
        public double FloorSnap = 0.0; // 0 for no limit
        public bool KeepPlatformSpeed = true;

        /// <summary>
        /// From a preset's constants. `ValueOf` is given each key, such as "jump_speed", and
        /// returns its value, or null to keep the default.
        /// </summary>
        public static ParkourParams FromValues(Func<string, object> valueOf)
        {
            var result = new ParkourParams();
            Values.Read(valueOf, "tick_rate", ref result.TickRate);
            Values.Read(valueOf, "integrator", ref result.Integrator);
            Values.Read(valueOf, "speed_model", ref result.SpeedModel);
            Values.Read(valueOf, "run_speed", ref result.RunSpeed);
            Values.Read(valueOf, "ground_accel", ref result.GroundAccel);
            Values.Read(valueOf, "air_accel", ref result.AirAccel);
            Values.Read(valueOf, "air_speed", ref result.AirSpeed);
            Values.Read(valueOf, "jump_speed", ref result.JumpSpeed);
            Values.Read(valueOf, "gravity", ref result.Gravity);
            Values.Read(valueOf, "coyote_time", ref result.CoyoteTime);
            Values.Read(valueOf, "jump_buffer", ref result.JumpBuffer);
            Values.Read(valueOf, "vault_reach", ref result.VaultReach);
            Values.Read(valueOf, "vault_max_height", ref result.VaultMaxHeight);
            Values.Read(valueOf, "vault_keep", ref result.VaultKeep);
            Values.Read(valueOf, "vault_time", ref result.VaultTime);
            Values.Read(valueOf, "climb_max_height", ref result.ClimbMaxHeight);
            Values.Read(valueOf, "climb_keep", ref result.ClimbKeep);
            Values.Read(valueOf, "climb_speed", ref result.ClimbSpeed);
            Values.Read(valueOf, "mantle_height", ref result.MantleHeight);
            Values.Read(valueOf, "mantle_time", ref result.MantleTime);
            Values.Read(valueOf, "mantle_keep", ref result.MantleKeep);
            Values.Read(valueOf, "landing_speed", ref result.LandingSpeed);
            Values.Read(valueOf, "landing_keep", ref result.LandingKeep);
            Values.Read(valueOf, "landing_crouch", ref result.LandingCrouch);
            Values.Read(valueOf, "landing_pause", ref result.LandingPause);
            Values.Read(valueOf, "body_width", ref result.BodyWidth);
            Values.Read(valueOf, "body_height", ref result.BodyHeight);
            Values.Read(valueOf, "max_slope_degrees", ref result.MaxSlopeDegrees);
            Values.Read(valueOf, "slope_speed", ref result.SlopeSpeed);
            Values.Read(valueOf, "floor_snap", ref result.FloorSnap);
            Values.Read(valueOf, "keep_platform_speed", ref result.KeepPlatformSpeed);
            return result;
        }
    }
}
