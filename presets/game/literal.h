#pragma once

#include "core/model/constant.h"

#include <QString>

namespace hangtime {

/// A number as it stands in one of a game's files.
struct Literal {
    enum class Kind : std::uint8_t {
        Declared, ///< a constant, field or key
        Local,    ///< given to a name inside a function
        Unnamed,  ///< part of an expression
    };

    /// Finds it again after other edits: "SPEED", "Player.jump.y", "Timer:wait_time", or for one
    /// with no name its statement, as in "jump: velocity.y = speed * ?". Twins end in " (1 of 2)".
    QString name;
    /// The property that it sets, as a scene or an asset would call it: "speed" or "jump.y".
    QString key;
    QString identifier; ///< short and fit for a formula, but perhaps not the only one so called
    Kind kind = Kind::Declared;
    double value = 0;
    bool isWhole = false;
    Limits limits = {-1e15, 1e15}; ///< what its type can hold
    bool needsFloatSuffix = false; ///< C# takes 2 for a float, but not 2.5

    int line = 0;          ///< from 1, or 0 for a key that is left out at its default
    std::size_t begin = 0; ///< its bytes, sign included, in the file as UTF-8
    std::size_t end = 0;
};

} // namespace hangtime
