#include "core/model/numbers.h"
#include "tests/support/setups.h"
#include "tests/support/suite.h"

namespace hangtime::test {

class NumbersTest : public QObject {
    Q_OBJECT

    static void give(Setup& setup, std::string_view key, const QString& formula) {
        setFormula(setup, setup.mode->constantIndex(key), formula.toStdString());
    }

    static QString formulaText(const Setup& setup, std::string_view key) {
        const Formula* formula = setup.formulaOf(setup.mode->constantIndex(key));
        return formula != nullptr ? QString::fromStdString(formula->text) : QString();
    }

private slots:
    void constantsFollowTheirNumbers() {
        Setup setup = heightAndTimeSetup();
        QCOMPARE(setup.get("gravity_up"), 800);
        QCOMPARE(setup.get("jump_speed"), 320);
        setNumber(setup, "time", 0.5);
        QVERIFY(setup.get("gravity_up") == 512);
        QVERIFY(setup.get("gravity_down") == 1024);
        QVERIFY(setup.get("jump_speed") == 256);
        QVERIFY(setup.get("wall_jump_speed") == 256);
    }

    void readsArithmeticAsMathematicsDoes_data() {
        QTest::addColumn<QString>("formula");
        QTest::addColumn<double>("value");
        QTest::newRow("sign and power") << "-max^2" << -9.0;
        QTest::newRow("powers from the right") << "2^max^2" << 512.0;
        QTest::newRow("from the left") << "24 / max / 2 - 1 - 1" << 2.0;
        QTest::newRow("a sign after an operator") << "4 * -jump.y - -1" << 1201.0;
        QTest::newRow("a negative power") << "2^-2" << 0.25;
        QTest::newRow("literals") << "1e2 + 2.5E-1 + .5 + 5." << 105.75;
        QTest::newRow("a name like a function") << "max (max, min(1, 2))" << 3.0;
        QTest::newRow("functions") << "sqrt(abs(jump.y) * max) + floor(2.9) + ceil(.1)" << 33.0;
        QTest::newRow("more") << "pow(2, max) + round(ln(exp(2))) + cos(0) + sin(0)" << 11.0;
        QTest::newRow("letter case and script") << "MAX * höhe" << 35.0;
        QTest::newRow("per tick") << "max * tick_rate" << 180.0;
    }

    void readsArithmeticAsMathematicsDoes() {
        QFETCH(QString, formula);
        Setup setup = setupOf("godot-template");
        for (const Number& number : {Number{"max", 3}, {"MAX", 5}, {"jump.y", -300}, {"höhe", 7}})
            addNumber(setup, number);
        give(setup, "gravity_down_below", formula);
        QTEST(setup.get("gravity_down_below"), "value");
    }

    void aBadFormulaChangesNothing_data() {
        QTest::addColumn<QString>("key");
        QTest::addColumn<QString>("formula");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* key, const QString& formula, const char* cause) {
            QTest::newRow(qPrintable(formula.left(30))) << key << formula << cause;
        };
        row("run_speed", "hieght", "did you mean \"height\"");
        row("run_speed", "JUMP_SPEED", "did you mean \"jump_speed\"");
        row("run_speed", "run_speed * 2", "run_speed needs run_speed");
        row("gravity_up", "gravity_down", "gravity_up needs gravity_down needs gravity_up");
        row("run_speed", "1 / (height - 64)", "division by zero");
        row("run_speed", "sqrt(-height)", "has no value");
        row("run_speed", "-height", "-64 is outside its limits");
        row("air_jumps", "time", "0.4 is not a whole number");
        row("can_dash", "1", "only a constant that holds a number");
        row("run_speed", "cut_mode", "cut_mode is not a number");
        row("run_speed", " ", "empty");
        row("run_speed", "(height", "bracket");
        row("run_speed", "height)", "bracket");
        row("run_speed", "height *", "ends too soon");
        row("run_speed", "2 height", "operator");
        row("run_speed", "height ** 2", "^");
        row("run_speed", "0,5", "decimal point");
        row("run_speed", "0.5f", "not a plain number");
        row("run_speed", "1e999", "not a plain number");
        row("run_speed", "time = 1", "no meaning");
        row("run_speed", "sqr(4)", "did you mean \"sqrt\"");
        row("run_speed", "min(4)", "too few");
        row("run_speed", QString("1+").repeated(600) + '1', "longer than the limit");
    }

    void aBadFormulaChangesNothing() {
        QFETCH(QString, key);
        QFETCH(QString, formula);
        QFETCH(QString, cause);
        Setup setup = heightAndTimeSetup();
        VERIFY_CONTAINS(refusal([&] { give(setup, key.toStdString(), formula); }), cause);
        QCOMPARE(setup, heightAndTimeSetup());
    }

    void aValueThatBreaksAFormulaChangesNothing() {
        Setup setup = heightAndTimeSetup();
        VERIFY_CONTAINS(refusal([&] { setNumber(setup, "time", 0); }), "time: at 0, ");
        // Gravity is worked out before the speed fails.
        VERIFY_CONTAINS(refusal([&] { setNumber(setup, "time", -1); }), "jump_speed = ");
        VERIFY_CONTAINS(refusal([&] { setup.set("gravity_down", 1); }), "change height or time");
        VERIFY_CONTAINS(refusal([&] { setNumber(setup, "Time", 1); }), "did you mean \"time\"");
        QCOMPARE(setup, heightAndTimeSetup());
        addNumber(setup, {"JUMPS", 2, true});
        VERIFY_CONTAINS(refusal([&] { setNumber(setup, "JUMPS", 2.5); }), "not a whole number");
    }

    void aNumberMayShareAConstantsName() {
        Setup setup = setupOf("godot-template");
        give(setup, "wall_jump_speed", "jump_speed / 2");
        addNumber(setup, {"jump_speed", -300});
        QCOMPARE(formulaText(setup, "wall_jump_speed"), "constant.jump_speed / 2");
        give(setup, "jump_speed", "-jump_speed");
        QCOMPARE(setup.get("jump_speed"), 300);
        QCOMPARE(setup.get("wall_jump_speed"), 150);
        QCOMPARE(setup[setup.knobIndex("jump_speed")], -300);
        QCOMPARE(setup[setup.knobIndex("constant.jump_speed")], 300);

        renameNumber(setup, "jump_speed", "JUMP");
        QCOMPARE(formulaText(setup, "jump_speed"), "-JUMP");
        QCOMPARE(formulaText(setup, "wall_jump_speed"), "jump_speed / 2");
    }

    void refusesNamesThatAFormulaCouldNotUse() {
        Setup setup = heightAndTimeSetup();
        for (const char* name : {"", "2d", ".x", "a b", "a/b", "constant.x"})
            VERIFY_CONTAINS(refusal([&] { addNumber(setup, {name}); }), "cannot name a number");
        VERIFY_CONTAINS(refusal([&] { renameNumber(setup, "time", "height"); }), "already");
        QCOMPARE(setup, heightAndTimeSetup());
    }

    void removingANumberMovesNothing() {
        Setup setup = heightAndTimeSetup();
        addNumber(setup, {"down", -3});
        give(setup, "run_speed", "down^2 * height");
        const Values before = setup.values;
        removeNumber(setup, "down");
        removeNumber(setup, "height");
        QCOMPARE(formulaText(setup, "gravity_up"), "2 * 64 / time^2");
        QCOMPARE(formulaText(setup, "run_speed"), "");
        QCOMPARE(setup.get("run_speed"), 576);
        QCOMPARE(setup.values, before);
        setNumber(setup, "time", 1);
        QCOMPARE(setup.get("gravity_up"), 128);
    }

    void aGamesConstantIsLockedUntilUnlocked() {
        Setup setup = linkedSetup();
        const std::size_t coyote = setup.knobIndex("coyote_time");
        VERIFY_CONTAINS(refusal([&] { setup.set(coyote, 0.1); }), "locked");
        unlock(setup, coyote);
        QVERIFY(needingCode(setup).empty());
        setup.set(coyote, 0.1);
        QCOMPARE(needingCode(setup), std::vector{coyote});
        QCOMPARE(asInGame(setup), linkedSetup());
        lock(setup, coyote);
        QCOMPARE(setup, linkedSetup());
    }

    void anUnlockedFormulaIsKeptForTheGame() {
        Setup setup = linkedSetup();
        const std::size_t falling = setup.knobIndex("gravity_down");
        unlock(setup, falling);
        setNumber(setup, "gravity", 1200);
        QCOMPARE(setup[falling], 980);
        QCOMPARE(needingCode(setup), std::vector{falling});
        QCOMPARE(asInGame(setup)[falling], 1200);
    }

    void rescalingLeavesNumbersInTheirOwnUnit() {
        Setup setup = rescaled(heightAndTimeSetup(), 16);
        QCOMPARE(setup.numbers, heightAndTimeSetup().numbers);
        QCOMPARE(setup.get("gravity_down"), 800);
        QCOMPARE(rescaled(setup, 32), heightAndTimeSetup());
        setNumber(setup, "height", 128);
        QCOMPARE(setup.get("jump_speed"), 320);
        QCOMPARE(setup.get("wall_jump_speed"), 320);
    }

    void aSpanKeepsItsSignAndStopsWhereAFormulaWouldFail() {
        Setup setup = linkedSetup();
        QCOMPARE(setup.comfortableSpan(setup.knobIndex("JUMP_VELOCITY")), (Limits{-800, 0}));
        setup = heightAndTimeSetup();
        QCOMPARE(setup.comfortableSpan(setup.knobIndex("time")), (Limits{0.05, 1}));
        addNumber(setup, {"cut", 0.5});
        give(setup, "jump_cut", "cut");
        QCOMPARE(setup.comfortableSpan(setup.knobIndex("cut")), (Limits{0, 1}));
    }

    void aGameTakesOnlyATuningThatItCanHave() {
        Setup pinned = linkedSetup();
        setNumber(pinned, "JUMP_VELOCITY", -350);
        unlock(pinned, pinned.knobIndex("coyote_time"));
        pinned.set("coyote_time", 0.1);
        Setup game = linkedSetup();
        takeTuning(game, pinned);
        QCOMPARE(game, pinned);
        VERIFY_CONTAINS(refusal([&] { takeTuning(game, setupOf("godot-template")); }),
                        "cannot give jump_speed = 400");
        QCOMPARE(game, pinned);

        Setup plain = setupOf("godot-template");
        takeTuning(plain, pinned);
        QCOMPARE(plain.values, pinned.values);
        QVERIFY(!plain.locked);
    }
};

HANGTIME_SUITE(NumbersTest)

} // namespace hangtime::test

#include "numbers_test.moc"
