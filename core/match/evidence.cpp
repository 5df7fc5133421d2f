#include "core/match/evidence.h"

#include "core/match/buttons.h"
#include "core/match/recording_precision.h"
#include "core/match/surroundings.h"
#include "core/model/mode.h"
#include "core/support/quantile.h"
#include "core/support/text.h"

#include <algorithm>
#include <cmath>

namespace hangtime::matching {
namespace {

constexpr double longestFrame = 0.25; // s; a longer one is a pause

void negate(Track& track) {
    for (double& value : track.values)
        value = 0 - value;
}

/// Gravity bends a path down for many ticks, and a take-off or landing bends it up for few.
bool yIsDown(const Track& y, std::size_t stride) {
    long bendsUp = 0;
    for (std::size_t row = stride; row + stride < y.values.size(); ++row) {
        const double before = y.values[row] - y.values[row - stride];
        const double after = y.values[row + stride] - y.values[row];
        if (before != 0 && after != 0 && std::abs(after - before) > y.floatError)
            bendsUp += after > before ? 1 : -1;
    }
    return bendsUp > 0;
}

/// Half of all rising is in rises no taller than the typical one, so taps and jitter do not count.
void measureTypicalJump(Track& y, std::span<const double> time, double tickRate) {
    struct Rise {
        double height = 0;
        double fastestStep = 0;
    };
    std::vector<Rise> rises(1);
    double total = 0;
    for (std::size_t row = 1; row < y.values.size(); ++row) {
        const double step = y.step(row);
        const bool pauses = time[row] - time[row - 1] > longestFrame;
        if (step > 0 && !pauses)
            rises.back() = {rises.back().height + step, std::max(rises.back().fastestStep, step)};
        else if ((step < 0 || pauses) && rises.back().height > 0)
            rises.emplace_back();
    }
    // A rise in one step is a respawn.
    std::erase_if(rises, [](const Rise& rise) { return rise.fastestStep >= 0.9 * rise.height; });
    std::ranges::sort(rises, std::greater(), &Rise::height);
    for (const Rise& rise : rises)
        total += rise.height;

    double taller = 0;
    for (auto rise = rises.begin(); taller < total / 2; ++rise) {
        taller += rise->height;
        y.size = rise->height;
        y.speed = rise->fastestStep * tickRate;
        y.accel = y.speed * y.speed / (2 * y.size);
    }
}

/// Makes `right`, or else forward, the positive direction, and measures a run. False if the body
/// never moves.
bool measureTypicalRun(Track& track, const Evidence& evidence, bool followsInput) {
    constexpr double moveTime = 0.25; // s
    const std::size_t stride = evidence.ticksIn(0.05);
    std::vector<double> speeds;
    long agreement = 0;
    for (std::size_t row = stride; row < track.values.size(); ++row) {
        const double distance = track.values[row] - track.values[row - stride];
        if (distance == 0)
            continue;
        speeds.push_back(std::abs(distance) * evidence.tickRate / static_cast<double>(stride));
        const long wanted = followsInput ? steering(evidence.cues[row].held) : 1;
        agreement += distance > 0 ? wanted : -wanted;
    }
    if (speeds.empty())
        return false;
    if (agreement < 0)
        negate(track);

    track.speed = quantile(std::move(speeds), 0.8);
    track.accel = track.speed;
    track.size = track.speed * moveTime;
    return true;
}

/// True if a longer frame moves the body further. If not, the clock only jitters.
bool stepsFollowFrames(const Evidence& evidence) {
    const std::vector<double>& time = evidence.time;
    double agreement = 0;
    double expected = 0;
    for (const Track& track : evidence.tracks) {
        for (std::size_t row = 2; row + 1 < track.values.size(); ++row) {
            const double step = track.step(row);
            const double usualStep = (track.step(row - 1) + track.step(row + 1)) / 2;
            const double frame = time[row] - time[row - 1];
            const double usualFrame = (time[row + 1] - time[row - 2] - frame) / 2;
            const bool glides = std::abs(track.step(row - 1) - track.step(row + 1)) <
                                0.3 * std::abs(usualStep) + track.rounding;
            if (!glides || usualFrame <= 0 || frame > 2 * usualFrame)
                continue;
            const double surplus = usualStep * (frame / usualFrame - 1);
            agreement += surplus * (step - usualStep);
            expected += surplus * surplus;
        }
    }
    return agreement > expected / 2;
}

void useFrameTimes(Evidence& evidence) {
    const double timeRounding = roundingStep(evidence.time);
    const double shortest = 0.1 / evidence.tickRate;
    evidence.framesVary = true;
    for (std::size_t row = 1; row < evidence.time.size(); ++row)
        evidence.cues[row].seconds =
            std::max(evidence.time[row] - evidence.time[row - 1], shortest);
    evidence.cues[0].seconds = evidence.cues[1].seconds;
    for (Track& track : evidence.tracks)
        track.rounding += 2 * track.speed * timeRounding;
}

/// True if the body was put somewhere else, as at a respawn.
bool isTeleport(const Evidence& evidence, std::size_t row) {
    if (evidence.changes(action::dash, {rowBefore(row, longestLag), row}))
        return false;
    return std::ranges::any_of(evidence.tracks, [&](const Track& track) {
        if (row >= track.values.size())
            return false;
        const double before = row > 1 ? std::abs(track.step(row - 1)) : 0;
        const double usual = std::max(before, track.speed / evidence.tickRate);
        return std::abs(track.step(row)) > 8 * usual + track.size / 2;
    });
}

/// Passages are what is left between the breaks, without the flights that a break falls in.
void findPassages(Evidence& evidence, std::vector<bool> breaks) {
    for (const Rows& flight : evidence.flights) {
        const auto first = breaks.begin() + static_cast<std::ptrdiff_t>(flight.first) + 1;
        const auto end = breaks.begin() + static_cast<std::ptrdiff_t>(flight.last) + 1;
        if (std::find(first, end, true) != end)
            std::fill(first, end, true);
        else if (evidence.track(Axis::Y).step(flight.first + 1) > 0)
            ++evidence.jumps;
    }
    std::erase_if(evidence.flights, [&](const Rows& flight) { return breaks[flight.last]; });
    std::erase_if(evidence.guesses, [&](const Guess& guess) { return breaks[guess.flight.last]; });

    for (std::size_t row = 0; row < breaks.size(); ++row) {
        if (!evidence.grounded[row])
            continue;
        const std::size_t first = row;
        while (row + 1 < breaks.size() && !breaks[row + 1])
            ++row;
        if (row > first)
            evidence.passages.push_back({first, row});
    }
}

void readTracks(Evidence& evidence, const Recording& recording, const Fitting& fitting) {
    const bool steered = holds(recording.logged, action::left | action::right);
    const bool turns = !fitting.along(Axis::Angle).empty();
    evidence.track(Axis::Y).values = recording.y;
    if (steered)
        evidence.track(Axis::X).values = recording.x;
    if (steered && turns)
        evidence.track(Axis::Angle).values = recording.angle;
    for (Track& track : evidence.tracks) {
        track.rounding = track.values.empty() ? 0 : roundingStep(track.values);
        track.floatError = floatDrift(track.values);
        track.margin = recording.margin;
    }

    Track& y = evidence.track(Axis::Y);
    if (recording.surroundings.empty() && yIsDown(y, evidence.ticksIn(0.03)))
        negate(y);
    measureTypicalJump(y, evidence.time, evidence.tickRate);
    Track& x = evidence.track(Axis::X);
    if (!measureTypicalRun(x, evidence, !turns))
        x = {};
    if (!measureTypicalRun(evidence.track(Axis::Angle), evidence, true))
        evidence.track(Axis::Angle) = {};
    x.size = std::max(x.size, y.size);
    if (y.size == 0) {
        y.size = x.size;
        y.speed = x.speed;
        y.accel = 4 * x.accel;
        y.rounding = std::min(y.rounding, x.rounding);
    }
}

void noteOddScale(Evidence& evidence, double tileSize) {
    constexpr Limits usualJumps = {0.15, 30}; // tiles
    const double tiles = evidence.track(Axis::Y).size / tileSize;
    if (tiles > 0 && !usualJumps.contains(tiles))
        evidence.notes.push_back("Its jumps are " + roundedText(tiles, 2) +
                                 " of the preset's tiles high, so it may be in another unit. "
                                 "Matching without a preset takes the scale from the recording.");
}

} // namespace

bool Evidence::changes(Input actions, Rows rows) const {
    for (std::size_t row = std::max<std::size_t>(rows.first, 1); row <= rows.last; ++row)
        if (holds(cues[row].held ^ cues[row - 1].held, actions))
            return true;
    return false;
}

Evidence readEvidence(const Recording& recording, const Setup& setup) {
    const Fitting& fitting = setup.mode->fitting;
    const RecordedClock clock = readClock(recording.time);
    Evidence evidence = {.tickRate = clock.rate, .time = recording.time, .notes = recording.notes};
    if (!setup.mode->constants[tickRateIndex].limits.contains(clock.rate)) {
        evidence.notes.push_back("It has " + roundedText(clock.rate) +
                                 " rows a second, which is no tick rate.");
        return evidence;
    }

    evidence.cues.resize(recording.time.size());
    for (std::size_t row = 0; row < recording.held.size(); ++row)
        evidence.cues[row].held = recording.held[row];
    readTracks(evidence, recording, fitting);
    noteOddScale(evidence, setup.tileSize);
    if (clock.jitters && stepsFollowFrames(evidence))
        useFrameTimes(evidence);
    const bool infersSurroundings = recording.surroundings.empty();
    if (infersSurroundings)
        findGround(evidence);
    else
        takeSurroundings(evidence, recording.surroundings);

    std::vector<bool> breaks(recording.time.size());
    const double longestStep = evidence.framesVary ? longestFrame : clock.longestStep;
    for (std::size_t row = 1; row < breaks.size(); ++row)
        breaks[row] = recording.time[row] - recording.time[row - 1] > longestStep ||
                      isTeleport(evidence, row);
    if (const auto count = static_cast<std::size_t>(std::ranges::count(breaks, true)); count > 0)
        evidence.notes.push_back("Left out: " + counted(count, "place") +
                                 " where time or the body skips, as at a pause or a respawn.");

    evidence.skips = breaks;
    evidence.skips[0] = true;

    const std::optional<std::size_t> delay = fitting.delayAlong(Axis::Y);
    completeButtons(evidence, recording.logged, delay ? std::lround(setup.values[*delay]) : 0,
                    breaks);
    if (infersSurroundings)
        findSurroundings(evidence);
    findPassages(evidence, std::move(breaks));

    const bool jumps = evidence.jumps > 0 && evidence.track(Axis::Y).size > 0;
    if (!jumps && evidence.track(Axis::X).values.empty()) {
        evidence.passages.clear();
        evidence.notes.emplace_back(
            "No jump was found. Stand still for a moment, then jump, and log every physics tick.");
    }
    return evidence;
}

} // namespace hangtime::matching
