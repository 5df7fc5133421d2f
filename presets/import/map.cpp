#include "presets/import/map.h"

#include "presets/import/ldtk/ldtk.h"
#include "presets/import/map_guesses.h"
#include "presets/import/tiled/tiled.h"
#include "presets/import/tiled/tiled_file.h"
#include "presets/text/files.h"
#include "presets/text/strings.h"

#include <QRegularExpression>

#include <algorithm>

namespace hangtime {
namespace {

bool isLdtkProject(const QJsonObject& object) {
    return object.contains("defs") && (object.contains("levels") || object.contains("worlds"));
}

bool isTiledMap(const QJsonObject& object) {
    return object["type"] == "map" || (object.contains("layers") && object.contains("tilewidth"));
}

void readEitherFormat(const QJsonObject& root, const QDir& folder, const QString& level,
                      MapContent& content) {
    if (isLdtkProject(root))
        return readLdtk(root, folder, level, content);
    if (root.contains("layerInstances"))
        refuse("this is one level of an LDtk project; open the project's .ldtk file");
    if (root["type"] == "tileset" || root["type"] == "template")
        refuse("this is a Tiled " + root["type"].toString() + "; open a map that uses it");
    if (!isTiledMap(root))
        refuse("this is not a Tiled or LDtk map");
    if (!level.isEmpty())
        refuse("a Tiled map is a single level, so there is no level " + inQuotes(level));
    readTiled(root, folder, content);
}

void countSources(MapContent& content) {
    const auto add = [&](const SourceList& sources, qint64 MapSource::*count, qint64 amount) {
        for (const std::size_t source : sources)
            content.sources[source].*count += amount;
    };
    for (const MapLayer& layer : content.layers) {
        qint64 cells = 0;
        for (const CellRun& run : layer.runs) {
            cells += run.length;
            add(content.tiles[run.tile].sources, &MapSource::cells, run.length);
        }
        for (const MapObject& object : layer.objects)
            add(object.piece.sources, &MapSource::objects, 1);
        add(layer.sources, &MapSource::cells, cells);
        add(layer.sources, &MapSource::objects, std::ssize(layer.objects));
    }
}

std::vector<MapSource> sourcesToOffer(std::vector<MapSource> sources) {
    const auto isRule = [](const MapSource& source) {
        return source.kind == MapSource::Kind::Rule;
    };
    std::erase_if(sources, [&](const MapSource& source) {
        return isRule(source) && source.cells + source.objects == 0;
    });
    std::ranges::stable_sort(sources, {}, [&](const MapSource& source) {
        return isRule(source) ? source.selector : QString();
    });
    return sources;
}

} // namespace

Map readMap(const QString& path, const QString& level) {
    return parseMap(readFile(path, mostMapMegabytes * megabyte), path, level);
}

Map parseMap(const QByteArray& bytes, const QString& path, const QString& level) {
    const QFileInfo file(path);
    MapContent content;
    content.files = QStringList{file.absoluteFilePath()};
    within(path,
           [&] { readEitherFormat(parseXmlOrJson(bytes), file.absoluteDir(), level, content); });
    countSources(content);
    findMarkers(content);
    return {path, sourcesToOffer(content.sources), suggestChoice(content), std::move(content)};
}

bool isMapFile(const QString& path) {
    static const QStringList endings = {"tmx", "tmj", "xml", "tsx", "tsj", "ldtk", "ldtkl"};
    // Looking for a key is quicker than parsing, and also knows a map that is damaged.
    static const QRegularExpression mapKey(R"re("(tilewidth|layers|jsonVersion|defs)"\s*:)re");
    if (endings.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive))
        return true;
    QFile file(path);
    return QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) &&
           decodeText(file.read(megabyte / 16)).contains(mapKey);
}

} // namespace hangtime
