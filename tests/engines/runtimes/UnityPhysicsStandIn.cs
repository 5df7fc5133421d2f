// The 2D geometry and physics queries that the exported hero uses, as Unity's manual describes them.
// A cast gives each collider's first hit, stops a contact offset short of it, and reports one that it
// starts in with a fraction of 0 and a normal against its direction.
using System;
using System.Collections.Generic;
using System.Linq;

namespace UnityEngine
{
    public struct Vector2
    {
        public float x, y;
        public Vector2(float x, float y) { this.x = x; this.y = y; }
        public static Vector2 zero => new Vector2(0, 0);
        public static Vector2 right => new Vector2(1, 0);
        public static Vector2 up => new Vector2(0, 1);
        public static Vector2 down => new Vector2(0, -1);
        public float magnitude => (float)Math.Sqrt(Dot(this, this));
        public static float Dot(Vector2 a, Vector2 b) => a.x * b.x + a.y * b.y;
        public static Vector2 operator +(Vector2 a, Vector2 b) => new Vector2(a.x + b.x, a.y + b.y);
        public static Vector2 operator -(Vector2 a, Vector2 b) => new Vector2(a.x - b.x, a.y - b.y);
        public static Vector2 operator -(Vector2 a) => a * -1;
        public static Vector2 operator *(Vector2 a, Vector2 b) => new Vector2(a.x * b.x, a.y * b.y);
        public static Vector2 operator *(Vector2 a, float scale) => new Vector2(a.x * scale, a.y * scale);
        public static Vector2 operator /(Vector2 a, float scale) => new Vector2(a.x / scale, a.y / scale);
        public static bool operator ==(Vector2 a, Vector2 b) => (a - b).magnitude < 1e-5f;
        public static bool operator !=(Vector2 a, Vector2 b) => !(a == b);
        public override bool Equals(object other) => other is Vector2 v && v.x == x && v.y == y;
        public override int GetHashCode() => x.GetHashCode() ^ y.GetHashCode();
        public static implicit operator Vector3(Vector2 v) => new Vector3 { x = v.x, y = v.y };
        public static implicit operator Vector2(Vector3 v) => new Vector2(v.x, v.y);
    }

    public struct Rect
    {
        public Vector2 position, size;
        public Rect(Vector2 position, Vector2 size) { this.position = position; this.size = size; }
        public Rect(float x, float y, float width, float height) : this(new Vector2(x, y), new Vector2(width, height)) { }
        public static Rect MinMaxRect(float xmin, float ymin, float xmax, float ymax) =>
            new Rect(xmin, ymin, xmax - xmin, ymax - ymin);
        public float width => size.x;
        public float height => size.y;
        public float xMin => position.x;
        public float xMax => position.x + size.x;
        public float yMin { get => position.y; set { size.y = yMax - value; position.y = value; } }
        public float yMax => position.y + size.y;
        public Vector2 center => position + size / 2;
        public bool Overlaps(Rect other) => other.xMax > xMin && other.xMin < xMax && other.yMax > yMin && other.yMin < yMax;
    }

    public static class Mathf
    {
        public const float Infinity = float.PositiveInfinity, NegativeInfinity = float.NegativeInfinity;
        public static float Abs(float f) => Math.Abs(f);
        public static float Sign(float f) => f >= 0 ? 1 : -1;
        public static float Round(float f) => (float)Math.Round(f);
        public static float Min(float a, float b) => a < b ? a : b;
        public static float Max(float a, float b) => a > b ? a : b;
    }

    public struct Touch { } // here only because the rules have one too
    public struct Bounds { public Vector3 min, size; }
    public struct ContactFilter2D { public bool useTriggers, useLayerMask; public int layerMask; }
    public struct RaycastHit2D { public Collider2D collider; public Vector2 point, normal; public float fraction; }
    public enum RigidbodyType2D { Dynamic, Kinematic, Static }
    public enum RigidbodyInterpolation2D { None, Interpolate, Extrapolate }
    public class PlatformEffector2D : Component { public bool useOneWay = true; }

    public class Rigidbody2D : Component
    {
        public Vector2 position;
        public RigidbodyType2D bodyType;
        public RigidbodyInterpolation2D interpolation;
        Vector2? target;

        public void MovePosition(Vector2 position) => target = position;

        public int Cast(Vector2 position, float angle, Vector2 direction, ContactFilter2D contactFilter,
                        List<RaycastHit2D> results, float distance = Mathf.Infinity)
        {
            var box = GetComponent<BoxCollider2D>();
            return Physics2D.BoxCast(position + box.offset, box.size, angle, direction, contactFilter, results, distance);
        }

        // The stand-in's own: what the physics step does to a kinematic body.
        public void Step()
        {
            position = target ?? position;
            transform.position = position;
            target = null;
        }
    }

    public class BoxCollider2D : Collider2D { public Vector2 size, offset; }

    public class Collider2D : Component
    {
        public bool isTrigger, usedByEffector;
        public Rigidbody2D attachedRigidbody;
        public Vector2[][] parts; // the stand-in's own: convex polygons or segments

        public Bounds bounds
        {
            get
            {
                var corners = parts.SelectMany(part => part).Select(corner => corner + Origin).ToArray();
                var min = new Vector2(corners.Min(corner => corner.x), corners.Min(corner => corner.y));
                var max = new Vector2(corners.Max(corner => corner.x), corners.Max(corner => corner.y));
                return new Bounds { min = min, size = max - min };
            }
        }

        public Vector2 Origin => attachedRigidbody?.position ?? Vector2.zero;
    }

    public static class Physics2D
    {
        public static float defaultContactOffset = 0.01f;
        public static readonly List<Collider2D> colliders = new List<Collider2D>(); // the stand-in's own

        public static int GetLayerCollisionMask(int layer) => -1;

        public static int OverlapBox(Vector2 point, Vector2 size, float angle, ContactFilter2D contactFilter, List<Collider2D> results)
        {
            results.Clear();
            results.AddRange(Sweep(point, size / 2, Vector2.zero, contactFilter).Select(hit => hit.collider));
            return results.Count;
        }

        public static int BoxCast(Vector2 origin, Vector2 size, float angle, Vector2 direction, ContactFilter2D contactFilter,
                                  List<RaycastHit2D> results, float distance = Mathf.Infinity)
        {
            results.Clear();
            var half = size / 2 + new Vector2(defaultContactOffset, defaultContactOffset);
            results.AddRange(Sweep(origin, half, direction * distance, contactFilter).OrderBy(hit => hit.fraction));
            return results.Count;
        }

        static IEnumerable<RaycastHit2D> Sweep(Vector2 centre, Vector2 half, Vector2 motion, ContactFilter2D filter)
        {
            foreach (var collider in colliders)
            {
                var first = new RaycastHit2D { fraction = 2 };
                foreach (var part in collider.parts)
                    if ((filter.useTriggers || !collider.isTrigger) &&
                        Meets(part, centre - collider.Origin, half, motion, out var hit) && hit.fraction < first.fraction)
                        first = hit;
                first.collider = collider;
                first.point += collider.Origin;
                if (first.fraction <= 1) yield return first;
            }
        }

        // By separating axes: the box is in the part from the last axis that it enters to the first that it leaves.
        static bool Meets(Vector2[] part, Vector2 centre, Vector2 half, Vector2 motion, out RaycastHit2D hit)
        {
            hit = new RaycastHit2D { normal = -motion / motion.magnitude, point = centre };
            var leaves = 1f;
            for (var index = -2; index < part.Length; index++)
            {
                var side = index == -2 ? Vector2.up : index == -1 ? Vector2.right : part[(index + 1) % part.Length] - part[index];
                var axis = new Vector2(side.y, -side.x) / side.magnitude;
                if (Vector2.Dot(axis, motion) > 0) axis = -axis;
                float low = Mathf.Infinity, high = Mathf.NegativeInfinity;
                foreach (var corner in part)
                {
                    low = Mathf.Min(low, Vector2.Dot(axis, corner - centre));
                    high = Mathf.Max(high, Vector2.Dot(axis, corner - centre));
                }
                var reach = Mathf.Abs(axis.x) * half.x + Mathf.Abs(axis.y) * half.y;
                var approach = -Vector2.Dot(axis, motion);
                if (low > reach || -high - reach > approach) return false;
                if (approach == 0) continue;
                leaves = Mathf.Min(leaves, (reach - low) / approach);
                var enters = (-high - reach) / approach;
                if (enters <= hit.fraction) continue;
                hit.fraction = enters;
                hit.normal = axis;
                hit.point = centre + motion * enters - new Vector2(Math.Sign(axis.x), Math.Sign(axis.y)) * half;
            }
            return hit.fraction <= leaves;
        }
    }
}
