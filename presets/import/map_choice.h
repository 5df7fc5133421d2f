#pragma once

#include <QStringList>

namespace hangtime {

/// What to take from a Tiled or LDtk map, in the words of `hangtime-cli level`.
struct MapChoice {
    QString level; ///< empty for the first
    QStringList solid;
    QStringList oneWay;

    bool operator==(const MapChoice&) const = default;
};

} // namespace hangtime
