#include "core/match/match.h"

#include "core/match/findings.h"
#include "core/match/into_numbers.h"
#include "core/match/plainest.h"
#include "core/match/search.h"
#include "core/measure/evaluation.h"
#include "core/model/numbers.h"
#include "core/support/text.h"

#include <algorithm>
#include <cmath>

namespace hangtime {
namespace {

using namespace matching;

// In ticks.
constexpr std::size_t mostSearchWork = 20'000'000; // for each axis
constexpr std::size_t briefSearchWork = 4'000'000; // where a match is unlikely
constexpr std::size_t mostPixelWork = 3'000'000;
constexpr std::size_t longestWholePath = 20'000;

constexpr double smallestPlainTile = 0.01; // below it, the plain body would leave its limits

class Matcher {
public:
    Matcher(const Setup& preset, const Evidence& evidence, const Supervision& supervision)
        : evidence_(evidence), supervision_(supervision), fitting_(preset.mode->fitting),
          home_(preset),
          plain_(plainSetup(*preset.mode, std::max(preset.tileSize, smallestPlainTile))) {
        home_.values[tickRateIndex] = evidence.tickRate;
        setup_ = withoutPixels(home_);
    }

    Match run() {
        const bool movesInPixels = home_ != setup_;
        if (movesInPixels && verifyEvidence(home_, evidence_).rmsError == 0)
            keepPixelPreset();
        else
            matchMoves();
        return isCancelled() ? Match{home_} : result();
    }

    Match refit() {
        for (const Axis axis : allAxes) {
            const std::vector<Episode>& episodes = resultOf(axis).episodes =
                episodesAlong(evidence_, axis);
            if (!episodes.empty())
                setup_ = refitNumbers(fitterFor(axis), setup_, episodes).setup;
        }
        return result();
    }

private:
    struct Result {
        std::vector<Episode> episodes; ///< those that were fitted to
        std::vector<Reading> others;   ///< that fit them as well
        std::vector<std::string> notes;
    };

    Match result() {
        Match match = {setup_, verifyEvidence(setup_, evidence_), {{tickRateIndex}}};
        match.notes = match.verification.notes;
        for (const Axis axis : allAxes) {
            const Result& result = resultOf(axis);
            match.notes.insert(match.notes.end(), result.notes.begin(), result.notes.end());
            if (!result.episodes.empty())
                addFindings(fitterFor(axis), {withoutPixels(setup_), result.episodes},
                            match.findings);
        }
        if (setup_ != withoutPixels(setup_))
            match.findings.push_back({*fitting_.pixelSize});
        std::ranges::sort(match.findings, {}, &Finding::constant);
        for (std::string& note : whatToRecord(*setup_.mode, match.findings))
            match.notes.push_back(std::move(note));
        return match;
    }

    bool isCancelled() const { return supervision_.stop.stop_requested(); }
    Result& resultOf(Axis axis) { return results_[static_cast<std::size_t>(axis)]; }

    /// Rounded moves leave no slope to follow.
    Setup withoutPixels(Setup setup) const {
        if (fitting_.pixelSize)
            setup.values[*fitting_.pixelSize] = 0;
        return setup;
    }

    Fitter fitterFor(Axis axis, Gauge::Kind kind = Gauge::Kind::Moves) const {
        const auto isChosen = [&](const std::vector<Freedom>& freedoms) {
            return std::ranges::any_of(freedoms, [&](const Freedom& freedom) {
                return home_.values[freedom.constant] != plain_.values[freedom.constant];
            });
        };
        Home home = {home_, std::ranges::any_of(fitting_.freedoms, isChosen)};
        for (const Freedom& freedom : fitting_.along(Axis::Y))
            if (axis != Axis::Y) // what the heights have settled is home to the other axes
                home.setup.values[freedom.constant] = setup_.values[freedom.constant];
        return {Gauge(evidence_, axis, kind), plain_, std::move(home), supervision_};
    }

    void matchMoves() {
        const bool explainsHeights = matchAxis(Axis::Y, mostSearchWork);
        if (supervision_.progress)
            supervision_.progress(0.5);
        for (const Axis axis : {Axis::X, Axis::Angle})
            matchAxis(axis, explainsHeights ? mostSearchWork : briefSearchWork);

        if (isCancelled())
            return;
        Verification verification = verifyEvidence(setup_, evidence_);
        if (!verification.replays() && verification.comparesX &&
            tryOtherHeights(verification.rmsError))
            verification = verifyEvidence(setup_, evidence_);
        const bool inWholePixels = fitting_.pixelSize && evidence_.track(Axis::Y).rounding == 1;
        if (inWholePixels && verification.rmsError > 0.01 && matchPixels(verification.rmsError))
            return;
        if (!verification.replays() && verification.comparesX)
            followWholePath();
    }

    /// The preset moves in whole pixels and already gives the very ones that were recorded.
    void keepPixelPreset() {
        setup_ = home_;
        for (const Axis axis : allAxes)
            resultOf(axis).episodes = episodesAlong(evidence_, axis);
    }

    /// Readings that give the same heights may differ sideways, as in the length of a dash.
    bool tryOtherHeights(double errorToBeat) {
        const Setup original = setup_;
        const Result sideways = resultOf(Axis::X);
        for (const Reading& other : resultOf(Axis::Y).others) {
            setup_ = original;
            for (const Freedom& freedom : fitting_.along(Axis::Y))
                setup_.values[freedom.constant] = other[freedom];
            if (verifyEvidence(setup_, evidence_).rmsError > errorToBeat / 2)
                continue;
            matchAxis(Axis::X, briefSearchWork);
            if (verifyEvidence(setup_, evidence_).replays()) {
                resultOf(Axis::Y).notes.clear();
                return true;
            }
        }
        setup_ = original;
        resultOf(Axis::X) = sideways;
        return false;
    }

    /// False if the result is clearly off.
    bool matchAxis(Axis axis, std::size_t mostWork) {
        const std::vector<Episode> episodes = episodesAlong(evidence_, axis);
        if (episodes.empty() || isCancelled())
            return true;
        const Fitter fitter = fitterFor(axis);
        const Reading best = searchRecording(fitter, setup_, episodes, mostWork);
        if (isCancelled())
            return false;
        const Readings readings = plainestOf(fitter, nearestToHome(fitter, best));
        setup_ = readings.plainest.setup;
        resultOf(axis) = {readings.plainest.episodes, readings.others,
                          equalReadingNotes(fitter, readings)};
        resultOf(axis).others.push_back(best);
        return best.worstError * fitter.track().size <= fitter.track().tolerance();
    }

    Reading wholePath(const Setup& setup) const {
        Reading reading = {setup};
        std::size_t ticksLeft = longestWholePath;
        for (const Rows& rows : evidence_.passages) {
            const std::size_t ticks = std::min(rows.ticks(), ticksLeft);
            ticksLeft -= ticks;
            if (ticks > 0)
                reading.episodes.emplace_back(evidence_, Rows{rows.first, rows.first + ticks})
                    .settleGuesses(setup, evidence_.ticksIn(2));
        }
        return reading;
    }

    /// Small errors in speed add up over a long recording, and only its whole path shows them.
    void followWholePath() {
        const Fitter fitter = fitterFor(Axis::X, Gauge::Kind::WholePath);
        Reading reading = wholePath(setup_);
        fitter.refit(reading, fitter.smoothOnes(reading), 3);
        // If it is no match either way, each move is nearer as it was.
        if (reading.worstError * fitter.track().size < 2 * fitter.track().tolerance())
            setup_ = inRoundNumbers(fitter, reading).setup;
    }

    /// Round numbers often end a move on exactly half a pixel, which no descent would land on. So
    /// each reading of the smooth motion is searched from and rounded, and only then judged.
    static Reading plainestInPixels(const Fitter& fitter, const Reading& start,
                                    std::span<const Reading> others) {
        std::vector<Reading> readings(others.size() + 1, start);
        for (std::size_t index = 0; index < others.size(); ++index)
            for (const Freedom& freedom : fitter.freedoms())
                readings[index + 1][freedom] = others[index][freedom];
        forEachInParallel(readings.size(), fitter.supervision(), [&](std::size_t index) {
            readings[index] = inRoundNumbers(fitter, readings[index]);
        });
        Reading best = searchFeatures(fitter, readings, fitter.work() + mostPixelWork);
        best = plainestOf(fitter, nearestToHome(fitter, best)).plainest;
        std::erase_if(readings, [&](const Reading& each) { return !fitter.isAsGood(each, best); });
        readings.insert(readings.begin(), best);
        return *plainestAmong(fitter, readings);
    }

    /// Looks for a controller that moves in whole pixels and gives the very ones that were
    /// recorded. That says far more about its numbers than their average does.
    bool matchPixels(double errorToBeat) {
        Setup setup = setup_;
        setup.values[*fitting_.pixelSize] = 1;
        for (const Axis axis : {Axis::Y, Axis::X}) {
            if (resultOf(axis).episodes.empty())
                continue;
            const Fitter fitter = fitterFor(axis, Gauge::Kind::Pixels);
            const Reading start =
                axis == Axis::Y ? Reading{setup, resultOf(axis).episodes} : wholePath(setup);
            Reading found = plainestInPixels(fitter, start, resultOf(axis).others);
            // A pixel sideways is a small share of a run, but a large one of a jump. Nor is
            // exactness worth one of the user's switches.
            if ((axis == Axis::Y && !fitter.explains(found)) ||
                fitter.changedSwitches(found) > fitter.changedSwitches(start))
                return false;
            setup = found.setup;
        }
        const Verification verification = verifyEvidence(setup, evidence_);
        if (!verification.replays() || verification.rmsError > errorToBeat)
            return false;
        setup_ = setup;
        return true;
    }

    const Evidence& evidence_;
    const Supervision& supervision_;
    const Fitting& fitting_;
    Setup home_;
    Setup plain_;
    Setup setup_; ///< the best so far
    std::array<Result, allAxes.size()> results_;
};

} // namespace

Match matchRecording(const Setup& preset, const Recording& recording,
                     const Supervision& supervision) {
    const Evidence evidence = readEvidence(recording, preset);
    if (evidence.passages.empty())
        return {.setup = preset, .notes = evidence.notes};
    Match match = Matcher(withoutFormulas(preset), evidence, supervision).run();
    if (preset.locked || !preset.numbers.empty() || !preset.formulas.empty())
        putInNumbers(match, preset, recording);
    return match;
}

Match refitRecording(const Setup& setup, const Recording& recording,
                     const Supervision& supervision) {
    const Evidence evidence = readEvidence(recording, setup);
    if (evidence.passages.empty())
        return {.setup = setup, .notes = evidence.notes};
    return Matcher(setup, evidence, supervision).refit();
}

Setup plainSetup(const Mode& mode, double tileSize) {
    Setup setup = defaultSetup(mode);
    for (const auto& [constant, value] : mode.fitting.plain)
        setup.set(constant, value);
    return rescaled(setup, tileSize);
}

double likelyTileSize(const Mode& mode, const Recording& recording) {
    constexpr double mostTilesInAJump = 3;
    const Setup usual = defaultSetup(mode);
    const double height = readEvidence(recording, usual).track(Axis::Y).size;
    if (!(height > 0))
        return mode.tileSize;
    const double usualHeight = *Evaluation(usual)[outcome::jumpHeight];
    const double tiles = std::min(usualHeight / mode.tileSize, mostTilesInAJump);
    return std::exp2(std::clamp(std::round(std::log2(height / tiles)), -6.0, 12.0));
}

} // namespace hangtime
