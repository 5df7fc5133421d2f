#pragma once

#include "presets/game/literal.h"
#include "presets/game/source/languages.h"

#include <vector>

namespace hangtime::source {

/// The numbers in a script or in JSON. One pass over the tokens keeps a stack of the classes,
/// functions, tables and calls that are open. A number that is the whole of a value takes its name
/// from those and from what it is given to. Any other is named by its statement, in which every
/// number is masked, so that changing one renames none.
std::vector<Literal> codeNumbers(std::string_view text, const Language& language);

} // namespace hangtime::source
