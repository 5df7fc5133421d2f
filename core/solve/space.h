#pragma once

#include "core/solve/solver.h"

#include <limits>

namespace hangtime {

/// Values for the knobs being solved by, and how near they come.
struct Candidate {
    std::vector<double> values;
    std::vector<double> errors; ///< per want, then per check; empty if an outcome has no value
    double miss = std::numeric_limits<double>::infinity(); ///< the sum of squared errors
    bool met = false;
};

/// A request as the solver sees it. Knobs move along coordinates that are logarithmic away
/// from 0: equal steps are equal ratios, and most outcomes are nearly linear.
class SolverSpace {
public:
    SolverSpace(Setup setup, const SolveRequest& request, const Supervision& supervision);

    const std::vector<double>& origin() const { return origin_; }
    double coordinate(std::size_t axis, double value) const;
    /// The nearest value that the knob can take.
    double allowed(std::size_t axis, double value) const;
    double moved(std::size_t axis, double value, double step) const;
    /// The distance from the origin.
    double change(const Candidate& candidate) const;

    /// Once exhausted, this measures nothing and every candidate misses.
    Candidate evaluate(std::vector<double> values);
    /// Descends along the `free` axes, until the wants are met or nothing helps.
    Candidate improved(Candidate start, std::span<const std::size_t> free);
    void allow(int evaluations) { allowance_ = left_ = evaluations; }
    bool exhausted() const { return left_ <= 0 || supervision_.stop.stop_requested(); }
    /// While set, a continuous outcome is met only at or just above the value wanted.
    void forbidShortfall(bool forbidden) { noShortfall_ = forbidden; }

    Solution solutionAt(std::span<const double> values);

private:
    /// False if every want is a search's yes or no, which gives nothing to descend along.
    bool hasSlopes() const;
    double magnitude(std::size_t outcome, double value) const;
    bool meets(const Want& want, double value, double tolerance) const;
    /// Errors are roughly relative, so that wants and checks in any units weigh alike.
    double error(const Want& want, double value) const;
    double error(std::size_t check, const Verdict& verdict) const;

    Setup setup_;
    std::span<const Want> wants_;
    std::span<const Check> checks_;
    std::span<const std::size_t> by_;
    const Supervision& supervision_;
    std::vector<double> origin_;
    std::vector<double> knees_;      ///< below this, a coordinate is linear
    std::vector<double> checkSizes_; ///< what each margin is a share of
    int evaluationCost_ = 1;
    int allowance_ = 0;
    int left_ = 0;
    double progress_ = 0;
    bool noShortfall_ = false;
};

} // namespace hangtime
