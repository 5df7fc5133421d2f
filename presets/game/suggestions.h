#pragma once

#include "core/support/parallel.h"
#include "presets/game/linking.h"

/// Finds the numbers in a game that look like a preset's constants. A candidate has to give the
/// constant's value, as it is or through a change of sign or unit or a simple product, and its name
/// or its neighbours have to speak for it. It is a guess: only the user, or running the game, can
/// tell that the game reads it.
namespace hangtime {

struct Suggestion {
    std::size_t constant = 0;
    std::vector<GameNumber> numbers;
    QString pattern;  ///< the formula, with %1 and %2 for the numbers
    double value = 0; ///< what it gives
    double score = 0;
    QString note; ///< see `overrideNote`

    /// With these names for the numbers, or else their identifiers.
    QString formula(QStringList names = {}) const;
};

/// For the constants that have no formula, in their order: a few each, the likeliest first.
std::vector<Suggestion> suggestLinks(const Setup& setup, GameFiles& files,
                                     const Supervision& supervision = {});

/// Links the numbers of each constant's first suggestion, and gives it that formula. Throws
/// InputError.
void acceptTheLikeliest(Preset& preset, GameFiles& files, std::span<const Suggestion> suggestions);

} // namespace hangtime
