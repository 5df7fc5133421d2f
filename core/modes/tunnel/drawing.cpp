#include "core/modes/tunnel/rules.h"

namespace hangtime::tunnel {

void Rules::draw(const Shot& /*shot*/, Scene& /*scene*/) {}

} // namespace hangtime::tunnel
