#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>
#include <utility>
#include <vector>

// What a mode tells core/match about its constants.
namespace hangtime {

/// The columns of a recording, in the order in which they are matched.
enum class Axis : std::uint8_t { Y, X, Angle };
inline constexpr std::array allAxes = {Axis::Y, Axis::X, Axis::Angle};

/// A constant that the motion along one axis can settle.
struct Freedom {
    enum class Kind : std::uint8_t {
        Needed,      ///< fitted whenever it is in use
        NeededSteps, ///< the same, but it acts in steps, so it has no slope to follow
        Extra,       ///< left at its plain value unless the recording asks for another
        ExtraSteps,  ///< the same, in steps: a threshold, a time in ticks, or a count
        Switch,      ///< a switch or a choice: every setting is tried
    };

    std::size_t constant = 0;
    Kind kind = Kind::Needed;
    /// Where to start looking. A length, speed or acceleration is in multiples of the recording's
    /// typical one, and anything else in its own unit.
    std::vector<double> tries;
    std::string_view toSettle; ///< what to record, such as "a long fall"
    /// Games often give it the same value as this constant.
    std::optional<std::size_t> twin;
    /// A count of ticks that a setting of this switch can stand in for.
    std::optional<std::size_t> rivalDelay;
    /// It can mimic likelier rules, so it is tried only when they get no further.
    bool lastResort = false;

    bool isNeeded() const { return kind == Kind::Needed || kind == Kind::NeededSteps; }
    bool isSmooth() const { return kind == Kind::Needed || kind == Kind::Extra; }
};

/// Constants, each with a value.
using Settings = std::vector<std::pair<std::size_t, double>>;

struct Fitting {
    /// For each axis. The first is its main speed. Where two explain the same, the earlier wins.
    std::array<std::vector<Freedom>, allAxes.size()> freedoms;
    /// Where the plainest controller, which has no moves or forgiveness, leaves the fallbacks.
    Settings plain;
    /// Switches that often go together, and are far from the plain ones. The search starts there
    /// too.
    std::vector<Settings> usual;
    /// For each axis, the constant that makes it answer a press some ticks late.
    std::array<std::optional<std::size_t>, allAxes.size()> delays;
    std::optional<std::size_t> fallLimit; ///< the constant that caps the speed of a fall
    std::optional<std::size_t> pixelSize; ///< the constant that rounds each move

    const std::vector<Freedom>& along(Axis axis) const {
        return freedoms[static_cast<std::size_t>(axis)];
    }
    std::optional<std::size_t> delayAlong(Axis axis) const {
        return delays[static_cast<std::size_t>(axis)];
    }
};

} // namespace hangtime
