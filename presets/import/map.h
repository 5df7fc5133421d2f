#pragma once

#include "presets/import/map_choice.h"
#include "presets/import/map_content.h"
#include "presets/import/map_guesses.h"

#include <QDir>
#include <QJsonObject>

namespace hangtime {

/// A map editor's kind of file. The window, the command line and `readMap` know only this table.
struct MapFormat {
    QString name;
    QStringList suffixes;
    /// `root` comes from parseXmlOrJson, or is the copy of a scene.
    bool (*recognises)(const QJsonObject& root);
    /// Reads the level or world that `choice` names. Linked files are looked for from `folder`.
    void (*read)(const QJsonObject& root, const QDir& folder, const MapChoice& choice,
                 MapContent& content);
};

const std::vector<MapFormat>& mapFormats();
/// Such as "*.tmx *.ldtk".
QString mapFilePatterns();
/// Such as "Tiled map or LDtk project".
QString mapFormatNames();

/// One level or world of a map, before anyone has said what in it is what.
struct Map {
    QString path;
    /// What to pick from: the layers, each followed by its values, then the rules, then the tiles.
    std::vector<MapSource> sources;
    MapGuesses guesses;
    MapChoice suggested; ///< every guess, weak or not
    MapContent content;
};

/// Reads the `level` and `wholeWorld` of the choice. A Godot scene is read from its `copy`, which
/// only a run of the game can make. Throws InputError that names the file.
Map readMap(const QString& path, const MapChoice& choice = {}, const QJsonObject& copy = {});
/// Reads `bytes` as the content of the file `path`. The files that it refers to come from disk.
Map parseMap(const QByteArray& bytes, const QString& path, const MapChoice& choice = {});

/// Tells a map editor's file from a preset or a level file. It neither throws nor checks the map.
bool isMapFile(const QString& path);

} // namespace hangtime
