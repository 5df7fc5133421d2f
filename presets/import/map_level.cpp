#include "presets/import/map_level.h"

#include "core/model/level.h"
#include "presets/import/rectangles.h"
#include "presets/text/strings.h"

#include <QMap>

#include <algorithm>
#include <map>

namespace hangtime {
namespace {

/// Bounds the work of merging.
constexpr std::size_t mostUnmerged = 4 * mostPiecesOfAKind;
constexpr qsizetype mostPlacesListed = 5;

/// What a source makes of the things in it. Where two sources overlap, the later role wins.
enum class MapRole : std::uint8_t { None, Solid, OneWay };

QString editorPlace(QPointF place) {
    return QString("(%1, %2)")
        .arg(toQt(roundedText(place.x(), 9)), toQt(roundedText(place.y(), 9)));
}

void requireAtMost(std::size_t limit, std::size_t count, const char* things) {
    if (count > limit)
        refuse(QString("the choice gives more than the limit of %1 %2").arg(limit).arg(things));
}

class LevelBuilder {
public:
    explicit LevelBuilder(const MapContent& content)
        : content_(content), roles_(content.sources.size()) {}

    ImportedLevel build(const MapChoice& choice) {
        assign(choice.solid, MapRole::Solid);
        assign(choice.oneWay, MapRole::OneWay);
        for (const MapPiece& tile : content_.tiles)
            tileRoles_.push_back(roleOf(tile.sources));
        for (const MapLayer& layer : content_.layers)
            addLayer(layer);
        Level& level = result_.level;
        for (auto& [kind, strips] : strips_) {
            const std::vector<Rect> merged = mergeRectangles(std::move(strips));
            requireAtMost(mostPiecesOfAKind, merged.size(), "rectangles");
            level.add(kind, merged);
        }
        level.tileSize = tileSize();
        if (shapedCells_ > 0)
            result_.notes.append("The tileset's collision rectangles stand in for " +
                                 countOf(shapedCells_, "cell") + ".");
        if (level.pieces.empty())
            result_.problem = ("nothing that was chosen has a rectangle to stand on. " +
                               result_.leftOut.join(' '))
                                  .trimmed();
        else if (content_.spawn)
            placeSpawn(*content_.spawn);
        else
            chooseSpawn();
        if (content_.goal)
            placeGoal(*content_.goal);
        return std::move(result_);
    }

private:
    struct Omission {
        qint64 count = 0;
        QStringList places;
    };

    double tileSize() const { return result_.level.tileSize.value_or(content_.tileSize); }

    void assign(const QStringList& selectors, MapRole role) {
        for (const QString& selector : selectors) {
            MapRole& assigned = roles_[content_.findSource(selector)];
            if (assigned != MapRole::None && assigned != role)
                refuse(inQuotes(selector) + " cannot be both solid and one-way");
            assigned = role;
        }
    }

    MapRole roleOf(const SourceList& sources) const {
        MapRole role = MapRole::None;
        for (const std::size_t source : sources)
            role = std::max(role, roles_[source]);
        return role;
    }

    Rect toLevel(const QRectF& box, QPointF offset = {}) const {
        const Rect rect = {offset.x() + box.left(), content_.baseline - (offset.y() + box.bottom()),
                           offset.x() + box.right(), content_.baseline - (offset.y() + box.top())};
        if (std::max({-rect.left, -rect.bottom, rect.right, rect.top}) > farthestCoordinate)
            refuse(editorPlace(box.topLeft() + offset) + " is beyond the limit of " +
                   toQt(exactText(farthestCoordinate)) + " pixels");
        return rect;
    }

    void addLayer(const MapLayer& layer) {
        const MapRole layerRole = roleOf(layer.sources);
        for (const CellRun& run : layer.runs)
            if (const MapRole role = std::max(layerRole, tileRoles_[run.tile]);
                role != MapRole::None)
                addRun(run, layer, role);
        for (const MapObject& object : layer.objects) {
            const MapRole role = std::max(layerRole, roleOf(object.piece.sources));
            if (role == MapRole::None || object.isMarker)
                continue;
            for (const QRectF& box : object.piece.boxes)
                addBox(box, layer, role);
            for (const QString& shape : object.piece.leftOut)
                omit(shape, object.bounds.topLeft() + layer.offset);
        }
        reportOmissions(content_.sources[layer.sources.back()].selector);
    }

    void addRun(const CellRun& run, const MapLayer& layer, MapRole role) {
        const MapPiece& tile = content_.tiles[run.tile];
        const QSizeF cell = layer.cellSize;
        const QPointF start(run.column * cell.width(), run.row * cell.height());
        if (!result_.level.tileSize) // each LDtk layer has a grid of its own
            result_.level.tileSize = cell.width();
        if (tile.fillsCell)
            return addBox({start, QSizeF(run.length * cell.width(), cell.height())}, layer, role);
        shapedCells_ += tile.boxes.empty() ? 0 : run.length;
        tileShapes_ += run.length * (std::ssize(tile.boxes) + tile.leftOut.size());
        requireAtMost(mostUnmerged, static_cast<std::size_t>(tileShapes_), "tile shapes");
        for (int i = 0; i < run.length; ++i) {
            const QPointF corner = start + QPointF(i * cell.width(), 0);
            for (const QRectF& box : tile.boxes)
                addBox(box.translated(corner), layer, role);
            for (const QString& shape : tile.leftOut)
                omit(shape, corner + layer.offset);
        }
    }

    void addBox(const QRectF& box, const MapLayer& layer, MapRole role) {
        const Rect rect = toLevel(box, layer.offset);
        if (rect.width() <= 0 || rect.height() <= 0)
            return omit("empty rectangle", box.topLeft() + layer.offset);
        auto& rects = strips_[role == MapRole::Solid ? PieceKind::Solid : PieceKind::OneWay];
        Rect* last = rects.empty() ? nullptr : &rects.back();
        // Most boxes continue the last, and joining them here leaves far fewer to sort.
        if (last && last->right == rect.left && last->top == rect.top &&
            last->bottom == rect.bottom)
            last->right = rect.right;
        else
            rects.push_back(rect);
        requireAtMost(mostUnmerged, rects.size(), "strips of cells");
    }

    void omit(const QString& shape, QPointF place) {
        Omission& omission = omissions_[shape];
        if (++omission.count <= mostPlacesListed)
            omission.places.append(editorPlace(place));
    }

    void reportOmissions(const QString& layer) {
        for (auto entry = omissions_.cbegin(); entry != omissions_.cend(); ++entry)
            result_.leftOut.append(QString("Left out of %1: %2, at %3%4.")
                                       .arg(inQuotes(layer), countOf(entry->count, entry.key()),
                                            entry->places.join(", "),
                                            entry->count > mostPlacesListed ? " and more" : ""));
        omissions_.clear();
    }

    const Rect* solidAt(Vec2 feet) const {
        for (const Piece& piece : result_.level.pieces)
            if (piece.kind == PieceKind::Solid && piece.rect.contains(feet) &&
                feet.y < piece.rect.top)
                return &piece.rect;
        return nullptr;
    }

    void placeSpawn(const MapMarker& marker) {
        const Rect bounds = toLevel(marker.bounds);
        Vec2& feet = result_.level.spawn;
        feet = {bounds.centre().x, bounds.bottom};
        const QString name = inQuotes(marker.name) + " at " +
                             editorPlace({marker.bounds.center().x(), marker.bounds.bottom()});
        result_.notes.append("The spawn is " + name + ".");
        const Rect* solid = solidAt(feet);
        if (!solid)
            return;
        // A marker that was placed by eye often dips into its floor.
        const double depth = solid->top - feet.y;
        if (depth >= tileSize() / 2 || solidAt({feet.x, solid->top})) {
            result_.problem = "the spawn, " + name + ", is inside a solid";
            return;
        }
        feet.y = solid->top;
        result_.notes.append("It was raised by " + toQt(roundedText(depth)) +
                             " px, onto the floor.");
    }

    void chooseSpawn() {
        const Vec2 feet = findStandingPlace(result_.level, tileSize());
        result_.level.spawn = feet;
        result_.notes.append("The map has no object named player, spawn or start, so the spawn was "
                             "put at " +
                             editorPlace({feet.x, content_.baseline - feet.y}) + ".");
    }

    void placeGoal(const MapMarker& marker) {
        Rect goal = toLevel(marker.bounds);
        if (goal.width() <= 0 || goal.height() <= 0) { // a point or a line becomes one tile larger
            const double half = tileSize() / 2;
            goal = toLevel(marker.bounds.adjusted(-half, -half, half, half));
        }
        result_.level.add(PieceKind::Goal, {goal});
        result_.notes.append("The goal is " + inQuotes(marker.name) + " at " +
                             editorPlace(marker.bounds.topLeft()) + ".");
    }

    const MapContent& content_;
    std::vector<MapRole> roles_;        ///< of each source
    std::vector<MapRole> tileRoles_;    ///< of each kind of tile, whatever its layer
    QMap<QString, Omission> omissions_; ///< of the layer being added, by shape
    qint64 shapedCells_ = 0;
    qint64 tileShapes_ = 0;
    std::map<PieceKind, std::vector<Rect>> strips_;
    ImportedLevel result_;
};

} // namespace

void ImportedLevel::requirePlayable() const {
    if (!problem.isEmpty())
        refuse(problem);
}

ImportedLevel buildLevel(const Map& map, const MapChoice& choice) {
    ImportedLevel result =
        within(map.path, [&] { return LevelBuilder(map.content).build(choice); });
    if (!result.problem.isEmpty())
        result.problem.prepend(map.path + ": ");
    return result;
}

} // namespace hangtime
