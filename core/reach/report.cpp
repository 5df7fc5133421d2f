#include "core/reach/search.h"

#include <algorithm>

namespace hangtime::reach {
namespace {

/// Lists moves in order, as in "jump, wall jump ×3".
class MoveList {
public:
    void add(std::string_view move) {
        if (move.empty())
            return;
        const auto known = std::ranges::find(moves_, move, &Entry::first);
        if (known == moves_.end())
            moves_.emplace_back(move, 1);
        else
            ++known->second;
    }
    bool empty() const { return moves_.empty(); }

    std::string text() const {
        std::string text;
        for (const auto& [move, times] : moves_)
            text.append(text.empty() ? "" : ", ")
                .append(move)
                .append(times > 1 ? " ×" + std::to_string(times) : "");
        return text;
    }

private:
    using Entry = std::pair<std::string_view, int>;
    std::vector<Entry> moves_;
};

/// Plays the jump that ends in `arrival`, for its path and its moves. `tape` is left unset.
Jump describe(const Course& course, const Arrival& arrival, const Leeway& leeway) {
    const std::size_t from = course.footholds[arrival.before->at.index].surface;
    Jump jump = {.from = from,
                 .to = arrival.at.isFoothold() ? course.footholds[arrival.at.index].surface : from,
                 .start = leeway.start,
                 .timing = leeway.timing};
    Pose pose = arrival.before->pose;
    MoveList moves;
    bool flies = false;
    for (const auto [input, ticks] : arrival.holds.runs) {
        const Tick end = pose.tick + static_cast<Tick>(ticks);
        course.replay(pose, input, std::min(end, static_cast<Tick>(jump.start)));
        while (pose.tick < end) {
            const Pose before = pose;
            course.advance(pose, input);
            jump.path.push_back(before.feet);
            moves.add(course.puppet->moveBegun(before, pose));
            flies = flies || !pose.grounded;
            if (!before.grounded && steering(input) != steering(before.held) &&
                steering(input) * before.velocity.x < 0)
                moves.add("steer back");
        }
    }
    jump.path.push_back(pose.feet);
    jump.moves = !moves.empty() ? moves.text() : flies ? "drop" : "walk";
    return jump;
}

/// Gives each arrival that is asked for a branch in a tree of tapes, after those of its route.
class TapeWriter {
public:
    explicit TapeWriter(TapeTree& tapes) : tapes_(tapes) {}

    std::size_t tapeOf(const ArrivalPtr& arrival) {
        std::vector<ArrivalPtr> unwritten;
        for (ArrivalPtr at = arrival; at && !branches_.contains(at); at = at->before)
            unwritten.push_back(at);
        for (; !unwritten.empty(); unwritten.pop_back()) {
            const ArrivalPtr& at = unwritten.back();
            const auto after = at->before ? std::optional(branches_.at(at->before)) : std::nullopt;
            branches_[at] = tapes_.add(after, at->holds);
        }
        return branches_.at(arrival);
    }

private:
    TapeTree& tapes_;
    std::map<ArrivalPtr, std::size_t> branches_;
};

Route routeTo(const Course& course, const ArrivalPtr& touch, TapeWriter& writer,
              const TapeTree& tapes) {
    std::size_t work = 0;
    const ArrivalPtr end = Stopwatch::centred(course, touch, work);
    Route route = {writer.tapeOf(end)};
    for (ArrivalPtr at = end; at->before && at->before->at.isFoothold(); at = at->before) {
        const Leeway leeway = Stopwatch(course, *at, work).measure();
        const std::optional<Timing>& timing = leeway.timing;
        if (timing && (!route.tightest || timing->ticks() <= route.tightest->timing->ticks())) {
            route.tightest = describe(course, *at, leeway);
            route.tightest->tape = writer.tapeOf(at);
        }
    }
    Pose pose = course.spawn(course.setup.stage->level.spawn);
    route.path = {pose.feet};
    for (const Input input : tapes.tape(route.tape)) {
        course.advance(pose, input);
        route.path.push_back(pose.feet);
    }
    return route;
}

/// The best way for each pair of surfaces, in order.
std::vector<const Way*> bestWays(const Search& search) {
    const Course& course = search.course();
    std::map<std::pair<std::size_t, std::size_t>, const Way*> best;
    for (const Search::Site& site : search.sites()) {
        for (const auto& [ends, way] : site.survey.ways()) {
            if (!ends.first.isFoothold() || !ends.second.isFoothold())
                continue;
            const std::size_t from = course.footholds[ends.first.index].surface;
            const std::size_t to = course.footholds[ends.second.index].surface;
            if (from == to)
                continue;
            const Way*& known = best[{from, to}];
            if (known == nullptr || way.leeway.comfort(course) > known->leeway.comfort(course))
                known = &way;
        }
    }
    std::vector<const Way*> ways;
    ways.reserve(best.size());
    for (const auto& entry : best)
        ways.push_back(entry.second);
    return ways;
}

/// The tapes for a controller that acts late. They no longer share their beginnings, since the end
/// of each depends on what follows.
TapeTree pressedEarly(const TapeTree& tapes, const Puppet& puppet) {
    TapeTree early;
    for (std::size_t branch = 0; branch < tapes.branches.size(); ++branch) {
        const Tape wanted = tapes.tape(branch);
        Holds pressed;
        for (std::size_t tick = 0; tick < wanted.size(); ++tick) {
            Input input = action::none;
            for (Input bit = 1; bit <= action::all; bit *= 2) {
                const auto due = tick + static_cast<std::size_t>(puppet.delayOf(bit));
                input |= wanted[std::min(due, wanted.size() - 1)] & bit;
            }
            pressed.add(input);
        }
        early.add(std::nullopt, std::move(pressed));
    }
    return early;
}

} // namespace

Reach report(const Setup& setup, const Search& search, const Supervision& supervision) {
    const Course& course = search.course();
    Reach reach = {.setup = setup, .surfaces = course.surfaces, .limit = search.limit()};
    TapeWriter writer(reach.tapes);
    for (const ArrivalPtr& touch : search.goals())
        reach.goals.push_back(touch ? std::optional(routeTo(course, touch, writer, reach.tapes))
                                    : std::nullopt);

    reach.reached.resize(course.surfaces.size());
    const std::vector<bool> footholdLeadsOn = search.leadsToAGoal();
    std::vector<bool> leadsOn(course.surfaces.size());
    for (std::size_t foothold = 0; foothold < course.footholds.size(); ++foothold) {
        const Search::Site& site = search.sites()[foothold];
        const std::optional<Interval>& feet = site.survey.trodden();
        if (!feet)
            continue;
        const std::size_t index = course.footholds[foothold].surface;
        const Surface& surface = course.surfaces[index];
        reach.reached[index].push_back(
            {std::max(feet->left - course.yardstick.body.x / 2, surface.left),
             std::min(feet->right + course.yardstick.body.x / 2, surface.right)});
        reach.reached[index] = united(reach.reached[index]);
        reach.arrivals.push_back(site.arrivals.front());
        leadsOn[index] = leadsOn[index] || footholdLeadsOn[foothold];
    }
    for (std::size_t surface = 0; surface < leadsOn.size() && !reach.goals.empty(); ++surface)
        if (reach.reaches(surface) && !leadsOn[surface])
            reach.traps.push_back(surface);

    const std::vector<const Way*> ways = bestWays(search);
    reach.jumps.resize(ways.size());
    forEachInParallel(ways.size(), {supervision.stop, {}, supervision.threads}, [&](std::size_t i) {
        reach.jumps[i] = describe(course, *ways[i]->arrival, ways[i]->leeway);
    });
    for (std::size_t index = 0; index < ways.size(); ++index)
        reach.jumps[index].tape = writer.tapeOf(ways[index]->arrival);
    if (course.longestDelay > 0)
        reach.tapes = pressedEarly(reach.tapes, *course.puppet);
    return reach;
}

} // namespace hangtime::reach
