#pragma once

#include "core/match/recorded_jumps.h"
#include "core/model/setup.h"
#include "core/support/parallel.h"

#include <string>

namespace hangtime {

struct MatchedJump {
    double startTime = 0; ///< on the recording's clock
    JumpCurve recorded;
    /// What the controller does with the fitted values, until the recorded jump touches something.
    /// Its distances are the recorded ones. Empty if nothing could be fitted.
    JumpCurve fitted;
    double worstError = 0;
};

struct Match {
    bool matched = false;
    /// The given setup with the fitted values. Without a match it is only the nearest attempt,
    /// and must not be applied.
    Setup setup;
    std::vector<std::size_t> fitted; ///< constants that the recording set; empty if none was tried
    std::vector<std::size_t> open;   ///< constants that it does not determine
    /// Lengths, over every tick of free flight.
    double rmsError = 0;
    double worstError = 0;
    double tolerance = 0; ///< the worst error that a match may have
    /// Sentences on what is left open or left out or, without a match, on why there is none.
    std::vector<std::string> notes;
    std::vector<MatchedJump> jumps;
};

/// Fits the tick rate, launch speed, gravities, fall limit and cut, as far as the mode has them,
/// to the jumps in a recording. The integrator and the kind of cut stay as they are.
Match matchRecording(const Setup& preset, const Recording& recording,
                     const Supervision& supervision = {});

} // namespace hangtime
