#include "widgets/controls/track_slider.h"

#include "widgets/controls/parts.h"
#include "widgets/theme/theme.h"

#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

namespace hangtime {
namespace {

constexpr double handleRadius = 6;
constexpr double trackInset = handleRadius + 2;

} // namespace

TrackSlider::TrackSlider(const QString& name) : QSlider(Qt::Horizontal) {
    setAccessibleName(name);
    setFocusPolicy(Qt::TabFocus);
}

void TrackSlider::setStretches(std::vector<Stretch> stretches, bool blamed) {
    if (stretches != stretches_ || blamed != blamed_)
        update();
    stretches_ = std::move(stretches);
    blamed_ = blamed;
}

void TrackSlider::setDimmed(bool dimmed) {
    if (std::exchange(dimmed_, dimmed) != dimmed && !stretches_.empty())
        update();
}

void TrackSlider::setMarks(std::vector<Mark> marks) {
    if (std::exchange(marks_, std::move(marks)) != marks_)
        update();
}

double TrackSlider::pixelOf(double place) const {
    return trackInset + place * (width() - 2 * trackInset);
}

double TrackSlider::placeAt(double x) const {
    return (x - trackInset) / std::max(width() - 2 * trackInset, 1.0);
}

double TrackSlider::handlePixel() const {
    return pixelOf(static_cast<double>(value() - minimum()) / std::max(maximum() - minimum(), 1));
}

QString TrackSlider::problemAt(double x) const {
    const double place = std::clamp(placeAt(x), 0.0, 1.0);
    for (const Stretch& stretch : stretches_)
        if (!dimmed_ && place >= stretch.from && place <= stretch.to)
            return stretch.problem;
    return {};
}

bool TrackSlider::event(QEvent* event) {
    if (event->type() == QEvent::ToolTip) {
        const auto* help = static_cast<QHelpEvent*>(event);
        if (const QString problem = problemAt(help->pos().x()); !problem.isEmpty()) {
            QToolTip::showText(help->globalPos(), plainTip(problem), this);
            return true;
        }
    }
    return QSlider::event(event);
}

void TrackSlider::paintEvent(QPaintEvent* /*event*/) {
    const Theme& colours = theme();
    const double middle = height() / 2.0;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    const auto bar = [&](double from, double to, double thickness, const QColor& colour) {
        painter.setBrush(colour);
        painter.drawRoundedRect(
            QRectF(from, middle - thickness / 2, std::max(to - from, 2.0), thickness),
            thickness / 2, thickness / 2);
    };
    bar(pixelOf(0), pixelOf(1), 2, mixed(colours.line, colours.muted, 0.2));
    for (const Stretch& stretch : stretches_)
        if (stretch.problem.isEmpty())
            bar(pixelOf(stretch.from), pixelOf(stretch.to), 6,
                mixed(colours.window, colours.good, dimmed_ ? 0.2 : 0.36));
    for (const Mark& mark : marks_)
        painter.fillRect(QRectF(pixelOf(mark.place) - 1, middle - 6, 2, 12),
                         colours.seriesColour(mark.series));

    const QPointF handle(handlePixel(), middle);
    if (hasFocus()) {
        painter.setBrush(colours.text);
        painter.drawEllipse(handle, handleRadius + 2, handleRadius + 2);
    }
    painter.setPen(QPen(colours.window, 1.5));
    painter.setBrush(blamed_ && !dimmed_ ? colours.bad : colours.accent());
    painter.drawEllipse(handle, handleRadius, handleRadius);
}

void TrackSlider::mousePressEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton)
        return event->ignore();
    setSliderDown(true);
    grabX_ = event->position().x();
    if (std::abs(grabX_ - handlePixel()) > handleRadius)
        setSliderPosition(minimum() + qRound(placeAt(grabX_) * (maximum() - minimum())));
    grabValue_ = value();
}

void TrackSlider::mouseMoveEvent(QMouseEvent* event) {
    const double moved = placeAt(event->position().x()) - placeAt(grabX_);
    if (isSliderDown())
        setSliderPosition(grabValue_ + qRound(moved * (maximum() - minimum())));
}

void TrackSlider::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton)
        setSliderDown(false);
}

void TrackSlider::wheelEvent(QWheelEvent* event) {
    event->ignore();
}

} // namespace hangtime
