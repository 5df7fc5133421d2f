// Whatever the search claims in random levels is checked here by playing tapes, and nothing else.
#include "core/controller/random.h"
#include "tests/support/setups.h"
#include "tests/support/suite.h"

namespace hangtime::test {
namespace {

/// A built-in preset with other moves, tick rate and integrator, among random blocks.
Setup randomReachSetup(int seed) {
    Random random(static_cast<std::uint64_t>(seed));
    const QStringList presets = {
        "platformer", "released/precision", "released/godot-template", "released/unity-2d",
        "parkour",    "parkour-stiff"};
    Setup setup = setupOf(presets[seed % presets.size()]);
    if (seed >= presets.size()) {
        constexpr std::array rates = {20, 30, 50, 60, 90, 144};
        setup.set("tick_rate", rates.at(static_cast<std::size_t>(random.below(rates.size()))));
        setup.set("integrator", random.below(3));
        setup.set("jump_speed", setup.get("jump_speed") * (0.8 + 0.1 * random.below(5)));
        if (setup.mode->key == "platformer")
            for (const char* key : {"air_jumps", "air_dashes", "can_dash", "can_wall_jump",
                                    "can_wall_slide", "can_grab_ledge", "can_crouch"})
                setup.set(key, random.below(2));
    }
    Level level = levelOf({{-2, -1, 3, 0}}, {0, 0.5 * random.below(2)});
    for (int block = 0; block < 18; ++block) {
        const bool isWall = random.below(4) == 0;
        const Rect rect =
            Rect::fromSize(random.below(44) * 0.5 - 8, random.below(24) * 0.5 - 5,
                           isWall ? 1 : 1 + random.below(5), isWall ? 2 + random.below(5) : 0.5);
        if (!rect.overlaps({-1, 0, 1, 3}))
            level.add(!isWall && random.below(3) == 0 ? PieceKind::OneWay : PieceKind::Solid,
                      {rect});
    }
    level.add(PieceKind::Goal, {Rect::fromSize(random.below(24) - 8, random.below(14) - 2, 1, 1)});
    setup.stage = makeStage(scaled(level, setup.tileSize));
    return setup;
}

/// Astride a narrow gap, a body stands on the nearer side.
std::optional<std::size_t> surfaceStoodOn(const Reach& reach, const Sample& sample) {
    std::optional<std::size_t> nearest;
    double distance = reach.setup.get("body_width") / 2;
    for (std::size_t index = 0; index < reach.surfaces.size() && sample.grounded; ++index) {
        const Surface& surface = reach.surfaces[index];
        const Vec2 feet = sample.position;
        const double gap = std::max(surface.left - feet.x, feet.x - surface.right);
        if (std::abs(surface.y - feet.y) < 1e-9 && gap < distance) {
            distance = gap;
            nearest = index;
        }
    }
    return nearest;
}

/// Plays the jump with its press, and all that follows, `shift` ticks later.
bool landsWhenShifted(const Reach& reach, const Jump& jump, Run& run, std::ptrdiff_t shift) {
    const Tape tape = reach.tapes.tape(jump.tape);
    const auto press = static_cast<std::ptrdiff_t>(jump.timing->press);
    const auto resume = static_cast<std::size_t>(std::min(press, press + shift));
    Tape rest(static_cast<std::size_t>(std::max<std::ptrdiff_t>(shift, 0)),
              tape[jump.timing->press - 1]);
    rest.insert(rest.end(), tape.begin() + press, tape.end());
    rest.resize(rest.size() + static_cast<std::size_t>(5 * run.tickRate()), tape.back());
    run.rewind(jump.timing->press - jump.timing->earlier); // no shift changes anything before
    run.advance(std::span(tape).first(resume).subspan(run.lastTick()));
    for (const Input input : rest) {
        const bool wasAirborne = !run.sample(run.lastTick()).grounded;
        run.advance({&input, 1});
        const auto surface = surfaceStoodOn(reach, run.sample(run.lastTick()));
        if (surface && (wasAirborne || surface != jump.from))
            return surface == jump.to;
    }
    return false;
}

} // namespace

class ReachPropertyTest : public QObject {
    Q_OBJECT

    std::vector<Reach> searches_;

private slots:
    void initTestCase() {
        std::size_t jumps = 0;
        for (int seed = 0; seed < 96; ++seed)
            jumps += searches_.emplace_back(findReach(randomReachSetup(seed))).jumps.size();
        QVERIFY(jumps > 2000);
    }

    void everyTapeLandsWhereItClaims() {
        for (const Reach& reach : searches_) {
            for (const Jump& jump : reach.jumps) {
                const auto run = reach.setup.mode->play(reach.setup, reach.tapes.tape(jump.tape));
                const Sample landing = run->sample(run->lastTick());
                QCOMPARE(surfaceStoodOn(reach, landing), jump.to);
                std::size_t tick = jump.start;
                while (!run->sample(tick).grounded)
                    --tick;
                QCOMPARE(surfaceStoodOn(reach, run->sample(tick)), jump.from);
                QCOMPARE(jump.path.front(), run->sample(jump.start).position);
                QCOMPARE(jump.path.back(), landing.position);
                QVERIFY(reach.reaches(jump.from) && reach.reaches(jump.to));
            }
        }
    }

    void everyTickOfAWindowWorksAndTheNextDoesNot() {
        int narrow = 0;
        for (const Reach& reach : searches_) {
            for (const Jump& jump : reach.jumps) {
                if (!jump.timing)
                    continue;
                const auto run = reach.setup.mode->play(reach.setup, {});
                const auto later = static_cast<std::ptrdiff_t>(jump.timing->later);
                for (auto shift = -static_cast<std::ptrdiff_t>(jump.timing->earlier);
                     shift <= later; ++shift)
                    QVERIFY2(landsWhenShifted(reach, jump, *run, shift), jump.moves.c_str());
                if (!jump.timing->comfortable) {
                    ++narrow;
                    QVERIFY2(!landsWhenShifted(reach, jump, *run, later + 1), jump.moves.c_str());
                }
            }
        }
        QVERIFY(narrow > 100);
    }

    void aJumpWithoutTimingPressesNothing() {
        for (const Reach& reach : searches_) {
            for (const Jump& jump : reach.jumps) {
                const Tape tape = reach.tapes.tape(jump.tape);
                for (std::size_t tick = jump.start; tick < tape.size() && !jump.timing; ++tick)
                    QVERIFY(!holds(tape[tick], action::jump | action::dash));
            }
        }
    }

    void theOutcomeAgreesAndTheGoalsTapeEndsThere() {
        int found = 0;
        for (const Reach& reach : searches_) {
            QCOMPARE(measured(reach.setup, "goal_reachable"), reach.goal ? 1.0 : 0.0);
            if (!reach.goal)
                continue;
            ++found;
            const Tape tape = reach.tapes.tape(*reach.goal);
            QCOMPARE(reach.setup.mode->play(reach.setup, tape)->finishTick(), tape.size());
        }
        QVERIFY(found > 10 && found < std::ssize(searches_));
    }

    void threadsChangeNothing() {
        for (const Reach& reach : std::span(searches_).first(6))
            for (const unsigned threads : {1U, 5U})
                QVERIFY(findReach(reach.setup, {.threads = threads}) == reach);
    }
};

HANGTIME_SUITE(ReachPropertyTest)

} // namespace hangtime::test

#include "reach_property_test.moc"
