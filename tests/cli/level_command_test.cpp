#include "tests/support/programs.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace hangtime::test {

class LevelCommandTest : public QObject {
    Q_OBJECT

    Finished level(const QStringList& arguments) const {
        return runCli(QStringList{"level", "room.tmx"} + arguments, scratch_.path());
    }

    Scratch scratch_;
    const QByteArray room_ = R"(<map width="3" height="2" tilewidth="16" tileheight="16">
        <tileset firstgid="1" source="set.tsx"/>
        <layer name="Ground" width="3" height="2"><data encoding="csv">0,0,0,1,1,0</data></layer>
        <layer name="Big rocks" width="3" height="2"><data encoding="csv">0,0,0,0,0,1</data></layer>
        <objectgroup name="Ledges">
            <object x="32" y="0" width="16" height="2"/>
            <object x="3" y="4" ><point/></object>
            <object name="player" x="8" y="16"><point/></object>
        </objectgroup></map>)";

private slots:
    void initTestCase() {
        scratch_.write("room.tmx", room_);
        scratch_.write("set.tsx", "<tileset/>");
    }

    void listsTheChoices() {
        const Finished listed = level({});
        QCOMPARE(listed.exitCode, 0);
        VERIFY_CONTAINS(listed.out.simplified(),
                        "Ground tile layer 2 cells solid Big rocks tile layer 1 cell Ledges");
        QCOMPARE(level({"--json"}).json().value("layers")[2]["objects"], 3);
    }

    void writesALevelThatPlays() {
        const Finished written =
            level({"--solid", "Ground", "Big rocks", "--one-way", "Ledges", "-o", "room.json"});
        QCOMPARE(written.out, "Wrote room.json: 1 solid, 1 one-way platform.\n"
                              "The spawn is \"player\" at (8, 16).\n"
                              "Left out of \"Ledges\": 1 point, at (3, 4).\n");
        QJsonObject file = QJsonDocument::fromJson(scratch_.read("room.json")).object();
        QCOMPARE(file.take("left_out").toArray().size(), 1);
        QCOMPARE(file, QJsonDocument::fromJson(R"({"format": 2, "tile_size": 16, "spawn": [8, 16],
                     "solids": [[0, 0, 48, 16]], "one_way": [[32, 30, 16, 2]]})")
                           .object());
        const Finished trace = runCli({"trace", "precision", "--level", "room.json", "--tape",
                                       scratch_.write("wait.tape", "9")},
                                      scratch_.path());
        QVERIFY2(trace.out.endsWith(",8,16,0,0,idle,1\n"), trace.log());
        QCOMPARE(level({"--solid", "Ledges", "Ground", "-o", "b.json", "--json"})
                     .json()
                     .value("left_out")
                     .toArray()
                     .size(),
                 1);
    }

    void takesTheSuggestionsAndWhatIsGiven() {
        const Finished written = level({"--suggested", "--spring", "Big rocks", "--spring-speed",
                                        "300", "--spawn", "20,16", "--goal", "-8,16", "0,40,4,4",
                                        "--ignore", "Ledges", "-o", "given.json"});
        QVERIFY2(written.exitCode == 0, written.log());
        QCOMPARE(
            QJsonDocument::fromJson(scratch_.read("given.json")),
            QJsonDocument::fromJson(
                R"({"format": 2, "tile_size": 16, "spawn": [20, 16], "solids": [[0, 0, 32, 16]],
                     "springs": [{"rect": [32, 0, 16, 16], "speed": 300}], "goals": [[-16, 16, 16, 16], [0, 40, 4, 4]]})"));
        const auto refused = [&](const char* option, const char* value) {
            return level({"--suggested", option, value, "-o", "given.json"}).soleMessage();
        };
        VERIFY_CONTAINS(refused("--spawn", "1,2,3"), "--spawn: expected [x, y]");
        VERIFY_CONTAINS(refused("--spawn", "nobody"), "nobody");
        VERIFY_CONTAINS(refused("--goal", "1,2,0,4"), "--goal: the width");
        VERIFY_CONTAINS(refused("--spring-speed", "fast"), "--spring-speed");
        VERIFY_CONTAINS(level({"--world"}).error, ".world file");
    }

    void saysWhenAGuessIsWeak() {
        scratch_.write("vague.tmx", QByteArray(room_).replace("Ground", "Layer 1"));
        const auto vague = [&](const QStringList& arguments) {
            return runCli(QStringList{"level", "vague.tmx"} + arguments, scratch_.path());
        };
        VERIFY_CONTAINS(vague({}).out, "solid (weak)");
        QCOMPARE(vague({"--json"}).json().value("weak"), QJsonArray{"Layer 1"});
        VERIFY_CONTAINS(vague({"--suggested", "-o", "vague.json"}).out, "Weak guesses: ");
        VERIFY_CONTAINS(scratch_.read("vague.json"), "Weak guesses: ");
    }

    void neverOverwritesTheMap() {
        for (const char* output : {"./room.tmx", "set.tsx"}) {
            const Finished refused = level({"--solid", "Ground", "-o", output, "--force"});
            QCOMPARE(refused.exitCode, 2);
            VERIFY_CONTAINS(refused.error, "this is the map or one of its files");
        }
        QCOMPARE(scratch_.read("room.tmx"), room_);
    }

    void badInputLeavesTheOutputAlone() {
        const QByteArray old = R"({"spawn": [0, 0], "solids": []})";
        scratch_.write("old.json", old);
        VERIFY_CONTAINS(level({"--solid", "Grund", "-o", "old.json"}).error,
                        "room.tmx: unknown layer");
        VERIFY_CONTAINS(level({"-o", "old.json"}).error, "--solid is needed");
        VERIFY_CONTAINS(level({"--solid", "Ground"}).error, "--output is needed");
        VERIFY_CONTAINS(level({"--level", "Two"}).error, R"(no level "Two")");
        QCOMPARE(scratch_.read("old.json"), old);
        VERIFY_CONTAINS(
            runCli({"measure", "precision", "--level", "room.tmx"}, scratch_.path()).error,
            "this is a map, not a level file");
    }
};

HANGTIME_SUITE(LevelCommandTest)

} // namespace hangtime::test

#include "level_command_test.moc"
