#pragma once

#include "widgets/charts/curves.h"

#include <QFont>
#include <QRectF>

#include <memory>

class QPainter;

namespace hangtime {

/// Axes, grid and curves, drawn by Qt Charts. No other class knows of that library, which is
/// GPL-3 and deprecated.
class ChartFrame {
public:
    struct Layout {
        QSizeF size;
        QRectF plot;
        Limits x;
        Limits y;
        QFont font;
        bool grid = true;
        bool labelsBelow = true;
    };

    ChartFrame();
    ChartFrame(const ChartFrame&) = delete;
    ChartFrame& operator=(const ChartFrame&) = delete;
    ~ChartFrame();

    void paint(QPainter& painter, const Layout& layout, std::span<const Curve> curves);

private:
    struct Parts;
    std::unique_ptr<Parts> parts_; ///< made at the first paint
};

} // namespace hangtime
