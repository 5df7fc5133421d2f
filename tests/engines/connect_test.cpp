// `connect`, `apply` and `verify` on small games of our own, in Godot 4.
#include "presets/files/preset_file.h"
#include "presets/text/files.h"
#include "tests/engines/godot.h"
#include "tests/support/suite.h"

#include <QDirIterator>
#include <QProcess>

namespace hangtime::test {

class ConnectTest : public QObject {
    Q_OBJECT

    using Files = QMap<QString, QByteArray>;

    static Files filesIn(const QString& folder) {
        Files files;
        QDirIterator found(folder, QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
        while (found.hasNext()) {
            const QString path = found.next();
            files[QDir(folder).relativeFilePath(path)] = readFile(path, megabyte);
        }
        return files;
    }

    Finished cli(const QStringList& words) const { return runCli(words, scratch_.path()); }

    bool leftNoScratch() const { return QDir(scratch_.filePath("tmp")).isEmpty(); }

    /// A project of one scene for each script, which Godot need not import.
    QString smallGame(const QString& name, const QList<QByteArray>& scripts,
                      const QByteArray& type = "CharacterBody2D") const {
        scratch_.write(name + "/project.godot", "config_version=5\n");
        scratch_.write(name + "/.godot/global_script_class_cache.cfg", "list=[]\n");
        for (qsizetype index = 0; index < scripts.size(); ++index) {
            const QByteArray stem = "player" + QByteArray::number(index);
            scratch_.write(name + '/' + stem + ".gd", "extends " + type + '\n' + scripts[index]);
            scratch_.write(name + '/' + stem + ".tscn",
                           "[gd_scene format=3]\n[ext_resource type=\"Script\" path=\"" + stem +
                               ".gd\" id=\"1\"]\n[sub_resource type=\"CapsuleShape2D\" id=\"1\"]\n"
                               "[node name=\"Player\" type=\"" +
                               type +
                               "\"]\n"
                               "script = ExtResource(\"1\")\n"
                               "[node name=\"Shape\" type=\"CollisionShape2D\" parent=\".\"]\n"
                               "shape = SubResource(\"1\")\n");
        }
        return name;
    }

    /// It polls keys, and falls on the ground too. `more` goes at the end of each tick.
    static QByteArray runner(const QByteArray& more = {}) {
        return "const PULL = 1300.0\n"
               "func _physics_process(delta):\n"
               "\tvar way = int(Input.is_key_pressed(KEY_D)) - int(Input.is_key_pressed(KEY_A))\n"
               "\tvelocity.x = way * 150\n"
               "\tif is_on_floor() and Input.is_physical_key_pressed(KEY_SPACE):\n"
               "\t\tvelocity.y = -410\n"
               "\tvelocity.y += PULL * delta\n"
               "\tmove_and_slide()\n" +
               more;
    }

    Scratch scratch_;
    Files original_;
    Finished connected_;

private slots:
    void initTestCase() {
        for (const char* name : {"HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"})
            qputenv(name, scratch_.filePath("home").toUtf8());
        QVERIFY(QDir(scratch_.path()).mkdir("tmp"));
        qputenv("TMPDIR", scratch_.filePath("tmp").toUtf8());

        // As a Windows editor saves them.
        const Files files = filesIn(HANGTIME_SOURCE_DIR "/tests/engines/games/hopper");
        for (const QString& name : files.keys())
            scratch_.write("my game/" + name, QByteArray(files[name]).replace("\n", "\r\n"));
        original_ = filesIn(scratch_.filePath("my game"));
        connected_ = cli({"connect", "my game", "-o", "hopper.json", "--json"});
        QVERIFY2(connected_.exitCode == 0, connected_.log());
    }

    void findsThePlayerAndItsLevel() {
        const Preset preset = loadPreset(scratch_.filePath("hopper.json"));
        const GodotSetup& player = *preset.game->godot;
        QCOMPARE(player.scene + ' ' + player.node, "res://pond.tscn Frog");
        QCOMPARE(player.actions.at("jump"), "hop");
        QCOMPARE(player.unmatched, QStringList());
        QCOMPARE(preset.setup.get("body_width"), 18); // 12, at the level's scale of 1.5
        QCOMPARE(preset.setup.get("body_height"), 30);
        QCOMPARE(preset.setup.get("air_jumps"), 1);
        QCOMPARE(cli({"reach", "hopper.json", "--json"}).json()["goal"], "reached");
    }

    /// Not the beetle's speed, an overridden default, an unread export or the 2 of a formula.
    void linksEachLiveNumberWhereItLives() {
        QStringList links;
        const Preset preset = loadPreset(scratch_.filePath("hopper.json"));
        for (const auto& [name, link] : preset.game->links)
            links.append(QString("%1=%2 %3").arg(name).arg(link.seen).arg(link.file));
        QCOMPARE(links,
                 (QStringList{"BUFFER_MSEC=90 hero.gd", "CoyoteTimer_wait_time=0.11 hero.tscn",
                              "TERMINAL_VELOCITY=520 hero.gd", "acceleration=1100 pond.tscn",
                              "air_jump_scale=0.75 hero.gd", "fall_scale=1.5 leap.tres",
                              "height=72 leap.tres", "speed=140 hero.tscn",
                              "time_to_peak=0.37 leap.tres"}));
        QVERIFY(preset.setup.locked);
    }

    void findsTheGamesOwnFormulas() {
        const QJsonValue formulas = connected_.json()["formulas"];
        QCOMPARE(formulas["jump_speed"], "2 * height / time_to_peak");
        QCOMPARE(formulas["gravity_up"], "2 * height / time_to_peak^2");
        QCOMPARE(formulas["air_friction"], "acceleration");
    }

    void touchesNeitherTheProjectNorItsSaves() {
        QVERIFY(filesIn(scratch_.filePath("my game")) == original_);
        QCOMPARE(filesIn(scratch_.filePath("home")).keys(), QStringList{"Hangtime/hangtime.conf"});
        QVERIFY(leftNoScratch());
    }

    void aSolvedJumpMeasuresTheSameInGodot() {
        const Finished solved = cli({"solve", "hopper.json", "--want", "jump_height=120", "--set",
                                     "CoyoteTimer_wait_time=0.16", "-o", "higher.json"});
        QVERIFY2(solved.exitCode == 0, solved.log());
        const Finished unwritten = cli({"verify", "higher.json"});
        QCOMPARE(unwritten.exitCode, 1);
        VERIFY_CONTAINS(unwritten.out, "They differ in jumps");
        VERIFY_CONTAINS(unwritten.out, "is 0.11 in the game and 0.16 in the preset");

        const Finished applied = cli({"apply", "higher.json"});
        QVERIFY2(applied.exitCode == 0, applied.log());
        VERIFY_CONTAINS(applied.out, "Your game jumps 120.0 px");
        QVERIFY(!applied.out.contains("differ"));
    }

    void playsKeysAndNamesWhatNoPresetRepeats() {
        const QString game = smallGame("keys", {runner("\tif is_on_wall() and velocity.y > 0:\n"
                                                       "\t\tposition.y -= 9 * sin(position.y)\n")});
        const Finished connected = cli({"connect", game, "-o", "keys.json"});
        QVERIFY2(connected.exitCode == 0, connected.log());
        VERIFY_CONTAINS(connected.out, "Only approximate, in wall moves");
        const Preset preset = loadPreset(scratch_.filePath("keys.json"));
        QCOMPARE(preset.game->godot->actions.at("left"), "key:A");
        QCOMPARE(preset.setup.get("jump_speed"), 410);
        QCOMPARE(preset.setup.get("gravity_on_ground"), 1);
        QCOMPARE(cli({"verify", "keys.json"}).exitCode, 0);

        // No excuse covers another height.
        Preset excused = preset;
        excused.game->godot->unmatched = {"jump",        "air_jump", "run",  "air_control",
                                          "jump_buffer", "ledge",    "wall", "long_fall"};
        savePreset(excused, scratch_.filePath("keys.json"));
        QCOMPARE(cli({"verify", "keys.json", "--set", "PULL=1200"}).exitCode, 1);
    }

    /// Its main scene drops the player at once, and its script reads a file and a clock of its own.
    void playsAGameThatSetsItselfUp() {
        const QString game = smallGame(
            "staged", {runner("func _ready():\n"
                              "\tFileAccess.open(\"res://stats.csv\", FileAccess.READ).get_line()\n"
                              "\tGameTime.get_ticks_msec()\n"
                              "\tif owner: queue_free()\n"
                              "class GameTime:\n"
                              "\tstatic func get_ticks_msec(): return 0\n")});
        scratch_.write("staged/stats.csv", "1\n");
        scratch_.write("staged/stats.csv.import", "[remap]\nimporter=\"keep\"\n");
        scratch_.write("staged/main.tscn",
                       "[gd_scene format=3]\n"
                       "[ext_resource type=\"PackedScene\" path=\"res://player0.tscn\" id=\"1\"]\n"
                       "[node name=\"Main\" type=\"Node2D\"]\n"
                       "[node name=\"Player\" parent=\".\" instance=ExtResource(\"1\")]\n");
        const Finished connected = cli({"connect", game, "-o", "staged.json", "--json"});
        QVERIFY2(connected.exitCode == 0, connected.log());
        QCOMPARE(connected.json()["scene"], "res://player0.tscn");
    }

    void namesTheCause_data() {
        QTest::addColumn<QStringList>("words");
        QTest::addColumn<QString>("message");
        const auto row = [](const QStringList& words, const QString& message) {
            QTest::newRow(qPrintable(words.join(' '))) << words << message;
        };
        const QString sound = smallGame("sound", {runner()});
        scratch_.write("old/project.godot", "config_version=4\n");
        row({"home"}, "has no project.godot");
        row({"old"}, "is a Godot 3 project");
        row({sound, "--godot", "nowhere"}, "nowhere could not be started");
        row({sound, "--godot", "godot3-server"}, "Godot 4 is needed");
        row({sound, "--scene", "../old/project.godot"}, "is not a file of the project");
        row({sound, "--node", "Hero"}, "no scene has a 2D node at \"Hero\"");
        row({sound, "--action", "jump=ui_acept"}, "ui_accept");
        row({smallGame("deep", {""}, "CharacterBody3D")}, "this is a 3D game");
        row({smallGame("still", {""})}, "does not move right on any button");
        row({smallGame("twins", {runner(), runner()})}, "--scene \"res://player1.tscn\"");
        row({smallGame("unparsed", {runner("\tvar\n")})}, "res://player0.gd:10");
        row({smallGame("faulty", {runner("\tget_node(\"Gone\").show()\n")})},
            "res://player0.gd:10");
        row({smallGame("quitting", {runner("\tget_tree().quit()\n")})}, "the game ended too soon");
        row({smallGame("hanging", {runner("\twhile true: pass\n")})}, "the game hung");
    }

    void namesTheCause() {
        QFETCH(QStringList, words);
        QFETCH(QString, message);
        const Finished finished = cli(QStringList{"connect", "-o", "refused.json"} + words);
        QCOMPARE(finished.exitCode, 2);
        VERIFY_CONTAINS(finished.error, message);
        QVERIFY(!QFile::exists(scratch_.filePath("refused.json")));
        QVERIFY(leftNoScratch());
    }

    void endsTheGameWhenItIsInterrupted() {
        const QString idFile = scratch_.filePath("game.id");
        const QString game = smallGame(
            "endless", {runner("\tFileAccess.open(\"" + idFile.toUtf8() +
                               "\", FileAccess.WRITE).store_line(str(OS.get_process_id()))\n"
                               "\twhile true: pass\n")});
        QProcess connecting;
        connecting.setWorkingDirectory(scratch_.path());
        connecting.start(HANGTIME_BINARY_DIR "/bin/hangtime-cli",
                         {"connect", game, "-o", "x.json"});
        QTRY_VERIFY_WITH_TIMEOUT(QFileInfo(idFile).size() > 0, 60'000);
        const QString process = "/proc/" + scratch_.read("game.id").trimmed();
        QVERIFY(QFileInfo::exists(process));

        connecting.terminate();
        QVERIFY(connecting.waitForFinished());
        VERIFY_CONTAINS(connecting.readAllStandardError(), "cancelled");
        QVERIFY(!QFileInfo::exists(process));
        QVERIFY(leftNoScratch());
    }
};

HANGTIME_SUITE(ConnectTest)

} // namespace hangtime::test

#include "connect_test.moc"
