using System;

namespace Hangtime.Rules
{
    /// <summary>
    /// A scripted move onto or over a wall: a curve up to its edge, straight across its top, and
    /// perhaps a curve down. It stays inside the three boxes that `HasRoom` tests, so it cannot
    /// clip.
    /// </summary>
    public sealed class Clamber
    {
        public Vec2 From;
        public Vec2 Edge; // the feet, level with the top and with the body against the face
        public double OverX; // where the crossing ends
        public Vec2 To;
        public int RiseTicks;
        public int CrossTicks;
        public int DropTicks;
        public int Elapsed;

        public Clamber(
            Vec2 from = default(Vec2),
            Vec2 edge = default(Vec2),
            double overX = 0.0,
            Vec2 to = default(Vec2),
            int riseTicks = 0,
            int crossTicks = 1,
            int dropTicks = 0,
            int elapsed = 0)
        {
            From = from;
            Edge = edge;
            OverX = overX;
            To = to;
            RiseTicks = riseTicks;
            CrossTicks = crossTicks;
            DropTicks = dropTicks;
            Elapsed = elapsed;
        }

        public static Clamber Onto(Vec2 feet, Vec2 top, double endX) =>
            new Clamber(feet, top, endX, new Vec2(endX, top.Y));

        public bool Drops() => To.Y != Edge.Y;

        public int Duration() => RiseTicks + CrossTicks + DropTicks;

        public bool Finished() => Elapsed >= Duration();

        /// <summary>Shares a fixed duration between the legs.</summary>
        public void SetDuration(long ticks)
        {
            int total = (int)ticks;
            CrossTicks = Math.Max(total / 3, 1);
            DropTicks = Drops() ? total / 4 : 0;
            RiseTicks = Math.Max(total - CrossTicks - DropTicks, 0);
        }

        public bool HasRoom(IMover mover)
        {
            var over = new Vec2(OverX, Edge.Y);
            return mover.IsClear(From, Edge) &&
                mover.IsClear(Edge, over) &&
                (!Drops() || mover.IsClear(over, To));
        }

        /// <summary>The feet after one more tick.</summary>
        public Vec2 Advance()
        {
            Elapsed += 1;
            double crossed = Elapsed - RiseTicks;
            if (Finished())
                return To;
            if (crossed < 0.0)
                return Curve(Edge, From, -crossed / RiseTicks);
            if (crossed < CrossTicks)
                return Curve(Edge, new Vec2(OverX, Edge.Y), crossed / CrossTicks);
            return Curve(new Vec2(OverX, Edge.Y), To, (crossed - CrossTicks) / DropTicks);
        }

        public Clamber Clone() =>
            new Clamber(From, Edge, OverX, To, RiseTicks, CrossTicks, DropTicks, Elapsed);

        /// <summary>
        /// A point on the parabola from `top` (share 0) down to `foot` (share 1).
        /// </summary>
        internal static Vec2 Curve(Vec2 top, Vec2 foot, double share) =>
            new Vec2(top.X + (foot.X - top.X) * share, top.Y + (foot.Y - top.Y) * share * share);
    }
}
