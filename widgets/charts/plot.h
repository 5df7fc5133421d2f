#pragma once

#include "widgets/charts/curves.h"

#include <QGraphicsScene>
#include <QPixmap>

#include <functional>

class QChart;
class QLineSeries;
class QValueAxis;

namespace hangtime {

/// A chart's picture. Qt Charts has the series, axes, zoom and legend, and no other class knows of
/// that library, which is GPL-3 and deprecated.
///
/// What it draws is kept as an image. Curves that follow a slider are an overlay on that image,
/// because as series they take 2 to 4 times as long to draw, and redrawing everything 4 to 10
/// times.
class Plot {
public:
    struct Ranges {
        Limits x;
        Limits y;

        bool operator==(const Ranges&) const = default;
    };
    struct Shape {
        QString label;
        QRectF area;
    };
    using Underlay = std::function<void(QPainter&, const Plot&)>;

    Plot();

    /// A plot that sits on another with the same x axis needs no labels below.
    void setTitles(const QString& x, const QString& y, bool labelsBelow = true);
    void setSeries(Curves curves);
    /// Lines, not dots.
    void setOverlay(Curves curves) { overlay_ = std::move(curves); }
    void setShapes(std::vector<Shape> shapes) { shapes_ = std::move(shapes); }
    /// Replaces the grid, and fixes the ranges. `rightMargin` is room for its key.
    void setUnderlay(Underlay underlay, Ranges ranges = {}, double rightMargin = 0);
    void setGeometry(QSize size, const QFont& font);

    /// Chooses ranges for the data, unless the user has zoomed.
    void fit();
    /// Fills the area with this rectangle of pixels, unless no axis could label that.
    void zoomTo(const QRectF& pixels);
    void resetZoom();
    /// For other data: the next fit starts afresh.
    void resetRanges();
    bool isZoomed() const;
    Ranges ranges() const;

    QRectF area() const;
    QPointF toPixel(QPointF value) const;
    QPointF toValue(QPointF pixel) const;

    Curves curves() const;
    const QString& xTitle() const { return xTitle_; }
    const QString& yTitle() const { return yTitle_; }

    void paint(QPainter& painter);
    /// For a file: `pictureSize` large, with every curve as a series, both axes and a legend.
    void paintPicture(QPainter& painter) const;
    QSize pictureSize() const;

private:
    void setRanges(const Ranges& ranges);
    void layOut();
    void forgetImage();
    QLineSeries* line(std::size_t index);
    void fillSeries();
    void layOutAsPicture(const QString& xTitle, const QString& yTitle);
    void paintUnderlay(QPainter& painter) const;
    void paintChart(QPainter& painter);
    void paintShapes(QPainter& painter) const;
    void paintOverlay(QPainter& painter) const;

    QGraphicsScene scene_; ///< owns the chart, which owns the axes and lines
    QChart* chart_;
    QValueAxis* x_;
    QValueAxis* y_;
    std::vector<QLineSeries*> lines_; ///< for `series_`, and never none: they do the mapping
    QPixmap image_;
    QString xTitle_;
    QString yTitle_;
    Curves series_;
    Curves overlay_;
    std::optional<Ranges> seriesExtent_;
    std::vector<Shape> shapes_;
    Underlay underlay_;
    double rightMargin_ = 0;
    bool fitted_ = false;
};

} // namespace hangtime
