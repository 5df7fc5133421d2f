#include "platform.h"

#include <algorithm>
#include <cmath>

namespace hangtime {

Platform::Platform(const Piece& piece)
    : rect_(piece.rect), seconds_(piece.detail().seconds), oneWay_(piece.detail().oneWay),
      isTimed_(!piece.detail().times.empty()) {
    const std::vector<double>& times = piece.detail().times;
    const std::vector<Vec2>& points = piece.detail().points;
    for (std::size_t next = 1; next < points.size(); ++next) {
        const Vec2 stretch = points[next] - points[next - 1];
        const double length =
            isTimed_ ? times[next] - times[next - 1] : std::sqrt(dot(stretch, stretch));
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
    const double progress = isTimed_ ? length_ * share : 2 * length_ * std::min(share, 1 - share);

    // Halve the stretches until only the one that holds this moment is left.
    std::size_t first = 0;
    std::size_t beyond = path_.size();
    while (first + 1 < beyond) {
        const std::size_t middle = (first + beyond) / 2;
        if (progress < path_[middle].progress)
            beyond = middle;
        else
            first = middle;
    }
    const Waypoint& passed = path_[first];
    return rect_.shifted(passed.offset + passed.heading * (progress - passed.progress));
}

} // namespace hangtime
