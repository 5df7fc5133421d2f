#pragma once

#include "core/controller/input.h"

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace hangtime {

/// What was held on each tick.
using Tape = std::vector<Input>;

/// Reads action names separated by blanks or commas. Throws InputError.
Input parseActions(std::string_view text);
std::string actionsText(Input input);

/// The same presses at the same times, at another tick rate. No press is lost.
Tape resampled(const Tape& tape, double fromRate, double toRate);

/// Seeded play that uses every action, for tests and benchmarks.
Tape variedTape(std::uint64_t seed, std::size_t ticks);

} // namespace hangtime
