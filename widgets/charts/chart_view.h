#pragma once

#include "widgets/charts/plot.h"

#include <QWidget>

class QToolButton;

namespace hangtime {

/// A plot with a read-out, zoom, a time cursor, handles to drag, and a menu that saves it.
class ChartView : public QWidget {
    Q_OBJECT

public:
    /// Words for the read-out at a place, in place of the curves' values.
    using Describe = std::function<QString(QPointF)>;

    explicit ChartView(const QString& name);

    /// Change the plot through this, then call `refresh`.
    Plot& plot() { return plot_; }
    void refresh();

    void setCursorAt(std::optional<double> x);
    /// A ring that says "you are here".
    void setMarker(std::optional<QPointF> marker) { marker_ = marker; }
    void setHandles(QList<QPointF> handles) { handles_ = std::move(handles); }
    const QList<QPointF>& handles() const { return handles_; }
    void setDescriber(Describe describe) { describe_ = std::move(describe); }
    void setCsvSource(std::function<QByteArray()> source) { csv_ = std::move(source); }
    /// Text over a dimmed plot, when it is empty or out of date.
    void setVeil(const QString& text);
    const QString& veil() const { return veil_; }
    /// Zooms only x, and both charts together.
    void linkTimeAxis(ChartView& other);

    QString readOut() const;
    /// PNG, SVG or CSV, by the name's ending. Throws InputError.
    void save(const QString& path);

    QSize minimumSizeHint() const override { return {160, 72}; }
    QSize sizeHint() const override { return {320, 110}; }

signals:
    void pointedAt(std::optional<QPointF> value);
    void picked(QPointF value);
    void handleGrabbed();
    void handleMoved(int handle, QPointF value);
    void handleDropped();

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void addMenu();
    QImage picture();
    void paintReadOut(QPainter& painter) const;
    int handleAt(QPointF pixel) const;
    void pointAt(std::optional<QPointF> pixel);
    void zoom(QPointF pixel, double factor, QPointF shift = {});
    void resetZoom();

    Plot plot_;
    QToolButton* menuButton_;
    ChartView* linked_ = nullptr;
    Describe describe_;
    std::function<QByteArray()> csv_;
    QString veil_;
    QList<QPointF> handles_;
    std::optional<QPointF> marker_;
    std::optional<double> cursor_;
    std::optional<QPointF> pointer_; ///< pixels
    QPointF pressedAt_;
    int grabbed_ = -1;
    bool panned_ = false;
};

} // namespace hangtime
