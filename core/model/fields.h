#pragma once

#include "core/model/constant.h"
#include "core/model/integrators.h"

#include <array>
#include <type_traits>
#include <utility>

namespace hangtime {

/// A row of a mode's table: a constant, and the way to its member of `Params`.
template <class Params>
struct Field : Constant {
    double (*get)(const Params&) = nullptr;
    void (*set)(Params&, double) = nullptr;

    constexpr Field seldom() const {
        Field field = *this;
        field.rare = true;
        return field;
    }

    constexpr Field alsoCalled(std::string_view names) const {
        Field field = *this;
        field.everydayNames = names;
        return field;
    }
};

namespace limits {
inline constexpr Limits amount = {0, 1e9};
inline constexpr Limits eitherWay = {-1e9, 1e9};
inline constexpr Limits size = {1e-3, 1e6};
inline constexpr Limits distance = {0, 1e6};
inline constexpr Limits duration = {0, 60};
inline constexpr Limits share = {0, 1};
inline constexpr Limits scale = {0, 100};
inline constexpr Limits count = {0, 99};
inline constexpr Limits onOff = {0, 1};
} // namespace limits

template <class Choice>
constexpr Condition when(std::string_view key, Choice choice) {
    return {key, static_cast<int>(choice)};
}

template <class Choice>
constexpr Condition unless(std::string_view key, Choice choice) {
    return {key, static_cast<int>(choice), true};
}

constexpr Condition when(std::string_view key) {
    return {key};
}

/// Makes the rows of the table for `Params`.
template <class Params>
struct Table {
    template <auto Member>
    static constexpr Field<Params> row(std::string_view key, std::string_view label,
                                       std::string_view group, Unit unit, Limits limits,
                                       std::string_view help, Condition usedWhen = {}) {
        using Type = std::remove_cvref_t<decltype(Params{}.*Member)>;
        constexpr auto kind = std::is_enum_v<Type>         ? Constant::Kind::Choice
                              : std::is_same_v<Type, bool> ? Constant::Kind::Switch
                              : std::is_same_v<Type, int>  ? Constant::Kind::Count
                                                           : Constant::Kind::Number;
        constexpr auto get = [](const Params& params) {
            return static_cast<double>(params.*Member);
        };
        constexpr auto set = [](Params& params, double value) {
            params.*Member = static_cast<Type>(value);
        };
        return {{key, label, group, unit, limits, help, usedWhen, {}, kind, get({})}, get, set};
    }

    template <auto Member>
    static constexpr Field<Params> toggle(std::string_view key, std::string_view label,
                                          std::string_view group, std::string_view help,
                                          Condition usedWhen = {}) {
        return row<Member>(key, label, group, Unit::None, limits::onOff, help, usedWhen);
    }

    template <auto Member>
    static constexpr Field<Params> choice(std::string_view key, std::string_view label,
                                          std::string_view group,
                                          std::span<const std::string_view> choices,
                                          std::string_view help, Condition usedWhen = {}) {
        auto field = row<Member>(key, label, group, Unit::None,
                                 {0, static_cast<double>(choices.size() - 1)}, help, usedWhen);
        field.choices = choices;
        return field;
    }

    static constexpr Field<Params> tickRate() {
        return row<&Params::tickRate>("tick_rate", "Tick rate", "Engine", Unit::Hertz, {1, 1000},
                                      "Steps more often, which brings the arc nearer to v²/2g.")
            .alsoCalled("physics fps, frame rate, fixed timestep");
    }

    static constexpr Field<Params> integrator() {
        return choice<&Params::integrator>(
                   "integrator", "Order of a tick", "Engine", integratorKeys,
                   "The order in which a tick jumps, applies gravity and moves.")
            .alsoCalled("integrator, Euler, Verlet");
    }

    /// True if every member of `Params` has exactly one row.
    template <std::size_t Size>
    static consteval bool isComplete(const std::array<Field<Params>, Size>& fields) {
        for (const auto& field : fields) {
            Params params;
            field.set(params, field.fallback == 0 ? 1 : 0);
            int changed = 0;
            for (const auto& other : fields)
                changed += other.get(params) != other.fallback ? 1 : 0;
            if (changed != 1)
                return false;
        }
        return !takes(std::make_index_sequence<Size + 1>{});
    }

private:
    template <std::size_t>
    struct Anything {
        template <class Type>
        operator Type() const;
    };

    template <std::size_t... Index>
    static consteval bool takes(std::index_sequence<Index...> /*members*/) {
        return requires {
            Params{Anything<Index>{}...};
        };
    }
};

template <class Params>
Params toParams(std::span<const Field<Params>> fields, std::span<const double> values) {
    Params params;
    for (std::size_t i = 0; i < fields.size(); ++i)
        fields[i].set(params, values[i]);
    return params;
}

} // namespace hangtime
