#include "core/scene/side_canvas.h"

#include "core/controller/random.h"
#include "core/model/setup.h"
#include "core/support/text.h"

#include <algorithm>
#include <cmath>

namespace hangtime {
namespace {

constexpr double smallestGridTile = 10; // pixels
// Trails end this far from the cursor, before they become a tangle.
constexpr double ownTrailTime = 30;   // s
constexpr double ghostTrailTime = 21; // s, shared between the actors
constexpr double nearTrailTime = 1.6; // s before the cursor

/// True if the line's last segment is level, and `point` lies further along it.
bool extendsLevelRun(std::span<const Vec2> line, Vec2 point) {
    if (line.size() < 2)
        return false;
    const Vec2 last = line.back() - line[line.size() - 2];
    const Vec2 next = point - line.back();
    return last.y == 0 && next.y == 0 && last.x * next.x >= 0;
}

} // namespace

SideCanvas::SideCanvas(const Shot& shot, Scene& scene, const Camera& follow)
    : shot_(shot), scene_(scene) {
    scene.camera = shot.camera.value_or(follow);
    const Vec2 low = scene.camera.toWorld({-8, shot.size.y + 8}, shot.size);
    const Vec2 high = scene.camera.toWorld({shot.size.x + 8, -8}, shot.size);
    view_ = {low.x, low.y, high.x, high.y};
}

void SideCanvas::box(const Paint& paint, const Rect& rect) const {
    if (rect.overlaps(view_))
        scene_.add(
            Scene::Kind::Box, paint,
            {toScreen({std::max(rect.left, view_.left), std::min(rect.top, view_.top)}),
             toScreen({std::min(rect.right, view_.right), std::max(rect.bottom, view_.bottom)})});
}

void SideCanvas::rounded(const Paint& paint, const Rect& rect, double radius) const {
    if (rect.overlaps(view_))
        scene_.add(Scene::Kind::Rounded, paint,
                   {toScreen({rect.left, rect.top}), toScreen({rect.right, rect.bottom})},
                   radius * zoom());
}

void SideCanvas::disc(const Paint& paint, Vec2 centre, double radius) const {
    if (view_.contains(centre))
        scene_.addOval(paint, toScreen(centre), Vec2{radius, radius} * zoom());
}

void SideCanvas::limb(const Paint& paint, std::initializer_list<Vec2> joints, double width) const {
    std::vector<Vec2> pixels;
    for (const Vec2 joint : joints)
        pixels.push_back(toScreen(joint));
    scene_.add(Scene::Kind::Limb, paint, pixels, width * zoom());
}

void SideCanvas::outline(const Paint& paint, const Rect& r) const {
    scene_.add(Scene::Kind::Line, paint,
               {toScreen({r.left, r.bottom}), toScreen({r.right, r.bottom}),
                toScreen({r.right, r.top}), toScreen({r.left, r.top}),
                toScreen({r.left, r.bottom})},
               1);
}

void SideCanvas::sky() const {
    box({Role::Sky}, view_);
}

void SideCanvas::grid(double tileSize) const {
    if (tileSize * zoom() < smallestGridTile)
        return;
    const Paint paint = {Role::Ink, 0.045};
    const Vec2 first = toScreen(
        Vec2{std::ceil(view_.left / tileSize), std::floor(view_.top / tileSize)} * tileSize);
    const double pitch = tileSize * zoom();
    const Vec2 size = shot_.size;
    for (int i = 0; i < view_.width() / tileSize; ++i) {
        const double x = std::floor(first.x + i * pitch) + 0.5; // the middle of a pixel
        scene_.add(Scene::Kind::Line, paint, {{x, 0}, {x, size.y}}, 1);
    }
    for (int i = 0; i < view_.height() / tileSize; ++i) {
        const double y = std::floor(first.y + i * pitch) + 0.5;
        scene_.add(Scene::Kind::Line, paint, {{0, y}, {size.x, y}}, 1);
    }
}

void SideCanvas::trails() const {
    for (auto actor = shot_.actors.rbegin(); actor != shot_.actors.rend(); ++actor) {
        const Run& run = *actor->run;
        const double around = actor->series == 0
                                  ? ownTrailTime
                                  : ghostTrailTime / static_cast<double>(shot_.actors.size());
        trail(run, run.tickAt(shot_.time - around), run.tickAt(shot_.time + around),
              Paint::ofSeries(actor->series, 0.85), 1);
    }
    const Run& own = *shot_.actors.front().run;
    trail(own, own.tickAt(shot_.time - nearTrailTime), own.tickAt(shot_.time), Paint::ofSeries(0),
          2.5);
}

void SideCanvas::trail(const Run& run, std::size_t from, std::size_t to, const Paint& paint,
                       double width) const {
    const double shortestSegment = 4 / zoom();
    const double margin = view_.height() / 4;
    const Rect nearView = {view_.left - margin, view_.bottom - margin, view_.right + margin,
                           view_.top + margin};
    const auto isWorthASegment = [&](Vec2 step) {
        return std::abs(step.x) + std::abs(step.y) > shortestSegment;
    };
    std::vector<Vec2> line;
    const auto flush = [&] {
        for (Vec2& point : line)
            point = toScreen(point) - Vec2{0, 1};
        if (line.size() > 1)
            scene_.add(Scene::Kind::Line, paint, line, width);
        line.clear();
    };
    for (std::size_t tick = from; tick <= to; ++tick) {
        const Sample sample = run.sample(tick);
        const Vec2 point = sample.position;
        if (!nearView.contains(point))
            flush();
        else if (extendsLevelRun(line, point))
            line.back() = point;
        else if (line.empty() || tick == to || sample.grounded ||
                 isWorthASegment(point - line.back()))
            line.push_back(point);
    }
    flush();
}

void SideCanvas::dust(Vec2 feet, double age, double size) const {
    const double left = 1 - std::min(age / dustTime, 1.0);
    const double spread = 1 - left * left;
    for (int puff = 0; puff < 6; ++puff) {
        const double side = puff % 2 == 0 ? -1 : 1;
        const double reach = 0.35 + 0.75 * scatter(puff, 1);
        disc({Role::Ink, 0.3 * left},
             feet +
                 Vec2{side * (0.2 + reach * spread), 0.08 + 0.3 * spread * scatter(puff, 2)} * size,
             size * (0.08 + 0.09 * spread));
    }
}

void SideCanvas::debug(const Run& run, std::size_t tick, const Rect& body) const {
    if (!shot_.debug)
        return;
    const Sample sample = run.sample(tick);
    const auto pair = [](Vec2 v) { return roundedText(v.x, 5) + ", " + roundedText(v.y, 5); };
    outline({Role::Hazard}, body);
    limb({Role::Hazard}, {body.centre(), body.centre() + sample.velocity * 0.1}, 1.5 / zoom());
    for (const std::string& line :
         {"state  " + std::string(sample.move) + (sample.grounded ? ", grounded" : ", airborne"),
          "speed  " + pair(sample.velocity), "place  " + pair(sample.position),
          "held  " + actionsText(sample.held), "tick  " + std::to_string(tick)})
        scene_.readouts.push_back({-1, line});
}

Camera confined(Camera camera, Vec2 size, const Rect& bounds) {
    const Vec2 half = size * (0.5 / camera.zoom);
    if (bounds.width() > 2 * half.x)
        camera.centre.x = std::clamp(camera.centre.x, bounds.left + half.x, bounds.right - half.x);
    camera.centre.y = std::max(camera.centre.y, bounds.bottom + half.y);
    return camera;
}

double scatter(double place, int salt) {
    return Random(std::bit_cast<std::uint64_t>(place + 0.5) + static_cast<std::uint64_t>(salt))
        .between(0, 1);
}

} // namespace hangtime
