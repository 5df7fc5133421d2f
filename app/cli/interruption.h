#pragma once

#include <stop_token>

namespace hangtime::cli {

/// From the first call on, Ctrl+C asks through this token, so that a job can end what it has
/// started. A second one ends the program at once.
std::stop_token interruption();

} // namespace hangtime::cli
