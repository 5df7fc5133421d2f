#pragma once

#include "core/model/constant.h"
#include "core/model/level.h"

#include <map>
#include <string>
#include <string_view>

namespace hangtime {

class Mode;

/// A value under a name of the user's own, such as a game's `JUMP_VELOCITY`, for formulas to use.
struct Number {
    std::string name;
    double value = 0; ///< in the game's own unit and sign
    bool whole = false;

    bool operator==(const Number&) const = default;
};

/// How a constant follows from numbers and other constants.
struct Formula {
    std::size_t constant = 0;
    std::string text;
    std::vector<std::size_t> inputs; ///< the knob of each of `namesInFormula(text)`

    bool operator==(const Formula&) const = default;
};

/// All that decides how a body moves: a mode, its values and where it plays. Cheap to copy.
///
/// A *knob* is a constant or a number, by one index: the mode's table, then `numbers`. Sliders,
/// sweeps and the solver turn those that are free, and the formulas follow.
struct Setup {
    const Mode* mode = nullptr;
    Values values;
    double tileSize = 1;
    StagePtr stage; ///< an empty level in a mode that has none
    /// The rest of the game's levels, which only searches look at. Null for one that did not open.
    std::vector<StagePtr> otherStages;

    // numbers.h edits these.
    std::vector<Number> numbers;
    std::vector<Formula> formulas; ///< each after those that it uses
    double formulaScale = 1;       ///< stored lengths per length in a formula; see `rescaled`
    bool locked = false;           ///< it stands for a game, in which only numbers can change
    /// The constants that are free in spite of `locked` and any formula, each with the game's
    /// value.
    std::map<std::size_t, double> unlocked;

    double tickRate() const { return values[tickRateIndex]; }
    /// The same values in one level alone.
    Setup in(StagePtr level) const;
    /// `stage`, then the others.
    std::vector<StagePtr> stages() const;
    /// Of a constant. These throw InputError for an unknown key, and as the other `set` does.
    double get(std::string_view key) const;
    void set(std::string_view key, double value);

    std::size_t knobCount() const { return values.size() + numbers.size(); }
    bool isNumber(std::size_t knob) const { return knob >= values.size(); }
    double operator[](std::size_t knob) const {
        return isNumber(knob) ? numbers[knob - values.size()].value : values[knob];
    }
    /// A constant's row, or one like it for a number, whose texts last while `numbers` does.
    Constant about(std::size_t knob) const;
    /// The number of exactly that name, or else the constant. Throws InputError with the nearest.
    std::size_t knobIndex(std::string_view name) const;
    /// The name by which `knobIndex` finds it.
    std::string nameOf(std::size_t knob) const;
    /// Null unless the knob follows a formula now.
    const Formula* formulaOf(std::size_t knob) const;
    bool isFree(std::size_t knob) const;
    /// Throws InputError that says what to change instead.
    void requireFree(std::size_t knob) const;

    /// Throws InputError, and changes nothing, if the knob is not free, or if it or a constant that
    /// follows from it cannot take its value.
    void set(std::size_t knob, double value);
    /// For searches: sets free knobs, within their limits, quickly. False if a formula then fails,
    /// after which the setup is only good for trying the same knobs again.
    [[nodiscard]] bool tryValues(std::span<const std::size_t> knobs, std::span<const double> tried);
    [[nodiscard]] bool tryValue(std::size_t knob, double value) {
        return tryValues({&knob, 1}, {&value, 1});
    }

    /// False if the chosen switches leave the constant without effect.
    bool uses(std::size_t knob) const;
    /// True if it has an effect, and is not a rare constant at its fallback.
    bool shows(std::size_t knob) const;
    /// A range from 0 or its lower limit that suits the scale of a numeric knob's value.
    Limits comfortableSpan(std::size_t knob) const;

    bool operator==(const Setup&) const = default;
};

/// A mode's fallback values, at their own tile size, in an empty level.
Setup defaultSetup(const Mode& mode);

/// The same feel at another tile size. The stage is left as it is, and so are numbers, which keep
/// their own unit. Throws InputError if a value would leave its limits.
Setup rescaled(Setup setup, double tileSize);

/// Why the constant cannot take the value, or "" if it can.
std::string objectionTo(const Constant& constant, double value);

/// Reads a number, a choice's name, or true or false. Throws InputError that names the key.
double parseValue(const Constant& constant, std::string_view text);
std::string valueText(const Constant& constant, double value);

} // namespace hangtime
