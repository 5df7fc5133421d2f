#include "core/reach/scout.h"

#include "core/reach/survey.h"

#include <algorithm>
#include <utility>

namespace hangtime::reach {
namespace {

constexpr Tick jumpsPerVisit = 25;
constexpr std::size_t leastVisits = 100;
constexpr std::size_t visitsPerFoothold = 2;

} // namespace

std::vector<ArrivalPtr> scout(const Course& course, const ArrivalPtr& spawn,
                              const std::stop_token& stop) {
    struct Visit {
        ArrivalPtr from;
        std::size_t work = 0; ///< ticks to play
    };
    const auto firstVisit = static_cast<std::size_t>(jumpsPerVisit * course.yardstick.airTicks);
    std::size_t budget = leastVisits * firstVisit;
    std::size_t work = 0;
    std::vector<ArrivalPtr> goals(course.goals.size());
    std::vector<bool> found(course.footholds.size());
    std::multimap<double, Visit> queue = {{0, {spawn, firstVisit}}};
    // Each visit to a foothold is twice as long as the last, and waits as if it were further off.
    const auto plan = [&](Visit visit) {
        const double visits = std::bit_width(visit.work / firstVisit);
        const double distance = distanceToAGoal(course, goals, visit.from->pose);
        queue.emplace(distance + visits * course.yardstick.jump.x / 2, std::move(visit));
    };
    const CellSet none;
    Survey survey(course, 0, course.bounds);
    while (std::ranges::count(goals, nullptr) > 0 && work < budget && !stop.stop_requested()) {
        const Visit visit = std::move(queue.extract(queue.begin()).mapped());
        Survey::Errand errand = {
            .offered = none, .mostWork = visit.work, .stop = stop, .isScouting = true};
        work += survey.wander(visit.from, errand, visit.work);
        plan({visit.from, 2 * visit.work});
        for (const ArrivalPtr& arrival : errand.better) {
            const std::size_t index = arrival->at.index;
            if (arrival->at.isFoothold() && !found[index]) {
                found[index] = true;
                budget += visitsPerFoothold * firstVisit;
                plan({arrival, firstVisit});
            } else if (!arrival->at.isFoothold() && !goals[index]) {
                goals[index] = arrival;
                for (auto& entry : std::exchange(queue, {}))
                    plan(std::move(entry.second));
            }
        }
    }
    return goals;
}

double distanceToAGoal(const Course& course, const std::vector<ArrivalPtr>& goals,
                       const Pose& pose) {
    std::optional<double> nearest;
    for (std::size_t goal = 0; goal < goals.size(); ++goal)
        if (!goals[goal])
            nearest =
                std::min(nearest.value_or(HUGE_VAL), distanceBetween(pose.box, course.goals[goal]));
    return nearest.value_or(0);
}

} // namespace hangtime::reach
