#pragma once

#include "core/reach/pilot.h"

#include <functional>
#include <map>
#include <tuple>
#include <utility>

namespace hangtime::reach {

/// Flies an opening and every variation on it, as a tree: at each chance to turn, to use a move in
/// the air or to jump off a wall, a copy of the flight takes it. No shared tick is stepped twice.
template <class Traits>
class Variations {
public:
    using State = typename Traits::State;
    /// Is told of a flight that has landed, or has just touched the goal.
    using Listener = std::function<void(const Pilot<Traits>&)>;

    Variations(const Mover<Traits>& mover, int fineness, Listener onLanding, Listener onGoal)
        : mover_(mover), choices_(airMoveChoices(mover.repertoire)),
          wallSpacing_(mover.body.height / fineness), onLanding_(std::move(onLanding)),
          onGoal_(std::move(onGoal)) {}

    void fly(const State& start, const Plan& opening, const Breadth& breadth) {
        breadth_ = &breadth;
        const bool isPlain = opening.hold == never && opening.launch != Plan::Launch::DashJump;
        const bool turns = breadth.turnGap != never && (isPlain || breadth.combines);
        const Pilot<Traits> pilot(mover_, mover_.stage.world, opening, start);
        follow({pilot, turns ? pilot.launchTick() : never});
    }

private:
    static constexpr int longestWallChain = 400;
    static constexpr int levelWallJumps = 3; // a longer chain must gain height

    /// A flight, and the chances that it has yet to pass up.
    struct Branch {
        Pilot<Traits> pilot;
        Tick nextTurn = 0;
        std::size_t nextMoment = 0;
        bool mayStop = false;
        bool mayWallJump = true;
    };

    struct WallRecord {
        double height = 0;
        int effort = 0;
    };

    void follow(Branch branch) {
        Pilot<Traits>& pilot = branch.pilot;
        for (bool flying = true; flying && pilot.state().position.y >= mover_.bottom;) {
            forkSteering(branch);
            if (pilot.takesOrders()) {
                forkAirMoves(branch);
                if (pilot.tally().wallJumps == pilot.plan.wallJumps && pilot.isOnWall()) {
                    if (std::exchange(branch.mayWallJump, false))
                        forkWallJump(branch);
                    if (pilot.plan.wallJumps > 1)
                        return; // it would only fall back down the shaft
                }
            }
            flying = pilot.step();
            if (mover_.atGoal(pilot.state()))
                onGoal_(pilot);
        }
        if (pilot.landed())
            onLanding_(pilot);
    }

    void forkSteering(Branch& branch) {
        const Tick tick = branch.pilot.ticks();
        if (tick == branch.nextTurn) {
            // Ever more sparsely, after the time of one jump.
            branch.nextTurn += breadth_->turnGap * (1 + tick / mover_.airTicks);
            if (tick > 3 * mover_.airTicks)
                branch.nextTurn = never;
            Branch turned = branch;
            turned.pilot.plan.turn = tick;
            turned.nextTurn = never;
            turned.mayStop = true;
            follow(turned);
        }
        if (branch.mayStop && branch.pilot.hasBraked()) {
            branch.mayStop = false;
            Branch stopped = branch;
            stopped.pilot.plan.stops = true;
            follow(stopped);
        }
    }

    void forkAirMoves(Branch& branch) {
        const Plan& plan = branch.pilot.plan;
        const std::vector<Moment>& moments = breadth_->moments;
        if (plan.airFrom != never || plan.hold != never ||
            branch.pilot.tally().wallJumps < plan.wallJumps)
            return;
        const std::size_t before = branch.nextMoment;
        while (branch.nextMoment < moments.size() &&
               branch.pilot.hasPassed(moments[branch.nextMoment]))
            ++branch.nextMoment;
        if (branch.nextMoment == before)
            return;
        const Moment& moment = moments[branch.nextMoment - 1];
        for (const AirMoves& air : choices_) {
            const bool steers = breadth_->combines || air.dashes == 0;
            if ((moment.rising && air.jumps > 0) || (!steers && plan.turn != never) ||
                (plan.stops && air.jumps == 0))
                continue;
            Branch moved = branch;
            moved.pilot.plan.air = air;
            moved.pilot.plan.airFrom = branch.pilot.ticks();
            moved.pilot.plan.moment = moment;
            moved.nextTurn = steers ? branch.nextTurn : never;
            moved.mayWallJump = branch.mayWallJump && plan.wallJumps == 0;
            follow(moved);
        }
    }

    void forkWallJump(const Branch& branch) {
        const Plan& plan = branch.pilot.plan;
        if (plan.wallJumps == longestWallChain ||
            (plan.wallJumps >= levelWallJumps && branch.pilot.height() <= 0))
            return;
        for (const bool sameWall : {false, true}) {
            if ((plan.wallJumps > 0 && sameWall != plan.sameWall) ||
                !isBestOnWall(branch.pilot, sameWall))
                continue;
            Branch jumped = {branch.pilot, never};
            ++jumped.pilot.plan.wallJumps;
            jumped.pilot.plan.sameWall = sameWall;
            follow(jumped);
        }
    }

    /// Many flights meet a wall at much the same place. Only a higher or simpler one goes on.
    bool isBestOnWall(const Pilot<Traits>& pilot, bool sameWall) {
        const Vec2 feet = pilot.state().position;
        const WallRecord mine = {feet.y, effortOf(pilot.plan, pilot.tally())};
        const auto [entry, isFirst] = wallRecords_.try_emplace(
            {feet.x, std::floor(feet.y / wallSpacing_), sameWall, pilot.plan.airFrom == never},
            mine);
        WallRecord& best = entry->second;
        const bool isBetter =
            mine.height > best.height + wallSpacing_ / 16 || mine.effort < best.effort;
        if (isBetter)
            best = {std::max(best.height, mine.height), std::min(best.effort, mine.effort)};
        return isFirst || isBetter;
    }

    const Mover<Traits>& mover_;
    std::vector<AirMoves> choices_;
    double wallSpacing_;
    Listener onLanding_;
    Listener onGoal_;
    const Breadth* breadth_ = nullptr;
    std::map<std::tuple<double, double, bool, bool>, WallRecord> wallRecords_;
};

} // namespace hangtime::reach
