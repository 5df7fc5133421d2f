#pragma once

#include "core/match/evidence.h"
#include "core/model/run.h"

namespace hangtime::matching {

/// Rows that are replayed in one go, from the state that the recording shows at the first.
class Episode {
public:
    /// `evidence` must outlive it.
    Episode(const Evidence& evidence, Rows rows);

    Rows rows() const { return rows_; }
    bool hasGuesses() const { return !guesses_.empty(); }

    /// A sample for each row after the first. They are kept in `room`, which only ever grows.
    std::span<const Sample> replay(const Setup& setup, std::vector<Sample>& room) const;

    /// Moves each guessed event, by at most `reach` ticks, to where this setup replays it best.
    /// True if any moved.
    bool settleGuesses(const Setup& setup, std::size_t reach);
    /// Puts each back where the recording alone suggests, less some ticks.
    void guessAfresh(std::size_t ticksEarlier);

private:
    Cue& cueAt(std::size_t row) { return cues_[row - rows_.first - 1]; }
    void moveGuess(Guess& guess, std::size_t row);
    double errorIn(Rows flight, const Setup& setup) const;

    const Evidence* evidence_;
    Rows rows_;
    Start start_;
    std::vector<Cue> cues_;
    std::vector<Guess> guesses_;
};

/// Cuts the passages into the short episodes in which something happens along `axis`. An error in
/// one then does not spill into the next. Repeats are left out.
std::vector<Episode> episodesAlong(const Evidence& evidence, Axis axis);

inline double positionAlong(const Sample& sample, Axis axis) {
    if (axis == Axis::Angle)
        return sample.angle;
    return axis == Axis::Y ? sample.position.y : sample.position.x;
}

} // namespace hangtime::matching
