#include "presets/import/map_builder.h"

#include "presets/import/rectangles.h"
#include "presets/text/strings.h"

#include <algorithm>

namespace hangtime {
namespace {

/// Bounds the work of merging.
constexpr std::size_t mostUnmerged = 4 * mostPiecesOfAKind;
constexpr qsizetype mostPlacesListed = 5;
constexpr double assumedSpringTilesPerSecond = 28;

constexpr auto leftOutOf = "Left out of %1: %2";
constexpr auto standsStill = "No path was found in %1 for %2, now standing still";

void requireAtMost(std::size_t limit, std::size_t count, const char* things) {
    if (count > limit)
        refuse(QString("the choice gives more than the limit of %1 %2").arg(limit).arg(things));
}

} // namespace

QString editorPlace(QPointF place) {
    return QString("(%1, %2)")
        .arg(toQt(roundedText(place.x(), 9)), toQt(roundedText(place.y(), 9)));
}

PieceBuilder::PieceBuilder(const MapContent& content, const MapChoice& choice,
                           const MapRoles& roles)
    : content_(content), choice_(choice), roles_(roles) {
    for (const MapTile& tile : content.tiles)
        tileRoles_.push_back(roles.of(tile.sources));
}

Rect PieceBuilder::toLevel(const QRectF& box, QPointF offset) const {
    const Rect rect = {offset.x() + box.left(), content_.baseline - (offset.y() + box.bottom()),
                       offset.x() + box.right(), content_.baseline - (offset.y() + box.top())};
    if (std::max({-rect.left, -rect.bottom, rect.right, rect.top}) > farthestCoordinate)
        refuse(editorPlace(box.topLeft() + offset) + " is beyond the limit of " +
               toQt(exactText(farthestCoordinate)) + " pixels");
    return rect;
}

void PieceBuilder::addLayer(const MapLayer& layer, const std::set<const MapObject*>& markers) {
    const MapRole layerRole = roles_.of(layer.sources);
    // A backdrop is not where it seems to be, so rules pass it over. Format 1 knew no backdrops,
    // nor the tiles that LDtk paints over an IntGrid.
    if (choice_.isFormat1 ? layer.sources.empty() : layer.isBackdrop && !layerRole.kind)
        return;
    layerName_ = layer.name;
    for (const CellRun& run : layer.runs)
        addRun(run, layer, layerRole);
    std::vector<const MapObject*> movers;
    for (const MapObject& object : layer.objects) {
        const MapRole role = std::max(layerRole, roles_.of(object.sources));
        if (markers.contains(&object) || object.isPath)
            continue;
        if (role.kind == PieceKind::MovingPlatform)
            movers.push_back(&object);
        else
            addObject(object, layer, role);
    }
    if (!movers.empty())
        addMovers(layer, movers);
}

void PieceBuilder::addRun(const CellRun& run, const MapLayer& layer, MapRole layerRole) {
    const MapTile& tile = content_.tiles[run.tile];
    const MapRole role = std::max(layerRole, tileRoles_[run.tile]);
    if (content_.knowsCollision && tile.shapes.empty() && role.kind == PieceKind::Solid)
        return;
    const QSizeF cell = layer.cellSize;
    const auto cornerOf = [&](int i) { return layer.cornerOf(run) + QPointF(i * cell.width(), 0); };
    if (role.kind && !level_.tileSize) // each LDtk layer has a grid of its own
        level_.tileSize = cell.width();

    if (role.kind == PieceKind::Goal) {
        for (int i = 0; i < run.length; ++i)
            addGoal({cornerOf(i) + layer.offset, cell});
    } else if (role.kind && tile.shapes.empty()) {
        const QRectF strip(cornerOf(0), QSizeF(run.length * cell.width(), cell.height()));
        addBox(toLevel(strip, layer.offset), *role.kind);
    } else {
        bool isShaped = false;
        for (const MapShape& shape : tile.shapes) {
            const auto kind = std::max(role, roles_.of(shape.sources)).kind;
            for (int i = 0; kind && i < run.length; ++i)
                addShape(shape, cornerOf(i) + layer.offset, *kind);
            isShaped |= kind.has_value();
        }
        shapedCells_ += isShaped && !content_.knowsCollision ? run.length : 0;
    }
}

void PieceBuilder::addObject(const MapObject& object, const MapLayer& layer, MapRole role) {
    if (role.kind == PieceKind::Goal)
        return addGoal((content_.knowsCollision ? largestBoxInside(object.shapes) : object.bounds)
                           .translated(layer.offset));
    // Its whole track would block the way, and one place on it would mean nothing.
    if (role.kind == PieceKind::Hazard && isMoving(object))
        return omit(leftOutOf, "moving hazard", object.bounds.topLeft() + layer.offset);
    for (const MapShape& shape : object.shapes)
        if (const auto kind = std::max(role, roles_.of(shape.sources)).kind)
            addShape(shape, layer.offset, *kind);
}

void PieceBuilder::addMovers(const MapLayer& layer, const std::vector<const MapObject*>& objects) {
    if (!motions_)
        motions_.emplace(content_);
    for (const auto& [object, motion] : motions_->read(layer, objects)) {
        const QPointF place = object->bounds.topLeft() + layer.offset;
        if (motion.path.empty()) {
            addObject(*object, layer, {.kind = PieceKind::MovingPlatform});
            continue;
        }
        std::vector<Vec2> path;
        for (const QPointF offset : motion.path)
            path.push_back({offset.x(), 0 - offset.y()});
        const Piece::Detail detail = {.points = path,
                                      .seconds = motion.seconds,
                                      .oneWay = motion.isOneWay,
                                      .times = motion.times};
        if (!addIfSound({PieceKind::MovingPlatform, toLevel(motion.box, layer.offset), detail}))
            omit(leftOutOf, "moving platform", place);
        else if (!motion.assumed.isEmpty())
            omit("Guessed in %1: the " + motion.assumed.join(" and ") + " of %2", "moving platform",
                 place);
    }
}

void PieceBuilder::addGoal(const QRectF& bounds) {
    const double margin = bounds.isEmpty() ? tileSize() / 2 : 0;
    addIfSound({PieceKind::Goal, toLevel(bounds.adjusted(-margin, -margin, margin, margin))});
}

void PieceBuilder::addShape(const MapShape& shape, QPointF offset, PieceKind kind) {
    requireAtMost(mostUnmerged, ++shapes_, "shapes");
    Outline outline = {shape.form, toLevel(shape.bounds, offset)};
    const QPointF place = shape.bounds.topLeft() + offset;
    if (shape.form == MapShape::Form::Box) {
        if (outline.bounds.width() <= 0 || outline.bounds.height() <= 0)
            return omit(leftOutOf, "empty rectangle", place);
        return addBox(outline.bounds, kind);
    }
    if (choice_.isFormat1)
        return omit(leftOutOf, shape.noun, place);

    shapes_ += shape.corners.size();
    for (const QPointF corner : shape.corners)
        outline.corners.push_back(
            {offset.x() + corner.x(), content_.baseline - (offset.y() + corner.y())});
    const std::vector<Piece> pieces = piecesFor(outline, kind, tileSize());
    bool isWhole = !pieces.empty();
    for (const Piece& piece : pieces) {
        if (about(piece.kind).hasCorners())
            isWhole &= addIfSound(piece);
        else
            addBox(piece.rect, piece.kind);
    }
    if (!isWhole)
        omit(leftOutOf, shape.noun, place);
}

void PieceBuilder::addBox(const Rect& box, PieceKind kind) {
    if (kind == PieceKind::MovingPlatform) {
        omit(standsStill, "moving platform", {box.left, content_.baseline - box.top});
        kind = PieceKind::Solid;
    }
    std::vector<Rect>& boxes = strips_[kind];
    Rect* last = boxes.empty() ? nullptr : &boxes.back();
    // Most boxes continue the last, and joining them here leaves far fewer to sort.
    if (last && last->right == box.left && last->top == box.top && last->bottom == box.bottom)
        last->right = box.right;
    else
        boxes.push_back(box);
    requireAtMost(mostUnmerged, boxes.size(), "strips of cells");
}

bool PieceBuilder::addIfSound(Piece piece) {
    if (!faultOf(piece).empty())
        return false;
    level_.pieces.push_back(std::move(piece));
    requireAtMost(mostPiecesOfAKind, level_.pieces.size(),
                  "polygons, lines, moving platforms and goals");
    return true;
}

void PieceBuilder::omit(const QString& sentence, const QString& noun, QPointF place) {
    Omission& omission = omissions_[{layerName_, sentence, noun}];
    if (++omission.count <= mostPlacesListed)
        omission.places.append(editorPlace(place));
}

Level PieceBuilder::finish() {
    for (const auto& [key, omission] : omissions_) {
        const auto& [layer, sentence, noun] = key;
        level_.leftOut.push_back((sentence.arg(inQuotes(layer), countOf(omission.count, noun)) +
                                  ", at " + omission.places.join(", ") +
                                  (omission.count > mostPlacesListed ? " and more." : "."))
                                     .toStdString());
    }
    const double springSpeed =
        choice_.springSpeed.value_or(assumedSpringTilesPerSecond * tileSize());
    for (auto& [kind, strips] : strips_) {
        const std::vector<Rect> merged = mergeRectangles(std::move(strips));
        requireAtMost(mostPiecesOfAKind, merged.size(), "rectangles");
        const bool hasSpeed = about(kind).form == PieceForm::BoxWithSpeed;
        for (const Rect& box : merged)
            level_.pieces.push_back(hasSpeed ? Piece(kind, box, {.speed = springSpeed})
                                             : Piece(kind, box));
        if (hasSpeed && !choice_.springSpeed)
            level_.leftOut.push_back("Guessed: that springs launch at " + roundedText(springSpeed) +
                                     " px/s.");
    }
    std::ranges::stable_sort(level_.pieces, {}, &Piece::kind);
    level_.tileSize = tileSize();
    return std::move(level_);
}

} // namespace hangtime
