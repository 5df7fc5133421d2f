#include "presets/import/map_shape.h"

#include <algorithm>
#include <array>

namespace hangtime {
namespace {

QRectF boundsOfCorners(const std::vector<QPointF>& corners) {
    if (corners.empty())
        return {};
    const auto [left, right] = std::ranges::minmax(corners, {}, &QPointF::x);
    const auto [top, bottom] = std::ranges::minmax(corners, {}, &QPointF::y);
    return {QPointF(left.x(), top.y()), QPointF(right.x(), bottom.y())};
}

/// True for four corners whose sides are level and upright in turn.
bool outlinesBox(const std::vector<QPointF>& corners) {
    if (corners.size() != 4)
        return false;
    const QPointF one(corners[0].x(), corners[2].y());
    const QPointF other(corners[2].x(), corners[0].y());
    return (corners[1] == one && corners[3] == other) || (corners[1] == other && corners[3] == one);
}

} // namespace

MapShape MapShape::through(Form form, std::vector<QPointF> corners, const QString& noun) {
    const QRectF bounds = boundsOfCorners(corners);
    if (form == Form::Polygon && outlinesBox(corners))
        return {Form::Box, bounds};
    return {form, bounds, std::move(corners), noun};
}

MapShape MapShape::rounded(const QRectF& box, QSizeF radius, const QString& noun) {
    // The cosines of a quarter turn in four steps. Read backward, they are its sines.
    constexpr std::array cosines = {1.0, 0.92387953, 0.70710678, 0.38268343, 0.0};
    const QRectF centres =
        box.adjusted(radius.width(), radius.height(), -radius.width(), -radius.height());
    std::vector<QPointF> corners;
    int quarters = 0;
    for (const QPointF centre :
         {centres.bottomRight(), centres.bottomLeft(), centres.topLeft(), centres.topRight()}) {
        for (std::size_t step = 0; step < cosines.size(); ++step) {
            QPointF way(cosines[step], cosines[cosines.size() - 1 - step]);
            for (int turn = 0; turn < quarters; ++turn)
                way = {-way.y(), way.x()};
            corners.push_back(centre +
                              QPointF(way.x() * radius.width(), way.y() * radius.height()));
        }
        ++quarters;
    }
    corners.erase(std::unique(corners.begin(), corners.end()), corners.end());
    if (corners.front() == corners.back())
        corners.pop_back();
    return through(Form::Polygon, std::move(corners), noun);
}

std::vector<QPointF> MapShape::asPath() const {
    std::vector<QPointF> path;
    for (const QPointF corner : corners)
        path.push_back(corner - corners.front());
    if (form == Form::Polygon)
        path.emplace_back();
    return path;
}

MapShape MapShape::moved(const std::function<QPointF(QPointF)>& move) const {
    std::vector<QPointF> points = corners;
    if (points.empty())
        points = {bounds.topLeft(), bounds.topRight(), bounds.bottomRight(), bounds.bottomLeft()};
    std::ranges::transform(points, points.begin(), move);
    MapShape shape = form == Form::Box ? through(Form::Polygon, points, "rotated rectangle")
                                       : MapShape{form, boundsOfCorners(points), points, noun};
    shape.sources = sources;
    return shape;
}

} // namespace hangtime
