#include "core/match/buttons.h"

#include "core/support/text.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace hangtime::matching {
namespace {

/// The rows of a flight on which the body is thrown upward, from the ground or in the air.
std::vector<std::size_t> launchesIn(const Evidence& evidence, Rows flight) {
    const Track& y = evidence.track(Axis::Y);
    const double kick = 0.05 * y.speed / evidence.tickRate + 2 * y.rounding;
    std::vector<std::size_t> launches;
    for (std::size_t row = flight.first + 1; row <= flight.last; ++row) {
        const bool takesOff = row == flight.first + 1;
        if (y.step(row) > 0 && (takesOff || y.step(row) > 1.2 * y.step(row - 1) + kick))
            launches.push_back(row);
    }
    return launches;
}

/// The tallest rise from a launch, which is taken to be a held jump.
Rows tallestRise(const Evidence& evidence) {
    const Track& y = evidence.track(Axis::Y);
    const auto height = [&](Rows rows) { return y.values[rows.last] - y.values[rows.first]; };
    Rows tallest;
    for (const Rows& flight : evidence.flights) {
        const std::vector<std::size_t> launches = launchesIn(evidence, flight);
        const std::size_t end = launches.size() > 1 ? launches[1] - 1 : flight.last;
        Rows rise = {flight.first, flight.first};
        while (rise.last < end && y.step(rise.last + 1) >= 0)
            ++rise.last;
        if (height(rise) > height(tallest))
            tallest = rise;
    }
    return tallest;
}

/// A button is first taken to be let go where the rise falls behind the tallest.
void guessButton(Evidence& evidence) {
    const Track& y = evidence.track(Axis::Y);
    const Rows held = tallestRise(evidence);
    const double noise = 2 * (y.rounding + y.floatError);
    for (const Rows& flight : evidence.flights) {
        const std::vector<std::size_t> launches = launchesIn(evidence, flight);
        for (std::size_t index = 0; index < launches.size(); ++index) {
            const std::size_t press = launches[index];
            const std::size_t next =
                index + 1 < launches.size() ? launches[index + 1] - 1 : flight.last;
            const std::size_t latest = std::max(next, press + 1);
            const auto lagAfter = [&](std::size_t ticks) {
                return (y.values[held.first + 1 + ticks] - y.values[held.first + 1]) -
                       (y.values[press + ticks] - y.values[press]);
            };
            std::size_t ticks = 1;
            while (ticks < held.ticks() && press + ticks < latest && lagAfter(ticks) <= noise)
                ++ticks;

            const bool hitsCeiling = press + ticks < latest && y.step(press + ticks + 1) <= 0 &&
                                     y.step(press + ticks - 1) > y.speed / evidence.tickRate / 3;
            const std::size_t release =
                ticks >= held.ticks() || hitsCeiling ? latest : press + ticks;
            for (std::size_t row = press; row < release; ++row)
                evidence.cues[row].held |= action::jump;
            if (latest <= flight.last)
                evidence.guesses.push_back(
                    {Guess::Event::Release, release, {press + 1, latest}, flight});
        }
    }
}

void delayInput(std::vector<Cue>& cues, long ticks) {
    const std::vector<Cue> original = cues;
    for (long row = 0; row < std::ssize(cues); ++row) {
        const long source = std::min<long>(row - ticks, std::ssize(cues) - 1);
        cues[static_cast<std::size_t>(row)].held =
            source < 0 ? action::none : original[static_cast<std::size_t>(source)].held;
    }
}

void leaveOutUnpressed(Evidence& evidence, std::vector<bool>& breaks) {
    const std::size_t longestBuffer = evidence.ticksIn(0.3);
    std::size_t count = 0;
    for (const Rows& flight : evidence.flights) {
        const std::size_t takeOff = flight.first + 1;
        const bool justLanded = flight.first > 0 && !evidence.grounded[flight.first - 1];
        const Rows recent = {rowBefore(takeOff, justLanded ? longestBuffer : longestLag), takeOff};
        const bool pressed = holds(evidence.cues[takeOff].held, action::jump) ||
                             evidence.changes(action::jump, recent);
        if (evidence.track(Axis::Y).step(takeOff) > 0 && !pressed && !breaks[takeOff]) {
            breaks[takeOff] = true;
            ++count;
        }
    }
    if (count > 0)
        evidence.notes.push_back("Left out: " + counted(count, "rise") +
                                 " without a press, as from a spring or a climb.");
}

} // namespace

std::optional<long> usualJumpLag(const Evidence& evidence) {
    std::map<long, int> counts;
    for (const Rows& flight : evidence.flights) {
        const std::size_t takeOff = flight.first + 1;
        if (evidence.track(Axis::Y).step(takeOff) <= 0)
            continue;
        const std::size_t last = std::min(takeOff + 1, evidence.cues.size() - 1);
        for (std::size_t row = rowBefore(takeOff, longestLag); row <= last; ++row)
            if (holds(evidence.cues[row].held, action::jump) &&
                (row == 0 || evidence.changes(action::jump, {row, row})))
                ++counts[static_cast<long>(takeOff) - static_cast<long>(row)];
    }
    if (counts.empty())
        return std::nullopt;
    return std::ranges::max_element(counts, {}, [](auto entry) { return entry.second; })->first;
}

void completeButtons(Evidence& evidence, Input logged, long delay, std::vector<bool>& breaks) {
    if (!holds(logged, action::jump)) {
        guessButton(evidence);
        return;
    }
    const bool onlyJump = logged == action::jump;
    if (const auto lag = usualJumpLag(evidence); lag && (onlyJump || *lag < 0))
        delayInput(evidence.cues, *lag - delay);
    if (onlyJump)
        leaveOutUnpressed(evidence, breaks);
}

} // namespace hangtime::matching
