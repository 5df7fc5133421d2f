#pragma once

#include "core/match/evidence.h"

// A recording comes without its level. All that a replay needs of the level shows in the path: a
// floor where the body rested, and a ceiling or a wall where it stopped dead for no other reason.
namespace hangtime::matching {

/// Sets `grounded` and `flights`, and the floor of each row on the ground.
void findGround(Evidence& evidence);

/// Sets the floors under flights, the ceilings and the walls, and guesses when each ledge was left.
void findSurroundings(Evidence& evidence);

/// Does the work of both, for a recording that says what its surroundings were.
void takeSurroundings(Evidence& evidence, std::span<const Surroundings> known);

} // namespace hangtime::matching
