#pragma once

#include "presets/files/preset.h"
#include "presets/game/links.h"
#include "presets/game/overrides.h"

/// Ties a preset's numbers to a game's. These write no file. One that throws InputError may leave
/// the preset half changed, so give them a copy.
namespace hangtime {

/// The nearest project above the first of `files`, or else the folder that holds them all.
QString gameFolderOf(const QStringList& files);

/// Links keep their files if those are inside `folder`. Otherwise the game is taken to have moved.
void setGameFolder(Preset& preset, const QString& folder);

/// By as much of the end of its name as tells it from the others: "speed" finds "Player.speed".
/// Also finds a key that Godot has left out. An error lists the numbers that could be meant.
GameNumber lookUpNumber(GameFiles& files, const QString& file, const QString& name);

/// Adds a number with the game's value, and locks the constants that follow no number. Returns its
/// name: `wanted` or the literal's identifier, numbered if that is taken.
QString linkNumber(Preset& preset, GameFiles& files, const GameNumber& number, QString wanted = {});

/// The number stays, with its value and formulas. The last link takes the locks with it.
void unlinkNumber(Preset& preset, const QString& name);

/// The name of the preset's number that is linked there, or "".
QString numberLinkedTo(const Preset& preset, const GameNumber& number);

LinkedValues linkedValues(const Preset& preset);

/// Gives a linked number the value and the type that the game's file has, as seen.
void takeFromGame(Preset& preset, const QString& name, const Literal& literal);

/// Gives these linked numbers their values, as seen in the game.
void noteInGame(Preset& preset, const LinkedValues& values);

/// A line for each reason why the game may not move as the preset does after `write`.
QStringList caveatsOf(const GameWrite& write, const Preset& preset);

/// Such as "overrides 400 in player.gd:3" and "overridden by 700 in level.tscn:12", or "".
QString overrideNote(Overrides& overrides, const GameNumber& number);

} // namespace hangtime
