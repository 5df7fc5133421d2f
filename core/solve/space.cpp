#include "core/solve/space.h"

#include "core/measure/evaluation.h"
#include "core/solve/descent.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace hangtime {
namespace {

constexpr double wantTolerance = 0.999e-4; // 0.01%, with room for a reader's own rounding
constexpr double wholeTolerance = 5e-3;    // for the nearest that whole numbers can come

// In ordinary evaluations. An outcome has no value only after a long wait for it.
constexpr int costOfSearching = 100;
constexpr int costOfNoValue = 20;

} // namespace

SolverSpace::SolverSpace(Setup setup, const SolveRequest& request, const Supervision& supervision)
    : setup_(std::move(setup)), wants_(request.wants), checks_(request.checks), by_(request.by),
      supervision_(supervision) {
    for (const std::size_t knob : by_) {
        const bool whole = setup_.about(knob).kind == Constant::Kind::Count;
        // A number's sign is its game's convention, and a large one is fine-grained even if whole.
        const double size = setup_.isNumber(knob) ? std::abs(setup_[knob]) : setup_[knob];
        const bool movesByRatios = whole ? setup_.isNumber(knob) && size >= 20 : size > 0;
        const Limits span = setup_.comfortableSpan(knob);
        const double reach = std::max(span.high, -span.low);
        origin_.push_back(setup_[knob]);
        knees_.push_back(movesByRatios ? size / 20 : reach > 0 ? reach / 2 : 1);
    }
    for (const Want& want : wants_)
        if (setup_.mode->outcomes[want.outcome].kind == Outcome::Kind::Search)
            evaluationCost_ = costOfSearching;
    Evaluation evaluation(setup_, supervision_.stop);
    for (const Check& check : checks_) {
        const Verdict verdict = judge(check, evaluation);
        const double size = std::abs(verdict.value.value_or(0)) + verdict.margin.value_or(0);
        checkSizes_.push_back(magnitude(check.outcome, size));
        if (searches(*setup_.mode, check))
            evaluationCost_ = costOfSearching;
    }
}

double SolverSpace::coordinate(std::size_t axis, double value) const {
    return std::asinh(value / knees_[axis]);
}

double SolverSpace::allowed(std::size_t axis, double value) const {
    const Constant about = setup_.about(by_[axis]);
    if (about.kind == Constant::Kind::Count)
        value = std::round(value);
    return std::clamp(value, about.limits.low, about.limits.high) + 0.0; // never -0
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

    if (!setup_.tryValues(by_, candidate.values))
        return candidate;
    Evaluation evaluation(setup_, supervision_.stop);
    bool met = true;
    for (const Want& want : wants_) {
        if (const auto value = evaluation[want.outcome]) {
            candidate.errors.push_back(error(want, *value));
            met = met && meets(want, *value, wantTolerance);
        }
    }
    for (std::size_t index = 0; index < checks_.size(); ++index) {
        if (const Verdict verdict = judge(checks_[index], evaluation); verdict.margin) {
            candidate.errors.push_back(error(index, verdict));
            met = met && verdict.passed;
        }
    }
    if (candidate.errors.size() < wants_.size() + checks_.size()) {
        left_ -= costOfNoValue;
        return {std::move(candidate.values)};
    }
    const std::vector<double>& errors = candidate.errors;
    candidate.miss = std::inner_product(errors.begin(), errors.end(), errors.begin(), 0.0);
    candidate.met = met;
    return candidate;
}

Candidate SolverSpace::improved(Candidate start, std::span<const std::size_t> free) {
    if (start.met || start.errors.empty() || free.empty() || !hasSlopes())
        return start;
    std::vector<Unknown> steps; // from the start, along each free axis
    for (const std::size_t axis : free) {
        const Limits limits = setup_.about(by_[axis]).limits;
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
    const bool hasWholeNumber = std::ranges::any_of(by_, [&](std::size_t knob) {
        return setup_.isNumber(knob) && setup_.about(knob).kind == Constant::Kind::Count;
    });
    const double tolerance = hasWholeNumber ? wholeTolerance : wantTolerance;
    const bool possible = setup_.tryValues(by_, values);
    Solution solution = {possible, setup_, {by_.begin(), by_.end()}, {}};
    Evaluation evaluation(setup_, supervision_.stop);
    for (const Want& want : wants_) {
        const auto value = evaluation[want.outcome];
        solution.achieved.push_back({want, value, value && meets(want, *value, tolerance)});
        solution.reached = solution.reached && solution.achieved.back().met;
    }
    for (std::size_t index = 0; index < checks_.size(); ++index)
        if (!judge(checks_[index], evaluation).passed)
            solution.broken.push_back(index);
    return solution;
}

/// What an error is a share of. A value of 0 has no size of its own.
double SolverSpace::magnitude(std::size_t outcome, double value) const {
    const double unit = hasLength(setup_.mode->outcomes[outcome].unit) ? setup_.tileSize : 1;
    return std::abs(value) > 1e-9 * unit ? std::abs(value) : unit / 100;
}

bool SolverSpace::meets(const Want& want, double value, double tolerance) const {
    const double excess = value - want.value;
    if (setup_.mode->outcomes[want.outcome].kind == Outcome::Kind::Ticks)
        return std::abs(excess) * setup_.tickRate() <= 0.5 + 1e-9;
    const double share = excess / magnitude(want.outcome, want.value);
    const double shortfallAllowed = noShortfall_ ? 1e-12 : tolerance;
    return share >= -shortfallAllowed && share <= tolerance;
}

double SolverSpace::error(const Want& want, double value) const {
    const double size = magnitude(want.outcome, want.value);
    double aim = want.value;
    if (setup_.mode->outcomes[want.outcome].kind == Outcome::Kind::Ticks) {
        if (meets(want, value, wantTolerance))
            return 0;
        aim = std::round(want.value * setup_.tickRate()) / setup_.tickRate();
    } else if (noShortfall_) {
        aim += size * wantTolerance / 2; // the middle of what is met
    }
    const double knee = size / 4;
    return std::asinh(value / knee) - std::asinh(aim / knee);
}

double SolverSpace::error(std::size_t check, const Verdict& verdict) const {
    if (verdict.passed)
        return 0;
    // Aiming at the bound itself would never quite get there.
    const double room = checks_[check].comparison == Comparison::Equal ? 0 : 1e-3;
    return std::asinh(verdict.margin.value_or(0) / checkSizes_[check]) - room;
}

} // namespace hangtime
