#pragma once

#include <functional>
#include <limits>
#include <span>
#include <stop_token>
#include <vector>

// Least squares by damped Gauss-Newton steps (Levenberg's method), within bounds.
//
// Each step measures the slopes of the residuals by finite differences, and then tries ever
// shorter and more damped moves until one lowers the cost. Of the moves that do equally well it
// takes the shortest, so what the residuals leave open stays where it was.
//
// A controller steps in ticks, so its residuals are smooth only in pieces, and a difference may
// straddle a jump. A step that gains little is therefore followed by one with another width of
// difference, and the descent ends only when every width has failed in turn.
namespace hangtime {

inline constexpr double unbounded = std::numeric_limits<double>::infinity();

struct Unknown {
    double start = 0;
    double scale = 1; ///< its rough size, above 0; widths and steps are shares of this
    double low = -unbounded;
    double high = unbounded;
};

/// Appends the residuals at `values` to the vector, which comes empty and keeps its capacity. Their
/// number must not change. It appends none where they do not exist.
using ResidualsOf = std::function<void(std::span<const double> values, std::vector<double>&)>;

struct DescentSettings {
    int mostSteps = 50;
    double enough = 0;       ///< a cost at which to stop
    double leastGain = 1e-3; ///< a step that takes less than this share off the cost has failed
    double longestStep = unbounded;
    /// Of the differences. A narrow one sees the slope underfoot, and a wide one the trend across
    /// jumps. The sign gives the side.
    std::vector<double> widths = {1e-6, -1e-6};
    bool bothSides = false; ///< twice the work, but a wide difference is then not lopsided
    std::stop_token stop;
};

struct Descent {
    std::vector<double> values;    ///< one for each unknown
    std::vector<double> residuals; ///< at `values`
    double cost = unbounded;       ///< the sum of their squares; unbounded if there are none
    int steps = 0;
};

/// The cost never rises, and no value outside the bounds is ever tried.
Descent descend(std::span<const Unknown> unknowns, const ResidualsOf& residualsOf,
                const DescentSettings& settings = {});

/// The standard error of each unknown at `fit`, if every residual has independent noise with a
/// standard deviation of 1: multiply by the real one. It is unbounded for an unknown that the
/// residuals leave open, because it has no effect to one side or because others can make up for it.
std::vector<double> standardErrors(std::span<const Unknown> unknowns,
                                   const ResidualsOf& residualsOf, const Descent& fit,
                                   double width = 1e-6);

} // namespace hangtime
