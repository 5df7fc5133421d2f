#pragma once

#include "core/model/setup.h"
#include "core/reach/surfaces.h"
#include "core/reach/tape_tree.h"
#include "core/support/parallel.h"

#include <optional>
#include <string>
#include <vector>

namespace hangtime {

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

/// The most comfortable way that was found from one surface to another.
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

/// What a search found. Whatever it lists was done; whatever it lacks may still be possible.
struct Reach {
    Setup setup;
    std::vector<Surface> surfaces;
    /// For each surface, the parts that the body stood on. Empty if no route was found.
    std::vector<std::vector<Surface>> reached;
    std::vector<Jump> jumps;         ///< ordered by `from`, then `to`
    std::optional<std::size_t> goal; ///< in `tapes`; none without a goal or a route to it
    TapeTree tapes;                  ///< each is for `Mode::play`

    bool reaches(std::size_t surface) const { return !reached[surface].empty(); }
    const Jump* findJump(std::size_t from, std::size_t to) const;

    bool operator==(const Reach&) const = default;
};

/// How much of a search is wanted. Each finds the same route to the goal, if `closely` is empty.
struct ReachQuery {
    enum class Detail : std::uint8_t {
        Goal,  ///< stops at the goal, and lists no jumps
        Pairs, ///< jumps have only `from` and `to`
        Full,
    };

    Detail detail = Detail::Full;
    std::vector<std::size_t> closely; ///< surfaces from which to try many more plans, in order
};

/// Searches the setup's level from its spawn. Finds nothing in a mode without levels.
Reach findReach(const Setup& setup, const Supervision& supervision = {});

/// An outline round all that the feet pass in jumps from `from`, reached or not, in a few
/// milliseconds. For one point, make `left` and `right` equal. Empty if the body does not fit.
std::vector<Vec2> jumpEnvelope(const Setup& setup, const Surface& from);

/// What one search has and another lacks.
struct ReachSurplus {
    std::vector<std::size_t> surfaces;
    /// In the `jumps` of the search that has them. Only those from surfaces that both reach: the
    /// others follow from these.
    std::vector<std::size_t> jumps;
};

struct ReachChange {
    ReachSurplus lost;   ///< of `before`
    ReachSurplus gained; ///< of `after`
};

/// Compares two searches of one level, and throws InputError if their surfaces differ. Before it
/// reports a difference it looks again more closely, so it takes longer than a search.
ReachChange compareReach(const Reach& before, const Reach& after,
                         const Supervision& supervision = {});

} // namespace hangtime
