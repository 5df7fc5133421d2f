using Hangtime.Rules;
using UnityEngine;
using Rect = UnityEngine.Rect;
using Touch = Hangtime.Rules.Touch;

namespace Hangtime
{
    /// <summary>Answers the rules' questions from the scene's own colliders. IMover says what each one means.</summary>
    public class SceneMover : IMover
    {
        readonly Scenery scenery;
        readonly float feeler; // how far a thin box reaches into a face, to follow it
        Body body;
        Footing footing;
        Hit ground;

        public SceneMover(Scenery scenery)
        {
            this.scenery = scenery;
            feeler = 2 * scenery.Skin;
        }

        public void Begin(Body body, Footing footing)
        {
            this.footing = footing;
            Become(body);
        }

        // Moving

        public Contacts Slide(ref Vec2 feet, Vec2 delta, bool grounded)
        {
            var move = NewSlide();
            var contacts = move.Run(ref feet, delta, grounded);
            ground = move.Ground;
            return contacts;
        }

        public bool RoundCorner(ref Vec2 feet, Vec2 start, Vec2 delta, double farthest, int lean)
        {
            var path = Scenery.Around(Box(start), Box(start + delta));
            if (scenery.IsClear(path)) return false;
            var across = delta.X == 0 ? Vector2.right : Vector2.up;
            var band = Mathf.Min((float)farthest + scenery.Skin, Vector2.Dot(path.size, across) - 2 * feeler);
            var least = farthest + 2 * scenery.Rounding;
            var found = false;
            for (var turn = 0; turn < 2; turn++, lean = -lean)
            {
                // The part of the path that misses the corner, moved back until it meets it.
                var way = across * lean;
                var freePart = new Rect(path.position + across * (lean > 0 ? band : 0), path.size - across * band);
                if (!scenery.IsClear(freePart)) continue;
                var corner = scenery.Cast(freePart, way * -band, Mathf.NegativeInfinity);
                var shift = band - corner.Gap;
                var shifted = start + new Vec2(way.x * shift, way.y * shift);
                var isNearer = corner.Found && !corner.IsUneven && shift < least - scenery.Rounding;
                if (!isNearer || !IsClear(start, shifted) || !IsClear(shifted, shifted + delta)) continue;
                least = shift;
                feet = shifted + delta;
                found = true;
            }
            return found;
        }

        public bool DropThrough(ref Vec2 feet)
        {
            var below = new Vec2(feet.X, feet.Y - 1.2 * scenery.Skin);
            if (!IsClear(below, below)) return false;
            feet = below;
            return true;
        }

        public bool Place(ref Vec2 feet, Vec2 to)
        {
            if (scenery.HasPlatformIn(Box(to))) return false;
            feet = to;
            return true;
        }

        public bool Resize(Vec2 feet, Body to)
        {
            if (to.Height > body.Height && !scenery.IsClear(Hangtime.Slide.BoxOf(to, feet))) return false;
            Become(to);
            return true;
        }

        // Looking around

        public bool IsClear(Vec2 from, Vec2 to) => scenery.IsClear(Scenery.Around(Box(from), Box(to)));

        public bool HasFloor(Vec2 feet) => NewSlide().Run(ref feet, new Vec2(0, 0), false).OnFloor;

        public Wall FindWall(Vec2 feet, int direction, double reach, double highest)
        {
            var motion = new Vector2(direction * ((float)reach + 2 * scenery.Rounding), 0);
            var hit = scenery.Cast(Box(feet), motion, Mathf.NegativeInfinity);
            if (!hit.Found || hit.IsUneven) return new Wall();
            var contactX = feet.X + direction * hit.Gap;
            var face = contactX + direction * body.HalfWidth;
            return new Wall(true, contactX, highest > feet.Y ? TopOf(face, feet.Y, highest) : Mathf.Infinity);
        }

        public double ThicknessOf(Wall wall, int direction, double thickest)
        {
            var edge = new Vector2((float)(wall.ContactX + direction * body.HalfWidth), (float)wall.Top);
            return EndOfSolid(edge, Vector2.right * direction, thickest);
        }

        public Wall FindLedge(Vec2 feet, int direction, double low, double high)
        {
            var top = TopOf(feet.X + direction * body.HalfWidth, low - feeler, high);
            return new Wall(top >= low && top <= high, feet.X, top);
        }

        // Moving platforms, ladders, hazards and springs

        public bool HasFeatures() => true;

        public Ride Ride(ref Vec2 feet, double before, double now, bool grounded)
        {
            scenery.WatchPlatforms(Box(feet));
            var ride = new Ride();
            var carrier = grounded ? Carrier(feet) : null;
            if (carrier != null)
            {
                var carried = scenery.TravelOf(carrier);
                ride.Carried = new Vec2(carried.x, carried.y);
                Shove(ref feet, new Vector2(carried.x, 0), false, carrier);
                Shove(ref feet, new Vector2(0, carried.y), false, carrier);
            }
            foreach (var platform in scenery.Platforms)
                if (platform != carrier)
                    ride.Pushed |= BePushed(ref feet, platform, grounded);
            ride.Crushed = scenery.HasPlatformIn(Box(feet));
            if (!ride.Crushed && !IsClear(feet, feet))
                RiseOutOfFloor(ref feet);
            return ride;
        }

        public Ladder FindLadder(Vec2 feet)
        {
            var grasp = Scenery.Grown(Box(feet), -scenery.Rounding);
            grasp.yMin -= scenery.Skin; // to find one that the body stands on
            return scenery.LadderIn(grasp) is Rect ladder ? new Ladder(true, ladder.yMin, ladder.yMax) : new Ladder();
        }

        public bool Climb(ref Vec2 feet, Ladder ladder, Vec2 delta)
        {
            var topsOut = delta.Y >= 0 && feet.Y + delta.Y >= ladder.Top - scenery.Rounding;
            var endY = topsOut ? ladder.Top : feet.Y + delta.Y;
            var move = NewSlide();
            move.PassesAbove = (float)ladder.Bottom + scenery.Skin;
            var contacts = move.Run(ref feet, new Vec2(delta.X, endY - feet.Y), false);
            ground = move.Ground;

            // Where the ladder goes on through a hatch, the body lines itself up.
            var belowHatch = contacts.OnCeiling && ladder.Top > feet.Y + body.Height + feeler;
            var aboveHatch = contacts.OnFloor && delta.Y < 0 && ladder.Bottom < feet.Y - feeler;
            if ((belowHatch || aboveHatch) && RoundCorner(ref feet, feet, new Vec2(0, endY - feet.Y), body.HalfWidth, 1))
                contacts.OnFloor = false;
            return contacts.OnFloor || (topsOut && Slide(ref feet, new Vec2(0, 0), false).OnFloor);
        }

        public Touch TouchedBetween(Vec2 start, Vec2 feet)
        {
            var touch = new Touch();
            var box = Box(feet);
            var back = Box(start).position - box.position;
            var stops = Mathf.Max(Mathf.Max(Mathf.Abs(back.x) / box.width, Mathf.Abs(back.y) / box.height), 1);
            for (var stop = 0; stop < stops; stop++)
                scenery.Touch(Scenery.Shifted(box, back * (stop / stops)), ref touch);
            return touch;
        }

        /// <summary>The platform that the body stands on, unless ground that stands still holds it too.</summary>
        Rigidbody2D Carrier(Vec2 feet)
        {
            var travel = scenery.TravelOf(ground.Body);
            if (travel == Vector2.zero) return null;
            var other = scenery.Cast(Box(feet), Vector2.down * scenery.Skin, ignored: ground.Body);
            return travel.y <= 0 && other.Found && !other.Moves ? null : ground.Body;
        }

        /// <summary>Takes the body out of the face of a platform that has run into it. False if none has.</summary>
        bool BePushed(ref Vec2 feet, Rigidbody2D platform, bool grounded)
        {
            var travel = scenery.TravelOf(platform);
            var hit = scenery.Cast(Scenery.Shifted(Box(feet), travel), -travel, only: platform);
            if (hit.Found)
                Shove(ref feet, hit.Normal * -Vector2.Dot(hit.Rest, hit.Normal), grounded && hit.Normal.y == 0, platform);
            return hit.Found;
        }

        /// <summary>For a hero that was put down a little too low.</summary>
        void RiseOutOfFloor(ref Vec2 feet)
        {
            var above = new Vec2(feet.X, feet.Y + body.Height);
            if (!IsClear(above, above)) return;
            var drop = scenery.Cast(Box(above), Vector2.down * (float)body.Height, Mathf.NegativeInfinity);
            feet.Y = above.Y + drop.Travel.y;
        }

        /// <summary>Moves with a platform, as far as everything else allows.</summary>
        void Shove(ref Vec2 feet, Vector2 delta, bool grounded, Rigidbody2D platform)
        {
            var move = NewSlide();
            move.Pace = SlopeSpeed.Horizontal;
            move.Ignored = platform;
            move.Run(ref feet, new Vec2(delta.x, delta.y), grounded);
        }

        /// <summary>The first free height, going up a face from low. Infinity if that is well above high.</summary>
        double TopOf(double face, double low, double high) =>
            low + EndOfSolid(new Vector2((float)face, (float)low), Vector2.up, high - low);

        /// <summary>How far it is along a face to the end of the first solid there, or infinity.</summary>
        float EndOfSolid(Vector2 start, Vector2 way, double farthest)
        {
            var stride = Mathf.Max((float)body.HalfWidth, 2 * feeler);
            var side = new Vector2(way.y, way.x) * feeler;
            var cell = Scenery.Around(new Rect(start - side, Vector2.zero), new Rect(start + way * stride + side, Vector2.zero));
            var hasMetSolid = false;
            for (var along = 0f; along <= farthest + stride; along += stride, cell.position += way * stride)
            {
                if (!scenery.IsClear(cell))
                {
                    hasMetSolid = true;
                }
                else if (hasMetSolid)
                {
                    var end = scenery.Cast(cell, way * -stride, Mathf.NegativeInfinity);
                    return end.Found && !end.Moves ? along - end.Gap : Mathf.Infinity;
                }
            }
            return Mathf.Infinity;
        }

        void Become(Body size)
        {
            body = size;
            scenery.Fit(Box(new Vec2(0, 0)).size);
        }

        Slide NewSlide() => new Slide
        {
            Scenery = scenery,
            Body = body,
            Footing = footing,
            Pace = footing.Speed,
            PassesAbove = Mathf.Infinity,
            Ground = ground,
        };

        Rect Box(Vec2 feet) => Hangtime.Slide.BoxOf(body, feet);
    }
}
