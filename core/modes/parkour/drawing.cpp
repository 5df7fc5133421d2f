#include "core/modes/moment.h"
#include "core/modes/parkour/traits.h"
#include "core/scene/side_canvas.h"

#include <cmath>
#include <numbers>

namespace hangtime::parkour {
namespace {

using Racer = Moment<Traits>;
using State = Parkour::State;

constexpr Vec2 tilesInView = {16, 8}; // at least

/// In body heights from the middle of the feet, facing +x.
struct Stance {
    Vec2 hip = {0, 0.5};
    double lean = 0; ///< rad, forward
    std::array<Vec2, 2> feet = {{{-0.06, 0}, {0.06, 0}}};
    std::array<Vec2, 2> hands = {{{-0.03, 0.47}, {0.05, 0.47}}};
};

Stance running(double phase, double effort) {
    Stance stance = {{0, 0.5 - 0.035 * effort + 0.02 * effort * std::cos(2 * phase)},
                     0.28 * effort};
    for (const std::size_t side : {0U, 1U}) {
        const double turn = phase + std::numbers::pi * static_cast<double>(side);
        const double swing = std::sin(turn) * effort;
        stance.feet[side] = {0.3 * swing - 0.05 * effort,
                             0.2 * effort * std::max(std::cos(turn + 0.5), 0.0)};
        stance.hands[side] = {0.1 * effort - 0.2 * swing, 0.5 + 0.07 * effort - 0.06 * swing};
    }
    return stance;
}

Stance stanceOf(const Racer& racer, Vec2 feet) {
    using Move = Parkour::Move;
    const State& state = racer.state();
    const double height = racer.params().bodyHeight;
    const Vec2 edge = {
        ((state.clamber.edge.x - feet.x) * state.facing + racer.params().bodyWidth / 2) / height,
        (state.clamber.edge.y - feet.y) / height};
    const double progress = static_cast<double>(state.clamber.elapsed) / state.clamber.duration();
    const double tuck = std::sin(progress * std::numbers::pi);
    switch (state.move) {
    case Move::Jump:
        return {{0, 0.5}, 0.2, {{{-0.27, 0.12}, {0.17, 0.2}}}, {{{0.3, 0.85}, {-0.2, 0.62}}}};
    case Move::Fall:
        return {{0, 0.5}, 0.08, {{{-0.12, 0.12}, {0.17, 0.04}}}, {{{0.3, 0.72}, {-0.24, 0.6}}}};
    case Move::Dead:
    case Move::Land:
        return {{-0.08, 0.27}, 0.75, {{{-0.1, 0}, {0.1, 0}}}, {{{0.22, 0.17}, {0.3, 0.25}}}};
    case Move::Vault:
    case Move::Mantle:
        return {{-0.04 * tuck, 0.5 - 0.27 * tuck},
                0.25 + 0.6 * tuck,
                {{{-0.16, 0.05}, {0.1, 0.03}}},
                {{edge + Vec2{0.08, 0}, edge + Vec2{0.02, 0}}}};
    case Move::Climb: {
        const double step = 0.11 * std::sin(feet.y / height * 9);
        return {{-0.05, 0.5},
                0.05,
                {{{edge.x, 0.17 + step}, {edge.x, 0.17 - step}}},
                {{{edge.x, 1 - step}, {edge.x, 1 + step}}}};
    }
    case Move::Idle: return {};
    case Move::Run: break;
    }
    const double phase = feet.x * state.facing / height * 3.4;
    const double sprintSpeed = height * 3.5;
    const double effort = std::min(std::abs(state.velocity.x) / sprintSpeed + 0.15, 1.0);
    Stance stance = running(phase, effort);
    stance.hip.y -= state.crouch / height;
    stance.lean += 2 * state.crouch / height;
    return stance;
}

/// The middle joint and the end of a limb that reaches toward `target`. `bend` is -1 or +1.
std::pair<Vec2, Vec2> reachFor(Vec2 root, Vec2 target, double length, double bend) {
    const Vec2 offset = target - root;
    const double wanted = std::max(std::hypot(offset.x, offset.y), 1e-6);
    const double distance = std::min(wanted, length);
    const Vec2 along = offset * (1 / wanted);
    const double bulge = std::sqrt(length * length - distance * distance) / 2 * bend;
    return {root + along * (distance / 2) + Vec2{-along.y, along.x} * bulge,
            root + along * distance};
}

void drawRacer(const SideCanvas& canvas, const Racer& racer, double faintness) {
    const Vec2 feet = racer.smooth(&State::position);
    const double height = racer.params().bodyHeight;
    if (!Body::ofSize(height, height).at(feet).overlaps(canvas.view()))
        return;
    const Stance stance = stanceOf(racer, feet);
    const auto at = [&](Vec2 p) {
        return feet + Vec2{p.x * racer.state().facing, p.y + 0.03} * height;
    };
    const Vec2 spine = {std::sin(stance.lean), std::cos(stance.lean)};
    const Vec2 shoulder = stance.hip + spine * 0.27;
    const Paint near = Paint::ofSeries(racer.series).blended(Role::Sky, faintness);
    for (const std::size_t side : {0U, 1U}) {
        const Paint paint = side == 0 ? near.blended(Role::Sky, faintness + 0.35) : near;
        const auto [knee, foot] = reachFor(stance.hip, stance.feet[side], 0.51, 1);
        const auto [elbow, hand] = reachFor(shoulder, stance.hands[side], 0.35, -1);
        canvas.limb(paint, {at(stance.hip), at(knee), at(foot)}, 0.08 * height);
        canvas.limb(paint, {at(shoulder), at(elbow), at(hand)}, 0.062 * height);
    }
    canvas.limb(near, {at(stance.hip), at(shoulder)}, 0.125 * height);
    canvas.disc(near, at(shoulder + spine * 0.145), 0.078 * height);
}

Camera followRace(const Shot& shot, const Racer& racer) {
    const Setup& setup = racer.run.setup();
    const double tile = std::max(setup.tileSize, racer.params().bodyHeight / 4);
    const double zoom = std::min(shot.size.x / tilesInView.x, shot.size.y / tilesInView.y) / tile;
    const auto feet = [](const Racer& moment) { return moment.smooth(&State::position); };
    double pack = 0;
    for (const Actor& actor : shot.actors)
        pack +=
            Racer(actor, shot.time).lagged(0.15, feet).x / static_cast<double>(shot.actors.size());
    const Vec2 own = feet(racer);
    const Vec2 slack = shot.size * (0.36 / zoom);
    return confined(
        {{std::clamp(pack + 2 * tile, own.x - slack.x, own.x + slack.x),
          std::clamp(racer.lagged(0.8, feet).y + 0.7 * tile, own.y - slack.y / 2, own.y + slack.y)},
         zoom},
        shot.size, setup.stage->world.bounds());
}

void drawSkyline(Scene& scene, Vec2 size) {
    const Vec2 travel = scene.camera.centre * scene.camera.zoom;
    scene.addOval({Role::Goal, 0.16}, {size.x * 0.78, size.y * 0.24}, Vec2{1, 1} * (size.y * 0.09));
    for (const int row : {1, 2}) {
        const Paint paint = Paint{Role::Backdrop}.blended(Role::Sky, row == 1 ? 0.55 : 0.05);
        const double width = std::max(size.y * (0.07 + 0.05 * row), 8.0);
        const double shift = travel.x * 0.14 * row / width;
        const double lift = size.y * 0.15 * std::tanh(travel.y * row / size.y);
        for (int i = 0; i <= size.x / width + 1; ++i) {
            const double tower = std::floor(shift) + i;
            const double left = (tower - shift) * width;
            const double top = size.y * (0.1 + 0.16 * row + 0.3 * scatter(tower, row)) + lift;
            scene.add(Scene::Kind::Box, paint, {{left, top}, {left + width * 0.92, size.y}});
            if (scatter(tower, row + 8) > 0.65)
                scene.add(Scene::Kind::Box, paint,
                          {{left + width * 0.3, top - width * 0.22}, {left + width * 0.55, top}});
        }
    }
}

/// Windows, which turn tall solids into buildings.
void drawFacades(const SideCanvas& canvas, const World& world, double tile) {
    const Rect& view = canvas.view();
    const Vec2 paneSize = Vec2{0.54, 0.75} * tile;
    if (tile * canvas.zoom() < 12)
        return;
    for (const Block* block : world.around(view)) {
        const double columns = std::floor(block->width() / (1.3 * tile));
        if (block->oneWay || columns < 2 || !block->overlaps(view))
            continue;
        const Vec2 pitch = {block->width() / columns, 1.5 * tile};
        const Vec2 first = {std::max(std::floor((view.left - block->left) / pitch.x), 0.0),
                            std::max(std::floor((block->top - view.top) / pitch.y), 0.0)};
        for (int i = 0; i < view.width() / pitch.x + 1 && first.x + i < columns; ++i) {
            for (int j = 0; j < view.height() / pitch.y + 1; ++j) {
                const double column = first.x + i;
                const double storey = first.y + j; // from the top
                const double middle = block->left + (column + 0.5) * pitch.x;
                const double sill = block->top - (storey + 1) * pitch.y;
                const Rect pane =
                    Rect::fromSize(middle - paneSize.x / 2, sill, paneSize.x, paneSize.y);
                const bool lit = scatter(column + block->left, static_cast<int>(storey)) > 0.78;
                if (pane.bottom > block->bottom)
                    canvas.box(lit ? Paint{Role::Goal, 0.4} : Paint{Role::Sky, 0.16}, pane);
            }
        }
    }
}

std::string raceReadout(const Racer& racer, const Shot& shot) {
    if (std::string progress = progressText(racer.run, racer.tick, "finished"); !progress.empty())
        return progress;
    const Sample sample = racer.run.sample(racer.tick);
    const double speed = sample.move == "climb" ? sample.velocity.y : std::abs(sample.velocity.x);
    return fixedText(speed, 1) + " " + std::string(shot.lengthUnit) + "/s  " +
           std::string(sample.move);
}

} // namespace

void Traits::draw(const Shot& shot, Scene& scene) {
    const Racer own(shot.actors.front(), shot.time);
    const Setup& setup = own.run.setup();
    const SideCanvas canvas(shot, scene, followRace(shot, own));
    canvas.sky();
    if (shot.camera)
        canvas.grid(setup.tileSize);
    else
        drawSkyline(scene, shot.size);
    canvas.level();
    drawFacades(canvas, setup.stage->world, setup.tileSize);
    canvas.trails();
    own.recall(SideCanvas::dustTime, [&](const State& before, const State& after, double age) {
        if (after.grounded && !before.grounded && before.velocity.y < 0)
            canvas.dust(after.position, age, own.params().bodyWidth * 1.4);
    });
    for (const Actor& ghost : shot.actors.subspan(1))
        drawRacer(canvas, Racer(ghost, shot.time), 0.12);
    drawRacer(canvas, own, 0);

    for (const Actor& actor : shot.actors)
        scene.readouts.push_back({actor.series, raceReadout(Racer(actor, shot.time), shot)});
    canvas.debug(own.run, own.tick,
                 own.run.controller().body(own.state()).at(own.smooth(&State::position)));
}

} // namespace hangtime::parkour
