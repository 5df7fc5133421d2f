#pragma once

#include "presets/import/map_content.h"

namespace hangtime {

/// True if it has a path, or a property that says how fast or how far it goes.
bool isMoving(const MapObject& object);

/// A moving platform, in its layer's coordinates.
struct MapMotion {
    QRectF box;
    std::vector<QPointF> path; ///< offsets from `box`; empty if the map gives none
    double seconds = 0;        ///< there and back
    QStringList assumed;       ///< what the map does not say, such as "speed"
    bool isOneWay = false;
    std::vector<double> times; ///< as a Piece has them
};

/// No map editor's format has moving platforms, so this knows the ways in which games draw them.
class MotionReader {
public:
    explicit MotionReader(const MapContent& content);

    /// The platforms that these objects of one layer stand for. A line among them is the path of
    /// the one that it starts on.
    std::vector<std::pair<const MapObject*, MapMotion>>
    read(const MapLayer& layer, const std::vector<const MapObject*>& objects) const;

private:
    std::vector<QPointF> pathFromProperties(const MapObject& object, const MapLayer& layer) const;
    std::optional<QRectF> boundariesOf(const MapObject& object, const MapLayer& layer,
                                       double scale) const;
    void takeAsTrack(const MapObject& object, MapMotion& motion) const;
    void setSeconds(const MapObject& object, MapMotion& motion) const;

    const MapContent& content_;
    double gameScale_ = 1; ///< the map's pixels in one of the game's
};

} // namespace hangtime
