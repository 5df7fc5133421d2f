#include "core/reach/tape_tree.h"

#include <algorithm>

namespace hangtime {

void Holds::add(Input input, std::size_t ticks) {
    if (!runs.empty() && runs.back().input == input)
        runs.back().ticks += ticks;
    else
        runs.push_back({input, ticks});
}

Holds Holds::first(std::size_t ticks) const {
    Holds result;
    for (auto run = runs.begin(); run != runs.end() && ticks > 0; ++run) {
        const std::size_t taken = std::min(run->ticks, ticks);
        result.add(run->input, taken);
        ticks -= taken;
    }
    return result;
}

void Holds::appendTo(Tape& tape) const {
    for (const Hold& run : runs)
        tape.insert(tape.end(), run.ticks, run.input);
}

std::size_t TapeTree::add(std::optional<std::size_t> after, Holds holds) {
    std::size_t length = after ? branches[*after].length : 0;
    for (const Hold& run : holds.runs)
        length += run.ticks;
    branches.push_back({after, std::move(holds), length});
    return branches.size() - 1;
}

Tape TapeTree::tape(std::size_t branch) const {
    std::vector<std::size_t> lineage;
    for (std::optional at = branch; at; at = branches[*at].after)
        lineage.push_back(*at);
    Tape whole;
    whole.reserve(branches[branch].length);
    for (; !lineage.empty(); lineage.pop_back())
        branches[lineage.back()].holds.appendTo(whole);
    return whole;
}

} // namespace hangtime
