#pragma once

#include "../geometry.h"

#include <cstdint>
#include <span>

// Compilers judge a move too large to inline, and the call then costs a quarter of a step.
#ifdef _MSC_VER
#define HANGTIME_ALWAYS_INLINE __forceinline
#else
#define HANGTIME_ALWAYS_INLINE [[gnu::always_inline]] inline
#endif

namespace hangtime {

/// A rectangle in a world.
struct Block : Rect {
    bool oneWay = false;     ///< stops a body only from above
    std::uint32_t index = 0; ///< of what it stands for, where that is more than a rectangle
};

using Blocks = std::span<const Block* const>;

inline bool anyOverlaps(Blocks blocks, const Rect& area) {
    for (const Block* block : blocks)
        if (block->overlaps(area))
            return true;
    return false;
}

} // namespace hangtime
