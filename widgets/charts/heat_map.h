#pragma once

#include "core/measure/sweep.h"
#include "widgets/charts/plot.h"

#include <QImage>

namespace hangtime {

/// A finished sweep as a picture: coloured cells, a colour scale, and an outline round the cells
/// that pass the checks. Making one needs no window, so it can be done in the background.
class HeatMap {
public:
    static constexpr double keyWidth = 64;

    /// The scale's labels are the cells' values times `valueFactor`.
    HeatMap(const SweepPlan& plan, std::span<const SweepCell> cells, double valueFactor);

    /// `extent` is where the outer edges of the cells lie on the plot's axes.
    void paint(QPainter& painter, const Plot& plot, const Plot::Ranges& extent) const;

private:
    void paintKey(QPainter& painter, const QRectF& area) const;

    QImage image_;         ///< a pixel per cell, the first row at the bottom
    QList<QLineF> border_; ///< in cells
    QList<QRect> failing_;
    std::optional<Limits> values_;
};

} // namespace hangtime
