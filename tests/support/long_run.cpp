#include "tests/support/long_run.h"

#include "core/controller/random.h"
#include "core/modes/controller_run.h"
#include "core/modes/tunnel/traits.h"
#include "tests/support/setups.h"

#include <QCryptographicHash>

namespace hangtime::test {

const Tape& longRunTape() {
    static const Tape tape = variedTape(1, 20 * longRunTicksPerLife);
    return tape;
}

QByteArray longRunTrace(const Setup& setup) {
    std::vector<double> values;
    for (std::size_t start = 0; start < longRunTape().size(); start += longRunTicksPerLife) {
        const auto run =
            setup.mode->play(setup, std::span(longRunTape()).subspan(start, longRunTicksPerLife));
        const auto* burrow = dynamic_cast<const ControllerRun<tunnel::Traits>*>(run.get());
        for (std::size_t tick = 1; tick <= run->lastTick(); ++tick) {
            if (burrow != nullptr) {
                const Tunnel::State& s = burrow->state(tick);
                values.insert(values.end(),
                              {s.angle, s.height, s.depth, static_cast<double>(s.hits)});
            } else {
                const Sample s = run->sample(tick);
                values.insert(values.end(),
                              {s.position.x, s.position.y, s.velocity.x, s.velocity.y});
            }
        }
    }
    return {reinterpret_cast<const char*>(values.data()),
            static_cast<qsizetype>(values.size() * sizeof(double))};
}

Level crowdedRoom() {
    Level room = levelOf({{-9, -1, 9, 0}, {-9, 9, 9, 10}, {-10, 0, -9, 9}, {9, 0, 10, 9}});
    room.pieces.insert(
        room.pieces.end(),
        {Piece::through(PieceKind::Polygon, {{1, 0}, {9, 0}, {9, 6}, {7, 1.3}, {4, 2.1}}),
         Piece::through(PieceKind::Polygon, {{-9, 4}, {-2, 9}, {-9, 9}}),
         Piece::through(PieceKind::OneWayLine, {{-2, 0}, {-5, 1.7}, {-7, 1.1}}),
         {PieceKind::Ladder, {-1.5, 0, -0.75, 5}},
         Piece::spring({-9, 0, -8, 0.25}, 19),
         Piece::movingPlatform({0, 4.5, 2, 5}, {{0, 0}, {3, 0.7}, {3, 1.5}}, 3.7),
         Piece::movingPlatform({-4, -0.5, -2, -0.25}, {{0, 0}, {-1, 4}}, 2.9, true)});
    return room;
}

/// Tiles overhead whose edges differ by rounding, so that corner correction can tell which blocks
/// the broad phase lists.
static std::vector<Rect> unevenCeiling() {
    std::vector<Rect> solids = {{-900, -64, 900, 0}, {-964, 0, -900, 2000}, {900, 0, 964, 2000}};
    Random random(34);
    for (int tile = 0; tile < 60; ++tile) {
        const double left = (random.below(30) - 15) * 573 / 10.0;
        const double width = (1 + random.below(2)) * 573 / 10.0;
        solids.push_back(Rect::fromSize(left, 160 + 32 * random.below(8), width, 32));
    }
    return solids;
}

const std::map<QString, Setup>& variedSetups() {
    const auto crowded = [](Setup setup) {
        setup.stage = makeStage(scaled(crowdedRoom(), setup.tileSize));
        return setup;
    };
    static const std::map<QString, Setup> setups = {
        {"trapezoid",
         setupOf("platformer",
                 "integrator=trapezoid cut_mode=clamp air_jumps=2 air_dashes=2 max_rise_speed=1200 "
                 "accel_mode=proportional stop_mode=proportional turn_accel_scale=1.7 "
                 "can_wall_slide=true can_wall_jump=true can_grab_ledge=false can_crouch=false")},
        {"late",
         setupOf("platformer",
                 "integrator=gravity_first run_order=after_move jump_delay=1 steer_delay=2 "
                 "auto_jump=true cut_mode=gravity cut_fall_scale=1.4 cut_while_released=true "
                 "gravity_down_below=-90 vertical_drag=0.7 turn_mode=stop_at_zero air_speed=510 "
                 "can_dash=false")},
        {"forgiving",
         setupOf("platformer",
                 "integrator=gravity_jump_move run_order=before_jump cut_mode=clamp "
                 "cut_threshold=800 air_jumps=1 air_jump_scale=0.8 air_jump_run_scale=2.5 "
                 "apex_threshold=250 apex_run_scale=1.3 apex_accel_scale=1.1 fall_accel_scale=0.7 "
                 "fall_stop_scale=1.6 turn_mode=friction air_friction=900 air_turn_scale=1.9 "
                 "air_overspeed_scale=0.3 "
                 "slot_correction=20 can_wall_jump=true wall_coyote_time=0.1 wall_jump_reach=9")},
        {"pulled", crowded(setupOf(
                       "platformer",
                       "gravity_on_ground=true run_order=before_ground_jump can_wall_jump=true"))},
        {"cramped", crowded(setupOf("platformer", "ceiling_grace=0.3 corner_correction=12"))},
        {"smooth", crowded(setupOf("platformer", "accel_mode=smooth slope_speed=along_slope "
                                                 "max_slope_degrees=70 floor_snap=2 "
                                                 "keep_platform_speed=false"))},
        {"restarting", crowded(setupOf("platformer", "turn_mode=restart slope_speed=horizontal "
                                                     "ladder_speed_scale=0.9"))},
        {"crowded platformer", crowded(setupOf("platformer"))},
        {"crowded parkour", crowded(setupOf("parkour"))},
        {"steep parkour",
         crowded(setupOf("parkour", "integrator=trapezoid slope_speed=along_slope floor_snap=0.01 "
                                    "max_slope_degrees=70 keep_platform_speed=false"))},
        {"level parkour",
         crowded(setupOf("parkour-stiff", "integrator=gravity_first slope_speed=horizontal"))},
        {"early parkour", setupOf("parkour", "integrator=gravity_jump_move")},
        {"trapezoid tunnel", setupOf("tunnel", "integrator=trapezoid")},
        {"heavy tunnel", setupOf("tunnel", "integrator=gravity_first")},
        {"uneven", among(setupOf("platformer", "corner_correction=40"), unevenCeiling())},
    };
    return setups;
}

QByteArray traceHash(const QByteArray& trace) {
    return QCryptographicHash::hash(trace, QCryptographicHash::Sha256).toHex().first(16);
}

} // namespace hangtime::test
