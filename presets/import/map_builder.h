#pragma once

#include "presets/import/map_motion.h"
#include "presets/import/map_pieces.h"
#include "presets/import/map_roles.h"

#include <set>

namespace hangtime {

/// A place as the map's editor shows it, such as "(16, 32)".
QString editorPlace(QPointF place);

/// Makes pieces of what was chosen in a map, and keeps account of what it could not.
class PieceBuilder {
public:
    PieceBuilder(const MapContent& content, const MapChoice& choice, const MapRoles& roles);

    /// `markers` are the objects that are no pieces, such as the spawn.
    void addLayer(const MapLayer& layer, const std::set<const MapObject*>& markers);
    /// One rectangle, or a tile's size round a point or a line.
    void addGoal(const QRectF& bounds);
    /// With the rectangles merged, and with `leftOut` and `tileSize`. It has no spawn yet.
    Level finish();

    Rect toLevel(const QRectF& box, QPointF offset = {}) const;
    qint64 shapedCells() const { return shapedCells_; }

private:
    struct Omission {
        qint64 count = 0;
        QStringList places;
    };

    double tileSize() const { return level_.tileSize.value_or(content_.tileSize); }
    void addRun(const CellRun& run, const MapLayer& layer, MapRole layerRole);
    void addObject(const MapObject& object, const MapLayer& layer, MapRole role);
    void addMovers(const MapLayer& layer, const std::vector<const MapObject*>& objects);
    void addShape(const MapShape& shape, QPointF offset, PieceKind kind);
    void addBox(const Rect& box, PieceKind kind);
    bool addIfSound(Piece piece);
    /// `sentence` has %1 for the layer's name and %2 for the count of `noun`s.
    void omit(const QString& sentence, const QString& noun, QPointF place);

    const MapContent& content_;
    const MapChoice& choice_;
    const MapRoles& roles_;
    std::vector<MapRole> tileRoles_; ///< of each kind of tile, whatever its layer
    std::optional<MotionReader> motions_;
    std::map<PieceKind, std::vector<Rect>> strips_; ///< still to be merged
    Level level_;
    QString layerName_;                                    ///< of the one being added
    std::map<std::array<QString, 3>, Omission> omissions_; ///< by layer, sentence and noun
    qint64 shapedCells_ = 0;
    std::size_t shapes_ = 0;
};

} // namespace hangtime
