// Random play in random closed rooms that hold every kind of piece.
#include "core/controller/collision/collision.h"
#include "core/controller/random.h"
#include "tests/core/playthrough.h"
#include "tests/support/long_run.h"
#include "tests/support/suite.h"

#include <numbers>

namespace hangtime::test {

class PiecesPropertyTest : public QObject {
    Q_OBJECT

    static constexpr int rooms = 1500;
    static constexpr std::size_t ticks = 1200;

    /// In tiles. Half of the rooms are on a grid, where corners and sides meet exactly.
    /// Many polygons are ones that a file may not hold, and that a C++ game may pass unchecked.
    static Level randomRoom(Random& random, Vec2 centre) {
        const bool onGrid = random.below(2) == 0;
        const auto pick = [&](double low, double high) {
            const double value = random.between(low, high);
            return onGrid ? std::round(value * 2) / 2 : value;
        };
        const auto at = [&](const Rect& rect) { return rect.shifted(centre); };
        Level level = levelOf({at({-13, -1, 13, 0}), at({-13, 10, 13, 11}), at({-13, 0, -12, 10}),
                               at({12, 0, 13, 10})},
                              centre);
        for (int count = 4 + random.below(24); count > 0; --count) {
            const Vec2 corner = {pick(-13, 11), std::max(pick(-4, 8), 0.0)};
            const Rect box = at(Rect::fromSize(corner.x, corner.y, pick(0.5, 4), pick(0.5, 3)));
            std::vector<Vec2> points;
            for (int point = 3 + random.below(3); point > 0; --point)
                points.push_back(centre + corner + Vec2{pick(0, 6), std::max(pick(-1, 3), 0.0)});
            std::vector<Vec2> repeats(static_cast<std::size_t>(random.below(6)));
            for (Vec2& point : repeats)
                point = points.at(static_cast<std::size_t>(random.below(3)));
            const std::array choices = {
                Piece(random.below(2) == 0 ? PieceKind::Solid : PieceKind::OneWay, box),
                polygon(points),
                polygon({points[0], points[1], points[2]}),
                polygon(repeats),
                polygon({{box.left, box.bottom},
                         {box.right, box.bottom},
                         {random.below(2) == 0 ? box.left : box.right, box.top}}),
                Piece::through(PieceKind::OneWayLine, points),
                Piece(PieceKind::Ladder, box),
                Piece::spring(box, random.between(1, 60)),
                Piece::movingPlatform(box,
                                      {{}, {pick(-6, 6), pick(-2, 2)}, {pick(-6, 6), pick(-4, 4)}},
                                      pick(0.5, 9), random.below(2) == 0)};
            const Piece& piece =
                choices.at(static_cast<std::size_t>(random.below(int{choices.size()})));
            if (!piece.rect.overlaps(at({-1, 0, 1, 2.5})))
                level.pieces.push_back(piece);
        }
        return level;
    }

    static Setup randomSetup(int seed) {
        Random random(static_cast<std::uint64_t>(seed));
        static const std::array presets = {
            setupOf("platformer", "can_wall_jump=true air_jumps=1 corner_correction=12"),
            setupOf("precision"),
            setupOf("unity-2d"),
            setupOf("godot-template"),
            setupOf("parkour"),
            setupOf("parkour-stiff")};
        Setup setup = presets.at(static_cast<std::size_t>(seed) % presets.size());
        setup.set("max_slope_degrees", random.below(2) == 0 ? 45 : random.between(0, 85));
        setup.set("slope_speed", random.below(3));
        setup.set("run_speed", setup.get("run_speed") * (random.below(8) == 0 ? 40 : 1));
        const Vec2 centre = Vec2{1, -0.7} * (random.below(4) == 0 ? 1e6 : 0);
        setup.stage = makeStage(scaled(randomRoom(random, centre), setup.tileSize));
        return setup;
    }

    static bool crosses(Vec2 from, Vec2 to, const Rect& box) {
        double enters = 0;
        double leaves = 1;
        for (const auto& [start, change, low, high] :
             {std::array{from.x, to.x - from.x, box.left, box.right},
              {from.y, to.y - from.y, box.bottom, box.top}}) {
            if (change == 0 && (start < low || start > high))
                return false;
            if (change != 0) {
                enters =
                    std::max(enters, std::min((low - start) / change, (high - start) / change));
                leaves =
                    std::min(leaves, std::max((low - start) / change, (high - start) / change));
            }
        }
        return enters <= leaves;
    }

    /// A side crosses the box, or the outline winds round its middle.
    static bool overlapsOutline(const std::vector<Vec2>& corners, const Rect& box) {
        double winding = 0;
        for (std::size_t corner = 0; corner < corners.size(); ++corner) {
            const Vec2 next = corners[(corner + 1) % corners.size()];
            if (crosses(corners[corner], next, box))
                return true;
            const Vec2 a = corners[corner] - box.centre();
            const Vec2 b = next - box.centre();
            winding += std::atan2(a.x * b.y - a.y * b.x, dot(a, b));
        }
        return std::abs(winding) > std::numbers::pi;
    }

    static Vec2 offsetAt(const Piece::Detail& platform, double time) {
        const std::vector<Vec2>& path = platform.points;
        const auto lengthTo = [&](std::size_t point) {
            return std::hypot(path[point].x - path[point - 1].x, path[point].y - path[point - 1].y);
        };
        const double length = lengthTo(1) + lengthTo(2);
        const double distance = std::abs(std::remainder(time / platform.seconds, 1.0)) * 2 * length;
        if (distance < lengthTo(1))
            return path[1] * (distance / lengthTo(1));
        return lengthTo(2) == 0
                   ? path[1]
                   : path[1] + (path[2] - path[1]) * ((distance - lengthTo(1)) / lengthTo(2));
    }

    /// What is wrong with one tick, or "".
    static const char* problemWith(const Run& run, std::size_t tick, const Body& body) {
        const Setup& setup = run.setup();
        const Sample sample = run.sample(tick);
        const Rect box = body.at(sample.position).grown(-1e-6 * setup.tileSize);
        const Vec2 place = (sample.position - setup.stage->level.spawn) * (1 / setup.tileSize);
        if (!Rect{-12, -1e-6, 12, 10}.contains(place))
            return "out of the room";
        for (const Piece& piece : setup.stage->level.pieces) {
            const bool isPoint = piece.rect.width() == 0 && piece.rect.height() == 0;
            if (isPoint || !piece.bounds().overlaps(box))
                continue;
            if (piece.kind == PieceKind::Solid)
                return "in a solid";
            if (piece.kind == PieceKind::Polygon && overlapsOutline(piece.detail().points, box))
                return "in a polygon";
            const bool isSolidPlatform =
                piece.kind == PieceKind::MovingPlatform && !piece.detail().oneWay;
            if (isSolidPlatform && sample.move != "dead" &&
                piece.rect
                    .shifted(offsetAt(piece.detail(), static_cast<double>(tick) / run.tickRate()))
                    .overlaps(box))
                return "alive in a platform";
        }
        return "";
    }

    /// Walks round an outline of whole numbers from 0 to 2. Sides that meet do so on a step,
    /// since a crossing is a fraction of the way along whose denominator is at most 8.
    static bool visitsNoPlaceTwice(const std::vector<Vec2>& corners) {
        constexpr int steps = 840; // divisible by 1 to 8
        std::vector<int> places;
        for (std::size_t corner = 0; corner < corners.size(); ++corner) {
            const Vec2 side = corners[(corner + 1) % corners.size()] - corners[corner];
            for (int step = 0; step < steps && side != Vec2{}; ++step) {
                const Vec2 place = corners[corner] * steps + side * step;
                places.push_back(static_cast<int>(place.x * 4 * steps + place.y));
            }
        }
        std::ranges::sort(places);
        return !places.empty() && std::ranges::adjacent_find(places) == places.end();
    }

private slots:
    void aPolygonIsRefusedOnlyIfItsOutlineMeetsItself() {
        Random random(1);
        int accepted = 0;
        for (int trial = 0; trial < 1500; ++trial) {
            std::vector<Vec2> corners(static_cast<std::size_t>(random.below(7)));
            for (Vec2& corner : corners)
                corner = {static_cast<double>(random.below(3)),
                          static_cast<double>(random.below(3))};
            const bool isSound = faultOf(polygon(corners)).empty();
            QVERIFY2(isSound == visitsNoPlaceTwice(corners), qPrintable(QString::number(trial)));
            accepted += isSound ? 1 : 0;
        }
        QVERIFY(accepted > 200);
    }

    void aBodyIsNeverInsideASolid() {
        std::map<std::string_view, int> moves;
        std::string faults;
        for (int seed = 0; seed < rooms; ++seed) {
            const Setup setup = randomSetup(seed);
            for (const Piece& piece : setup.stage->level.pieces)
                faults += faultOf(piece);
            const bool crouches = setup.mode->key == "platformer" && setup.get("can_crouch") != 0;
            const double height = setup.get("body_height");
            const Body standing = Body::ofSize(setup.get("body_width"), height);
            const Body lowest = {standing.halfWidth,
                                 crouches ? std::min(setup.get("crouch_height"), height) : height};
            Tape tape = variedTape(static_cast<std::uint64_t>(seed), ticks);
            if (seed % 4 != 0) // so that the body's height is known
                for (Input& input : tape)
                    input &= ~action::down;
            const auto run = setup.mode->play(setup, tape);
            for (std::size_t tick = 0; tick <= ticks; ++tick) {
                const std::string_view problem =
                    problemWith(*run, tick, seed % 4 == 0 ? lowest : standing);
                if (!problem.empty())
                    QFAIL(qPrintable(
                        QString("seed %1, tick %2: %3").arg(seed).arg(tick).arg(problem.data())));
                ++moves[run->sample(tick).move];
            }
        }
        for (const char* fault : {"crosses", "doubles back", "no area", "at least 3"})
            QVERIFY2(faults.find(fault) != std::string::npos, fault);
        for (const char* move : {"run", "ladder", "hang", "vault", "mantle", "dead"})
            QVERIFY2(moves[move] > 500, move);
        QVERIFY(moves["dead"] < rooms * static_cast<int>(ticks) / 3);
    }

    void nothingSnagsOnRollingGround() {
        for (int seed = 0; seed < rooms; ++seed) {
            Random random(static_cast<std::uint64_t>(seed));
            Setup setup = setupOf(seed % 2 == 0 ? "platformer" : "parkour");
            setup.set("slope_speed", random.below(3));
            setup.set("run_speed", setup.get("run_speed") * random.between(0.5, 4));
            const Vec2 start = Vec2{1, 0.3} * (random.below(3) == 0 ? 1e6 : 0);
            Level level = levelOf({Rect{-1, -1, 0, 0}.shifted(start)}, start - Vec2{0.5, 0});
            Vec2 from = start;
            while (from.x < start.x + 25) { // columns, each with a level or sloping top
                const double width = random.between(0.05, 2);
                const Vec2 to =
                    from + Vec2{width, width * (random.below(4) == 0 ? 0 : random.between(-1, 1))};
                const double base = std::min(from.y, to.y);
                const Vec2 corner = {from.y < to.y ? to.x : from.x, base};
                level.add(PieceKind::Solid, {{from.x, base - 1, to.x, base}});
                if (from.y != to.y)
                    level.pieces.push_back(polygon({from, corner, to}));
                from = to;
            }
            setup.stage = makeStage(scaled(level, setup.tileSize));
            const auto run = setup.mode->play(setup, Tape(2000, action::right));
            for (std::size_t tick = 1; run->sample(tick).position.x < from.x * setup.tileSize;
                 ++tick)
                if (run->sample(tick).move != "run" || tick == run->lastTick())
                    QFAIL(qPrintable(QString("seed %1, tick %2: %3")
                                         .arg(seed)
                                         .arg(tick)
                                         .arg(run->sample(tick).move.data())));
        }
    }

    void piecesOutOfReachChangeNothing() {
        for (const char* preset : {"platformer", "precision", "parkour", "parkour-stiff"}) {
            Setup setup = setupOf(preset);
            const QByteArray plain = traceHash(longRunTrace(setup));
            Random random(1);
            Level level = setup.stage->level;
            for (const Piece& piece : scaled(randomRoom(random, {0, 200}), setup.tileSize).pieces)
                level.pieces.push_back(piece);
            setup.stage = makeStage(level);
            QVERIFY(setup.stage->world.features() != nullptr);
            QCOMPARE(traceHash(longRunTrace(setup)), plain);
        }
    }
};

HANGTIME_SUITE(PiecesPropertyTest)

} // namespace hangtime::test

#include "pieces_property_test.moc"
