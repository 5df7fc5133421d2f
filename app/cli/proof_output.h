#pragma once

#include "app/cli/command.h"
#include "presets/game/godot/proof.h"

namespace hangtime::cli {

Json verificationJson(const Verification& verification, const std::vector<std::string>& notes);
Json proofJson(const godot::Proof& proof);

/// Plays a connected preset's game, and prints how it compares.
Exit printProofOfGame(const Preset& preset, const Arguments& arguments);

} // namespace hangtime::cli
