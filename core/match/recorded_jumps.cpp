#include "core/match/recorded_jumps.h"

#include <algorithm>
#include <cmath>

namespace hangtime {
namespace {

constexpr double stillShare = 0.02;  // of the fastest rise: a collision margin moves a body less
constexpr double marginShare = 0.1;  // of a jump's first step
constexpr double landingShare = 0.3; // of the fall speed: a landing leaves less
constexpr double shortestRest = 0.2; // s: no apex lasts this long
constexpr std::size_t fewestFreeTicks = 3;

/// The largest step in `direction` that lasts `ticks` rows, which a respawn does not.
double fastestLasting(std::span<const double> steps, double direction, std::size_t ticks) {
    double fastest = 0;
    for (std::size_t row = 0; row + ticks <= steps.size(); ++row) {
        double slowest = direction * steps[row];
        for (const double step : steps.subspan(row, ticks))
            slowest = std::min(slowest, direction * step);
        fastest = std::max(fastest, slowest);
    }
    return fastest;
}

double fastestSteadyFall(std::span<const double> steps, double rounding) {
    double fastest = 0;
    for (std::size_t row = 0; row + steadyFallTicks <= steps.size(); ++row) {
        const auto window = steps.subspan(row, steadyFallTicks);
        const auto [low, high] = std::minmax_element(window.begin(), window.end());
        if (*high - *low > 1.5 * rounding)
            continue;
        double drop = 0;
        for (const double step : window)
            drop -= step;
        fastest = std::max(fastest, drop / steadyFallTicks);
    }
    return fastest;
}

/// Gravity changes the speed a little on many ticks, and the ground a lot on few.
bool gravityRaisesY(std::span<const double> steps, double rounding) {
    const double fastest = std::max(fastestLasting(steps, 1, 2), fastestLasting(steps, -1, 2));
    const double most = std::max(2 * rounding, fastest / 20);
    double pull = 0;
    for (std::size_t row = 1; row < steps.size(); ++row)
        if (std::min(std::abs(steps[row]), std::abs(steps[row - 1])) > stillShare * fastest)
            pull += std::clamp(steps[row] - steps[row - 1], -most, most);
    return pull > 0;
}

/// Walks through a recording once. Step n leads from row n to row n + 1, and is positive upward.
class JumpFinder {
public:
    JumpFinder(const Recording& recording, std::span<const double> steps, FoundJumps& found)
        : recording_(recording), steps_(steps), found_(found), rounding_(found.rounding),
          still_(stillShare * fastestLasting(steps, 1, 2)),
          hasButton_(std::find(recording.jump.begin(), recording.jump.end(), true) !=
                     recording.jump.end()) {}

    /// Adds the jumps, with ticks in place of seconds, and returns the times of each.
    std::vector<std::span<const double>> run() {
        std::vector<std::span<const double>> times;
        bool inAir = false;
        for (std::size_t row = 0; row < steps_.size();) {
            if (steps_[row] <= still_) {
                ++row;
                continue;
            }
            const Span flight = follow(row);
            if (auto jump = describe(flight)) {
                jump->fromAir = inAir;
                times.push_back(std::span(recording_.time).subspan(row, flight.end - row + 1));
                found_.jumps.push_back(std::move(*jump));
            } else if (height(row, flight.top) > 4 * std::max(still_ / marginShare, rounding_)) {
                ++found_.otherRises;
            }
            inAir = flight.endsInAir;
            row = flight.end;
        }
        return times;
    }

private:
    /// Rows of a rise and of the fall that follows it, if one does.
    struct Span {
        std::size_t start = 0;
        std::size_t top = 0;
        std::size_t end = 0;
        bool endsInAir = false; ///< with another launch
    };

    double height(std::size_t from, std::size_t row) const {
        const double change = recording_.y[row] - recording_.y[from];
        return found_.yIsDown ? 0 - change : change;
    }

    double margin(std::size_t start) const { return marginShare * steps_[start] + rounding_; }

    bool isAtStartHeight(std::size_t start, std::size_t row) const {
        return std::abs(height(start, row)) <= margin(start);
    }

    /// True if being still from row `since` to `row` is too long for an apex.
    bool rests(std::size_t start, std::size_t since, std::size_t row) const {
        return row - since > std::max<std::size_t>(3, (since - start) / 2) &&
               recording_.time[row] - recording_.time[since] > shortestRest;
    }

    Span follow(std::size_t start) const {
        double fastest = steps_[start];
        std::size_t moved = start + 1; // the row after the last step that was not still
        std::size_t row = start + 1;
        for (; row < steps_.size() && steps_[row] >= -still_; ++row) {
            const double step = steps_[row];
            if (step > 2 * fastest || rests(start, moved, row)) // a slope, or a ledge was reached
                return {start, row, row};
            if (step > steps_[row - 1] + std::max(2.5 * rounding_, marginShare * fastest))
                return {start, row, row, row - moved < 3};
            fastest = std::max(fastest, step);
            if (step > still_)
                moved = row + 1;
        }
        return followFall(start, row);
    }

    Span followFall(std::size_t start, std::size_t top) const {
        double fastest = 0;
        std::size_t end = top;
        for (std::size_t row = top; row < steps_.size() && !rests(start, end, row); ++row) {
            const double speed = -steps_[row];
            if (speed < -still_ ||
                speed < std::min(landingShare * fastest, fastest - 1.5 * rounding_))
                break;
            fastest = std::max(fastest, speed);
            if (speed > still_)
                end = row + 1;
        }
        // The ground cuts the last step of a fall short. A jump in the air does not.
        const bool endsInAir = end < steps_.size() && steps_[end] > still_ &&
                               steps_[end - 1] <= steps_[end - 2] + found_.drift &&
                               !isAtStartHeight(start, end);
        return {start, top, end, endsInAir};
    }

    /// The flag may be logged before the move or after it, so the press may show a row or two late.
    std::optional<std::size_t> releaseRow(const Span& flight) const {
        std::size_t row = flight.start;
        while (row <= flight.end && !recording_.jump[row])
            if (++row > flight.start + 2)
                return std::nullopt;
        while (row <= flight.end && recording_.jump[row])
            ++row;
        return row - flight.start;
    }

    /// The tick on which the rise ended sooner than its own slowing explains, if it did.
    std::optional<std::size_t> deadStop(const Span& flight) const {
        std::size_t last = flight.start;
        while (last + 1 < flight.top && steps_[last + 1] > found_.drift)
            ++last;
        const std::size_t tick = last - flight.start;
        if (tick < 2)
            return tick;
        const double slowing = steps_[last - 2] - steps_[last - 1];
        const double slack = 4 * rounding_ + std::abs(slowing) / 20;
        const bool stopped =
            steps_[last] > slowing + slack || steps_[last] < steps_[last - 1] - slowing - slack;
        return stopped ? std::optional(tick) : std::nullopt;
    }

    std::optional<RecordedJump> describe(const Span& flight) const {
        const std::size_t start = flight.start;
        const bool falls = flight.end > flight.top;
        const bool leavesSomething = falls || flight.endsInAir;
        if (!leavesSomething || height(start, flight.top) <= 4 * std::max(still_, rounding_))
            return std::nullopt;
        const bool fallsOn = flight.end < steps_.size() && steps_[flight.end] < 0;
        const std::size_t landing = flight.end + (fallsOn ? 1 : 0);
        if (start == 0 && !isAtStartHeight(start, landing)) // the log may have begun in the air
            return std::nullopt;

        RecordedJump jump;
        jump.startTime = recording_.time[start];
        jump.freeTicks = flight.end - start - 1;
        jump.margin = margin(start);
        if (hasButton_) {
            jump.releaseRow = releaseRow(flight);
            if (!jump.releaseRow)
                return std::nullopt;
        }
        if (const auto stop = falls ? deadStop(flight) : std::nullopt) {
            jump.bumped =
                !jump.releaseRow || *jump.releaseRow + 1 < *stop || *jump.releaseRow > *stop + 3;
            if (jump.bumped)
                jump.freeTicks = *stop;
        }
        if (jump.freeTicks < fewestFreeTicks)
            return std::nullopt;
        addCurve(start, landing, jump);
        return jump;
    }

    void addCurve(std::size_t start, std::size_t landing, RecordedJump& jump) const {
        const std::vector<double>& x = recording_.x;
        for (std::size_t row = start; row <= landing; ++row) {
            const double y = height(start, row);
            jump.curve.overTime.push_back({static_cast<double>(row - start), y});
            if (!x.empty())
                jump.curve.overDistance.push_back(
                    {x[landing] < x[start] ? x[start] - x[row] : x[row] - x[start], y});
            if (y > jump.peak())
                jump.apexTick = row - start;
        }
    }

    const Recording& recording_;
    std::span<const double> steps_;
    FoundJumps& found_;
    double rounding_;
    double still_;
    bool hasButton_;
};

FoundJumps findJumpsToward(bool yIsDown, const Recording& recording, std::vector<double> steps,
                           double rounding) {
    FoundJumps found;
    found.yIsDown = yIsDown;
    found.rounding = rounding;
    found.drift = floatDrift(recording.y);
    if (yIsDown)
        for (double& step : steps)
            step = -step;
    found.fastestFall = fastestLasting(steps, -1, 2);
    found.fastestSteadyFall = fastestSteadyFall(steps, rounding);

    const auto times = JumpFinder(recording, steps, found).run();
    if (!times.empty())
        found.clock = readClock(recording.time, times);
    if (found.clock.tickRate == 0)
        found.jumps.clear();
    for (RecordedJump& jump : found.jumps)
        for (Vec2& point : jump.curve.overTime)
            point.x /= found.clock.tickRate;
    return found;
}

} // namespace

FoundJumps findJumps(const Recording& recording) {
    const double rounding = roundingStep(recording.y);
    std::vector<double> steps;
    for (std::size_t row = 1; row < recording.y.size(); ++row)
        steps.push_back(recording.y[row] - recording.y[row - 1]);
    const bool yIsDown = gravityRaisesY(steps, rounding);
    FoundJumps found = findJumpsToward(yIsDown, recording, steps, rounding);
    if (found.jumps.empty()) // whole pixels can hide the pull of a slow jump
        return findJumpsToward(!yIsDown, recording, steps, rounding);
    return found;
}

} // namespace hangtime
