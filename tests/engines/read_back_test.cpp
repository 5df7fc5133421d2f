#include "core/model/mode.h"
#include "presets/text/files.h"
#include "presets/text/strings.h"
#include "tests/engines/runtimes.h"
#include "tests/support/suite.h"

#include <bit>

namespace hangtime::test {
namespace {

/// By key. A number is its 17 digits, so that equal text means equal bits.
using Readings = QMap<QString, QString>;

QString allDigits(double value) {
    return QString::number(value, 'g', 17);
}

Readings expectedReadings(const Setup& setup, bool asFloats = false) {
    Readings readings;
    for (std::size_t index = 0; index < setup.values.size(); ++index) {
        const Constant& constant = setup.mode->constants[index];
        const double value = setup.values[index];
        const bool narrowed = asFloats && constant.kind == Constant::Kind::Number;
        readings[toQt(constant.key)] = constant.isNumeric()
                                           ? allDigits(narrowed ? static_cast<float>(value) : value)
                                           : toQt(valueText(constant, value));
        if (constant.unit == Unit::Duration)
            readings[toQt(constant.key) + "_ticks"] =
                allDigits(std::round(value * setup.tickRate()));
    }
    return readings;
}

/// From lines of key=value.
Readings printedReadings(const QString& output) {
    Readings readings;
    for (const QString& line : output.split('\n').filter("=")) {
        QString value = line.section('=', 1);
        if (value.startsWith("bits:"))
            value = allDigits(std::bit_cast<double>(value.mid(5).toULongLong(nullptr, 16)));
        else if (const auto number = parseNumber(value.toStdString()))
            value = allDigits(*number);
        readings[line.section('=', 0, 0)] = value;
    }
    return readings;
}

QString differences(const Finished& finished, const Readings& expected) {
    if (finished.exitCode != 0)
        return finished.log();
    const Readings actual = printedReadings(finished.out);
    if (actual.keys() != expected.keys())
        return "other keys: " + finished.log();
    QString text;
    for (const QString& key : expected.keys())
        if (actual[key] != expected[key])
            text += key + " is " + actual[key] + ", not " + expected[key] + "; ";
    return text;
}

Finished printModule(const QString& expression, const QString& folder) {
    return runProgram(
        "node",
        {"--input-type=module", "--eval",
         "for (const entry of Object.entries(" + expression + ")) console.log(entry.join('='))"},
        folder);
}

} // namespace

#define VERIFY_READS(finished, expected)                                                           \
    do {                                                                                           \
        const QString problem = differences(finished, expected);                                   \
        QVERIFY2(problem.isEmpty(), qPrintable(problem));                                          \
    } while (false)

class ReadBackTest : public QObject {
    Q_OBJECT

    Preset preset_;
    std::unique_ptr<Scratch> scratch_;

    QString folder() const { return scratch_->path(); }
    QFileInfo exported(const QString& target) const {
        return QFileInfo(exportInto(folder(), preset_, target).last());
    }
    static QStringList toPrint(const QFileInfo& file) {
        return {"-s", fixturePath("print_values.gd"), "--load=res://" + file.fileName()};
    }

private slots:
    void initTestCase_data() {
        QTest::addColumn<QString>("builtIn");
        QTest::addColumn<QString>("changes");
        QTest::addColumn<QString>("text");
        QTest::newRow("tunnel") << "tunnel"
                                << "seed=99999999"
                                << "tunnel";
        QTest::newRow("keyword") << "parkour"
                                 << ""
                                 << "class";
        QTest::newRow("awkward numbers")
            << "platformer"
            << "jump_speed=1234.56789012345 gravity_up=1e9 air_friction=1e-7 squash=0.002 "
               "cut_speed=2.5e-12 tick_rate=59.94 jump_cut=0.30000000000000004"
            << "3 ../jumps";
        QTest::newRow("breaks out")
            << "precision"
            << ""
            << QString("a\"b' */ ]] ]=] --[[ %1 "
                       "${x}\nboom(\r\n\rboom(\u2028boom(\u2029boom(\u0085boom(") +
                   QChar(0) + QChar(0xD800) + "\nboom(\u202E \\u000a ?\?/";
        QTest::newRow("backslash") << "parkour-stiff"
                                   << ""
                                   << "Żółć 跳跃 🦘\\";
    }

    void init() {
        QFETCH_GLOBAL(QString, builtIn);
        QFETCH_GLOBAL(QString, changes);
        QFETCH_GLOBAL(QString, text);
        preset_ = examplePreset(builtIn, changes);
        preset_.name = preset_.notes = preset_.lengthUnit = text;
        scratch_ = std::make_unique<Scratch>();
        scratch_->write("package.json", R"({"type": "module"})");
    }

    void json() {
        const QString file =
            "(await import('node:fs')).readFileSync('" + exported("json").fileName() + "')";
        const Finished finished = printModule(
            "(({notice, name, notes, guide, ...values}) => values)(JSON.parse(" + file + "))",
            folder());
        VERIFY_READS(finished, expectedReadings(preset_.setup));
    }

    void cpp() {
        const QFileInfo header = exported("cpp");
        const Readings expected = expectedReadings(preset_.setup);
        QString source = "#define G 9.8\n#define GRAVITY 9.8\n#include \"" + header.fileName() +
                         "\"\n#include <iostream>\nint main() {\nstd::cout.precision(17);\n";
        for (const QString& key : expected.keys())
            source += QString("std::cout << std::boolalpha << \"%1=\" << %2::%1 << '\\n';\n")
                          .arg(key, header.baseName());
        scratch_->write("game.cpp", source.toUtf8() + "}\n");
        const Finished compiled = runProgram(
            "g++", {"-std=c++17", "-Wall", "-Wextra", "-Wpedantic", "-Werror", "game.cpp"},
            folder());
        QVERIFY2(compiled.exitCode == 0, compiled.log());
        VERIFY_READS(runProgram(scratch_->filePath("a.out"), {}), expected);
    }

    void godot() {
        scratch_->write("project.godot", "config_version=5\n");
        VERIFY_READS(runGodot(folder(), toPrint(exported("godot"))),
                     expectedReadings(preset_.setup));
    }

    void godot3() {
        scratch_->write("project.godot", "config_version=4\n");
        VERIFY_READS(runGodot3(folder(), toPrint(exported("godot"))),
                     expectedReadings(preset_.setup));
    }

    void godotResource() {
        scratch_->write("project.godot", "config_version=5\n");
        VERIFY_READS(runGodot(folder(), toPrint(exported("godot-resource"))),
                     expectedReadings(preset_.setup));
    }

    void unity() {
        const QFileInfo values = exported("unity");
        VERIFY_READS(runCSharp({values.baseName() + ".cs", fixturePath("PrintValues.cs")},
                               {values.fileName()}, folder()),
                     expectedReadings(preset_.setup, true));
    }

    void javaScript() {
        const QString loaded = "(await import('./" + exported("js").fileName() + "')).default";
        VERIFY_READS(printModule(loaded, folder()), expectedReadings(preset_.setup));
    }

    void typeScript() {
        const QFileInfo source = exported("ts");
        const Finished compiled =
            runTsc({"--strict", "--module", "es2015", "--lib", "es5", source.fileName()}, folder());
        QVERIFY2(compiled.exitCode == 0, compiled.log());
        const QString loaded = "(await import('./" + source.baseName() + ".js')).default";
        VERIFY_READS(printModule(loaded, folder()), expectedReadings(preset_.setup));
    }

    void lua() {
        VERIFY_READS(runProgram("luajit",
                                {fixturePath("print_values.lua"), exported("lua").baseName()},
                                folder()),
                     expectedReadings(preset_.setup));
    }
};

HANGTIME_SUITE(ReadBackTest)

} // namespace hangtime::test

#include "read_back_test.moc"
