#pragma once

#include "core/model/setup.h"

#include <set>

// Chooses knobs by trying them, so that no mode has to list what moves what.
namespace hangtime {

/// Knobs, or positions in a mode's table of outcomes.
using Indices = std::set<std::size_t>;

/// About one free knob per outcome, and none of `taken`: the one that moves it well and disturbs
/// other outcomes least. Empty if nothing moves them.
Indices suggestedKnobs(const Setup& setup, const Indices& outcomes, const Indices& taken = {});

} // namespace hangtime
