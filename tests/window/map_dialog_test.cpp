#include "presets/text/strings.h"
#include "tests/presets/map_samples.h"
#include "tests/support/suite.h"
#include "tests/window/workbench.h"

#include <QDoubleSpinBox>
#include <QPlainTextEdit>
#include <QTreeWidget>

namespace hangtime::test {

class MapDialogTest : public QObject {
    Q_OBJECT

    static QTreeWidgetItem& rowOf(QDialog& dialog, const QString& name) {
        return *named<QTreeWidget>(dialog, "Layers").findItems(name, Qt::MatchExactly).at(0);
    }

    static void use(QDialog& dialog, const QString& name, const QString& button) {
        named<QTreeWidget>(dialog, "Layers").setCurrentItem(&rowOf(dialog, name));
        click(dialog, button);
    }

    static QString notes(QDialog& dialog) {
        return named<QPlainTextEdit>(dialog, "Notes on the import").toPlainText();
    }

    const QByteArray map_ =
        tmx(tmxFloor + tmxLayer("Platforms", "0,0,0,1, 0,0,0,0, 0,0,0,0") +
            tmxLayer("Goo", "0,0,0,0, 0,0,0,1, 0,0,0,0") +
            tmxObjects("<object name='bob' x='5' y='20'/><object name='exit' x='25' y='5'/>"));

private slots:
    void eachKindAndTheSpawnCanBeChosen() {
        Workbench bench;
        bench.expectDialog([](QDialog& dialog) {
            QCOMPARE(rowOf(dialog, "Platforms").text(2), "One-way (weak guess)");
            VERIFY_CONTAINS(notes(dialog), "Guessed: the spawn");
            for (const PieceKind kind : choosableKinds()) {
                use(dialog, "Goo", toQt(about(kind).label));
                QCOMPARE(rowOf(dialog, "Goo").text(2), toQt(about(kind).label));
            }
            use(dialog, "Goo", "Spring");
            named<QDoubleSpinBox>(dialog, "Spring speed").setValue(250);
            use(dialog, "Platforms", "One-way");
            QCOMPARE(rowOf(dialog, "Platforms").text(2), "One-way");
            use(dialog, "object:name=bob", "Spawn");
            use(dialog, "object:name=exit", "Nothing");
            click(dialog, "Import");
        });
        bench.dropFile(bench.scratch.write("a.tmx", map_));
        const Level& level = bench.workspace().setup().stage->level;
        QCOMPARE(level.spawn, (Vec2{5, 10}));
        QCOMPARE(level.pieces, (Pieces{{PieceKind::Solid, {0, 0, 40, 10}},
                                       {PieceKind::OneWay, {30, 20, 40, 30}},
                                       Piece::spring({30, 10, 40, 20}, 250)}));
    }

    void placesArePickedInThePictureAndRemembered() {
        Workbench bench;
        const QString path = bench.scratch.write("a.tmx", map_);
        bench.expectDialog([](QDialog& dialog) {
            auto& picture = named<QWidget>(dialog, "Picture of the level");
            QTest::mouseClick(&picture, Qt::LeftButton);
            QTest::mouseClick(&picture, Qt::RightButton);
            click(dialog, "Import");
        });
        bench.dropFile(path);
        const Level first = bench.workspace().setup().stage->level;
        QCOMPARE(first.spawn, (Vec2{20, 15}));
        QCOMPARE(first.rects(PieceKind::Goal), (Rects{{20, 20, 30, 30}, {15, 10, 25, 20}}));

        bench.expectDialog([](QDialog& dialog) { click(dialog, "Import"); });
        bench.dropFile(path);
        QCOMPARE(bench.workspace().setup().stage->level, first);
    }
};

HANGTIME_SUITE(MapDialogTest)

} // namespace hangtime::test

#include "map_dialog_test.moc"
