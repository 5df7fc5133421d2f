#include "core/modes/common/reach/plans.h"

#include <algorithm>

namespace hangtime::reach {

std::vector<Plan> openings(Plan::Launch launch, const Repertoire& repertoire, Tick riseTicks) {
    using enum Plan::Moment;
    const bool jumps = launch == Plan::Launch::Jump;
    std::vector<Plan> plans = {{launch}};
    if (jumps && repertoire.cutsJumps) {
        if (riseTicks / 3 > 1)
            plans.push_back({launch, riseTicks / 3});
        plans.push_back({launch, 1});
    }
    const auto addAirMoves = [&](int airJumps, int dashes) {
        for (const Plan::Moment moment : {Apex, Level, Low, Rising})
            if (moment == Level || moment == Low || (jumps && (moment == Apex || airJumps == 0)))
                plans.push_back({launch, never, airJumps, dashes, moment});
    };
    if (repertoire.airDashes > 0)
        addAirMoves(0, 1);
    if (repertoire.airJumps > 0)
        addAirMoves(1, 0);
    if (repertoire.airJumps > 1 && repertoire.airDashes > 0)
        addAirMoves(repertoire.airJumps, 0);
    if (repertoire.airJumps + repertoire.airDashes > 1)
        addAirMoves(repertoire.airJumps, repertoire.airDashes);
    if (jumps && repertoire.dashTicks > 0)
        plans.push_back(
            {Plan::Launch::DashJump, never, repertoire.airJumps, repertoire.airDashes, Level});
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
    add(plan.launch == Plan::Launch::DropThrough, "drop through");
    add(tally.steered, plan.steer == Plan::Steer::Stop ? "brake" : "steer back");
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
