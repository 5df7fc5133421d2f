#pragma once

#include "core/controller/motion.h"
#include "core/model/setup.h"

#include <array>
#include <string_view>

namespace hangtime {

/// How an engine steps a body unless told otherwise.
struct Engine {
    std::string_view name;
    double tickRate;
    Integrator integrator;

    bool matches(const Setup& setup) const {
        return setup.tickRate() == tickRate &&
               setup.values[integratorIndex] == static_cast<double>(integrator);
    }
    void applyTo(Setup& setup) const {
        setup.set(tickRateIndex, tickRate);
        setup.set(integratorIndex, static_cast<double>(integrator));
    }
};

inline constexpr std::array<Engine, 3> engines = {{{"Godot", 60, Integrator::GravityJumpMove},
                                                   {"Unity", 50, Integrator::GravityFirst},
                                                   {"Phaser", 60, Integrator::GravityFirst}}};

} // namespace hangtime
