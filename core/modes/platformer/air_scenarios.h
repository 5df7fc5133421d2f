#pragma once

#include "core/controller/platformer.h"
#include "core/model/outcome.h"
#include "core/scenarios/trial.h"

// The scenarios that look for the best that the hero can do in the air.
namespace hangtime::platformer {

using Hero = Trial<Platformer>;

void gapWithOneJump(Hero& trial, Measurements& measurements);
void gapWithAllMoves(Hero& trial, Measurements& measurements);
void doubleJump(Hero& trial, Measurements& measurements);
void catchLedge(Hero& trial, Measurements& measurements);
void wallJump(Hero& trial, Measurements& measurements);
void climbOneWall(Hero& trial, Measurements& measurements);

} // namespace hangtime::platformer
