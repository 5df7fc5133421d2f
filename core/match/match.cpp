#include "core/match/match.h"

#include "core/match/match_constants.h"
#include "core/model/mode.h"
#include "core/support/text.h"

#include <algorithm>
#include <cmath>

namespace hangtime {
namespace {

std::string atTime(double seconds) {
    return "at " + exactText(std::round(seconds * 100) / 100) + " s";
}

std::string counted(std::size_t count, const std::string& noun) {
    return std::to_string(count) + " " + noun + (count == 1 ? "" : "s");
}

/// Why a fit is not worth trying, or "".
std::string obstacleToFitting(const Setup& setup, const FoundJumps& found) {
    const std::vector<RecordedJump>& jumps = found.jumps;
    if (jumps.empty())
        return "No jump was found. Log one row on every physics tick, from standing before the "
               "take-off until after the landing.";
    if (found.clock.error > 0.1)
        return "The times are too uneven to give a tick rate. Log one row on every physics tick.";
    if (!setup.mode->constants[tickRateIndex].limits.contains(found.clock.tickRate))
        return "The rows come at " + roundedText(found.clock.tickRate) +
               " Hz, which is outside the limits of tick_rate.";
    const auto airJumps = usedConstant(setup, "air_jumps");
    const auto second =
        std::find_if(jumps.begin(), jumps.end(), std::mem_fn(&RecordedJump::fromAir));
    if (second != jumps.end() && (!airJumps || setup.values[*airJumps] == 0))
        return "The body gains upward speed in mid-air " + atTime(second->startTime) +
               ", from a double jump, an eased start or uneven rows. Record single jumps, with a "
               "row on every physics tick" +
               (airJumps ? ", or raise air_jumps." : ".");
    if (std::none_of(jumps.begin(), jumps.end(), std::mem_fn(&RecordedJump::isWhole)))
        return "No jump flies freely over its apex. Record one that is held, with no ceiling "
               "above.";
    return {};
}

/// A match with the setup's own integrator and kind of cut.
struct MatchAttempt {
    Match match;
    double cost = 0;
    std::vector<Take> takes; ///< all jumps; empty if even a sample of them is not explained
};

MatchAttempt attemptMatch(const Setup& setup, const FoundJumps& found, const JumpFitter& fitter) {
    MatchAttempt attempt;
    Match& match = attempt.match;
    match.setup = setup;
    match.fitted = {tickRateIndex};
    match.tolerance = fitter.tolerance();
    JumpFit fit = fitter.bestFit();
    if (fitter.explains(fit.values, fit.takes)) {
        fit = settleConstants(fitter, fit, found, match);
        attempt.takes = fitter.allTakes(fit.values);
        match.matched = fitter.explains(fit.values, attempt.takes);
    } else {
        for (const FreeValue& unknown : fitter.unknowns()) {
            match.fitted.push_back(unknown.index);
            match.setup.values[unknown.index] = fit.values[unknown.index];
        }
    }
    attempt.cost = fit.cost;
    return attempt;
}

/// Plays every jump with the values that are reported, for the errors and the curves.
void compareJumps(std::span<const Take> takes, Match& match) {
    const Setup setup = inOpenAir(match.setup);
    JumpReplay replay(setup, takes);
    std::vector<double> all;
    for (std::size_t i = 0; i < takes.size(); ++i) {
        const std::vector<double> errors = replay.errors(takes[i]);
        MatchedJump& jump = match.jumps[i];
        jump.worstError = worstOf(errors);
        jump.fitted = jump.recorded;
        for (std::vector<Vec2>* points : {&jump.fitted.overTime, &jump.fitted.overDistance}) {
            points->resize(std::min(points->size(), errors.size() + 1));
            for (std::size_t tick = 1; tick < points->size(); ++tick)
                (*points)[tick].y += errors[tick - 1];
        }
        all.insert(all.end(), errors.begin(), errors.end());
    }
    match.rmsError = std::sqrt(meanSquare(all));
    match.worstError = worstOf(all);
}

/// The setups that differ from this one in one choice.
std::vector<Setup> otherChoices(const Setup& setup, std::string_view key) {
    std::vector<Setup> others;
    if (const auto index = usedConstant(setup, key))
        for (std::size_t choice = 0; choice < setup.mode->constants[*index].choices.size();
             ++choice)
            if (static_cast<double>(choice) != setup.values[*index]) {
                others.push_back(setup);
                others.back().values[*index] = static_cast<double>(choice);
            }
    return others;
}

/// What else might explain the recording, the smallest changes first.
std::vector<Setup> rivalSetups(const Setup& setup, const Match& match) {
    std::vector<Setup> rivals = otherChoices(setup, "integrator");
    const bool cutShows = std::any_of(match.fitted.begin(), match.fitted.end(), [&](auto index) {
        return setup.mode->constants[index].usedWhen.key == "cut_mode";
    });
    std::vector<Setup> shapes;
    if (cutShows || !match.matched)
        shapes = otherChoices(setup, "cut_mode");
    if (match.matched) {
        rivals.insert(rivals.end(), shapes.begin(), shapes.end());
        return rivals;
    }
    Setup plain = setup;
    for (const auto* key : {"apex_threshold", "max_rise_speed"})
        if (const auto index = usedConstant(setup, key))
            plain.values[*index] = 0;
    if (plain != setup) {
        shapes.push_back(plain);
        for (const Setup& other : otherChoices(plain, "cut_mode"))
            shapes.push_back(other);
    }
    rivals.insert(rivals.end(), shapes.begin(), shapes.end());
    for (const Setup& shape : shapes)
        for (const Setup& other : otherChoices(shape, "integrator"))
            rivals.push_back(other);
    return rivals;
}

std::string differences(const Setup& from, const Setup& to) {
    std::string text;
    for (std::size_t index = 0; index < to.values.size(); ++index)
        if (to.uses(index) && namedValue(from, index) != namedValue(to, index))
            text += (text.empty() ? "" : ", ") + namedValue(to, index);
    return text;
}

void noteRivals(const Setup& setup, const FoundJumps& found, const JumpFitter& fitter, double cost,
                const Supervision& supervision, Match& match) {
    const std::vector<Setup> rivals = rivalSetups(setup, match);
    for (std::size_t i = 0; i < rivals.size() && !supervision.stop.stop_requested(); ++i) {
        if (supervision.progress)
            supervision.progress(static_cast<double>(i + 1) /
                                 static_cast<double>(rivals.size() + 1));
        const MatchAttempt rival =
            attemptMatch(rivals[i], found, JumpFitter(rivals[i], found, supervision.stop));
        if (!rival.match.matched)
            continue;
        if (!match.matched) {
            match.notes.push_back("It is explained with " + differences(setup, rivals[i]) +
                                  ". Set that in the preset, and match again.");
            return;
        }
        const std::string changes = differences(match.setup, rival.match.setup);
        if (!fitter.isAsGood(cost, rival.cost))
            match.notes.push_back("This fits more closely: " + changes + ".");
        else if (fitter.isAsGood(rival.cost, cost))
            match.notes.push_back("The recording cannot tell this apart from " + changes + ".");
    }
    if (match.matched)
        return;
    match.notes.emplace_back(
        found.clock.uneven
            ? "The rows are unevenly spaced in time. If the game steps by a variable frame time, "
              "or rows are missing, log from a fixed tick instead."
            : "Drag, an eased or animated arc, noise, or jumps of different strength would do "
              "this. The controller has none of them.");
}

void noteMiss(Match& match) {
    const auto worst = std::max_element(
        match.jumps.begin(), match.jumps.end(),
        [](const MatchedJump& a, const MatchedJump& b) { return a.worstError < b.worstError; });
    match.open.clear();
    match.notes = {"The nearest fit misses the jump " + atTime(worst->startTime) + " by " +
                   roundedText(match.worstError, 3) + " in height, and a match may miss by " +
                   roundedText(match.tolerance, 3) + " at most."};
}

double highestPeak(const FoundJumps& found) {
    double peak = 0;
    for (const RecordedJump& jump : found.jumps)
        peak = std::max(peak, jump.peak());
    return peak;
}

void liftHeightClamp(const FoundJumps& found, Match& match) {
    const auto clamp = usedConstant(match.setup, "max_height");
    const double peak = highestPeak(found);
    if (!clamp || peak <= match.setup.values[*clamp] + match.tolerance)
        return;
    const std::string before = namedValue(match.setup, *clamp);
    match.setup.values[*clamp] =
        std::min(roundToDigits(2 * peak, 1), match.setup.mode->constants[*clamp].limits.high);
    match.open.push_back(*clamp);
    match.notes.push_back("A jump goes higher than the preset's " + before + ", so it becomes " +
                          roundedText(match.setup.values[*clamp]) + ".");
}

void noteRecordingLimits(const FoundJumps& found, Match& match) {
    if (match.worstError > highestPeak(found) / 400) // only coarse rounding excuses this much
        match.notes.push_back("Heights are rounded to " + roundedText(found.rounding, 2) +
                              ", so quite other values may fit too. Log the unrounded position.");
    if (found.clock.error > 0.005)
        match.notes.push_back("The times fix tick_rate only to within " +
                              roundedText(100 * found.clock.error, 1) + "%.");
    if (const auto bumps = std::count_if(found.jumps.begin(), found.jumps.end(),
                                         std::mem_fn(&RecordedJump::bumped)))
        match.notes.push_back("Only the rise was used of " +
                              counted(static_cast<std::size_t>(bumps), "jump") +
                              " that stopped dead, as at a ceiling.");
    if (found.otherRises > 0)
        match.notes.push_back("Left out: " + counted(found.otherRises, "rise") +
                              " with no press, no fall or no start, such as a climb or a spring.");
}

} // namespace

Match matchRecording(const Setup& preset, const Recording& recording,
                     const Supervision& supervision) {
    const FoundJumps found = findJumps(recording);
    std::vector<MatchedJump> jumps;
    jumps.reserve(found.jumps.size());
    for (const RecordedJump& jump : found.jumps)
        jumps.push_back({jump.startTime, jump.curve, {}});
    if (const std::string obstacle = obstacleToFitting(preset, found); !obstacle.empty()) {
        Match refused;
        refused.setup = preset;
        refused.notes = {obstacle};
        refused.jumps = std::move(jumps);
        return refused;
    }

    Setup setup = preset;
    setup.set(tickRateIndex, found.clock.tickRate);
    const JumpFitter fitter(setup, found, supervision.stop);
    MatchAttempt attempt = attemptMatch(setup, found, fitter);
    Match match = std::move(attempt.match);
    match.jumps = std::move(jumps);
    if (attempt.takes.empty())
        attempt.takes = fitter.allTakes(inOpenAir(match.setup).values);
    compareJumps(attempt.takes, match);
    if (!match.matched)
        noteMiss(match);
    noteRivals(setup, found, fitter, attempt.cost, supervision, match);
    if (match.matched) {
        liftHeightClamp(found, match);
        noteRecordingLimits(found, match);
    }
    return match;
}

} // namespace hangtime
