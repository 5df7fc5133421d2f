#include "core/match/match_constants.h"

#include "core/model/mode.h"
#include "core/support/text.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace hangtime {
namespace {

/// Changes to try, as shares of a value. One that survives the last is not determined.
constexpr std::array doubtShares = {0.002, 0.01, 0.05, 0.25};

class ConstantSettler {
public:
    ConstantSettler(JumpFitter fitter, JumpFit best, const FoundJumps& found, Match& match)
        : fitter_(std::move(fitter)), fit_(std::move(best)), leastCost_(fit_.cost), found_(found),
          match_(match), preset_(match.setup) {}

    JumpFit run() {
        std::vector<std::size_t> determined;
        for (const FreeValue& unknown : fitter_.unknowns()) {
            const std::size_t survived = sharesSurvived(unknown);
            if (survived == doubtShares.size()) {
                settleOpen(unknown.index);
                continue;
            }
            determined.push_back(unknown.index);
            if (survived > 0)
                match_.notes.push_back("The recording fixes " + keyOf(unknown.index) +
                                       " only to within " +
                                       roundedText(100 * doubtShares[survived]) + "%.");
        }
        match_.fitted.insert(match_.fitted.end(), determined.begin(), determined.end());
        std::sort(match_.fitted.begin(), match_.fitted.end());
        shorten(determined);
        for (const FreeValue& unknown : fitter_.unknowns())
            match_.setup.values[unknown.index] = fit_.values[unknown.index];
        return fit_;
    }

private:
    const Constant& row(std::size_t constant) const { return preset_.mode->constants[constant]; }
    std::string keyOf(std::size_t constant) const { return std::string(row(constant).key); }

    std::optional<JumpFit> asGoodWith(std::size_t constant, double value) const {
        if (!row(constant).limits.contains(value))
            return std::nullopt;
        JumpFit other = fitter_.refitWith(fit_, constant, value);
        if (!fitter_.isAsGood(other.cost, leastCost_) ||
            !fitter_.explains(other.values, other.takes))
            return std::nullopt;
        return other;
    }

    /// Pins the constant at this value, if that fits as well.
    bool adopt(std::size_t constant, double value) {
        auto other = asGoodWith(constant, value);
        if (!other)
            return false;
        fit_ = std::move(*other);
        fitter_.pin(constant);
        return true;
    }

    std::size_t sharesSurvived(const FreeValue& unknown) const {
        const double value = fit_.values[unknown.index];
        const auto survives = [&](double share) {
            const double change = share * std::max(value, unknown.scale);
            return asGoodWith(unknown.index, value + change) ||
                   asGoodWith(unknown.index, value - change);
        };
        if (row(unknown.index).unit == Unit::Duration) // whole ticks: exact, or not known
            return survives(doubtShares.back()) ? doubtShares.size() : 0;
        return static_cast<std::size_t>(
            std::find_if_not(doubtShares.begin(), doubtShares.end(), survives) -
            doubtShares.begin());
    }

    void shorten(std::vector<std::size_t> constants) {
        constexpr int mostDigits = 9;
        for (int digits = 1; digits <= mostDigits; ++digits)
            std::erase_if(constants, [&](std::size_t constant) {
                const double value = fit_.values[constant];
                const double own = preset_.values[constant];
                const bool ownIsShort = roundToDigits(own, digits + 1) == own;
                return (ownIsShort && std::abs(own - value) < value / 100 &&
                        adopt(constant, own)) ||
                       (digits == 1 && value < 0.01 && adopt(constant, 0)) ||
                       adopt(constant, roundToDigits(value, digits));
            });
    }

    void leaveOpen(std::size_t constant, const std::string& note) {
        match_.open.push_back(constant);
        match_.notes.push_back(note);
    }

    void settleOpen(std::size_t constant) {
        if (row(constant).key == "max_fall_speed" && settleFallLimit(constant))
            return;
        const bool isCut = row(constant).usedWhen.key == "cut_mode";
        if (adopt(constant, preset_.values[constant]))
            return leaveOpen(constant, "The recording does not determine " + keyOf(constant) +
                                           ", which keeps the preset's value." +
                                           (isCut ? " Record a held jump and a short tap." : ""));
        shorten({constant});
        leaveOpen(constant, "The recording rules out the preset's " +
                                namedValue(preset_, constant) + ". " +
                                roundedText(fit_.values[constant]) + " fits, but so do others.");
    }

    /// No jump reached a limit, but a fall off a ledge may have.
    bool settleFallLimit(std::size_t limit) {
        const double rate = found_.clock.tickRate;
        const double gainPerTick =
            fit_.values[preset_.mode->constantIndex("gravity_down")] / (rate * rate);
        const bool gainWouldShow = gainPerTick * (steadyFallTicks - 1) > 4 * found_.rounding;
        if (gainWouldShow && found_.fastestSteadyFall > found_.fastestFall - found_.rounding &&
            adopt(limit, shortestWithin(found_.fastestSteadyFall * rate,
                                        found_.rounding * rate / (steadyFallTicks - 1)))) {
            match_.fitted.push_back(limit);
            match_.notes.emplace_back(
                "max_fall_speed is the steady speed of a fall that was not part of a jump.");
            return true;
        }

        const double own = preset_.values[limit];
        const std::string seen = "No fall reached a limit (the fastest was about " +
                                 roundedText(found_.fastestFall * rate, 3) + "), ";
        const std::string advice = " Record a longer fall to find it.";
        if ((own == 0 || own >= (found_.fastestFall - found_.rounding) * rate) && adopt(limit, own))
            leaveOpen(limit, seen + "so max_fall_speed keeps the preset's value." + advice);
        else if (adopt(limit, 0))
            leaveOpen(limit, seen + "and the preset's " + namedValue(preset_, limit) +
                                 " is too low, so it becomes 0, for no limit." + advice);
        else
            return false;
        return true;
    }

    JumpFitter fitter_;
    JumpFit fit_;
    double leastCost_;
    const FoundJumps& found_;
    Match& match_;
    Setup preset_;
};

} // namespace

std::string namedValue(const Setup& setup, std::size_t constant) {
    const Constant& row = setup.mode->constants[constant];
    const double value = setup.values[constant];
    return std::string(row.key) + " " +
           (row.isNumeric() ? roundedText(value) : valueText(row, value));
}

JumpFit settleConstants(JumpFitter fitter, JumpFit best, const FoundJumps& found, Match& match) {
    return ConstantSettler(std::move(fitter), std::move(best), found, match).run();
}

} // namespace hangtime
