#pragma once

#include "core/model/setup.h"

#include <optional>

// Edits a setup's numbers, formulas and locks. An edit that cannot be made throws InputError and
// changes nothing.
namespace hangtime {

inline constexpr std::size_t mostNumbers = 200;
inline constexpr std::size_t longestNumberName = 100; ///< bytes
inline constexpr Limits numberLimits = {-1e12, 1e12};
/// A name that a number and a constant share means the number. This before it means the constant.
inline constexpr std::string_view constantPrefix = "constant.";

bool isNumberName(std::string_view text);
/// By its exact name, or null.
const Number* findNumber(const Setup& setup, std::string_view name);

/// What `other`, of the same mode, has for a knob of `setup`. None for a number that it lacks.
std::optional<double> valueIn(const Setup& other, const Setup& setup, std::size_t knob);

// Formulas are reworded as names come and go, so none of these three moves a constant.
void addNumber(Setup& setup, const Number& number);
void renameNumber(Setup& setup, std::string_view name, const std::string& newName);
/// Its value takes its place in formulas. One that is left with no name is cleared.
void removeNumber(Setup& setup, std::string_view name);

void setNumber(Setup& setup, std::string_view name, double value);
/// Gives the numbers of these names their values and wholeness, all at once.
void setNumbers(Setup& setup, std::span<const Number> numbers);

/// In a locked setup a formula says what the game does, so the constant no longer needs code.
void setFormula(Setup& setup, std::size_t constant, std::string_view text);
/// The constant keeps its value.
void clearFormula(Setup& setup, std::size_t constant);

/// Makes a constant free. A locked setup keeps the game's value and formula for `lock`.
void unlock(Setup& setup, std::size_t constant);
/// Takes an unlocked constant back to the game's value or formula.
void lock(Setup& setup, std::size_t constant);
/// With every unlocked constant locked again: what the game does with these numbers. Never
/// throws: where the game's formula now fails, its value from before the unlocking stands in.
Setup asInGame(Setup setup);
/// The unlocked constants whose values the game does not have.
std::vector<std::size_t> needingCode(const Setup& setup);

/// The same constants, all free, and no numbers.
Setup withoutFormulas(Setup setup);

/// As they are shown: the numbers, then the constants.
std::vector<std::size_t> knobsInOrder(const Setup& setup);
/// Those of them that are free and hold a number.
std::vector<std::size_t> slidingKnobs(const Setup& setup);
/// The free knobs that move a knob: itself, or those behind its formula.
std::vector<std::size_t> freeSourcesOf(const Setup& setup, std::size_t knob);
/// The constants that follow from a knob.
std::vector<std::size_t> followersOf(const Setup& setup, std::size_t knob);

/// Takes the tuning of another setup of the same mode and scale, such as a pin's. A locked setup
/// keeps its own formulas, and refuses values that its game cannot have.
void takeTuning(Setup& setup, const Setup& other);

} // namespace hangtime
