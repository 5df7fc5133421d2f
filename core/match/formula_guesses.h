#pragma once

#include "core/model/setup.h"

#include <span>
#include <string>
#include <vector>

namespace hangtime::matching {

/// A fitted constant, and how far the game's own may be from it.
struct Estimate {
    double value = 0;
    double bound = 0;
};

/// What became of a constant when one number changed.
struct Response {
    Number number;
    double tried = 0;
    Estimate constant;
};

/// Formulas that take a constant from `before` to each response, likeliest first.
std::vector<std::string> guessFormulas(Estimate before, std::span<const Response> responses,
                                       bool allowsSums);

/// The same for a time that acts in whole ticks, which a game may count in seconds, milliseconds or
/// ticks, and round either way.
std::vector<std::string> guessTickFormulas(const Number& number);

/// True if the response is to the tried value without its fraction.
bool showsTruncation(Estimate before, const Response& response);

} // namespace hangtime::matching
