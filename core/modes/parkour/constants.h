#pragma once

#include "core/controller/parkour.h"
#include "core/modes/piece_constants.h"

namespace hangtime::parkour {

inline constexpr std::array<std::string_view, 2> speedModels = {"momentum", "states"};
inline constexpr std::array<std::string_view, 9> moves = {
    "idle", "run", "jump", "fall", "land", "vault", "climb", "mantle", "dead"};

inline constexpr auto fields = [] {
    using P = Parkour::Params;
    using T = Table<P>;
    using namespace limits;
    constexpr Condition momentum = when("speed_model", Parkour::SpeedModel::Momentum);
    constexpr Condition states = when("speed_model", Parkour::SpeedModel::States);
    return std::array{
        T::tickRate(),
        T::integrator(),

        T::choice<&P::speedModel>(
            "speed_model", "Speed model", "Run", speedModels,
            "Whether one speed carries through every move, or each move sets its own."),
        T::row<&P::runSpeed>("run_speed", "Run speed", "Run", Unit::Speed, amount, "Runs faster."),
        T::row<&P::groundAccel>("ground_accel", "Ground acceleration", "Run", Unit::Accel, amount,
                                "Starts, stops and regains lost speed sooner.", momentum),
        T::row<&P::airAccel>("air_accel", "Air acceleration", "Run", Unit::Accel, amount,
                             "Gives more control in the air.", momentum),
        T::row<&P::airSpeed>("air_speed", "Air speed", "Run", Unit::Speed, amount,
                             "Moves sideways faster in the air.", states),

        T::row<&P::jumpSpeed>("jump_speed", "Jump speed", "Jump", Unit::Speed, amount,
                              "Launches faster, so the jump goes higher and lasts longer."),
        T::row<&P::gravity>("gravity", "Gravity", "Jump", Unit::Accel, amount,
                            "Makes jumps lower and landings harder."),
        T::row<&P::coyoteTime>("coyote_time", "Coyote time", "Jump", Unit::Duration, duration,
                               "Accepts a later jump after the last grounded tick."),
        T::row<&P::jumpBuffer>("jump_buffer", "Jump buffer", "Jump", Unit::Duration, duration,
                               "Remembers an earlier press until the landing."),

        T::row<&P::vaultReach>(
            "vault_reach", "Vault reach", "Vault", Unit::Length, distance,
            "Starts a vault further from the wall, and clears a thicker wall in one go."),
        T::row<&P::vaultMaxHeight>("vault_max_height", "Highest vault", "Vault", Unit::Length,
                                   distance, "Vaults higher walls instead of climbing them."),
        T::row<&P::vaultKeep>("vault_keep", "Vault keeps", "Vault", Unit::None, share,
                              "Carries more of the speed over the wall.", momentum),
        T::row<&P::vaultTime>("vault_time", "Vault time", "Vault", Unit::Duration, duration,
                              "Takes longer over every vault.", states),

        T::row<&P::climbMaxHeight>("climb_max_height", "Highest climb", "High wall", Unit::Length,
                                   distance,
                                   "Climbs walls whose top is further above the feet at contact."),
        T::row<&P::climbKeep>("climb_keep", "Climb keeps", "High wall", Unit::None, share,
                              "Turns more of the run speed into climb speed on contact.", momentum),
        T::row<&P::climbSpeed>("climb_speed", "Climb speed", "High wall", Unit::Speed, {1e-3, 1e9},
                               "Climbs faster when there is no momentum to use."),
        T::row<&P::mantleHeight>("mantle_height", "Mantle height", "High wall", Unit::Length,
                                 distance, "Starts to pull up from further below the top."),
        T::row<&P::mantleTime>("mantle_time", "Mantle time", "High wall", Unit::Duration, duration,
                               "Takes longer to pull up."),
        T::row<&P::mantleKeep>("mantle_keep", "Mantle keeps", "High wall", Unit::None, share,
                               "Leaves the top with more of the speed that met the wall.",
                               momentum),

        T::row<&P::landingSpeed>(
            "landing_speed", "Reference landing", "Landing", Unit::Speed, {1e-3, 1e9},
            "Softens every landing: crouch and loss grow in proportion to this fall speed.",
            momentum),
        T::row<&P::landingKeep>("landing_keep", "Landing keeps", "Landing", Unit::None, share,
                                "Keeps more speed through the reference landing.", momentum),
        T::row<&P::landingCrouch>("landing_crouch", "Landing crouch", "Landing", Unit::Length,
                                  distance, "Crouches deeper on the reference landing.", momentum),
        T::row<&P::landingPause>("landing_pause", "Landing pause", "Landing", Unit::Duration,
                                 duration, "Stands still for longer after every landing."),

        T::row<&P::bodyWidth>("body_width", "Body width", "Body", Unit::Length, size,
                              "Widens the box that collides."),
        T::row<&P::bodyHeight>("body_height", "Body height", "Body", Unit::Length, size,
                               "Heightens the box that collides."),

        PieceRows<P>::maxSlope(),
        PieceRows<P>::slopeSpeed(),
        PieceRows<P>::floorSnap(),
        PieceRows<P>::keepPlatformSpeed(),
    };
}();

static_assert(Table<Parkour::Params>::isComplete(fields));

} // namespace hangtime::parkour
