#pragma once

#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

// The text of a formula, such as `2 * height / time^2`. muparser does the arithmetic.
namespace hangtime {

inline constexpr std::size_t longestFormula = 1000; ///< bytes

/// Letters of any script, digits, `_` and `.`, with no digit or dot first.
bool isName(std::string_view text);

/// Each once, in order, without functions. Throws InputError if the text is not a formula.
std::vector<std::string> namesInFormula(const std::string& text);

/// The same text, with `replacement(name)` for each name.
std::string withNamesReplaced(std::string_view text,
                              const std::function<std::string(std::string_view)>& replacement);

/// `inputs` has a value for each of `namesInFormula(text)`. The result need not be finite. Any
/// thread may call it.
double evaluateFormula(const std::string& text, std::span<const double> inputs);

} // namespace hangtime
