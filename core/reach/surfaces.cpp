#include "core/reach/surfaces.h"

#include <algorithm>
#include <tuple>

namespace hangtime {
namespace {

/// Every block's top, with those that touch at one height joined.
std::vector<Surface> joinedTops(const World& world, double tolerance) {
    std::vector<Surface> tops;
    for (const Block& block : world.blocks())
        tops.push_back({block.left, block.right, block.top});
    std::ranges::sort(tops, {}, &Surface::y);
    for (std::size_t i = 1; i < tops.size(); ++i)
        if (tops[i].y - tops[i - 1].y <= tolerance)
            tops[i].y = tops[i - 1].y;
    std::ranges::sort(tops, {}, [](const Surface& top) { return std::tuple(top.y, top.left); });

    std::vector<Surface> joined;
    for (const Surface& top : tops) {
        if (!joined.empty() && joined.back().y == top.y &&
            top.left <= joined.back().right + tolerance)
            joined.back().right = std::max(joined.back().right, top.right);
        else
            joined.push_back(top);
    }
    return joined;
}

} // namespace

double seamTolerance(const Stage& stage) {
    std::vector<double> sides;
    for (const Block& block : stage.world.blocks())
        sides.push_back(std::min(block.width(), block.height()));
    if (sides.empty())
        return 0;
    const auto lowerQuartile = sides.begin() + std::ssize(sides) / 4;
    std::nth_element(sides.begin(), lowerQuartile, sides.end());
    return *lowerQuartile * 1e-10;
}

void appendUncovered(const Surface& whole, std::vector<Surface> covers,
                     std::vector<Surface>& parts) {
    std::ranges::sort(covers, {}, &Surface::left);
    double left = whole.left;
    for (const Surface& cover : covers) {
        if (const double right = std::min(cover.left, whole.right); right > left)
            parts.push_back({left, right, whole.y});
        left = std::max(left, cover.right);
    }
    if (left < whole.right)
        parts.push_back({left, whole.right, whole.y});
}

std::vector<Surface> findSurfaces(const Stage& stage) {
    const double tolerance = seamTolerance(stage);
    std::vector<Surface> surfaces;
    for (const Surface& top : joinedTops(stage.world, tolerance)) {
        const double above = top.y + tolerance;
        std::vector<Surface> walls;
        for (const Block* block : stage.world.around({top.left, top.y, top.right, above}))
            if (!block->oneWay && block->bottom <= above && block->top > above)
                walls.push_back({block->left, block->right});
        appendUncovered(top, std::move(walls), surfaces);
    }
    std::erase_if(surfaces, [&](const Surface& s) { return s.right - s.left <= tolerance; });
    return surfaces;
}

} // namespace hangtime
