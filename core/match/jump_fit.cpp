#include "core/match/jump_fit.h"

#include "core/model/mode.h"
#include "core/support/text.h"

#include <algorithm>
#include <cmath>
#include <set>

namespace hangtime {
namespace {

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
            if (std::pair(cost, count) <
                std::pair(least, best)) { // a dip may lie just below a flat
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

bool actsInFall(const Setup& setup, std::size_t constant) {
    const std::string_view key = setup.mode->constants[constant].key;
    return key == "gravity_down" || key == "max_fall_speed";
}

bool holdsJump(std::span<const Take> takes, const Take& take) {
    return std::any_of(takes.begin(), takes.end(),
                       [&](const Take& other) { return other.jump == take.jump; });
}

} // namespace

Setup JumpFitter::with(const Values& values) const {
    return {setup_.mode, values, setup_.tileSize, setup_.stage};
}

void JumpFitter::pin(std::size_t constant) {
    std::erase_if(free_, [&](const FreeValue& unknown) { return unknown.index == constant; });
}

bool JumpFitter::isAsGood(double cost, double best) const {
    // About four standard errors. Equal jumps are rounded alike, so only one counts as evidence.
    const auto rows = static_cast<double>(telling_.front().ticks);
    return cost <= best * (1 + 16 / rows) + negligible_;
}

JumpFit JumpFitter::refit(JumpFit fit, const std::function<bool(std::size_t)>& stays) const {
    std::vector<FreeValue> unknowns = free_;
    std::erase_if(unknowns, [&](const FreeValue& unknown) {
        return (stays && stays(unknown.index)) || stop_.stop_requested();
    });
    const auto errorsOf = [&](const Values& values) {
        const Setup setup = with(values);
        JumpReplay replay(setup, fit.takes);
        std::vector<double> errors;
        for (const Take& take : fit.takes)
            replay.appendErrors(take, errors);
        return errors;
    };
    fit.cost = minimiseSquares(fit.values, unknowns, errorsOf, negligible_ / 100);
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
    return refit(std::move(fit), [&](std::size_t other) { return other == constant; });
}

/// The fall first, so that a poor guess at it does not push the apex over a cliff.
JumpFit JumpFitter::refitFromFall(JumpFit fit) const {
    lowerLimit("max_fall_speed", fit.values);
    return refit(
        refit(std::move(fit), [&](std::size_t constant) { return !actsInFall(setup_, constant); }));
}

/// Gravity changes on a whole tick, so the cost has cliffs, and round numbers often lie right on
/// the edge of one. This starts again from either side, and from round numbers.
JumpFit JumpFitter::polish(JumpFit fit) const {
    const Values start = fit.values;
    fit = refitFromFall(std::move(fit));
    const auto tryFrom = [&](const Values& values) {
        if (fit.cost <= negligible_)
            return;
        if (JumpFit other = refitFromFall({values, fit.takes}); other.cost < fit.cost)
            fit = std::move(other);
    };
    const std::size_t launch = unknowns_[0].index;
    const std::size_t gravity = unknowns_[1].index;
    const std::size_t cut = free_.back().index; // or another constant, if there is no cut
    for (const double side : {1e-6, -1e-6})
        for (const double cutSide : {4e-6, -4e-6}) {
            Values values = start;
            for (const FreeValue& unknown : free_)
                values[unknown.index] = roundToDigits(values[unknown.index], 3);
            values[launch] *= 1 + side;
            values[cut] = std::min(values[cut] * (1 + cutSide), free_.back().limits.high);
            tryFrom(values);
        }
    for (const double ticks : {0.5, -0.5, 0.1, -0.1}) {
        Values values = fit.values;
        values[launch] =
            std::max(values[launch] + ticks * values[gravity] / setup_.tickRate(), 0.0);
        tryFrom(values);
    }
    return fit;
}

/// Fits the rises alone, which have no cliff, and finds when the last take was released.
JumpFit JumpFitter::fitRises(JumpFit fit) const {
    const auto shapesFall = [&](std::size_t constant) { return actsInFall(setup_, constant); };
    const std::vector<Take> whole = fit.takes;
    for (Take& take : fit.takes)
        take.ticks = std::min(take.ticks, take.jump->apexTick);
    const Take take = fit.takes.back();

    const auto search = [&](std::size_t low, std::size_t high, auto change) {
        const auto fitted = [&](std::size_t count) {
            JumpFit other = fit;
            change(other, count);
            return refit(std::move(other), shapesFall);
        };
        return fitted(
            cheapestCount(low, high, [&](std::size_t count) { return fitted(count).cost; }));
    };
    const auto sustain = usedConstant(setup_, "sustain_time");
    if (sustain && fit.takes.size() == 1)
        fit = search(1, take.ticks, [&](JumpFit& other, std::size_t ticks) {
            other.values[*sustain] = static_cast<double>(ticks) / setup_.tickRate();
        });
    JumpFit best = refit(fit, shapesFall);
    if (releaseMatters_ && best.cost > negligible_ && take.fewestHeld < take.ticks) {
        JumpFit tapped =
            search(take.fewestHeld, std::min(take.ticks, take.mostHeld),
                   [](JumpFit& other, std::size_t ticks) { other.takes.back().held = ticks; });
        if (!isAsGood(best.cost, tapped.cost))
            best = std::move(tapped);
    }
    for (std::size_t i = 0; i < whole.size(); ++i)
        best.takes[i].ticks = whole[i].ticks;
    return best;
}

void JumpFitter::lowerLimit(std::string_view key, Values& values) const {
    if (const auto limit = usedConstant(setup_, key))
        values[*limit] = setup_.values[*limit];
}

JumpFit JumpFitter::withTake(JumpFit fit, const Take& take) const {
    fit.takes.push_back(take);
    lowerLimit("cut_speed", fit.values);
    const JumpFit start = fitRises(std::move(fit));
    if (start.cost > tolerance_ * tolerance_ && !usedConstant(setup_, "apex_threshold"))
        return refitFromFall(start); // no fall can mend this
    JumpFit best = polish(start);
    if (start.takes.back().held != take.mostHeld) { // a release must earn its place
        JumpFit longest = best;
        longest.takes.back() = take;
        if (longest = refit(std::move(longest)); isAsGood(longest.cost, best.cost))
            best = std::move(longest);
    }
    if (!releaseMatters_ || explains(best.values, best.takes))
        return best;

    // A late release, or one among coarse values, may show only in the fall.
    const std::size_t held = std::min(start.takes.back().held, take.jump->apexTick);
    const auto pressFor = [&](const Values& values) {
        const Setup setup = with(values);
        JumpReplay replay(setup, start.takes);
        Take chosen = take;
        choosePress(replay, chosen);
        return chosen.held;
    };
    for (const std::size_t ticks : std::set{pressFor(start.values), pressFor(best.values), held,
                                            held - 1, held + 1, held - 2, held + 2}) {
        if (ticks < take.fewestHeld || ticks > take.mostHeld || ticks == start.takes.back().held)
            continue;
        JumpFit other = start;
        other.takes.back().held = ticks;
        if (other = polish(std::move(other)); !isAsGood(best.cost, other.cost))
            best = std::move(other);
    }
    return best;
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
        return refit(std::move(fit));
    }
    return fit;
}

} // namespace hangtime
