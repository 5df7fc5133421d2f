#include "presets/import/tiled/tiled_shapes.h"

#include "presets/import/map_fields.h"

#include <QtMath>

#include <algorithm>
#include <cmath>

namespace hangtime {
namespace {

std::vector<QPointF> cornersOf(const QJsonArray& points) {
    std::vector<QPointF> corners;
    for (const auto& point : points)
        corners.emplace_back(numberAt(point.toObject(), "x"), numberAt(point.toObject(), "y"));
    return corners;
}

} // namespace

MapShape tiledOutline(const QJsonObject& object) {
    using Form = MapShape::Form;
    const auto is = [&](const char* key) {
        const QJsonValue value = object[QLatin1String(key)];
        return value.toBool(!value.isUndefined());
    };
    const QRectF box =
        QRectF(0, 0, numberAt(object, "width", 0), numberAt(object, "height", 0)).normalized();
    if (is("polygon"))
        return MapShape::through(Form::Polygon, cornersOf(listAt(object, "polygon")), "polygon");
    if (is("polyline"))
        return MapShape::through(Form::Line, cornersOf(listAt(object, "polyline")), "polyline");
    if (is("point") || is("text"))
        return {Form::Point, box, {}, is("text") ? "text" : "point"};
    if (box.isNull())
        return {Form::Point, box, {}, "empty rectangle"};
    if (box.isEmpty())
        return MapShape::through(Form::Line, {box.topLeft(), box.bottomRight()}, "empty rectangle");
    if (is("ellipse"))
        return MapShape::rounded(box, box.size() / 2, "ellipse");
    const double radius = std::min(box.width(), box.height()) / 2;
    return is("capsule") ? MapShape::rounded(box, {radius, radius}, "capsule")
                         : MapShape{Form::Box, box};
}

MapShape placedTiledOutline(const MapShape& outline, const QJsonObject& object) {
    const double degrees = std::fmod(numberAt(object, "rotation", 0), 360);
    double cosine = std::cos(qDegreesToRadians(degrees));
    double sine = std::sin(qDegreesToRadians(degrees));
    if (std::fmod(degrees, 90) == 0) { // a box must stay exactly upright
        cosine = std::round(cosine);
        sine = std::round(sine);
    }
    const QPointF place(numberAt(object, "x", 0), numberAt(object, "y", 0));
    return outline.moved([&](QPointF point) {
        return place + QPointF(point.x() * cosine - point.y() * sine,
                               point.x() * sine + point.y() * cosine);
    });
}

} // namespace hangtime
