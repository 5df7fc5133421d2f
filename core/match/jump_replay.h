#pragma once

#include "core/match/recorded_jumps.h"
#include "core/model/setup.h"

#include <map>

namespace hangtime {

/// The position of a constant, if the setup's mode has it and its switches leave it in use.
std::optional<std::size_t> usedConstant(const Setup& setup, std::string_view key);

/// The same jump with nothing in its way: no ceiling and, where the mode has levels, no floor
/// once it has left the ground, since a recorded jump may land lower than it began.
Setup inOpenAir(Setup setup);

/// A recorded jump, and how the controller is played to repeat it.
struct Take {
    Take(const RecordedJump& recorded, const Mode& mode);

    const RecordedJump* jump;
    std::size_t ticks; ///< that are compared
    /// For how many ticks jump is held, and what the logged button allows.
    std::size_t held;
    std::size_t fewestHeld = 1;
    std::size_t mostHeld;
};

/// Plays takes through the real controller, once for each length of press.
class JumpReplay {
public:
    /// `setup` comes from `inOpenAir`, and must outlive this.
    JumpReplay(const Setup& setup, std::span<const Take> takes);

    /// Appends the played height less the recorded one, for each tick from 1.
    void appendErrors(const Take& take, std::vector<double>& errors);
    std::vector<double> errors(const Take& take);

private:
    const std::vector<double>& heights(std::size_t held);

    const Setup& setup_;
    std::size_t ticks_ = 0;
    std::map<std::size_t, std::vector<double>> flights_;
};

double meanSquare(std::span<const double> errors);
double worstOf(std::span<const double> errors);

} // namespace hangtime
