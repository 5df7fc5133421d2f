#include "widgets/charts/chart_view.h"

#include "widgets/controls/parts.h"
#include "widgets/theme/strokes.h"
#include "widgets/theme/theme.h"

#include <QKeyEvent>

#include <cmath>

namespace hangtime {

ChartView::ChartView(const QString& name) : menuButton_(makeIconButton("more", name + " menu")) {
    setAccessibleName(name);
    setAccessibleDescription("Arrow keys move the read-out, Enter picks, plus and minus zoom.");
    setFocusPolicy(Qt::TabFocus);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMouseTracking(true);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    addMenu();
}

void ChartView::refresh() {
    if (grabbed_ < 0) // axes that moved under a drag would feed it
        plot_.fit();
    update();
}

void ChartView::setCursorAt(std::optional<double> x) {
    const auto pixel = [this](std::optional<double> at) {
        return at ? qRound(plot_.toPixel({*at, 0}).x()) : -9;
    };
    const int before = pixel(std::exchange(cursor_, x));
    if (before != pixel(x))
        update(QRect(before - 1, 0, 3, height()).united(QRect(pixel(x) - 1, 0, 3, height())));
}

void ChartView::setVeil(const QString& text) {
    if (std::exchange(veil_, text) != text)
        update();
}

void ChartView::linkTimeAxis(ChartView& other) {
    linked_ = &other;
    other.linked_ = this;
}

QString ChartView::readOut() const {
    if (!pointer_ || !veil_.isEmpty())
        return {};
    const QPointF at = plot_.toValue(*pointer_);
    if (describe_)
        return describe_(at);
    QStringList lines;
    for (const Curve& curve : plot_.curves()) {
        if (const auto point = pointNear(curve, at.x())) {
            if (lines.isEmpty())
                lines.append(plot_.xTitle() + "  " + toQt(roundedText(point->x(), 4)));
            lines.append(curve.name.simplified().left(32) + "  " +
                         toQt(roundedText(point->y(), 5)));
        }
    }
    return lines.join('\n');
}

bool ChartView::event(QEvent* event) {
    switch (event->type()) {
    case QEvent::Resize:
    case QEvent::FontChange:
    case QEvent::PaletteChange:
        plot_.setGeometry(size(), font());
        menuButton_->setGeometry(width() - 24, 1, 22, 18);
        break;
    case QEvent::Leave:
    case QEvent::FocusOut: pointAt(std::nullopt); break;
    default: break;
    }
    return QWidget::event(event);
}

void ChartView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    plot_.paint(painter);
    const QRectF area = plot_.area();
    if (const double x = plot_.toPixel({cursor_.value_or(0), 0}).x();
        cursor_ && x >= area.left() && x <= area.right())
        painter.fillRect(QRectF(qRound(x), area.top(), 1, area.height()), theme().muted);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(theme().accent(), 2));
    painter.setBrush(theme().base);
    for (const QPointF handle : marker_ ? QList{*marker_} : handles_)
        if (area.adjusted(-1, -1, 1, 1).contains(plot_.toPixel(handle)))
            painter.drawEllipse(plot_.toPixel(handle), 4.5, 4.5);
    paintReadOut(painter);
    if (!veil_.isEmpty()) {
        painter.fillRect(rect(), withOpacity(theme().base, 0.93));
        painter.setPen(theme().muted);
        painter.drawText(rect().adjusted(16, 0, -16, 0), Qt::AlignCenter | Qt::TextWordWrap, veil_);
    }
    if (hasFocus()) {
        painter.setPen(theme().accent());
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5));
    }
}

void ChartView::paintReadOut(QPainter& painter) const {
    const QString text = grabbed_ < 0 ? readOut() : QString();
    if (text.isEmpty())
        return;
    const QRectF area = plot_.area();
    const QColor hairline = withOpacity(theme().text, 0.35);
    painter.fillRect(QRectF(pointer_->x(), area.top(), 1, area.height()), hairline);
    if (describe_)
        painter.fillRect(QRectF(area.left(), pointer_->y(), area.width(), 1), hairline);
    const bool onLeft = pointer_->x() > area.center().x();
    drawPlate(painter, {onLeft ? 4 : width() - 4.0, 2}, onLeft ? Qt::AlignLeft : Qt::AlignRight,
              handleAt(*pointer_) >= 0 ? "Drag to solve for this point" : text);
}

int ChartView::handleAt(QPointF pixel) const {
    for (int handle = 0; handle < handles_.size(); ++handle)
        if ((plot_.toPixel(handles_[handle]) - pixel).manhattanLength() < 14)
            return handle;
    return -1;
}

void ChartView::pointAt(std::optional<QPointF> pixel) {
    if (pixel && !plot_.area().adjusted(0, 0, 0, 6).contains(*pixel))
        pixel.reset();
    if (std::exchange(pointer_, pixel) == pixel)
        return;
    emit pointedAt(pixel ? std::optional(plot_.toValue(*pixel)) : std::nullopt);
    update();
}

void ChartView::mousePressEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton)
        return;
    pressedAt_ = event->position();
    panned_ = false;
    grabbed_ = handleAt(pressedAt_);
    if (grabbed_ >= 0)
        emit handleGrabbed();
}

void ChartView::mouseMoveEvent(QMouseEvent* event) {
    const QPointF pixel = event->position();
    setCursor(grabbed_ >= 0 || handleAt(pixel) >= 0 ? Qt::SizeAllCursor : Qt::ArrowCursor);
    if (grabbed_ >= 0) {
        emit handleMoved(grabbed_, plot_.toValue(pixel));
    } else if (event->buttons().testFlag(Qt::LeftButton) && plot_.isZoomed() &&
               (panned_ || (pixel - pressedAt_).manhattanLength() > 4)) {
        zoom(pixel, 1, std::exchange(pressedAt_, pixel) - pixel);
        panned_ = true;
    } else if (event->buttons().testFlag(Qt::LeftButton) && cursor_) {
        emit picked(plot_.toValue(pixel));
    }
    pointAt(pixel);
}

void ChartView::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton)
        return;
    if (std::exchange(grabbed_, -1) >= 0) {
        emit handleDropped();
        refresh();
    } else if (!panned_ && plot_.area().contains(event->position())) {
        emit picked(plot_.toValue(event->position()));
    }
}

void ChartView::mouseDoubleClickEvent(QMouseEvent* /*event*/) {
    panned_ = true; // so that the release picks nothing
    resetZoom();
}

void ChartView::wheelEvent(QWheelEvent* event) {
    zoom(event->position(), std::pow(0.8, event->angleDelta().y() / 120.0));
}

void ChartView::keyPressEvent(QKeyEvent* event) {
    const QPointF at = pointer_.value_or(plot_.area().center());
    const auto step = [&](double x, double y) {
        if (const QPointF next = at + QPointF(x, y) * 4; plot_.area().contains(next))
            pointAt(next);
    };
    switch (event->key()) {
    case Qt::Key_Left: return step(-1, 0);
    case Qt::Key_Right: return step(1, 0);
    case Qt::Key_Up: return step(0, -1);
    case Qt::Key_Down: return step(0, 1);
    case Qt::Key_Plus:
    case Qt::Key_Equal: return zoom(at, 0.8);
    case Qt::Key_Minus: return zoom(at, 1.25);
    case Qt::Key_Return:
    case Qt::Key_Enter: return emit picked(plot_.toValue(at));
    default: QWidget::keyPressEvent(event);
    }
}

void ChartView::zoom(QPointF pixel, double factor, QPointF shift) {
    for (ChartView* view : {this, linked_}) {
        if (view == nullptr)
            continue;
        const QRectF area = view->plot_.area();
        QRectF shown(pixel + (area.topLeft() - pixel) * factor + shift, area.size() * factor);
        if (linked_ != nullptr)
            shown = {shown.left(), area.top(), shown.width(), area.height()};
        view->plot_.zoomTo(shown);
        view->update();
    }
}

void ChartView::resetZoom() {
    for (ChartView* view : {this, linked_}) {
        if (view != nullptr) {
            view->plot_.resetZoom();
            view->refresh();
        }
    }
}

} // namespace hangtime
