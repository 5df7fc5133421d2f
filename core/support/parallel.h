#pragma once

#include <cstddef>
#include <functional>
#include <stop_token>

namespace hangtime {

/// How a long job is watched and stopped. A stopped job returns early, with a partial result that
/// its caller must drop.
struct Supervision {
    std::stop_token stop;
    /// Gets a share from 0 to 1, on the thread that started the job.
    std::function<void(double)> progress;
    unsigned threads = 0; ///< 0 for every core

    /// For one of `count` equal parts of the job.
    Supervision part(std::size_t index, std::size_t count) const;
};

/// Calls `work` once for each index below `count`, on several threads, unless it is stopped.
/// `work` must not throw.
void forEachInParallel(std::size_t count, const Supervision& supervision,
                       const std::function<void(std::size_t)>& work);

} // namespace hangtime
