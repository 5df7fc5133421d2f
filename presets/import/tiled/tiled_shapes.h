#pragma once

#include "presets/import/map_shape.h"

#include <QJsonObject>

namespace hangtime {

/// The bits of a tile number that name the tile. The other four flip it.
inline constexpr quint32 tiledIdBits = 0x0FFF'FFFF;
inline constexpr quint32 tiledFlipX = 0x8000'0000;
inline constexpr quint32 tiledFlipY = 0x4000'0000;
inline constexpr quint32 tiledSwapAxes = 0x2000'0000;

/// The outline of an object that is not a tile, measured from its own x and y.
MapShape tiledOutline(const QJsonObject& object);

/// Turns `outline` by the object's rotation, and moves it to the object's x and y.
MapShape placedTiledOutline(const MapShape& outline, const QJsonObject& object);

} // namespace hangtime
