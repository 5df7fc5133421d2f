using System;
using System.Collections.Generic;

namespace Hangtime.Rules
{
    /// <summary>
    /// A moving platform. Its place depends on the time alone, so a state needs no record of it.
    /// </summary>
    public sealed class Platform
    {
        private struct Waypoint
        {
            public Vec2 Offset;
            public Vec2 Heading; // the way toward the next, for each unit of progress
            public double Progress; // the distance along the path, or the time if the path is timed

            public Waypoint(
                Vec2 offset = default(Vec2), Vec2 heading = default(Vec2), double progress = 0.0)
            {
                Offset = offset;
                Heading = heading;
                Progress = progress;
            }
        }

        private readonly Rect _rect;
        private readonly List<Waypoint> _path = new List<Waypoint>(); // the start of each stretch
        private readonly double _length;
        private readonly double _seconds;
        public readonly bool IsOneWay;
        private readonly bool _isTimed;

        public Platform(Piece piece)
        {
            _rect = piece.Rect;
            _seconds = piece.Detail().Seconds;
            IsOneWay = piece.Detail().OneWay;
            _isTimed = piece.Detail().Times.Count != 0;

            List<double> times = piece.Detail().Times;
            List<Vec2> points = piece.Detail().Points;
            for (int next = 1; next < points.Count; next++)
            {
                Vec2 stretch = points[next] - points[next - 1];
                double length =
                    _isTimed ? times[next] - times[next - 1] : Math.Sqrt(stretch.Dot(stretch));
                if (length > 0.0)
                    _path.Add(
                        new Waypoint(
                            points[next - 1],
                            new Vec2(stretch.X / length, stretch.Y / length),
                            _length));
                _length += length;
            }
            if (_path.Count == 0)
                _path.Add(
                    new Waypoint(points.Count == 0 ? new Vec2() : points[0], new Vec2(), 0.0));
        }

        /// <summary>Where it is, `time` seconds after tick 0.</summary>
        public Rect At(double time)
        {
            double trips = time / _seconds;
            double share = trips - Math.Floor(trips);
            double progress =
                _isTimed ? _length * share : 2.0 * _length * Math.Min(share, 1.0 - share);

            // Halve the stretches until only the one that holds this moment is left.
            int first = 0;
            int beyond = _path.Count;
            while (first + 1 < beyond)
            {
                int middle = (first + beyond) / 2;
                if (progress < _path[middle].Progress)
                    beyond = middle;
                else
                    first = middle;
            }
            Waypoint passed = _path[first];
            return _rect.Shifted(passed.Offset + passed.Heading * (progress - passed.Progress));
        }
    }
}
