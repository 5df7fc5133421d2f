#pragma once

#include "core/match/recording.h"
#include "core/model/fitting.h"
#include "core/model/setup.h"

namespace hangtime {

namespace matching {
struct Evidence;
}

/// A tick on which a replay is not where the game was.
struct Difference {
    std::size_t tick = 0; ///< the row of the recording, from 0
    double time = 0;      ///< on the recording's clock
    Axis axis = Axis::Y;
    double error = 0; ///< the replay less the recording; +y is up
    std::string move; ///< such as "jump, 2 ticks after letting go of jump"
};

/// One row, as the game and the preset have it.
struct Overlay {
    double time = 0;
    Vec2 recorded;
    Vec2 replayed;
};

struct Verification {
    std::size_t ticks = 0; ///< that were compared
    std::size_t jumps = 0;
    bool comparesX = false;
    std::optional<Difference> first; ///< beyond the tolerance
    std::optional<Difference> worst; ///< as a share of its tolerance
    double rmsError = 0;
    double tolerance = 0; ///< on the axis and tick of `worst`
    std::vector<Overlay> overlay;
    std::vector<std::string> notes; ///< on what was left out or assumed

    bool replays() const { return ticks > 0 && !first; }
};

/// Plays the recording's inputs through `setup`, and compares every tick with the recorded one.
Verification verifyRecording(const Setup& setup, const Recording& recording);
Verification verifyEvidence(const Setup& setup, const matching::Evidence& evidence);

} // namespace hangtime
