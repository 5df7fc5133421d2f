#pragma once

#include "core/reach/reach.h"
#include "presets/game/godot/routes.h"

#include <QDir>

namespace hangtime::cli {

/// The search of one level, and how it differs from another preset's.
struct SearchedLevel {
    QString name;
    Reach reach;
    std::optional<Reach> against;
    ReachChange change;
    std::vector<godot::RouteInGame> inGame; ///< if asked for
};

/// `against` names the other preset, if there is one.
void printReach(const std::vector<SearchedLevel>& levels, const QString& against);
void printReachJson(const std::vector<SearchedLevel>& levels, const QString& against);

void printRoutesInGame(const std::vector<SearchedLevel>& levels);
Json routesInGameJson(const SearchedLevel& level);

/// Writes a tape for each goal and jump, and removes those of earlier searches that no longer hold.
void writeReachTapes(const std::vector<SearchedLevel>& levels, const QDir& folder);

/// "reached" if all are, "no route found", or "none" if there are none.
QString goalText(const Reach& reach);
/// Sentences on why a verdict may be wrong: what the level's import left out, and any limit met.
QStringList caveatsOf(const Reach& reach);

} // namespace hangtime::cli
