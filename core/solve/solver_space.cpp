#include "core/solve/solver_space.h"

#include "core/measure/evaluation.h"
#include "core/solve/descent.h"

#include <algorithm>
#include <cmath>

namespace hangtime {
namespace {

constexpr double wantTolerance = 0.999e-4; // 0.01%, with room for a reader's own rounding

// In ordinary evaluations. An outcome has no value only after a long wait for it.
constexpr int costOfSearching = 100;
constexpr int costOfNoValue = 20;

} // namespace

SolverSpace::SolverSpace(Setup setup, std::span<const Want> wants, std::span<const std::size_t> by,
                         const Supervision& supervision)
    : setup_(std::move(setup)), wants_(wants), by_(by), supervision_(supervision) {
    for (const std::size_t constant : by) {
        const double value = setup_.values[constant];
        const bool whole = setup_.mode->constants[constant].kind == Constant::Kind::Count;
        origin_.push_back(value);
        knees_.push_back(value > 0 && !whole ? value / 20
                                             : setup_.comfortableSpan(constant).high / 2);
    }
    for (const Want& want : wants)
        if (setup_.mode->outcomes[want.outcome].kind == Outcome::Kind::Search)
            evaluationCost_ = costOfSearching;
}

double SolverSpace::coordinate(std::size_t axis, double value) const {
    return std::asinh(value / knees_[axis]);
}

double SolverSpace::allowed(std::size_t axis, double value) const {
    const Constant& constant = setup_.mode->constants[by_[axis]];
    return std::clamp(constant.kind == Constant::Kind::Count ? std::round(value) : value,
                      constant.limits.low, constant.limits.high) +
           0.0; // never -0
}

double SolverSpace::moved(std::size_t axis, double value, double step) const {
    return step == 0 ? value
                     : allowed(axis, knees_[axis] * std::sinh(coordinate(axis, value) + step));
}

double SolverSpace::change(const Candidate& candidate) const {
    double distance = 0;
    for (std::size_t axis = 0; axis < origin_.size(); ++axis)
        distance = std::hypot(distance, coordinate(axis, candidate.values[axis]) -
                                            coordinate(axis, origin_[axis]));
    return distance;
}

bool SolverSpace::hasSlopes() const {
    return std::any_of(wants_.begin(), wants_.end(), [&](const Want& want) {
        return setup_.mode->outcomes[want.outcome].kind != Outcome::Kind::Search;
    });
}

Candidate SolverSpace::evaluate(std::vector<double> values) {
    Candidate candidate = {std::move(values)};
    if (exhausted())
        return candidate;
    left_ -= evaluationCost_;
    const double spent = std::min(1 - static_cast<double>(left_) / allowance_, 1.0);
    if (supervision_.progress && spent > progress_ + 0.01)
        supervision_.progress(progress_ = spent);

    apply(candidate.values);
    Evaluation evaluation(setup_, supervision_.stop);
    const auto exists = [&](const Want& want) { return evaluation[want.outcome].has_value(); };
    if (!std::all_of(wants_.begin(), wants_.end(), exists)) {
        left_ -= costOfNoValue;
        return candidate;
    }
    candidate.miss = 0;
    candidate.met = true;
    for (const Want& want : wants_) {
        const double value = *evaluation[want.outcome];
        candidate.errors.push_back(error(want, value));
        candidate.miss += candidate.errors.back() * candidate.errors.back();
        candidate.met = candidate.met && meets(want, value);
    }
    return candidate;
}

Candidate SolverSpace::improved(Candidate start, std::span<const std::size_t> free) {
    if (start.met || start.errors.empty() || free.empty() || !hasSlopes())
        return start;
    std::vector<Unknown> steps; // from the start, along each free axis
    for (const std::size_t axis : free) {
        const Limits& limits = setup_.mode->constants[by_[axis]].limits;
        const double here = coordinate(axis, start.values[axis]);
        steps.push_back({.low = coordinate(axis, limits.low) - here,
                         .high = coordinate(axis, limits.high) - here});
    }
    Candidate best = start;
    std::stop_source done;
    const auto errorsAfter = [&](std::span<const double> step, std::vector<double>& errors) {
        if (done.stop_requested())
            return;
        std::vector<double> values = start.values;
        for (std::size_t i = 0; i < free.size(); ++i)
            values[free[i]] = moved(free[i], values[free[i]], step[i]);
        Candidate next = values == start.values ? start : evaluate(std::move(values));
        errors = next.errors;
        if (next.met || exhausted())
            done.request_stop();
        if (next.met || next.miss < best.miss)
            best = std::move(next);
    };
    descend(steps, errorsAfter,
            {.mostSteps = 40,
             .leastGain = 0.05,
             .longestStep = 1.5,
             .widths = {0.25, 1e-6, 0.05, 1},
             .bothSides = true,
             .stop = done.get_token()});
    return best;
}

Solution SolverSpace::solutionAt(std::span<const double> values) {
    forbidShortfall(false);
    apply(values);
    Solution solution = {true, setup_, {by_.begin(), by_.end()}, {}};
    Evaluation evaluation(setup_, supervision_.stop);
    for (const Want& want : wants_) {
        const auto value = evaluation[want.outcome];
        solution.achieved.push_back({want, value, value && meets(want, *value)});
        solution.reached = solution.reached && solution.achieved.back().met;
    }
    return solution;
}

void SolverSpace::apply(std::span<const double> values) {
    for (std::size_t axis = 0; axis < by_.size(); ++axis)
        setup_.values[by_[axis]] = values[axis];
}

/// What an error is a share of. A want of 0 has no size of its own.
double SolverSpace::magnitude(const Want& want) const {
    const double unit = hasLength(setup_.mode->outcomes[want.outcome].unit) ? setup_.tileSize : 1;
    return std::abs(want.value) > 1e-9 * unit ? std::abs(want.value) : unit / 100;
}

bool SolverSpace::meets(const Want& want, double value) const {
    const double excess = value - want.value;
    if (setup_.mode->outcomes[want.outcome].kind == Outcome::Kind::Ticks)
        return std::abs(excess) * setup_.tickRate() <= 0.5 + 1e-9;
    const double share = excess / magnitude(want);
    return share <= wantTolerance && share >= (noShortfall_ ? -1e-12 : -wantTolerance);
}

double SolverSpace::error(const Want& want, double value) const {
    double aim = want.value + (noShortfall_ ? magnitude(want) * wantTolerance / 2 : 0);
    if (setup_.mode->outcomes[want.outcome].kind == Outcome::Kind::Ticks)
        aim = meets(want, value) ? value
                                 : std::round(want.value * setup_.tickRate()) / setup_.tickRate();
    const double knee = magnitude(want) / 4;
    return std::asinh(value / knee) - std::asinh(aim / knee);
}

} // namespace hangtime
