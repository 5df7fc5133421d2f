#include "core/analysis/mode.h"

#include "core/analysis/error.h"
#include "core/analysis/text.h"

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

std::size_t Mode::metricIndex(std::string_view name) const {
    return requireKey(metrics, "metric", name);
}

std::size_t Mode::scenarioIndex(std::string_view name) const {
    return requireKey(scenarios, "scenario", name);
}

std::vector<std::size_t> Mode::quickMetrics() const {
    std::vector<std::size_t> quick;
    for (std::size_t index = 0; index < metrics.size(); ++index)
        if (metrics[index].kind != Metric::Kind::Search)
            quick.push_back(index);
    return quick;
}

} // namespace hangtime
