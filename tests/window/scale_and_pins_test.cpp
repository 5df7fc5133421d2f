#include "presets/files/built_in.h"
#include "tests/window/workbench.h"

namespace hangtime::test {

class ScaleAndPinsTest : public QObject {
    Q_OBJECT

    static void setTileSize(Workbench& bench, const QString& size, bool rescale) {
        bench.expectDialog([=](QDialog& dialog) {
            type(dialog, "Tile size", size, false);
            if (rescale)
                click(dialog, "Scale every length with the tile size, so that it feels the same");
            QTest::keyClick(dialog.focusWidget(), Qt::Key_Tab);
            click(dialog, "OK");
        });
        bench.chooseMenu("Name, Units and Scale");
    }

private slots:
    void theTileSizeAloneChangesNoValue() {
        Workbench bench;
        type(bench.window, "Jump speed", "300");
        setTileSize(bench, "16", false);
        QCOMPARE(bench.workspace().setup().tileSize, 16);
        QCOMPARE(bench.value("jump_speed"), 300);
    }

    void aLevelRescalesOnlyBuiltInValuesByDefault_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("text");
        QTest::newRow("level")
            << "room.json"
            << QByteArray(R"({"tile_size": 16, "spawn": [0, 0], "solids": [[-90, -16, 180, 16]]})");
        QTest::newRow("map") << "room.tmx" << QByteArray(R"(<map orientation="orthogonal" width="4"
            height="1" tilewidth="16" tileheight="16"><layer name="Ground" width="4" height="1">
            <data encoding="csv">1,1,1,1</data></layer></map>)");
    }
    void aLevelRescalesOnlyBuiltInValuesByDefault() {
        QFETCH(QString, name);
        QFETCH(QByteArray, text);
        for (const auto& [typed, expected] : {std::pair("1340", 335), {"300", 300}}) {
            Workbench bench;
            type(bench.window, "Jump speed", typed);
            bench.expectDialog([](QDialog& dialog) { QTest::keyClick(&dialog, Qt::Key_Return); });
            bench.dropFile(bench.scratch.write(name, text));
            QCOMPARE(bench.workspace().preset().levelSource.path, bench.scratch.filePath(name));
            QCOMPARE(bench.value("jump_speed"), expected);
        }
    }

    void aResetKeepsTheScaleHoweverManyValuesHaveChanged() {
        Workbench bench;
        setTileSize(bench, "16", true);
        bench.workspace().adoptValues("Edit", builtInPreset("platformer").setup);
        bench.chooseMenu("Reset All Constants");
        QCOMPARE(bench.value("jump_speed"), 335);
    }

    void swappedValuesKeepTheirName() {
        Workbench bench;
        Workspace& workspace = bench.workspace();
        const auto pinNames = [&] {
            return workspace.pins().at(0).preset.name + ", " + workspace.pins().at(1).preset.name;
        };
        workspace.pin(builtInPreset("unity-2d"));
        workspace.pin(builtInPreset("precision"));
        workspace.swapWithPin();
        QCOMPARE(pinNames(), "unity-2d, platformer");
        workspace.swapWithPin();
        QVERIFY(workspace.pins().at(1).preset == builtInPreset("precision"));
        QCOMPARE(bench.value("jump_speed"), 1340);

        workspace.swapWithPin(2);
        workspace.swapWithPin(1);
        QCOMPARE(pinNames(), "precision, platformer");
        workspace.document().history().setIndex(0);
        QCOMPARE(pinNames(), "unity-2d, precision");
    }
};

HANGTIME_SUITE(ScaleAndPinsTest)

} // namespace hangtime::test

#include "scale_and_pins_test.moc"
