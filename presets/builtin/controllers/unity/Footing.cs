namespace Hangtime.Rules
{
    /// <summary>What a slope does to the pace of a body that runs on it.</summary>
    public enum SlopeSpeed
    {
        SlowsUphill, // as Godot does: cos² of the angle uphill, and the full pace downhill
        AlongSlope, // the pace is measured along the slope
        Horizontal, // the pace is measured sideways
    }

    /// <summary>
    /// How a body takes slopes. These are the settings of Godot's CharacterBody2D.
    /// </summary>
    public struct Footing
    {
        public double LeastFloorNormal; // the upward part of the steepest floor's normal
        public double SteepestFloor; // rise over run
        public SlopeSpeed Speed;
        public double Snap; // the most that one tick pulls a body down to the floor; 0 for no limit

        public Footing(
            double leastFloorNormal = 0.0,
            double steepestFloor = 0.0,
            SlopeSpeed speed = SlopeSpeed.SlowsUphill,
            double snap = 0.0)
        {
            LeastFloorNormal = leastFloorNormal;
            SteepestFloor = steepestFloor;
            Speed = speed;
            Snap = snap;
        }

        /// <summary>
        /// By the series for cosine and sine, which unlike a library's is the same on every
        /// machine.
        /// </summary>
        public static Footing Of(double steepestDegrees, SlopeSpeed speed, double snap)
        {
            double radiansPerDegree = 3.141592653589793 / 180.0;
            double allowance = 0.01; // Godot's, so that a slope of just the limit is a floor
            double angle = steepestDegrees * radiansPerDegree + allowance;
            double cosine = 0.0;
            double sine = 0.0;
            double term = 1.0;
            for (int power = 1; power < 24; power += 2)
            {
                cosine += term;
                term *= angle / power;
                sine += term;
                term *= -angle / (power + 1);
            }
            return new Footing(cosine, sine / cosine, speed, snap);
        }

        /// <summary>What is left of a velocity after a slide that met a slant.</summary>
        public Vec2 Deflected(Vec2 velocity, Vec2 slantNormal)
        {
            Vec2 along = velocity.Across(slantNormal);
            if (-slantNormal.Y >= LeastFloorNormal)
                return velocity.Y > 0.0 ? along : new Vec2(0.0, velocity.Y);
            if (velocity.X * slantNormal.X >= 0.0)
                return velocity;
            return new Vec2(along.X * velocity.X > 0.0 ? along.X : 0.0, velocity.Y);
        }
    }
}
