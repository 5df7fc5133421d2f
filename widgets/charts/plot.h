#pragma once

#include "widgets/charts/chart_frame.h"

#include <QPixmap>

#include <functional>

namespace hangtime {

/// A chart's picture: what it shows and how that maps to pixels. The frame and the steady curves
/// are kept as an image, so that a moving slider or cursor redraws only the live ones.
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

    /// A plot that sits on another with the same x axis needs no labels below.
    void setTitles(const QString& x, const QString& y, bool labelsBelow = true);
    void setSteady(Curves curves);
    void setLive(Curves curves);
    void setShapes(std::vector<Shape> shapes) { shapes_ = std::move(shapes); }
    /// Replaces the grid, and fixes the ranges. `rightMargin` is room for its key.
    void setUnderlay(Underlay underlay, Ranges ranges = {}, double rightMargin = 0);
    void setGeometry(QSize size, const QFont& font);

    /// Chooses ranges for the data, unless the user has zoomed.
    void fit();
    void zoomTo(std::optional<Ranges> ranges);
    void resetRanges();
    bool isZoomed() const { return zoom_.has_value(); }
    Ranges ranges() const { return zoom_.value_or(fitted_.value_or(Ranges{{0, 1}, {0, 1}})); }

    QRectF area() const;
    QPointF toPixel(QPointF value) const;
    QPointF toValue(QPointF pixel) const;

    Curves curves() const;
    const QString& xTitle() const { return xTitle_; }
    const QString& yTitle() const { return yTitle_; }

    void paint(QPainter& painter);
    /// For a file: `pictureSize` large, with both axes and a legend.
    void paintPicture(QPainter& painter);
    QSize pictureSize() const;
    void forgetImage() { image_ = {}; }

private:
    QTransform mapping() const;
    void paintUnderlay(QPainter& painter) const;
    void paintFrame(QPainter& painter, const Curves& curves);
    void paintShapes(QPainter& painter) const;
    void paintCurves(QPainter& painter, const Curves& curves) const;

    ChartFrame frame_;
    QPixmap image_;
    QSize size_;
    QFont font_;
    QString xTitle_;
    QString yTitle_;
    bool labelsBelow_ = true;
    Curves steady_;
    Curves live_;
    std::optional<Ranges> steadyExtent_;
    std::vector<Shape> shapes_;
    Underlay underlay_;
    double rightMargin_ = 0;
    std::optional<Ranges> fitted_;
    std::optional<Ranges> zoom_;
};

} // namespace hangtime
