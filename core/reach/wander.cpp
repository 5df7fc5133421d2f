// Random play, of two kinds.
//
// A survey lets the first state in a cell stand for all, and so misses jumps that only
// another of them makes. Here no state is passed over: each try starts from a state that is unlike
// those before, and goes on to its landing whatever cells it crosses.
//
// The longest jumps need several presses each on its best tick, which neither cells nor chance hit.
// So a try that just misses is practised: changed a little at a time, for as long as that helps.
#include "core/reach/survey.h"

#include <utility>

namespace hangtime::reach {
namespace {

constexpr int wanderLook = 2; // whose cells tell the starting states apart
constexpr int mostStrokesPerTry = 12;
constexpr double keepsSteering = 0.6;
constexpr double longestHold = 0.7; // of the time of a jump
constexpr double startsOnGround = 0.25;

template <class Choices>
auto anyOf(const Choices& choices, Random& random) {
    return choices[static_cast<std::size_t>(random.next() % choices.size())];
}

Input randomInput(Random& random, Input held) {
    using namespace action;
    constexpr std::array buttons = {none, none, none, none,        jump, jump, jump, jump,
                                    jump, dash, dash, jump | dash, up,   up,   down, down | jump};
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

std::size_t Survey::wander(const ArrivalPtr& arrival, Errand& errand, std::size_t work) {
    struct Start {
        const Stroke* after = nullptr;
        Pose pose;
    };
    begin(arrival, errand);
    wandering_ = true;
    const std::size_t workOfLook = std::exchange(work_, 0);
    const Grid grid(course_, wanderLook);
    CellSet met;
    std::deque<Stroke> strokes;
    std::vector<Start> onTheGround = {{nullptr, arrival->pose}};
    std::vector<Start> inTheAir;
    while (work_ < work && !errand.stop.stop_requested()) {
        std::size_t needed = strokes.size(); // by the starts
        const std::vector<Start>& starts =
            inTheAir.empty() || random_.share() < startsOnGround ? onTheGround : inTheAir;
        auto [after, pose] = anyOf(starts, random_);
        for (int count = 0; count < mostStrokesPerTry; ++count) {
            after =
                &strokes.emplace_back(Stroke{randomInput(random_, pose.held), pose.tick, after});
            const double longest = longestHold * random_.share();
            const double share = longest * random_.share();
            if (!holdFor(
                    *after, pose,
                    1 + static_cast<int>(share * static_cast<double>(course_.yardstick.airTicks))))
                break;
            if (met.insert(grid.cellOf(pose))) {
                (pose.grounded ? onTheGround : inTheAir).push_back({after, pose});
                needed = strokes.size();
            }
        }
        strokes.resize(needed);
    }
    wandering_ = false;
    return std::exchange(work_, workOfLook);
}

std::size_t Survey::practise(Errand& errand, std::size_t work) {
    wandering_ = true;
    const std::size_t workOfLook = std::exchange(work_, 0);
    for (bool tried = true; tried && work_ < work && !errand.stop.stop_requested();) {
        tried = false;
        for (const auto& entry : errand.nearMisses) {
            if (entry.second.distance == 0 || work_ >= work)
                continue;
            tried = true;
            Arrival attempt = entry.second.arrival;
            std::vector<Hold>& holds = attempt.holds.runs;
            do
                vary(holds, random_, course_.yardstick.airTicks);
            while (random_.below(3) == 0);
            holds.back().ticks += static_cast<std::size_t>(course_.yardstick.airTicks);

            begin(attempt.before, errand);
            std::deque<Stroke> strokes;
            Pose pose = attempt.before->pose;
            for (const Hold& hold : holds) {
                strokes.push_back(
                    {hold.input, pose.tick, strokes.empty() ? nullptr : &strokes.back()});
                if (!holdFor(strokes.back(), pose, static_cast<int>(hold.ticks)))
                    break;
            }
        }
    }
    wandering_ = false;
    return std::exchange(work_, workOfLook);
}

/// Of two that come as near, the one with fewer presses is kept.
void Survey::noteNearMisses(const Stroke& stroke, const Pose& pose) {
    const double margin = course_.yardstick.body.y;
    const Rect soles = {pose.box.left, pose.feet.y, pose.box.right, pose.feet.y};
    const Rect around = grown(soles, {margin, margin});
    for (const Block* place : errand_->missing->around(around)) {
        if (!place->overlaps(around))
            continue;
        const double distance = distanceBetween(soles, *place);
        NearMiss& best = errand_->nearMisses[place->index];
        if (distance > best.distance ||
            (distance == best.distance && (!wandering_ || distance == 0)))
            continue;
        Arrival arrival = arrivalAt(stroke, pose, {});
        if (distance < best.distance || arrival.holds.runs.size() <= best.arrival.holds.runs.size())
            best = {distance, std::move(arrival)};
    }
}

/// False if the body lands or is lost.
bool Survey::holdFor(const Stroke& stroke, Pose& pose, int ticks) {
    for (int tick = 0; tick < ticks; ++tick) {
        const bool wasAirborne = !pose.grounded;
        course_.puppet->step(pose, stroke.input);
        ++work_;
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
