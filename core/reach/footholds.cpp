#include "core/reach/footholds.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace hangtime::reach {

Footholds::Footholds(const Stage& stage, const std::vector<Surface>& surfaces, const Body& body)
    : tolerance_(seamTolerance(stage)) {
    const double margin = body.halfWidth - 2 * body.skin; // touching a wall is allowed
    for (std::size_t index = 0; index < surfaces.size(); ++index) {
        const Surface& surface = surfaces[index];
        Surface span = {surface.left - body.halfWidth, surface.right + body.halfWidth, surface.y};
        if (index > 0 && surfaces[index - 1].y == span.y)
            span.left = std::max(
                span.left,
                std::nextafter(std::midpoint(surfaces[index - 1].right, surface.left), span.right));
        if (index + 1 < surfaces.size() && surfaces[index + 1].y == span.y)
            span.right =
                std::min(span.right, std::midpoint(surface.right, surfaces[index + 1].left));

        std::vector<Surface> blocked;
        for (const Block* block :
             stage.world.around(body.swept({span.left, span.y}, {span.right - span.left, 0})))
            if (!block->oneWay && body.sharesRow(*block, span.y))
                blocked.push_back({block->left - margin, block->right + margin});
        std::vector<Surface> parts;
        appendUncovered(span, std::move(blocked), parts);
        for (const Surface& part : parts)
            all_.push_back({part, index});
    }
}

std::optional<std::size_t> Footholds::under(Vec2 feet) const {
    const auto row = std::ranges::lower_bound(all_, feet.y - tolerance_, {}, &Foothold::y);
    if (row == all_.end() || row->y > feet.y + tolerance_)
        return std::nullopt;
    const auto found = std::partition_point(
        row, all_.end(), [&](const Foothold& f) { return f.y == row->y && f.right < feet.x; });
    if (found == all_.end() || found->y != row->y || found->left > feet.x)
        return std::nullopt;
    return static_cast<std::size_t>(found - all_.begin());
}

} // namespace hangtime::reach
