#include "core/reach/plans.h"

#include <algorithm>

namespace hangtime::reach {

std::vector<Plan> jumpOpenings(const Repertoire& repertoire, Tick riseTicks, int fineness) {
    std::vector<Plan> plans = {{Plan::Launch::Jump}};
    for (int part = fineness; part >= 0 && repertoire.cutsJumps; --part) {
        const Tick hold = std::max<Tick>(riseTicks * part / (fineness + 2), 1);
        if (hold != plans.back().hold)
            plans.push_back({Plan::Launch::Jump, hold});
    }
    if (repertoire.dashTicks > 0)
        plans.push_back({Plan::Launch::DashJump});
    return plans;
}

std::vector<AirMoves> airMoveChoices(const Repertoire& repertoire) {
    const AirMoves all = {repertoire.airJumps, repertoire.airDashes};
    std::vector<AirMoves> choices;
    for (const AirMoves choice :
         {AirMoves{0, std::min(all.dashes, 1)}, {std::min(all.jumps, 1), 0}, {all.jumps, 0}, all})
        if (choice != AirMoves() && std::ranges::find(choices, choice) == choices.end())
            choices.push_back(choice);
    return choices;
}

Breadth narrowBreadth(Tick airTicks) {
    return {(airTicks + 1) / 2, {{0.5, true}, atApex, {0}}};
}

Breadth wideBreadth(Tick airTicks, int fineness) {
    const Tick turns = Tick{8} * fineness;
    Breadth breadth = {(airTicks + turns - 1) / turns, {{0.5, true}, atApex}, true};
    for (int step = fineness - 1; step >= -3 * fineness; --step)
        breadth.moments.push_back({0.5 * step / fineness});
    return breadth;
}

std::vector<Plan> boldestPlans(const Repertoire& repertoire, Tick riseTicks) {
    std::vector<Plan> plans = jumpOpenings(repertoire, riseTicks);
    for (Plan plan : std::vector(plans)) {
        plan.airFrom = 0;
        for (const AirMoves air : airMoveChoices(repertoire)) {
            for (const Moment moment : {atApex, Moment()}) {
                plan.air = air;
                plan.moment = moment;
                if (plan.hold == never)
                    plans.push_back(plan);
            }
        }
    }
    return plans;
}

int effortOf(const Plan& plan, const Tally& tally) {
    return static_cast<int>(plan.launch != Plan::Launch::WalkOff) +
           static_cast<int>(plan.launch == Plan::Launch::DashJump) +
           static_cast<int>(tally.steered) + tally.airJumps + tally.dashes + tally.wallJumps;
}

std::string movesText(const Plan& plan, const Tally& tally, bool late,
                      std::span<const std::string_view> states) {
    const auto saw = [&](std::string_view state) {
        return std::ranges::find(states, state) != states.end();
    };
    std::string text;
    const auto add = [&](bool used, std::string_view word, int times = 1) {
        if (used)
            text.append(text.empty() ? "" : ", ")
                .append(word)
                .append(times > 1 ? " ×" + std::to_string(times) : "");
    };
    const std::string jump = plan.hold == never ? "jump" : plan.hold == 1 ? "tap" : "short jump";
    add(plan.launch == Plan::Launch::WalkOff && saw("fall"), "drop");
    add(plan.launch == Plan::Launch::Jump, late ? "late " + jump : jump);
    add(plan.launch == Plan::Launch::DashJump, "ground dash, jump");
    add(plan.launch == Plan::Launch::CrouchJump, "crouch jump");
    add(plan.launch == Plan::Launch::DropThrough, "drop through");
    add(tally.steered, plan.stops ? "brake" : "steer back");
    add(tally.wallJumps > 0, "wall jump", tally.wallJumps);
    add(tally.airJumps > 0, "air jump", tally.airJumps);
    add(tally.dashes > 0, "dash", tally.dashes);
    add(saw("vault"), "vault");
    add(saw("hang") || saw("climb"), saw("hang") ? "ledge grab" : "climb");
    add(saw("mantle"), "mantle");
    add(text.empty(), "walk");
    return text;
}

} // namespace hangtime::reach
