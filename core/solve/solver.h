#pragma once

#include "core/measure/checks.h"
#include "core/solve/wants.h"
#include "core/support/parallel.h"

#include <optional>
#include <vector>

// Finds values for a setup's free knobs that give the outcomes wanted.
//
//   solver.cpp    what to try: the natural knobs, more if those fail, then mending each check
//   levers.cpp    which knobs move an outcome
//   attempt.cpp   one try with a fixed set of knobs: descend, hop, then tidy the numbers
//   space.cpp     an attempt's coordinates and errors
namespace hangtime {

// How many evaluations a search may spend before it settles for the nearest result.
inline constexpr int fullPatience = 20'000;
inline constexpr int dragPatience = 1000; ///< keeps up with a mouse even when out of reach

struct SolveRequest {
    std::vector<Want> wants;
    std::vector<std::size_t> by; ///< free numeric knobs; with none, suitable ones are chosen
    int patience = fullPatience;
    std::vector<Check> checks; ///< those that pass are kept passing, if the wants allow it
};

struct Achieved {
    Want want;
    std::optional<double> value;
    /// To 0.01%, or 0.5% if a number that is solved by must stay whole. An outcome that moves in
    /// ticks is met to the nearest tick.
    bool met = false;
};

struct Solution {
    bool reached = false; ///< every want is met; otherwise this is the nearest result found
    Setup setup;
    std::vector<std::size_t> by;     ///< the knobs that were free to change
    std::vector<Achieved> achieved;  ///< one per want, measured on `setup` as it is
    std::vector<std::size_t> broken; ///< the request's checks that passed before, and now fail
};

/// Changes the knobs as little, and to numbers as short, as it can. The same request always
/// gets the same answer. Throws InputError for a request that makes no sense.
Solution solve(const Setup& setup, const SolveRequest& request,
               const Supervision& supervision = {});

/// An outcome that moved without being asked to.
struct SideEffect {
    std::size_t outcome = 0;
    std::optional<double> before;
    std::optional<double> after;
};

std::vector<SideEffect> sideEffects(const Setup& before, const Solution& solution);

} // namespace hangtime
