#include "core/support/parallel.h"

#include <algorithm>
#include <atomic>
#include <thread>
#include <vector>

namespace hangtime {

Supervision Supervision::part(std::size_t index, std::size_t count) const {
    Supervision result = *this;
    if (progress)
        result.progress = [whole = progress, index, count](double share) {
            whole((static_cast<double>(index) + share) / static_cast<double>(count));
        };
    return result;
}

void forEachInParallel(std::size_t count, const Supervision& supervision,
                       const std::function<void(std::size_t)>& work) {
    std::atomic<std::size_t> next = 0;
    const auto drain = [&](bool reports) {
        for (std::size_t index = next++; index < count && !supervision.stop.stop_requested();
             index = next++) {
            work(index);
            if (reports)
                supervision.progress(static_cast<double>(index + 1) / static_cast<double>(count));
        }
    };
    const std::size_t threads =
        supervision.threads > 0 ? supervision.threads : std::thread::hardware_concurrency();
    std::vector<std::jthread> others;
    while (others.size() + 1 < std::min(threads, count))
        others.emplace_back(drain, false);
    drain(static_cast<bool>(supervision.progress));
}

} // namespace hangtime
