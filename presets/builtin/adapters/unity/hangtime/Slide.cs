using Hangtime.Rules;
using UnityEngine;
using Rect = UnityEngine.Rect;

namespace Hangtime
{
    /// <summary>
    /// One move of the body through a scene, which takes slopes as the workbench does. Among level and
    /// upright faces it goes sideways, then up or down. Near a slope or a moving platform it goes straight,
    /// and what is left of the move is turned along each thing that it meets.
    /// </summary>
    public struct Slide
    {
        const int MostSlides = 8;

        public Scenery Scenery;
        public Body Body;
        public Footing Footing;
        public SlopeSpeed Pace;
        public float PassesAbove;
        public Rigidbody2D Ignored;

        /// <summary>What the body stands on: set it to the last move's, and it becomes this one's.</summary>
        public Hit Ground;

        Contacts contacts;
        Vec2 feet;
        Vector2 delta;
        bool walking, onFloor, metWall;
        float steepest; // rise over run, among the floors that it has met

        bool KeepsPaceAlongSlope => walking && Pace == SlopeSpeed.AlongSlope;

        public static Rect BoxOf(Body body, Vec2 feet) => new Rect(
            (float)(feet.X - body.HalfWidth), (float)feet.Y, (float)(2 * body.HalfWidth), (float)body.Height);

        public Contacts Run(ref Vec2 place, Vec2 motion, bool grounded)
        {
            feet = place;
            delta = new Vector2((float)motion.X, (float)motion.Y);
            walking = onFloor = grounded && delta.y <= 0;
            steepest = walking && Ground.Found ? SteepnessOf(Ground.Normal) : 0;
            if (!GoSquarely())
                GoStraight();
            Ground = new Hit();
            if (delta.y <= 0)
                Settle(onFloor ? Mathf.Abs((float)(feet.X - place.X)) : 0);
            contacts.OnFloor = Ground.Found;
            place = feet;
            return contacts;
        }

        static float SteepnessOf(Vector2 normal) => Mathf.Abs(normal.x / normal.y);

        static Vector2 AlongFloor(Vector2 normal, float length) => new Vector2(normal.y, -normal.x) * length;

        static Vector2 Along(Vector2 normal, Vector2 motion) => motion - normal * Vector2.Dot(motion, normal);

        /// <summary>False, and no change, if a slope or a moving platform is in the way.</summary>
        bool GoSquarely()
        {
            if (delta.x == 0 || delta.y == 0 || Cast(delta, Vector2.zero).IsUneven) return false;
            var across = Cast(new Vector2(delta.x, 0), Vector2.zero);
            var rise = Cast(new Vector2(0, delta.y), across.Travel);
            if (across.IsUneven || rise.IsUneven) return false;
            Advance(across.Travel + rise.Travel);
            contacts.OnWall = across.Found;
            contacts.OnCeiling = rise.Found && delta.y > 0;
            return true;
        }

        void GoStraight()
        {
            var motion = KeepsPaceAlongSlope && Ground.Found ? AlongFloor(Ground.Normal, delta.x) : delta;
            for (var slides = 0; slides < MostSlides && motion != Vector2.zero; slides++)
            {
                var leg = CastAslant(motion);
                Advance(leg.Travel);
                if (!leg.Found) return;
                motion = IsFloor(leg.Normal) ? MeetFloor(leg.Normal, leg.Rest) : MeetObstacle(leg.Normal, leg.Rest);
            }
        }

        /// <summary>Returns the motion that is left.</summary>
        Vector2 MeetFloor(Vector2 normal, Vector2 rest)
        {
            onFloor = delta.y <= 0;
            steepest = Mathf.Max(steepest, SteepnessOf(normal));
            if (onFloor && (delta.x == 0 || metWall)) return Vector2.zero;
            if (KeepsPaceAlongSlope) return AlongFloor(normal, rest.magnitude * Mathf.Sign(rest.x));
            if (Pace == SlopeSpeed.Horizontal) return IfOnward(new Vector2(rest.x, -rest.x * normal.x / normal.y));
            return IfOnward(Along(normal, rest));
        }

        /// <summary>Returns the motion that is left.</summary>
        Vector2 MeetObstacle(Vector2 normal, Vector2 rest)
        {
            var opposes = normal.x * delta.x < 0;
            if (onFloor)
            {
                contacts.OnWall = opposes;
                return Vector2.zero;
            }
            contacts.OnCeiling |= normal.x == 0;
            contacts.OnWall |= normal.y == 0 && opposes;
            if (normal.x * normal.y != 0)
            {
                contacts.OnSlant = true;
                contacts.SlantNormal = new Vec2(normal.x, normal.y);
            }
            if (IsFloor(-normal) || normal.x * delta.x > 0) return IfOnward(Along(normal, rest));
            metWall = true;
            return Along(normal, new Vector2(0, rest.y));
        }

        /// <summary>Keeps a body that has run this far on the ground, over a crest and down a hill.</summary>
        void Settle(float run)
        {
            var touching = onFloor ? Scenery.Skin / 2 : 2 * Scenery.Rounding;
            var snap = Footing.Snap > 0 ? (float)Footing.Snap : Mathf.Infinity;
            var deepest = Mathf.Min(2 * run * (float)Footing.SteepestFloor, snap);
            var probe = Cast(new Vector2(0, -deepest - touching), Vector2.zero);
            if (!probe.Found || !IsFloor(probe.Normal)) return;
            var drop = probe.Gap / probe.Normal.y;
            if (drop > 2 * run * Mathf.Max(steepest, SteepnessOf(probe.Normal)) + touching) return;
            Ground = probe;
            if (Mathf.Abs(drop) > Scenery.Rounding)
                feet.Y -= drop;
        }

        Hit Cast(Vector2 motion, Vector2 from) =>
            Scenery.Cast(Scenery.Shifted(BoxOf(Body, feet), from), motion, PassesAbove, Ignored);

        /// <summary>
        /// A move that only grazes a face would not get through the skin, so this first feels for one that the
        /// body is already against.
        /// </summary>
        Hit CastAslant(Vector2 motion)
        {
            for (var axis = 0; axis < 2 && motion.x != 0 && motion.y != 0; axis++)
            {
                var way = axis == 0 ? Vector2.up * Mathf.Sign(motion.y) : Vector2.right * Mathf.Sign(motion.x);
                var face = Cast(way * Scenery.Skin, Vector2.zero);
                if (face.Found && face.Gap < Scenery.Rounding && Vector2.Dot(face.Normal, motion) < -Scenery.Rounding)
                    return new Hit { Found = true, Normal = face.Normal, Rest = motion };
            }
            return Cast(motion, Vector2.zero);
        }

        void Advance(Vector2 travel) => feet += new Vec2(travel.x, travel.y);

        bool IsFloor(Vector2 normal) => normal.y >= Footing.LeastFloorNormal;

        /// <summary>A slide may turn the motion, but never back on itself.</summary>
        Vector2 IfOnward(Vector2 motion) => Vector2.Dot(motion, delta) > 0 ? motion : Vector2.zero;
    }
}
