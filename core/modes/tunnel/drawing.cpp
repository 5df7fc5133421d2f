#include "core/modes/moment.h"
#include "core/modes/tunnel/traits.h"

#include <cmath>
#include <numbers>

namespace hangtime::tunnel {
namespace {

using Digger = Moment<Traits>;
using State = Tunnel::State;

// Distances along the burrow are in radii.
constexpr double eyeBehind = 1.9;
constexpr double nearest = 0.35;
constexpr double farthest = 15;
constexpr double ringSpacing = 0.6;
constexpr int facets = 20;
constexpr int mostFeaturesInView = 40;
constexpr double hitFlashTime = 0.45; // s

/// Looks down the burrow from behind the runner, who stays near the bottom of the picture.
class Eye {
public:
    Eye(const Digger& runner, Vec2 size)
        : radius_(runner.params().radius),
          depth_(runner.smooth(&State::depth) / radius_ - eyeBehind),
          roll_(runner.lagged(0.07, [](const Digger& past) { return past.smooth(&State::angle); })),
          centre_{size.x / 2, size.y * 0.41}, focus_(std::min(size.y * 0.98, size.x * 0.8)) {}

    /// Radii in front of the eye.
    double distanceTo(double depth) const { return depth / radius_ - depth_; }
    double depthAt(double distance) const { return (depth_ + distance) * radius_; }
    /// Pixels per unit of length.
    double scaleAt(double depth) const { return focus_ / distanceTo(depth) / radius_; }

    Vec2 project(double angle, double height, double depth) const {
        const double distance = std::max(distanceTo(depth), nearest);
        const double out = 1 - height / radius_;
        const double aside = bend(distance);
        const Vec2 place = {out * std::sin(angle - roll_) + aside * std::cos(roll_),
                            out * std::cos(angle - roll_) + aside * std::sin(roll_) - 0.18};
        return centre_ + place * (focus_ / distance);
    }

    Paint shaded(const Paint& paint, double depth, double shadow = 0) const {
        const double light = 1 - std::clamp((distanceTo(depth) - 1) / (farthest - 1), 0.0, 1.0);
        return paint.blended(Role::Darkness, 1 - light * light * (1 - shadow));
    }

private:
    /// How far the burrow has swung from the runner's heading. No rule knows of this.
    double bend(double distance) const {
        constexpr double swing = 2.6;
        constexpr double pace = 0.11;
        const double here = (depth_ + eyeBehind) * pace;
        const double ahead = (distance - eyeBehind) * pace;
        const double straightOn = std::sin(here) + ahead * std::cos(here);
        return swing * (std::sin(here + ahead) - straightOn);
    }

    double radius_;
    double depth_;
    double roll_;
    Vec2 centre_;
    double focus_;
};

void drawRing(Scene& scene, const Eye& eye, double from, double to, bool odd) {
    constexpr double step = 2 * std::numbers::pi / facets;
    std::vector<Vec2> rim = {eye.project(0, 0, to)};
    Vec2 near = eye.project(0, 0, from);
    for (int facet = 1; facet <= facets; ++facet) {
        const Vec2 nextNear = eye.project(facet * step, 0, from);
        const Vec2 nextFar = eye.project(facet * step, 0, to);
        const double darkerOverhead = 0.09 * (1 - std::cos(facet * step));
        const bool isDarkChequer = (facet % 2 == 1) == odd;
        const double shadow = darkerOverhead + (isDarkChequer ? 0.045 : 0);
        scene.add(Scene::Kind::Facet, eye.shaded({Role::Burrow}, to, shadow),
                  {near, nextNear, nextFar, rim.back()});
        rim.push_back(nextFar);
        near = nextNear;
    }
    scene.add(Scene::Kind::Line, eye.shaded({Role::Burrow}, to, 0.3), rim, 1);
}

void drawRoot(Scene& scene, const Eye& eye, const Tunnel::Params& params,
              const Tunnel::Feature& root) {
    constexpr int points = 24;
    const auto ridge = [&](double depth, double share) {
        std::vector<Vec2> outline;
        for (int i = 0; i <= points; ++i) {
            const double along = 2.0 * i / points - 1;
            const double knots = 1 - 0.05 * (1 + std::sin(along * 11 + root.angle * 7));
            const double roundedEnds = std::sqrt(1 - std::pow(along, 8));
            const double angle = root.angle + along * params.rootWidth / 2;
            outline.push_back(
                eye.project(angle, params.rootHeight * share * knots * roundedEnds, depth));
        }
        for (int i = points - 1; i > 0; --i)
            outline.push_back(
                eye.project(root.angle + (1.0 * i / points - 0.5) * params.rootWidth, 0, depth));
        return outline;
    };
    if (eye.distanceTo(root.depth) < 2 * nearest)
        return;
    const Paint bark = {Role::Hazard};
    scene.add(Scene::Kind::Polygon, eye.shaded(bark, root.depth),
              ridge(root.depth + params.radius * 0.07, 1));
    scene.add(Scene::Kind::Polygon, eye.shaded(bark, root.depth, 0.28), ridge(root.depth, 0.86));

    // Grain along it, and rootlets that creep over the wall.
    const double thickness = std::min(params.radius * 0.025 * eye.scaleAt(root.depth), 9.0);
    const std::vector<Vec2> grain = ridge(root.depth, 0.45);
    scene.add(Scene::Kind::Line, eye.shaded(bark, root.depth, 0.5),
              std::span(grain).subspan(2, points - 5), thickness * 0.6);
    for (const double along : {-0.5, -0.2, 0.15, 0.5}) {
        const double angle = root.angle + along * params.rootWidth;
        const auto at = [&](double turn, double nearer) {
            return eye.project(angle + turn * std::copysign(1.0, along), 0,
                               root.depth - nearer * params.radius);
        };
        scene.add(Scene::Kind::Line, eye.shaded(bark, root.depth, 0.28),
                  {at(-0.03, 0), at(0.07, 0.07), at(0.1, 0.2), at(0.19, 0.27)}, thickness);
    }
}

void drawTrampoline(Scene& scene, const Eye& eye, const Tunnel::Params& params,
                    const Tunnel::Feature& pad) {
    constexpr int stripes = 5;
    constexpr int points = 6;
    const double length = std::min(params.trampolineLength, params.radius * 4);
    for (int stripe = stripes - 1; stripe >= 0; --stripe) {
        const double from = pad.depth + length * stripe / stripes;
        std::vector<Vec2> outline;
        for (int i = -points; i <= points + 1; ++i) { // out along the near edge, back along the far
            const double along =
                (i <= 0 ? i + points : points + 1 - i) / static_cast<double>(points);
            outline.push_back(eye.project(pad.angle + (along - 0.5) * params.trampolineWidth,
                                          params.radius * 0.02,
                                          i <= 0 ? from : from + length / stripes));
        }
        scene.add(Scene::Kind::Polygon,
                  eye.shaded({Role::Spring}, from, stripe % 2 == 0 ? 0 : 0.25), outline);
    }
}

/// Far to near, so that a bend hides what lies behind it.
void drawBurrow(Scene& scene, const Eye& eye, const Digger& runner) {
    const Tunnel& tunnel = runner.run.controller();
    const Tunnel::Params& params = tunnel.params();
    const double spacing = ringSpacing * params.radius;
    const auto lastInView = [&](std::int64_t next, auto feature) {
        std::int64_t index = next;
        while (index < next + mostFeaturesInView &&
               (tunnel.*feature)(index).depth < eye.depthAt(farthest))
            ++index;
        return index - 1;
    };
    std::int64_t root = lastInView(runner.state().nextRoot, &Tunnel::root);
    std::int64_t pad = lastInView(runner.state().nextTrampoline, &Tunnel::trampoline);
    const std::int64_t firstRoot = std::max<std::int64_t>(runner.state().nextRoot - 2, 0);
    const std::int64_t firstPad = std::max<std::int64_t>(runner.state().nextTrampoline - 1, 0);

    const double firstRing = std::floor(eye.depthAt(nearest) / spacing);
    for (int ring = static_cast<int>(farthest / ringSpacing); ring >= 0; --ring) {
        const double from = (firstRing + ring) * spacing;
        drawRing(scene, eye, from, from + spacing, std::fmod(firstRing + ring, 2) != 0);
        for (; pad >= firstPad && (ring == 0 || tunnel.trampoline(pad).depth >= from); --pad)
            if (eye.distanceTo(tunnel.trampoline(pad).depth + params.trampolineLength) > nearest)
                drawTrampoline(scene, eye, params, tunnel.trampoline(pad));
        for (; root >= firstRoot && tunnel.root(root).depth >= from; --root)
            drawRoot(scene, eye, params, tunnel.root(root));
    }
}

/// The take's path, from just behind the runner to where the burrow bends out of sight.
void drawPath(Scene& scene, const Eye& eye, const Digger& runner, double width) {
    std::vector<Vec2> line;
    for (std::size_t tick = runner.run.tickAt(runner.time - 0.5);
         tick <= runner.run.tickAt(runner.time + 4); ++tick) {
        const State& state = runner.run.state(tick);
        if (eye.distanceTo(state.depth) > 1 && eye.distanceTo(state.depth) < 9 &&
            state.height < runner.params().radius * 2)
            line.push_back(eye.project(state.angle, state.height, state.depth));
    }
    if (line.size() > 1)
        scene.add(Scene::Kind::Line, Paint::ofSeries(runner.series), line, width);
}

/// A mole, seen from behind.
void drawDigger(Scene& scene, const Eye& eye, const Digger& runner, double faintness) {
    const double depth = runner.smooth(&State::depth);
    const double angle = runner.smooth(&State::angle);
    const double height = std::min(runner.smooth(&State::height), 2 * runner.params().radius);
    const double size = runner.params().radius * 0.115;
    if (eye.distanceTo(depth) < 1 || eye.distanceTo(depth) > farthest)
        return;
    const double pixels = size * eye.scaleAt(depth);
    const Vec2 foot = eye.project(angle, height, depth);
    const Vec2 up = eye.project(angle, height + size, depth) - foot;
    const auto ball = [&](const Paint& paint, double across, double above, double radius) {
        scene.addOval(paint, foot + up * above + Vec2{-up.y, up.x} * across,
                      Vec2{radius, radius} * pixels);
    };
    const Paint fur = Paint::ofSeries(runner.series).blended(Role::Burrow, faintness);
    const Paint dark = faintness > 0 ? fur.blended(Role::Burrow, faintness / 2)
                                     : fur.blended(Role::Darkness, 0.35);
    const double stride = runner.state().grounded ? 0.13 * std::sin(runner.time * 26) : 0;
    const double tilt = 0.28 * std::tanh(runner.smooth(&State::turnSpeed) / 2);
    scene.addOval(eye.shaded({Role::Burrow}, depth, 0.4), eye.project(angle, 0, depth),
                  Vec2{1.1, 0.4} * (pixels / (1 + height / (8 * size))));
    for (const double side : {-1, 1}) {
        ball(dark, side * 0.55, 0.25 + side * stride, 0.3);
        ball(dark, side * 0.55 + tilt * 1.5, 2.3, 0.26);
    }
    ball(faintness > 0 ? fur : fur.blended(Role::Darkness, 0.15), tilt, 1.75, 0.68);
    ball(fur, 0, 1.05, 0.92);
    ball(fur.blended(Role::Shine, 0.65), -tilt, 0.7, 0.24);
}

void drawHitFlash(Scene& scene, const Digger& runner, Vec2 size) {
    double strength = 0;
    runner.recall(hitFlashTime, [&](const State& before, const State& after, double age) {
        if (after.hits > before.hits)
            strength = std::max(1 - age / hitFlashTime, 0.0);
    });
    const double edge = size.y * 0.03 * strength;
    if (edge < 1)
        return;
    for (const Rect& r : {Rect{0, 0, size.x, edge}, Rect{0, size.y - edge, size.x, size.y},
                          Rect{0, 0, edge, size.y}, Rect{size.x - edge, 0, size.x, size.y}})
        scene.add(Scene::Kind::Box, {Role::Hazard}, {{r.left, r.bottom}, {r.right, r.top}});
}

} // namespace

void Traits::draw(const Shot& shot, Scene& scene) {
    const Digger own(shot.actors.front(), shot.time);
    const Eye eye(own, shot.size);
    scene.add(Scene::Kind::Box, {Role::Darkness}, {{0, 0}, shot.size});
    drawBurrow(scene, eye, own);
    for (const Actor& ghost : shot.actors.subspan(1)) {
        drawPath(scene, eye, Digger(ghost, shot.time), 1);
        drawDigger(scene, eye, Digger(ghost, shot.time), 0.35);
    }
    drawPath(scene, eye, own, 2);
    drawDigger(scene, eye, own, 0);
    drawHitFlash(scene, own, shot.size);

    const std::string unit = std::string(" ").append(shot.lengthUnit);
    for (const Actor& actor : shot.actors) {
        const State& state = Digger(actor, shot.time).state();
        std::string text = fixedText(state.depth, 0);
        text.append(unit).append(" deep  ").append(fixedText(state.runSpeed, 1)).append(unit);
        text.append("/s  ")
            .append(std::to_string(state.hits))
            .append(state.hits == 1 ? " hit" : " hits");
        scene.readouts.push_back({actor.series, text});
    }
    if (shot.debug)
        for (const std::string& line :
             {"state  " + std::string(sample(own.state()).move),
              "angle  " + fixedText(wrapAngle(own.state().angle), 3) + " rad, turning at " +
                  fixedText(own.state().turnSpeed, 3),
              "height  " + fixedText(own.state().height, 3) + unit + ", rising at " +
                  fixedText(own.state().riseSpeed, 3),
              "held  " + actionsText(own.state().held), "tick  " + std::to_string(own.tick)})
            scene.readouts.push_back({-1, line});
}

} // namespace hangtime::tunnel
