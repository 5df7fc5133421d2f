#include "tests/window/workbench.h"

namespace hangtime::test {

class AutoExportTest : public QObject {
    Q_OBJECT

    static constexpr auto pauseButton = "Pause or resume exporting";

    static QString writeHero(const Workbench& bench, int jumpSpeed,
                             const QString& file = "hero.json") {
        return bench.scratch.write(file, R"({"mode": "platformer", "name": "hero",
            "export": {"target": "lua", "folder": "game", "on_every_change": true},
            "constants": {"jump_speed": )" + QByteArray::number(jumpSpeed) +
                                             "}}");
    }
    static bool gameHas(const Workbench& bench, int jumpSpeed) {
        const QString file = "game/hero_movement.lua";
        return QFile::exists(bench.scratch.filePath(file)) &&
               bench.scratch.read(file).contains("  jump_speed = " + QByteArray::number(jumpSpeed));
    }

private slots:
    void followsAReloadBehindAnotherPreset() {
        Workbench bench;
        bench.dropFile(writeHero(bench, 1000));
        click(bench.window, "Parkour");
        QVERIFY(!QFile::exists(bench.scratch.filePath("game")));
        writeHero(bench, 1100);
        QTRY_VERIFY(gameHas(bench, 1100));
    }

    void leavesTheGameWithWhatWasKept_data() {
        QTest::addColumn<QString>("item");
        QTest::addColumn<QString>("answer");
        QTest::addColumn<int>("kept");
        for (const char* item : {"Quit", "Close Preset"}) {
            QTest::addRow("%s and save", item) << item << "Save" << 1600;
            QTest::addRow("%s and discard", item) << item << "Discard" << 1000;
        }
    }
    void leavesTheGameWithWhatWasKept() {
        QFETCH(QString, item);
        QFETCH(QString, answer);
        QFETCH(int, kept);
        Workbench bench;
        bench.dropFile(writeHero(bench, 1000));
        type(bench.window, "Jump speed", "1500");
        QTRY_VERIFY(gameHas(bench, 1500));
        type(bench.window, "Jump speed", "1600", false);
        bench.expectQuestion(answer);
        bench.chooseMenu(item);
        QVERIFY(gameHas(bench, kept));
    }

    void discardingAfterACrashPutsTheSavedValuesBack() {
        Workbench crashed;
        crashed.dropFile(writeHero(crashed, 1000));
        type(crashed.window, "Jump speed", "1500");
        const QDir copies(crashed.scratch.filePath("recovery"));
        QTRY_VERIFY(gameHas(crashed, 1500) && !copies.entryList({"*.json"}).isEmpty());
        crashed.scratch.write("left/copy.json",
                              crashed.scratch.read("recovery/" + copies.entryList({"*.json"})[0]));
        Workbench next("platformer", crashed.scratch.filePath("left"));
        next.expectQuestion("Discard");
        next.window.finishStarting();
        QVERIFY(gameHas(crashed, 1000));
    }

    void showsThatItIsOnAndPauses() {
        Workbench bench;
        const auto& button = named<QAbstractButton>(bench.window, pauseButton);
        QVERIFY(!button.isVisible());
        bench.dropFile(writeHero(bench, 1000));
        QTRY_VERIFY(button.isVisible());
        QCOMPARE(button.text(), "Exporting every change");
        type(bench.window, "Jump speed", "1500");
        click(bench.window, pauseButton);
        QCOMPARE(button.text(), "Export paused");
        type(bench.window, "Jump speed", "1600");
        QTest::qWait(200);
        QVERIFY(gameHas(bench, 1500));
        click(bench.window, pauseButton);
        QTRY_VERIFY(gameHas(bench, 1600));
    }

    void leavesAnotherPresetsExportAlone() {
        Workbench bench;
        bench.dropFile(writeHero(bench, 1000));
        bench.press(Qt::Key_F5);
        bench.dropFile(writeHero(bench, 1100, "floaty.json"));
        type(bench.window, "Jump speed", "1500");
        QTRY_COMPARE(named<QAbstractButton>(bench.window, pauseButton).text(), "Export failed");
        QVERIFY(gameHas(bench, 1000));
        bench.expectQuestion("Replace");
        bench.press(Qt::Key_F5);
        VERIFY_CONTAINS(bench.messages(), "exported from another preset of this name");
        QVERIFY(gameHas(bench, 1500));
    }
};

HANGTIME_SUITE(AutoExportTest)

} // namespace hangtime::test

#include "auto_export_test.moc"
