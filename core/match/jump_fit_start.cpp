// Where a fit starts: the jumps that tell most, and first guesses from their differences.
#include "core/match/jump_fit.h"
#include "core/model/mode.h"

#include <algorithm>
#include <cmath>

namespace hangtime {
namespace {

constexpr double excusedShare = 5e-4;  // of the jump's height, beyond rounding
constexpr double coarsestShare = 0.03; // of the jump's height: rounding excuses no more

/// Per tick, over the last quarter of the fall: never more than the fall limit.
double lateFallSpeed(const Take& take) {
    const RecordedJump& jump = *take.jump;
    if (take.ticks <= jump.apexTick)
        return 0;
    const std::size_t ticks = (take.ticks - jump.apexTick + 3) / 4;
    return (jump.height(take.ticks - ticks) - jump.height(take.ticks)) / static_cast<double>(ticks);
}

/// The speed that each tick adds over the first half of the fall, which a limit seldom reaches.
std::optional<double> earlyFallGain(const Take& take) {
    const RecordedJump& jump = *take.jump;
    const std::size_t ticks = (std::max(take.ticks, jump.apexTick) - jump.apexTick) / 4;
    const double gain = 2 * jump.height(jump.apexTick + ticks) - jump.peak() -
                        jump.height(jump.apexTick + 2 * ticks);
    return gain > 0 ? std::optional(gain / static_cast<double>(ticks * ticks)) : std::nullopt;
}

} // namespace

JumpFitter::JumpFitter(const Setup& setup, const FoundJumps& found, std::stop_token stop)
    : setup_(inOpenAir(setup)), stop_(std::move(stop)) {
    std::vector<Take> whole;
    for (const RecordedJump& jump : found.jumps) {
        takes_.emplace_back(jump, *setup.mode);
        if (jump.isWhole())
            whole.push_back(takes_.back());
    }
    const auto most = [&](auto measure) {
        return *std::max_element(whole.begin(), whole.end(), [&](const Take& a, const Take& b) {
            return measure(a) < measure(b);
        });
    };
    telling_ = {most([](const Take& take) { return take.jump->peak(); }),
                most([](const Take& take) { return -take.jump->peak(); }), most(lateFallSpeed)};
    guess(telling_.front());

    const double height = telling_.front().jump->peak();
    tolerance_ = excusedShare * height + std::min(0.9 * found.rounding, coarsestShare * height);
    negligible_ = std::pow(std::max(found.drift / 2, 2e-6 * height), 2);
}

void JumpFitter::guess(const Take& tallest) {
    const auto add = [&](std::string_view key, double value) {
        const auto index = usedConstant(setup_, key);
        if (!index)
            return false;
        const Constant& constant = setup_.mode->constants[*index];
        setup_.values[*index] = std::clamp(value, constant.limits.low, constant.limits.high);
        unknowns_.push_back({*index, value, constant.limits});
        if (constant.unit != Unit::Duration)
            free_.push_back(unknowns_.back());
        return true;
    };
    const double rate = setup_.tickRate();
    const double launch = tallest.jump->height(1) * rate;
    const double gravity =
        2 * tallest.jump->peak() * std::pow(rate / static_cast<double>(tallest.jump->apexTick), 2);
    add("jump_speed", launch);
    add("gravity", gravity);
    add("gravity_up", gravity);
    add("gravity_down",
        earlyFallGain(telling_.back()).value_or(gravity / (rate * rate)) * rate * rate);
    // Limits start low, because one that is never reached shows no slope to follow.
    add("max_fall_speed", std::max(0.95 * lateFallSpeed(telling_.back()) * rate, launch / 100));
    releaseMatters_ = add("jump_cut", 0.5) || add("cut_speed", launch / 5) ||
                      add("cut_gravity_scale", 2) || add("sustain_time", 4 / rate) ||
                      usedConstant(setup_, "apex_needs_hold");
}

} // namespace hangtime
