#include "core/model/mode.h"
#include "presets/export/targets.h"
#include "presets/files/built_in.h"
#include "presets/text/json_reader.h"
#include "tests/support/setups.h"
#include "tests/support/suite.h"

namespace hangtime::test {

class ExportTextTest : public QObject {
    Q_OBJECT

    static QString valuesOf(const Preset& preset, const ExportSettings& settings) {
        return exportFiles(preset, settings).back().text;
    }
    static QJsonObject jsonOf(const Preset& preset, double pixelsPerUnit = 1,
                              bool perTick = false) {
        return parseStrictJson(valuesOf(preset, {"json", {}, pixelsPerUnit, perTick}).toUtf8());
    }
    static QStringList codeLines(const Preset& preset, const QString& target) {
        static const QRegularExpression comment("(//|# |--|; ).*");
        return valuesOf(preset, {target}).remove(comment).split('\n', Qt::SkipEmptyParts);
    }

private slots:
    void everyTargetHoldsEveryConstant() {
        for (const QString& name : builtInNames()) {
            const Preset preset = builtInPreset(name);
            for (const ExportTarget& target : exportTargets()) {
                const QString text = valuesOf(preset, {toQt(target.key)}).toLower();
                for (const Constant& constant : preset.mode().constants)
                    VERIFY_CONTAINS(text,
                                    QRegularExpression("\\b" + toQt(constant.key) + "\"? ?[:=]"));
            }
        }
    }

    void givesDurationsInTicksToo() {
        const QJsonObject values = jsonOf(builtInPreset("platformer"));
        QCOMPARE(values["jump_buffer"], 0.12);
        QCOMPARE(values["jump_buffer_ticks"], 7);
        QCOMPARE(values["coyote_time_ticks"], 6);
        QCOMPARE(values["dash_time_ticks"], 10);
    }

    void convertsLengthAndTime() {
        const QJsonObject scaled = jsonOf(builtInPreset("platformer"), 100);
        QCOMPARE(scaled["jump_speed"], 13.4);
        QCOMPARE(scaled["gravity_up"], 28);
        QCOMPARE(scaled["body_height"], 0.96);
        QCOMPARE(scaled["jump_cut"], 0.45);

        const QJsonObject stepped = jsonOf(builtInPreset("unity-2d"), 0.5, true); // 50 Hz
        COMPARE_NEAR(stepped["jump_speed"].toDouble(), 1.44 / 1.02, 1e-5);
        COMPARE_NEAR(stepped["gravity_up"].toDouble(), 0.088 / 1.02, 1e-6);
        QCOMPARE(stepped["jump_buffer"], 0.2);
        QCOMPARE(stepped["tick_rate"], 50);

        const QJsonObject turning = jsonOf(builtInPreset("tunnel"), 10, true);
        COMPARE_NEAR(turning["turn_accel"].toDouble(), 14.0 / 3600, 1e-16);
        COMPARE_NEAR(turning["turn_damping"].toDouble(), 7.0 / 60, 1e-15);
    }

    void saysWhatToExpect() {
        Preset preset = builtInPreset("platformer");
        const QString plain = valuesOf(preset, {"lua"}).simplified();
        VERIFY_CONTAINS(plain, "fixed 60 Hz");
        VERIFY_CONTAINS(plain, "(move_first): y += vy * dt; vy -= gravity * dt");
        VERIFY_CONTAINS(plain, "jump_height 331.889 (px)");
        VERIFY_CONTAINS(plain, "air_time 0.9 (s), 54 (ticks)");
        VERIFY_CONTAINS(plain, "cut_speed = 600.0, -- (px/s) unused with this cut_mode");

        preset.setup = setupOf("platformer", "integrator=gravity_first");
        const QString converted = valuesOf(preset, {"lua", {}, 100, true}).simplified();
        VERIFY_CONTAINS(converted, "(gravity_first): vy -= gravity; y += vy --");
        VERIFY_CONTAINS(converted, "jump_height 3.09556 (units)");
        VERIFY_CONTAINS(converted, "One unit here is 100 px");

        preset.setup = setupOf("platformer", "gravity_up=0");
        VERIFY_CONTAINS(valuesOf(preset, {"lua"}).simplified(), "air_time no value");
    }

    void realsKeepTheirPoint() {
        Preset preset = builtInPreset("platformer");
        preset.setup.set("air_friction", 1e-7);
        const QString script = valuesOf(preset, {"godot"});
        VERIFY_CONTAINS(script, "const JUMP_SPEED := 1340.0 ");
        VERIFY_CONTAINS(script, "const AIR_FRICTION := 1.0e-07 ");
        VERIFY_CONTAINS(script, "const AIR_DASHES := 1\n");
    }

    void scriptsStayTheSameWhateverTheValues() {
        const Preset before = builtInPreset("platformer");
        Preset after = builtInPreset("unity-2d");
        after.name = before.name;
        for (const char* target : {"unity", "godot-resource"}) {
            const ExportFiles first = exportFiles(before, {target});
            const ExportFiles second = exportFiles(after, {target, "elsewhere", 16, true});
            QCOMPARE(first.front().text, second.front().text);
            QVERIFY(first.back().text != second.back().text);
        }
    }

    void namesBecomeFileNames_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("snake");
        QTest::addColumn<QString>("pascal");
        QTest::newRow("words") << "Big  hero-2"
                               << "big_hero_2"
                               << "BigHero2";
        QTest::newRow("digit") << "2d"
                               << "preset_2d"
                               << "Preset2d";
        QTest::newRow("path") << "../..\\C:/x"
                              << "c_x"
                              << "CX";
        QTest::newRow("accents") << "Éclair"
                                 << "eclair"
                                 << "Eclair";
        QTest::newRow("script") << "跳"
                                << "u8df3"
                                << "U8df3";
        QTest::newRow("no letters") << "*/"
                                    << "preset"
                                    << "Preset";
        QTest::newRow("long") << QString(9999, 'a') << QString(80, 'a') << 'A' + QString(79, 'a');
    }
    void namesBecomeFileNames() {
        QFETCH(QString, name);
        QFETCH(QString, snake);
        QFETCH(QString, pascal);
        Preset preset = builtInPreset("tunnel");
        preset.name = name;
        QCOMPARE(exportFiles(preset, {"cpp"}).front().name, snake + "_movement.h");
        QCOMPARE(exportFiles(preset, {"unity"}).front().name, pascal + "Movement.cs");
    }

    void usersTextNeverBecomesCode() {
        const Preset plain = builtInPreset("tunnel");
        Preset odd = plain;
        odd.notes = odd.lengthUnit = "\"a\" %1 */ ]]\nb\rc\u2028d\u0085e\\";
        const QString shown = '"' + odd.notes.simplified() + '"';
        static const QRegularExpression endsALine("[\r\u2028\u0085]|\\\\\n");
        for (const char* target : {"cpp", "godot", "godot-resource", "js", "ts", "lua"}) {
            QCOMPARE(codeLines(odd, target), codeLines(plain, target));
            VERIFY_CONTAINS(valuesOf(odd, {target}), shown);
            QVERIFY(!valuesOf(odd, {target}).contains(endsALine));
        }
        QCOMPARE(jsonOf(odd)["notes"], odd.notes);
    }

    void refusesBadSettings() {
        const Preset preset = builtInPreset("tunnel");
        VERIFY_CONTAINS(refusal([&] { exportFiles(preset, {"godto"}); }), "did you mean \"godot\"");
        for (const double pixels : {0.0, -1.0, 1e300, std::nan("")})
            VERIFY_CONTAINS(refusal([&] {
                                exportFiles(preset, {"lua", {}, pixels});
                            }),
                            "pixels per unit");
    }
};

HANGTIME_SUITE(ExportTextTest)

} // namespace hangtime::test

#include "export_text_test.moc"
