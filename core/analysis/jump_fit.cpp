#include "core/analysis/jump_fit.h"

#include "core/analysis/mode.h"
#include "core/analysis/text.h"

#include <algorithm>
#include <cmath>

namespace hangtime {
namespace {

constexpr double excusedShare = 5e-4;  // of the jump's height, beyond rounding
constexpr double coarsestShare = 0.03; // of the jump's height: rounding excuses no more
constexpr std::size_t sampledJumps = 12;
constexpr int mostRepairs = 3;

/// The whole number from `low` to `high` with the least cost: a coarse scan, then finer ones.
template <class Cost>
std::size_t cheapestCount(std::size_t low, std::size_t high, Cost costOf) {
    std::size_t best = high;
    double least = costOf(high);
    for (std::size_t stride = (high - low) / 16 + 1;; stride = (stride + 1) / 2) {
        const std::size_t known = best;
        for (std::size_t count = low; count <= high; count += stride) {
            const double cost = count == known ? least : costOf(count);
            if (cost < least) {
                least = cost;
                best = count;
            }
        }
        if (stride == 1)
            return best;
        low = std::max(best, low + stride - 1) - (stride - 1);
        high = std::min(best + stride - 1, high);
    }
}

/// Per tick, over the last quarter of the fall: never more than the fall limit.
double lateFallSpeed(const Take& take) {
    const RecordedJump& jump = *take.jump;
    if (take.ticks <= jump.apexTick)
        return 0;
    const std::size_t ticks = (take.ticks - jump.apexTick + 3) / 4;
    return (jump.height(take.ticks - ticks) - jump.height(take.ticks)) / static_cast<double>(ticks);
}

bool holdsJump(std::span<const Take> takes, const Take& take) {
    return std::any_of(takes.begin(), takes.end(),
                       [&](const Take& other) { return other.jump == take.jump; });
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
    for (const auto* key : {"gravity", "gravity_up", "gravity_down"})
        add(key, gravity);
    // Limits start low, because one that is never reached shows no slope to follow.
    add("max_fall_speed", std::max(0.95 * lateFallSpeed(telling_.back()) * rate, launch / 100));
    releaseMatters_ = add("jump_cut", 0.5) || add("cut_speed", launch / 5) ||
                      add("cut_gravity_scale", 2) || add("sustain_time", 4 / rate) ||
                      usedConstant(setup_, "apex_needs_hold");
}

Setup JumpFitter::with(const Values& values) const {
    return {setup_.mode, values, setup_.tileSize, setup_.stage};
}

void JumpFitter::pin(std::size_t constant) {
    std::erase_if(free_, [&](const Unknown& unknown) { return unknown.index == constant; });
}

bool JumpFitter::isAsGood(double cost, double best) const {
    // About four standard errors. Equal jumps are rounded alike, so only one counts as evidence.
    const auto rows = static_cast<double>(telling_.front().ticks);
    return cost <= best * (1 + 16 / rows) + negligible_;
}

JumpFit JumpFitter::refit(JumpFit fit, std::optional<std::size_t> except) const {
    std::vector<Unknown> unknowns = free_;
    std::erase_if(unknowns, [&](const Unknown& unknown) {
        return unknown.index == except || stop_.stop_requested();
    });
    const auto errorsOf = [&](const Values& values) {
        const Setup setup = with(values);
        JumpReplay replay(setup, fit.takes);
        std::vector<double> errors;
        for (const Take& take : fit.takes)
            replay.appendErrors(take, errors);
        return errors;
    };
    fit.cost = minimiseSquares(fit.values, unknowns, errorsOf, negligible_ / 1e4);
    return fit;
}

JumpFit JumpFitter::refitWith(JumpFit fit, std::size_t constant, double value) const {
    fit.values[constant] = value;
    if (constant == usedConstant(setup_, "sustain_time")) { // a release ends it just the same
        const Setup setup = with(fit.values);
        JumpReplay replay(setup, fit.takes);
        for (Take& take : fit.takes)
            if (take.jump->releaseRow)
                choosePress(replay, take);
    }
    return refit(std::move(fit), constant);
}

/// Gravity changes on a whole tick, so the cost has cliffs, and round numbers often lie right on
/// the edge of one. This starts again from either side, and from round numbers.
JumpFit JumpFitter::polish(JumpFit fit) const {
    fit = refit(std::move(fit));
    const auto tryFrom = [&](auto change) {
        if (fit.cost <= negligible_ / 100)
            return;
        JumpFit other = fit;
        change(other.values);
        other = refit(std::move(other));
        if (other.cost < fit.cost)
            fit = std::move(other);
    };
    const std::size_t launch = unknowns_[0].index;
    const std::size_t gravity = unknowns_[1].index;
    for (const double ticks : {0.5, -0.5, 0.1, -0.1})
        tryFrom([&](Values& values) {
            values[launch] =
                std::max(values[launch] + ticks * values[gravity] / setup_.tickRate(), 0.0);
        });
    for (const int digits : {2, 3, 4})
        for (const double side : {1 - 1e-6, 1 + 1e-6})
            tryFrom([&](Values& values) {
                for (const Unknown& unknown : free_)
                    values[unknown.index] = roundToDigits(values[unknown.index], digits);
                values[launch] *= side;
            });
    return fit;
}

/// Fits one more jump, and searches for its press unless the longest one will do.
JumpFit JumpFitter::withTake(JumpFit fit, const Take& take) const {
    fit.takes.push_back(take);
    for (const auto* key : {"max_fall_speed", "cut_speed"})
        if (const auto limit = usedConstant(setup_, key))
            fit.values[*limit] = setup_.values[*limit];

    const auto search = [&](std::size_t low, std::size_t high, auto change) {
        const auto fitted = [&](std::size_t count) {
            JumpFit other = fit;
            change(other, count);
            return refit(std::move(other));
        };
        const std::size_t found =
            cheapestCount(low, high, [&](std::size_t count) { return fitted(count).cost; });
        JumpFit best = polish(fitted(found));
        for (const std::size_t near : {found - 1, found + 1})
            if (near >= low && near <= high && !explains(best.values, best.takes))
                if (JumpFit other = polish(fitted(near)); other.cost < best.cost)
                    best = std::move(other);
        return best;
    };
    const auto sustain = usedConstant(setup_, "sustain_time");
    if (sustain && fit.takes.size() == 1)
        fit = search(1, take.jump->apexTick, [&](JumpFit& other, std::size_t ticks) {
            other.values[*sustain] = static_cast<double>(ticks) / setup_.tickRate();
        });
    JumpFit held = polish(fit);
    if (!releaseMatters_ || (take.mostHeld == take.ticks && explains(held.values, held.takes)))
        return held;
    const bool hangs = usedConstant(setup_, "apex_needs_hold").has_value();
    const std::size_t latest =
        std::clamp(hangs ? take.ticks : take.jump->apexTick + 1, take.fewestHeld, take.mostHeld);
    JumpFit tapped = search(take.fewestHeld, latest, [](JumpFit& other, std::size_t ticks) {
        other.takes.back().held = ticks;
    });
    return isAsGood(held.cost, tapped.cost) ? held : tapped;
}

void JumpFitter::choosePress(JumpReplay& replay, Take& take) const {
    if (!releaseMatters_)
        return;
    const auto costOf = [&](std::size_t held) {
        take.held = held;
        return meanSquare(replay.errors(take));
    };
    const double longest = costOf(take.mostHeld);
    if (longest > negligible_ &&
        isAsGood(longest, costOf(cheapestCount(take.fewestHeld, take.mostHeld, costOf))))
        take.held = take.mostHeld;
}

std::vector<Take> JumpFitter::allTakes(const Values& values) const {
    const Setup setup = with(values);
    JumpReplay replay(setup, takes_);
    std::vector<Take> takes = takes_;
    for (Take& take : takes)
        choosePress(replay, take);
    return takes;
}

bool JumpFitter::explains(const Values& values, std::span<const Take> takes) const {
    const Setup setup = with(values);
    JumpReplay replay(setup, takes);
    return std::all_of(takes.begin(), takes.end(), [&](const Take& take) {
        return worstOf(replay.errors(take)) <= tolerance_;
    });
}

JumpFit JumpFitter::bestFit() const {
    JumpFit fit = {setup_.values, {}};
    for (const Take& take : telling_)
        if (!holdsJump(fit.takes, take))
            fit = withTake(std::move(fit), take);

    for (int repairs = 0; explains(fit.values, fit.takes); ++repairs) {
        const std::vector<Take> all = allTakes(fit.values);
        const Setup setup = with(fit.values);
        JumpReplay replay(setup, all);
        const auto odd = std::find_if(all.begin(), all.end(), [&](const Take& take) {
            return !holdsJump(fit.takes, take) && worstOf(replay.errors(take)) > tolerance_;
        });
        if (odd != all.end() && repairs < mostRepairs) {
            fit = withTake(std::move(fit), Take(*odd->jump, *setup_.mode));
            continue;
        }
        for (Take& take : fit.takes)
            choosePress(replay, take);
        for (std::size_t i = 0; i < all.size(); i += all.size() / sampledJumps + 1)
            if (!holdsJump(fit.takes, all[i]))
                fit.takes.push_back(all[i]);
        return polish(std::move(fit));
    }
    return fit;
}

} // namespace hangtime
