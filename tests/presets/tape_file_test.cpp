#include "presets/files/tape_file.h"
#include "tests/support/suite.h"

#include <QStringEncoder>

namespace hangtime::test {

class TapeFileTest : public QObject {
    Q_OBJECT

private slots:
    void readsATapeAsPeopleSaveIt_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::newRow("clean") << QByteArray("2 right\n1 right jump\n1\n");
        QTest::newRow("Windows") << QByteArray("\xEF\xBB\xBF"
                                               "2 right\r\n1 right jump\r\n1");
        QTest::newRow("old Mac") << QByteArray("2 right\r1 right jump\r1\r");
        QTest::newRow("typed") << QByteArray(
            "# run\n\n 2\tRIGHT \n1 Jump, right # now\n0 dash\n1\n");
        QTest::newRow("UTF-16") << QByteArray(
            QStringEncoder(QStringEncoder::Utf16LE,
                           QStringEncoder::Flag::WriteBom)(QString("2 right\n1 right jump\n1\n")));
    }
    void readsATapeAsPeopleSaveIt() {
        QFETCH(QByteArray, text);
        QCOMPARE(parseTape(text),
                 (Tape{action::right, action::right, action::right | action::jump, action::none}));
    }

    void writesRunsOfEqualTicks() {
        QCOMPARE(tapeText({action::left, action::left, action::none, action::jump | action::dash}),
                 "2 left\n1\n1 jump dash\n");
        const Tape varied = variedTape(7, 5000);
        QCOMPARE(parseTape(tapeText(varied)), varied);
    }

    void namesTheLineAndTheCause() {
        QCOMPARE(refusal([] { parseTape("1\n3 jmup"); }),
                 R"(line 2: unknown action "jmup"; did you mean "jump"?)");
        QCOMPARE(refusal([] { parseTape("-3 jump"); }),
                 R"(line 1: "-3" is not a whole number of ticks)");
        QCOMPARE(refusal([] { parseTape(""); }), "the file is empty");
        QCOMPARE(parseTape(tapeText({})), Tape());
        VERIFY_CONTAINS(refusal([] { parseTape("999999\n2"); }), "line 2: the tape is longer");
    }

    void resamplingKeepsTimesAndPresses() {
        QCOMPARE(tapeText(resampled(parseTape("30 right\n12 jump"), 60, 120)),
                 "60 right\n24 jump\n");
        QCOMPARE(tapeText(resampled(parseTape("8\n1 jump\n11"), 120, 30)), "2\n1 jump\n2\n");
    }
};

HANGTIME_SUITE(TapeFileTest)

} // namespace hangtime::test

#include "tape_file_test.moc"
