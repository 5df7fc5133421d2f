#include "presets/files/built_in.h"
#include "presets/files/preset_file.h"
#include "presets/game/game_folder.h"
#include "presets/game/live_addon.h"
#include "presets/game/suggestions.h"
#include "presets/text/strings.h"
#include "tests/support/programs.h"
#include "tests/support/suite.h"

namespace hangtime::test {

class LinksTest : public QObject {
    Q_OBJECT

    static QByteArray resource(const char* type, const char* path, const char* id) {
        return QString("[ext_resource type=\"%1\" path=\"res:/"
                       "/%2\" id=\"%3\"]\n")
            .arg(type, path, id)
            .toUtf8();
    }

    static void writeGodotGame(const Scratch& game) {
        game.write("body.gd",
                   "class_name Body\n@export var speed = 400.0\n@export var drag = 2.0\n");
        game.write("hero.gd", "extends Body\n");
        game.write("slime.gd", "@export var speed = 10.0\n");
        game.write("hero.tscn",
                   "[gd_scene]\n" + resource("Script", "hero.gd", "1_a") +
                       "[node name=\"Hero\" type=\"Node2D\"]\nscript = ExtResource(\"1_a\")\n"
                       "speed = 700.0\n[node name=\"T\" type=\"Timer\" parent=\".\"]\n");
        game.write(
            "level.tscn",
            "[gd_scene]\n" + resource("PackedScene", "hero.tscn", "1") +
                resource("Script", "slime.gd", "2") +
                "[node name=\"Level\" type=\"Node2D\"]\n"
                "[node name=\"Hero\" parent=\".\" instance=ExtResource(\"1\")]\nspeed = 900.0\n"
                "[node name=\"T\" parent=\"Hero\" index=\"0\"]\nwait_time = 0.2\n"
                "[node name=\"Slime\" type=\"Node2D\" parent=\".\"]\n"
                "script = ExtResource(\"2\")\nspeed = 20.0\n");
    }

    static QString noteOn(const Scratch& game, const QString& file, const QString& name) {
        GameFiles files(game.path());
        Overrides overrides(files);
        return overrideNote(overrides, lookUpNumber(files, file, name));
    }

    static Preset linkedTo(const Scratch& game, const QString& file, const QString& name) {
        Preset preset = builtInPreset("platformer");
        GameFiles files(game.path());
        linkNumber(preset, files, lookUpNumber(files, file, name));
        return preset;
    }

private slots:
    void noLinkLeadsOutOfTheFolder() {
        const Scratch scratch;
        const QString outside = scratch.write("outside/a.gd", "var a = 1\n");
        scratch.write("game/project.godot", "config_version=5\n");
        QVERIFY(QFile::link(outside, scratch.filePath("game/link.gd")));
        QVERIFY(QFile::link(scratch.filePath("outside"), scratch.filePath("game/addons")));
        const QString folder = scratch.filePath("game");
        for (const QString& file :
             QStringList{"../outside/a.gd", outside, "link.gd", "addons/a.gd"}) {
            const LinkedGame game = {folder, {{"a", {file, "a", 1}}}};
            VERIFY_CONTAINS(readLinks(game)["a"].problem, "outside the game's folder");
            VERIFY_CONTAINS(refusal([&] { planWrite(game, {{"a", 2}}); }), "outside the game's");
        }
        QCOMPARE(sourceFilesIn(folder), QStringList{"project.godot"});
        VERIFY_CONTAINS(refusal([&] { installLiveAddon(folder); }), "symbolic link");
        QCOMPARE(QDir(scratch.filePath("outside")).count(), 3U);
    }

    void writesAllFilesOrNone() {
        const Scratch scratch;
        scratch.write("a.lua", "a = 1\n");
        scratch.write("b.json", "{\"b\": 2}");
        LinkedGame game = {scratch.path(), {{"a", {"a.lua", "a", 1}}, {"b", {"b.json", "b", 2}}}};
        const GameWrite write = planWrite(game, {{"a", 3}, {"b", 4}});

        const FileReplacement unwritable = {scratch.filePath("absent/preset.json"), "{}"};
        VERIFY_CONTAINS(refusal([&] { carryOut(write, game, {unwritable}); }), "cannot write");
        scratch.write("b.json", R"({"b": 2, "c": 5})");
        VERIFY_CONTAINS(refusal([&] { carryOut(write, game); }), "changed meanwhile");
        QCOMPARE(scratch.read("a.lua"), "a = 1\n");
        QCOMPARE(game.links["a"].seen, 1);

        const GameWrite again = planWrite(game, {{"a", 3}, {"b", 4}});
        carryOut(again, game);
        QCOMPARE(scratch.read("a.lua") + scratch.read("b.json"), "a = 3\n{\"b\": 4, \"c\": 5}");
        QCOMPARE(game.links["a"].seen, 3);
        carryOut(reversed(again), game);
        QCOMPARE(scratch.read("a.lua"), "a = 1\n");
    }

    void refusesTwoValuesForOneNumber() {
        const Scratch scratch;
        scratch.write("a.lua", "a = 1\n");
        const LinkedGame game = {scratch.path(),
                                 {{"a", {"a.lua", "a", 1}}, {"b", {"./a.lua", "a", 1}}}};
        VERIFY_CONTAINS(refusal([&] { planWrite(game, {{"a", 2}, {"b", 3}}); }), "two numbers");
    }

    void linksSurviveThePresetFile() {
        Preset preset = builtInPreset("platformer");
        preset.game = {
            "/games/a",
            {{"speed", {"a.tres", "speed", 1.5, "2.0"}}, {"SPEED", {"b.gd", "S", 3, "", true}}},
            GodotSetup{"a.tscn", "Hero", {{"jump", "ui_accept"}}}};
        const QByteArray text = presetText(preset, "/games/hero.json");
        VERIFY_CONTAINS(text, "\"folder\": \"a\"");
        QCOMPARE(parsePreset(text, "/games/hero.json").game, preset.game);
    }

    void showsWhatOverridesWhatInGodot() {
        const Scratch game;
        writeGodotGame(game);
        QCOMPARE(noteOn(game, "body.gd", "speed"),
                 "overridden by 700 in hero.tscn:5, 900 in level.tscn:6");
        QCOMPARE(noteOn(game, "hero.tscn", "speed"),
                 "overrides 400 in body.gd:2; overridden by 900 in level.tscn:6");
        QCOMPARE(noteOn(game, "level.tscn", "Slime:speed"), "overrides 10 in slime.gd:1");
        QCOMPARE(noteOn(game, "level.tscn", "Hero:drag"), "left at 2 in body.gd:3");
        QCOMPARE(noteOn(game, "hero.tscn", "wait_time"),
                 "left at its default; overridden by 0.2 in level.tscn:8");
    }

    void readsTheDefaultOnceGodotDropsTheKey() {
        const Scratch game;
        writeGodotGame(game);
        Preset preset = linkedTo(game, "hero.tscn", "speed");
        const QByteArray scene = game.read("hero.tscn");
        game.write("hero.tscn", QByteArray(scene).replace("speed = 700.0\n", ""));
        QCOMPARE(readLinks(*preset.game)["speed"].literal->value, 400);

        game.write("body.gd", game.read("body.gd").replace("400", "450"));
        const Literal inherited = *readLinks(*preset.game)["speed"].literal;
        QCOMPARE(inherited.value, 450);
        takeFromGame(preset, "speed", inherited);
        carryOut(planWrite(*preset.game, {{"speed", 700}}), *preset.game);
        QCOMPARE(game.read("hero.tscn"), scene);
    }

    void looksBehindUnitysValues() {
        const Scratch game;
        game.write("Hero.cs", "class Hero {\npublic float force = 400f;\npublic int jumps;\n"
                              "public float gravity;\nvoid OnValidate() {\n"
                              "force = Mathf.Max(force, 1); gravity = 2 * force; } }\n");
        game.write("Hero.cs.meta", "guid: aa\n");
        game.write("Hero.prefab",
                   "--- !u!114 &5\nMonoBehaviour:\n  m_Script: {fileID: 1, guid: aa}\n"
                   "  force: 700\n  jumps: 2\n  gravity: 1400\n");
        game.write("Hero.prefab.meta", "guid: bb\n");
        game.write("Main.unity", "--- !u!1001 &9\nPrefabInstance:\n  m_Modification:\n"
                                 "    m_Modifications:\n    - target: {fileID: 5, guid: bb}\n"
                                 "      propertyPath: force\n      value: 900\n"
                                 "  m_SourcePrefab: {fileID: 1, guid: bb}\n");
        QCOMPARE(noteOn(game, "Hero.prefab", "force"),
                 "overrides 400 in Hero.cs:2; overridden by 900 in Main.unity:7");
        VERIFY_CONTAINS(noteOn(game, "Hero.prefab", "gravity"), "OnValidate");
        QVERIFY(!linkedTo(game, "Hero.prefab", "force").setup.numbers[0].whole);
        const Preset preset = linkedTo(game, "Hero.prefab", "jumps");
        VERIFY_CONTAINS(refusal([&] { planWrite(*preset.game, {{"jumps", 2.5}}); }), "an integer");
    }

    void suggests_data() {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("constant");
        QTest::addColumn<QString>("formula");
        const auto row = [](const char* file, const char* text, const char* constant,
                            const char* formula) {
            QTest::newRow(formula) << file << QByteArray(text) << constant << formula;
        };
        // The preset jumps at 600, falls at 1800 and runs at 240, at 60 Hz.
        row("a.gd", "const HEALTH = 600\nconst JUMP_VEL = -600.0", "jump_speed", "-JUMP_VEL");
        row("a.lua", "jumpPower = 10", "jump_speed", "jumpPower * tick_rate");
        row("a.c", "#define GRAVITY 0.5f", "gravity_up", "GRAVITY * tick_rate^2");
        row("a.cpp", "float WALK_SPEED = 0.24f;", "run_speed", "WALK_SPEED * 1000");
        row("a.cs", "float jumpForce = 12, moveSpeed = 4.8f;", "run_speed", "moveSpeed * 50");
        row("a.ts", "const gravity = 1200, gravityScale = 1.5", "gravity_up",
            "gravity * gravityScale");
        row("a.gd", "var jump_height = 100\nvar jump_time = 0.33333", "gravity_up",
            "2 * jump_height / jump_time^2");
        row("a.js", "const GRAVITY = 9 * 200", "gravity_up", "GRAVITY_factor * GRAVITY_factor_2");
        row("a.json", R"({"lives": 600, "jump": 123})", "jump_speed", "");
        row("player.gd", "const SPEED = 240.0", "ground_friction", "SPEED * tick_rate");
    }

    void suggests() {
        QFETCH(QString, file);
        QFETCH(QByteArray, text);
        QFETCH(QString, constant);
        const Scratch game;
        game.write(file, text);
        Preset preset = builtInPreset("godot-template");
        preset.setup.set("jump_speed", 600);
        preset.setup.set("gravity_up", 1800);
        preset.setup.set("run_speed", 240);
        preset.setup.set("stop_mode", 0); // linear
        preset.setup.set("ground_friction", 240 * 60);
        const std::size_t index = preset.mode().constantIndex(constant.toStdString());
        const double wanted = preset.setup.values[index];

        GameFiles files(game.path());
        acceptTheLikeliest(preset, files, suggestLinks(preset.setup, files));
        const Formula* formula = preset.setup.formulaOf(index);
        QTEST(formula ? toQt(formula->text) : QString(), "formula");
        COMPARE_NEAR(preset.setup.values[index], wanted, 0.1);
    }

    void prefersThePlayersSavedValue() {
        const Scratch game;
        game.write("enemy.gd", "var speed = 300.0\n");
        game.write("player.gd", "@export var speed = 300.0\n");
        game.write("stats.tres", "[gd_resource]\n" + resource("Script", "player.gd", "1") +
                                     "[resource]\nscript = ExtResource(\"1\")\nspeed = 300.0\n");
        const Setup setup = builtInPreset("godot-template").setup;
        GameFiles files(game.path());
        const std::vector<Suggestion> found = suggestLinks(setup, files);
        const auto first =
            std::ranges::find(found, setup.knobIndex("run_speed"), &Suggestion::constant);
        QVERIFY(first != found.end());
        QCOMPARE(first->numbers[0].where(), "stats.tres:5");
    }
};

HANGTIME_SUITE(LinksTest)

} // namespace hangtime::test

#include "links_test.moc"
