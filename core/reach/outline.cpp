#include "core/reach/outline.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace hangtime::reach {
namespace {

constexpr std::size_t outlineGaps = 400;
constexpr double unvisited = std::numeric_limits<double>::infinity();

} // namespace

Outline::Outline(double left, double right)
    : left_(left), spacing_((right - left) / outlineGaps),
      columns_(outlineGaps + 1, {unvisited, -unvisited}) {}

void Outline::add(Vec2 from, Vec2 to) {
    const auto columnOf = [&](double x) {
        return static_cast<std::size_t>(
            std::clamp((x - left_) / spacing_ + 0.5, 0.0, double{outlineGaps}));
    };
    const std::size_t first = columnOf(from.x);
    const std::size_t last = columnOf(to.x);
    const std::size_t crossed = std::max(first, last) - std::min(first, last);
    for (std::size_t step = 0; step <= crossed; ++step) {
        const double share =
            static_cast<double>(step) / std::max(static_cast<double>(crossed), 1.0);
        const double y = to.y + (from.y - to.y) * share;
        Column& column = columns_[last > first ? last - step : last + step];
        column = {std::min(column.low, y), std::max(column.high, y)};
    }
}

std::vector<Vec2> Outline::polygon() const {
    std::vector<Vec2> top;
    std::vector<Vec2> bottom;
    for (std::size_t index = 0; index < columns_.size(); ++index) {
        const double x = left_ + static_cast<double>(index) * spacing_;
        if (columns_[index].low != unvisited) {
            top.push_back({x, columns_[index].high});
            bottom.push_back({x, columns_[index].low});
        }
    }
    top.insert(top.end(), bottom.rbegin(), bottom.rend());
    return top;
}

} // namespace hangtime::reach
