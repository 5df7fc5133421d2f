// Random play, of two kinds.
//
// A survey lets the first state in a cell stand for all, and so misses jumps that only
// another of them makes. Here no state is passed over: each try starts from a state that is unlike
// those before, and goes on to its landing whatever cells it crosses.
//
// The longest jumps need several presses each on its best tick, which neither cells nor chance hit.
// So a try that just misses is practised: changed a little at a time, for as long as that helps.
#include "core/reach/survey.h"

#include <algorithm>
#include <utility>

namespace hangtime::reach {
namespace {

constexpr int wanderLook = 2; // whose cells tell the starting states apart
constexpr int mostStrokesPerTry = 12;
constexpr double keepsSteering = 0.5;
constexpr double longestHold = 0.7; // of the time of a jump
constexpr double startsOnGround = 0.25;
constexpr double waitsForPlatforms = 0.08;
constexpr Tick mostJumpsWaited = 5;    // at once: a later try can wait on from there
constexpr double leastProgress = 0.05; // of the distance, for practice to go on

template <class Choices>
const auto& anyOf(const Choices& choices, Random& random) {
    return choices[static_cast<std::size_t>(random.next() % choices.size())];
}

Input randomInput(Random& random, Input held) {
    using namespace action;
    constexpr std::array buttons = {none, none, none, none, none,        jump,       jump,
                                    jump, jump, jump, jump, dash,        dash,       jump | dash,
                                    up,   up,   down, down, down | jump, down | dash};
    const bool keeps = steering(held) != 0 && random.share() < keepsSteering;
    const Input direction = keeps ? held & steeringMask : anyOf(steeringChoices, random);
    return direction | anyOf(buttons, random);
}

/// Moves one press, with or without those after it, or else presses something new or one less.
void vary(std::vector<Hold>& holds, Random& random, Tick airTicks) {
    const auto at = holds.begin() + random.below(static_cast<int>(holds.size()));
    std::size_t ticks = 1;
    while (static_cast<Tick>(4 * ticks) < airTicks && random.below(3) > 0)
        ticks += 1 + static_cast<std::size_t>(random.below(static_cast<int>(ticks)));
    const std::size_t fewer = std::min(ticks, at->ticks);
    const bool isLast = at + 1 == holds.end();
    switch (random.below(6)) {
    case 0: at->ticks += ticks; break;
    case 1: at->ticks -= fewer; break;
    case 2:
        at->ticks += ticks;
        if (!isLast)
            at[1].ticks -= std::min(ticks, at[1].ticks);
        break;
    case 3:
        at->ticks -= fewer;
        if (!isLast)
            at[1].ticks += fewer;
        break;
    case 4: at->input = randomInput(random, at->input); break;
    default: at->ticks -= fewer; holds.insert(at + 1, {randomInput(random, at->input), fewer});
    }
}

} // namespace

std::size_t Survey::wander(const ArrivalPtr& arrival, Errand& errand, std::size_t patience) {
    struct Start {
        const Stroke* after = nullptr;
        Pose pose;
    };
    begin(arrival, errand);
    wandering_ = true;
    const std::size_t workOfLook = std::exchange(work_, 0);
    const Tick airTicks = course_.yardstick.airTicks;
    const Grid grid(course_, wanderLook);
    CellSet met;
    std::deque<Stroke> strokes;
    std::vector<Start> onTheGround = {{nullptr, arrival->pose}};
    std::vector<Start> inTheAir;
    for (std::size_t end = patience; work_ < end && !mustStop();) {
        const std::size_t knownWays = ways_.size();
        std::size_t needed = strokes.size(); // by the starts
        const std::vector<Start>& starts =
            inTheAir.empty() || random_.share() < startsOnGround ? onTheGround : inTheAir;
        auto [after, pose] = anyOf(starts, random_);
        const Tick wait = pose.grounded && random_.share() < waitsForPlatforms
                              ? std::min(course_.longestWait(pose), mostJumpsWaited * airTicks)
                              : 0;
        for (int count = 0; count < mostStrokesPerTry; ++count) {
            const bool waits = wait > 0 && count == 0;
            const Input input = waits ? action::none : randomInput(random_, pose.held);
            const double longest =
                waits ? static_cast<double>(wait)
                      : longestHold * random_.share() * static_cast<double>(airTicks);
            after = &strokes.emplace_back(Stroke{input, pose.tick, after});
            if (!holdFor(*after, pose, 1 + static_cast<Tick>(longest * random_.share())))
                break;
            if (met.insert(grid.cellOf(pose)) || waits) {
                (pose.grounded ? onTheGround : inTheAir).push_back({after, pose});
                needed = strokes.size();
            }
        }
        strokes.resize(needed);
        if (ways_.size() > knownWays)
            end = work_ + patience;
    }
    wandering_ = false;
    return std::exchange(work_, workOfLook);
}

std::size_t Survey::practise(Target place, Errand& errand, std::size_t patience) {
    errand_ = &errand;
    wandering_ = true;
    const std::size_t workOfLook = std::exchange(work_, 0);
    const NearMisses& misses = nearMisses_.at(place);
    const auto isThere = [&](const ArrivalPtr& arrival) { return arrival->at == place; };
    std::deque<Stroke> strokes;
    for (std::size_t end = patience;
         work_ < end && !mustStop() && std::ranges::none_of(errand.better, isThere);) {
        const double distance = misses.distance;
        const NearMisses::Try& one = anyOf(misses.tries, random_);
        const NearMisses::Try& other = anyOf(misses.tries, random_);
        const Arrival& miss = (one.distance <= other.distance ? one : other).arrival;
        std::vector<Hold> holds = miss.holds.runs;
        do
            vary(holds, random_, course_.yardstick.airTicks);
        while (random_.below(3) == 0);
        if (random_.share() < waitsForPlatforms && course_.longestWait(miss.pose) > 0) {
            const double longest =
                random_.share() * static_cast<double>(course_.longestWait(miss.pose));
            holds.insert(holds.begin(),
                         {action::none, static_cast<std::size_t>(longest * random_.share())});
        }
        holds.back().ticks += static_cast<std::size_t>(course_.yardstick.airTicks);

        begin(miss.before, errand);
        strokes.clear();
        Pose pose = arrival_->pose;
        for (const Hold& hold : holds) {
            strokes.push_back({hold.input, pose.tick, strokes.empty() ? nullptr : &strokes.back()});
            if (!holdFor(strokes.back(), pose, static_cast<Tick>(hold.ticks)))
                break;
        }
        if (misses.distance < distance * (1 - leastProgress))
            end = work_ + patience;
    }
    wandering_ = false;
    return std::exchange(work_, workOfLook);
}

/// Of two that come as near, the one with fewer presses is kept.
void Survey::noteNearMisses(const Stroke& stroke, const Pose& pose) {
    const double margin = course_.yardstick.body.y;
    const Rect around = Rect{pose.box.left, pose.feet.y, pose.box.right, pose.feet.y}.grown(margin);
    nearlyThere_ = false;
    for (const Block* block : errand_->missing->around(around)) {
        const Target place = course_.placeAt(block->index);
        const double distance =
            block->overlaps(around) ? course_.distanceTo(place, pose) : HUGE_VAL;
        if (distance > margin)
            continue;
        NearMisses& misses = nearMisses_[place];
        misses.distance = std::min(misses.distance, distance);
        auto best = std::ranges::find_if(misses.tries, [&](const NearMisses::Try& known) {
            return known.arrival.pose.situation.code == pose.situation.code;
        });
        if (best == misses.tries.end())
            best = misses.tries.emplace(best);
        nearlyThere_ = nearlyThere_ || distance < best->distance + margin / 4;
        if (distance > best->distance || (distance == best->distance && !wandering_))
            continue;
        Arrival arrival = arrivalAt(stroke, pose, {});
        if (distance < best->distance ||
            arrival.holds.runs.size() <= best->arrival.holds.runs.size())
            *best = {distance, std::move(arrival)};
    }
}

/// False if the body lands or is lost.
bool Survey::holdFor(const Stroke& stroke, Pose& pose, Tick ticks) {
    const Tick stride = errand_->missing != nullptr ? grid_.strideOf(pose) : ticks;
    for (const Tick end = pose.tick + ticks; pose.tick < end;) {
        const bool wasAirborne = !pose.grounded;
        advance(pose, stroke.input, std::min(stride, end - pose.tick));
        if (course_.isLost(pose))
            return false;
        touchGoals(stroke, pose);
        if (tread(stroke, pose, wasAirborne))
            return false;
    }
    extent_ = extent_.united(pose.box);
    return true;
}

} // namespace hangtime::reach
