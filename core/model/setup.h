#pragma once

#include "core/model/constant.h"
#include "core/model/level.h"

#include <string>
#include <string_view>

namespace hangtime {

class Mode;

/// All that decides how a body moves: a mode, its values and where it plays. Cheap to copy.
struct Setup {
    const Mode* mode = nullptr;
    Values values;
    double tileSize = 1;
    StagePtr stage; ///< an empty level in a mode that has none
    /// The rest of the game's levels, which only searches look at. Null for one that did not open.
    std::vector<StagePtr> otherStages;

    double tickRate() const { return values[tickRateIndex]; }
    /// The same values in one level alone.
    Setup in(StagePtr level) const { return {mode, values, tileSize, std::move(level)}; }
    /// `stage`, then the others.
    std::vector<StagePtr> stages() const;
    /// These throw InputError for an unknown key, or a value that the constant cannot take.
    double get(std::string_view key) const;
    void set(std::string_view key, double value);
    void set(std::size_t constant, double value);

    /// False if the chosen switches leave the constant without effect.
    bool uses(std::size_t constant) const;
    /// True if it has an effect, and is not a rare constant at its fallback.
    bool shows(std::size_t constant) const;
    /// A range from 0 or its lower limit that suits the scale of a numeric constant's value.
    Limits comfortableSpan(std::size_t constant) const;

    bool operator==(const Setup&) const = default;
};

/// A mode's fallback values, at their own tile size, in an empty level.
Setup defaultSetup(const Mode& mode);

/// The same feel at another tile size. The stage is left as it is. Throws InputError if a value
/// would leave its limits.
Setup rescaled(Setup setup, double tileSize);

/// Reads a number, a choice's name, or true or false. Throws InputError that names the key.
double parseValue(const Constant& constant, std::string_view text);
std::string valueText(const Constant& constant, double value);

} // namespace hangtime
