#include "presets/files/recording_file.h"
#include "tests/support/suite.h"

#include <QStringEncoder>

namespace hangtime::test {

class RecordingFileTest : public QObject {
    Q_OBJECT

private slots:
    void readsCsvAsItIsWritten_data() {
        QTest::addColumn<QByteArray>("text");
        const auto add = [](const char* name, const QByteArray& text) {
            QTest::newRow(name) << text;
        };
        const QByteArray clean = "time,x,y,jump\n0,1,-2.5,0\n0.02,3,4,1\n";
        add("clean", clean);
        add("Windows", "\xEF\xBB\xBFTime,X,Y,Jump\r\n0,1,-2.5,False\r\n0.02,3,4,True");
        add("German", "sep=;\nSprung;;;\n;;;\ntime;x;y;jump\n0;1;-2,5;0\n;;;\n0,02;3;4;1\n");
        add("tabs", "y\tjump\tnote\ttime\tx\n-2.5\tno\t\t0\t1\n4\tyes\ta, b\t2e-2\t3\t\n");
        add("quoted", "\"time\",\"x\",\"y\",\"jump\"\n\"0\",\"1\",\"-2,5\",0\n\"0,02\",3,4,1\n");
        add("blanks", "y against time\ntime  x  y jump\n0  1 -2.5 0\n0.02 3 4 1\n");
        add("banner", "Godot Engine v4.2 - https://godotengine.org\n \n" + clean + "# end\n");
        add("units", "Time (ms), Position X [px], pos.y, jump_held\n0,1,-2.5,0\n20,3,4,1\n");
        add("milliseconds", "time,x,y,jump\n0,1,-2.5,0\n20,3,4,1\n");
        add("tunnel trace", "tick,time,height,depth,jump\n0,0,-2.5,1,0\n1,0.02,4,3,1\n");
        add("UTF-16", QStringEncoder(QStringEncoder::Utf16LE,
                                     QStringEncoder::Flag::WriteBom)(QString::fromUtf8(clean)));
    }
    void readsCsvAsItIsWritten() {
        QFETCH(QByteArray, text);
        Recording read = parseRecording(text);
        read.lengthUnit.clear();
        QCOMPARE(
            read,
            (Recording{{0, 0.02}, {-2.5, 4}, {1, 3}, {action::none, action::jump}, action::jump}));
    }

    void readsEveryAction() {
        const Recording read = parseRecording("time,x (m),y (m),left,right,up,down,jump,dash\n"
                                              "0,0,0,1,0,1,0,1,0\n0.02,0,0,0,1,0,1,0,1\n");
        QCOMPARE(read.held, (Tape{action::left | action::up | action::jump,
                                  action::right | action::down | action::dash}));
        QCOMPARE(read.logged, action::all);
        QCOMPARE(read.lengthUnit, "m");
    }

    void passesOverALastRowThatIsCutAnywhere() {
        const QByteArray whole = "time,jump,y\n0.00,0,1.25\n0.02,1,2.50\n";
        const QByteArray last = "0.04,1,13.75";
        for (qsizetype kept = 1; kept < last.size(); ++kept) {
            const Recording read = parseRecording(whole + last.left(kept));
            QCOMPARE(read.y, (std::vector{1.25, 2.5}));
            QCOMPARE(read.notes.size(), 1U);
        }
        QCOMPARE(parseRecording(whole + last).y.back(), 13.75);
    }

    void countsAnEnginesMessagesBetweenRows() {
        const Recording read =
            parseRecording("time,y\n0,1\nWARNING: no audio, at: init (a.cpp:12)\n"
                           "0.02,2\nPlayer hit 3 times\n0.04,3\n");
        QCOMPARE(read.y, (std::vector<double>{1, 2, 3}));
        QCOMPARE(read.notes.at(0), "Passed over 2 lines of text between the rows, from line 3.");
    }

    void namesTheLineAndTheCause_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("cause");
        const auto add = [](const char* text, const char* cause) {
            QTest::newRow(cause) << QByteArray(text) << QString(cause);
        };
        add("", "the file is empty");
        add("time,x\n0,1\n", R"(a "time" and a "y" column; the file begins "time,x")");
        add("time,y\n", "fewer than two rows");
        add("time,y,Y\n", R"(line 1: two columns are named "y")");
        add("time,y\n0,1\n\n0.1,nan\n", R"(line 4: y: "nan" is not a plain number)");
        add("time,y\n0,1e300\n", R"(line 2: y: "1e300" is too large)");
        add("time,y\n0,1\n0.1\n", "line 3: y: the value is missing");
        add("time,y\n0,1\n0,1,2,5\n", "line 3: 4 values under 2 headings");
        add("time;y\n0.5;1,234\n", R"(line 2: y: "1,234" mixes commas and points)");
        add("time,y\n1,1\n0,1\n", "line 3: time: 0 is earlier");
        add("time,y,jump\n0,1,2\n", R"(line 2: jump: "2" is not 0, 1)");
        add("time,y\n0,1\n1,1\n", "its unit is unclear");
        add("time,y\n0,1\n0,1\n", "the same in every row");
        add("time (frames),y\n0,1\n1,1\n", R"(the unit "frames")");
    }
    void namesTheLineAndTheCause() {
        QFETCH(QByteArray, text);
        QFETCH(QString, cause);
        VERIFY_CONTAINS(refusal([&] { parseRecording(text); }), cause);
    }
};

HANGTIME_SUITE(RecordingFileTest)

} // namespace hangtime::test

#include "recording_file_test.moc"
