#pragma once

#include <QRectF>
#include <QString>

#include <cstdint>
#include <functional>
#include <vector>

namespace hangtime {

/// Indices into MapContent::sources.
using SourceList = std::vector<std::size_t>;

/// An outline as a map's editor has it: in pixels, with +y down.
struct MapShape {
    enum class Form : std::uint8_t { Box, Polygon, Line, Point };

    Form form = Form::Box;
    QRectF bounds;
    std::vector<QPointF> corners; ///< of a polygon or a line
    QString noun;                 ///< the editor's word for what is not a box, such as "ellipse"
    SourceList sources;           ///< of a tile's collision shape itself

    /// A polygon that outlines an upright rectangle gives a box.
    static MapShape through(Form form, std::vector<QPointF> corners, const QString& noun);
    /// A polygon in place of `box` with its corners rounded, which can make it an ellipse.
    static MapShape rounded(const QRectF& box, QSizeF radius, const QString& noun);

    /// Its corners as offsets from the first. A polygon's return to it.
    std::vector<QPointF> asPath() const;
    /// `move` may shift, stretch, flip and turn.
    MapShape moved(const std::function<QPointF(QPointF)>& move) const;
};

} // namespace hangtime
