#include "core/solve/wants.h"
#include "core/support/text.h"
#include "presets/text/strings.h"
#include "tests/support/setups.h"
#include "tests/support/suite.h"

namespace hangtime::test {

class WantsTest : public QObject {
    Q_OBJECT

private slots:
    void reads_data() {
        QTest::addColumn<QString>("expected");
        QTest::newRow("4 tiles high, apex after 0.4 s, 9 tiles far")
            << "jump_height=256 time_to_apex=0.4 jump_distance=576";
        QTest::newRow("jump_height = 300; air_time 45 ticks") << "jump_height=300 air_time=0.75";
        QTest::newRow("jump_height=4tiles,air_time=24ticks") << "jump_height=256 air_time=0.4";
        QTest::newRow("A jump 1 Tile high and 800ms in the air.") << "jump_height=64 air_time=0.8";
        QTest::newRow("Tap height: 50 px\r\nTurn time: .25 seconds\r\n")
            << "hop_height=50 turn_time=0.25";
        QTest::newRow("Widest gap, all moves 1e3, Height by v²/2g +300")
            << "widest_gap_dash=1000 jump_height_formula=300";
        QTest::newRow("a double jump 8 tiles high, wall jump 300 far")
            << "double_jump_height=512 wall_jump_distance=300";
        QTest::newRow("apex at 30 frames; 2 tiles long;") << "time_to_apex=0.5 jump_distance=128";
        QTest::newRow("4\u00a0tiles\u00a0high") << "jump_height=256";
    }
    void reads() {
        QFETCH(QString, expected);
        const Setup setup = setupOf("platformer");
        QStringList read;
        for (const Want& want : parseWants(setup, QTest::currentDataTag(), "px"))
            read.append(toQt(setup.mode->outcomes[want.outcome].key) + "=" +
                        toQt(exactText(want.value)));
        QCOMPARE(read.join(' '), expected);
    }

    void readsEveryKeyAndLabel() {
        for (const char* name : {"tunnel", "platformer", "parkour"}) {
            const Setup setup = setupOf(name);
            for (std::size_t index = 0; index < setup.mode->outcomes.size(); ++index) {
                const Outcome& outcome = setup.mode->outcomes[index];
                const std::string amount = " = -2 " + UnitSystem{"m"}.label(outcome.unit);
                for (const std::string_view word : {outcome.key, outcome.label})
                    QCOMPARE(parseWants(setup, std::string(word) + amount, "m"),
                             (std::vector<Want>{{index, -2}}));
            }
        }
    }

    void convertsUnits() {
        QCOMPARE(parseWants(setupOf("parkour"), "vault_loss 0.01 m/tick", "m")[0].value, 1.2);
        COMPARE_NEAR(parseWants(setupOf("tunnel"), "coast angle 90 deg", "m")[0].value,
                     std::acos(0.0), 1e-12);
        const std::vector<Want> shownInTiles = parseWants(
            setupOf("platformer"), "4 high, 100 px far, apex 30", "px", {"tiles", 1.0 / 64, 60});
        QCOMPARE(shownInTiles, (std::vector<Want>{{outcome::jumpHeight, 256},
                                                  {outcome::jumpDistance, 100},
                                                  {outcome::timeToApex, 0.5}}));
    }

    void refuses_data() {
        QTest::addColumn<QString>("message");
        QTest::newRow(" ") << "expected an outcome and a finite number";
        QTest::newRow("jump_height = nan") << "expected an outcome and a finite number";
        QTest::newRow("jump_height = 1e999") << "expected an outcome and a finite number";
        QTest::newRow("4 tiles high, apex") << R"("apex": expected)";
        QTest::newRow("apex after 0,4 s") << "decimal point";
        QTest::newRow("1,000 px far") << "no comma in a number";
        QTest::newRow("4 tiles high 9 tiles far") << "put a comma between";
        QTest::newRow("jump_height = 1.2.3") << "two numbers";
        QTest::newRow("4 m high") << R"(not measured in "m"; use px or tiles)";
        QTest::newRow("apex 4 tiles") << R"(time_to_apex is not measured in "tiles")";
        QTest::newRow("4 tiles hihg") << R"(did you mean "high"?)";
        QTest::newRow("jump_hieght = 3 tiles") << R"(did you mean "jump_height"?)";
        QTest::newRow("gravity_up = 3") << "is a constant";
        QTest::newRow("4 tiles") << "names no outcome";
    }
    void refuses() {
        QFETCH(QString, message);
        const Setup setup = setupOf("platformer");
        VERIFY_CONTAINS(refusal([&] { parseWants(setup, QTest::currentDataTag(), "px"); }),
                        message);
    }
};

HANGTIME_SUITE(WantsTest)

} // namespace hangtime::test

#include "wants_test.moc"
