#pragma once

#include "core/model/tape.h"

#include <string>
#include <vector>

namespace hangtime {

/// What a game logged, a row per tick. It may have any origin, and +y may be up or down.
struct Recording {
    std::vector<double> time; ///< s
    std::vector<double> y;
    std::vector<double> x; ///< empty if it was not logged
    Tape held;             ///< on the tick that led to each row; empty if no action was logged
    Input logged = action::none;    ///< the actions that have a column
    std::vector<double> angle;      ///< round the tunnel; empty if it was not logged
    std::string lengthUnit;         ///< if a heading names one
    std::vector<std::string> notes; ///< on lines that were passed over

    bool operator==(const Recording&) const = default;
};

} // namespace hangtime
