#include "core/match/findings.h"

#include "core/match/changes.h"
#include "core/model/mode.h"
#include "core/support/text.h"

#include <algorithm>
#include <cmath>

namespace hangtime::matching {
namespace {

/// Standard errors in a bound. Rounding errors repeat from jump to jump, so they do not average out
/// as independent ones would; tests/core/match_random_test.cpp checks the coverage that this gives.
constexpr double errorsInBound = 6;

/// True if a clearly different value, with nothing else changed, replays the same.
bool hasNoSay(const Fitter& fitter, const Reading& reading, const Freedom& freedom) {
    const double value = reading[freedom];
    const bool isNumber = fitter.constantOf(freedom).kind == Constant::Kind::Number;
    std::vector<double> others = fitter.valuesToTry(freedom);
    if (freedom.isSmooth() && fitter.isActive(reading, freedom) && value != 0)
        others = {0.7 * value, 1.4 * value};
    else if (!isNumber && freedom.kind != Freedom::Kind::Switch)
        others = {value - 1, value + 1};

    Reading probe = reading;
    return std::ranges::any_of(others, [&](double other) {
        const bool differs = std::abs(other - value) > (isNumber ? 0.28 * std::abs(value) : 0);
        if (!differs || !fitter.constantOf(freedom).limits.contains(other))
            return false;
        probe[freedom] = other;
        fitter.measure(probe);
        return probe.meanSquares == reading.meanSquares;
    });
}

/// Rounding hides small features and the exact tick of a change, and each would shift the numbers.
std::vector<Reading> rivalsOf(const Fitter& fitter, const Reading& best) {
    std::vector<Reading> rivals = {best};
    if (!fitter.track().isCoarse())
        return rivals;
    const auto sameChoices = [&](const Reading& other) {
        return std::ranges::all_of(fitter.freedoms(), [&](const Freedom& freedom) {
            return fitter.constantOf(freedom).kind != Constant::Kind::Choice ||
                   other[freedom] == best[freedom];
        });
    };
    for (Reading& neighbour : neighboursOf(fitter, best, Effort::Promising))
        if (sameChoices(neighbour) && fitter.isAsGood(neighbour, best))
            rivals.push_back(std::move(neighbour));

    for (const Freedom* stepped : fitter.steppedOnes(best)) {
        const Freedom& freedom = *stepped;
        const double stride = std::max(fitter.finestStep(freedom), std::abs(best[freedom]) / 8);
        for (const double strides : {-4, -2, -1, 1, 2, 4}) {
            Reading probe = best;
            probe[freedom] += strides * stride;
            if (!fitter.constantOf(freedom).limits.contains(probe[freedom]))
                continue;
            fitter.refit(probe, fitter.smoothOnes(probe), 2);
            if (fitter.isAsGood(probe, best))
                rivals.push_back(std::move(probe));
        }
    }
    return rivals;
}

} // namespace

void addFindings(const Fitter& fitter, Reading reading, std::vector<Finding>& findings) {
    fitter.measure(reading);
    Reading best = reading;
    const Freedoms smooth = fitter.smoothOnes(best);
    fitter.refit(best, smooth, 2);
    const std::vector<double> errors = fitter.standardErrorsOf(best, smooth);
    const Track& track = fitter.track();
    const double noise = std::max(std::sqrt(std::ranges::max(best.meanSquares)),
                                  (track.floatError + track.rounding / std::sqrt(12)) / track.size);
    const std::vector<Reading> rivals = rivalsOf(fitter, best);

    for (const Freedom& freedom : fitter.freedoms()) {
        if (!reading.setup.shows(freedom.constant))
            continue;
        const double value = reading[freedom];
        Finding finding = {freedom.constant, hasNoSay(fitter, reading, freedom), 0,
                           freedom.toSettle};
        if (fitter.isActive(reading, freedom) &&
            fitter.constantOf(freedom).kind == Constant::Kind::Number) {
            for (const Reading& rival : rivals)
                if (fitter.isActive(rival, freedom))
                    finding.bound = std::max(finding.bound, std::abs(rival[freedom] - value));
            if (freedom.isSmooth()) {
                const auto place = std::ranges::find(smooth, &freedom) - smooth.begin();
                if (place < std::ssize(smooth))
                    finding.bound +=
                        errorsInBound * noise * errors[static_cast<std::size_t>(place)];
            } else {
                const Limits plateau = plateauOf(fitter, reading, freedom);
                finding.bound += std::max(value - plateau.low, plateau.high - value);
            }
        }
        finding.open = finding.open || finding.bound == unbounded;
        const auto earlier = std::ranges::find(findings, finding.constant, &Finding::constant);
        if (earlier == findings.end())
            findings.push_back(finding);
        else if (earlier->open)
            *earlier = finding;
    }
}

std::vector<std::string> equalReadingNotes(const Fitter& fitter, const Readings& readings) {
    std::vector<std::string> notes;
    for (const Reading& other : readings.others) {
        // One that needs more features is no rival worth a sentence.
        if (fitter.score(other) - fitter.misfit(other) >
            fitter.score(readings.plainest) - fitter.misfit(readings.plainest) + 1)
            continue;
        std::string differences;
        for (const bool numbers : {false, true}) {
            for (const Freedom& freedom : fitter.freedoms()) {
                const Constant& constant = fitter.constantOf(freedom);
                const bool differs = other.setup.uses(freedom.constant) &&
                                     roundToDigits(other[freedom], 5) !=
                                         roundToDigits(readings.plainest[freedom], 5);
                if (differs && constant.isNumeric() == numbers)
                    differences.append(differences.empty() ? "" : ", ")
                        .append(constant.key)
                        .append(" " + valueText(constant, roundToDigits(other[freedom], 6)));
            }
        }
        notes.push_back("The recording cannot tell this apart from " + differences + ".");
    }
    return notes;
}

std::vector<std::string> whatToRecord(const Mode& mode, std::span<const Finding> findings) {
    std::vector<std::string_view> moves;
    for (const Finding& finding : findings)
        if (finding.open && std::ranges::count(moves, finding.toSettle) == 0)
            moves.push_back(finding.toSettle);

    std::vector<std::string> notes;
    for (const std::string_view move : moves) {
        std::vector<std::string_view> keys;
        for (const Finding& finding : findings)
            if (finding.open && finding.toSettle == move)
                keys.push_back(mode.constants[finding.constant].key);
        notes.push_back("To settle " + joined(keys) + ", record " + std::string(move) + ".");
    }
    return notes;
}

} // namespace hangtime::matching
