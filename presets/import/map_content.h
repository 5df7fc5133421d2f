#pragma once

#include <QHash>
#include <QRectF>
#include <QStringList>

#include <cstdint>
#include <optional>
#include <vector>

// What the readers of all formats fill in. Places are the editor's: pixels, with +y down.
namespace hangtime {

inline constexpr qint64 mostMapMegabytes = 256;    ///< for each file
inline constexpr qint64 mostMapCells = 40'000'000; ///< in all layers and chunks, empty or not
inline constexpr qint64 mostMapObjects = 500'000;
inline constexpr int largestMapTile = 100'000;

/// Something that can be picked as solid or one-way.
struct MapSource {
    /// A Value is one IntGrid value of a layer. A Rule is a property, class or tag, in any layer.
    enum class Kind : std::uint8_t { Group, Layer, Value, Rule };

    Kind kind = Kind::Layer;
    QString selector; ///< as MapChoice holds it
    QString label;    ///< what it is, such as "tile layer"
    qint64 cells = 0;
    qint64 objects = 0;

    /// Such as "161 cells".
    QString countText() const;
};

/// Indices into MapContent::sources.
using SourceList = std::vector<std::size_t>;

/// A kind of tile, or one object.
struct MapPiece {
    SourceList sources;
    std::vector<QRectF> boxes; ///< from the corner of the cell, or of the object's layer
    QStringList leftOut;       ///< shapes that are not boxes, such as "ellipse"
    bool fillsCell = false;    ///< a tile with no shapes of its own
};

/// Equal tiles side by side. Only filled cells are kept, so a sparse map stays small.
struct CellRun {
    int column = 0;
    int row = 0;
    int length = 1;
    std::uint32_t tile = 0; ///< an index into MapContent::tiles
};

struct MapObject {
    MapPiece piece;
    QRectF bounds;
    QString name;
    QString type;
    bool isMarker = false; ///< the spawn or the goal, and so never solid
};

struct MapLayer {
    SourceList sources; ///< its groups, then itself
    QPointF offset;
    QSizeF cellSize;
    std::vector<CellRun> runs;
    std::vector<MapObject> objects;

    void fill(int column, int row, std::uint32_t tile) {
        CellRun* last = runs.empty() ? nullptr : &runs.back();
        if (last && last->tile == tile && last->row == row && last->column + last->length == column)
            ++last->length;
        else
            runs.push_back({column, row, 1, tile});
    }
};

struct MapMarker {
    QString name;
    QRectF bounds;
};

class MapContent {
public:
    static constexpr std::uint32_t plainTile = 0;

    QStringList levels; ///< an LDtk project's; a Tiled map has none
    QString level;      ///< the one that was read
    QStringList files;  ///< every file that was read, as absolute paths; the map is first
    double tileSize = 0;
    double baseline = 0; ///< the editor's y that becomes the level's 0
    std::vector<MapSource> sources;
    std::vector<MapPiece> tiles = {{.fillsCell = true}};
    std::vector<MapLayer> layers;
    std::optional<MapMarker> spawn;
    std::optional<MapMarker> goal;

    /// The source with this selector, which is added if it is new. `alias` also finds it.
    std::size_t addSource(const MapSource& source, const QString& alias = {});
    /// Throws InputError if no source, or more than one, goes by this name.
    std::size_t findSource(const QString& name) const;
    std::uint32_t addTile(MapPiece tile);

    /// Reads a file that the map refers to, and adds it to `files`.
    QByteArray readLinkedFile(const QString& path);

    /// Call these before decoding anything. They throw InputError once the map is past its limit.
    void admitCells(qint64 count);
    void admitObjects(qint64 count);

private:
    QHash<QString, std::size_t> selectors_;
    QMultiHash<QString, std::size_t> aliases_;
    qint64 cells_ = 0;
    qint64 objects_ = 0;
};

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
