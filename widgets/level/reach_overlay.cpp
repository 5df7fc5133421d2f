#include "widgets/level/reach_overlay.h"

#include "presets/text/strings.h"
#include "widgets/theme/strokes.h"
#include "widgets/theme/theme.h"

namespace hangtime {
namespace {

constexpr double pointingReach = 6;  // pixels
constexpr std::size_t fewJumps = 24; // up to here, all are drawn
constexpr std::size_t mostStandingOut = 200;

QColor colourOf(ListedJump::Status status) {
    const std::array colours = {theme().bad, theme().accent(), theme().seriesColour(3),
                                theme().seriesColour(1), withOpacity(theme().muted, 0.55)};
    return colours.at(static_cast<std::size_t>(status));
}

double distanceToLine(std::span<const QPointF> line, QPointF point) {
    double nearest = std::numeric_limits<double>::infinity();
    for (std::size_t i = 1; i < line.size(); ++i) {
        const QPointF along = line[i] - line[i - 1];
        const double share = QPointF::dotProduct(point - line[i - 1], along) /
                             std::max(QPointF::dotProduct(along, along), 1e-9);
        nearest = std::min(
            nearest, QLineF(point, line[i - 1] + along * std::clamp(share, 0.0, 1.0)).length());
    }
    return nearest;
}

void paintLegend(QPainter& painter, QPointF corner) {
    using Status = ListedJump::Status;
    const QString gap = "        "; // room for a swatch
    const std::array<std::pair<QString, QColor>, 5> entries = {
        {{"reached", theme().seriesColour(2)},
         {"lost", colourOf(Status::Lost)},
         {"gained", colourOf(Status::Gained)},
         {"hard (1–2 ticks)", colourOf(Status::FramePerfect)},
         {"tight", colourOf(Status::Tight)}}};
    QString text;
    for (const auto& entry : entries)
        text += gap + entry.first;
    const QRectF plate = drawPlate(painter, corner, Qt::AlignBottom,
                                   text + "   ·   Point at a surface for its jumps");
    const QFontMetricsF outcomes(painter.font());
    double x = plate.left() + 8;
    for (const auto& entry : entries) {
        painter.fillRect(
            QRectF(x + outcomes.horizontalAdvance(gap) - 17, plate.center().y() - 1.5, 13, 3),
            entry.second);
        x += outcomes.horizontalAdvance(gap + entry.first);
    }
}

} // namespace

QString windowText(const Jump& jump) {
    if (!jump.timing)
        return "no timing";
    const std::size_t ticks = jump.timing->ticks();
    return QString::number(ticks) + (jump.timing->comfortable ? "+" : "") +
           (ticks == 1 ? " tick" : " ticks");
}

void ReachOverlay::forget() {
    surface_ = jump_ = highlighted_ = std::nullopt;
    envelope_.clear();
}

bool ReachOverlay::isDrawn(std::size_t jump) const {
    const std::vector<ListedJump>& jumps = model_.report()->jumps;
    const ListedJump& listed = jumps[jump];
    const bool standsOut =
        listed.status <= ListedJump::Status::FramePerfect && jump < mostStandingOut;
    if (highlighted_ && !surface_) // it is being played
        return jump == highlighted_;
    const bool uncluttered =
        jumps.size() <= fewJumps && jumps.front().status > ListedJump::Status::Gained;
    return standsOut || jump == highlighted_ ||
           (surface_ ? listed.jump->from == surface_ : uncluttered);
}

std::vector<QPointF> ReachOverlay::pixelsOf(std::span<const Vec2> path) const {
    std::vector<QPointF> pixels;
    pixels.reserve(path.size());
    for (const Vec2 point : path)
        pixels.push_back(camera_.toPixel(point));
    return pixels;
}

void ReachOverlay::pointAt(std::optional<QPointF> pixel) {
    jump_.reset();
    if (!pixel || !model_.isCurrent())
        return envelope_.clear();
    const ReachReport& report = *model_.report();
    const Vec2 point = camera_.toWorld(*pixel);
    const double tolerance = pointingReach / camera_.camera().zoom;
    const std::vector<Surface>& surfaces = report.now->surfaces;
    const auto under = std::find_if(surfaces.begin(), surfaces.end(), [&](const Surface& surface) {
        return Rect{surface.left, surface.y - 1.5 * tolerance, surface.right,
                    surface.y + tolerance / 2}
            .contains(point);
    });
    if (under != surfaces.end()) {
        const auto index = static_cast<std::size_t>(under - surfaces.begin());
        if (std::exchange(surface_, index) != index || envelope_.empty())
            envelope_ = jumpEnvelope(report.now->setup, *under);
        return;
    }
    envelope_.clear();
    double nearest = pointingReach;
    for (std::size_t jump = 0; jump < report.jumps.size(); ++jump) {
        const double distance =
            isDrawn(jump) ? distanceToLine(pixelsOf(report.jumps[jump].jump->path), *pixel)
                          : nearest;
        if (distance < nearest) {
            nearest = distance;
            jump_ = jump;
        }
    }
}

void ReachOverlay::paint(QPainter& painter) const {
    const ReachReport* report = model_.report();
    if (report == nullptr)
        return;
    painter.setOpacity(model_.isCurrent() ? 1 : 0.3);
    if (const std::vector<QPointF> outline = pixelsOf(envelope_); !outline.empty()) {
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(withOpacity(theme().accent(), 0.6), 0));
        painter.setBrush(withOpacity(theme().accent(), 0.14));
        painter.drawPolygon(outline.data(), static_cast<int>(outline.size()));
    }
    paintSurfaces(painter, *report);
    for (std::size_t jump = report->jumps.size(); jump-- > 0;) {
        if (!isDrawn(jump))
            continue;
        const ListedJump& listed = report->jumps[jump];
        const bool marked = jump == jump_ || jump == highlighted_;
        const bool plain = listed.status == ListedJump::Status::Comfortable;
        strokeLine(painter, pixelsOf(listed.jump->path),
                   marked && plain ? theme().text : colourOf(listed.status),
                   marked  ? 3
                   : plain ? 1
                           : 2);
    }
    painter.setOpacity(1);
    const QPointF corner(8, painter.window().height() - 8.0);
    if (jump_) {
        const Jump& jump = *report->jumps[*jump_].jump;
        drawPlate(painter, corner, Qt::AlignBottom,
                  toQt(jump.moves) + ": " + windowText(jump) + ". Click to play it.");
    } else {
        paintLegend(painter, corner);
    }
}

void ReachOverlay::paintSurfaces(QPainter& painter, const ReachReport& report) const {
    const Rect view = camera_.view();
    const auto mark = [&](const Surface& surface, const QColor& colour, double thickness) {
        if (surface.right >= view.left && surface.left <= view.right)
            painter.fillRect(camera_
                                 .toPixels({std::max(surface.left, view.left), surface.y,
                                            std::min(surface.right, view.right), surface.y})
                                 .adjusted(0, -1, 0, thickness - 1),
                             colour);
    };
    painter.setRenderHint(QPainter::Antialiasing, false);
    const std::vector<Surface>& surfaces = report.now->surfaces; // from the bottom up
    auto surface = std::partition_point(surfaces.begin(), surfaces.end(),
                                        [&](const Surface& s) { return s.y < view.bottom; });
    for (; surface != surfaces.end() && surface->y <= view.top; ++surface) {
        mark(*surface, mixed(theme().muted, theme().base, 0.3), 2);
        for (const Surface& part :
             report.now->reached[static_cast<std::size_t>(surface - surfaces.begin())])
            mark(part, theme().seriesColour(2), 4);
    }
    for (const std::size_t lost : report.change.lost.surfaces)
        mark(surfaces[lost], theme().bad, 4);
}

} // namespace hangtime
