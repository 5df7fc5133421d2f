#include "presets/files/level_file.h"
#include "presets/text/json_reader.h"
#include "tests/support/suite.h"

#include <QJsonDocument>

namespace hangtime::test {

class LevelFileTest : public QObject {
    Q_OBJECT

    static Level read(const QByteArray& text) { return readLevel(parseStrictJson(text)); }
    static QByteArray with(const QByteArray& members) {
        return R"({"spawn": [0, 0], )" + members + '}';
    }

private slots:
    void readsAndWritesEveryKind() {
        const QByteArray text = R"({"format": 2, "spawn": [0, 0], "solids": [[-500, -64, 1000, 64]],
            "one_way": [[0, 90, 50, 10]],
            "polygons": [[[100, 0], [164, 0], [164, 64]]],
            "one_way_lines": [[[0, 200], [64, 232], [128, 232]]],
            "hazards": [[200, 0, 64, 16]],
            "ladders": [[300, 0, 32, 256]],
            "springs": [{"rect": [400, 0, 32, 8], "speed": 1800}],
            "movers": [{"rect": [500, -16, 128, 16], "path": [[0, 0], [640, 0]], "seconds": 6},
                       {"rect": [0, 9, 1, 1], "path": [[0, 0], [0, 4]], "seconds": 2, "one_way": true},
                       {"rect": [0, 9, 1, 1], "path": [[0, 0], [0, 4]], "seconds": 2, "times": [0, 5]}],
            "goals": [[-400, 0, 32, 32], [1200, 0, 32, 32]]})";
        const std::vector<Piece> expected = {
            {PieceKind::Solid, {-500, -64, 500, 0}},
            {PieceKind::OneWay, {0, 90, 50, 100}},
            {PieceKind::Polygon, {100, 0, 164, 64}, {{{100, 0}, {164, 0}, {164, 64}}}},
            {PieceKind::OneWayLine, {0, 200, 128, 232}, {{{0, 200}, {64, 232}, {128, 232}}}},
            {PieceKind::Hazard, {200, 0, 264, 16}},
            {PieceKind::Ladder, {300, 0, 332, 256}},
            Piece::spring({400, 0, 432, 8}, 1800),
            Piece::movingPlatform({500, -16, 628, 0}, {{0, 0}, {640, 0}}, 6),
            Piece::movingPlatform({0, 9, 1, 10}, {{0, 0}, {0, 4}}, 2, true),
            {PieceKind::MovingPlatform,
             {0, 9, 1, 10},
             {.points = {{0, 0}, {0, 4}}, .seconds = 2, .times = {0, 5}}},
            {PieceKind::Goal, {-400, 0, -368, 32}},
            {PieceKind::Goal, {1200, 0, 1232, 32}}};
        QVERIFY(read(text).pieces == expected);
        QCOMPARE(QJsonDocument::fromJson(levelText(read(text))), QJsonDocument::fromJson(text));
    }

    void writesTheFirstFormatWhileItHoldsEverything() {
        const QByteArray text = R"({"format": 1, "spawn": [0, 0], "goal": [4, 0, 1, 1],
                                    "solids": [[0, -1, 9, 1]], "one_way": [[0, 2, 1, 1]]})";
        Level level = read(text);
        QCOMPARE(QJsonDocument::fromJson(levelText(level)), QJsonDocument::fromJson(text));
        level.add(PieceKind::Goal, {{7, 0, 8, 1}});
        QCOMPARE(parseJson(levelText(level))["format"].toInt(), 2);
        QVERIFY(read(levelText(level)) == level);
    }

    void takesOutlinesAsEditorsWriteThem() {
        for (const char* outline : {"[[0, 0], [4, 0], [4, 4], [0, 0]]",         // closed by hand
                                    "[[4, 4], [4, 0], [2, 0], [2, 0], [0, 0]]", // clockwise
                                    "[[0, 0], [9, 0], [9, 9], [5, 1], [0, 9]]"})
            QCOMPARE(read(with(R"("polygons": [)" + QByteArray(outline) + ']')).pieces.size(), 1U);
    }

    void scalingKeepsTimes() {
        const Level level = {.pieces = {Piece::spring({0, 0, 1, 1}, 30),
                                        Piece::movingPlatform({0, 0, 2, 1}, {{0, 0}, {3, 0}}, 4)}};
        const Level doubled = {
            .pieces = {Piece::spring({0, 0, 2, 2}, 60),
                       Piece::movingPlatform({0, 0, 4, 2}, {{0, 0}, {6, 0}}, 4)}};
        QVERIFY(scaled(level, 2) == doubled);
    }

    void saysWhatIsWrong_data() {
        QTest::addColumn<QByteArray>("members");
        const auto row = [](const char* message, const QByteArray& members) {
            QTest::newRow(message) << members;
        };
        row("solids: this key is missing", R"("tile_size": 8)");
        row("polygons[0]: a polygon needs at least 3", R"("polygons": [[[0, 0], [1, 1], [0, 0]]])");
        row("a polygon needs at least 3", R"("polygons": [[]])");
        row("has no area", R"("polygons": [[[0, 0], [1, 1], [3, 3]]])");
        row("itself, on the sides that start at corners 0 and 2",
            R"("polygons": [[[0, 0], [2, 2], [2, 0], [0, 2]]])");
        row("crosses or touches", R"("polygons": [[[0, 0], [4, 0], [4, 4], [2, 0], [0, 4]]])");
        row("doubles back on itself at corner 1",
            R"("polygons": [[[0, 0], [9, 0], [4, 0], [4, 4]]])");
        row("polygons[0]: expected [x, y]", R"("polygons": [[[0, 0, 1, 1]]])");
        row("limit of 10000 points",
            R"("polygons": [[)" + QByteArray("[0, 0], ").repeated(10'000) + "[1, 1]]]");
        row("one_way_lines[0]: a line needs", R"("one_way_lines": [[[0, 0], [0, 5]]])");
        row("hazards[1]: the width", R"("hazards": [[0, 0, 1, 1], [0, 0, 1, 0]])");
        row("springs[0]: speed: this key is missing", R"("springs": [{"rect": [0, 0, 1, 1]}])");
        row("the speed must be above 0", R"("springs": [{"rect": [0, 0, 1, 1], "speed": -4}])");
        const auto platform = [](const QByteArray& rest) {
            return R"("movers": [{"rect": [0, 0, 1, 1], )" + rest + "}]";
        };
        row("at least 2 points", platform(R"("path": [[0, 0]], "seconds": 1)"));
        row("the seconds must be", platform(R"("path": [[0, 0], [1, 0]], "seconds": 0)"));
        const QByteArray trip = R"("path": [[0, 0], [1, 0]], "seconds": 1, "times": )";
        row("the times must rise", platform(trip + "[0, 0]"));
        row("rise from 0", platform(trip + "[1, 2]"));
        row("one for each point", platform(trip + "[0, 1, 2]"));
        row("a level ends at", platform(R"("path": [[0, 0], [1e9, 0]], "seconds": 1)"));
    }

    void saysWhatIsWrong() {
        QFETCH(QByteArray, members);
        VERIFY_CONTAINS(refusal([&] { read(with(members)); }), QTest::currentDataTag());
    }
};

HANGTIME_SUITE(LevelFileTest)

} // namespace hangtime::test

#include "level_file_test.moc"
