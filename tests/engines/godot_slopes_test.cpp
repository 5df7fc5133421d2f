// Slopes and moving platforms, tick by tick against Godot 4's own `move_and_slide`.
#include "presets/files/level_file.h"
#include "presets/text/json_writer.h"
#include "tests/engines/runtimes.h"
#include "tests/support/setups.h"
#include "tests/support/suite.h"

namespace hangtime::test {

class GodotSlopesTest : public QObject {
    Q_OBJECT

    // Godot holds a body 0.08 px off the ground. That adds up on a climb, and at a crest it leaves
    // the body in the air for a tick, by up to a tick's rise.
    static constexpr double margin = 0.1; // px
    static constexpr double climbed = 3;

    struct Case {
        const char* name;
        Piece piece;
        const char* tape;
        double tolerance; ///< px
        const char* changes = "";
        Vec2 spawn;
        int otherFooting = 0; ///< ticks on which only one of the two is on the ground
    };

    static Piece hill(double height) {
        return Piece::through(PieceKind::Polygon, {{102, 0}, {302, height}, {502, 0}});
    }
    static Piece platform(Vec2 path) {
        return Piece::movingPlatform({-100, 280, 100, 300}, {{}, path}, 2);
    }

    static std::vector<Case> cases() {
        const Piece line =
            Piece::through(PieceKind::OneWayLine, {{102, 0}, {302, 100}, {402, 100}, {602, 0}});
        const Piece overhead =
            Piece::through(PieceKind::OneWayLine, {{-100, 30}, {100, 80}, {300, 30}});
        const Piece valley = Piece::through(
            PieceKind::Polygon, {{-100, 0}, {-100, 100}, {102, 20}, {302, 120}, {502, 0}});
        const Piece roof =
            Piece::through(PieceKind::Polygon, {{-100, 20}, {100, 120}, {-100, 120}});
        return {
            {"gentle hill", hill(50), "150 right; 150 left", climbed},
            {"45 degrees", hill(200), "170 right; 170 left", climbed},
            {"stopping on a slope", hill(150), "50 right; 30; 10 left; 30", climbed},
            {"constant speed", hill(150), "150 right", climbed, "slope_speed=along_slope"},
            {"Godot's short snap", hill(100), "170 right", margin, "floor_snap=1"},
            {"too steep", hill(240), "40 right; 10; 10 left", margin},
            {"a steeper limit", hill(240), "200 right", climbed, "max_slope_degrees=60"},
            {"sliding down", hill(400), "120", margin, "", {200, 300}},
            {"jumping uphill", hill(100), "25 right; 1 right jump; 100 right", climbed},
            {"jumping downhill", hill(100), "75 right; 1 right jump; 70 right", margin},
            {"jumping on the spot", hill(200), "50 right; 5; 1 jump; 70", margin},
            {"jumping at a steep slope", hill(400), "12 right; 1 right jump; 90 right", climbed},
            {"slanted ceiling", roof, "1 jump; 60", margin},
            {"one-way line", line, "150 right", climbed},
            {"up through a line", overhead, "1 jump; 60; 55 right", climbed},
            {"running under a line", overhead, "80 right; 110 left", margin},
            {"falling onto a line", overhead, "60; 15 left", climbed, "", {0, 300}},
            // Godot lets go a tick sooner at the low end, and so lands a tick sooner.
            {"off the end of a line", overhead, "60; 50 left", climbed, "", {0, 300}, 2},
            {"a valley and a crest", valley, "60; 120 right; 120 left", climbed, "", {0, 300}},
            {"riding sideways", platform({240, 0}), "70; 10 left; 70", margin, "", {0, 300}},
            {"riding up and down", platform({0, 180}), "150", margin, "", {0, 300}},
            {"jumping off a lift", platform({0, 90}), "10; 1 jump; 90", margin, "", {0, 300}},
            {"leaving its speed behind",
             platform({0, 90}),
             "10; 1 jump; 90",
             margin,
             "keep_platform_speed=false",
             {0, 300}}};
    }

    static Setup setupFor(const Case& trial) {
        Setup setup =
            setupOf("godot-template",
                    QString("integrator=gravity_jump_move floor_snap=0 ") + trial.changes);
        setup.stage =
            makeStage({trial.spawn, {{PieceKind::Solid, {-500, -100, 1500, 0}}, trial.piece}});
        return setup;
    }

    static Json caseJson(const Run& run) {
        Json json = {{"level", levelJson(run.setup().stage->level)}};
        for (const char* key :
             {"max_slope_degrees", "floor_snap", "slope_speed", "keep_platform_speed", "body_width",
              "body_height", "gravity_up", "jump_speed", "run_speed"})
            json[key] = run.setup().get(key);
        for (const Input input : run.tape()) {
            json["steering"].push_back(steering(input));
            json["jumps"].push_back(holds(input, action::jump));
        }
        return json;
    }

    std::vector<std::unique_ptr<Run>> runs_;
    std::map<int, std::vector<Sample>> inGodot_;

private slots:
    void initTestCase() {
        Json all;
        for (const Case& trial : cases())
            all.push_back(caseJson(*runs_.emplace_back(played(setupFor(trial), trial.tape))));
        const Scratch game;
        game.write("project.godot", "config_version=5\n");
        game.write("cases.json", jsonText(all));
        const Finished godot =
            runGodot(game.path(), {"--fixed-fps", "60", "-s", fixturePath("play_slopes.gd")});
        QVERIFY2(godot.exitCode == 0 && godot.error.isEmpty(), godot.log());
        for (const QString& line : godot.out.split('\n', Qt::SkipEmptyParts)) {
            const QStringList cells = line.split(' ');
            QCOMPARE(cells.size(), 4);
            inGodot_[cells[0].toInt()].push_back(
                {.position = {cells[1].toDouble(), cells[2].toDouble()},
                 .grounded = cells[3] == "1"});
        }
    }

    void thePathIsGodots_data() {
        QTest::addColumn<int>("index");
        int index = 0;
        for (const Case& trial : cases())
            QTest::newRow(trial.name) << index++;
    }

    void thePathIsGodots() {
        QFETCH(int, index);
        const Run& run = *runs_.at(static_cast<std::size_t>(index));
        const std::vector<Sample>& theirs = inGodot_[index];
        QCOMPARE(theirs.size(), run.lastTick());
        double worst = 0;
        int otherFooting = 0;
        for (std::size_t tick = 1; tick <= run.lastTick(); ++tick) {
            const Vec2 gap = run.sample(tick).position - theirs[tick - 1].position;
            worst = std::max(worst, std::hypot(gap.x, gap.y));
            otherFooting += run.sample(tick).grounded != theirs[tick - 1].grounded ? 1 : 0;
        }
        const Case trial = cases().at(static_cast<std::size_t>(index));
        COMPARE_NEAR(worst, 0, trial.tolerance);
        QVERIFY2(otherFooting <= trial.otherFooting, QByteArray::number(otherFooting));
    }
};

HANGTIME_SUITE(GodotSlopesTest)

} // namespace hangtime::test

#include "godot_slopes_test.moc"
