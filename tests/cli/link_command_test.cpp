#include "tests/support/programs.h"
#include "tests/support/suite.h"

#include <QJsonArray>

namespace hangtime::test {

class LinkCommandTest : public QObject {
    Q_OBJECT

    static constexpr auto script = "\xEF\xBB\xBF"
                                   "extends Node\r\n# const JUMP = -1.0\r\nconst JUMP = -400.0\r\n"
                                   "var speed: int = 300\r\n";

    struct Game : Scratch {
        Game() {
            write("game/project.godot", "config_version=5\n");
            write("game/player/hero.gd", script);
            linked = cli({"link", "godot-template", "--number", "game/player/hero.gd:JUMP",
                          "game/player/hero.gd:speed", "game/project.godot:default_gravity",
                          "--formula", "jump_speed=-JUMP", "run_speed=speed",
                          "gravity_up=default_gravity", "-o", "hero.json"});
        }

        Finished cli(const QStringList& arguments) const { return runCli(arguments, path()); }
        Finished apply(const QString& options) const {
            return cli(("apply hero.json " + options).split(' ', Qt::SkipEmptyParts));
        }
        QByteArray hero() const { return read("game/player/hero.gd"); }
        void edit(const char* from, const char* to) const {
            write("game/player/hero.gd", hero().replace(from, to));
        }

        Finished linked;
    };

private slots:
    void suggestsAndLinks() {
        const Game game;
        const QJsonObject first = game.cli({"link", "godot-template", "game", "--json"})
                                      .json()["suggestions"][0]
                                      .toObject();
        QCOMPARE(first["constant"], "jump_speed");
        QCOMPARE(first["formula"], "-JUMP");
        QCOMPARE(first["numbers"][0]["file"], "player/hero.gd");
        QCOMPARE(first["numbers"][0]["line"], 3);
        VERIFY_CONTAINS(game.cli({"link", "godot-template", "game"}).out, "player/hero.gd:4");

        QCOMPARE(
            game.cli({"link", "godot-template", "game", "--suggested", "-o", "a.json"}).exitCode,
            0);
        VERIFY_CONTAINS(game.read("a.json"), "\"gravity_up\": \"default_gravity\"");
        QCOMPARE(game.hero(), script);
    }

    void writesOnlyTheNumbers() {
        const Game game;
        QVERIFY2(game.linked.exitCode == 0, game.linked.log());
        VERIFY_CONTAINS(game.apply("").out, "already has");
        const QByteArray preset = game.read("hero.json");
        const QString settings = "--set JUMP=-452.5 --set default_gravity=1000";
        const QString difference = "--- a/player/hero.gd\n+++ b/player/hero.gd\n@@ -3 +3 @@\n"
                                   "-const JUMP = -400.0\n+const JUMP = -452.5\n";
        VERIFY_CONTAINS(game.apply(settings + " --dry-run").out, difference);
        QCOMPARE(game.hero(), script);
        QCOMPARE(game.read("hero.json"), preset);

        const Finished written = game.apply(settings);
        VERIFY_CONTAINS(written.out, difference);
        QCOMPARE(game.hero(), QByteArray(script).replace("-400.0", "-452.5"));
        QCOMPARE(game.read("game/project.godot"),
                 "config_version=5\n\n[physics]\n\n2d/default_gravity=1000.0\n");
        VERIFY_CONTAINS(game.read("hero.json"), "\"jump_speed\": 452.5");

        QCOMPARE(
            game.apply(written.out.section("To undo: hangtime-cli apply hero.json", 1).trimmed())
                .exitCode,
            0);
        QCOMPARE(game.hero(), script);
    }

    void findsANumberThatHasMoved() {
        const Game game;
        game.edit("extends Node\r\n", "extends Node\r\nconst HOP = -400.0\r\n\r\n");
        QCOMPARE(game.apply("--set JUMP=-410").exitCode, 0);
        VERIFY_CONTAINS(game.hero(),
                        "HOP = -400.0\r\n\r\n# const JUMP = -1.0\r\nconst JUMP = -410.0");
    }

    void writesNothingIfOneNumberIsInDoubt_data() {
        QTest::addColumn<QByteArray>("edited");
        QTest::addColumn<QString>("message");
        QTest::newRow("changed") << QByteArray("const JUMP = -390.0") << "from -400 to -390";
        QTest::newRow("gone") << QByteArray("const LEAP = -400.0") << "is gone";
        QTest::newRow("twice") << QByteArray("const JUMP = -400.0\nconst JUMP = 1") << "ambiguous";
        QTest::newRow("an integer") << QByteArray("const JUMP: int = -400") << "is an integer";
    }

    void writesNothingIfOneNumberIsInDoubt() {
        QFETCH(QByteArray, edited);
        QFETCH(QString, message);
        const Game game;
        game.edit("const JUMP = -400.0", edited);
        const QByteArray before = game.hero();
        VERIFY_CONTAINS(game.apply("--set JUMP=-452.5 --set default_gravity=1000").soleMessage(),
                        message);
        QCOMPARE(game.hero(), before);
        QCOMPARE(game.read("game/project.godot"), "config_version=5\n");
    }

    void settlesAnEditInTheGameEitherWay() {
        const Game game;
        game.edit("-400.0", "-390.0");
        QCOMPARE(game.cli({"link", "hero.json", "--reread", "-o", "new.json"}).exitCode, 0);
        VERIFY_CONTAINS(game.read("new.json"), "\"jump_speed\": 390");
        QCOMPARE(game.apply("--force").exitCode, 0);
        QCOMPARE(game.hero(), script);
    }

    void linksAgainANumberThatWentToAnotherFile() {
        const Game game;
        game.edit("const JUMP = -400.0", "");
        game.write("game/rules.gd", "const JUMP = -410.0\n");
        game.cli({"link", "hero.json", "--number", "rules.gd:JUMP", "-o", "hero.json"});
        VERIFY_CONTAINS(game.read("hero.json"), "\"jump_speed\": 410");
        QCOMPARE(game.apply("--set JUMP=-420").exitCode, 0);
        QCOMPARE(game.read("game/rules.gd"), "const JUMP = -420.0\n");
    }

    void followsAGameThatMovesWithItsPreset() {
        const Game game;
        QDir(game.path()).mkdir("moved");
        for (const QString name : {"game", "hero.json"})
            QVERIFY(QDir(game.path()).rename(name, "moved/" + name));
        QCOMPARE(game.cli({"apply", "moved/hero.json", "--set", "speed=310"}).exitCode, 0);
        VERIFY_CONTAINS(game.read("moved/game/player/hero.gd"), "int = 310\r\n");
    }

    void explainsANameThatItCannotLink() {
        const Game game;
        game.write("game/a.gd",
                   "const RATE = SPEED * 6\nclass A:\n\tvar x = 1\nclass B:\n\tvar x = 2\n");
        game.write("outside.gd", "const A = 1\n");
        const auto refusalOf = [&](const QString& number) {
            return game.cli({"link", "hero.json", "--number", number, "-o", "a.json"})
                .soleMessage();
        };
        VERIFY_CONTAINS(refusalOf("a.gd:x"), "\"A.x\" (line 3), \"B.x\" (line 5)");
        VERIFY_CONTAINS(refusalOf("a.gd:RATE"), "const RATE = SPEED * ?");
        VERIFY_CONTAINS(refusalOf("player/hero.gd:JUMPP"), "JUMP");
        VERIFY_CONTAINS(refusalOf("a.gd"), "FILE:NAME");
        for (const QString& file :
             {QString("../outside.gd"), QString("outside.gd"), game.filePath("outside.gd")})
            VERIFY_CONTAINS(refusalOf(file + ":A"), "outside the game's folder");
        VERIFY_CONTAINS(game.cli({"apply", "platformer"}).soleMessage(), "no linked numbers");
        QVERIFY(!QFile::exists(game.filePath("a.json")));
    }

    void installsTheAddonOnce() {
        const Game game;
        QVERIFY(!QFile::exists(game.filePath("game/addons")));
        for (int time = 0; time < 2; ++time)
            QCOMPARE(game.cli({"link", "hero.json", "--install-addon"}).exitCode, 0);
        QCOMPARE(game.read("game/project.godot"), "config_version=5\n\n[autoload]\n\n"
                                                  "HangtimeLive=\"*res:/"
                                                  "/addons/hangtime_live/hangtime_live.gd\"\n");
    }
};

HANGTIME_SUITE(LinkCommandTest)

} // namespace hangtime::test

#include "link_command_test.moc"
