#pragma once

#include "core/match/gauss_newton.h"
#include "core/match/jump_replay.h"

#include <stop_token>

namespace hangtime {

/// Values, and the presses with which they repeat a sample of the recorded jumps.
struct JumpFit {
    Values values;
    std::vector<Take> takes;
    double cost = 0; ///< the mean square of the errors
};

/// Fits the constants that shape a jump, for one choice of integrator and kind of cut.
class JumpFitter {
public:
    /// `found` must outlive this, and hold a whole jump.
    JumpFitter(const Setup& setup, const FoundJumps& found, std::stop_token stop);

    std::span<const FreeValue> unknowns() const { return unknowns_; }
    /// The largest error that rounding and a collision margin excuse.
    double tolerance() const { return tolerance_; }

    JumpFit bestFit() const;
    /// The nearest fit in which one constant has this value.
    JumpFit refitWith(JumpFit fit, std::size_t constant, double value) const;
    /// From now on, fits leave this constant as it is.
    void pin(std::size_t constant);

    /// True if the recording gives no reason to prefer a fit of cost `best` to one of `cost`.
    bool isAsGood(double cost, double best) const;
    /// Every recorded jump, each with the press that suits these values.
    std::vector<Take> allTakes(const Values& values) const;
    bool explains(const Values& values, std::span<const Take> takes) const;

private:
    Setup with(const Values& values) const;
    void guess(const Take& tallest);
    JumpFit refit(JumpFit fit, const std::function<bool(std::size_t)>& stays = {}) const;
    JumpFit refitFromFall(JumpFit fit) const;
    JumpFit polish(JumpFit fit) const;
    JumpFit fitRises(JumpFit fit) const;
    void lowerLimit(std::string_view key, Values& values) const;
    JumpFit withTake(JumpFit fit, const Take& take) const;
    void choosePress(JumpReplay& replay, Take& take) const;

    Setup setup_; ///< with the first guesses
    std::stop_token stop_;
    std::vector<Take> takes_;
    std::vector<Take> telling_; ///< the tallest jump, the lowest and the one that falls furthest
    std::vector<FreeValue> unknowns_;
    std::vector<FreeValue> free_; ///< those that are not pinned, nor counted in ticks
    bool releaseMatters_ = false;
    double tolerance_ = 0;
    double negligible_ = 0; ///< a cost
};

} // namespace hangtime
