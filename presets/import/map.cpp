#include "presets/import/map.h"

#include "presets/import/godot/scene_copy.h"
#include "presets/import/ldtk/ldtk.h"
#include "presets/import/tiled/tiled.h"
#include "presets/import/tiled/tiled_file.h"
#include "presets/import/tiled/tiled_world.h"
#include "presets/text/files.h"
#include "presets/text/strings.h"

#include <QRegularExpression>

#include <algorithm>

namespace hangtime {
namespace {

const MapFormat& formatOf(const QJsonObject& root) {
    for (const MapFormat& format : mapFormats())
        if (format.recognises(root))
            return format;
    if (root.contains("layerInstances"))
        refuse("this is one level of an LDtk project; open the project's .ldtk file");
    if (root["type"] == "tileset" || root["type"] == "template")
        refuse("this is a Tiled " + root["type"].toString() + "; open a map that uses it");
    refuse("this is not a " + mapFormatNames());
}

void countSources(MapContent& content) {
    forEachThing(content, [&](const MapThing& thing) {
        for (const std::size_t source : thing.sources) {
            content.sources[source].cells += thing.cells;
            content.sources[source].objects += thing.object != nullptr ? 1 : 0;
        }
    });
}

std::vector<MapSource> sourcesToOffer(std::vector<MapSource> sources) {
    using Kind = MapSource::Kind;
    std::erase_if(sources, [](const MapSource& source) {
        return source.kind >= Kind::Rule && source.cells + source.objects == 0;
    });
    // Layers stay in their order. A shorter tile id comes first, so that 9 is before 10.
    std::ranges::stable_sort(sources, {}, [](const MapSource& source) {
        const QString& name = source.selector;
        if (source.kind == Kind::TileId)
            return std::tuple(source.kind, name.section('/', 0, -2), name.size(), name);
        return std::tuple(std::max(source.kind, Kind::Value),
                          source.kind == Kind::Rule ? name : QString(), qsizetype{0}, QString());
    });
    return sources;
}

Map mapOf(const QJsonObject& root, const QString& path, const MapChoice& choice) {
    const QFileInfo file(path);
    MapContent content;
    content.files = QStringList{file.absoluteFilePath()};
    within(path, [&] { formatOf(root).read(root, file.absoluteDir(), choice, content); });
    countSources(content);
    MapGuesses guesses = guessKinds(content);
    MapChoice suggested = {.level = content.level, .wholeWorld = choice.wholeWorld};
    for (const MapGuess& guess : guesses.pieces)
        suggested.picks[guess.kind].append(guess.selector);
    return {path, sourcesToOffer(content.sources), std::move(guesses), std::move(suggested),
            std::move(content)};
}

} // namespace

const std::vector<MapFormat>& mapFormats() {
    static const std::vector<MapFormat> formats = {
        {"Tiled map", {"tmx", "tmj"}, isTiledMap, readTiled},
        {"Tiled world", {"world"}, isTiledWorld, readTiledWorld},
        {"LDtk project", {"ldtk"}, isLdtkProject, readLdtk},
        {"Godot 4 scene", {"tscn", "scn"}, isSceneCopy, readSceneCopy},
    };
    return formats;
}

QString mapFilePatterns() {
    QStringList suffixes;
    for (const MapFormat& format : mapFormats())
        suffixes += format.suffixes;
    return "*." + suffixes.join(" *.");
}

QString mapFormatNames() {
    QStringList names;
    for (const MapFormat& format : mapFormats())
        names.append(format.name);
    const QString last = names.takeLast();
    return names.join(", ") + " or " + last;
}

Map readMap(const QString& path, const MapChoice& choice, const QJsonObject& copy) {
    if (!isGodotScene(path))
        return parseMap(readFile(path, mostMapMegabytes * megabyte), path, choice);
    if (copy.isEmpty())
        refuse(path + ": the preset has no copy of this scene; hangtime-cli refresh makes one");
    return mapOf(copy, path, choice);
}

Map parseMap(const QByteArray& bytes, const QString& path, const MapChoice& choice) {
    return mapOf(within(path, [&] { return parseXmlOrJson(bytes); }), path, choice);
}

bool isMapFile(const QString& path) {
    // The parts of a map count too, so that opening one says what to open instead.
    const QString patterns = mapFilePatterns() + " *.xml *.tsx *.tsj *.ldtkl";
    // Looking for a key is quicker than parsing, and also knows a map that is damaged.
    static const QRegularExpression mapKey(R"re("(tilewidth|layers|jsonVersion|defs)"\s*:)re");
    if (QDir::match(patterns, QFileInfo(path).fileName()))
        return true;
    QFile file(path);
    return QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) &&
           decodeText(file.read(megabyte / 16)).contains(mapKey);
}

} // namespace hangtime
