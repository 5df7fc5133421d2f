#pragma once

#include "core/model/tape.h"
#include "core/scenarios/trial.h"

#include <array>
#include <cmath>
#include <limits>
#include <map>
#include <optional>
#include <tuple>

// The farthest or the highest flight that a controller can make, found by playing it.
//
// Between presses there is little to choose: keep jump held, and steer whichever way keeps the most
// speed. So a flight is a few legs, each begun by a press. The search rides every leg to its end
// and, on each tick, tries every press that is left. Those become the legs of the next round.
//
// Of two legs with the same moves left, one that is no further, higher, faster or sooner ready is
// dropped. If too many remain, those with the most promise are kept. The result is always a tape
// that was played, so it can fall short of the best but never overstate it.
namespace hangtime {

/// What a body can still do before it lands. Times are ticks to come.
struct MovesLeft {
    int airJumps = 0;
    int airDashes = 0;
    Tick footing = 0;  ///< for a jump from the ground or a wall
    Tick dashing = 0;  ///< of a dash under way
    Tick cooldown = 0; ///< before the next dash, counting `dashing`
    bool canDash = false;
    bool neutralMayHelp = false;   ///< a jump differs with no direction held
    bool lettingGoMayHelp = false; ///< the body may be lighter without jump held
};

struct FlightAim {
    enum class Kind : std::uint8_t { Far, High };

    Kind kind = Kind::Far;
    double depth = 0;            ///< how far below height 0 the feet may arrive, going far
    double dashDepth = 0;        ///< the same in a dash, if that is more
    bool arrivesPushing = false; ///< right must be held on arrival, as for a ledge grab
};

template <class Controller>
class FlightSearch {
public:
    using State = typename Controller::State;
    using MovesOf = MovesLeft (*)(const Controller&, const State&);

    struct Result {
        double best = 0; ///< the x or y of the feet
        State start;
        Tape tape;
    };

    FlightSearch(const Trial<Controller>& trial, const Stage& stage, MovesOf movesOf, FlightAim aim)
        : controller_(trial.controller()), stage_(stage), movesOf_(movesOf), aim_(aim),
          patience_(trial.patience()) {}

    /// Adds a place to start from, heading right. The first must be one from which it can jump.
    void startFrom(const State& start) { legs_.push_back({start, start.position.x}); }

    /// Adds the same place, reached at each moment of a dash along `ground` and the speed it
    /// leaves.
    void startDashingUpTo(const State& edge, const Stage& ground) {
        if (!movesOf_(controller_, edge).canDash)
            return;
        constexpr std::size_t mostStarts = 400;
        State state = edge;
        for (Input buttons = action::dash; legs_.size() < mostStarts; buttons = action::none) {
            steer(state, buttons, ground);
            if (movesOf_(controller_, state).dashing == 0 && state.velocity.x <= edge.velocity.x)
                break;
            const double runUp = state.position.x - edge.position.x;
            legs_.push_back({state, edge.position.x - runUp, 0, 0, Press::Dash});
            legs_.back().state.position = edge.position;
        }
    }

    /// None if a flight goes on for ever.
    std::optional<Result> run() {
        const MovesLeft moves = movesOf_(controller_, legs_.front().state);
        if (aim_.kind == FlightAim::Kind::Far) {
            if (!measureYardstick())
                return std::nullopt;
            limitEffort(moves);
        }
        const Vec2 start = legs_.front().state.position;
        best_.value = aim_.kind == FlightAim::Kind::Far ? start.x : start.y;
        for (std::size_t next = 0; next < legs_.size();) {
            for (const std::size_t end = legs_.size(); next < end; ++next)
                if (!ride(next))
                    return std::nullopt;
            acceptOffers(moves);
        }
        return replayBest();
    }

private:
    enum class Press : std::uint8_t { None, Jump, NeutralJump, Dash, LetGo };

    struct Leg {
        State state; ///< just after its press
        double startX = 0;
        std::size_t parent = 0;
        Tick pressTick = 0;
        Press press = Press::None;
    };

    struct Offer {
        Leg leg;
        std::array<double, 6> merits{}; ///< more of each is better
        double promise = 0;
    };

    /// What legs must share to be rivals.
    struct Rivalry {
        Press press = Press::None;
        int airJumps = 0;
        int airDashes = 0;
        bool hasFooting = false;
        bool holdsJump = false;

        auto parts() const { return std::tie(press, airJumps, airDashes, hasFooting, holdsJump); }
        bool operator<(const Rivalry& other) const { return parts() < other.parts(); }
    };

    struct Best {
        double value = 0;
        std::size_t leg = 0;
        Tick endTick = 0;
    };

    /// A plain jump, which sets the scale for everything that is only a matter of effort.
    struct Yardstick {
        double rise = 0;
        double airJumpRise = 0;
        double launchSpeed = 0;
        double fallDistance = 0; ///< from the apex
        Tick ticks = 0;
    };

    /// One tick with these buttons. Speed above the top speed may last longer if right is let go.
    Input steer(State& state, Input buttons, const Stage& stage) const {
        const State before = state;
        Input chosen = buttons | action::right;
        stepOn(controller_, stage, state, chosen);
        const bool mustPush = aim_.arrivesPushing && !canArrive(state);
        const bool mayHaveBraked = state.jumped || state.velocity.x < before.velocity.x;
        if (aim_.kind == FlightAim::Kind::High || mustPush || !mayHaveBraked)
            return chosen;
        for (const Input input : {buttons, buttons | action::left}) {
            State other = before;
            stepOn(controller_, stage, other, input);
            if (other.velocity.x > state.velocity.x) {
                state = other;
                chosen = input;
            }
        }
        return chosen;
    }

    /// Plays a press, or for `None` one more tick as before.
    void play(State& state, Press press, Tape* tape = nullptr) const {
        const auto keep = [&](Input input) {
            if (tape != nullptr)
                tape->push_back(input);
        };
        const Input jumpAsItIs = state.held & action::jump;
        if (isJump(press) && jumpAsItIs != action::none)
            keep(steer(state, action::none, stage_));
        switch (press) {
        case Press::None: return keep(steer(state, jumpAsItIs, stage_));
        case Press::Dash: return keep(steer(state, jumpAsItIs | action::dash, stage_));
        case Press::LetGo: return keep(steer(state, action::none, stage_));
        case Press::Jump: return keep(steer(state, action::jump, stage_));
        case Press::NeutralJump:
            stepOn(controller_, stage_, state, action::jump);
            return keep(action::jump);
        }
    }

    static bool isJump(Press press) { return press == Press::Jump || press == Press::NeutralJump; }

    bool canArrive(const State& state, bool dashing = false) const {
        const double depth = dashing ? std::max(aim_.depth, aim_.dashDepth) : aim_.depth;
        return controller_.body({}).isAbove(Rect{}, state.position.y + depth);
    }

    bool isOver(const State& state, const MovesLeft& moves) const {
        if (state.grounded)
            return state.velocity.x <= 0 || aim_.kind == FlightAim::Kind::High;
        if (state.velocity.y > 0)
            return false;
        if (aim_.kind == FlightAim::Kind::High)
            return moves.footing == 0;
        // Sinking further than a few jumps can make good never pays.
        const double recoverable = std::min(moves.airJumps, 3) * yardstick_.airJumpRise +
                                   (moves.footing > 0 ? yardstick_.rise : 0);
        return !canArrive(state, moves.canDash || moves.dashing > 0) &&
               state.position.y + aim_.depth + recoverable < 0;
    }

    /// False if it never ends.
    bool ride(std::size_t leg) {
        State state = legs_[leg].state;
        bool wasGrounded = legs_[leg].press == Press::None || legs_[leg].press == Press::Dash;
        bool lettingGoHelped = false;
        for (Tick age = 0; state.tick < patience_; ++age) {
            if (aim_.kind == FlightAim::Kind::High)
                score(state.position.y, leg, state.tick);
            if (state.grounded && !wasGrounded)
                return true;
            const MovesLeft moves = movesOf_(controller_, state);
            const bool over = isOver(state, moves);
            if (age % stride_ == 0 || isAboutToChange(moves) || over)
                offerPresses(leg, state, moves);
            if (moves.lettingGoMayHelp && holds(state.held, action::jump))
                offerLettingGo(leg, state, lettingGoHelped);
            if (over)
                return true;
            const bool arrives =
                aim_.kind == FlightAim::Kind::Far && canArrive(state, moves.dashing > 0);
            wasGrounded = state.grounded;
            play(state, Press::None);
            if (arrives) // a tick moves across before it moves down
                score(state.position.x, leg, state.tick);
        }
        return false;
    }

    /// The best moment is often the first or last of a window, which a stride must not step over.
    static bool isAboutToChange(const MovesLeft& moves) {
        const auto endsSoon = [](Tick ticks) { return ticks == 1 || ticks == 2; };
        return endsSoon(moves.footing) || endsSoon(moves.dashing) || endsSoon(moves.cooldown);
    }

    void score(double value, std::size_t leg, Tick tick) {
        if (value > best_.value)
            best_ = {value, leg, tick};
    }

    void offerPresses(std::size_t leg, const State& state, const MovesLeft& moves) {
        if (moves.footing > 0 || moves.airJumps > 0)
            offer(leg, state, Press::Jump);
        if (moves.footing > 0 && moves.neutralMayHelp)
            offer(leg, state, Press::NeutralJump);
        if (moves.canDash && !holds(state.held, action::dash))
            offer(leg, state, Press::Dash);
    }

    /// As soon as that is lighter, and at the end of the rise, since it may set the fall's gravity.
    void offerLettingGo(std::size_t leg, const State& state, bool& helpedBefore) {
        State held = state;
        State released = state;
        play(held, Press::None);
        play(released, Press::LetGo);
        const bool helps = released.velocity.y > held.velocity.y;
        const bool riseEnds = state.velocity.y > 0 && held.velocity.y <= 0;
        if ((helps && !helpedBefore) || riseEnds)
            offer(leg, state, Press::LetGo);
        helpedBefore = helps;
    }

    void offer(std::size_t parent, const State& before, Press press) {
        Offer next = {{before, legs_[parent].startX, parent, before.tick, press}};
        State& state = next.leg.state;
        play(state, press);
        if (isJump(press) && !state.jumped)
            return;
        const MovesLeft moves = movesOf_(controller_, state);
        next.merits = {state.position.y, state.velocity.y};
        next.promise = state.position.y;
        if (aim_.kind == FlightAim::Kind::Far) {
            next.merits = {state.position.y,
                           state.velocity.y,
                           state.position.x,
                           state.velocity.x,
                           static_cast<double>(moves.footing),
                           -static_cast<double>(moves.cooldown)};
            next.promise = promiseOf(state, moves);
        }
        for (double& length : std::span(next.merits).first(4))
            length = withoutRoundingError(length);
        next.promise = withoutRoundingError(next.promise);
        const Rivalry rivalry = {press, moves.airJumps, moves.airDashes, moves.footing > 0,
                                 holds(state.held, action::jump)};
        keepIfWorthwhile(next, offers_[rivalry]);
    }

    /// Many legs are equal but for rounding, which must not choose between them: it changes with
    /// the unit of length.
    double withoutRoundingError(double length) const {
        constexpr double offRoundNumbers = 0.371;
        return std::floor(length / (controller_.params().bodyHeight * 1e-6) + offRoundNumbers);
    }

    /// Roughly how far it will get, if the height that it has and can gain is spent in equal falls.
    double promiseOf(const State& state, const MovesLeft& moves) const {
        const double launchShare = std::max(state.velocity.y, 0.0) / yardstick_.launchSpeed;
        const double height =
            state.position.y + aim_.depth + moves.airJumps * yardstick_.airJumpRise +
            (launchShare * launchShare + (moves.footing > 0 ? 1 : 0)) * yardstick_.rise;
        const double falls = 1 + moves.airJumps + moves.airDashes;
        const double fallShare = std::sqrt(std::abs(height) / falls / yardstick_.rise);
        const double seconds =
            static_cast<double>(yardstick_.ticks) / controller_.params().tickRate;
        const double carried = state.velocity.x * seconds / 4;
        return state.position.x + carried +
               falls * std::copysign(fallShare, height) * yardstick_.fallDistance;
    }

    void keepIfWorthwhile(const Offer& next, std::vector<Offer>& rivals) const {
        const auto isAsGood = [](const Offer& a, const Offer& b) {
            return std::equal(a.merits.begin(), a.merits.end(), b.merits.begin(),
                              std::greater_equal<>());
        };
        const auto lessPromising = [](const Offer& a, const Offer& b) {
            return a.promise < b.promise;
        };
        for (Offer& rival : rivals) {
            if (isAsGood(rival, next))
                return;
            if (isAsGood(next, rival)) {
                rival = next;
                return;
            }
        }
        if (rivals.size() < mostRivals_)
            return rivals.push_back(next);
        Offer& worst = *std::min_element(rivals.begin(), rivals.end(), lessPromising);
        if (lessPromising(worst, next))
            worst = next;
    }

    /// False if a plain jump never comes down.
    bool measureYardstick() {
        const State& start = legs_.front().state;
        const double least = controller_.body({}).skin;
        State state = start;
        const auto jumpToApex = [&] {
            const double from = state.position.y;
            play(state, Press::Jump);
            yardstick_.launchSpeed = std::max({yardstick_.launchSpeed, state.velocity.y, least});
            while (state.velocity.y > 0 && state.tick < patience_)
                play(state, Press::None);
            return std::max(state.position.y - from, least);
        };
        yardstick_.rise = jumpToApex();
        const State apex = state;
        while (state.position.y > start.position.y && state.tick < patience_)
            play(state, Press::None);
        if (state.tick >= patience_)
            return false;
        yardstick_.fallDistance = state.position.x - apex.position.x;
        yardstick_.ticks = state.tick - start.tick;
        state = apex;
        yardstick_.airJumpRise = jumpToApex();
        return true;
    }

    /// The more moves and the more ticks in a jump, the fewer legs can be afforded within a frame.
    void limitEffort(const MovesLeft& moves) {
        constexpr Tick triesPerJump = 96;
        constexpr int mostMixesInFull = 36;
        const int mixes = (1 + moves.airJumps) * (1 + moves.airDashes); // of moves that can be left
        const double rivalsInAll = std::min(50'000 / static_cast<double>(yardstick_.ticks), 108.0);
        stride_ = 1 + yardstick_.ticks / triesPerJump;
        mostRivals_ = static_cast<std::size_t>(std::clamp(rivalsInAll / mixes, 2.0, 24.0));
        if (mixes > mostMixesInFull)
            mostRivalries_ = 4;
    }

    /// Makes the next round's legs. If it must choose, it takes those that have spent air jumps and
    /// dashes most evenly.
    void acceptOffers(const MovesLeft& atStart) {
        std::multimap<int, const std::vector<Offer>*> byUnevenness;
        for (const auto& [rivalry, rivals] : offers_)
            byUnevenness.emplace(std::abs(rivalry.airJumps * atStart.airDashes -
                                          rivalry.airDashes * atStart.airJumps),
                                 &rivals);
        while (byUnevenness.size() > mostRivalries_)
            byUnevenness.erase(std::prev(byUnevenness.end()));
        for (const auto& [unevenness, rivals] : byUnevenness)
            for (const Offer& offer : *rivals)
                legs_.push_back(offer.leg);
        offers_.clear();
    }

    Result replayBest() const {
        std::vector<const Leg*> chain; // the last first
        for (std::size_t leg = best_.leg; legs_[leg].press != Press::None; leg = legs_[leg].parent)
            chain.push_back(&legs_[leg]);
        Result result = {best_.value, legs_.front().state};
        result.start.position.x = legs_[best_.leg].startX;
        result.tape.reserve(static_cast<std::size_t>(best_.endTick));
        for (State state = result.start; state.tick < best_.endTick;) {
            const bool isDue = !chain.empty() && chain.back()->pressTick == state.tick;
            play(state, isDue ? chain.back()->press : Press::None, &result.tape);
            if (isDue)
                chain.pop_back();
        }
        return result;
    }

    const Controller& controller_;
    const Stage& stage_;
    MovesOf movesOf_;
    FlightAim aim_;
    Tick patience_;
    Yardstick yardstick_;
    Tick stride_ = 1; ///< ticks between tries
    std::size_t mostRivals_ = 4;
    std::size_t mostRivalries_ = std::numeric_limits<std::size_t>::max();
    std::vector<Leg> legs_;
    std::map<Rivalry, std::vector<Offer>> offers_; ///< for the next round
    Best best_;
};

} // namespace hangtime
