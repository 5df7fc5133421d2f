#pragma once

#include "core/measure/evaluation.h"

#include <array>
#include <optional>
#include <string>
#include <string_view>

namespace hangtime {

struct Operand {
    enum class Kind : std::uint8_t { Number, Constant, Outcome };

    Kind kind = Kind::Number;
    std::size_t index = 0; ///< in the mode's table
    double number = 0;

    bool operator==(const Operand&) const = default;
};

enum class Comparison : std::uint8_t { Above, AtLeast, Below, AtMost, Equal };
inline constexpr std::array<std::string_view, 5> comparisonSigns = {">", ">=", "<", "<=", "=="};

/// A named rule, such as `jump_height > root_height`.
struct Check {
    std::string name;
    std::size_t outcome = 0;
    Comparison comparison = Comparison::Above;
    Operand bound;

    bool operator==(const Check&) const = default;
};

struct Verdict {
    bool passed = false; ///< an outcome that has no value fails
    std::optional<double> value;
    std::optional<double> margin; ///< in the outcome's unit; below 0 on the failing side
};

/// An empty name becomes the rule's text. Throws InputError.
Check parseCheck(const Mode& mode, std::string_view rule, std::string name = {});
std::string ruleText(const Mode& mode, const Check& check);

/// True if judging it searches the level, which is too slow for the interface's thread.
bool searches(const Mode& mode, const Check& check);

/// Within one part in 10^9.
bool areEqualButForRounding(double a, double b);

/// Rounding never decides a check.
Verdict judge(const Check& check, Evaluation& evaluation);

} // namespace hangtime
