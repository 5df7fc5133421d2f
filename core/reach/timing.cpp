#include "core/reach/timing.h"

#include <algorithm>

namespace hangtime::reach {
namespace {

constexpr std::size_t mostPresses = 6; // of one jump; a wall can be climbed by hundreds
constexpr Tick mostProbes = 30;        // a window of more ticks is first crossed in strides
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
        for (std::size_t tick = 0; tick < ticks; ++tick)
            course.puppet->step(pose, hold.input);
        toSkip -= ticks;
        tape_.insert(tape_.end(), hold.ticks - ticks, hold.input);
    }
    poses_.push_back(pose);
    findPresses(static_cast<std::size_t>(keptRunUp));
    for (const Input input : tape_) {
        course.puppet->step(pose, input);
        grazesHazard_ = grazesHazard_ || course.grazesHazard(pose);
        if (!presses_.empty() && poses_.size() <= presses_.back().tick)
            poses_.push_back(pose);
    }
    work_ += skipped_ + tape_.size();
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

Leeway Stopwatch::measure(std::size_t comfortToBeat) const {
    const auto comfortable = static_cast<std::size_t>(course_.comfortableTicks);
    Leeway leeway = {std::nullopt, grazesHazard_};
    // Most jumps that are measured lose, and one try each way for each press shows that.
    const std::size_t ticksToBeat = grazesHazard_ ? comfortToBeat : comfortToBeat / 2;
    const auto half = static_cast<std::ptrdiff_t>((ticksToBeat + 1) / 2);
    for (const Press& press : presses_) {
        const bool hasRoom = static_cast<std::ptrdiff_t>(press.tick - press.earliest) >= half;
        if (half > 0 && !playShifted(press.tick, half, nullptr) &&
            !(hasRoom && playShifted(press.tick, -half, nullptr)))
            return {Timing(), true}; // the worst of ratings, so that it loses
    }
    for (const Press& press : presses_) {
        if (leeway.comfort(course_) <= comfortToBeat)
            break;
        Timing timing = windowOf(press, leeway.timing ? leeway.timing->ticks() : comfortable);
        timing.comfortable = timing.ticks() >= comfortable;
        if (!leeway.timing || timing.ticks() < leeway.timing->ticks())
            leeway.timing = timing;
    }
    return leeway;
}

/// Measures no further than `enough` ticks, shared evenly between earlier and later if it can be.
Timing Stopwatch::windowOf(const Press& press, std::size_t enough) const {
    const auto longStride = static_cast<std::size_t>(course_.comfortableTicks / mostProbes);
    const auto widen = [&](std::size_t& slack, std::ptrdiff_t sign, std::size_t limit) {
        const auto works = [&](std::size_t shift) {
            return playShifted(press.tick, sign * static_cast<std::ptrdiff_t>(shift), nullptr);
        };
        while (longStride > 1 && slack + longStride <= limit && works(slack + longStride))
            slack += longStride;
        while (slack < limit && works(slack + 1))
            ++slack;
    };
    Timing timing = {static_cast<std::size_t>(poses_[press.tick].tick)};
    widen(timing.later, 1, enough / 2);
    widen(timing.earlier, -1, std::min(enough - 1 - timing.later, press.tick - press.earliest));
    if (timing.later == enough / 2)
        widen(timing.later, 1, enough - 1 - timing.earlier);
    return timing;
}

/// Where the body gets to the target, if it still does. The last input stays held for a while.
std::optional<Pose> Stopwatch::playShifted(std::size_t press, std::ptrdiff_t shift,
                                           Holds* played) const {
    const Target from = arrival_.before->at;
    const Target to = arrival_.at;
    const auto surfaceOf = [&](std::size_t foothold) {
        return course_.footholds[foothold].surface;
    };
    const auto wait = static_cast<std::size_t>(std::max<std::ptrdiff_t>(shift, 0));
    Pose pose = poses_[press - static_cast<std::size_t>(std::max<std::ptrdiff_t>(-shift, 0))];
    const Input waiting = pose.held;
    const std::size_t end =
        wait + tape_.size() - press + static_cast<std::size_t>(course_.yardstick.airTicks);
    for (std::size_t tick = 0; tick < end && !course_.isLost(pose); ++tick) {
        const Input input =
            tick < wait ? waiting : tape_[std::min(press + tick - wait, tape_.size() - 1)];
        const bool wasAirborne = !pose.grounded;
        course_.puppet->step(pose, input);
        ++work_;
        if (played != nullptr)
            played->add(input);
        if (to.kind == Target::Kind::Goal && !pose.dead &&
            course_.goals[to.index].overlaps(pose.box))
            return pose;
        const auto under = pose.grounded && !pose.dead ? course_.footholdUnder(pose) : std::nullopt;
        if (!under || (!wasAirborne && Target{Target::Kind::Foothold, *under} == from))
            continue;
        const bool staysOnSurface = from.isFoothold() && surfaceOf(from.index) == surfaceOf(*under);
        const bool arrives =
            to.isFoothold() &&
            (staysOnSurface ? *under == to.index : surfaceOf(*under) == surfaceOf(to.index));
        return arrives ? std::optional(pose) : std::nullopt;
    }
    return std::nullopt;
}

ArrivalPtr Stopwatch::centred(const Course& course, const ArrivalPtr& arrival, std::size_t& work) {
    ArrivalPtr moved = arrival;
    for (std::size_t index = 0; index < mostPresses; ++index) {
        const Stopwatch watch(course, *moved, work);
        if (index >= watch.presses_.size())
            break;
        const Press& press = watch.presses_[index];
        const Timing window =
            watch.windowOf(press, static_cast<std::size_t>(course.comfortableTicks));
        const auto shift = (static_cast<std::ptrdiff_t>(window.later) -
                            static_cast<std::ptrdiff_t>(window.earlier)) /
                           2;
        const auto unchanged = static_cast<std::ptrdiff_t>(watch.skipped_ + press.tick) +
                               std::min<std::ptrdiff_t>(shift, 0);
        Holds holds = moved->holds.first(static_cast<std::size_t>(unchanged));
        const auto end = shift == 0 ? std::nullopt : watch.playShifted(press.tick, shift, &holds);
        if (end && (!moved->at.isFoothold() || course.footholdUnder(*end) == moved->at.index))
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
