#include "core/match/surroundings.h"

#include "core/support/quantile.h"
#include "core/support/text.h"

#include <algorithm>
#include <cmath>
#include <functional>

namespace hangtime::matching {
namespace {

std::span<const double> heightsIn(const Track& y, Rows rows) {
    return std::span(y.values).subspan(rows.first, rows.ticks() + 1);
}

/// Some games jitter as they stand.
bool isTremor(const Track& y, Rows rows) {
    const auto [low, high] = std::ranges::minmax(heightsIn(y, rows));
    return high - low < 0.012 * y.size;
}

/// Rows at one height, or one row between a fall and a rise: where a floor may be.
struct Rest {
    Rows rows;
    double height = 0;
    bool certain = false; ///< if not, it may be an air jump or a dash
};

class GroundFinder {
public:
    explicit GroundFinder(const Evidence& evidence)
        : evidence_(evidence), y_(evidence.track(Axis::Y)), end_(y_.values.size() - 1),
          levelStep_(0.02 * y_.speed / evidence.tickRate + y_.floatError) {}

    std::vector<Rest> floors() const {
        std::vector<Rest> rests;
        for (std::size_t row = 0; row <= end_; ++row) {
            Rows rows = {row, row};
            while (rows.last < end_ && std::abs(y_.step(rows.last + 1)) <= levelStep_)
                ++rows.last;
            row = rows.last;
            const bool fellHere = rows.first == 0 || y_.step(rows.first) < 0;
            const bool risesNext = rows.last == end_ || y_.step(rows.last + 1) > 0;
            if ((fellHere && risesNext) || rows.ticks() > 0) {
                const auto heights = heightsIn(y_, rows);
                rests.push_back({rows, median({heights.begin(), heights.end()}), isFloor(rows)});
            }
        }

        // A doubtful rest is a floor if it is level with the sure one before or after it.
        std::vector<Rest> floors;
        auto next = rests.begin();
        for (auto rest = rests.begin(); rest != rests.end(); ++rest) {
            next = std::find_if(std::max(next, rest), rests.end(), std::mem_fn(&Rest::certain));
            const bool lowPoint = rest->rows.first == 0 || y_.step(rest->rows.first) < 0;
            const Rest& after = next != rests.end() ? *next : rests.back();
            const bool level = (!floors.empty() && isLevel(*rest, floors.back())) ||
                               (&after != &*rest && isLevel(*rest, after));
            if (rest->certain || (lowPoint && level))
                floors.push_back(*rest);
        }
        return floors;
    }

private:
    bool isLevel(const Rest& a, const Rest& b) const {
        return std::abs(a.height - b.height) <= y_.tolerance() - y_.rounding / 2;
    }

    bool isFloor(Rows rows) const {
        const std::size_t row = rows.first;
        const std::size_t dashRow = std::min(row + 1, end_);
        const bool mayDash = row > 0 && dashStarts({rowBefore(row, longestLag), dashRow});
        if (mayDash)
            return false;
        if (staysAt(row) || (row == 0 && rows.ticks() > 1))
            return true;
        if (row < 2)
            return false;
        const double fall = -y_.step(row - 1);
        const double lastFall = -y_.step(row);
        const double fast = 3 * levelStep_ + 1.5 * y_.rounding;
        const bool cutShort = lastFall > 0 && lastFall < 0.9 * fall - 1.5 * y_.rounding;
        return cutShort || (rows.ticks() > 0 && lastFall > fast);
    }

    /// True if the body keeps this height for longer than any apex lasts.
    bool staysAt(std::size_t row) const {
        const std::size_t last = row + evidence_.ticksIn(0.25);
        return last <= end_ && isTremor(y_, {row, last});
    }

    bool dashStarts(Rows rows) const {
        for (std::size_t row = rows.first + 1; row <= rows.last; ++row)
            if (holds(evidence_.cues[row].held & ~evidence_.cues[row - 1].held, action::dash))
                return true;
        return false;
    }

    const Evidence& evidence_;
    const Track& y_;
    std::size_t end_;
    double levelStep_;
};

std::vector<Rest> withoutTremors(const std::vector<Rest>& floors, const Track& y) {
    std::vector<Rest> joined;
    for (const Rest& floor : floors) {
        if (!joined.empty() && isTremor(y, {joined.back().rows.last, floor.rows.first}))
            joined.back().rows.last = floor.rows.last;
        else
            joined.push_back(floor);
    }
    return joined;
}

/// The old floor goes at once, and a higher one comes once the body is above it for good.
void floorFlight(Evidence& evidence, Rows flight) {
    const Track& y = evidence.track(Axis::Y);
    std::vector<Cue>& cues = evidence.cues;
    const double lowest = std::ranges::min(heightsIn(y, flight));
    const double abyss = lowest - y.size;
    const double landing = evidence.grounded[flight.last] ? evidence.ground[flight.last] : abyss;
    const double meanwhile = lowest < landing - y.tolerance() ? abyss : landing;

    std::size_t apex = flight.last;
    while (apex > flight.first + 1 && y.step(apex) <= 0)
        --apex;
    for (std::size_t row = flight.first + 1; row <= flight.last; ++row)
        cues[row].floor = row > apex ? landing : meanwhile;

    if (y.step(flight.first + 1) > 0) {
        cues[flight.first + 1].floor = cues[flight.first].floor;
        return;
    }
    // The body left the ledge a little before its fall showed.
    const std::size_t latest = flight.first;
    std::size_t earliest = latest;
    while (earliest > 1 && evidence.grounded[earliest - 2] &&
           latest - earliest < evidence.ticksIn(0.1))
        --earliest;
    if (latest == 0 || !evidence.grounded[latest - 1])
        return;
    cues[latest].floor = cues[latest + 1].floor;
    evidence.guesses.push_back(
        {Guess::Event::Ledge, latest, {earliest, latest + 1}, {earliest - 1, flight.last}});
}

/// Returns how many there are.
std::size_t findCeilings(Evidence& evidence) {
    const Track& y = evidence.track(Axis::Y);
    const double gravityStep = y.accel / (evidence.tickRate * evidence.tickRate);
    const double abrupt = 8 * gravityStep + 2 * y.rounding;
    const Input explanations = action::jump | action::dash;
    double tallest = 0;
    for (const Rows& flight : evidence.flights)
        tallest =
            std::max(tallest, std::ranges::max(heightsIn(y, flight)) - y.values[flight.first]);

    std::size_t count = 0;
    for (const Rows& flight : evidence.flights) {
        for (std::size_t row = flight.first + 2; row < flight.last; ++row) {
            const double rise = std::max(y.step(row - 1), y.step(row));
            const bool stopsDead = y.step(row) > 0 && y.step(row + 1) <= 0 && rise > abrupt;
            // One jump must be free, or any arc could be put down to ceilings.
            const bool isTallest = y.values[row] - y.values[flight.first] > tallest - y.tolerance();
            const Rows recent = {std::max(rowBefore(row, longestLag), flight.first + 2), row + 1};
            if (!stopsDead || isTallest || evidence.changes(explanations, recent))
                continue;
            ++count;
            for (std::size_t under = row - 1; under <= row + 1; ++under)
                evidence.cues[under].ceiling = y.values[row];
        }
    }
    return count;
}

/// An engine nudges a body that leans on a wall about by its collision margin.
bool staysPut(const Track& x, std::size_t row) {
    return std::abs(x.step(row)) <= x.floatError + x.size * 1e-3;
}

/// True if the body arrives at `row` and then stays there, although it is steered on.
bool meetsWall(const Evidence& evidence, std::size_t row, int side) {
    const Track& x = evidence.track(Axis::X);
    if (x.step(row) * side <= 0 || !staysPut(x, row + 1) || !staysPut(x, row + 2))
        return false;
    const double approach = (x.values[row] - x.values[row - 3]) * side / 3;
    const bool lands = evidence.grounded[row] && !evidence.grounded[row - 1];
    const bool steeredOn = !evidence.changes(action::left | action::right | action::down,
                                             {rowBefore(row, longestLag), row + 1});
    return approach > x.rounding + x.size * 2e-3 && !lands && steeredOn;
}

std::size_t findWalls(Evidence& evidence) {
    const Track& x = evidence.track(Axis::X);
    std::size_t count = 0;
    for (std::size_t row = 3; row + 2 < x.values.size(); ++row) {
        const int side = steering(evidence.cues[row].held);
        if (side == 0 || !meetsWall(evidence, row, side))
            continue;
        ++count;
        evidence.cues[row].wallSide = side;
        evidence.cues[row].wallGap = std::abs(x.step(row));
        // The tick that leaves the wall begins against it, unless it goes over the top.
        for (bool stays = true; stays && row + 1 < x.values.size(); ++row) {
            const double step = x.step(row + 1) * side;
            stays = staysPut(x, row + 1);
            if (stays || step < 0)
                evidence.cues[row + 1].wallSide = side;
        }
    }
    return count;
}

} // namespace

void findGround(Evidence& evidence) {
    const Track& y = evidence.track(Axis::Y);
    const std::vector<Rest> floors = withoutTremors(GroundFinder(evidence).floors(), y);
    evidence.grounded.assign(y.values.size(), false);
    evidence.ground.resize(y.values.size());
    for (std::size_t index = 0; index < floors.size(); ++index) {
        const Rows rows = floors[index].rows;
        for (std::size_t row = rows.first; row <= rows.last; ++row) {
            evidence.grounded[row] = true;
            evidence.ground[row] = floors[index].height;
            evidence.cues[row].floor = floors[index].height;
        }
        const bool isLast = index + 1 == floors.size();
        const std::size_t end = isLast ? y.values.size() - 1 : floors[index + 1].rows.first;
        if (end > rows.last)
            evidence.flights.push_back({rows.last, end});
    }
}

void findSurroundings(Evidence& evidence) {
    for (const Rows& flight : evidence.flights)
        floorFlight(evidence, flight);
    std::ranges::sort(evidence.guesses, {}, &Guess::row);

    if (const std::size_t count = findCeilings(evidence); count > 0)
        evidence.notes.push_back("A ceiling is taken to have stopped " + counted(count, "jump") +
                                 ".");
    if (const std::size_t count = findWalls(evidence); count > 0)
        evidence.notes.push_back("A wall is taken to have stopped " + counted(count, "run") + ".");
}

void takeSurroundings(Evidence& evidence, std::span<const Surroundings> known) {
    const Track& y = evidence.track(Axis::Y);
    for (std::size_t row = 0; row < known.size(); ++row) {
        Cue& cue = evidence.cues[row];
        cue.floor = known[row].floor;
        cue.wallSide = known[row].wallGap ? 1 : 0;
        cue.wallGap = known[row].wallGap.value_or(0);
        evidence.ground.push_back(cue.floor);
        evidence.grounded.push_back(known[row].grounded);
        if (known[row].grounded || row == 0)
            continue;
        if (known[row - 1].grounded || evidence.flights.empty())
            evidence.flights.push_back({row - 1, row});
        evidence.flights.back().last = std::min(row + 1, known.size() - 1);
        // A flight that starts a margin above the floor may end a tick later for that.
        if (y.step(row) < 0 && known[evidence.flights.back().last].grounded)
            cue.floor -= y.margin;
    }
}

} // namespace hangtime::matching
