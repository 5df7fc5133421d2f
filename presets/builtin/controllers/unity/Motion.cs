using System;

namespace Hangtime.Rules
{
    /// <summary>The order of a tick's statements.</summary>
    public enum Integrator
    {
        MoveFirst, // jump, move, gravity
        GravityFirst, // jump, gravity, move
        Trapezoid, // jump, half of gravity, move, the other half
        GravityJumpMove, // gravity, jump, move
    }

    public static class Motion
    {
        /// <summary>
        /// The speed at which a tick moves, given the speeds before and after gravity.
        /// </summary>
        public static double TravelSpeed(Integrator integrator, double before, double after)
        {
            if (integrator == Integrator.MoveFirst)
                return before;
            return integrator == Integrator.Trapezoid ? (before + after) * 0.5 : after;
        }

        /// <summary>Moves `value` toward `target` by at most `step`.</summary>
        public static double Approach(double value, double target, double step) =>
            Math.Min(Math.Max(target, value - step), value + step);

        /// <summary>The nearest whole number, and the even one at a tie.</summary>
        public static double RoundToEven(double value)
        {
            // no number this large has a fraction, so adding it rounds
            double whole = Math.Pow(2, 52);
            if (value >= whole || value <= -whole)
                return value;
            return value < 0.0 ? value - whole + whole : value + whole - whole;
        }
    }
}
