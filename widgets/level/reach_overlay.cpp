#include "widgets/level/reach_overlay.h"

#include "presets/text/strings.h"
#include "widgets/theme/strokes.h"
#include "widgets/theme/theme.h"

namespace hangtime {
namespace {

constexpr double pointingReach = 6; // pixels
constexpr std::size_t mostLostJumpsDrawn = 200;

QColor trapColour() {
    return theme().colour({Role::Goal});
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

void paintLegend(QPainter& painter, QPointF corner, const ReachReport& report) {
    const QString gap = "        "; // room for a swatch
    std::vector<std::pair<QString, QColor>> entries = {{"reached", theme().good}};
    if (report.now->goalsReached() > 0)
        entries.emplace_back("route", theme().accent());
    if (report.now->goalsReached() > 0 && !report.now->traps.empty())
        entries.emplace_back("trap", trapColour());
    if (!report.change.lost.empty())
        entries.emplace_back("lost", theme().bad);
    QString text;
    for (const auto& entry : entries)
        text += gap + entry.first;
    const QRectF plate = drawPlate(painter, corner, Qt::AlignBottom,
                                   text + "   ·   Point at a surface for its jumps");
    const QFontMetricsF font(painter.font());
    double x = plate.left() + 8;
    for (const auto& entry : entries) {
        painter.fillRect(
            QRectF(x + font.horizontalAdvance(gap) - 17, plate.center().y() - 1.5, 13, 3),
            entry.second);
        x += font.horizontalAdvance(gap + entry.first);
    }
}

} // namespace

void ReachOverlay::forget() {
    surface_ = jump_ = highlighted_ = std::nullopt;
    envelope_.clear();
}

bool ReachOverlay::isDrawn(std::size_t jump) const {
    const ListedJump& listed = model_.report()->jumps[jump];
    if (highlighted_ && !surface_) // it is being played
        return jump == highlighted_;
    const bool isLost = listed.status == ListedJump::Status::Lost && jump < mostLostJumpsDrawn;
    return jump == highlighted_ || (surface_ ? listed.jump->from == surface_ : isLost);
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
    if (!pixel)
        surface_.reset();
    if (!pixel || !model_.isCurrent())
        return envelope_.clear();
    const ReachReport& report = *model_.report();
    const Vec2 point = camera_.toWorld(*pixel);
    const double tolerance = pointingReach / camera_.camera().zoom;
    const std::vector<Surface>& surfaces = report.now->surfaces;
    const auto under = std::find_if(surfaces.begin(), surfaces.end(), [&](const Surface& surface) {
        return Rect{surface.left, surface.yAt(point.x) - 1.5 * tolerance, surface.right,
                    surface.yAt(point.x) + tolerance / 2}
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
        const bool isLost = listed.status == ListedJump::Status::Lost;
        const QColor colour = isLost ? theme().bad : withOpacity(theme().text, marked ? 1 : 0.6);
        const double width = isLost ? 2 : 1;
        strokeLine(painter, pixelsOf(listed.jump->path), colour, marked ? 3 : width);
    }
    if (!highlighted_ && !surface_)
        paintRoutes(painter, *report);
    painter.setOpacity(1);
    const QPointF corner(8, painter.window().height() - 8.0);
    if (jump_) {
        const Jump& jump = *report->jumps[*jump_].jump;
        drawPlate(painter, corner, Qt::AlignBottom,
                  toQt(jump.moves + ": " + windowText(jump)) + ". Click to play it.");
    } else {
        paintLegend(painter, corner, *report);
    }
}

/// The routes to the goals, the pin's to any that are lost, and a ring round the tightest take-off.
void ReachOverlay::paintRoutes(QPainter& painter, const ReachReport& report) const {
    for (const std::size_t goal : report.change.lost.goals)
        strokeLine(painter, pixelsOf(report.pinned->goals[goal]->path),
                   withOpacity(theme().bad, 0.5), 1);
    for (const std::optional<Route>& route : report.now->goals)
        if (route)
            strokeLine(painter, pixelsOf(route->path), theme().accent(), 2);
    const Jump* tightest = report.now->tightestJump();
    if (tightest == nullptr || tightest->timing->comfortable)
        return;
    const QPointF takeOff = camera_.toPixel(tightest->path.front());
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(theme().accent(), 2));
    painter.setBrush(theme().base);
    painter.drawEllipse(takeOff, 4, 4);
    drawPlate(painter, takeOff + QPointF(0, 10), Qt::AlignHCenter | Qt::AlignTop,
              toQt(windowText(*tightest)));
}

void ReachOverlay::paintSurfaces(QPainter& painter, const ReachReport& report) const {
    const Reach& reach = *report.now;
    const Rect view = camera_.view();
    const auto mark = [&](const Surface& surface, Interval part, const QColor& colour,
                          double width) {
        const double left = std::max(part.left, view.left);
        const double right = std::min(part.right, view.right);
        const auto [low, high] = std::minmax({surface.yAt(left), surface.yAt(right)});
        if (left > right || high < view.bottom || low > view.top)
            return;
        const QPointF inset(0, width / 2 - 1);
        const std::array ends = {camera_.toPixel({left, surface.yAt(left)}) + inset,
                                 camera_.toPixel({right, surface.yAt(right)}) + inset};
        strokeLine(painter, ends, colour, width);
    };
    for (std::size_t index = 0; index < reach.surfaces.size(); ++index) {
        const Surface& surface = reach.surfaces[index];
        const bool isTrap =
            reach.goalsReached() > 0 && std::ranges::binary_search(reach.traps, index);
        for (const Interval& part : reach.reached[index])
            mark(surface, part, isTrap ? trapColour() : theme().good, 3);
        if (std::ranges::binary_search(report.change.lost.surfaces, index))
            mark(surface, {surface.left, surface.right}, theme().bad, 3);
    }
}

} // namespace hangtime
