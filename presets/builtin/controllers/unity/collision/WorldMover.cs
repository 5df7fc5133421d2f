using System;
using System.Collections.Generic;

namespace Hangtime.Rules
{
    /// <summary>
    /// Hangtime's own collision, which moves a body exactly as the workbench does.
    /// </summary>
    public sealed class WorldMover : IMover
    {
        private readonly World _world;
        private Body _body;
        private Footing _footing = Footing.Of(45.0, SlopeSpeed.SlowsUphill, 0.0);
        private double _time; // s

        public WorldMover(World world)
        {
            _world = world;
        }

        public void Begin(Body body, Footing footing)
        {
            _body = body;
            _footing = footing;
            _time = 0.0;
        }

        public Contacts Slide(ref Vec2 feet, Vec2 delta, bool grounded)
        {
            if (HasFeatures())
                return SlideAmongFeatures(ref feet, delta, grounded);
            return Collision.Slide(_world, _body, ref feet, delta);
        }

        public bool Place(ref Vec2 feet, Vec2 to)
        {
            if (HasFeatures() && !IsClearOfPlatforms(feet, to))
                return false;
            feet = to;
            return true;
        }

        public bool HasFeatures() => _world.Features != null;

        private Features Features() => _world.Features;

        public bool RoundCorner(ref Vec2 feet, Vec2 start, Vec2 delta, double farthest, int lean)
        {
            Body body = _body;
            bool upward = delta.X == 0.0;
            if (!upward && IsClear(start, start + delta))
                return false; // it only touched the wall, so there is no corner in its way
            double unshifted = upward ? start.X : start.Y;
            Vec2 margin = upward ? new Vec2(farthest, 0.0) : new Vec2(0.0, farthest);
            Rect area = body.Swept(start - margin, margin * 2.0 + delta);

            bool found = false;
            double leastCost = 0.0;
            foreach (Block block in _world.Around(area))
            {
                if (!upward && !area.Overlaps(block))
                    continue; // a row of blocks far off may have tops that differ only by rounding
                double before = upward ? block.Left - body.HalfWidth : block.Bottom - body.Height;
                double beyond = upward ? block.Right + body.HalfWidth : block.Top;
                foreach (double past in new[] { before, beyond })
                {
                    Vec2 shifted = upward ? new Vec2(past, start.Y) : new Vec2(start.X, past);
                    double cost = Math.Abs(past - unshifted - lean * body.Skin);
                    bool inReach = Math.Abs(past - unshifted) <= farthest + body.Skin;
                    bool nearer = !found || cost < leastCost;
                    if (inReach &&
                        nearer &&
                        IsClear(start, shifted) &&
                        IsClear(shifted, shifted + delta))
                    {
                        feet = shifted + delta;
                        leastCost = cost;
                        found = true;
                    }
                }
            }
            return found;
        }

        public bool DropThrough(ref Vec2 feet)
        {
            // Through the skin, even so far from the origin that rounding is deeper than the skin.
            double slopeRounding = HasFeatures() ? Features().Rounding : 0.0;
            double depth = Math.Max(
                1024.0 * _body.Skin + Math.Abs(feet.Y) * 1e-15, 32.0 * slopeRounding);
            var below = new Vec2(feet.X, feet.Y - depth);
            if (!IsClear(below, below))
                return false;
            feet = below;
            return true;
        }

        public bool Resize(Vec2 feet, Body body)
        {
            if (body.Height > _body.Height &&
                !new Surroundings(_world, body, _time).IsClear(feet, feet))
                return false;
            _body = body;
            return true;
        }

        public bool IsClear(Vec2 from, Vec2 to) =>
            new Surroundings(_world, _body, _time).IsClear(from, to);

        public bool HasFloor(Vec2 feet)
        {
            return Slide(ref feet, new Vec2(), false).OnFloor;
        }

        public Wall FindWall(Vec2 feet, int direction, double reach, double highest)
        {
            Body body = _body;
            Block nearest = null;
            double nearestGap = reach;
            foreach (Block block in _world.Around(
                body.Swept(feet, new Vec2(direction * reach, 0.0))))
            {
                if (!body.SharesRow(block, feet.Y) || block.OneWay)
                    continue;
                double gap = (body.ContactX(block, direction) - feet.X) * direction;
                if (gap < -body.Skin || gap > nearestGap + body.Skin)
                    continue;
                bool sameFace = gap >= nearestGap - body.Skin;
                if (nearest == null || !sameFace || block.Top < nearest.Top)
                {
                    nearest = block;
                    nearestGap = gap;
                }
            }
            if (nearest == null)
                return new Wall();

            double x = body.ContactX(nearest, direction);
            if (HasFeatures() && !IsClear(feet, new Vec2(x, feet.Y)))
                return new Wall(); // it is buried behind a slope
            while (nearest.Top <= highest)
            {
                Block above = BlockOnEdge(x, direction, nearest.Top);
                if (above == null)
                    break;
                nearest = above;
            }
            return new Wall(true, x, nearest.Top);
        }

        public double ThicknessOf(Wall wall, int direction, double thickest)
        {
            double skin = _body.Skin;
            var point = new Body(0.0, 0.0, skin);
            double face = wall.ContactX + direction * _body.HalfWidth;

            // Each pass goes on through one more seam.
            double thickness = 0.0;
            double before = -1.0;
            while (before < thickness && thickness <= thickest)
            {
                before = thickness;
                var seam = new Vec2(face + direction * before, wall.Top);
                foreach (Block block in _world.Around(point.Swept(seam, new Vec2())))
                {
                    bool level = Math.Abs(block.Top - wall.Top) <= skin;
                    double nearSide = (point.ContactX(block, direction) - face) * direction;
                    double farSide = (point.ContactX(block, -direction) - face) * direction;
                    if (level && nearSide <= before + skin && !block.OneWay)
                        thickness = Math.Max(thickness, farSide);
                }
            }
            return thickness;
        }

        public Wall FindLedge(Vec2 feet, int direction, double low, double high)
        {
            Body body = _body;
            var ledge = new Wall(false, feet.X, low);
            Rect area = body.Swept(new Vec2(feet.X, low), new Vec2(0.0, high - low));
            foreach (Block block in _world.Around(area))
            {
                bool touched = Math.Abs(body.ContactX(block, direction) - feet.X) <= body.Skin;
                bool highestYet = block.Top >= ledge.Top && block.Top <= high;
                if (touched &&
                    highestYet &&
                    !block.OneWay &&
                    BlockOnEdge(feet.X, direction, block.Top) == null)
                    ledge = new Wall(true, feet.X, block.Top);
            }
            return ledge;
        }

        /// <summary>
        /// A solid that stands on the edge at height `y` beside the body, and so makes it no edge.
        /// </summary>
        private Block BlockOnEdge(double x, int direction, double y)
        {
            Body body = _body;
            double side = x + direction * body.HalfWidth;
            foreach (Block block in _world.Around(body.Swept(new Vec2(x, y), new Vec2())))
            {
                double gap = (body.ContactX(block, direction) - x) * direction;
                double farSide = direction > 0 ? block.Right : block.Left;
                bool isSideOfPolygon = block.Width() == 0.0 && gap >= -body.Skin;
                bool reachesFace =
                    gap <= body.Skin &&
                    (isSideOfPolygon || (farSide - side) * direction > body.Skin);
                bool standsOnEdge = block.Bottom <= y + body.Skin && !body.IsAbove(block, y);
                if (reachesFace && standsOnEdge && !block.OneWay)
                    return block;
            }
            return null;
        }

        // Slopes

        private Contacts SlideAmongFeatures(ref Vec2 feet, Vec2 delta, bool grounded) =>
            new Surroundings(_world, _body, _time).Slide(ref feet, delta, grounded, _footing);

        // Moving platforms

        public Ride Ride(ref Vec2 feet, double before, double now, bool grounded)
        {
            _time = now;
            Body body = _body;
            var still = new Surroundings(_world, body, now, false);
            double tolerance = still.Tolerance();
            Vec2 start = feet;
            Rect box = body.At(start).Grown(tolerance);
            List<Block> nearby = Features().PlatformPaths.Around(box);
            var result = new Ride();
            if (!Block.AnyOverlaps(nearby, box))
                return result;

            // Of the platforms under the feet, the one that ends highest carries them.
            Block carrier = null;
            double top = 0.0;
            foreach (Block block in nearby)
            {
                if (!grounded)
                    break;
                Rect from = Features().PlatformOf(block).At(before);
                if (Math.Abs(from.Top - start.Y) > tolerance || !body.SharesColumn(from, start.X))
                    continue;
                Rect to = Features().PlatformOf(block).At(now);
                bool groundHolds =
                    to.Top <= from.Top && still.Cast(start, new Vec2(0.0, -tolerance)).HasHit;
                if (!groundHolds && (carrier == null || to.Top > top))
                {
                    carrier = block;
                    top = to.Top;
                    result.Carried = to.Centre() - from.Centre();
                }
            }
            if (carrier != null)
            {
                Shove(ref feet, new Vec2(result.Carried.X, 0.0), false);
                Shove(ref feet, new Vec2(0.0, top - feet.Y), false);
            }

            // Any other that runs into the body pushes it, out of the face that struck.
            foreach (Block block in Features().PlatformPaths.Around(box.United(body.At(feet))))
            {
                if (block == carrier)
                    continue;
                Rect from = Features().PlatformOf(block).At(before);
                Rect to = Features().PlatformOf(block).At(now);
                var meeting = new Cast(
                    body, start, feet - start - (to.Centre() - from.Centre()), tolerance);
                meeting.AgainstRect(from, block.OneWay);
                if (meeting.HasHit)
                {
                    Vec2 normal = meeting.Normal();
                    Shove(ref feet, WayOut(body, feet, to, normal), grounded && normal.Y == 0.0);
                    result.Pushed = true;
                }
            }
            result.Crushed =
                (carrier != null || result.Pushed) &&
                new Surroundings(_world, body, now).HasPlatformIn(body.At(feet));
            return result;
        }

        /// <summary>Moves with a platform, as far as the things that stand still allow.</summary>
        private void Shove(ref Vec2 feet, Vec2 delta, bool grounded)
        {
            if (delta.IsZero())
                return;
            Footing keepingPace = _footing;
            keepingPace.Speed = SlopeSpeed.Horizontal;
            new Surroundings(_world, _body, _time, false).Slide(
                ref feet, delta, grounded, keepingPace);
        }

        private bool IsClearOfPlatforms(Vec2 from, Vec2 to) =>
            !new Surroundings(_world, _body, _time).HasPlatformIn(
                _body.At(from).United(_body.At(to)));

        // Ladders

        public Ladder FindLadder(Vec2 feet)
        {
            Rect grasp = _body.At(feet).Grown(-_body.Skin);
            grasp.Bottom -= 2.0 * _body.Skin + Features().Rounding; // to find one that it stands on
            var ladder = new Ladder();
            foreach (Block block in Features().Ladders.Around(grasp))
            {
                if (block.Overlaps(grasp))
                    ladder = new Ladder(
                        true,
                        ladder.Found ? Math.Min(ladder.Bottom, block.Bottom) : block.Bottom,
                        ladder.Found ? Math.Max(ladder.Top, block.Top) : block.Top);
            }
            return ladder;
        }

        public bool Climb(ref Vec2 feet, Ladder ladder, Vec2 delta)
        {
            Body body = _body;
            var here = new Surroundings(_world, body, _time, true, ladder.Bottom + body.Skin);
            double startY = feet.Y;
            bool topsOut = delta.Y >= 0.0 && startY + delta.Y >= ladder.Top - here.Tolerance();
            if (topsOut)
                delta.Y = ladder.Top - startY;
            Contacts contacts = here.Slide(ref feet, delta, false, _footing);

            // Where the ladder goes on through a hatch, the body lines itself up.
            bool belowHatch = contacts.OnCeiling && ladder.Top > feet.Y + body.Height + body.Skin;
            bool aboveHatch =
                contacts.OnFloor && delta.Y < 0.0 && ladder.Bottom < feet.Y - body.Skin;
            var rest = new Vec2(0.0, startY + delta.Y - feet.Y);
            if ((belowHatch || aboveHatch) && RoundCorner(ref feet, feet, rest, body.HalfWidth, 1))
                contacts.OnFloor = false;
            return contacts.OnFloor || (topsOut && Slide(ref feet, new Vec2(), false).OnFloor);
        }

        // Hazards and springs

        public Touch TouchedBetween(Vec2 start, Vec2 feet)
        {
            if (Features().Zones.Count == 0)
                return new Touch();
            Body body = _body;
            Rect before = body.At(start);
            Rect after = body.At(feet);
            Rect area = before.United(after).Grown(body.Skin);
            var touch = new Touch();
            foreach (Block block in Features().ZoneBounds.Around(area))
            {
                if (!block.Overlaps(area))
                    continue;
                Zone zone = Features().Zones[block.Index];
                Rect reach = block.Grown(zone.IsSunk ? body.Skin : -body.Skin);
                bool touched = reach.Overlaps(after);
                if (!touched && LeapsOver(before, after, reach))
                {
                    var way = new Cast(body, start, feet - start, 0.0);
                    way.AgainstRect(reach, false);
                    touched = way.HasHit;
                }
                if (touched && zone.Kind == PieceKind.Hazard)
                    touch.Hazard = true;
                if (touched && zone.Kind == PieceKind.Spring)
                    touch.SpringSpeed = Math.Max(touch.SpringSpeed, zone.Speed);
            }
            return touch;
        }

        /// <summary>
        /// True if a box went from one side of a zone to the other, along either axis.
        /// </summary>
        internal static bool LeapsOver(Rect before, Rect after, Rect zone)
        {
            bool across =
                Math.Max(before.Left, after.Left) >= zone.Right &&
                Math.Min(before.Right, after.Right) <= zone.Left;
            bool upOrDown =
                Math.Max(before.Bottom, after.Bottom) >= zone.Top &&
                Math.Min(before.Top, after.Top) <= zone.Bottom;
            return across || upOrDown;
        }

        /// <summary>From the feet to where they are against one face of a rectangle.</summary>
        internal static Vec2 WayOut(Body body, Vec2 feet, Rect rect, Vec2 normal)
        {
            if (normal.X != 0.0)
                return new Vec2(body.ContactX(rect, normal.X > 0.0 ? -1 : 1) - feet.X, 0.0);
            return new Vec2(0.0, (normal.Y > 0.0 ? rect.Top : rect.Bottom - body.Height) - feet.Y);
        }
    }
}
