// What holds for any legal constants in any level, tried on seeded random ones.
#include "core/controller/random.h"
#include "core/modes/controller_run.h"
#include "core/modes/parkour/traits.h"
#include "core/modes/platformer/traits.h"
#include "tests/core/playthrough.h"
#include "tests/support/suite.h"

namespace hangtime::test {

class PropertiesTest : public QObject {
    Q_OBJECT

    /// Switches, and values near the preset's. With `wildness` percent of them anywhere in their
    /// limits, or at either end.
    static Setup randomConstants(const QString& preset, Random& random, int wildness) {
        Setup setup = setupOf(preset);
        for (std::size_t i = 0; i < setup.values.size(); ++i) {
            const Constant& constant = setup.mode->constants[i];
            const auto [low, high] = constant.limits;
            double value = random.between(0, setup.comfortableSpan(i).high);
            if (!constant.isNumeric())
                value = random.below(static_cast<int>(high) + 1);
            else if (random.below(100) < wildness)
                value = std::array{low, high, high * std::pow(1e-12, random.share())}.at(
                    static_cast<std::size_t>(random.below(3)));
            else if (random.below(2) == 0)
                continue;
            if (constant.kind == Constant::Kind::Count)
                value = std::floor(value);
            setup.set(i, std::clamp(value, low, high));
        }
        return setup;
    }

    /// A closed room of the body's scale with clutter, on a grid or not, here or far away.
    static StagePtr randomRoom(const Setup& setup, Random& random) {
        const Vec2 body = {setup.get("body_width"), setup.get("body_height")};
        const Vec2 centre = random.below(4) == 0 ? Vec2{3e8, -7e8} : Vec2{};
        const bool onGrid = random.below(2) == 0;
        const auto pick = [&](double low, double high) {
            return onGrid ? std::ceil(random.between(low, high) * 2) / 2
                          : random.between(low, high);
        };
        const auto rect = [&](double left, double bottom, double width, double height) {
            return Rect::fromSize(centre.x + left * body.x, centre.y + bottom * body.y,
                                  width * body.x, height * body.y);
        };
        Level level = levelOf(
            {rect(-21, -1, 42, 1), rect(-21, 8, 42, 1), rect(-21, 0, 1, 8), rect(20, 0, 1, 8)},
            centre);
        level.spawn.y = level.pieces[0].rect.top;
        for (int i = random.below(40); i > 0; --i) {
            const double left = pick(-20, 20);
            const double bottom = std::max(pick(-3, 7), 0.0);
            const double width = pick(0.01, 4);
            const Rect clutter = rect(left, bottom, width, pick(0.01, 2));
            if (!clutter.overlaps(rect(-0.6, 0, 1.2, 1.1)))
                level.add(i % 5 == 0 ? PieceKind::OneWay : PieceKind::Solid, {clutter});
        }
        return makeStage(level);
    }

    static Setup randomSetup(const QString& preset, int seed) {
        Random random(static_cast<std::uint64_t>(seed));
        Setup setup = randomConstants(preset, random,
                                      std::array{0, 5, 40}.at(static_cast<std::size_t>(seed % 3)));
        if (setup.mode->hasLevels)
            setup.stage = randomRoom(setup, random);
        return setup;
    }

    /// It begins by facing one way, since a fresh body and its mirror image both face right.
    static Tape randomTape(int seed) {
        Tape tape = variedTape(static_cast<std::uint64_t>(seed), 1500);
        std::fill_n(tape.begin(), longestInputDelay + 1, action::right);
        return tape;
    }

    static bool staysFinite(const Run& run) {
        for (std::size_t tick = 0; tick <= run.lastTick(); ++tick) {
            const Sample s = run.sample(tick);
            if (!std::isfinite(s.position.x + s.position.y + s.velocity.x + s.velocity.y))
                return false;
        }
        return true;
    }

    /// The first tick on which the body is in a solid by more than rounding, or out of the room.
    template <class Traits>
    static int firstStrayTick(const Run& any) {
        const auto& run = static_cast<const ControllerRun<Traits>&>(any);
        const Stage& stage = *run.setup().stage;
        for (std::size_t tick = 0; tick <= run.lastTick(); ++tick) {
            const Vec2 feet = run.state(tick).position;
            const Rect box = run.controller().body(run.state(tick)).at(feet);
            const double slack =
                2e-9 * std::min(box.width(), run.controller().params().bodyHeight) +
                1e-15 * (std::abs(feet.x) + std::abs(feet.y) + box.width() + box.height());
            const Rect inner = {box.left + slack, box.bottom + slack, box.right - slack,
                                box.top - slack};
            if (!stage.world.bounds().contains(feet) ||
                std::ranges::any_of(stage.level.pieces, [&](const Piece& piece) {
                    return piece.kind == PieceKind::Solid && piece.rect.overlaps(inner);
                }))
                return static_cast<int>(tick);
        }
        return -1;
    }

    static QByteArray at(int seed, int tick = -1) {
        return "seed " + QByteArray::number(seed) +
               (tick < 0 ? "" : ", tick " + QByteArray::number(tick));
    }

    static constexpr int seeds = 600;

private slots:
    void initTestCase_data() {
        QTest::addColumn<QString>("preset");
        for (const char* preset : {"platformer", "parkour", "tunnel"})
            QTest::newRow(preset) << preset;
    }

    void aBodyStaysFiniteAndOutOfSolidsAndLeftMirrorsRight() {
        QFETCH_GLOBAL(QString, preset);
        for (int seed = 0; seed < seeds; ++seed) {
            const Setup setup = randomSetup(preset, seed);
            const auto run = setup.mode->play(setup, randomTape(seed));
            QVERIFY2(staysFinite(*run), at(seed));
            if (!setup.mode->hasLevels) {
                const Playthrough take(*run);
                QVERIFY2(take.apex() <= setup.get("max_height"), at(seed));
                continue;
            }
            const int stray = preset == "parkour" ? firstStrayTick<parkour::Traits>(*run)
                                                  : firstStrayTick<platformer::Traits>(*run);
            QVERIFY2(stray < 0, at(seed, stray));
            const int unmirrored = firstUnmirroredTick(
                *run, *setup.mode->play(mirrored(setup), mirrored(run->tape())));
            QVERIFY2(unmirrored < 0, at(seed, unmirrored));
        }
    }

    void rewindingAndRepeatingGivesTheSameBits() {
        QFETCH_GLOBAL(QString, preset);
        for (int seed = 0; seed < seeds / 20; ++seed) {
            const Setup setup = randomSetup(preset, seed);
            const Tape tape = randomTape(seed);
            const auto run = setup.mode->play(setup, tape);
            const std::string straight = run->csv();
            const auto tick = static_cast<std::size_t>(seed) * 40;
            run->rewind(tick);
            run->advance(randomTape(seed + 1));
            run->rewind(tick);
            run->advance(std::span(tape).subspan(tick));
            QVERIFY2(run->csv() == straight, at(seed, static_cast<int>(tick)));
        }
    }

    void aResetInMidMoveIsAFreshStart() {
        QFETCH_GLOBAL(QString, preset);
        const Setup setup = setupOf(preset);
        const auto run = played(setup, "9 left jump; 2 left dash; 1 left dash jump");
        QVERIFY(!run->sample(run->lastTick()).grounded);
        run->rewind(0);
        run->advance(randomTape(1));
        QVERIFY(run->csv() == setup.mode->play(setup, randomTape(1))->csv());
    }

    void everyScenarioEnds() {
        QFETCH_GLOBAL(QString, preset);
        for (int seed = 0; seed < seeds / 10; ++seed) {
            Setup setup = randomSetup(preset, seed);
            setup.set(tickRateIndex, std::min(setup.tickRate(), 60.0));
            for (std::size_t scenario = 0; scenario < setup.mode->scenarios.size(); ++scenario) {
                const auto run = setup.mode->trace(setup, scenario);
                QVERIFY2(run->lastTick() <= 36001 && staysFinite(*run), at(seed));
            }
        }
    }

    void rescalingKeepsTheFeel() {
        QFETCH_GLOBAL(QString, preset);
        for (int seed = 0; seed < seeds / 10; ++seed) {
            const Setup setup = randomSetup(preset, 3 * seed);
            const double factor =
                std::array{0.125, 0.3, 7.0}.at(static_cast<std::size_t>(seed % 3));
            const Setup other = rescaled(setup, setup.tileSize * factor);
            Evaluation before(setup);
            Evaluation after(other);
            for (const std::size_t i : setup.mode->quickOutcomes()) {
                const Outcome& outcome = setup.mode->outcomes[i];
                if (outcome.scenario == demoScenario) // the room is not rescaled
                    continue;
                const double expected =
                    before[i].value_or(0) * (hasLength(outcome.unit) ? factor : 1);
                // A search of many moves keeps few flights, and rounding can choose which.
                // Past two moves in the air it gives only a lower bound.
                const bool isSearched = outcome.key == "widest_gap_dash";
                if (isSearched && setup.get("air_jumps") + setup.get("air_dashes") > 2)
                    continue;
                const double share = isSearched ? 0.01 : 1e-6;
                QVERIFY2(before[i].has_value() == after[i].has_value() &&
                             std::abs(after[i].value_or(0) - expected) <=
                                 share * std::abs(expected),
                         at(seed) + ": " + outcome.key.data() + " is " +
                             QByteArray::number(after[i].value_or(0)) + ", not " +
                             QByteArray::number(expected));
            }
        }
    }
};

HANGTIME_SUITE(PropertiesTest)

} // namespace hangtime::test

#include "properties_test.moc"
