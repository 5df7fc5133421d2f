#pragma once

#include "core/reach/arrival.h"

#include <map>

namespace hangtime::reach {

/// How forgiving the jump that ends in an arrival is.
struct Leeway {
    std::optional<Timing> timing; ///< none if nothing is pressed
    bool grazesHazard = false;
    std::size_t start = 0; ///< the tick on which the jump begins, counted from the spawn

    /// 0 if comfortable and clear of hazards. It grows with the square of the precision needed.
    int risk(const Course& course) const;
    /// Of two jumps, the one with more is better.
    std::size_t comfort(const Course& course) const;
};

/// Measures timing windows by playing a jump again, with one press and all that follows it moved.
/// A press is any change of input. Earlier drops the ticks before it; later repeats the last of
/// them.
class Stopwatch {
public:
    /// `arrival` must outlive this. `work` is increased by the ticks played.
    Stopwatch(const Course& course, const Arrival& arrival, std::size_t& work);

    /// Tries every tick of every window.
    Leeway measure() const;
    /// Tries every tick of only the window that a few tries show to be the tightest. It gives up,
    /// and returns too narrow a one, once the jump cannot beat `comfortToBeat`.
    Leeway estimate(std::size_t comfortToBeat) const;

    /// The same jump with each press in the middle of its window, where a small error, such as
    /// another engine's rounding, does least harm.
    static ArrivalPtr centred(const Course& course, const ArrivalPtr& arrival, std::size_t& work);

private:
    struct Press {
        std::size_t tick = 0;                         ///< in `tape_`
        std::size_t earliest = 0;                     ///< where it would meet the one before
        mutable std::map<std::ptrdiff_t, bool> tried; ///< whether each shift works
    };

    void findPresses(std::size_t takeOff);
    std::size_t start() const;
    Timing windowOf(const Press& press, std::size_t enough, bool everyTick) const;
    bool works(const Press& press, std::ptrdiff_t shift) const;
    std::size_t comfortable() const { return static_cast<std::size_t>(course_.comfortableTicks); }
    std::optional<Pose> playShifted(std::size_t press, std::ptrdiff_t shift, Holds* played) const;
    std::optional<bool> outcomeAt(const Pose& pose, bool wasAirborne) const;

    const Course& course_;
    const Arrival& arrival_;
    std::size_t& work_;
    std::size_t skipped_ = 0; ///< ticks of the run-up that are too early to matter
    Tape tape_;               ///< the rest
    std::vector<Pose> poses_; ///< before each tick of `tape_`, up to the last press
    std::vector<Press> presses_;
    bool grazesHazard_ = false;
};

} // namespace hangtime::reach
