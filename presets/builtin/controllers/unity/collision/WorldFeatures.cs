using System.Collections.Generic;

namespace Hangtime.Rules
{
    /// <summary>A side of a polygon or line that is neither level nor upright.</summary>
    public sealed class Slope
    {
        public Vec2 Foot; // the lower end
        public Vec2 Normal; // of length 1, and upward
        /// <summary>
        /// False where a one-way line climbs on from the upper end, which is then no place to
        /// stand.
        /// </summary>
        public bool HasPeak;

        public Slope(Vec2 foot = default(Vec2), Vec2 normal = default(Vec2), bool hasPeak = true)
        {
            Foot = foot;
            Normal = normal;
            HasPeak = hasPeak;
        }

        /// <summary>How far a point lies above its line, along the normal.</summary>
        public double HeightOf(Vec2 point) => Normal.Dot(point - Foot);
    }

    /// <summary>A hazard or a spring.</summary>
    public sealed class Zone
    {
        public PieceKind Kind;
        public double Speed;
        /// <summary>
        /// It is set into a solid, which may keep the body from overlapping it, so contact is
        /// enough.
        /// </summary>
        public bool IsSunk;

        public Zone(PieceKind kind = PieceKind.Hazard, double speed = 0.0, bool isSunk = false)
        {
            Kind = kind;
            Speed = speed;
            IsSunk = isSunk;
        }
    }

    /// <summary>
    /// What a world holds beside rectangles and goals. Many hold none of it, and pay nothing for
    /// it. A slope, platform or zone is found through a block that holds it and gives its index.
    /// </summary>
    public sealed class Features
    {
        public BroadPhase SlopeBounds;
        public BroadPhase PlatformPaths;
        public BroadPhase ZoneBounds;
        public BroadPhase Ladders;
        public List<Slope> Slopes;
        public List<Platform> Platforms;
        public List<Zone> Zones;
        /// <summary>
        /// More than arithmetic on a slope or platform can be out by, this far from the origin.
        /// </summary>
        public double Rounding;

        public Features(
            BroadPhase slopeBounds,
            BroadPhase platformPaths,
            BroadPhase zoneBounds,
            BroadPhase ladders,
            List<Slope> slopes = null,
            List<Platform> platforms = null,
            List<Zone> zones = null,
            double rounding = 0.0)
        {
            SlopeBounds = slopeBounds;
            PlatformPaths = platformPaths;
            ZoneBounds = zoneBounds;
            Ladders = ladders;
            Slopes = slopes ?? new List<Slope>();
            Platforms = platforms ?? new List<Platform>();
            Zones = zones ?? new List<Zone>();
            Rounding = rounding;
        }

        public Slope SlopeOf(Block block) => Slopes[block.Index];

        public Platform PlatformOf(Block block) => Platforms[block.Index];
    }
}
