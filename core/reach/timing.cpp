#include "core/reach/timing.h"

#include <algorithm>

namespace hangtime::reach {
namespace {

constexpr std::size_t mostPresses = 6; // of one jump; a wall can be climbed by hundreds
constexpr Tick mostProbes = 30;        // a window of more ticks is first crossed in strides
constexpr int longestFall = 10;        // in times of a jump
constexpr int grazingRisk = 9;         // as much as a window a quarter of a comfortable one

} // namespace

int Leeway::risk(const Course& course) const {
    const Tick ticks = timing ? static_cast<Tick>(timing->ticks()) : course.comfortableTicks;
    const int precision =
        static_cast<int>(std::min<Tick>((course.comfortableTicks - 1) / ticks, 20));
    return precision * precision + (grazesHazard ? grazingRisk : 0);
}

std::size_t Leeway::comfort(const Course& course) const {
    const std::size_t ticks =
        timing ? timing->ticks() : static_cast<std::size_t>(course.comfortableTicks);
    return grazesHazard ? ticks : 2 * ticks;
}

Stopwatch::Stopwatch(const Course& course, const Arrival& arrival, std::size_t& work)
    : course_(course), arrival_(arrival), work_(work) {
    Pose pose = arrival.before->pose;
    const Tick runUp = std::max<Tick>(arrival.pose.stoodAt - pose.tick, 0);
    const Tick keptRunUp = std::min(runUp, 2 * course.comfortableTicks);
    skipped_ = static_cast<std::size_t>(runUp - keptRunUp);
    std::size_t toSkip = skipped_;
    for (const Hold& hold : arrival.holds.runs) {
        const std::size_t ticks = std::min(hold.ticks, toSkip);
        course.replay(pose, hold.input, pose.tick + static_cast<Tick>(ticks));
        toSkip -= ticks;
        tape_.insert(tape_.end(), hold.ticks - ticks, hold.input);
    }
    poses_.push_back(pose);
    findPresses(static_cast<std::size_t>(keptRunUp));
    const std::size_t lastPress = presses_.empty() ? 0 : presses_.back().tick;
    poses_.reserve(lastPress + 1);
    const std::size_t played = course.hasHazards() ? tape_.size() : lastPress;
    for (std::size_t tick = 0; tick < played; ++tick) {
        course.advance(pose, tape_[tick]);
        grazesHazard_ = grazesHazard_ || course.grazesHazard(pose);
        if (tick < lastPress)
            poses_.push_back(pose);
    }
    work_ += skipped_ + played;
}

/// Every change from the take-off on. The last one before counts too if it pressed a button, or if
/// it stopped the run: a jump from standing is as hard as stopping in the right place.
void Stopwatch::findPresses(std::size_t takeOff) {
    Input held = poses_.front().held;
    std::size_t earliest = 0;
    for (std::size_t tick = 0; tick < tape_.size() && presses_.size() < mostPresses; ++tick) {
        if (tape_[tick] == held)
            continue;
        const Press press = {tick, earliest};
        // Letting go of a button in order to press it again is part of the press.
        if (tick + 1 < tape_.size() && holds(held & ~tape_[tick] & tape_[tick + 1], ~steeringMask))
            held = tape_[tick++];
        if (tick < takeOff)
            presses_.clear();
        if (tick >= takeOff || steering(tape_[tick]) == 0 ||
            holds(tape_[tick] & ~held, ~steeringMask))
            presses_.push_back(press);
        held = tape_[tick];
        earliest = tick + 1;
    }
}

std::size_t Stopwatch::start() const {
    const Tick first = poses_.front().tick;
    const Tick takeOff = std::max(arrival_.pose.stoodAt, first);
    const auto start = static_cast<std::size_t>(takeOff);
    return presses_.empty()
               ? start
               : std::min(start, static_cast<std::size_t>(first) + presses_.front().tick);
}

Leeway Stopwatch::measure() const {
    Leeway leeway = {std::nullopt, grazesHazard_, start()};
    for (const Press& press : presses_) {
        const std::size_t enough = leeway.timing ? leeway.timing->ticks() : comfortable();
        const Timing timing = windowOf(press, enough, true);
        if (!leeway.timing || timing.ticks() < enough)
            leeway.timing = timing;
    }
    return leeway;
}

Leeway Stopwatch::estimate(std::size_t comfortToBeat) const {
    Leeway leeway = {std::nullopt, grazesHazard_, start()};
    // Most jumps lose, and one try each way for each press shows that.
    const std::size_t ticksToBeat = grazesHazard_ ? comfortToBeat : comfortToBeat / 2;
    const auto half = static_cast<std::ptrdiff_t>((ticksToBeat + 1) / 2);
    for (const Press& press : presses_) {
        const bool hasRoom = static_cast<std::ptrdiff_t>(press.tick - press.earliest) >= half;
        if (half > 0 && !works(press, half) && !(hasRoom && works(press, -half)))
            return {Timing(), true}; // the worst of ratings
    }
    const Press* tightest = nullptr;
    for (const Press& press : presses_) {
        const std::size_t enough = leeway.timing ? leeway.timing->ticks() : comfortable();
        const Timing timing = windowOf(press, enough, false);
        if (!leeway.timing || timing.ticks() < enough) {
            leeway.timing = timing;
            tightest = &press;
        }
        if (leeway.comfort(course_) <= comfortToBeat)
            return leeway;
    }
    if (tightest != nullptr)
        leeway.timing = windowOf(*tightest, comfortable(), true);
    return leeway;
}

/// Measures no further than `enough` ticks, shared evenly between earlier and later if it can be.
/// Unless it tries `everyTick`, it takes the window to have no holes.
Timing Stopwatch::windowOf(const Press& press, std::size_t enough, bool everyTick) const {
    const std::size_t longStride = std::max<std::size_t>(comfortable() / mostProbes, 1);
    const auto widen = [&](std::size_t& slack, std::ptrdiff_t sign, std::size_t limit) {
        for (std::size_t stride = everyTick ? longStride : limit; slack < limit;) {
            const std::size_t shift = std::min(slack + stride, limit);
            if (works(press, sign * static_cast<std::ptrdiff_t>(shift))) {
                slack = shift;
            } else {
                limit = shift - 1;
                stride = (limit - slack + 1) / 2;
            }
        }
    };
    Timing timing = {static_cast<std::size_t>(poses_[press.tick].tick)};
    widen(timing.later, 1, enough / 2);
    widen(timing.earlier, -1, std::min(enough - 1 - timing.later, press.tick - press.earliest));
    if (timing.later == enough / 2)
        widen(timing.later, 1, enough - 1 - timing.earlier);
    timing.comfortable = timing.ticks() >= comfortable();
    return timing;
}

bool Stopwatch::works(const Press& press, std::ptrdiff_t shift) const {
    const auto [tried, isNew] = press.tried.try_emplace(shift);
    if (isNew)
        tried->second = playShifted(press.tick, shift, nullptr).has_value();
    return tried->second;
}

/// Where the body gets to the target, if it still does. The last input stays held for the time of a
/// jump, and then for as long as the body is on its way through the air.
std::optional<Pose> Stopwatch::playShifted(std::size_t press, std::ptrdiff_t shift,
                                           Holds* played) const {
    Pose pose = poses_[press - static_cast<std::size_t>(std::max<std::ptrdiff_t>(-shift, 0))];
    std::optional<bool> arrives;
    const auto hold = [&](Input input, Tick ticks) {
        for (const Tick end = pose.tick + ticks; pose.tick < end && !arrives.has_value();) {
            const Tick before = pose.tick;
            const bool wasAirborne = !pose.grounded;
            course_.advance(pose, input, end - before);
            work_ += static_cast<std::size_t>(pose.tick - before);
            if (played != nullptr)
                played->add(input, static_cast<std::size_t>(pose.tick - before));
            arrives = outcomeAt(pose, wasAirborne);
        }
    };
    hold(pose.held, shift);
    for (auto run = tape_.begin() + static_cast<std::ptrdiff_t>(press); run != tape_.end();) {
        const auto next = std::find_if(run, tape_.end(), [&](Input i) { return i != *run; });
        hold(*run, next - run);
        run = next;
    }
    for (int jumps = 0; jumps < longestFall; ++jumps)
        if (jumps == 0 || (!pose.grounded && pose.velocity != Vec2{}))
            hold(tape_.back(), course_.yardstick.airTicks);
    return arrives.value_or(false) ? std::optional(pose) : std::nullopt;
}

/// Whether the jump has got to its target, once it has ended.
std::optional<bool> Stopwatch::outcomeAt(const Pose& pose, bool wasAirborne) const {
    const Target from = arrival_.before->at;
    const Target to = arrival_.at;
    if (course_.isLost(pose))
        return false;
    if (!to.isFoothold() && course_.goals[to.index].overlaps(pose.box))
        return true;
    if (!pose.foothold)
        return std::nullopt;
    const auto isOn = [&](Target place) {
        return place.isFoothold() &&
               course_.footholds[place.index].surface == course_.footholds[*pose.foothold].surface;
    };
    if (isOn(to) && (!isOn(from) || *pose.foothold == to.index))
        return true;
    return isOn(from) && !wasAirborne ? std::nullopt : std::optional(false);
}

ArrivalPtr Stopwatch::centred(const Course& course, const ArrivalPtr& arrival, std::size_t& work) {
    ArrivalPtr moved = arrival;
    for (std::size_t index = 0; index < mostPresses; ++index) {
        const Stopwatch watch(course, *moved, work);
        if (index >= watch.presses_.size())
            break;
        const Press& press = watch.presses_[index];
        const Timing window = watch.windowOf(press, watch.comfortable(), true);
        const auto shift = (static_cast<std::ptrdiff_t>(window.later) -
                            static_cast<std::ptrdiff_t>(window.earlier)) /
                           2;
        const auto unchanged = static_cast<std::ptrdiff_t>(watch.skipped_ + press.tick) +
                               std::min<std::ptrdiff_t>(shift, 0);
        Holds holds = moved->holds.first(static_cast<std::size_t>(unchanged));
        const auto end = shift == 0 ? std::nullopt : watch.playShifted(press.tick, shift, &holds);
        if (end && (!moved->at.isFoothold() || end->foothold == moved->at.index))
            moved = std::make_shared<Arrival>(
                Arrival{moved->before, std::move(holds), *end, moved->at, moved->risk});
    }
    const auto comfortOf = [&](const Arrival& jump) {
        return Stopwatch(course, jump, work).measure().comfort(course);
    };
    // Moving one press can narrow the window of another.
    return moved != arrival && comfortOf(*moved) >= comfortOf(*arrival) ? moved : arrival;
}

} // namespace hangtime::reach
