#include "core/measure/sweep.h"
#include "core/support/text.h"
#include "tests/support/setups.h"
#include "tests/support/suite.h"

namespace hangtime::test {
namespace {

SweepAxis axisOver(const Setup& setup, std::string_view key, double first, double last,
                   std::size_t count) {
    return evenAxis(setup, setup.mode->constantIndex(key), first, last, count);
}

SweepPlan speedAndGravityPlan(std::size_t outcome) {
    const Setup setup = setupOf("tunnel");
    return {setup,
            outcome,
            axisOver(setup, "jump_speed", 2, 12, 51),
            axisOver(setup, "gravity", 10, 40, 31),
            {parseCheck(*setup.mode, "jump_height_formula > 1.001")}};
}

} // namespace

class SweepTest : public QObject {
    Q_OBJECT

private slots:
    void fillsEveryCellInOrder() {
        const SweepPlan plan = speedAndGravityPlan(outcome::jumpHeightFormula);
        const std::vector<SweepCell> cells = sweep(plan);
        QCOMPARE(cells.size(), 51U * 31U);
        for (std::size_t row = 0; row < plan.rows(); ++row) {
            for (std::size_t column = 0; column < plan.columns(); ++column) {
                const double speed = 2 + 0.2 * static_cast<double>(column);
                const double height = speed * speed / (2 * (10 + static_cast<double>(row)));
                COMPARE_NEAR(cells[plan.cellAt(column, row)].value, height, 1e-12);
                QCOMPARE(cells[plan.cellAt(column, row)].passed, height > 1.001);
            }
        }
        QVERIFY(plan.setupAt(plan.cellAt(1, 20)) == setupOf("tunnel", "jump_speed=2.2 gravity=30"));
    }

    void doesNotDependOnThreads() {
        const SweepPlan plan = speedAndGravityPlan(outcome::jumpHeight);
        const std::vector<SweepCell> alone = sweep(plan, {.threads = 1});
        for (const unsigned threads : {2U, 7U})
            QCOMPARE(sweep(plan, {.threads = threads}), alone);
    }

    void aJumpThatNeverLandsHasNoValue() {
        const Setup setup = setupOf("tunnel");
        const auto cells = sweep({setup, outcome::airTime, axisOver(setup, "gravity", 0, 24, 2)});
        QVERIFY(!cells[0].value);
        COMPARE_NEAR(cells[1].value, 46.0 / 60, 1e-12);
    }

    void axisValuesAreClean() {
        const Setup setup = setupOf("platformer");
        QStringList texts;
        for (const double value : axisOver(setup, "jump_cut", 0.7, 0.1, 7).values)
            texts.append(QString::fromStdString(exactText(value)));
        QCOMPARE(texts.join(' '), "0.7 0.6 0.5 0.4 0.3 0.2 0.1");
        QCOMPARE(axisOver(setup, "air_jumps", 0, 6, 3).values, (std::vector<double>{0, 3, 6}));
    }

    void refusesWhatAConstantCannotTake() {
        const Setup setup = setupOf("platformer");
        VERIFY_CONTAINS(refusal([&] { axisOver(setup, "jump_cut", 0, 2, 5); }), "2 is outside");
        VERIFY_CONTAINS(refusal([&] { axisOver(setup, "air_jumps", 0, 3, 3); }),
                        "1.5 is not a whole");
        VERIFY_CONTAINS(refusal([&] { axisOver(setup, "jump_cut", 0, 1, 0); }), "from 1 to");
        const SweepAxis cut = axisOver(setup, "jump_cut", 0, 1, 2049);
        VERIFY_CONTAINS(refusal([&] { sweep({setup, 0, cut, cut}); }), "on both axes");
        VERIFY_CONTAINS(refusal([&] {
                            sweep({setup, 0, cut, axisOver(setup, "squash", 0, 1, 2048)});
                        }),
                        "limit of 4194304 cells");
    }

    void stopsWhenAsked() {
        std::stop_source source;
        const auto stopHalfway = [&](double share) {
            if (share >= 0.5)
                source.request_stop();
        };
        const auto cells =
            sweep(speedAndGravityPlan(outcome::jumpHeight), {source.get_token(), stopHalfway, 1});
        QVERIFY(cells.front().value && !cells.back().value);
    }
};

HANGTIME_SUITE(SweepTest)

} // namespace hangtime::test

#include "sweep_test.moc"
