// The cost of one tick, beside a bare loop and beside Box2D. All play the same varied tape.
#include "benchmarks/repeated_room.h"
#include "core/controller/random.h"
#include "core/modes/controller_run.h"
#include "core/modes/parkour/traits.h"
#include "core/modes/platformer/traits.h"
#include "core/modes/tunnel/traits.h"
#include "presets/files/built_in.h"

#include <benchmark/benchmark.h>
#include <box2d/box2d.h>

namespace hangtime {
namespace {

/// Too long for a branch predictor to learn.
const Tape& benchTape() {
    static const Tape tape = variedTape(2027, 200'000);
    return tape;
}

/// Bodies return to the spawn this often, so that they do not settle in one corner.
constexpr std::size_t ticksPerLife = 2000;

template <class Live>
void playLives(benchmark::State& bench, Live live) {
    const std::span<const Input> tape = benchTape();
    std::size_t start = 0;
    while (bench.KeepRunningBatch(ticksPerLife)) {
        live(tape.subspan(start, ticksPerLife));
        start = (start + ticksPerLife) % tape.size();
    }
    bench.SetItemsProcessed(bench.iterations());
}

template <class Traits>
void stepIn(benchmark::State& bench, const Setup& setup) {
    const auto controller = ControllerRun<Traits>::controllerFor(setup);
    playLives(bench, [&](std::span<const Input> inputs) {
        auto state = spawnOn(controller, *setup.stage);
        for (const Input input : inputs)
            stepOn(controller, *setup.stage, state, input);
        benchmark::DoNotOptimize(state);
    });
}

/// In tiles. Half of the floor is hills, and two platforms pass over them.
Level hillyRoom() {
    Level room = levelOf({{-17, -1, 17, 0}, {-17, 0, -16, 20}, {16, 0, 17, 20}});
    for (const double side : {-1, 1}) {
        room.pieces.push_back(Piece::through(
            PieceKind::Polygon, {{3 * side, 0}, {11 * side, 0}, {9 * side, 2}, {7 * side, 2}}));
        room.pieces.push_back(Piece::movingPlatform(Rect::fromSize(3 * side - 1.5, 3.75, 3, 0.5),
                                                    {{0, 0}, {8 * side, 1}}, 6));
    }
    return room;
}

Setup onHills() {
    Setup setup = builtInPreset("platformer").setup;
    setup.stage = makeStage(scaled(hillyRoom(), setup.tileSize));
    return setup;
}

void stepOnHills(benchmark::State& bench) {
    stepIn<platformer::Traits>(bench, onHills());
}

/// Each life is in another room, far from the last, so what it touches is not in the cache yet.
void stepInLargeLevel(benchmark::State& bench) {
    const Setup setup = builtInPreset("platformer").setup;
    const RepeatedRoom rooms = repeatedRoom(*setup.stage, static_cast<std::size_t>(bench.range()));
    const World& world = rooms.stage->world;
    const auto controller = ControllerRun<platformer::Traits>::controllerFor(setup);
    Random random(1);
    playLives(bench, [&](std::span<const Input> inputs) {
        auto state = controller.spawn(world, rooms.spawns[random.next() % rooms.spawns.size()]);
        for (const Input input : inputs)
            controller.step(state, input, world);
        benchmark::DoNotOptimize(state);
    });
    bench.counters["rooms"] = static_cast<double>(rooms.spawns.size());
}

/// The tunnel's equations alone: no roots, trampolines or choice of integrator.
void stepBareTunnel(benchmark::State& bench) {
    Tunnel::Params p;
    benchmark::DoNotOptimize(p);
    const double dt = 1 / p.tickRate;
    const double damping = std::exp(-p.turnDamping * dt);
    playLives(bench, [&](std::span<const Input> inputs) {
        double angle = 0;
        double turn = 0;
        double height = 0;
        double rise = 0;
        double depth = 0;
        Input held = action::none;
        for (const Input input : inputs) {
            if (holds(input & ~held, action::jump) && height == 0)
                rise = p.jumpSpeed;
            held = input;
            const int direction = steering(input);
            turn = direction == 0 ? turn * damping
                                  : std::clamp(turn + direction * p.turnAccel * dt, -p.maxTurnSpeed,
                                               p.maxTurnSpeed);
            angle += turn * dt;
            height = std::min(height + rise * dt, p.maxHeight);
            rise -= p.gravity * dt;
            if (height <= 0)
                height = rise = 0;
            depth += std::min(p.startSpeed + p.speedGain * depth, p.topSpeed) * dt;
        }
        benchmark::DoNotOptimize(angle + height + depth);
    });
}

b2Vec2 toBox2d(Vec2 v) {
    return {static_cast<float>(v.x), static_cast<float>(v.y)};
}

/// Adds the solids, polygons and platforms, and returns the platforms.
std::vector<b2Body*> addToBox2d(const Level& level, b2World& world) {
    b2BodyDef definition;
    b2Body* ground = world.CreateBody(&definition);
    definition.type = b2_kinematicBody;
    std::vector<b2Body*> platforms;
    for (const Piece& piece : level.pieces) {
        b2PolygonShape shape;
        const b2Vec2 half = toBox2d({piece.rect.width() / 2, piece.rect.height() / 2});
        shape.SetAsBox(half.x, half.y, toBox2d(piece.rect.centre()), 0);
        if (piece.kind == PieceKind::Polygon) {
            std::vector<b2Vec2> corners;
            std::ranges::transform(piece.detail().points, std::back_inserter(corners), toBox2d);
            shape.Set(corners.data(), static_cast<int>(corners.size()));
        }
        if (piece.kind == PieceKind::MovingPlatform)
            platforms.emplace_back(world.CreateBody(&definition))->CreateFixture(&shape, 0);
        else if (piece.kind == PieceKind::Solid || piece.kind == PieceKind::Polygon)
            ground->CreateFixture(&shape, 0);
    }
    return platforms;
}

/// A dynamic box that runs and jumps in the same level, in tiles, with Box2D's suggested
/// iterations.
void stepBox2d(benchmark::State& bench, const Setup& original, const char* gravity) {
    const Setup setup = rescaled(original, 1);
    const auto value = [&](const char* key) { return static_cast<float>(setup.get(key)); };
    b2World world({0, -value(gravity)});
    const Stage stage(scaled(original.stage->level, 1 / original.tileSize));
    const std::vector<b2Body*> platforms = addToBox2d(stage.level, world);
    b2BodyDef moving;
    moving.type = b2_dynamicBody;
    moving.fixedRotation = true;
    b2Body* hero = world.CreateBody(&moving);
    b2PolygonShape shape;
    shape.SetAsBox(value("body_width") / 2, value("body_height") / 2);
    hero->CreateFixture(&shape, 1)->SetFriction(0);

    const float dt = 1 / value("tick_rate");
    const float runSpeed = value("run_speed");
    const float jumpSpeed = value("jump_speed");
    const b2Vec2 spawn = {0, value("body_height") / 2};
    double time = 0;
    playLives(bench, [&](std::span<const Input> inputs) {
        hero->SetTransform(spawn, 0);
        Input held = action::none;
        for (const Input input : inputs) {
            b2Vec2 velocity = hero->GetLinearVelocity();
            velocity.x = static_cast<float>(steering(input)) * runSpeed;
            if (holds(input & ~held, action::jump) && std::abs(velocity.y) < 0.01F)
                velocity.y = jumpSpeed;
            held = input;
            hero->SetLinearVelocity(velocity);
            for (std::size_t index = 0; index < platforms.size(); ++index) {
                const Platform& path = stage.world.platforms()[index];
                platforms[index]->SetLinearVelocity(
                    toBox2d((path.at(time + dt).centre() - path.at(time).centre()) * (1 / dt)));
            }
            time += dt;
            world.Step(dt, 8, 3);
        }
    });
}

template <class Traits>
void stepPreset(benchmark::State& bench, const char* preset) {
    stepIn<Traits>(bench, builtInPreset(preset).setup);
}

constexpr auto stepTunnel = stepPreset<tunnel::Traits>;
constexpr auto stepPlatformer = stepPreset<platformer::Traits>;
constexpr auto stepParkour = stepPreset<parkour::Traits>;

BENCHMARK_CAPTURE(stepTunnel, , "tunnel")->Name("step/tunnel");
BENCHMARK(stepBareTunnel)->Name("step/tunnel_bare");
BENCHMARK_CAPTURE(stepPlatformer, , "platformer")->Name("step/platformer");
BENCHMARK_CAPTURE(stepBox2d, , builtInPreset("platformer").setup, "gravity_up")->Name("step/box2d");
BENCHMARK_CAPTURE(stepParkour, , "parkour")->Name("step/parkour");
BENCHMARK_CAPTURE(stepBox2d, , builtInPreset("parkour").setup, "gravity")
    ->Name("step/box2d_course");
BENCHMARK(stepOnHills)->Name("step/slopes");
BENCHMARK_CAPTURE(stepBox2d, , onHills(), "gravity_up")->Name("step/box2d_slopes");
BENCHMARK(stepInLargeLevel)->Name("step/rectangles")->Arg(1)->Arg(100'000);

} // namespace
} // namespace hangtime
