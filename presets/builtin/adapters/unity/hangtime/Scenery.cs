using System.Collections.Generic;
using UnityEngine;

namespace Hangtime
{
    /// <summary>The first thing that a box meets on a straight move.</summary>
    public struct Hit
    {
        public bool Found;
        public Vector2 Travel; // as far as the box gets
        public Vector2 Rest; // what is left of the move
        public float Gap; // at the start, along the normal
        public Vector2 Normal;
        public Rigidbody2D Body; // may be null
        public bool Moves;

        /// <summary>False for a level or upright face that stands still.</summary>
        public bool IsUneven => Normal.x * Normal.y != 0 || Moves;
    }

    /// <summary>Asks Unity's physics what is around a body, in the tuning's unit of length.</summary>
    public class Scenery
    {
        /// <summary>
        /// Each query uses a box that is this much smaller all round, so that it never snags on what it
        /// only touches. The answer is then worked out for the whole box, which leaves no gap.
        /// </summary>
        public readonly float Skin;

        /// <summary>Less than this is rounding.</summary>
        public readonly float Rounding;

        readonly Rigidbody2D body;
        readonly BoxCollider2D collider;
        readonly float pixelsPerUnit;
        readonly List<RaycastHit2D> hits = new List<RaycastHit2D>();
        readonly List<Collider2D> overlaps = new List<Collider2D>();
        readonly ContactFilter2D anything = new ContactFilter2D { useTriggers = true };
        readonly Dictionary<Rigidbody2D, Vector2> travels = new Dictionary<Rigidbody2D, Vector2>();
        Dictionary<Rigidbody2D, Vector2> places = new Dictionary<Rigidbody2D, Vector2>();
        Dictionary<Rigidbody2D, Vector2> oldPlaces = new Dictionary<Rigidbody2D, Vector2>();
        Vector2 size;

        public Scenery(Rigidbody2D body, BoxCollider2D collider, float pixelsPerUnit)
        {
            this.body = body;
            this.collider = collider;
            this.pixelsPerUnit = pixelsPerUnit;
            // Both colliders of a pair have the contact offset around them.
            Skin = 2.5f * Physics2D.defaultContactOffset * pixelsPerUnit;
            Rounding = Skin / 8;
        }

        /// <summary>The bodies that moved near the hero in the last physics step.</summary>
        public IEnumerable<Rigidbody2D> Platforms => travels.Keys;

        ContactFilter2D Solids => new ContactFilter2D
        {
            useLayerMask = true,
            layerMask = Physics2D.GetLayerCollisionMask(body.gameObject.layer),
        };

        public static Rect Shifted(Rect box, Vector2 by) => new Rect(box.position + by, box.size);

        public static Rect Grown(Rect box, float by) =>
            Rect.MinMaxRect(box.xMin - by, box.yMin - by, box.xMax + by, box.yMax + by);

        public static Rect Around(Rect a, Rect b) => Rect.MinMaxRect(
            Mathf.Min(a.xMin, b.xMin), Mathf.Min(a.yMin, b.yMin),
            Mathf.Max(a.xMax, b.xMax), Mathf.Max(a.yMax, b.yMax));

        /// <summary>Gives the collider the body's size, less the skin, however the hero is scaled.</summary>
        public void Fit(Vector2 bodySize)
        {
            if (bodySize == size) return;
            size = bodySize;
            Vector2 scale = body.transform.lossyScale;
            var perUnit = new Vector2(1 / Mathf.Abs(scale.x), 1 / Mathf.Abs(scale.y)) / pixelsPerUnit;
            collider.size = new Vector2(size.x - 2 * Skin, size.y - 2 * Skin) * perUnit;
            collider.offset = new Vector2(0, size.y / 2) * perUnit;
        }

        /// <summary>Call it once a tick. It notes how far each body near the box has come.</summary>
        public void WatchPlatforms(Rect box)
        {
            var spare = oldPlaces;
            oldPlaces = places;
            places = spare;
            places.Clear();
            travels.Clear();
            foreach (var other in Overlaps(Grown(box, box.height), Solids))
            {
                var platform = other.attachedRigidbody;
                if (platform == null) continue;
                places[platform] = platform.position;
                if (oldPlaces.TryGetValue(platform, out var before) && before != platform.position)
                    travels[platform] = (platform.position - before) * pixelsPerUnit;
            }
        }

        public Vector2 TravelOf(Rigidbody2D platform) =>
            platform != null && travels.TryGetValue(platform, out var travel) ? travel : Vector2.zero;

        /// <summary>
        /// One-way platforms higher than <paramref name="passesAbove"/> do not stop it. It ignores one body, or
        /// with <paramref name="only"/> all the others.
        /// </summary>
        public Hit Cast(Rect box, Vector2 motion, float passesAbove = Mathf.Infinity,
                        Rigidbody2D ignored = null, Rigidbody2D only = null)
        {
            var first = new Hit { Travel = motion, Rest = Vector2.zero };
            var way = motion / motion.magnitude;
            var distance = (motion.magnitude + 2 * Skin) / pixelsPerUnit;
            if ((box.size - size).magnitude < Rounding)
                body.Cast(new Vector2(box.center.x, box.yMin) / pixelsPerUnit, 0, way, Solids, hits, distance);
            else
                BoxCast(Grown(box, -Skin), way, distance);
            foreach (var hit in hits)
                if (!IsOneWay(hit.collider) && Counts(hit.collider, ignored, only))
                    Consider(hit, box, motion, ref first);
            if (passesAbove == Mathf.NegativeInfinity) return first;

            // A cast finds each collider once, so the soles alone look for a one-way one: the head may be in it.
            BoxCast(new Rect(box.xMin + Skin, box.yMin + Skin, box.width - 2 * Skin, Skin), way, distance);
            foreach (var hit in hits)
                if (IsOneWay(hit.collider) && Counts(hit.collider, ignored, only) &&
                    hit.normal.y > 0.1f && hit.point.y * pixelsPerUnit <= passesAbove)
                    Consider(hit, box, motion, ref first);
            if (motion.y < 0 && only == null)
                LandOnLadders(box, motion, passesAbove, ref first);
            return first;
        }

        /// <summary>True if no solid overlaps the box. A one-way platform is no solid.</summary>
        public bool IsClear(Rect box) => Overlaps(Grown(box, -Skin), Solids).TrueForAll(IsOneWay);

        /// <summary>True if a solid that moves overlaps the box.</summary>
        public bool HasPlatformIn(Rect box) => Overlaps(Grown(box, -Skin), Solids)
            .Exists(other => !IsOneWay(other) && TravelOf(other.attachedRigidbody) != Vector2.zero);

        /// <summary>The ladders that a box overlaps, as one. Null if there are none.</summary>
        public Rect? LadderIn(Rect box)
        {
            Rect? all = null;
            foreach (var other in Overlaps(box, anything))
                if (other.TryGetComponent(out LevelPiece piece) && piece.kind == LevelPiece.Kind.Ladder &&
                    BoundsOf(other).Overlaps(box))
                    all = Around(BoundsOf(other), all ?? BoundsOf(other));
            return all;
        }

        /// <summary>Adds the hazards and springs that a box touches.</summary>
        public void Touch(Rect box, ref Rules.Touch touch)
        {
            foreach (var other in Overlaps(box, anything))
            {
                if (!other.TryGetComponent(out LevelPiece piece)) continue;
                touch.Hazard |= piece.kind == LevelPiece.Kind.Hazard;
                if (piece.kind == LevelPiece.Kind.Spring)
                    touch.SpringSpeed = System.Math.Max(touch.SpringSpeed, piece.speed * pixelsPerUnit);
            }
        }

        static bool IsOneWay(Collider2D other) =>
            other.usedByEffector && other.TryGetComponent(out PlatformEffector2D effector) && effector.useOneWay;

        bool Counts(Collider2D other, Rigidbody2D ignored, Rigidbody2D only)
        {
            var owner = other.attachedRigidbody;
            return only != null ? owner == only : owner != body && (owner == null || owner != ignored);
        }

        void BoxCast(Rect box, Vector2 way, float distance) =>
            Physics2D.BoxCast(box.center / pixelsPerUnit, box.size / pixelsPerUnit, 0, way, Solids, hits, distance);

        List<Collider2D> Overlaps(Rect box, ContactFilter2D filter)
        {
            Physics2D.OverlapBox(box.center / pixelsPerUnit, box.size / pixelsPerUnit, 0, filter, overlaps);
            for (var index = overlaps.Count - 1; index >= 0; index--)
                if (overlaps[index].attachedRigidbody == body)
                    overlaps.RemoveAt(index);
            return overlaps;
        }

        Rect BoundsOf(Collider2D other) =>
            new Rect((Vector2)other.bounds.min * pixelsPerUnit, (Vector2)other.bounds.size * pixelsPerUnit);

        void Consider(RaycastHit2D hit, Rect box, Vector2 motion, ref Hit first)
        {
            var normal = hit.normal;
            if (Mathf.Abs(normal.x * normal.y) < 0.002f)
                normal = new Vector2(Mathf.Round(normal.x), Mathf.Round(normal.y));
            var reach = (Mathf.Abs(normal.x) * box.width + Mathf.Abs(normal.y) * box.height) / 2;
            var gap = Vector2.Dot(normal, box.center - hit.point * pixelsPerUnit) - reach;
            // A cast that starts inside a collider is not told where its surface is.
            if (hit.fraction > 0)
                Stop(motion, normal, gap, hit.collider.attachedRigidbody, ref first);
        }

        /// <summary>Stops the move at a face, unless it ends or has been stopped sooner.</summary>
        void Stop(Vector2 motion, Vector2 normal, float gap, Rigidbody2D owner, ref Hit first)
        {
            var approach = -Vector2.Dot(normal, motion);
            var share = gap / approach;
            var rest = motion * (1 - Mathf.Max(share, 0));
            if (approach <= 0 || gap >= approach - Rounding || (first.Found && rest.magnitude <= first.Rest.magnitude))
                return;
            first = new Hit { Found = true, Rest = rest, Gap = gap, Normal = normal, Body = owner };
            first.Travel = share > 0 ? motion * share : normal * -gap;
            first.Moves = TravelOf(owner) != Vector2.zero;
        }

        /// <summary>A ladder's top is a one-way platform, unless another ladder stands on it.</summary>
        void LandOnLadders(Rect box, Vector2 motion, float passesAbove, ref Hit first)
        {
            var soles = new Rect(box.xMin, box.yMin, box.width, 0);
            if (!(LadderIn(Grown(Around(soles, Shifted(soles, motion)), Skin)) is Rect ladder)) return;
            var gap = box.yMin - ladder.yMax;
            var left = box.xMin - motion.x * gap / motion.y;
            var isOver = left < ladder.xMax - Rounding && left + box.width > ladder.xMin + Rounding;
            if (isOver && gap > -Skin / 2 && ladder.yMax <= passesAbove)
                Stop(motion, Vector2.up, gap, null, ref first);
        }
    }
}
