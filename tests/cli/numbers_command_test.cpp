#include "presets/files/built_in.h"
#include "presets/files/preset_file.h"
#include "tests/support/programs.h"
#include "tests/support/setups.h"
#include "tests/support/suite.h"

#include <QJsonArray>

namespace hangtime::test {

class NumbersCommandTest : public QObject {
    Q_OBJECT

    /// Runs a command line that has no spaces within its words, beside a linked game.json.
    Finished run(const QString& words) const { return runCli(words.split(' '), scratch_.path()); }

    Scratch scratch_;

private slots:
    void initTestCase() {
        Preset game = builtInPreset("godot-template");
        game.setup = linkedSetup();
        savePreset(game, scratch_.filePath("game.json"));
    }

    void saveDefinesNumbersAndFormulas() {
        QCOMPARE(run("save godot-template --number jump_speed=-490 --whole JUMPS=2 --formula "
                     "jump_speed=-jump_speed air_jumps=JUMPS-1 -o own.json")
                     .exitCode,
                 0);
        const QString measured = "measure own.json --json --set jump_speed=-980";
        QCOMPARE(run(measured).json()["jump_height_formula"].toDouble(), 490);
        VERIFY_CONTAINS(run(measured + " --set JUMPS=1.5").soleMessage(), "not a whole number");

        QCOMPARE(run("save own.json --number jump_speed= JUMPS= -o plain.json").exitCode, 0);
        QCOMPARE(loadPreset(scratch_.filePath("plain.json")).setup.values,
                 setupOf("godot-template", "jump_speed=490 air_jumps=1").values);
        QVERIFY(!scratch_.read("plain.json").contains("formulas"));
    }

    void whatIsNotFreeIsRefusedWithTheNextStep() {
        VERIFY_CONTAINS(run("measure game.json --set coyote_time=0.1").soleMessage(),
                        "--unlock coyote_time");
        for (const char* words : {"measure game.json --set jump_speed=1",
                                  "solve game.json --want jump_height=90 --by jump_speed",
                                  "sweep game.json --x jump_speed=1:2:2 --outcome air_time",
                                  "ranges game.json --of jump_speed --rule air_time>0"})
            VERIFY_CONTAINS(run(words).soleMessage(), "change JUMP_VELOCITY instead");
        VERIFY_CONTAINS(run("measure game.json --set JUMP_VELOCITY=300").soleMessage(),
                        "jump_speed = -JUMP_VELOCITY: -300 is outside its limits");
        VERIFY_CONTAINS(run("measure game.json --set jump_velocity=-1").soleMessage(),
                        "did you mean \"JUMP_VELOCITY\"");
    }

    void anUnlockedConstantNeedsCodeUntilItIsLocked() {
        run("save game.json --unlock coyote_time --set coyote_time=0.1 -o tried.json");
        const QString described = run("describe tried.json").out.simplified();
        for (const char* line : {"coyote_time 0.1 s needs code", "jump_buffer 0 s locked",
                                 "gravity 980 gravity_up, gravity_down", "run_speed SPEED"})
            VERIFY_CONTAINS(described, line);
        run("save tried.json --lock coyote_time -o tried.json");
        QCOMPARE(scratch_.read("tried.json"), scratch_.read("game.json"));
    }

    void answersAreInTheGamesOwnTerms() {
        const QJsonObject solved =
            run("solve game.json --want jump_height_formula=90 -o solved.json --json").json();
        QCOMPARE(solved["numbers"].toObject(), (QJsonObject{{"JUMP_VELOCITY", -420}}));
        QCOMPARE(solved["constants"].toObject(), (QJsonObject{{"jump_speed", 420}}));
        VERIFY_CONTAINS(run("compare game.json solved.json").out.simplified(),
                        "JUMP_VELOCITY -300 -420");
        QCOMPARE(
            run("sweep game.json --x JUMP_VELOCITY=-420:-140:3 --outcome jump_height_formula").out,
            "JUMP_VELOCITY,jump_height_formula\n-420,90\n-280,40\n-140,10\n");
        QCOMPARE(run("ranges game.json --rule air_time>0 --json").json()["ranges"].toArray().size(),
                 3);
        QCOMPARE(run("export solved.json --to lua -o out").exitCode, 0);
        VERIFY_CONTAINS(
            scratch_.read("out/" + QDir(scratch_.filePath("out")).entryList({"*.lua"}).value(0)),
            "jump_speed = 420");
    }
};

HANGTIME_SUITE(NumbersCommandTest)

} // namespace hangtime::test

#include "numbers_command_test.moc"
