using System;

namespace Hangtime.Rules
{
    /// <summary>
    /// Coyote time and the jump buffer, as the first ticks on which each has run out.
    /// </summary>
    public struct JumpWindows
    {
        public long CoyoteEnd;
        public long BufferEnd;

        /// <summary>Call on each tick that begins on the ground.</summary>
        public void Stand(long now, long coyoteTicks)
        {
            CoyoteEnd = now + coyoteTicks + 1;
        }

        public void Press(long now, long bufferTicks)
        {
            BufferEnd = now + bufferTicks + 1;
        }

        public bool WantsJump(long now) => now < BufferEnd;

        public bool HasFooting(long now) => now < CoyoteEnd;

        public void UseUp()
        {
            CoyoteEnd = 0;
            BufferEnd = 0;
        }
    }

    public static class Ticks
    {
        /// <summary>A duration in whole ticks, rounded to nearest.</summary>
        public static long ToTicks(double seconds, double tickRate) =>
            (long)Math.Round(seconds * tickRate, MidpointRounding.AwayFromZero);

        /// <summary>Seconds since tick 0.</summary>
        public static double TimeOf(long tick, double tickRate) => (double)tick / tickRate;
    }
}
