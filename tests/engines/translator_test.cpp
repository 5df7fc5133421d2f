// tools/translate, on small sources of its own.
#include "presets/text/files.h"
#include "tests/engines/runtimes.h"
#include "tests/engines/value_traps.h"
#include "tests/support/suite.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace hangtime::test {
namespace {

/// Translates the folder "source" into "out".
Finished runTranslator(const Scratch& scratch, const QStringList& entries,
                       QStringList options = {}) {
    options << "--source" << scratch.filePath("source") << "--output" << scratch.filePath("out");
    for (const QString& entry : entries)
        options << "--entry" << entry;
    return runProgram("/usr/bin/python3", QStringList{"-m", "tools.translate"} + options,
                      HANGTIME_SOURCE_DIR);
}

/// A source whose line 5 is the body of `rule`, after any `declarations` on line 3.
void writeRule(const Scratch& scratch, const QByteArray& body,
               const QByteArray& declarations = {}) {
    scratch.write("source/rule.cpp",
                  "namespace hangtime {\nstruct Pair { int a = 0; int b = 0; };\n" + declarations +
                      "\nvoid rule(int n, double x, Pair& pair) {\n" + body + "\n}\n}\n");
}

} // namespace

class TranslatorTest : public QObject {
    Q_OBJECT

private slots:
    void refusesWhatIsOutsideItsSubset_data() {
        QTest::addColumn<QByteArray>("body");
        QTest::addColumn<QByteArray>("declarations");
        QTest::addColumn<int>("line");
        const auto row = [](const char* reason, const char* body, const char* declarations = "",
                            int line = 5) {
            QTest::newRow(reason) << QByteArray(body) << QByteArray(declarations) << line;
        };
        row("what does not compile", "n = missing;");
        row("the type float", "float narrow = 1;");
        row("this kind of statement (do_stmt)", "do { ++n; } while (n < 3);");
        row("this kind of expression (lambda_expr)", "n = [] { return 1; }();");
        row("++ or -- inside an expression", "x = n++;");
        row("\"=\" inside an expression", "pair.a = pair.b = 1;");
        row("an unwritten conversion to or from bool", "if (n) x = 1;");
        row("an unwritten conversion that loses digits", "n = x;");
        row("an octal or binary number", "n = 010;");
        row("<< on a signed 64-bit number", "long wide = n; wide = wide << 40;");
        row("a designated initialiser", "pair = {.b = 1};");
        row("a default argument", "n = twice();", "int twice(int m = 1) { return 2 * m; }");
        row("a static variable", "static int calls = 0;");
        row("a case that falls through", "switch (n) { case 0: x = 1; default: x = 2; break; }");
        row("a for loop, except", "for (int i = 0; i < n; ++i) --n;");
        row("a reference or pointer that is not const", "Pair& same = pair;");
        row("a reference to a struct that may be assigned",
            "Pair own; const Pair& seen = own; own = pair;");
        row("a reference or pointer to a number", "bump(n);", "void bump(int& m) { ++m; }", 3);
        row("the global variable calls", "++calls;", "int calls = 0;", 3);
        row("a second f in one scope", "f(n); f(x);", "void f(int) {} void f(double) {}", 3);
        row("a destructor or a virtual function", "Shape shape;",
            "struct Shape { virtual void f() {} };", 3);
        row("hidden, which is C++ only", "hidden();", "void hidden() {} // C++ only", 3);
        row("rule, which calls itself", "rule(n, x, pair);", "", 4);
    }

    void refusesWhatIsOutsideItsSubset() {
        QFETCH(QByteArray, body);
        QFETCH(QByteArray, declarations);
        QFETCH(int, line);
        const Scratch scratch;
        writeRule(scratch, body, declarations);
        VERIFY_CONTAINS(
            runTranslator(scratch, {"rule"}).soleMessage(),
            QString("rule.cpp:%1: cannot translate %2").arg(line).arg(QTest::currentDataTag()));
        QVERIFY(!QFileInfo::exists(scratch.filePath("out")));
    }

    void keepsCommentsAndTellsWhenItsOutputIsStale() {
        const Scratch scratch;
        writeRule(scratch, "// Twice `someName`.\npair.a = 2 * n; // in ticks");
        QCOMPARE(runTranslator(scratch, {"rule"}).exitCode, 0);
        const QByteArray written = scratch.read("out/godot/rule.gd");
        VERIFY_CONTAINS(written, "\t# Twice `some_name`.\n\tpair.a = 2 * n # in ticks\n");
        QCOMPARE(runTranslator(scratch, {"rule"}, {"--check"}).exitCode, 0);

        writeRule(scratch, "pair.a = 3 * n;");
        scratch.write("out/lua/left_over.lua", "");
        const Finished check = runTranslator(scratch, {"rule"}, {"--check"});
        QCOMPARE(check.exitCode, 1);
        VERIFY_CONTAINS(check.error, "godot/rule.gd");
        VERIFY_CONTAINS(check.error, "lua/left_over.lua");
        QCOMPARE(scratch.read("out/godot/rule.gd"), written);
    }

    void valuesMeanWhatTheyDoInCpp() {
        const QStringList names = {"copiesAreApart",           "argumentsAreCopies",
                                   "referencesReachTheCaller", "itemsAreApart",
                                   "wholeNumbersTruncate",     "bracketsAreKept"};
        const QList<double> wanted = {copiesAreApart(),           argumentsAreCopies(),
                                      referencesReachTheCaller(), itemsAreApart(),
                                      wholeNumbersTruncate(),     bracketsAreKept()};
        QCOMPARE(wanted, (QList<double>{1112, 212, 82, 240, -328.5, 16}));

        const Scratch scratch;
        scratch.write("source/traps.h",
                      readFile(HANGTIME_SOURCE_DIR "/tests/engines/value_traps.h", megabyte));
        scratch.write("source/traps.cpp", "#include \"traps.h\"\n");
        QCOMPARE(runTranslator(scratch, names).log(), "");

        QString js = "import * as traps from './js/traps.js';\n";
        QString lua = "local traps = require('lua.traps')\n";
        QString gd = "extends SceneTree\nconst Traps = preload('godot/traps.gd')\nfunc _init():\n";
        QString cs = "static class Game { static void Main() {\n";
        for (const QString& name : names) {
            const QString snake =
                QString(name).replace(QRegularExpression("([A-Z])"), "_\\1").toLower();
            js += "console.log(traps." + name + "());\n";
            lua += "print(traps." + snake + "())\n";
            gd += "\tprint(Traps." + snake + "())\n";
            cs += "System.Console.WriteLine(Hangtime.Rules.Traps." + name.left(1).toUpper() +
                  name.mid(1) + "());\n";
        }
        const QString out = scratch.filePath("out");
        scratch.write("out/package.json", R"({"type": "module"})");
        scratch.write("out/project.godot", "");
        scratch.write("out/game.js", js.toUtf8());
        scratch.write("out/game.lua", lua.toUtf8());
        scratch.write("out/game.gd", gd.toUtf8() + "\tquit()\n");
        scratch.write("out/Game.cs", cs.toUtf8() + "} }\n");
        QCOMPARE(runProgram("mcs", {"Game.cs", "unity/Traps.cs"}, out).log(), "");
        for (const Finished& game :
             {runProgram("node", {"game.js"}, out), runProgram("luajit", {"game.lua"}, out),
              runGodot(out, {"-s", "game.gd"}),
              runProgram("env", {"LC_ALL=C", "mono", "Game.exe"}, out)}) {
            QList<double> printed;
            for (const QString& line : game.out.split('\n', Qt::SkipEmptyParts))
                printed.append(line.toDouble());
            QVERIFY2(printed == wanted, game.log());
        }
    }
};

HANGTIME_SUITE(TranslatorTest)

} // namespace hangtime::test

#include "translator_test.moc"
