#pragma once

// Reach finds where a player can get to in a level, by playing the real controller.
//
// Trying every input on every tick would find everything, and never finish. So the search holds
// one input for as long as that leads somewhere (a *stroke*), and tries other inputs (it *forks*)
// only where the body is in a state unlike any before. States are alike if they fall in the same
// *cell*: about the same place and speed, and the same situation, such as "dash spent". Strokes
// with few changes of input go first, so the simplest way to anywhere is the one that is found.
//
// One such search, a *survey*, covers the ground and the air round one *foothold*: a stretch of a
// surface that a body can walk along. Where a stroke lands, it makes an *arrival*, from which the
// survey of that foothold goes on. An arrival is an exact state with the inputs that led to it, so
// every claim has a tape from the spawn. Cells can make the search miss a way, but never invent
// one.
//
// Arrivals by easy jumps are followed first, so routes are as forgiving as the level allows. That
// is the first *look*. Three things then make up for its large cells, above all next to places that
// have not been reached: *closer looks* repeat a survey with other, smaller cells; *wandering*
// plays at random; and *practice* varies a jump that just missed. The last two go on for as long as
// they find something, up to a limit. Work is counted in ticks played and the random numbers are
// seeded, so no machine or thread count changes an answer.
//
// A goal check needs no good route, so it first sends a *scout*, who wanders toward the goals. A
// search that has missed a goal asks the same scout, so the two always agree.
//
// Read on in this order:
//   puppet.h     all that reach knows of a controller
//   surfaces.h   the floors of a level, whatever the body
//   course.h     the level as one body sees it, and its footholds
//   arrival.h    an exact state, and how it came about
//   grid.h       cells
//   survey.h     strokes and forks
//   wander.cpp   wandering and practice
//   timing.h     how forgiving a jump is
//   scout.h      the quick way to a goal
//   search.cpp   the order of all this, and traps
//   report.cpp   from arrivals to the structs below
// compare.cpp says what a change loses, and envelope.cpp outlines where a jump can go.

#include "core/model/setup.h"
#include "core/reach/surfaces.h"
#include "core/reach/tape_tree.h"
#include "core/support/parallel.h"

#include <optional>
#include <string>
#include <vector>

namespace hangtime {

namespace reach {
struct Arrival;
}

/// A timing window this long is comfortable, and is measured no further.
inline constexpr double comfortableWindow = 0.25; // s

/// How far a jump's least forgiving press can move, with the rest of the tape following it.
struct Timing {
    std::size_t press = 0; ///< its index in the tape
    std::size_t earlier = 0;
    std::size_t later = 0;
    bool comfortable = false; ///< if so, the window may be wider still

    /// 1 is frame-perfect.
    std::size_t ticks() const { return earlier + 1 + later; }
    bool operator==(const Timing&) const = default;
};

/// The most forgiving way that was found from one surface to another.
struct Jump {
    std::size_t from = 0; ///< in `Reach::surfaces`
    std::size_t to = 0;
    std::size_t tape = 0;         ///< in `Reach::tapes`; it ends on the landing
    std::size_t start = 0;        ///< the last tick of the run-up
    std::optional<Timing> timing; ///< none if holding one direction is enough
    std::vector<Vec2> path;       ///< of the feet, from `start` on
    std::string moves;            ///< such as "late jump, dash, ledge grab"

    bool operator==(const Jump&) const = default;
};

/// "3 ticks", "15+ ticks" or "no timing".
std::string windowText(const Jump& jump);

/// A way from the spawn to a goal.
struct Route {
    std::size_t tape = 0;   ///< in `Reach::tapes`; it ends on touching the goal
    std::vector<Vec2> path; ///< of the feet
    /// None if nothing needs timing. A jump that ends at the goal has `to` equal to `from`.
    std::optional<Jump> tightest;

    bool operator==(const Route&) const = default;
};

/// What a search found. Whatever it lists was done; whatever it lacks may still be possible.
struct Reach {
    Setup setup;
    std::vector<Surface> surfaces;
    /// For each surface, the parts that the body stood on. Empty if no route was found.
    std::vector<std::vector<Interval>> reached;
    std::vector<Jump> jumps;                 ///< ordered by `from`, then `to`
    std::vector<std::optional<Route>> goals; ///< in the level's order; none if no route was found
    std::vector<std::size_t> traps;          ///< reached surfaces with no route on to any goal
    std::string limit;                       ///< what cut the search short, if anything did
    TapeTree tapes;                          ///< each is for `Mode::play`
    /// The first on each foothold that was reached, from which a comparison looks again.
    std::vector<std::shared_ptr<const reach::Arrival>> arrivals;

    bool reaches(std::size_t surface) const { return !reached[surface].empty(); }
    std::size_t surfacesReached() const;
    std::size_t goalsReached() const;
    /// Also true of a level without goals.
    bool reachesEveryGoal() const { return goalsReached() == goals.size(); }
    /// The tape to the level's last goal, if all are reached.
    std::optional<std::size_t> goalTape() const;
    /// Sentences on why the verdict may be wrong: a limit, and what the level's import left out.
    std::vector<std::string> caveats() const;
    const Jump* findJump(std::size_t from, std::size_t to) const;
    /// The least forgiving jump on the routes to the goals. Null if none needs timing.
    const Jump* tightestJump() const;
};

/// Searches the setup's level from its spawn. Finds nothing in a mode without levels. `early`, if
/// given, gets what is known as soon as every goal has a route.
Reach findReach(const Setup& setup, const Supervision& supervision = {},
                const std::function<void(Reach)>& early = {});

/// What `findReach` would say of the goals, found with as little of its work as will do.
bool reachesEveryGoal(const Setup& setup, const Supervision& supervision = {});

/// An outline round all that the feet pass in jumps from a surface, reached or not, down to one
/// jump's height below it. Empty if the body does not fit there.
std::vector<Vec2> jumpEnvelope(const Setup& setup, const Surface& from);

/// What one search has and another lacks.
struct ReachSurplus {
    std::vector<std::size_t> goals;
    std::vector<std::size_t> surfaces;
    /// In the `jumps` of the search that has them. Only those from surfaces that both reach: the
    /// others follow from these.
    std::vector<std::size_t> jumps;

    bool empty() const { return goals.empty() && surfaces.empty() && jumps.empty(); }
};

struct ReachChange {
    ReachSurplus lost;   ///< of `before`
    ReachSurplus gained; ///< of `after`
};

/// Compares two searches of one level, and throws InputError if their surfaces differ. Goals and
/// surfaces are as the searches say. A jump that only one of them lists is first looked for again.
ReachChange compareReach(const Reach& before, const Reach& after,
                         const Supervision& supervision = {});

} // namespace hangtime
