#include "core/modes/platformer/rules.h"

namespace hangtime::platformer {

void Rules::draw(const Shot& /*shot*/, Scene& /*scene*/) {}

} // namespace hangtime::platformer
