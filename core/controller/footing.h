#pragma once

#include "geometry.h"

#include <cstdint>

namespace hangtime {

/// What a slope does to the pace of a body that runs on it.
enum class SlopeSpeed : std::uint8_t {
    SlowsUphill, ///< as Godot does: cos² of the angle uphill, and the full pace downhill
    AlongSlope,  ///< the pace is measured along the slope
    Horizontal,  ///< the pace is measured sideways
};

/// How a body takes slopes. These are the settings of Godot's CharacterBody2D.
struct Footing {
    double leastFloorNormal = 0; ///< the upward part of the steepest floor's normal
    double steepestFloor = 0;    ///< rise over run
    SlopeSpeed speed = SlopeSpeed::SlowsUphill;
    double snap = 0; ///< the most that one tick pulls a body down to the floor; 0 for no limit

    /// By the series for cosine and sine, which unlike a library's is the same on every machine.
    static constexpr Footing of(double steepestDegrees, SlopeSpeed speed, double snap) {
        constexpr double radiansPerDegree = 3.141592653589793 / 180;
        constexpr double allowance = 0.01; // Godot's, so that a slope of just the limit is a floor
        const double angle = steepestDegrees * radiansPerDegree + allowance;
        double cosine = 0;
        double sine = 0;
        double term = 1;
        for (int power = 1; power < 24; power += 2) {
            cosine += term;
            term *= angle / power;
            sine += term;
            term *= -angle / (power + 1);
        }
        return {cosine, sine / cosine, speed, snap};
    }

    /// What is left of a velocity after a slide that met a slant.
    constexpr Vec2 deflected(Vec2 velocity, Vec2 slantNormal) const {
        const Vec2 along = velocity.across(slantNormal);
        if (-slantNormal.y >= leastFloorNormal)
            return velocity.y > 0 ? along : Vec2{0, velocity.y};
        if (velocity.x * slantNormal.x >= 0)
            return velocity;
        return {along.x * velocity.x > 0 ? along.x : 0, velocity.y};
    }
};

inline constexpr Footing usualFooting = Footing::of(45, SlopeSpeed::SlowsUphill, 0);

} // namespace hangtime
