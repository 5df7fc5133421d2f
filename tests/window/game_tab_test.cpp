#include "tests/window/workbench.h"
#include "widgets/game/source_view.h"

#include <QSignalSpy>
#include <QTableView>

namespace hangtime::test {

class GameTabTest : public QObject {
    Q_OBJECT

    static constexpr auto script = "const JUMP = -400.0\nconst SPEED = 300.0\n"
                                   "func hop():\n\tvelocity.y = JUMP * 0.8\n";

    /// A window with a preset whose JUMP and SPEED are linked.
    struct LinkedBench : Workbench {
        explicit LinkedBench(const QStringList& laterOptions = {}) {
            scratch.write("game/hero.gd", script);
            runCli({"link", "godot-template", "game", "--number", "hero.gd:JUMP", "hero.gd:SPEED",
                    "--formula", "jump_speed=-JUMP", "run_speed=SPEED", "-o", "hero.json"},
                   scratch.path());
            if (!laterOptions.isEmpty())
                runCli(QStringList{"save", "hero.json", "-o", "hero.json"} + laterOptions,
                       scratch.path());
            dropFile(scratch.filePath("hero.json"));
            showTab("Game");
            window.gameSync().look();
        }

        QString hero() const { return scratch.read("game/hero.gd"); }
        void editGame(const char* from, const char* to) const {
            scratch.write("game/hero.gd", hero().replace(from, to).toUtf8());
        }
        void write() {
            expectDialog([](QDialog& dialog) { click(dialog, "Write"); });
            click(window, "Write to game…");
        }
    };

private slots:
    void showsTheDifferenceThenWritesAndUndoes() {
        LinkedBench bench;
        const QSignalSpy written(&bench.window.gameSync(), &GameSync::numbersWritten);
        type(bench.window, "JUMP", "-450");
        VERIFY_CONTAINS(bench.tableRow("Links", "JUMP"), "-400 → -450 | hero.gd:1");

        QString shown;
        bench.expectDialog([&](QDialog& dialog) {
            shown = named<QPlainTextEdit>(dialog, "Difference").toPlainText();
            dialog.reject();
        });
        click(bench.window, "Write to game…");
        VERIFY_CONTAINS(shown, "1 + const JUMP = -450.0");
        QCOMPARE(bench.hero(), script);

        bench.write();
        VERIFY_CONTAINS(bench.hero(), "JUMP = -450.0");
        QCOMPARE(written.count(), 1);
        click(bench.window, "Undo write");
        QCOMPARE(bench.hero(), script);
        QCOMPARE(bench.value("jump_speed"), 450);
    }

    void undoingAWriteKeepsLaterEdits() {
        LinkedBench bench;
        type(bench.window, "JUMP", "-450");
        bench.write();
        bench.editGame("hop", "leap");
        click(bench.window, "Undo write");
        QCOMPARE(bench.hero(), QString(script).replace("hop", "leap"));
    }

    void undoingASliderAfterAWriteIsNoConflict() {
        LinkedBench bench;
        type(bench.window, "JUMP", "-450");
        bench.write();
        bench.workspace().document().history().undo();
        bench.window.gameSync().look();
        VERIFY_CONTAINS(bench.tableRow("Links", "JUMP"), "-450 → -400");
        bench.write();
        QCOMPARE(bench.hero(), script);
    }

    void anEditInTheGameMovesTheSlider() {
        LinkedBench bench;
        type(bench.window, "JUMP", "-450");
        bench.editGame("300.0", "320.0");
        QTRY_COMPARE(bench.value("run_speed"), 320);
        QCOMPARE(bench.value("jump_speed"), 450);
    }

    void aConflictWaitsForTheUser_data() {
        QTest::addColumn<QString>("button");
        QTest::addColumn<double>("kept");
        QTest::newRow("the game's") << "Take the game's" << 420.0;
        QTest::newRow("ours") << "Keep mine" << 450.0;
    }

    void aConflictWaitsForTheUser() {
        QFETCH(QString, button);
        QFETCH(double, kept);
        LinkedBench bench;
        type(bench.window, "JUMP", "-450");
        bench.editGame("400.0", "420.0");
        QTRY_VERIFY(bench.labels().contains("JUMP is -450 here, but now -420 in the game"));
        click(bench.window, "Write to game…");
        VERIFY_CONTAINS(bench.messages(), "from -400 to -420");

        click(bench.window, button);
        QCOMPARE(bench.value("jump_speed"), kept);
        if (kept == 450)
            bench.write();
        VERIFY_CONTAINS(bench.hero(), QString("JUMP = -%1.0").arg(kept));
    }

    void liveWritingIsAChoiceThatNoFileMakes() {
        LinkedBench bench({"--set", "SPEED=310"});
        bench.window.gameSync().flush();
        QCOMPARE(bench.hero(), script);

        bench.expectDialog([](QDialog& dialog) { click(dialog, "Write"); });
        named<QAbstractButton>(bench.window, "Live").click();
        for (const QString jump : {"-410", "-420"}) {
            type(bench.window, "JUMP", jump);
            QTRY_VERIFY(bench.hero().contains("JUMP = " + jump));
        }
        bench.chooseMenu("Save");
        click(bench.window, "Undo write");
        QCOMPARE(bench.hero(), QString(script).replace("300", "310"));
        QVERIFY(!bench.window.gameSync().isLive());

        Workbench other;
        other.dropFile(bench.scratch.filePath("hero.json"));
        type(other.window, "JUMP", "-430");
        other.window.gameSync().flush();
        VERIFY_CONTAINS(bench.hero(), "JUMP = -400.0");
    }

    void theAddonIsInstalledOnlyWhenAsked() {
        LinkedBench bench;
        bench.scratch.write("game/project.godot", "config_version=5\n");
        auto& live = named<QAbstractButton>(bench.window, "Live");
        for (const QString answer : {"Not Now", "Install"}) {
            bench.expectQuestion(answer);
            live.click();
            QCOMPARE(QFile::exists(bench.scratch.filePath("game/addons")), answer == "Install");
            live.click();
        }
    }

    void linksAClickedLiteral() {
        LinkedBench bench;
        bench.expectDialog([](QDialog& dialog) {
            auto& source = named<SourceView>(dialog, "Source");
            QVERIFY(QTest::qWaitFor([&] { return source.toPlainText().contains("0.8"); }));
            QTextCursor inside = source.document()->find("* 0");
            inside.clearSelection();
            QTest::mouseClick(source.viewport(), Qt::LeftButton, {},
                              source.cursorRect(inside).center());
            pick(dialog, "Constant", "Take-off boost");
            type(dialog, "Formula", "SPEED * JUMP_factor", false);
            click(dialog, "Link");
            click(dialog, "Close");
        });
        auto& links = named<QTableView>(bench.window, "Links");
        links.selectRow(0);
        QTest::keyClick(&links, Qt::Key_Return);
        QCOMPARE(bench.value("jump_boost"), 240);
        type(bench.window, "JUMP_factor", "0.75");
        bench.write();
        VERIFY_CONTAINS(bench.hero(), "JUMP * 0.75\n");
    }

    void linksTheSuggestionsOfAFolder() {
        Workbench bench("godot-template");
        bench.scratch.write("game/hero.gd", script);
        bench.showTab("Game");
        bench.expectFileDialog(bench.scratch.filePath("game"));
        bench.expectDialog([](QDialog& dialog) {
            const auto& all = named<QAbstractButton>(dialog, "Link the first of each");
            QVERIFY(QTest::qWaitFor([&] { return all.isEnabled(); }));
            click(dialog, all.text());
            click(dialog, "Close");
        });
        click(bench.window, "Link a game's numbers…");
        QTRY_VERIFY(bench.tableRow("Links", "SPEED").contains("300 | hero.gd:2"));
        type(bench.window, "JUMP", "-450");
        QCOMPARE(bench.value("jump_speed"), 450);
    }
};

HANGTIME_SUITE(GameTabTest)

} // namespace hangtime::test

#include "game_tab_test.moc"
