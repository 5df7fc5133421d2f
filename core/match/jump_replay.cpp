#include "core/match/jump_replay.h"

#include "core/model/mode.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace hangtime {

std::optional<std::size_t> usedConstant(const Setup& setup, std::string_view key) {
    const std::size_t index = indexOfKey(setup.mode->constants, key);
    return index < setup.values.size() && setup.uses(index) ? std::optional(index) : std::nullopt;
}

Setup inOpenAir(Setup setup) {
    const std::vector<Constant>& constants = setup.mode->constants;
    if (const auto clamp = usedConstant(setup, "max_height"))
        setup.values[*clamp] = constants[*clamp].limits.high;
    if (!setup.mode->hasLevels)
        return setup;

    // The body stands on the very edge of the floor, and steers off it as it jumps.
    for (const auto* key : {"run_speed", "air_speed", "air_accel", "air_accel_rate", "body_width"})
        if (const auto index = usedConstant(setup, key))
            setup.values[*index] = constants[*index].fallback;
    const double width = setup.get("body_width");
    setup.stage = makeStage(levelOf({{-width, -width, -0.4999 * width, 0}}));
    return setup;
}

Take::Take(const RecordedJump& recorded, const Mode& mode) : jump(&recorded) {
    constexpr std::size_t mostTicks = 4000;
    ticks = std::min(recorded.freeTicks, mostTicks);
    while (!mode.hasLevels && ticks > recorded.apexTick && recorded.height(ticks) <= 0)
        --ticks;
    held = mostHeld = std::clamp<std::size_t>(recorded.releaseRow.value_or(ticks), 1, ticks);
    if (recorded.releaseRow)
        fewestHeld = std::max<std::size_t>(mostHeld, 3) - 2;
}

JumpReplay::JumpReplay(const Setup& setup, std::span<const Take> takes) : setup_(setup) {
    for (const Take& take : takes)
        ticks_ = std::max(ticks_, take.ticks);
}

const std::vector<double>& JumpReplay::heights(std::size_t held) {
    std::vector<double>& flight = flights_[held];
    if (flight.empty()) {
        Tape tape(ticks_, action::right);
        std::fill_n(tape.begin(), held, action::right | action::jump);
        const auto run = setup_.mode->play(setup_, tape);
        flight.resize(ticks_ + 1);
        for (std::size_t tick = 0; tick <= ticks_; ++tick)
            flight[tick] = run->sample(tick).position.y;
    }
    return flight;
}

void JumpReplay::appendErrors(const Take& take, std::vector<double>& errors) {
    const std::vector<double>& played = heights(take.held < take.ticks ? take.held : ticks_);
    const RecordedJump& jump = *take.jump;
    // A collision margin, or the rounding of the row at rest, shifts a whole flight a little.
    double shift = 0;
    for (std::size_t tick = 1; tick <= take.ticks; ++tick)
        shift += jump.height(tick) - played[tick];
    shift = std::clamp(shift / static_cast<double>(take.ticks), -jump.margin, jump.margin);
    for (std::size_t tick = 1; tick <= take.ticks; ++tick)
        errors.push_back(played[tick] + shift - jump.height(tick));
}

std::vector<double> JumpReplay::errors(const Take& take) {
    std::vector<double> result;
    result.reserve(take.ticks);
    appendErrors(take, result);
    return result;
}

double meanSquare(std::span<const double> errors) {
    return std::inner_product(errors.begin(), errors.end(), errors.begin(), 0.0) /
           static_cast<double>(errors.size());
}

double worstOf(std::span<const double> errors) {
    double worst = 0;
    for (const double error : errors)
        worst = std::max(worst, std::abs(error));
    return worst;
}

} // namespace hangtime
