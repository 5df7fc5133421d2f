#include "core/modes/moment.h"
#include "core/modes/platformer/traits.h"
#include "core/scene/side_canvas.h"

#include <cmath>
#include <numbers>

namespace hangtime::platformer {
namespace {

using Pose = Moment<Traits>;
using State = Platformer::State;

constexpr Vec2 tilesInView = {24, 13.5}; // at least
constexpr double squashTime = 0.22;      // s
constexpr double afterimageTime = 0.2;   // s

Camera followHero(const Pose& hero, Vec2 size) {
    const Setup& setup = hero.run.setup();
    const double tile = std::max(setup.tileSize, hero.params().bodyHeight / 4);
    const double zoom = std::min(size.x / tilesInView.x, size.y / tilesInView.y) / tile;
    const auto feet = [](const Pose& pose) { return pose.smooth(&State::position); };
    const double lag = hero.params().cameraLag;

    // Facing is averaged tick by tick, so that a turn starts the lean without a jolt.
    const double leanTime = std::max(4 * lag, 1e-3);
    double lean = hero.state().facing;
    hero.recall(leanTime, [&](const State& before, const State& after, double age) {
        lean -= (after.facing - before.facing) *
                (1 + std::cos(std::min(age / leanTime, 1.0) * std::numbers::pi)) / 2;
    });
    const Vec2 wanted = {hero.lagged(lag, feet).x + lean * hero.params().cameraLookAhead,
                         hero.lagged(4 * lag, feet).y + 1.4 * tile};
    const Vec2 slack = size * (0.34 / zoom);
    const Vec2 body = feet(hero) + Vec2{0, hero.params().bodyHeight / 2};
    return confined({{std::clamp(wanted.x, body.x - slack.x, body.x + slack.x),
                      std::clamp(wanted.y, body.y - slack.y, body.y + slack.y)},
                     zoom},
                    size, setup.stage->world.bounds());
}

/// Two ranges of hills that drift more slowly than the room.
void drawHills(const SideCanvas& canvas, Vec2 size, double tileSize) {
    constexpr int columns = 48;
    const Vec2 travel = canvas.scene().camera.centre * (1 / tileSize);
    for (const int range : {1, 2}) {
        const double base =
            size.y * (0.32 + 0.17 * range + 0.1 * std::tanh(travel.y * 0.04 * range));
        const double frequency = (1.6 + range) / size.y;
        const double drift = travel.x * 0.045 * range * range + 4 * range;
        std::vector<Vec2> outline = {size, {0, size.y}};
        for (int column = 0; column <= columns; ++column) {
            const double x = size.x * column / columns;
            const double phase = x * frequency + drift;
            const double swell = 0.07 * std::sin(phase);
            const double ripple = 0.03 * std::sin(2.3 * phase + 1);
            outline.push_back({x, base + size.y * (swell + ripple)});
        }
        canvas.scene().add(Scene::Kind::Facet,
                           Paint{Role::Backdrop}.blended(Role::Sky, range == 1 ? 0.55 : 0.1),
                           outline);
    }
}

/// Above 1 after a take-off, below 1 after a landing.
double stretch(const Pose& hero) {
    double amount = 0;
    hero.recall(squashTime, [&](const State& before, const State& after, double age) {
        const double left = 1 - std::min(age / squashTime, 1.0);
        if (after.jumped)
            amount = left * left;
        else if (after.grounded && !before.grounded && before.velocity.y < 0)
            amount = -left * left *
                     std::min(-before.velocity.y / std::max(hero.params().jumpSpeed, 1e-9), 1.0);
    });
    return 1 + 0.9 * hero.params().squash * amount;
}

void drawEffects(const SideCanvas& canvas, const Pose& hero) {
    const double width = hero.params().bodyWidth;
    const Tick spacing = std::max<Tick>(toTicks(0.033, hero.params().tickRate), 1);
    hero.recall(SideCanvas::dustTime, [&](const State& before, const State& after, double age) {
        if (after.jumped)
            canvas.dust(before.position, age, width);
        else if (after.grounded && !before.grounded && before.velocity.y < 0)
            canvas.dust(after.position, age, width * 1.3);
        if (after.invulnerable() && after.tick % spacing == 0 && age < afterimageTime)
            canvas.rounded(Paint::ofSeries(hero.series, 0.4 * (1 - age / afterimageTime)),
                           hero.run.controller().body(after).at(before.position), width * 0.35);
    });
}

void drawHero(const SideCanvas& canvas, const Pose& hero, double faintness) {
    using Move = Platformer::Move;
    const State& state = hero.state();
    const Body& body = hero.run.controller().body(state);
    const Vec2 feet = hero.smooth(&State::position);
    const double tall = stretch(hero);
    const double half = body.halfWidth / std::sqrt(tall);
    const double height = body.height * tall;
    const double unit = std::min(half, height / 2);
    const auto at = [&](double forward, double up) {
        return feet + Vec2{forward * state.facing, up};
    };
    const auto span = [](Vec2 a, Vec2 b) {
        return Rect{std::min(a.x, b.x), a.y, std::max(a.x, b.x), b.y};
    };
    const Paint suit = (state.isDead() ? Paint{Role::Hazard} : Paint::ofSeries(hero.series))
                           .blended(Role::Sky, faintness);
    const Paint boots =
        faintness > 0 ? suit.blended(Role::Sky, faintness / 2) : suit.blended(Role::Darkness, 0.4);
    if (!body.at(feet).overlaps(canvas.view()))
        return;

    const double hip = height * (state.crouched ? 0.12 : 0.2);
    const double phase = feet.x / hero.params().bodyHeight * 4.5;
    for (const double side : {-1, 1}) {
        Vec2 foot = {side * 0.45 * half, 0.22 * unit};
        if (!state.grounded)
            foot = foot + Vec2{-0.2 * half, (side + 1) * 0.25 * hip};
        else if (state.velocity.x != 0)
            foot = {side * 0.7 * half * std::sin(phase),
                    foot.y + std::max(side * state.facing * std::cos(phase), 0.0) * 0.6 * hip};
        canvas.limb(boots, {at(side * 0.3 * half, hip * 1.2), at(foot.x, foot.y)}, 0.46 * unit);
    }
    canvas.rounded(suit, span(at(-half, hip), at(half, height)), 0.75 * unit);
    const double eyes = height - 0.85 * unit;
    canvas.rounded(Paint{Role::Shine}.blended(Role::Sky, faintness),
                   span(at(-0.3 * half, eyes - 0.36 * unit), at(0.92 * half, eyes + 0.36 * unit)),
                   0.36 * unit);
    for (const double forward : {0.2, 0.62})
        canvas.disc(Paint{Role::Darkness}.blended(Role::Sky, faintness), at(forward * half, eyes),
                    0.13 * unit);

    const double shoulder = hip + (height - hip) * 0.38;
    const bool gripping =
        state.move == Move::Hang || state.move == Move::WallSlide || state.move == Move::Ladder;
    canvas.limb(
        boots,
        {at(0.1 * half, shoulder), gripping ? at(half * 1.1, height) : at(half * 1.35, shoulder)},
        0.42 * unit);
}

} // namespace

void Traits::draw(const Shot& shot, Scene& scene) {
    const Pose hero(shot.actors.front(), shot.time);
    const Setup& setup = hero.run.setup();
    const SideCanvas canvas(shot, scene, followHero(hero, shot.size));
    canvas.sky();
    if (!shot.camera)
        drawHills(canvas, shot.size, setup.tileSize);
    canvas.grid(setup.tileSize);
    canvas.level();
    canvas.trails();
    for (const Actor& ghost : shot.actors.subspan(1))
        drawHero(canvas, Pose(ghost, shot.time), 0.4);
    drawEffects(canvas, hero);
    drawHero(canvas, hero, 0);

    if (std::string progress = progressText(hero.run, hero.tick, "goal"); !progress.empty())
        scene.readouts.push_back({hero.series, std::move(progress)});
    canvas.debug(hero.run, hero.tick,
                 hero.run.controller().body(hero.state()).at(hero.smooth(&State::position)));
}

} // namespace hangtime::platformer
