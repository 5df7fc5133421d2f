#pragma once

#include "core/embed/c_api.h"
#include "core/model/piece_kinds.h"

#include <span>
#include <string>

namespace hangtime::embed {

/// Copies pieces until one is not sound, and then says why.
std::string copyPieces(std::span<const HangtimePiece> from, std::vector<Piece>& to);

} // namespace hangtime::embed
