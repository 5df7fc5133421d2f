#pragma once

#include "core/model/units.h"

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

namespace hangtime {

/// One value per constant, in the order of the mode's table. A switch is 0 or 1, and a choice is
/// its index.
using Values = std::vector<double>;

// Every mode's table starts with these two.
inline constexpr std::size_t tickRateIndex = 0;
inline constexpr std::size_t integratorIndex = 1;

struct Limits {
    double low = 0;
    double high = 0;

    constexpr bool contains(double value) const { return value >= low && value <= high; }
    bool operator==(const Limits&) const = default;
};

/// A constant matters only while another does, and that is set to one choice or, without one, is
/// not 0.
struct Condition {
    std::string_view key;
    int choice = -1;
    bool negated = false;

    constexpr bool holdsAt(double value) const {
        return (choice < 0 ? value != 0 : value == choice) != negated;
    }
};

struct Constant {
    enum class Kind : std::uint8_t { Number, Count, Switch, Choice };

    std::string_view key;
    std::string_view label;
    std::string_view group;
    Unit unit = Unit::None;
    Limits limits;
    std::string_view help; ///< one plain sentence on what raising it does
    Condition usedWhen;
    std::span<const std::string_view> choices;
    Kind kind = Kind::Number;
    double fallback = 0; ///< for a file that lacks it
    bool rare = false;   ///< few games need it, so it stays out of sight while at its fallback
    std::string_view everydayNames; ///< what else people call it, for searching

    constexpr bool isNumeric() const { return kind == Kind::Number || kind == Kind::Count; }
};

/// The position of the row with this key, or the table's size.
template <class Rows>
constexpr std::size_t indexOfKey(const Rows& rows, std::string_view key) {
    std::size_t index = 0;
    while (index < rows.size() && rows[index].key != key)
        ++index;
    return index;
}

/// The same, for the compiler: a wrong key does not compile.
template <class Rows>
consteval std::size_t positionOf(const Rows& rows, std::string_view key) {
    return static_cast<std::size_t>(&rows.at(indexOfKey(rows, key)) - rows.data());
}

} // namespace hangtime
