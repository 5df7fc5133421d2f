#include "core/reach/survey.h"

#include <algorithm>
#include <numeric>
#include <utility>

namespace hangtime::reach {
namespace {

constexpr Tick longestStroke = 100'000;
constexpr double longestAbsence = 30; // s outside the level
constexpr double wideCells = 2;

constexpr std::array buttonChoices = {action::none,
                                      action::jump,
                                      action::dash,
                                      action::up,
                                      action::down,
                                      action::down | action::jump,
                                      action::down | action::dash};

// Added to a cell, to name something else about it.
constexpr Cell lastChance = 0x243f6a8885a308d3;
constexpr Cell startedWith = 0xa4093822299f31d1;
constexpr Cell inTheOpen = 0x082efa98ec4e6c89;
constexpr Cell offeredAt = 0x13198a2e03707344;

/// All that a player would notice of a state.
struct Motion {
    Vec2 feet;
    Vec2 velocity;
    std::uint64_t situation = 0;

    bool operator==(const Motion&) const = default;
};

Motion motionOf(const Pose& pose) {
    return {pose.feet, pose.velocity, pose.situation.code};
}

/// Tells when a stroke is getting nowhere.
struct Progress {
    explicit Progress(const Pose& start)
        : last(motionOf(start)), lastSpent(start.situation.spent), wasGrounded(start.grounded),
          foothold(start.foothold), begin(start.tick), lastMoved(start.tick),
          lastInLevel(start.tick) {}

    void note(const Course& course, const Pose& pose) {
        const Vec2 moved = pose.feet - last.feet;
        if (std::abs(moved.x) + std::abs(moved.y) > course.yardstick.body.x * 1e-7 ||
            pose.situation.code != last.situation || pose.situation.timed)
            lastMoved = pose.tick;
        if (course.bounds.contains(pose.feet))
            lastInLevel = pose.tick;
        const Motion now = motionOf(pose);
        repeats = repeats || (now == mark && now != last);
        if (std::has_single_bit(++notes))
            mark = now;
        last = now;
        lastSpent = pose.situation.spent;
        wasGrounded = pose.grounded;
        foothold = pose.foothold;
    }

    /// Or bouncing on the spot. Motion in whole pixels can leave the feet still for a while.
    bool isAtRest(const Course& course, const Pose& pose) const {
        if (repeats)
            return pose.tick - begin > course.longestWait(pose);
        const Tick still = pose.tick - lastMoved;
        return still > (pose.velocity == Vec2{} ? 1 : course.yardstick.airTicks) &&
               still > course.longestWait(pose);
    }

    bool isEndless(const Course& course, const Pose& pose) const {
        const auto absence = static_cast<double>(pose.tick - lastInLevel);
        return pose.tick - begin > longestStroke ||
               absence > longestAbsence * course.setup.tickRate();
    }

    Motion last;
    Motion mark = last; ///< the 1st, 2nd, 4th, 8th... that was noted
    std::size_t notes = 0;
    bool repeats = false;
    std::uint64_t lastSpent;
    bool wasGrounded;
    std::optional<std::uint32_t> foothold;
    Tick begin;
    Tick lastMoved;
    Tick lastInLevel;
};

} // namespace

Survey::Survey(const Course& course, int look, const Rect& range)
    : course_(course), look_(look), range_(range), grid_(course, look),
      wideGrid_(course, look, wideCells), random_(static_cast<std::uint64_t>(look)) {}

void Survey::lookCloser(const Rect& range) {
    range_ = range;
    grid_ = Grid(course_, ++look_);
    wideGrid_ = Grid(course_, look_, wideCells);
    seen_ = {};
    highestAtWalls_.clear();
    work_ = 0;
}

void Survey::begin(const ArrivalPtr& arrival, Errand& errand) {
    extent_ = extent_.united(arrival->pose.box);
    arrival_ = arrival;
    lastStop_ = arrival->at.isFoothold() || !arrival->before ? arrival : arrival->before;
    errand_ = &errand;
    nearlyThere_ = false;
}

bool Survey::follow(const ArrivalPtr& arrival, Errand& errand) {
    if (!seen_.insert(grid_.cellOf(arrival->pose)) && arrival->at.isFoothold())
        return false;
    begin(arrival, errand);
    const Pose& start = arrival->pose;
    const Stroke first = {start.grounded ? start.held & steeringMask : start.held, start.tick};
    tread(first, start, false);
    Pose next = start;
    course_.advance(next, first.input);
    forks_ = {start.tick, next.tick}; // a button that was held can be pressed on the second
    play(first, start, next);

    // All ways along the ground come first, so that every take-off has had its best run-up.
    std::size_t groundDone = 0;
    std::size_t airDone = 0;
    while (!mustStop()) {
        if (groundDone < alongTheGround_.size())
            branch(alongTheGround_[groundDone++]);
        else if (airDone < inTheAir_.size())
            branch(inTheAir_[airDone++]);
        else
            break;
    }
    alongTheGround_.clear();
    inTheAir_.clear();
    return true;
}

/// Holds a stroke's input until the body lands, is lost, comes to rest or only repeats what is
/// known, and notes where to fork. `pose` is one tick into the stroke.
void Survey::play(const Stroke& stroke, const Pose& start, Pose& pose) {
    const bool alongTheGround = pose.grounded;
    const int patience = patienceOf(stroke, pose);
    int knownCells = 0;
    bool inRange = true;
    bool featureless = alongTheGround && course_.isFeatureless(pose.feet);
    const bool watchesWalls = look_ > 0 || !arrival_->at.isFoothold();
    Cell cell = grid_.cellOf(start);
    std::optional<Tick> highestAtWall;
    double recordHeight = -HUGE_VAL;
    Progress progress(start);
    const auto forkAt = [&](Tick tick) {
        if (inRange && !(featureless && progress.wasGrounded))
            forks_.push_back(tick);
    };

    for (; !course_.isLost(pose); advance(pose, stroke.input, grid_.strideOf(pose))) {
        if (errand_->watch)
            errand_->watch(pose.feet);
        touchGoals(stroke, pose);

        // The last tick of anything, such as coyote time, is often the only one that will do.
        const bool changed =
            pose.situation.code != progress.last.situation || pose.foothold != progress.foothold;
        if (changed && pose.tick > stroke.begin + 1) {
            const Cell speed =
                alongTheGround ? cellAt(1, 8 * progress.last.velocity.x / course_.yardstick.speed.x)
                               : 0;
            if (isNew(cell + lastChance + speed, progress.lastSpent))
                forkAt(pose.tick - 1);
        }
        if (const std::optional<Target> landing = tread(stroke, pose, !progress.wasGrounded)) {
            offer(stroke, pose, *landing);
            std::erase(forks_, pose.tick);
            break;
        }

        // A climb may gain far less than a cell with each jump, so any new height at a wall counts.
        if (watchesWalls && pose.feet.y > recordHeight && beatsWallRecord(pose)) {
            highestAtWall = pose.tick;
            recordHeight = pose.feet.y;
            knownCells = 0;
        }

        const Cell next = featureless ? wideGrid_.cellOf(pose) + inTheOpen : grid_.cellOf(pose);
        if (next != cell) {
            cell = next;
            extent_ = extent_.united(pose.box);
            if (isNew(cell, pose.situation.spent)) {
                knownCells = 0;
                featureless = course_.isFeatureless(pose.feet);
                if (inRange && !range_.contains(pose.feet)) {
                    inRange = false;
                    if (course_.bounds.contains(pose.feet))
                        offer(stroke, pose, {});
                }
                forkAt(pose.tick);
            } else if (++knownCells > patience && !isWorthWaiting(stroke, pose)) {
                break;
            }
        }

        progress.note(course_, pose);
        if (progress.isAtRest(course_, pose))
            break;
        if (progress.isEndless(course_, pose)) {
            gaveUp_ = true;
            break;
        }
    }

    if (highestAtWall && inRange)
        forks_.insert(std::ranges::lower_bound(forks_, *highestAtWall), *highestAtWall);
    forks_.erase(std::unique(forks_.begin(), forks_.end()), forks_.end());
    if (!forks_.empty())
        (alongTheGround ? alongTheGround_ : inTheAir_)
            .push_back({stroke, start, forks_, highestAtWall, alongTheGround});
    forks_.clear();
    if (highestAtWall && !inRange && arrival_->at.isFoothold()) { // the climb goes on elsewhere
        const Cell height = cellAt(0, 16 * start.feet.y / course_.yardstick.body.y);
        pose = start;
        advance(pose, stroke.input, 1);
        if (!pose.grounded)
            offer(stroke, pose, {}, height);
    }
}

/// Plays up to `ticks`, unless each of them must be looked at.
void Survey::advance(Pose& pose, Input input, Tick ticks) {
    const Tick start = pose.tick;
    course_.advance(pose, input, errand_->watch || nearlyThere_ ? 1 : ticks);
    work_ += static_cast<std::size_t>(pose.tick - start);
}

/// How many known cells in a row a stroke may cross. Two that share cells at first may end far
/// apart, so a plain jump is played furthest. The first look is in a hurry.
int Survey::patienceOf(const Stroke& stroke, const Pose& pose) const {
    if (pose.grounded)
        return 4;
    if (stroke.airPresses == 0)
        return look_ == 0 ? 8 : 16;
    if (stroke.airPresses == 1)
        return look_ == 0 ? 1 : 8;
    return look_ == 0 ? 0 : 4;
}

/// True while a body that has let go of everything may yet see the platforms line up in a new way.
bool Survey::isWorthWaiting(const Stroke& stroke, const Pose& pose) const {
    return stroke.input == action::none && pose.grounded && !forks_.empty() &&
           pose.tick - forks_.back() < course_.longestWait(pose);
}

/// Having spent less is nearly always better, so every other look takes it to be.
bool Survey::isNew(Cell cell, std::uint64_t spent) {
    const bool isOutdone =
        spent != 0 && look_ % 2 == 0 && seen_.contains(Grid::withNothingSpent(cell, spent));
    return !isOutdone && seen_.insert(cell);
}

/// True if the body is pushing at a stretch of wall, higher up than it has yet done.
bool Survey::beatsWallRecord(const Pose& pose) {
    if (pose.velocity.x != 0 || pose.grounded || steering(pose.held) == 0)
        return false;
    const Yardstick& yardstick = course_.yardstick;
    const Cell wall = cellAt(pose.feet.x / yardstick.body.x, pose.feet.y / (2 * yardstick.jump.y));
    double& record = highestAtWalls_.try_emplace(wall, -HUGE_VAL).first->second;
    if (pose.feet.y <= record + yardstick.body.y / 100)
        return false;
    record = pose.feet.y;
    return true;
}

/// Plays a stroke again to its forks, which is cheaper than keeping a pose for each. Of two strokes
/// through a cell the first claims it, so looks take the forks from alternate ends. Waits go
/// shortest first, since of two ways that are as easy the first is kept.
void Survey::branch(const Forked& stroke) {
    std::vector<Pose> beforeForks;
    beforeForks.reserve(stroke.forks.size());
    Pose pose = stroke.start;
    for (const Tick tick : stroke.forks) {
        course_.replay(pose, stroke.input, tick - 1);
        beforeForks.push_back(pose);
    }
    work_ += static_cast<std::size_t>(pose.tick - stroke.begin);
    std::vector<std::size_t> order(beforeForks.size());
    std::iota(order.begin(), order.end(), 0);
    const auto waits = std::stable_partition(order.begin(), order.end(), [&](std::size_t index) {
        return beforeForks[index].velocity != Vec2{};
    });
    if (look_ % 2 == 0)
        std::reverse(order.begin(), waits);
    for (const std::size_t index : order) {
        if (mustStop())
            break;
        const bool atStart = stroke.forks[index] == stroke.begin;
        pose = beforeForks[index];
        if (!atStart)
            advance(pose, stroke.input, 1);
        fork(stroke, pose, atStart ? nullptr : &beforeForks[index]);
    }
}

/// Starts a stroke for each other input that makes a difference at once. A player who is never
/// late needs no others: whatever an input does later, it can be given then.
void Survey::fork(const Forked& parent, const Pose& pose, const Pose* before) {
    const Input steering = parent.input & steeringMask;
    const Input buttons = parent.input & ~steeringMask;
    // Just past an edge, there may be coyote time.
    const bool takesOff =
        pose.grounded || pose.tick == parent.highestAtWall ||
        (parent.alongTheGround && pose.tick - pose.stoodAt < course_.yardstick.airTicks / 3);
    const int airPresses = takesOff ? 0 : parent.airPresses + 1;
    Pose next;
    const auto step = [&](const Pose& from, Input input) {
        next = from;
        advance(next, input, 1);
        return motionOf(next);
    };
    std::array<Motion, buttonChoices.size() + 1> known = {step(pose, parent.input)};
    auto knownEnd = known.begin() + 1;

    // Many states on the ground lead to the same take-off, which is then played just once. Those
    // at an edge differ by the little that decides a long jump.
    const bool isOrdinary = pose.grounded && next.grounded && next.foothold == pose.foothold;
    const auto start = [&](const Pose& from, Input input, bool repressed) {
        if (!isOrdinary ||
            isNew(grid_.startOf(next) + startedWith * (input + 1), next.situation.spent))
            play({input, from.tick, &parent, repressed, airPresses}, from, next);
    };
    const auto playOtherSteerings = [&](const Pose& from, Input held, bool repressed) {
        for (const Input other : steeringChoices) {
            if (other != steering) {
                step(from, other | held);
                start(from, other | held, repressed);
            }
        }
    };
    playOtherSteerings(pose, buttons, false);

    const auto tryButtons = [&](const Pose& from, Input held, bool repressed) {
        const Motion motion = step(from, steering | held);
        if (std::find(known.begin(), knownEnd, motion) != knownEnd)
            return;
        *knownEnd++ = motion;
        start(from, steering | held, repressed);
        if (look_ > 0 || takesOff) // in the air, the first look changes one thing at a time
            playOtherSteerings(from, held, repressed);
    };
    for (const Input choice : buttonChoices)
        if (choice != buttons && (pose.grounded || std::popcount(choice) < 2))
            tryButtons(pose, choice, false);
    if (before != nullptr && holds(buttons, action::jump | action::dash)) {
        step(*before, steering);
        const Pose released = next;
        const bool staysPut =
            !released.grounded || (pose.grounded && released.foothold == arrival_->at.index);
        if (!released.dead && staysPut && step(released, parent.input) != step(released, steering))
            tryButtons(released, buttons, true);
    }
}

/// Notes the goals that the body touches, and the missing places that it nearly does.
void Survey::touchGoals(const Stroke& stroke, const Pose& pose) {
    if (errand_->missing != nullptr)
        noteNearMisses(stroke, pose);
    if (!course_.goalBounds.overlaps(pose.box))
        return;
    for (const Block* goal : course_.setup.stage->world.goalsNear(pose.box))
        if (goal->overlaps(pose.box))
            arrive(stroke, pose, {Target::Kind::Goal, goal->index});
}

/// Notes where the body stands. If it has landed or crossed to another foothold, which ends the
/// stroke, returns where.
std::optional<Target> Survey::tread(const Stroke& stroke, const Pose& pose, bool wasAirborne) {
    const auto under = pose.foothold;
    if (!under)
        return std::nullopt;
    const Target target = {Target::Kind::Foothold, *under};
    if (target != arrival_->at || wasAirborne) {
        if (target != lastStop_->at)
            arrive(stroke, pose, target);
        return target;
    }
    const double x = course_.placeOn(course_.footholds[*under].surface, pose).x;
    const Interval known = trodden_.value_or(Interval{x, x});
    trodden_ = {std::min(known.left, x), std::max(known.right, x)};
    return std::nullopt;
}

/// Times the first, second, fourth and eighth way to a target and so on, until one is comfortable.
/// Random play is seldom the best way, so it counts only as the first.
void Survey::arrive(const Stroke& stroke, const Pose& pose, Target target) {
    const std::pair ends(lastStop_->at, target);
    if (wandering_ && ways_.contains(ends))
        return;
    const std::size_t count = wandering_ ? 1 : ++landings_[ends];
    if (!std::has_single_bit(count) || errand_->watch)
        return;
    Way& way = ways_[ends];
    const std::size_t toBeat = way.arrival ? way.leeway.comfort(course_) : 0;
    if (toBeat == Leeway().comfort(course_))
        return;
    Arrival arrival = arrivalAt(stroke, pose, target);
    const Leeway leeway =
        errand_->isScouting ? Leeway() : Stopwatch(course_, arrival, work_).estimate(toBeat);
    if (leeway.comfort(course_) <= toBeat)
        return;
    if (!errand_->isScouting)
        arrival.risk = lastStop_->risk + leeway.risk(course_);
    std::erase(errand_->better, way.arrival);
    way = {std::make_shared<Arrival>(std::move(arrival)), leeway};
    errand_->better.push_back(way.arrival);
}

/// Hands a state on to another survey, unless that has had one like it. `detail` tells apart
/// states that share a cell.
void Survey::offer(const Stroke& stroke, const Pose& pose, Target target, Cell detail) {
    const Cell cell = wideGrid_.cellOf(pose) + offeredAt * (target.index + 1) + detail;
    if (!errand_->offered.contains(cell) && seen_.insert(cell))
        errand_->others.emplace_back(cell,
                                     std::make_shared<Arrival>(arrivalAt(stroke, pose, target)));
}

Arrival Survey::arrivalAt(const Stroke& stroke, const Pose& pose, Target target) const {
    std::vector<Hold> backward;
    Tick end = pose.tick;
    for (const Stroke* part = &stroke; part != nullptr; part = part->parent) {
        backward.push_back({part->input, static_cast<std::size_t>(end - part->begin)});
        end = part->begin;
        if (part->repressed) {
            backward.push_back({part->parent->input & steeringMask, 1});
            --end;
        }
    }
    Holds holds = lastStop_ == arrival_ ? Holds() : arrival_->holds;
    for (; !backward.empty(); backward.pop_back())
        if (backward.back().ticks > 0)
            holds.add(backward.back().input, backward.back().ticks);
    return {lastStop_, std::move(holds), pose, target, lastStop_->risk + unknownRisk};
}

} // namespace hangtime::reach
