#pragma once

#include "core/controller/collision/piece.h"
#include "presets/import/map_shape.h"

#include <QHash>
#include <QMap>
#include <QStringList>

#include <cstdint>
#include <map>
#include <optional>
#include <vector>

// What the readers of all formats fill in. Places are the editor's: pixels, with +y down.
namespace hangtime {

inline constexpr qint64 mostMapMegabytes = 256;    ///< for each file
inline constexpr qint64 mostMapCells = 40'000'000; ///< in all layers and chunks, empty or not
inline constexpr qint64 mostMapObjects = 500'000;
inline constexpr qint64 mostMapRooms = 10'000;
inline constexpr int largestMapTile = 100'000;

/// Something that can be chosen to become pieces.
struct MapSource {
    enum class Kind : std::uint8_t {
        Group,
        Layer,
        Value, ///< one IntGrid value of a layer
        Rule,  ///< a name, class, property or tag, in any layer
        TileId,
        Node, ///< one object of a scene
    };

    Kind kind = Kind::Layer;
    QString selector; ///< as MapChoice holds it
    QString label;    ///< what it is, such as "tile layer"
    /// The words that its author chose, such as a layer's name and class or a tile's image.
    QString clues;
    qint64 cells = 0;
    qint64 objects = 0;
    std::optional<PieceKind> known; ///< what the game's engine says that it is

    /// Such as "161 cells".
    QString countText() const;
};

/// A kind of tile.
struct MapTile {
    SourceList sources;
    /// From the corner of its cell. With none, it fills the cell.
    std::vector<MapShape> shapes;
};

/// Equal tiles side by side. Only filled cells are kept, so a sparse map stays small.
struct CellRun {
    int column = 0;
    int row = 0;
    int length = 1;
    std::uint32_t tile = 0; ///< an index into MapContent::tiles
};

/// The round that an engine was seen to move an object on.
struct MapTrip {
    std::vector<QPointF> path; ///< offsets from where it starts; empty if it keeps to none
    std::vector<double> times; ///< s, at each of them
    bool isOneWay = false;
};

struct MapObject {
    SourceList sources;
    std::vector<MapShape> shapes; ///< from the corner of its layer
    QRectF bounds;
    QString name;
    QString type;
    QMap<QString, QString> properties;
    /// Offsets from where it is, from (0, 0) on, if the map's own format gives it a path.
    std::vector<QPointF> path;
    bool isPath = false; ///< another object's, and so no piece itself
    std::optional<MapTrip> trip;
};

struct MapLayer {
    QString name;
    SourceList sources;      ///< its groups, then itself; LDtk's tiles over an IntGrid have none
    bool isBackdrop = false; ///< scrolls at another speed than the level
    QPointF offset;
    QSizeF cellSize;
    std::vector<CellRun> runs;
    std::vector<MapObject> objects;

    QPointF cornerOf(const CellRun& run) const {
        return {run.column * cellSize.width(), run.row * cellSize.height()};
    }

    void fill(int column, int row, std::uint32_t tile) {
        CellRun* last = runs.empty() ? nullptr : &runs.back();
        if (last && last->tile == tile && last->row == row && last->column + last->length == column)
            ++last->length;
        else
            runs.push_back({column, row, 1, tile});
    }
};

/// A place in a map, and what the map calls it.
struct MapMarker {
    QString name;
    QRectF bounds;
    const MapObject* object = nullptr; ///< null for a cell
};

class MapContent {
public:
    QStringList levels; ///< an LDtk project's; a Tiled map has none
    QString level;      ///< the one that was read
    QStringList files;  ///< every file that was read, as absolute paths; the map is first
    qint64 rooms = 0;   ///< how many maps or levels were joined
    QStringList leftOut;
    double tileSize = 0;
    double baseline = 0; ///< the editor's y that becomes the level's 0
    std::vector<MapSource> sources;
    std::vector<MapTile> tiles;
    std::vector<MapLayer> layers;
    /// It came from an engine, so what collides is known, and a tile without shapes does not.
    bool knowsCollision = false;
    std::optional<MapMarker> player; ///< its body, where the engine had it standing

    /// The source with this selector, which is added if it is new. `alias` also finds it.
    std::size_t addSource(const MapSource& source, const QString& alias = {});
    std::size_t addTileId(const QString& tileset, quint32 id, const QString& image = {});
    /// One source, or those of a range of tile ids. Throws InputError if the name is unknown or
    /// could mean several things.
    SourceList findSources(const QString& name) const;
    std::uint32_t addTile(MapTile tile);

    /// Reads a file that the map refers to, and adds it to `files`.
    QByteArray readLinkedFile(const QString& path);

    /// Call these before decoding anything. They throw InputError once the map is past its limit.
    void admitCells(qint64 count);
    void admitObjects(qint64 count);
    void admitRoom();

private:
    std::size_t findSource(const QString& name) const;

    QHash<QString, std::size_t> selectors_;
    QMultiHash<QString, std::size_t> aliases_;
    std::map<std::pair<QString, quint32>, std::size_t> tileIds_;
    qint64 cells_ = 0;
    qint64 objects_ = 0;
};

/// An object, or all the cells of one kind of tile in a layer.
struct MapThing {
    const MapLayer& layer;
    const SourceList&
        sources; ///< all that hold it: its layer's, its own and its shapes', once each
    const MapObject* object = nullptr;
    qint64 cells = 0;
    QRectF bounds; ///< of the object or the first cell, in the map
};

void forEachThing(const MapContent& content, const std::function<void(const MapThing&)>& visit);

/// The name of a layer or level, and the same after those of its groups or world.
struct NestedName {
    QString name;
    QString path;
};

/// For each, the first that no other shares of "name", "group/name" and "group/name#2".
QStringList distinctNames(const std::vector<NestedName>& names);

/// Such as "1 cell" and "2 cells".
QString countOf(qint64 count, const QString& noun);

} // namespace hangtime
