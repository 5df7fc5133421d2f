#include "core/model/numbers.h"
#include "core/modes/modes.h"
#include "presets/files/built_in.h"
#include "presets/files/level_file.h"
#include "presets/files/preset_file.h"
#include "tests/support/programs.h"
#include "tests/support/setups.h"
#include "tests/support/suite.h"

#include <QStringEncoder>

#ifdef Q_OS_UNIX
#include <sys/resource.h>

#include <csignal>
#endif

namespace hangtime::test {

class PresetFileTest : public QObject {
    Q_OBJECT

    static QByteArray tunnelWith(const QByteArray& members) {
        return R"({"format": 1, "mode": "tunnel", )" + members + '}';
    }

private slots:
    void builtInFilesAreWhatSavingWrites() {
        const QDir folder(HANGTIME_SOURCE_DIR "/presets/builtin");
        QCOMPARE(folder.entryList({"*.json"}).size(), builtInNames().size());
        for (const QString& name : builtInNames()) {
            const Preset preset = builtInPreset(name);
            QCOMPARE(QString::fromUtf8(presetText(preset, folder.filePath(name + ".json"))),
                     decodeText(readFile(folder.filePath(name + ".json"), megabyte)));
            QVERIFY(!preset.published.empty());
            VERIFY_CONTAINS(preset.notes, "our choice");
        }
    }

    void aFileThatLacksAConstantGetsThePublishedSetups() {
        for (const Mode* mode : allModes())
            QCOMPARE(defaultSetup(*mode).values,
                     builtInPreset(QString::fromStdString(std::string(mode->key))).setup.values);
        QCOMPARE(parsePreset(tunnelWith(R"("constants": {})"), "a.json").setup.get("gravity"), 24);
    }

    void numbersAndFormulasSurviveASave() {
        Preset preset = builtInPreset("godot-template");
        preset.setup = linkedSetup();
        preset.rescale(16);
        addNumber(preset.setup, {"speed", 1.5});
        for (const char* key : {"gravity_down", "cut_mode"}) {
            unlock(preset.setup, preset.setup.knobIndex(key));
            preset.setup.set(key, 1);
        }
        const QByteArray text = presetText(preset, "a.json");
        Setup read = parsePreset(text, "a.json").setup;
        read.stage = preset.setup.stage;
        QCOMPARE(read, preset.setup);
        for (const char* line : {R"({"name": "SPEED", "value": 130, "whole": true})",
                                 R"("jump_speed": "-JUMP_VELOCITY")", R"("jump_speed": 150,)",
                                 R"("gravity_down": 490)", R"("cut_mode": "none")"})
            VERIFY_CONTAINS(text, line);
    }

    void aGameThatCopiedATemplateIsNotTakenForIt() {
        Preset preset = builtInPreset("godot-template");
        QVERIFY(hasBuiltInLengths(preset));
        addNumber(preset.setup, {"SPEED", 300});
        QVERIFY(!hasBuiltInLengths(preset));
    }

    void aFormulaOverridesItsStoredResult() {
        const auto withFormula = [](const QByteArray& formula) {
            const QByteArray numbers = R"("numbers": [{"name": "g", "value": -5}], )";
            const QByteArray rest = R"("constants": {"gravity": 24}, "formulas": {"gravity": "?"})";
            return parsePreset(tunnelWith(numbers + QByteArray(rest).replace('?', formula)),
                               "a.json");
        };
        QCOMPARE(withFormula("-2 * g").setup.get("gravity"), 10);
        VERIFY_CONTAINS(refusal([&] { withFormula("G"); }), "a.json: formulas: gravity = ");
    }

    void everythingSurvivesASave() {
        const Scratch scratch;
        Preset preset = builtInPreset("precision");
        preset.name = "Zoë \"*/ ]] \\";
        preset.notes = "two\nlines";
        preset.setup.set("gravity_up", 0.1 + 0.2);
        preset.published.erase(preset.mode().constantIndex("gravity_up"));
        preset.lastExport = {"lua", scratch.filePath("game"), 16, true, true};
        preset.setLevel(levelOf({Rect::fromSize(0.1, -1, 0.2, 1)}, {0.5, 0})
                            .add(PieceKind::OneWay, {{1, 2, 3, 4}})
                            .add(PieceKind::Goal, {{5, 0, 6, 1}}),
                        {LevelSource::Kind::InPreset});
        VERIFY_CONTAINS(savePreset(preset, scratch.filePath("ünï.json")), "[0.1, -1, 0.2, 1]");

        Preset read = loadPreset(scratch.filePath("ünï.json"));
        QVERIFY(read.setup.stage->level == preset.setup.stage->level);
        read.setup.stage = preset.setup.stage;
        QVERIFY(read == preset);
    }

    void aPresetCanNameABuiltInRoom() {
        const QByteArray text =
            R"({"mode": "platformer", "constants": {}, "level": {"room": "parkour"}})";
        const Level room = builtInPreset("parkour").setup.stage->level; // in tiles of 1
        Preset preset = parsePreset(text, "a.json");
        QVERIFY(preset.setup.stage->level == scaled(room, 64));
        preset.rescale(16);
        QVERIFY(parsePreset(presetText(preset, "a.json"), "a.json").setup.stage->level ==
                scaled(room, 16));
        VERIFY_CONTAINS(refusal([&] { preset.useRoom("parkur"); }), "parkour");
    }

    void readsAPresetAsPeopleSaveIt_data() {
        QTest::addColumn<QByteArray>("text");
        const QByteArray clean =
            tunnelWith("\"integrator\": \"trapezoid\",\n\"constants\": {\"gravity\": 9.5}");
        QTest::newRow("clean") << clean;
        QTest::newRow("Windows") << QByteArray("\xEF\xBB\xBF" +
                                               QByteArray(clean).replace("\n", "\r\n"));
        QTest::newRow("capitals") << clean.toUpper();
        QTest::newRow("UTF-16") << QByteArray(QStringEncoder(
            QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(QString(clean)));
    }
    void readsAPresetAsPeopleSaveIt() {
        QFETCH(QByteArray, text);
        const Setup setup = parsePreset(text, "a.json").setup;
        QCOMPARE(setup.get("gravity"), 9.5);
        QCOMPARE(setup.get("integrator"), 2);
    }

    void namesTheFileTheKeyAndTheCause_data() {
        QTest::addColumn<QByteArray>("text");
        const auto row = [](const char* message, const QByteArray& text) {
            QTest::newRow(message) << text;
        };
        row("the file is empty", " \n");
        row("not valid JSON", "{\"format\": 1,");
        row(R"(line 2, at "constants": {"gravity": 9,5})",
            tunnelWith("\n\"constants\": {\"gravity\": 9,5}"));
        row("\"gravity\": 1e999", tunnelWith(R"("constants": {"gravity": 1e999})"));
        row("expected a JSON object", "[1]");
        row("format: 3 is newer", R"({"format": 3, "future": true})");
        row("mode: this key is missing", R"({"format": 1})");
        row("did you mean \"constants\"?", tunnelWith(R"("constant": {})"));
        row(R"(constants: unknown constant "gravty"; did you mean "gravity"?)",
            tunnelWith(R"("constants": {"gravty": 1})"));
        row("constants: gravity: -3 is outside its limits",
            tunnelWith(R"("constants": {"gravity": -3})"));
        row("constants: gravity: expected a number, found null",
            tunnelWith(R"("constants": {"gravity": null})"));
        row("constants: seed: 1.5 is not a whole number",
            tunnelWith(R"("constants": {"seed": 1.5})"));
        row("\"gravity\" is given twice",
            tunnelWith(R"("constants": {"gravity": 1, "Gravity": 2})"));
        row("tick_rate: 0 is outside", tunnelWith(R"("tick_rate": 0, "constants": {})"));
        row("integrator: unknown choice", tunnelWith(R"("integrator": "euler", "constants": {})"));
        row("checks: rule \"jump_hight > 1\"",
            tunnelWith(R"("constants": {}, "checks": [{"rule": "jump_hight > 1"}])"));
        row("not UTF-8", tunnelWith("\"name\": \"Zo\xEB\", \"constants\": {}"));
        row("gone.json: cannot read it",
            R"({"mode": "parkour", "constants": {}, "level": "gone.json"})");
        row("level: solids[1]: the width and height must be above 0",
            R"({"mode": "parkour", "constants": {}, "level": {"spawn": [0, 0], "solids": [[0, -1, 1, 1], [0, 0, -1, 1]]}})");
        row("level: spawn: a body at (0, 0) is inside a solid",
            R"({"mode": "parkour", "constants": {}, "level": {"spawn": [0, 0], "solids": [[-1, 1, 2, 1]]}})");
    }
    void namesTheFileTheKeyAndTheCause() {
        QFETCH(QByteArray, text);
        const QString message = refusal([&] { parsePreset(text, "a.json"); });
        QVERIFY(message.startsWith("a.json: "));
        VERIFY_CONTAINS(message, QTest::currentDataTag());
    }

    void aHugeFileIsRefusedUnread() {
        const Scratch scratch;
        QFile::resize(scratch.write("huge.json", "{"), 65 * megabyte);
        VERIFY_CONTAINS(refusal([&] { loadPreset(scratch.filePath("huge.json")); }),
                        "larger than the limit of 64 MB");
    }

#ifdef Q_OS_UNIX
    void aFullDiskLeavesTheOldFileWhole() {
        const Scratch scratch;
        const QString path = scratch.write("mine.json", "old");
        rlimit usual{};
        getrlimit(RLIMIT_FSIZE, &usual);
        const rlimit full = {100, usual.rlim_max}; // bytes
        std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &full);
        const QString message = refusal([&] { savePreset(builtInPreset("tunnel"), path); });
        setrlimit(RLIMIT_FSIZE, &usual);
        VERIFY_CONTAINS(message, "mine.json: cannot write it: File too large");
        QCOMPARE(scratch.read("mine.json"), "old");
        QCOMPARE(QDir(scratch.path()).entryList(QDir::Files).size(), 1);
    }
#endif
};

HANGTIME_SUITE(PresetFileTest)

} // namespace hangtime::test

#include "preset_file_test.moc"
