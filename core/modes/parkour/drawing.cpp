#include "core/modes/parkour/rules.h"

namespace hangtime::parkour {

void Rules::draw(const Shot& /*shot*/, Scene& /*scene*/) {}

} // namespace hangtime::parkour
