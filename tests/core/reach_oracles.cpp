#include "tests/core/reach_oracles.h"

#include "core/controller/random.h"
#include "core/modes/controller_run.h"
#include "core/modes/platformer/traits.h"
#include "tests/support/setups.h"

#include <QStringList>

#include <unordered_set>

namespace hangtime::test {
namespace {

void varyMoves(Setup& setup, Random& random) {
    constexpr std::array rates = {20, 30, 50, 60, 60, 90};
    setup.set("tick_rate", rates.at(static_cast<std::size_t>(random.below(rates.size()))));
    setup.set("integrator", random.below(3));
    setup.set("jump_speed", setup.get("jump_speed") * (0.8 + 0.1 * random.below(5)));
    if (setup.mode->key != "platformer")
        return;
    for (const char* key : {"air_jumps", "air_dashes", "can_dash", "can_wall_jump",
                            "can_wall_slide", "can_grab_ledge", "can_crouch", "can_drop_through"})
        setup.set(key, random.below(2));
    const std::array<std::pair<const char*, double>, 5> rarer = {
        {{"jump_delay", 2},
         {"steer_delay", 1},
         {"auto_jump", 1},
         {"wall_coyote_time", 0.1},
         {"pixel_size", setup.tileSize / 16}}};
    for (const auto& [key, value] : rarer)
        if (random.below(8) == 0)
            setup.set(key, value);
}

/// Any kind but a plain rectangle. Lengths are in tiles.
Piece randomPiece(Random& random, double jumpSpeed) {
    const double x = random.below(44) * 0.5 - 8;
    const double y = random.below(20) * 0.5 - 4;
    const double width = 2 + random.below(3);
    const double rise = random.below(5) - 2;
    switch (random.below(6)) {
    case 0: return {PieceKind::Hazard, Rect::fromSize(x, y, width, 0.5)};
    case 1: return {PieceKind::Ladder, Rect::fromSize(x, y, 1, 2 * width)};
    case 2: return Piece::spring(Rect::fromSize(x, y, 1, 0.25), 1.4 * jumpSpeed);
    case 3: return Piece::through(PieceKind::OneWayLine, {{x, y}, {x + width, y + rise}});
    case 4:
        return Piece::through(PieceKind::Polygon,
                              {{x, y}, {x + 2 * width, y}, {x + width + rise, y + 2}});
    default:
        return Piece::movingPlatform(Rect::fromSize(x, y, 2, 0.5),
                                     {{0, 0}, {2.0 * random.below(4), 2 * rise + 0.5}}, 2 * width,
                                     random.below(2) == 0);
    }
}

/// Notes what one tick did. `last` is the surface that the body last stood on.
void noteTick(const Setup& setup, const std::vector<Surface>& surfaces, const Sample& sample,
              std::size_t tick, const Rect& body, std::optional<std::size_t>& last, Deeds& deeds) {
    // Rounding can put a body a hair inside a wall, and so inside a goal that is buried there.
    for (const std::size_t goal : setup.stage->world.goalsTouchedBy(body.grown(-1e-9)))
        deeds.goals.insert(goal);
    const auto surface = surfaceStoodOn(setup, surfaces, sample, tick);
    if (!surface || surface == last)
        return;
    deeds.surfaces.insert(*surface);
    if (last)
        deeds.jumps.emplace(*last, *surface);
    last = surface;
}

/// What tells a small room's states apart, with times counted from now, packed into a number.
std::uint64_t keyOf(const Platformer::State& state, std::optional<std::size_t> surface) {
    std::uint64_t key = 0;
    const auto add = [&](auto value, int bits) {
        key = key << bits | (static_cast<std::uint64_t>(value) & ((1U << bits) - 1));
    };
    for (const double value : {state.position.x, state.position.y})
        add(std::lround(value), 8);
    for (const double value : {state.velocity.x, state.velocity.y})
        add(std::lround(value / 16), 6);
    for (const Tick end : {state.windows.coyoteEnd, state.dashEnd, state.cooldownEnd,
                           state.steeringLockEnd, state.regrabEnd})
        add(std::max<Tick>(end - state.tick - 1, 0), 3);
    for (const bool flag : {state.airJumpsUsed > 0, state.airDashesUsed > 0, state.facing > 0,
                            holds(state.held, action::jump), holds(state.held, action::dash),
                            state.grounded, state.crouched, state.cutPending})
        add(flag, 1);
    add(state.move, 4);
    add(surface.value_or(255), 8);
    return key;
}

} // namespace

std::optional<std::size_t> surfaceStoodOn(const Setup& setup, const std::vector<Surface>& surfaces,
                                          const Sample& sample, std::size_t tick) {
    if (!sample.grounded)
        return std::nullopt;
    const double halfWidth = setup.get("body_width") / 2;
    const double time = static_cast<double>(tick) / setup.tickRate();
    std::optional<std::size_t> nearest;
    double distance = halfWidth;
    for (std::size_t index = 0; index < surfaces.size(); ++index) {
        Surface surface = surfaces[index];
        if (surface.platform) {
            const Rect now = setup.stage->world.platforms()[*surface.platform].at(time);
            surface = {now.left, now.right, now.top};
        }
        const Vec2 feet = sample.position;
        const double gap = std::max(surface.left - feet.x, feet.x - surface.right);
        const double height = std::max(surface.yAt(std::max(feet.x - halfWidth, surface.left)),
                                       surface.yAt(std::min(feet.x + halfWidth, surface.right)));
        if (std::abs(height - feet.y) < 1e-5 * halfWidth && gap < distance) {
            distance = gap;
            nearest = index;
        }
    }
    return nearest;
}

Setup randomRoom(int seed) {
    Random random(static_cast<std::uint64_t>(seed));
    const QStringList presets = {"platformer", "precision", "godot-template",
                                 "unity-2d",   "parkour",   "parkour-stiff"};
    Setup setup = setupOf(presets[seed % presets.size()]);
    if (seed >= presets.size())
        varyMoves(setup, random);
    Level level = levelOf({{-2, -1, 3, 0}}, {0, 0.5 * random.below(2)});
    for (int block = 0; block < 18; ++block) {
        const bool isWall = random.below(4) == 0;
        const double left = random.below(44) * 0.5 - 8;
        const double bottom = random.below(24) * 0.5 - 5;
        const Rect rect = isWall ? Rect::fromSize(left, bottom, 1, 2 + random.below(5))
                                 : Rect::fromSize(left, bottom, 1 + random.below(5), 0.5);
        if (!rect.overlaps({-1, 0, 1, 3}))
            level.add(!isWall && random.below(3) == 0 ? PieceKind::OneWay : PieceKind::Solid,
                      {rect});
    }
    for (int goal = random.below(3); goal >= 0; --goal) {
        const double left = random.below(24) - 8;
        level.add(PieceKind::Goal, {Rect::fromSize(left, random.below(14) - 2, 1, 1)});
    }
    for (int count = random.below(2) * 6; count > 0; --count)
        if (const Piece piece = randomPiece(random, setup.get("jump_speed") / setup.tileSize);
            !piece.bounds().overlaps({-1, 0, 1, 3}))
            level.pieces.push_back(piece);
    setup.stage = makeStage(scaled(level, setup.tileSize));
    return setup;
}

Setup smallRoom(int seed) {
    Random random(static_cast<std::uint64_t>(seed));
    // A tick moves a multiple of 4 px each way. A tile is 16, and a jump 40 high and 36 long.
    Setup setup =
        setupOf("released/godot-template",
                "tick_rate=16 integrator=move_first run_speed=64 jump_speed=256 gravity_up=1024 "
                "gravity_down=1024 max_fall_speed=192 cut_mode=clamp cut_speed=64 body_width=12 "
                "body_height=20 crouch_height=12 crouch_speed=64 dash_speed=192 dash_time=0.125 "
                "dash_cooldown=0.125 wall_jump_push=64 wall_jump_speed=192 wall_jump_lock=0.25 "
                "ladder_speed_scale=1");
    for (const char* key :
         {"air_jumps", "can_dash", "can_wall_jump", "can_crouch", "can_drop_through"})
        setup.set(key, random.below(3) == 0 ? 1 : 0);
    setup.set("coyote_time", random.below(2) * 0.125);
    Level level =
        levelOf({{0, -1, 3, 0}, {-1, -3, 0, 7}, {10, -3, 11, 7}, {-1, 7, 11, 8}}, {1.125, 0});
    for (int block = 0; block < 8; ++block) {
        const double left = random.below(10);
        const double bottom = random.below(8) - 2;
        const double width = 1 + random.below(3);
        const Rect rect = Rect::fromSize(left, bottom, width, random.below(4) == 3 ? 2 : 1);
        if (!rect.overlaps({0, 0, 2, 2}))
            level.add(random.below(4) == 0 ? PieceKind::OneWay : PieceKind::Solid, {rect});
    }
    const double left = random.below(10);
    level.add(PieceKind::Goal, {Rect::fromSize(left, random.below(7), 1, 1)});
    for (int count = random.below(4); count > 0; --count) {
        const double x = 2 + random.below(8);
        const double y = random.below(7) - 1;
        const std::array choices = {Piece(PieceKind::Hazard, Rect::fromSize(x, y, 1, 0.5)),
                                    Piece(PieceKind::Ladder, Rect::fromSize(x, y, 1, 3)),
                                    Piece::spring(Rect::fromSize(x, y, 1, 0.25), 24)};
        level.pieces.push_back(choices.at(static_cast<std::size_t>(random.below(choices.size()))));
    }
    setup.stage = makeStage(scaled(level, 16));
    return setup;
}

Deeds playAtRandom(const Setup& setup, std::size_t ticks) {
    const std::vector<Surface> surfaces = findSurfaces(setup.stage->level);
    const double bottom = setup.stage->world.bounds().bottom - 3 * setup.tileSize;
    const auto lifetime = static_cast<std::size_t>(60 * setup.tickRate());
    const int longestHold = static_cast<int>(setup.tickRate() * 0.6);
    const double halfWidth = setup.get("body_width") / 2;
    const double height = setup.get("body_height");
    const bool crouches = setup.mode->key == "platformer" && setup.get("can_crouch") != 0;
    const double lowHeight = crouches ? setup.get("crouch_height") : height;
    const auto run = setup.mode->play(setup, {});
    Random random(ticks);
    Deeds deeds;
    std::optional<std::size_t> last;
    std::vector<std::size_t> standing = {0}; // ticks to go back to after a fall
    for (std::size_t played = 0; played < ticks;) {
        constexpr std::array directions = {action::left, action::right, action::left, action::right,
                                           action::none};
        Input input = directions.at(static_cast<std::size_t>(random.below(directions.size())));
        for (const auto& [button, odds] : {std::pair(action::jump, 2), std::pair(action::dash, 6),
                                           std::pair(action::up, 6), std::pair(action::down, 10)})
            input |= random.below(odds) == 0 ? button : action::none;
        bool lost = false;
        for (int tick = random.below(1 + random.below(longestHold)); tick >= 0 && !lost; --tick) {
            run->advance({&input, 1});
            ++played;
            const Sample sample = run->sample(run->lastTick());
            const Vec2 feet = sample.position;
            lost = feet.y < bottom || sample.move == "dead";
            if (!lost) // a sample does not say whether the body is crouched
                noteTick(setup, surfaces, sample, run->lastTick(),
                         {feet.x - halfWidth, feet.y, feet.x + halfWidth, feet.y + lowHeight}, last,
                         deeds);
            if (!lost && sample.grounded)
                standing.push_back(run->lastTick());
        }
        if (lost || run->lastTick() > lifetime) {
            const auto back = static_cast<std::size_t>(random.below(2 * longestHold));
            const bool again = run->lastTick() > lifetime || back >= standing.size();
            standing.resize(again ? 1 : standing.size() - back);
            run->rewind(standing.back());
            last = surfaceStoodOn(setup, surfaces, run->sample(run->lastTick()), run->lastTick());
        }
    }
    return deeds;
}

Deeds playEveryWay(const Setup& setup) {
    const Platformer controller = ControllerRun<platformer::Traits>::controllerFor(setup);
    const World& world = setup.stage->world;
    const std::vector<Surface> surfaces = findSurfaces(setup.stage->level);
    Deeds deeds;
    std::unordered_set<std::uint64_t> known;
    std::vector<std::pair<Platformer::State, std::optional<std::size_t>>> open;
    const auto visit = [&](const Platformer::State& state, std::optional<std::size_t> last) {
        if (state.position.y < world.bounds().bottom || state.isDead())
            return;
        noteTick(setup, surfaces, platformer::Traits::sample(state),
                 static_cast<std::size_t>(state.tick), controller.body(state).at(state.position),
                 last, deeds);
        if (known.insert(keyOf(state, last)).second)
            open.emplace_back(state, last);
    };
    const Platformer::Params& params = controller.params();
    const bool climbs = setup.stage->level.count(PieceKind::Ladder) > 0;
    const bool ducks = climbs || params.canCrouch || params.canDropThrough;
    const Input idle = (climbs ? action::none : action::up) |
                       (params.canDash ? action::none : action::dash) |
                       (ducks ? action::none : action::down);
    visit(controller.spawn(world, setup.stage->level.spawn), std::nullopt);
    while (!open.empty()) {
        const auto [state, last] = open.back();
        open.pop_back();
        for (Input input = 0; input <= action::all; ++input) {
            if (holds(input, idle) || (holds(input, action::left) && holds(input, action::right)) ||
                (holds(input, action::up) && holds(input, action::down)))
                continue;
            Platformer::State next = state;
            controller.step(next, input, world);
            visit(next, last);
        }
    }
    return deeds;
}

} // namespace hangtime::test
