#pragma once

#include "presets/import/map_choice.h"
#include "presets/import/map_content.h"

#include <QDir>
#include <QJsonObject>

// A Godot scene is read by running it, in presets/builtin/godot/levels.gd. That gives its *copy*,
// which a preset keeps, and from which all else works without Godot. Places are Godot's.
//
//   scene        its path in the project
//   player       the `node` and its `box` (x, y, width, height) at tick 0, if the scene has one
//   tile_size    0 if it has no tiles
//   tile_layers  each has a `name`, a `grid` (x, y and a cell's size), its kinds of `tiles`, and
//                `runs` of four numbers: column, row, length and kind
//   objects      each is a body, area or marker: a `node`, and if it moves a `trip`
//   doubts       by the key of a sentence, the nodes that it is about
//   files, tuned see scene_files.h
//
// A tile or an object has `names`, which are selectors such as "area:group=Coins", and `shapes`.
// A shape is a list: "polygon", "line", "point" or "capsule", its numbers, and any names of its
// own.
namespace hangtime {

bool isGodotScene(const QString& path);

bool isSceneCopy(const QJsonObject& root);
/// Runs nothing. If the scene's files in `folder` have changed since, `leftOut` says so.
void readSceneCopy(const QJsonObject& copy, const QDir& folder, const MapChoice& choice,
                   MapContent& content);

} // namespace hangtime
