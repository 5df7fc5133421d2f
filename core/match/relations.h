#pragma once

#include "core/match/match.h"

// Finds how a controller's constants follow from a game's own numbers, by experiment: the game is
// played again with one number changed, and matched again. The constants that moved suggest
// formulas, most of them products such as `2 * height / time^2`. A formula is kept only if it
// replays every one of the recordings, and a number only if the formulas explain all that it did.
namespace hangtime {

/// The game, played with one number changed.
struct Experiment {
    Number number; ///< as the game has it
    double tried = 0;
    /// False for a literal in a line of code. It is worth a slider only if it does something that
    /// the named numbers cannot.
    bool isNamed = true;
    Recording recording;
    Match match;
};

struct Relations {
    Setup setup; ///< with its numbers and formulas
    /// The numbers that change the game's movement in a way that no formula repeats.
    std::vector<std::string> unexplained;
    bool holdsTogether = false; ///< it also replayed the game with all of them changed at once
};

/// A value for an experiment: clearly different, but neither round nor a whole number of ticks.
/// Each `variant` gives another.
double valueToTry(const Number& number, std::size_t variant = 0);

/// `match` is of `recording`, which is the game as it is.
Relations findRelations(const Match& match, const Recording& recording,
                        std::vector<Experiment> experiments);

/// Changing one number at a time cannot show how two act together, nor that a line is a curve. This
/// takes a recording with all of them `changed`, and names a number of each formula that it proves
/// wrong. There is no list if it does not replay, and no formula is to blame.
std::optional<std::vector<std::string>>
numbersProvedWrong(const Setup& setup, std::span<const Number> changed, const Recording& recording);

} // namespace hangtime
