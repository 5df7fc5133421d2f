using System;
using System.Collections.Generic;

namespace Hangtime.Rules
{
    /// <summary>Sorts pieces by what they do to a body.</summary>
    internal sealed class Sorter
    {
        public List<Block> Rectangles = new List<Block>();
        public List<Block> Edges = new List<Block>();
        public List<Block> Goals = new List<Block>();
        public bool HasFeatures;

        private List<Block> _slopeBounds = new List<Block>();
        private List<Block> _platformPaths = new List<Block>();
        private List<Block> _zoneBounds = new List<Block>();
        private List<Block> _ladders = new List<Block>();
        private List<Slope> _slopes = new List<Slope>();
        private List<Platform> _platforms = new List<Platform>();
        private List<Zone> _zones = new List<Zone>();
        private double _rounding;

        public void Add(Piece piece)
        {
            switch (piece.Kind)
            {
                case PieceKind.Solid:
                    Rectangles.Add(new Block(piece.Rect, false));
                    break;
                case PieceKind.OneWay:
                    Rectangles.Add(new Block(piece.Rect, true));
                    break;
                case PieceKind.Goal:
                    AddNumbered(Goals, piece.Rect, false);
                    break;
                case PieceKind.Polygon:
                    AddSides(piece, false);
                    break;
                case PieceKind.OneWayLine:
                    AddSides(piece, true);
                    break;
                case PieceKind.Hazard:
                case PieceKind.Spring:
                    _zones.Add(new Zone(piece.Kind, piece.Detail().Speed));
                    AddNumbered(_zoneBounds, piece.Rect, false);
                    break;
                case PieceKind.Ladder:
                    AddNumbered(_ladders, piece.Rect, false);
                    break;
                case PieceKind.MovingPlatform:
                    _platforms.Add(new Platform(piece));
                    AllowForRounding(piece.Bounds());
                    AddNumbered(_platformPaths, piece.Bounds(), piece.Detail().OneWay);
                    break;
            }
            bool isRectangle = piece.Kind == PieceKind.Solid || piece.Kind == PieceKind.OneWay;
            if (!isRectangle && piece.Kind != PieceKind.Goal)
                HasFeatures = true;
        }

        /// <summary>Ladders that stand on each other have one top.</summary>
        public void AddLadderTops()
        {
            if (_ladders.Count == 0)
                return;
            var others = new BroadPhase(_ladders);
            foreach (Block ladder in _ladders)
            {
                var above = new Vec2(ladder.Centre().X, ladder.Top + ladder.Height() * 1e-6);
                bool goesOn = false;
                foreach (Block other in others.Around(Rect.At(above)))
                {
                    goesOn = goesOn || other.Contains(above);
                }
                if (!goesOn)
                    Edges.Add(
                        new Block(new Rect(ladder.Left, ladder.Top, ladder.Right, ladder.Top), true));
            }
        }

        public Features TakeFeatures(BroadPhase solids)
        {
            foreach (Block zone in _zoneBounds)
            {
                _zones[zone.Index].IsSunk = Block.AnyOverlaps(solids.Around(zone), zone);
            }
            var taken = new Features(
                new BroadPhase(_slopeBounds),
                new BroadPhase(_platformPaths),
                new BroadPhase(_zoneBounds),
                new BroadPhase(_ladders),
                _slopes,
                _platforms,
                _zones,
                _rounding);
            return taken;
        }

        /// <summary>Adds a block that gives its own place in the list.</summary>
        private static void AddNumbered(List<Block> blocks, Rect rect, bool oneWay)
        {
            blocks.Add(new Block(rect, oneWay, blocks.Count));
        }

        private void AllowForRounding(Rect area)
        {
            double farthest = Math.Max(
                Math.Max(-area.Left, area.Right), Math.Max(-area.Bottom, area.Top));
            _rounding = Math.Max(_rounding, farthest * Math.Pow(2, -46));
        }

        private void AddSides(Piece piece, bool isLine)
        {
            AllowForRounding(piece.Rect);
            var corners = new List<Vec2>();
            foreach (Vec2 point in piece.Detail().Points)
            {
                if (corners.Count == 0 || !(point - corners[corners.Count - 1]).IsZero())
                    corners.Add(point);
            }
            int count = corners.Count;
            int sides = isLine && count > 0 ? count - 1 : count;
            for (int first = 0; first < sides; first++)
            {
                Vec2 from = corners[first];
                Vec2 to = corners[(first + 1) % count];
                Vec2 before = first > 0 ? corners[first - 1] : from;
                Vec2 after = first + 2 < count ? corners[first + 2] : to;
                if (from.Y < to.Y)
                    AddSide(from, to, isLine, isLine && after.Y > to.Y);
                else
                    AddSide(to, from, isLine, isLine && before.Y > from.Y);
            }
        }

        private void AddSide(Vec2 low, Vec2 high, bool oneWay, bool climbsOn)
        {
            Rect area = Rect.At(low).United(Rect.At(high));
            Vec2 run = high - low;
            double length = Math.Sqrt(run.Dot(run));
            if (length == 0.0 || (oneWay && run.X == 0.0))
                return;
            if (run.X == 0.0 || run.Y == 0.0)
            {
                Edges.Add(new Block(area, oneWay));
                return;
            }
            var normal = new Vec2(
                (run.X > 0.0 ? -run.Y : run.Y) / length, Math.Abs(run.X) / length);
            _slopes.Add(new Slope(low, normal, !climbsOn));
            AddNumbered(_slopeBounds, area, oneWay);
        }
    }

    /// <summary>
    /// A level's pieces, arranged so that a query costs the same however many there are.
    /// </summary>
    public sealed class World
    {
        private readonly BroadPhase _rectangles;
        /// <summary>Null if there are only rectangles and goals.</summary>
        public readonly Features Features;
        private readonly BroadPhase _goals;
        /// <summary>Holds every piece but the goals.</summary>
        public readonly Rect Bounds = new Rect();

        public World(List<Piece> pieces)
        {
            var sorter = new Sorter();
            bool isFirst = true;
            foreach (Piece piece in pieces)
            {
                sorter.Add(piece);
                if (piece.Kind != PieceKind.Goal)
                {
                    Bounds = isFirst ? piece.Bounds() : piece.Bounds().United(Bounds);
                    isFirst = false;
                }
            }
            sorter.AddLadderTops();

            foreach (Block edge in sorter.Edges)
            {
                sorter.Rectangles.Add(edge);
            }
            _rectangles = new BroadPhase(sorter.Rectangles);
            if (sorter.HasFeatures)
                Features = sorter.TakeFeatures(_rectangles);
            _goals = new BroadPhase(sorter.Goals);
        }

        /// <summary>
        /// Every solid or one-way rectangle that touches `area`, once each, and possibly others.
        /// The level and upright sides of polygons and lines, and the tops of ladders, are among
        /// them as blocks with no thickness.
        /// </summary>
        public List<Block> Around(Rect area) => _rectangles.Around(area);

        public List<Block> GoalsNear(Rect area) => _goals.Around(area);

        /// <summary>The moving platforms, in the level's order.</summary>
        public List<Platform> Platforms()
        {
            if (Features == null)
                return new List<Platform>();
            return Features.Platforms;
        }

        /// <summary>The index of each goal that `box` overlaps.</summary>
        public List<int> GoalsTouchedBy(Rect box)
        {
            var touched = new List<int>();
            foreach (Block goal in GoalsNear(box))
            {
                if (goal.Overlaps(box))
                    touched.Add(goal.Index);
            }
            return touched;
        }
    }
}
