#include "core/model/mode.h"

#include "core/support/error.h"
#include "core/support/text.h"

namespace hangtime {
namespace {

template <class Rows>
std::size_t requireKey(const Rows& rows, std::string_view kind, std::string_view name) {
    const std::size_t index = indexOfKey(rows, lowercase(trimmed(name)));
    if (index == rows.size())
        throw InputError(unknownName(kind, name, keysOf(rows)));
    return index;
}

} // namespace

std::size_t Mode::constantIndex(std::string_view name) const {
    return requireKey(constants, "constant", name);
}

std::size_t Mode::outcomeIndex(std::string_view name) const {
    return requireKey(outcomes, "outcome", name);
}

std::size_t Mode::scenarioIndex(std::string_view name) const {
    return requireKey(scenarios, "scenario", name);
}

std::vector<std::size_t> Mode::quickOutcomes() const {
    std::vector<std::size_t> quick;
    for (std::size_t index = 0; index < outcomes.size(); ++index)
        if (outcomes[index].kind != Outcome::Kind::Search)
            quick.push_back(index);
    return quick;
}

} // namespace hangtime
