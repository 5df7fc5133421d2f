#pragma once

#include "core/model/fields.h"

namespace hangtime {

inline constexpr std::array<std::string_view, 3> slopeSpeeds = {"slows_uphill", "along_slope",
                                                                "horizontal"};

/// The rows that both side-view modes have for a level's pieces.
template <class Params>
struct PieceRows {
    using T = Table<Params>;
    static constexpr std::string_view group = "Level pieces";

    static constexpr Field<Params> maxSlope() {
        return T::template row<&Params::maxSlopeDegrees>(
                   "max_slope_degrees", "Steepest slope (°)", group, Unit::None, {0, 85},
                   "Stands and runs on steeper slopes, instead of sliding down them.")
            .seldom()
            .alsoCalled("floor max angle, slope limit, ramp");
    }

    static constexpr Field<Params> slopeSpeed() {
        return T::template choice<&Params::slopeSpeed>("slope_speed", "Speed on slopes", group,
                                                       slopeSpeeds,
                                                       "Whether a climb slows the run, or the run "
                                                       "speed holds along the slope or sideways.")
            .seldom()
            .alsoCalled("floor constant speed, ramp");
    }

    static constexpr Field<Params> floorSnap() {
        return T::template row<&Params::floorSnap>(
                   "floor_snap", "Floor snap", group, Unit::Length, limits::distance,
                   "Keeps to a slope that falls away faster; 0 always keeps to it.")
            .seldom()
            .alsoCalled("floor snap length, stick to the ground");
    }

    static constexpr Field<Params> keepPlatformSpeed() {
        return T::template toggle<&Params::keepPlatformSpeed>(
                   "keep_platform_speed", "Keep a platform's speed", group,
                   "Leaving a moving platform adds its velocity to the body's.")
            .seldom()
            .alsoCalled("platform on leave, inherit momentum");
    }
};

} // namespace hangtime
