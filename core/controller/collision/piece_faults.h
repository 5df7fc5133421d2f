#pragma once

#include "piece.h"

#include <cstddef>
#include <string>

namespace hangtime {

inline constexpr double farthestCoordinate = 1e9;
inline constexpr std::size_t mostPiecesOfAKind = 1'000'000;
inline constexpr std::size_t mostCorners = 10'000; ///< of one polygon, line or path

/// Why a world cannot hold this piece, or nothing if it can.
std::string faultOf(const Piece& piece);

} // namespace hangtime
