#include "core/solve/descent.h"

#include <Eigen/Cholesky>
#include <Eigen/Eigenvalues>
#include <algorithm>
#include <array>
#include <cmath>

namespace hangtime {
namespace {

using Eigen::Index;
using Eigen::MatrixXd;
using Eigen::VectorXd;

Eigen::Map<const VectorXd> asColumn(const std::vector<double>& numbers) {
    return {numbers.data(), std::ssize(numbers)};
}

/// The residuals around one point. Slopes and steps are per scale of each unknown.
class Neighbourhood {
public:
    Neighbourhood(std::span<const Unknown> unknowns, const ResidualsOf& residualsOf, Descent centre)
        : unknowns_(unknowns), residualsOf_(residualsOf), centre_(std::move(centre)),
          slopes_(std::ssize(centre_.residuals), std::ssize(unknowns)) {}

    Descent& centre() { return centre_; }

    /// Moves the centre downhill, if it can.
    void step(double width, const DescentSettings& settings) {
        for (Index axis = 0; axis < slopes_.cols(); ++axis) {
            measureSlope(axis, width, settings.bothSides);
            if (isHeldAtBound(axis))
                slopes_.col(axis).setZero();
        }
        const MatrixXd curvature = slopes_.transpose() * slopes_;
        const VectorXd downhill = -(slopes_.transpose() * asColumn(centre_.residuals));
        if (downhill.isZero(0))
            return;

        // As shares of the curvature's trace.
        constexpr std::array dampings = {1e-12, 1e-8, 1e-6, 1e-4, 1e-3, 1e-2, 1e-1};
        double share = 1;
        for (const double damping : dampings) {
            MatrixXd damped = curvature;
            damped.diagonal().array() += damping * curvature.trace();
            const VectorXd move = damped.ldlt().solve(downhill);
            if (moveIfBetter(move * share * std::min(1.0, settings.longestStep / move.norm())))
                return;
            share /= 2;
        }
    }

    /// For each unknown, the slope on the side where it is gentler: the other may hold a jump.
    const MatrixXd& gentlerSlopes(double width) {
        for (Index axis = 0; axis < slopes_.cols(); ++axis) {
            measureSlope(axis, width, false);
            const VectorXd above = slopes_.col(axis);
            measureSlope(axis, -width, false);
            if (above.squaredNorm() < slopes_.col(axis).squaredNorm())
                slopes_.col(axis) = above;
        }
        return slopes_;
    }

private:
    const Unknown& unknown(Index axis) const { return unknowns_[static_cast<std::size_t>(axis)]; }
    double value(Index axis) const { return asColumn(centre_.values)[axis]; }

    double moved(Index axis, double by) const {
        const Unknown& bounds = unknown(axis);
        return std::clamp(value(axis) + by * bounds.scale, bounds.low, bounds.high);
    }

    /// Fills `trialResiduals_`, and returns their cost.
    double costOfTrial() {
        trialResiduals_.clear();
        residualsOf_(trialValues_, trialResiduals_);
        const double cost = asColumn(trialResiduals_).squaredNorm();
        const bool exist = trialResiduals_.size() == centre_.residuals.size();
        if (!exist || !std::isfinite(cost))
            return unbounded;
        return cost;
    }

    /// Uses the other side too where the first is out of bounds or has no residuals.
    void measureSlope(Index axis, double width, bool bothSides) {
        auto rise = slopes_.col(axis);
        rise.setZero();
        double run = 0;
        for (const double side : {width, -width}) {
            trialValues_ = centre_.values;
            trialValues_[static_cast<std::size_t>(axis)] = moved(axis, side);
            const double distance = (moved(axis, side) - value(axis)) / unknown(axis).scale;
            if (distance == 0 || costOfTrial() == unbounded)
                continue;
            rise += std::copysign(1.0, side) *
                    (asColumn(trialResiduals_) - asColumn(centre_.residuals));
            run += std::abs(distance);
            if (!bothSides)
                break;
        }
        if (run > 0)
            rise /= run;
    }

    bool isHeldAtBound(Index axis) const {
        const bool downhillIsUp = slopes_.col(axis).dot(asColumn(centre_.residuals)) < 0;
        return value(axis) == (downhillIsUp ? unknown(axis).high : unknown(axis).low);
    }

    bool moveIfBetter(const VectorXd& move) {
        if (!move.allFinite())
            return false;
        trialValues_.clear();
        for (Index axis = 0; axis < move.size(); ++axis)
            trialValues_.push_back(moved(axis, move[axis]));
        const double cost = costOfTrial();
        if (cost >= centre_.cost)
            return false;
        centre_.values.swap(trialValues_);
        centre_.residuals.swap(trialResiduals_);
        centre_.cost = cost;
        return true;
    }

    std::span<const Unknown> unknowns_;
    const ResidualsOf& residualsOf_;
    Descent centre_;
    MatrixXd slopes_; ///< a column for each unknown
    std::vector<double> trialValues_;
    std::vector<double> trialResiduals_;
};

} // namespace

Descent descend(std::span<const Unknown> unknowns, const ResidualsOf& residualsOf,
                const DescentSettings& settings) {
    Descent start;
    for (const Unknown& unknown : unknowns)
        start.values.push_back(std::clamp(unknown.start, unknown.low, unknown.high));
    residualsOf(start.values, start.residuals);
    if (start.residuals.empty() || !asColumn(start.residuals).allFinite())
        return start;
    start.cost = asColumn(start.residuals).squaredNorm();
    if (unknowns.empty())
        return start;

    Neighbourhood around(unknowns, residualsOf, std::move(start));
    Descent& best = around.centre();
    std::size_t width = 0;
    std::size_t failures = 0; // in a row
    while (best.steps < settings.mostSteps && best.cost > settings.enough &&
           failures < settings.widths.size() && !settings.stop.stop_requested()) {
        const double before = best.cost;
        around.step(settings.widths[width], settings);
        ++best.steps;
        const double gain = 1 - best.cost / before;
        failures = gain > settings.leastGain ? 0 : failures + 1;
        constexpr double gainWorthRepeating = 0.9;
        if (gain < gainWorthRepeating)
            width = (width + 1) % settings.widths.size();
    }
    return std::move(best);
}

std::vector<double> standardErrors(std::span<const Unknown> unknowns,
                                   const ResidualsOf& residualsOf, const Descent& fit,
                                   double width) {
    // Below these, what is measured is the error of the differences.
    constexpr double weakestSlope = 1e-8;    // as a share of the steepest
    constexpr double leastCurvature = 1e-10; // along a direction, with every slope of length 1
    constexpr double leastPart = 1e-3;       // of an unknown in a direction

    std::vector<double> errors(unknowns.size(), unbounded);
    if (unknowns.empty() || fit.cost == unbounded)
        return errors;
    Neighbourhood around(unknowns, residualsOf, fit);
    const MatrixXd& slopes = around.gentlerSlopes(width);
    const MatrixXd curvature = slopes.transpose() * slopes;
    const Eigen::ArrayXd lengths = curvature.diagonal().array().sqrt();
    const VectorXd toLengthOne =
        (lengths > weakestSlope * lengths.maxCoeff()).select(lengths.inverse(), 0);
    const Eigen::SelfAdjointEigenSolver<MatrixXd> directions(
        MatrixXd(toLengthOne.asDiagonal() * curvature * toLengthOne.asDiagonal()));

    for (Index axis = 0; axis < lengths.size(); ++axis) {
        double variance = 0;
        for (Index direction = 0; direction < lengths.size(); ++direction) {
            const double part = directions.eigenvectors()(axis, direction);
            const double firmness = directions.eigenvalues()[direction];
            if (firmness > leastCurvature)
                variance += part * part / firmness;
            else if (std::abs(part) > leastPart)
                variance = unbounded;
        }
        const auto index = static_cast<std::size_t>(axis);
        if (toLengthOne[axis] > 0)
            errors[index] = std::sqrt(variance) * toLengthOne[axis] * unknowns[index].scale;
    }
    return errors;
}

} // namespace hangtime
