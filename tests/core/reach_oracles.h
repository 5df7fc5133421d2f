#pragma once

// Two ways to find where a body can get to that share nothing with core/reach but its surfaces.
#include "core/model/run.h"
#include "core/reach/reach.h"

#include <set>

namespace hangtime::test {

/// What some play has done in a level.
struct Deeds {
    std::set<std::size_t> goals;
    std::set<std::size_t> surfaces;
    std::set<std::pair<std::size_t, std::size_t>> jumps;
};

/// A built-in preset with other moves, tick rate and integrator, on a screen of random pieces.
Setup randomRoom(int seed);
/// A controller with so few states that all can be listed, in a small room of random tiles.
Setup smallRoom(int seed);

Deeds playAtRandom(const Setup& setup, std::size_t ticks);
/// Every input on every tick, from every state. For a `smallRoom`.
Deeds playEveryWay(const Setup& setup);

/// Astride a narrow gap, a body stands on the nearer side.
std::optional<std::size_t> surfaceStoodOn(const Setup& setup, const std::vector<Surface>& surfaces,
                                          const Sample& sample, std::size_t tick);

} // namespace hangtime::test
