#pragma once

#include <vector>

namespace hangtime {

/// What a game logged, a row per tick. It may have any origin, and +y may be up or down.
struct Recording {
    std::vector<double> time; ///< s
    std::vector<double> y;
    std::vector<double> x;  ///< empty if it was not logged
    std::vector<bool> jump; ///< held; empty if it was not logged

    bool operator==(const Recording&) const = default;
};

} // namespace hangtime
