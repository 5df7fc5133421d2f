#pragma once

#include "core/model/tape.h"

#include <optional>
#include <string>
#include <vector>

namespace hangtime {

/// What was round the body on one tick, on a course that we built.
struct Surroundings {
    double floor = 0; ///< the `y` of a body that stands on it
    bool grounded = false;
    std::optional<double> wallGap; ///< to a wall on the right, as the tick began

    bool operator==(const Surroundings&) const = default;
};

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
    /// For each row, and then +y is up. Without them, they are inferred from the path.
    std::vector<Surroundings> surroundings;
    double margin = 0; ///< how far the engine keeps a body from what it touches, if that is known

    bool operator==(const Recording&) const = default;
};

} // namespace hangtime
