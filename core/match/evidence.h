#pragma once

#include "core/match/recording.h"
#include "core/model/fitting.h"
#include "core/model/replay.h"
#include "core/model/setup.h"

namespace hangtime::matching {

/// The rows from `first` to `last`.
struct Rows {
    std::size_t first = 0;
    std::size_t last = 0;

    std::size_t ticks() const { return last - first; }
    bool operator==(const Rows&) const = default;
};

/// One column of positions.
struct Track {
    std::vector<double> values; ///< empty if it was not logged, or nothing explains it
    double size = 0;            ///< of a typical move, such as a jump's height
    double speed = 0;           ///< at take-off, or at a run
    double accel = 0;           ///< gravity, or a second's speeding up
    double rounding = 0;        ///< the step that values were rounded to
    double floatError = 0;      ///< what a game's 32-bit arithmetic can add
    double margin = 0;          ///< the recording's

    double step(std::size_t row) const { return values[row] - values[row - 1]; }
    /// A replay this close is the same motion. Engines rest a body a margin off the floor.
    double tolerance() const { return 0.004 * size + rounding + floatError + margin; }
    bool isCoarse() const { return rounding > 3e-4 * size; }
};

/// Something that happened on a tick which the recording does not give.
struct Guess {
    enum class Event : std::uint8_t { Release, Ledge };

    Event event = Event::Release;
    std::size_t row = 0; ///< the first without the button, or without the floor
    Rows choices;
    Rows flight; ///< from a row on the ground
};

/// A recording made fit to replay: +y is up, and each tick has its input and its surroundings.
struct Evidence {
    double tickRate = 0;
    bool framesVary = false; ///< the game steps by the length of each frame
    std::vector<double> time;
    std::array<Track, allAxes.size()> tracks;
    std::vector<Cue> cues;   ///< for the tick that led to each row
    std::vector<bool> skips; ///< the row does not follow from the one before, as at a respawn
    std::vector<bool> grounded;
    std::vector<double> ground; ///< the height of the floor, in the rows that are on one
    std::vector<Rows> flights;  ///< each from its last row on the ground to its next
    std::vector<Rows> passages; ///< all that is compared; each begins on the ground
    std::vector<Guess> guesses; ///< in the order of their rows
    std::size_t jumps = 0;
    std::vector<std::string> notes;

    const Track& track(Axis axis) const { return tracks[static_cast<std::size_t>(axis)]; }
    Track& track(Axis axis) { return tracks[static_cast<std::size_t>(axis)]; }
    double seconds(std::size_t row) const { return framesVary ? cues[row].seconds : 1 / tickRate; }
    std::size_t ticksIn(double duration) const {
        return static_cast<std::size_t>(duration * tickRate) + 1;
    }
    /// True if any of `actions` was pressed or let go in these rows.
    bool changes(Input actions, Rows rows) const;
};

/// The ticks that a game may take to answer a button.
inline constexpr std::size_t longestLag = 5;

/// `row - count`, or 0.
constexpr std::size_t rowBefore(std::size_t row, std::size_t count) {
    return row > count ? row - count : 0;
}

/// It has no passages if the recording shows nothing to compare. Its notes then say so.
Evidence readEvidence(const Recording& recording, const Setup& setup);

} // namespace hangtime::matching
