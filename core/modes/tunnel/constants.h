#pragma once

#include "core/controller/tunnel.h"
#include "core/model/fields.h"

namespace hangtime::tunnel {

inline constexpr auto fields = [] {
    using P = Tunnel::Params;
    using T = Table<P>;
    using namespace limits;
    constexpr Limits arc = {0, 6.3};
    return std::array{
        T::tickRate(),
        T::integrator(),

        T::row<&P::jumpSpeed>("jump_speed", "Jump speed", "Jump", Unit::Speed, amount,
                              "Launches faster, so the jump goes higher and lasts longer."),
        T::row<&P::gravity>("gravity", "Gravity", "Jump", Unit::Accel, amount,
                            "Pulls back to the wall harder, so jumps are lower and shorter."),
        T::row<&P::trampolineSpeed>("trampoline_speed", "Trampoline speed", "Jump", Unit::Speed,
                                    amount, "Bounces higher off a trampoline."),
        T::row<&P::maxHeight>("max_height", "Height clamp", "Jump", Unit::Length, size,
                              "Lifts the safety clamp, which should stay above all normal play."),

        T::row<&P::turnAccel>("turn_accel", "Turn acceleration", "Turn", Unit::AngularAccel, amount,
                              "Starts turning more sharply while left or right is held."),
        T::row<&P::turnDamping>(
            "turn_damping", "Turn damping", "Turn", Unit::Rate, amount,
            "Stops turning sooner when nothing is held: low is ice, high is snapping."),
        T::row<&P::maxTurnSpeed>("max_turn_speed", "Top turn speed", "Turn", Unit::AngularSpeed,
                                 amount, "Circles the burrow faster."),

        T::row<&P::startSpeed>("start_speed", "Start speed", "Run", Unit::Speed, amount,
                               "Begins the run faster."),
        T::row<&P::speedGain>("speed_gain", "Speed gain", "Run", Unit::Rate, amount,
                              "Gains more speed for each unit of depth."),
        T::row<&P::topSpeed>("top_speed", "Top speed", "Run", Unit::Speed, amount,
                             "Lets the run get faster in the end."),

        T::row<&P::seed>("seed", "Seed", "Burrow", Unit::None, {0, 99999999},
                         "Picks another layout; a date as YYYYMMDD is that day's run."),
        T::row<&P::radius>("radius", "Radius", "Burrow", Unit::Length, size, "Widens the burrow."),
        T::row<&P::rootHeight>("root_height", "Root height", "Burrow", Unit::Length, distance,
                               "Makes roots harder to jump."),
        T::row<&P::rootWidth>("root_width", "Root width", "Burrow", Unit::Angle, arc,
                              "Makes roots harder to steer round."),
        T::row<&P::rootSpacing>("root_spacing", "Root spacing", "Burrow", Unit::Length, size,
                                "Leaves more room between roots."),
        T::row<&P::trampolineWidth>("trampoline_width", "Trampoline width", "Burrow", Unit::Angle,
                                    arc, "Makes trampolines easier to steer onto."),
        T::row<&P::trampolineLength>("trampoline_length", "Trampoline length", "Burrow",
                                     Unit::Length, distance,
                                     "Makes trampolines easier to land on."),
        T::row<&P::trampolineSpacing>("trampoline_spacing", "Trampoline spacing", "Burrow",
                                      Unit::Length, size, "Makes trampolines rarer."),
    };
}();

static_assert(Table<Tunnel::Params>::isComplete(fields));

} // namespace hangtime::tunnel
