#include "platform.h"

#include <algorithm>
#include <cmath>

namespace hangtime {

Platform::Platform(const Piece& piece)
    : rect_(piece.rect), seconds_(piece.detail().seconds), oneWay_(piece.detail().oneWay) {
    const std::vector<Vec2>& points = piece.detail().points;
    for (std::size_t next = 1; next < points.size(); ++next) {
        const Vec2 stretch = points[next] - points[next - 1];
        const double length = std::sqrt(dot(stretch, stretch));
        if (length > 0)
            path_.push_back({points[next - 1], {stretch.x / length, stretch.y / length}, length_});
        length_ += length;
    }
    if (path_.empty())
        path_.push_back({points.empty() ? Vec2{} : points.front(), {}, 0});
}

Rect Platform::at(double time) const {
    const double trips = time / seconds_;
    const double share = trips - std::floor(trips);
    const double distance = 2 * length_ * std::min(share, 1 - share);
    const Waypoint& passed = *std::prev(std::upper_bound(
        path_.begin() + 1, path_.end(), distance,
        [](double along, const Waypoint& point) { return along < point.distance; }));
    return rect_.shifted(passed.offset + passed.heading * (distance - passed.distance));
}

} // namespace hangtime
