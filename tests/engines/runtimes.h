#pragma once

#include "presets/files/preset.h"
#include "tests/engines/godot.h"

namespace hangtime::test {

/// A path below examples, which also holds the npm packages.
QString examplePath(const QString& name);

/// A path below tests/engines/runtimes.
QString fixturePath(const QString& name);

/// A built-in preset with changes, under the name that the examples expect.
Preset examplePreset(const QString& builtIn, const QString& changes = {});

/// Returns the paths written.
QStringList exportInto(const QString& folder, const Preset& preset, const QString& target,
                       double pixelsPerUnit = 1);

void exportControllerInto(const QString& folder, const Preset& preset, const QString& target);

void copyFolder(const QString& from, const QString& to);

/// Makes the folder a project of ES modules, with the examples' npm packages.
void linkPackages(const Scratch& scratch);

/// The first block of code below a heading of a page in docs.
QByteArray documentedSnippet(const QString& heading, const QString& page = "values.md");

Finished runTsc(const QStringList& arguments, const QString& folder);
/// Compiles the sources with the stand-in for UnityEngine, and runs them in `folder`.
Finished runCSharp(const QStringList& sources, const QStringList& arguments, const QString& folder,
                   const QString& symbols = "UNITY_EDITOR");
/// Runs a LÖVE game's folder or archive. Give it `loveWithoutDisplay` as its conf.lua.
Finished runLove(const QStringList& arguments, const QString& folder);

inline constexpr auto loveWithoutDisplay = R"(
    function love.conf(t)
      t.identity = "game"
      for _, name in ipairs({ "window", "graphics", "audio", "joystick" }) do t.modules[name] = false end
    end)";

} // namespace hangtime::test
