#pragma once

#include "core/controller/random.h"
#include "core/reach/grid.h"
#include "core/reach/timing.h"

#include <cmath>
#include <deque>
#include <map>
#include <unordered_map>

namespace hangtime::reach {

inline constexpr std::array steeringChoices = {action::right, action::left, action::none};

/// The most forgiving jump so far between two places.
struct Way {
    ArrivalPtr arrival;
    Leeway leeway;
};

/// The nearest that the feet have come to a place that has no route. One is kept for each
/// situation, since a try that is further off may have a move in hand, or be crouched.
struct NearMisses {
    struct Try {
        double distance = HUGE_VAL;
        Arrival arrival;
    };

    double distance = HUGE_VAL; ///< the least of them
    std::vector<Try> tries;
};

/// Searches the states round one foothold, or else in the open air between them.
///
/// It remembers the cells that it has been in, so a further arrival costs only as much as it adds.
class Survey {
public:
    /// What one call may do, and what it found for other surveys.
    struct Errand {
        const CellSet& offered; ///< the cells of arrivals that other surveys need no more of
        std::size_t mostWork = 0;
        std::stop_token stop;
        const BroadPhase* missing = nullptr;  ///< if set, some of `Course::placeAt`
        std::function<void(Vec2 feet)> watch; ///< if set, told of every tick played
        bool isScouting = false;              ///< if so, the first way to anywhere will do, untimed

        std::vector<ArrivalPtr> better; ///< timed, and the best so far from here to there
        std::vector<std::pair<Cell, ArrivalPtr>> others; ///< untimed, in case they lead further
    };

    /// Cells shrink with each `look`, from 0 up. Outside `range`, a stroke plays on without forks.
    Survey(const Course& course, int look, const Rect& range);

    /// False if the arrival is like a state that was met before, and so was not followed.
    bool follow(const ArrivalPtr& arrival, Errand& errand);
    // These two play at random, until `patience` ticks in a row have brought nothing. They return
    // how many they played, which are no part of the look's.
    /// From an arrival on the foothold.
    std::size_t wander(const ArrivalPtr& arrival, Errand& errand, std::size_t patience);
    /// Varies the near misses of a place, and keeps each change that comes nearer.
    std::size_t practise(Target place, Errand& errand, std::size_t patience);
    /// Forgets the cells and keeps the findings, to start again with smaller cells.
    void lookCloser(const Rect& range);

    int look() const { return look_; }
    std::size_t work() const { return work_; } ///< ticks played in this look
    bool gaveUpAStroke() const { return gaveUp_; }
    /// Holds the places that the body has been in.
    const Rect& extent() const { return extent_; }
    /// The places of the feet on the foothold.
    const std::optional<Interval>& trodden() const { return trodden_; }
    const std::map<Target, NearMisses>& nearMisses() const { return nearMisses_; }
    const std::map<std::pair<Target, Target>, Way>& ways() const { return ways_; }

private:
    /// One input, held from some tick of another stroke.
    struct Stroke {
        Input input = action::none;
        Tick begin = 0;
        const Stroke* parent = nullptr;
        bool repressed = false; ///< the parent's last tick let go of its buttons
        int airPresses = 0;     ///< strokes begun since the take-off, or a record at a wall
    };
    /// A stroke that met new cells, and the ticks on which it did.
    struct Forked : Stroke {
        Pose start;
        std::vector<Tick> forks;
        std::optional<Tick> highestAtWall; ///< one of them, if it set a record
        bool alongTheGround = false;       ///< as it began
    };

    void begin(const ArrivalPtr& arrival, Errand& errand);
    void play(const Stroke& stroke, const Pose& start, Pose& pose);
    void advance(Pose& pose, Input input, Tick ticks);
    int patienceOf(const Stroke& stroke, const Pose& pose) const;
    bool isWorthWaiting(const Stroke& stroke, const Pose& pose) const;
    bool isNew(Cell cell, std::uint64_t spent);
    bool beatsWallRecord(const Pose& pose);
    void branch(const Forked& stroke);
    void fork(const Forked& parent, const Pose& pose, const Pose* before);
    bool holdFor(const Stroke& stroke, Pose& pose, Tick ticks);
    void noteNearMisses(const Stroke& stroke, const Pose& pose);
    void touchGoals(const Stroke& stroke, const Pose& pose);
    std::optional<Target> tread(const Stroke& stroke, const Pose& pose, bool wasAirborne);
    void arrive(const Stroke& stroke, const Pose& pose, Target target);
    void offer(const Stroke& stroke, const Pose& pose, Target target, Cell detail = 0);
    Arrival arrivalAt(const Stroke& stroke, const Pose& pose, Target target) const;
    bool mustStop() const { return work_ > errand_->mostWork || errand_->stop.stop_requested(); }

    const Course& course_;
    int look_;
    Rect range_;
    Grid grid_;
    Grid wideGrid_; ///< for featureless places, and for telling arrivals apart
    CellSet seen_;
    std::unordered_map<Cell, double> highestAtWalls_;
    std::size_t work_ = 0;
    bool gaveUp_ = false;
    Rect extent_ = nowhere;
    std::optional<Interval> trodden_;
    std::map<std::pair<Target, Target>, Way> ways_;
    std::map<std::pair<Target, Target>, std::size_t> landings_; ///< how many so far
    std::map<Target, NearMisses> nearMisses_;
    Random random_;

    // While following an arrival:
    ArrivalPtr arrival_;
    ArrivalPtr lastStop_; ///< the arrival itself, or the foothold that it left
    Errand* errand_ = nullptr;
    bool wandering_ = false;
    bool nearlyThere_ = false; ///< near a missing place, where every tick counts
    std::vector<Tick> forks_;  ///< of the stroke being played
    std::deque<Forked> alongTheGround_;
    std::deque<Forked> inTheAir_;
};

} // namespace hangtime::reach
