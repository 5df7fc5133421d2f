#pragma once

#include "core/reach/survey.h"

namespace hangtime::reach {

/// Hands arrivals from survey to survey, and decides where to look more closely.
class Search {
public:
    /// The survey of one foothold, or of the open air.
    struct Site {
        Survey survey;
        std::vector<ArrivalPtr> arrivals; ///< in the order followed; easy ones go first
        std::size_t mostWork = SIZE_MAX;  ///< for this look
        std::size_t wanderings = 0;
    };

    Search(const Setup& setup, const Supervision& supervision);

    /// If so, `run` would find them all too.
    bool scoutFindsEveryGoal();
    /// Searches from the spawn. `onEveryGoal` is called once all goals have a route, if they come
    /// to, and ends the search by returning false.
    void run(const std::function<bool()>& onEveryGoal);

    const Course& course() const { return course_; }
    /// By foothold. The last is the open air.
    const std::vector<Site>& sites() const { return sites_; }
    /// Null where no route was found.
    const std::vector<ArrivalPtr>& goals() const { return goals_; }
    bool hasEveryGoal() const;
    /// For each foothold, whether any goal can be got to from there.
    std::vector<bool> leadsToAGoal() const;
    std::string limit() const;

private:
    struct Priority {
        int risk = 0;
        double distance = 0; ///< to the nearest goal that has no route yet

        bool operator<(const Priority& other) const {
            return risk != other.risk ? risk < other.risk : distance < other.distance;
        }
    };

    /// Some arrivals for one site to follow, and what came of them.
    struct Job {
        Site& site;
        std::vector<ArrivalPtr> arrivals;
        Survey::Errand errand;
        std::size_t work = 0;
        std::vector<ArrivalPtr> putOff;
    };

    bool isOver() const;
    bool isMissing(Target place) const;
    void enqueue(const ArrivalPtr& arrival);
    std::vector<Job> nextBatch();
    void perform(Job& job) const;
    void performAll(std::vector<Job> batch, const std::function<void(Job&)>& work);
    void followAll();
    void followTheScout();
    void practise(std::size_t work);
    void wander(const std::vector<std::size_t>& sites, std::size_t work);
    bool lookCloser(std::vector<std::size_t> wanted, std::size_t budget,
                    std::optional<double> jumps);
    void lookForMissingPlaces(std::size_t firstLook);
    void lookForWaysOutOfTraps(std::size_t share);
    std::vector<std::size_t> sitesBegun() const;
    std::vector<Block> missingPlaces() const;
    std::vector<std::size_t> sitesNearMissingPlaces(double jumps) const;

    Course course_;
    const Supervision& supervision_;
    std::function<bool()> onEveryGoal_;
    ArrivalPtr spawn_;
    std::optional<std::vector<ArrivalPtr>> scouted_; ///< by goal
    std::vector<Site> sites_;
    std::vector<ArrivalPtr> goals_;
    std::multimap<Priority, ArrivalPtr> queue_;
    bool inAHurry_ = true;                ///< during the first look
    std::vector<ArrivalPtr> putOff_;      ///< by that, until a goal turns out to need them
    std::unique_ptr<BroadPhase> missing_; ///< while looking for `missingPlaces`
    CellSet offered_;
    std::size_t sitesBegun_ = 0;
    std::size_t work_ = 0; ///< ticks played
    std::size_t mostWork_;
    bool ended_ = false;
};

/// How far from a foothold its survey forks. Beyond is the open air, which all footholds share:
/// otherwise a body that climbs walls would cover the whole level from each of them.
Rect rangeOf(const Course& course, std::size_t foothold, double jumps);

/// In jumps.
constexpr double usualRange(int look) {
    return 1 + 3 * look;
}

/// The findings so far, in the terms of reach.h.
Reach report(const Setup& setup, const Search& search, const Supervision& supervision);

} // namespace hangtime::reach
