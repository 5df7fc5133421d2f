#include "presets/import/map_motion.h"

#include "core/model/level.h"
#include "presets/text/strings.h"

#include <QLineF>

#include <algorithm>
#include <cmath>
#include <set>

namespace hangtime {
namespace {

constexpr double assumedTilesPerSecond = 2;
constexpr QSizeF assumedPlatformTiles(1.5, 0.25);
constexpr double arcadeFramesPerSecond = 60;
constexpr std::size_t mostMoversInALayer = 5'000;

/// An object's properties that are numbers other than 0.
class MotionNumbers {
public:
    explicit MotionNumbers(const MapObject& object) {
        for (auto property = object.properties.begin(); property != object.properties.end();
             ++property)
            if (const double value = property.value().toDouble();
                value != 0 && std::abs(value) < farthestCoordinate)
                numbers_.insert(
                    property.key().toLower().removeIf([](QChar each) { return !each.isLetter(); }),
                    value);
    }

    QPointF travel() const { return pair({"d", "move", "distance", "range", "travel", "delta"}); }
    QPointF destination() const { return pair({"end", "target", "to", "dest", "destination"}); }
    /// Python Arcade's step in each frame, with +y up.
    QPointF change() const { return pair({"change"}); }
    double speed() const { return std::abs(first({"speed", "movespeed", "velocity"}, "")); }

private:
    using Names = std::initializer_list<QString>;

    double first(Names names, const QString& axis) const {
        for (auto number = numbers_.begin(); number != numbers_.end(); ++number)
            for (const QString& name : names)
                if (number.key().contains(name) &&
                    (number.key() == name + axis || number.key() == axis + name))
                    return number.value();
        return 0;
    }

    QPointF pair(Names names) const { return {first(names, "x"), first(names, "y")}; }

    QMap<QString, double> numbers_; ///< by their letters in lower case: `move_X` is "movex"
};

QRectF boundsOfShapes(const MapObject& object) {
    QRectF bounds = object.shapes.front().bounds;
    for (const MapShape& shape : object.shapes)
        bounds |= shape.bounds;
    return bounds;
}

bool isLine(const MapObject& object) {
    return object.shapes.front().form == MapShape::Form::Line &&
           object.shapes.front().corners.size() >= 2;
}

double lengthOf(const std::vector<QPointF>& path) {
    double length = 0;
    for (std::size_t i = 1; i < path.size(); ++i)
        length += QLineF(path[i - 1], path[i]).length();
    return length;
}

MapMotion motionOfTrip(const MapObject& object, const MapTrip& trip) {
    MapMotion motion = {.box = boundsOfShapes(object),
                        .path = trip.path,
                        .seconds = trip.times.back(),
                        .isOneWay = trip.isOneWay,
                        .times = trip.times};
    double boxedArea = 0;
    for (const MapShape& shape : object.shapes)
        if (shape.form == MapShape::Form::Box)
            boxedArea += shape.bounds.width() * shape.bounds.height();
    if (boxedArea < 0.99 * motion.box.width() * motion.box.height())
        motion.assumed.append("shape");
    return motion;
}

} // namespace

bool isMoving(const MapObject& object) {
    if (object.trip)
        return true;
    if (object.properties.isEmpty())
        return !object.path.empty();
    const MotionNumbers numbers(object);
    return !object.path.empty() || numbers.speed() > 0 || !numbers.travel().isNull() ||
           !numbers.destination().isNull() || !numbers.change().isNull();
}

MotionReader::MotionReader(const MapContent& content) : content_(content) {
    // Arcade's boundaries are in the game's pixels, and a game often shrinks its map. Its scale is
    // the one at which everything starts within its boundaries.
    for (const double scale : {1, 2, 4}) {
        bool allInside = true;
        for (const MapLayer& layer : content.layers)
            for (const MapObject& object : layer.objects)
                if (const auto travel = boundariesOf(object, layer, scale))
                    allInside &= travel->left() <= 0 && travel->right() >= 0 &&
                                 travel->top() <= 0 && travel->bottom() >= 0;
        if (allInside) {
            gameScale_ = scale;
            return;
        }
    }
}

/// The offsets that Arcade's `boundary_left` and the like allow.
std::optional<QRectF> MotionReader::boundariesOf(const MapObject& object, const MapLayer& layer,
                                                 double scale) const {
    const QRectF box = object.bounds.translated(layer.offset);
    const auto has = [&](const char* side) {
        return object.properties.contains(QString("boundary_") + side);
    };
    const auto at = [&](const char* side) {
        return scale * object.properties[QString("boundary_") + side].toDouble();
    };
    if (has("left") && has("right"))
        return QRectF(QPointF(at("left") - box.left(), 0), QPointF(at("right") - box.right(), 0));
    if (has("top") && has("bottom"))
        return QRectF(QPointF(0, content_.baseline - at("top") - box.top()),
                      QPointF(0, content_.baseline - at("bottom") - box.bottom()));
    return std::nullopt;
}

std::vector<QPointF> MotionReader::pathFromProperties(const MapObject& object,
                                                      const MapLayer& layer) const {
    if (const auto travel = boundariesOf(object, layer, gameScale_))
        return {travel->bottomLeft(), travel->topRight()};
    if (const QPointF travel = MotionNumbers(object).travel(); !travel.isNull())
        return {{}, travel};
    if (const QPointF end = MotionNumbers(object).destination(); !end.isNull()) {
        const QPointF travel = end - object.bounds.topLeft();
        return {{}, {end.x() != 0 ? travel.x() : 0, end.y() != 0 ? travel.y() : 0}};
    }
    return {};
}

/// A line, a polygon or a long thin rectangle is where the middle of a platform goes.
void MotionReader::takeAsTrack(const MapObject& object, MapMotion& motion) const {
    const MapShape& shape = object.shapes.front();
    const QRectF box = shape.bounds;
    const double tile = content_.tileSize;
    QPointF start;
    if (isLine(object) || (shape.noun == u"polygon" && !shape.corners.empty())) {
        start = shape.corners.front();
        motion.path = shape.asPath();
    } else if (box.height() <= tile / 4 && box.width() >= 4 * tile) {
        start = {box.left(), box.center().y()};
        motion.path = {{}, {box.width(), 0}};
    } else if (box.width() <= tile / 4 && box.height() >= tile) {
        start = {box.center().x(), box.top()};
        motion.path = {{}, {0, box.height()}};
    } else {
        return;
    }
    motion.box = {{}, assumedPlatformTiles * tile};
    motion.box.moveCenter(start);
    motion.isOneWay = true;
    motion.assumed.append("size");
}

void MotionReader::setSeconds(const MapObject& object, MapMotion& motion) const {
    const double length = lengthOf(motion.path);
    if (length == 0)
        return motion.path.clear();
    double speed =
        QLineF({}, MotionNumbers(object).change()).length() * arcadeFramesPerSecond * gameScale_;
    // A smaller number is in some other unit, such as pixels in a frame.
    if (const double given = MotionNumbers(object).speed(); given >= content_.tileSize / 2)
        speed = given;
    if (speed == 0) {
        speed = assumedTilesPerSecond * content_.tileSize;
        motion.assumed.append("speed");
    }
    motion.seconds = 2 * length / speed;
}

std::vector<std::pair<const MapObject*, MapMotion>>
MotionReader::read(const MapLayer& layer, const std::vector<const MapObject*>& objects) const {
    std::vector<const MapObject*> lines;
    for (const MapObject& object : layer.objects)
        if (isLine(object))
            lines.push_back(&object);
    if (std::max(objects.size(), lines.size()) > mostMoversInALayer)
        refuse(QString("%1 has more than the limit of %2 moving platforms or paths")
                   .arg(inQuotes(layer.name))
                   .arg(mostMoversInALayer));

    std::vector<std::pair<const MapObject*, MapMotion>> motions;
    std::set<const MapObject*> followed;
    for (const MapObject* object : objects) {
        if (const auto& trip = object->trip; trip && !trip->path.empty()) {
            motions.emplace_back(object, motionOfTrip(*object, *trip));
            continue;
        }
        MapMotion motion = {boundsOfShapes(*object), object->path};
        if (motion.path.empty())
            motion.path = pathFromProperties(*object, layer);
        const auto line = std::ranges::find_if(lines, [&](const MapObject* each) {
            return object->bounds.adjusted(-1, -1, 1, 1)
                .contains(each->shapes.front().corners.front());
        });
        if (motion.path.empty() && !isLine(*object) && line != lines.end()) {
            motion.path = (*line)->shapes.front().asPath();
            followed.insert(*line);
        }
        if (motion.path.empty())
            takeAsTrack(*object, motion);
        setSeconds(*object, motion);
        motions.emplace_back(object, std::move(motion));
    }
    std::erase_if(motions, [&](const auto& each) { return followed.contains(each.first); });
    return motions;
}

} // namespace hangtime
