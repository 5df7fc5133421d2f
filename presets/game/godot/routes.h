#pragma once

#include "core/reach/reach.h"
#include "presets/files/level_source.h"
#include "presets/game/godot/sandbox.h"

// Tapes played in a game's real levels. These run the game's code, and throw InputError.
namespace hangtime::godot {

/// The game's input action for each of our buttons, such as "ui_accept" for "jump".
using GameActions = std::map<QString, QString>;

/// What a tape did in the game.
struct GamePlay {
    std::vector<Vec2> path; ///< of the feet, from tick 0 for as long as the player lived
    QStringList touched;    ///< the areas' nodes, in order
    QStringList removed;    ///< those of them that were then gone, as a collected coin is
};

/// Plays each tape from the level's tick 0, all in one run of Godot. `scene` has a copy.
std::vector<GamePlay> playInScene(const Sandbox& sandbox, const LevelSource& scene,
                                  const GameActions& actions, const std::vector<Tape>& tapes,
                                  int tickRate);

/// How the route to one goal fared in the game.
struct RouteInGame {
    std::size_t goal = 0; ///< in the level's order
    QString node;         ///< the goal's, if it is an area of the scene
    bool arrives = false;
    std::optional<std::size_t> straysAt; ///< the first tick more than a pixel off the route
    GamePlay play;
};

/// Plays the route to each goal that `reach` found one for, in the level that `scene` gave.
std::vector<RouteInGame> playRoutes(const Sandbox& sandbox, const LevelSource& scene,
                                    const GameActions& actions, const Reach& reach);

} // namespace hangtime::godot
