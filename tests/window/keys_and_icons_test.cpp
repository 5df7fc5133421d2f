#include "tests/window/workbench.h"
#include "widgets/play/key_places.h"
#include "widgets/theme/theme.h"

#include <QApplication>
#include <QImageReader>
#include <QRegularExpression>
#include <QSettings>

namespace hangtime::test {

class KeysAndIconsTest : public QObject {
    Q_OBJECT

    /// A key's code on X11, Windows and macOS.
    struct Codes {
        quint32 x11, windows, mac;
    };
    static constexpr Codes rightOfCapsLock = {38, 0x1e, 0x00};
    static constexpr Codes rightOfTab = {24, 0x10, 0x0c};
    static constexpr Codes secondInBottomRow = {53, 0x2d, 0x07};

    /// Presses a key for some ticks as a keyboard does, with shortcuts getting the first say.
    static void strike(Workbench& bench, Codes codes, char16_t letter) {
        const bool isWindows = QSysInfo::productType() == "windows";
        for (const auto type : {QEvent::ShortcutOverride, QEvent::KeyPress, QEvent::KeyRelease}) {
            QKeyEvent event(type, letter, {}, isWindows ? codes.windows : codes.x11, codes.mac, 0);
            event.setAccepted(type != QEvent::ShortcutOverride);
            QApplication::sendEvent(&bench.preview(), &event);
            if (type == QEvent::ShortcutOverride)
                QVERIFY(event.isAccepted());
            if (type == QEvent::KeyPress)
                bench.player().advance(0.1);
        }
    }

private slots:
    void cleanup() { QSettings().clear(); }

    void keysGoByTheirPlace_data() {
        QTest::addColumn<QString>("letters"); // on the US keyboard's A, X and Q
        QTest::addColumn<QString>("swapCap");
        QTest::newRow("US") << "AXQ"
                            << "Q";
        QTest::newRow("Russian") << "ФЧЙ"
                                 << "Q";
        QTest::newRow("AZERTY") << "QXA"
                                << "A";
        QTest::newRow("Dvorak") << "AQ'"
                                << "'";
    }
    void keysGoByTheirPlace() {
        QFETCH(QString, letters);
        Workbench bench;
        click(bench.window, "Pin to compare");
        type(bench.window, "Jump speed", "1500");
        bench.player().restart();
        const auto wasHeld = [&](Input action) {
            const Tape tape = bench.player().run().tape();
            return std::ranges::any_of(tape, [&](Input held) { return holds(held, action); });
        };
        strike(bench, rightOfCapsLock, letters[0].unicode());
        QVERIFY(wasHeld(action::left) && !wasHeld(action::dash));
        if (letters[0] == 'Q') // the hint that misled is put right at once
            QCOMPARE(capOf(Qt::Key_Q), "A");
        strike(bench, secondInBottomRow, letters[1].unicode());
        QVERIFY(wasHeld(action::dash));
        QCOMPARE(bench.value("jump_speed"), 1500);
        strike(bench, rightOfTab, letters[2].unicode());
        QCOMPARE(bench.value("jump_speed"), 1340);
        QTEST(capOf(Qt::Key_Q), "swapCap");
    }

    void iconsNeedNoPlugIn() {
        QVERIFY(!QImageReader::supportedImageFormats().contains("svg"));
        const auto hasInk = [](const QImage& image) {
            for (int x = 0; x < image.width(); ++x)
                for (int y = 0; y < image.height(); ++y)
                    if (image.pixelColor(x, y).alpha() > 128)
                        return true;
            return false;
        };
        for (const QFileInfo& file : QDir(":/theme/icons").entryInfoList({"*.svg"}))
            QVERIFY2(hasInk(icon(file.baseName()).pixmap(16).toImage()),
                     qPrintable(file.fileName()));
        auto pictures = QRegularExpression(R"(url\((.*?)\))").globalMatch(qApp->styleSheet());
        QVERIFY(pictures.hasNext());
        while (pictures.hasNext())
            QVERIFY(hasInk(QImage(pictures.next().captured(1))));
    }
};

HANGTIME_SUITE(KeysAndIconsTest)

} // namespace hangtime::test

#include "keys_and_icons_test.moc"
