#include "tests/engines/runtimes.h"
#include "tests/support/suite.h"

#include <QJsonDocument>

namespace hangtime::test {

class LiveNumbersTest : public QObject {
    Q_OBJECT

    static QStringList applying(const QString& preset, const QString& settings) {
        QStringList arguments = {"apply", preset};
        for (const QString& setting : settings.split(' '))
            arguments << "--set" << setting;
        return arguments;
    }

private slots:
    void aRunningGameFollowsEachKindOfFile() {
        const Scratch scratch;
        const QString game = scratch.filePath("game");
        const QString preset = scratch.filePath("hero.json");
        copyFolder(fixturePath("live_numbers"), game);
        QCOMPARE(runCli({"link", "platformer", game, "--install-addon"}).exitCode, 0);
        const Finished linked =
            runCli({"link", "platformer", game, "-o", preset, "--number", "hero.gd:JUMP",
                    "hero.gd:JUMP_factor", "rules.gd:DASH", "hero.gd:slide", "hero.gd:fuel",
                    "stats.tres:run", "stats.gd:friction", "stats.tres:wall_push.y",
                    "hero.tscn:@Resource_own:run", "hero.tscn:height", "hero.tscn:reach",
                    "hero.tscn:wait_time", "project.godot:default_gravity"});
        QVERIFY2(linked.exitCode == 0, linked.log());
        runGodot(game, {"--import"});

        const QStringList first =
            applying(preset, "JUMP=-440 JUMP_factor=0.25 DASH=600 slide=35 fuel=20 run=125 "
                             "friction=55 wall_push.y=-25 run_2=145 height=90 reach=6.5 "
                             "wait_time=0.125 default_gravity=1200");
        const QStringList second = applying(preset, "JUMP=-480 height=100");
        const Finished played =
            runGodot(game, QStringList{"--", HANGTIME_BINARY_DIR "/bin/hangtime-cli"} + first +
                               QStringList{"then"} + second);
        QVERIFY2(!played.log().contains("SCRIPT ERROR"), played.log());
        QList<QJsonObject> rounds;
        for (const QString& line : played.out.split('\n'))
            if (line.startsWith("NUMBERS "))
                rounds.append(QJsonDocument::fromJson(line.section(' ', 1).toUtf8()).object());
        QVERIFY2(rounds.size() == 2, played.log());

        QJsonObject fresh = {{"jump", -440},
                             {"air_jump", -110},
                             {"dash", 600},
                             {"slide", 35},
                             {"fuel", 19},
                             {"run", 125},
                             {"friction", 55},
                             {"wall_push", -25},
                             {"embedded_run", 145},
                             {"height", 90},
                             {"reach", 6.5},
                             {"gravity", 720},
                             {"launch", 250},
                             {"coyote", 0.125},
                             {"project_gravity", 1200},
                             {"physics_gravity", 1200}};
        for (const QJsonObject& round : rounds) {
            QCOMPARE(round["new"].toObject(), fresh);
            QJsonObject playing = fresh;
            playing["fuel"] = 9;  // the game has changed it since it began
            playing["reach"] = 7; // the level overrides it
            QCOMPARE(round["playing"].toObject(), playing);
            fresh["jump"] = -480;
            fresh["air_jump"] = -120;
            fresh["height"] = 100;
            fresh["gravity"] = 800;
        }
    }
};

HANGTIME_SUITE(LiveNumbersTest)

} // namespace hangtime::test

#include "live_numbers_test.moc"
