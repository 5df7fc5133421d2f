// Moving among slopes and platforms, after Godot's `move_and_slide`.
//
// The body goes straight until it hits something, and what is left of its motion is turned along
// that surface, a few times over. A floor lets it on. A wall, or a slope too steep to be a floor,
// stops a body that is walking and leaves a falling one only its fall. Last, a body that was on the
// ground is pulled back down to it, which keeps it there over a crest and down a hill.
//
// Where there are only rectangles, the plain sweeps do the work, as in any other level.

using System;

namespace Hangtime.Rules
{
    /// <summary>What a move may come across.</summary>
    internal sealed class Outlook
    {
        public bool HasOnlyRectangles = true;
        public double SteepestFloor; // rise over run, among the slopes
    }

    /// <summary>One tick's move near a slope or a platform.</summary>
    internal sealed class Slide
    {
        public Contacts Contacts;

        private readonly Surroundings _here;
        private readonly Footing _footing;
        private readonly Vec2 _delta;
        private readonly bool _walking;
        private bool _onFloor;
        private bool _metWall;

        public Slide(Surroundings here, Footing footing, Vec2 delta, bool walking)
        {
            _here = here;
            _footing = footing;
            _delta = delta;
            _walking = walking;
            _onFloor = walking;
        }

        public void Run(ref Vec2 feet, double steepestFloor)
        {
            double startX = feet.X;
            Vec2 motion = FirstMotion(feet);
            for (int slides = 0; slides < Surroundings.MostSlides; slides++)
            {
                if (motion.IsZero())
                    break;
                Cast leg = _here.Cast(feet, motion);
                feet = leg.Stop();
                if (!leg.HasHit)
                    break;
                motion =
                    IsFloor(leg.Normal())
                        ? MeetFloor(leg.Normal(), leg.Remainder())
                        : MeetObstacle(leg.Normal(), leg.Remainder());
            }
            if (_delta.Y <= 0.0)
            {
                double depth = _onFloor ? CrestDepth(feet.X - startX, steepestFloor) : 0.0;
                Contacts.OnFloor = Settle(
                    ref feet, _footing.Snap > 0.0 ? Math.Min(depth, _footing.Snap) : depth);
            }
        }

        /// <summary>
        /// The furthest that the ground can be below a body that has run this far: past a crest it
        /// has gone on up one slope, while the other fell away.
        /// </summary>
        public static double CrestDepth(double distance, double steepestFloor) =>
            2.0 * Math.Abs(distance) * steepestFloor;

        /// <summary>A motion of this length along a floor, to the right if it is above 0.</summary>
        private static Vec2 AlongFloor(Vec2 normal, double length) =>
            new Vec2(normal.Y, -normal.X) * length;

        private bool IsFloor(Vec2 normal) => normal.Y >= _footing.LeastFloorNormal;

        private bool KeepsPaceAlongSlope() => _walking && _footing.Speed == SlopeSpeed.AlongSlope;

        /// <summary>A slide may turn the motion, but never back on itself.</summary>
        private Vec2 IfOnward(Vec2 motion) => motion.Dot(_delta) > 0.0 ? motion : new Vec2();

        private Vec2 FirstMotion(Vec2 feet)
        {
            if (!KeepsPaceAlongSlope())
                return _delta;
            Cast probe = _here.Cast(feet, new Vec2(0.0, -_here.Tolerance()));
            return probe.HasHit ? AlongFloor(probe.Normal(), _delta.X) : _delta;
        }

        // These two return the motion that is left.

        private Vec2 MeetFloor(Vec2 normal, Vec2 rest)
        {
            _onFloor = _delta.Y <= 0.0;
            if (_onFloor && (_delta.X == 0.0 || _metWall))
                return new Vec2();
            if (KeepsPaceAlongSlope())
                return AlongFloor(normal, (rest.X < 0.0 ? -1 : 1) * Math.Sqrt(rest.Dot(rest)));
            if (_footing.Speed == SlopeSpeed.Horizontal)
                return IfOnward(new Vec2(rest.X, -rest.X * normal.X / normal.Y));
            return IfOnward(rest.Across(normal));
        }

        private Vec2 MeetObstacle(Vec2 normal, Vec2 rest)
        {
            bool opposes = normal.X * _delta.X < 0.0;
            if (_onFloor)
            {
                Contacts.OnWall = opposes;
                return new Vec2();
            }
            if (normal.X == 0.0)
            {
                Contacts.OnCeiling = true;
            }
            else if (normal.Y == 0.0)
            {
                Contacts.OnWall = Contacts.OnWall || opposes;
            }
            else
            {
                Contacts.OnSlant = true;
                Contacts.SlantNormal = normal;
            }
            bool isCeiling = IsFloor(normal * -1.0);
            bool movesAway = normal.X * _delta.X > 0.0;
            if (isCeiling || movesAway)
                return IfOnward(rest.Across(normal));
            _metWall = true;
            return new Vec2(0.0, rest.Y).Across(normal);
        }

        /// <summary>
        /// Puts the feet on a floor that is at most `depth` below them. False if there is none.
        /// </summary>
        private bool Settle(ref Vec2 feet, double depth)
        {
            Cast probe = _here.Cast(feet, new Vec2(0.0, -depth - _here.Tolerance()));
            if (!probe.HasHit || !IsFloor(probe.Normal()))
                return false;
            // Rounding must not keep a body that stands on a slope astir.
            double y = probe.Stop().Y;
            if (probe.Normal().X == 0.0 || Math.Abs(y - feet.Y) > _here.Tolerance() / 8.0)
                feet.Y = y;
            return true;
        }
    }

    /// <summary>
    /// A world as one body meets it at one time. All but `IsClear` need it to have features.
    /// </summary>
    public sealed class Surroundings
    {
        internal const int MostSlides = 8;

        public World World;
        public Body Body;
        public double Time; // s
        public bool HasPlatforms;
        public double PassesOneWayAbove; // a height: a body on a ladder goes through those above it

        public Surroundings(
            World world,
            Body body,
            double time = 0.0,
            bool hasPlatforms = true,
            double passesOneWayAbove = 1e300)
        {
            World = world;
            Body = body;
            Time = time;
            HasPlatforms = hasPlatforms;
            PassesOneWayAbove = passesOneWayAbove;
        }

        public Features Features() => World.Features;

        /// <summary>Overlaps this shallow count as touching.</summary>
        public double Tolerance() => Body.Skin + Features().Rounding;

        public bool Passes(Block block, double top) => block.OneWay && top > PassesOneWayAbove;

        public Cast Cast(Vec2 feet, Vec2 motion)
        {
            var way = new Cast(Body, feet, motion, Tolerance());
            Rect area = way.Area;
            foreach (Block block in World.Around(area))
            {
                if (block.Overlaps(area) && !Passes(block, block.Top))
                    way.AgainstRect(block, block.OneWay);
            }
            foreach (Block block in Features().SlopeBounds.Around(area))
            {
                if (block.Overlaps(area) && !Passes(block, feet.Y + motion.Y))
                    way.AgainstSlope(block, Features().SlopeOf(block));
            }
            if (HasPlatforms)
            {
                foreach (Block block in Features().PlatformPaths.Around(area))
                {
                    if (block.Overlaps(area) && !Passes(block, feet.Y + motion.Y))
                        way.AgainstRect(Features().PlatformOf(block).At(Time), block.OneWay);
                }
            }
            return way;
        }

        /// <summary>
        /// True if the body crosses no solid's outline anywhere in the rectangle of these places.
        /// </summary>
        public bool IsClear(Vec2 from, Vec2 to)
        {
            if (World.Features != null)
            {
                Rect box = Body.At(from).United(Body.At(to));
                if (HasSlopeIn(box) || HasPlatformIn(box))
                    return false;
            }
            Rect places = Rect.At(from).United(Rect.At(to));
            foreach (Block block in World.Around(Body.Swept(from, to - from)))
            {
                bool isBeside =
                    Body.IsLeftOf(block, places.Right) || Body.IsRightOf(block, places.Left);
                bool isPast = Body.IsBelow(block, places.Top) || Body.IsAbove(block, places.Bottom);
                if (!block.OneWay && !isBeside && !isPast)
                    return false;
            }
            return true;
        }

        public bool HasSlopeIn(Rect box)
        {
            foreach (Block block in Features().SlopeBounds.Around(box))
            {
                if (!block.OneWay &&
                    Hangtime.Rules.Cast.Cuts(block, Features().SlopeOf(block), box, Tolerance()))
                    return true;
            }
            return false;
        }

        public bool HasPlatformIn(Rect box)
        {
            Rect inner = box.Grown(-Tolerance());
            foreach (Block block in Features().PlatformPaths.Around(box))
            {
                if (!block.OneWay &&
                    block.Overlaps(inner) &&
                    Features().PlatformOf(block).At(Time).Overlaps(inner))
                    return true;
            }
            return false;
        }

        /// <summary>Moves the feet, and slides them along what they meet.</summary>
        public Contacts Slide(ref Vec2 feet, Vec2 delta, bool grounded, Footing footing)
        {
            bool walking = grounded && delta.Y <= 0.0;
            Rect area = Body.Swept(feet, delta).Grown(Tolerance());
            area.Bottom -=
                walking ? Hangtime.Rules.Slide.CrestDepth(delta.X, footing.SteepestFloor) : 0.0;
            Outlook outlook = LookAhead(this, area, footing);
            if (outlook.HasOnlyRectangles && PassesOneWayAbove > area.Top)
                return Collision.Slide(World, Body, ref feet, delta);

            var move = new Slide(this, footing, delta, walking);
            move.Run(ref feet, outlook.SteepestFloor);
            return move.Contacts;
        }

        internal static Outlook LookAhead(Surroundings here, Rect area, Footing footing)
        {
            var outlook = new Outlook();
            Features nearby = here.Features();
            foreach (Block block in nearby.SlopeBounds.Around(area))
            {
                Slope slope = nearby.SlopeOf(block);
                if (!Hangtime.Rules.Cast.Cuts(block, slope, area, 0.0))
                    continue;
                outlook.HasOnlyRectangles = false;
                if (slope.Normal.Y >= footing.LeastFloorNormal)
                    outlook.SteepestFloor = Math.Max(
                        outlook.SteepestFloor, Math.Abs(slope.Normal.X) / slope.Normal.Y);
            }
            if (here.HasPlatforms && outlook.HasOnlyRectangles)
            {
                foreach (Block block in nearby.PlatformPaths.Around(area))
                {
                    if (block.Overlaps(area) &&
                        nearby.PlatformOf(block).At(here.Time).Overlaps(area))
                        outlook.HasOnlyRectangles = false;
                }
            }
            return outlook;
        }
    }
}
