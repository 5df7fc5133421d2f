#pragma once

#include "core/model/mode.h"

// What is worth showing: an outcome or a key of a move that is switched off is not.
namespace hangtime {

bool isInUse(const Setup& setup, const Outcome& outcome);
/// True unless all of its outcomes are out of use.
bool isInUse(const Setup& setup, const Scenario& scenario);

/// The quick outcomes that are in use in any of these setups, which share a mode.
std::vector<std::size_t> outcomesInUse(std::span<const Setup> setups);
std::vector<std::size_t> outcomesInUse(const Setup& setup);

std::vector<const Control*> controlsInUse(const Setup& setup);

} // namespace hangtime
