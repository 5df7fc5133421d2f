#pragma once

#include "core/solve/wants.h"
#include "core/support/parallel.h"

#include <optional>
#include <span>
#include <vector>

namespace hangtime {

// How many evaluations a search may spend before it settles for the nearest result.
inline constexpr int fullPatience = 20'000;
inline constexpr int dragPatience = 1000; ///< keeps up with a mouse even when out of reach

struct SolveRequest {
    std::vector<Want> wants;
    /// Numeric constants. With none, `suggestedConstants` are tried: alone, and then with a spare.
    std::vector<std::size_t> by;
    int patience = fullPatience;
};

struct Achieved {
    Want want;
    std::optional<double> value;
    bool met = false; ///< to 0.01%, or to the nearest tick for an outcome that moves in ticks
};

struct Solution {
    bool reached = false; ///< every want is met; otherwise this is the nearest result found
    Setup setup;
    std::vector<std::size_t> by;    ///< the constants that were free to change
    std::vector<Achieved> achieved; ///< one per want, measured on `setup` as it is
};

/// Changes the constants as little, and to numbers as short, as it can. The same request always
/// gets the same answer. Throws InputError for a request that makes no sense.
Solution solve(const Setup& setup, const SolveRequest& request,
               const Supervision& supervision = {});

/// About one constant per want: the one that moves it well and disturbs other outcomes least. Then
/// `spares` more per want, strongest first. Empty if nothing moves the outcomes.
std::vector<std::size_t> suggestedConstants(const Setup& setup, std::span<const Want> wants,
                                            int spares = 0);

} // namespace hangtime
