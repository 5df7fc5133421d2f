// The translated controllers play long runs in their own runtimes, and every tick must be the
// core's.
#include "core/controller/random.h"
#include "core/modes/controller_run.h"
#include "core/modes/parkour/traits.h"
#include "core/modes/platformer/traits.h"
#include "core/modes/tunnel/traits.h"
#include "presets/files/built_in.h"
#include "presets/files/level_file.h"
#include "presets/text/json_writer.h"
#include "presets/text/strings.h"
#include "tests/engines/runtimes.h"
#include "tests/support/long_run.h"
#include "tests/support/setups.h"
#include "tests/support/suite.h"

#include <QDirIterator>
#include <QRegularExpression>

#include <cstring>
#include <set>

namespace hangtime::test {
namespace {

constexpr std::size_t replayLife = 1000; // ticks from one spawn to the next
constexpr std::size_t rewindEvery = 97;  // ticks: a clone of the state takes over

/// The place, the velocity, the move and the flags; or in the tunnel the place, the angles of the
/// next root and trampoline as a sum, the hits and the flags.
using ReplayRow = std::array<double, 6>;
using NamedSetups = std::vector<std::pair<QString, Setup>>;

double packed(std::initializer_list<bool> flags) {
    unsigned sum = 0;
    for (const bool flag : std::vector(std::rbegin(flags), std::rend(flags)))
        sum = 2 * sum + (flag ? 1 : 0);
    return sum;
}

ReplayRow replayRow(const Tunnel& tunnel, const Tunnel::State& s, const World& /*world*/) {
    return {s.angle,
            s.height,
            s.depth,
            tunnel.root(s.nextRoot).angle + tunnel.trampoline(s.nextTrampoline).angle,
            static_cast<double>(s.hits),
            packed({s.grounded, s.jumped, s.landed, s.bounced})};
}

template <class Hero>
ReplayRow replayRow(const Hero& hero, const typename Hero::State& s, const World& world) {
    bool dashed = false;
    if constexpr (std::is_same_v<Hero, Platformer>)
        dashed = s.dashed;
    const bool atGoal = !world.goalsTouchedBy(hero.body(s).at(s.position)).empty();
    return {s.position.x,
            s.position.y,
            s.velocity.x,
            s.velocity.y,
            static_cast<double>(s.move),
            packed({s.grounded, s.jumped, s.landed, dashed, s.facing > 0, atGoal})};
}

template <class Traits>
std::vector<ReplayRow> rowsOfMode(const Setup& setup, std::span<const Input> tape) {
    const auto hero = ControllerRun<Traits>::controllerFor(setup);
    auto state = spawnOn(hero, *setup.stage);
    std::vector<ReplayRow> rows;
    for (const Input input : tape) {
        if (rows.size() % replayLife == 0)
            state = spawnOn(hero, *setup.stage);
        stepOn(hero, *setup.stage, state, input);
        rows.push_back(replayRow(hero, state, setup.stage->world));
    }
    return rows;
}

std::vector<ReplayRow> coreRows(const Setup& setup, std::span<const Input> tape) {
    if (setup.mode->key == "tunnel")
        return rowsOfMode<tunnel::Traits>(setup, tape);
    return setup.mode->key == "parkour" ? rowsOfMode<parkour::Traits>(setup, tape)
                                        : rowsOfMode<platformer::Traits>(setup, tape);
}

/// The crowded room, with the kinds that it lacks, a ledge, a hatch and a timed platform.
Level roomWithEveryPiece() {
    Level room = crowdedRoom();
    room.add(PieceKind::Solid, {{-3.5, 3, -1.625, 3.25}, {-0.5, 3, 0, 3.25}, {2.5, 0, 3, 3.5}});
    room.add(PieceKind::OneWay, {{-8, 2.5, -6, 2.75}});
    room.add(PieceKind::Ladder, {{-1.5, 5, -0.75, 6.5}});
    room.add(PieceKind::Hazard, {{-7.5, 4.5, -7, 5}, {8.5, 6, 9, 6.5}});
    room.add(PieceKind::Goal, {{-4, 0, -3, 1}, {1, 2, 2, 3}});
    room.pieces.push_back(
        {PieceKind::MovingPlatform,
         {4, 6, 5, 6.5},
         {.points = {{0, 0}, {-8, -5}, {-8, -5}, {0, 0}}, .seconds = 5, .times = {0, 1, 2, 5}}});
    return room;
}

/// Many loose tiles, for the broad phase's grids, and for seams, corners and slots.
Level roomOfTiles() {
    Level room = levelOf({{-21, -1, 21, 0}, {-21, 0, -20, 30}, {20, 0, 21, 30}});
    Random random(3);
    for (int tile = 0; tile < 160; ++tile) {
        const Rect box =
            Rect::fromSize(random.below(80) * 0.5 - 20, random.below(24) * 0.5, 0.5, 0.5);
        if (!box.overlaps({-1, 0, 1, 2}))
            room.add(tile % 5 == 0 ? PieceKind::OneWay : PieceKind::Solid, {box});
    }
    return room;
}

/// A narrow pit with a drop to its floor, walls of stacked tiles, a spring set into the floor, a
/// thin one to fall through, and platforms that sweep along its ledges.
Level roomOfTraps() {
    Level room = levelOf({{-9, -1, 9, 0}, {-10, 0, -9, 20}, {9, 0, 10, 20}}, {0, 0.5});
    for (int row = 0; row < 5; ++row)
        room.add(PieceKind::Solid,
                 {Rect::fromSize(2.5, row * 0.5, 1, 0.5), Rect::fromSize(-4, row * 0.5, 0.5, 0.5)});
    room.add(PieceKind::Hazard, {{8, 0, 9, 0.25}});
    room.pieces.insert(room.pieces.end(),
                       {Piece::spring({-3, -0.25, -2, 0}, 14),
                        Piece::spring({5, 3, 7, 3.015625}, 9),
                        Piece::movingPlatform({4, 2.5, 5, 3.5}, {{0, 0}, {-9, 0}}, 4),
                        Piece::movingPlatform({4, 0, 6, 0.25}, {{0, 0}}, 1),
                        Piece::movingPlatform({5, 0, 7, 0.25}, {{0, 0}, {0.5, 0}}, 1)});
    return room;
}

NamedSetups replaySetups() {
    NamedSetups setups(variedSetups().begin(), variedSetups().end());
    for (const QString& name : builtInNames())
        setups.emplace_back(name, setupOf(name));
    setups.emplace_back(
        "daily tunnel",
        setupOf("tunnel",
                "seed=20991231 trampoline_width=5 max_height=2 integrator=gravity_jump_move"));

    const QString everyMove = "can_wall_slide=true can_wall_jump=true wall_coyote_time=0.1 "
                              "air_jumps=1 corner_correction=12 slot_correction=20";
    const auto addRoom = [&](const QString& name, const Level& room) {
        for (Setup setup : {setupOf("platformer", everyMove), setupOf("precision"),
                            setupOf("parkour"), setupOf("parkour-stiff")}) {
            setup.stage = makeStage(scaled(room, setup.tileSize));
            setups.emplace_back(name, setup);
        }
    };
    addRoom("every piece", roomWithEveryPiece());
    addRoom("tiles", roomOfTiles());
    addRoom("traps", roomOfTraps());
    return setups;
}

Json replayJson(const Setup& setup) {
    Json run = {{"mode", setup.mode->key}};
    for (std::size_t index = 0; index < setup.values.size(); ++index) {
        const Constant& constant = setup.mode->constants[index];
        Json& value = run["values"][std::string(constant.key)] = setup.values[index];
        if (constant.kind == Constant::Kind::Choice)
            value = valueText(constant, setup.values[index]);
        if (constant.kind == Constant::Kind::Switch)
            value = setup.values[index] != 0;
    }
    if (setup.mode->key != "tunnel") {
        run["level"] = levelJson(setup.stage->level);
        run["moves"] =
            setup.mode->key == "parkour" ? Json(parkour::moves) : Json(platformer::moves);
    }
    return run;
}

QByteArray asLuaTable(const Json& json) {
    QString text = toQt(json.dump()).replace('[', '{').replace(']', '}');
    return "return " + text.replace(QRegularExpression("\"(\\w+)\":"), "\\1=").toUtf8();
}

/// A folder with the controllers, the players of tests/engines/runtimes/replay, and their runs.
class Replay : public Scratch {
public:
    Replay(std::size_t lives, bool hasTunnel)
        : tape_(std::span(longRunTape()).first(lives * replayLife)), setups_(replaySetups()) {
        if (!hasTunnel)
            std::erase_if(setups_,
                          [](const auto& run) { return run.second.mode->key == "tunnel"; });
        Json plan = {{"life", replayLife}, {"rewindEvery", rewindEvery}};
        for (const auto& [name, setup] : setups_)
            plan["runs"].push_back(replayJson(setup));
        write("runs.json", jsonText(plan));
        write("runs.lua", asLuaTable(plan));
        QByteArray bytes;
        for (const Input input : tape_)
            bytes.append(static_cast<char>(input));
        write("tape.bin", bytes);
        write("package.json", R"({"type": "module"})");
        copyFolder(HANGTIME_SOURCE_DIR "/presets/builtin/controllers", path());
        copyFolder(fixturePath("replay"), path());
    }

    QStringList filesIn(const QString& folder) const {
        QStringList files;
        for (QDirIterator file(filePath(folder), QDir::Files, QDirIterator::Subdirectories);
             file.hasNext();)
            files.append(QDir(path()).relativeFilePath(file.next()));
        return files;
    }

    Finished compileCSharp() const {
        const QStringList options = {"-warn:4",   "-warnaserror",   "-langversion:6",
                                     "-optimize", "-r:System.Json", "-out:replay.exe",
                                     "Replay.cs"};
        return runProgram("mcs", options + filesIn("unity"), path());
    }

    /// What went wrong in the player, or the first number that is not the core's, or nothing.
    QString fault(const Finished& player) const {
        if (player.exitCode != 0 || !player.log().isEmpty())
            return "exit code " + QString::number(player.exitCode) + ": " + player.log();
        for (std::size_t run = 0; run < setups_.size(); ++run) {
            const auto& [name, setup] = setups_[run];
            const std::vector<ReplayRow> wanted = coreRows(setup, tape_);
            const QByteArray bytes = read(QString::number(run) + ".bin");
            std::vector<ReplayRow> got(wanted.size());
            if (static_cast<std::size_t>(bytes.size()) != std::span(got).size_bytes())
                return name + " is cut short";
            std::memcpy(got.data(), bytes.constData(), std::span(got).size_bytes());
            const auto [ours, theirs] = std::mismatch(wanted.begin(), wanted.end(), got.begin());
            if (ours != wanted.end())
                return QString("run %1, %2, tick %3: %4, not %5")
                    .arg(run)
                    .arg(name)
                    .arg(ours - wanted.begin())
                    .arg(jsonLiteral(*theirs), jsonLiteral(*ours));
        }
        return {};
    }

private:
    std::span<const Input> tape_;
    NamedSetups setups_;
};

/// A project in which every one of GDScript's warnings is an error.
QByteArray strictGodotProject(const Scratch& scratch) {
    scratch.write("project.godot", "");
    scratch.write("warnings.gd", R"(extends SceneTree
func _init():
	for setting in ProjectSettings.get_property_list():
		if setting.name.begins_with("debug/gdscript/warnings/") and setting.type == TYPE_INT:
			print(setting.name.trim_prefix("debug/"), "=2")
	quit()
)");
    return "[debug]\n" + runGodot(scratch.path(), {"-s", "warnings.gd"}).out.toUtf8();
}

} // namespace

class TranslatedTest : public QObject {
    Q_OBJECT

    static constexpr std::size_t lives = 20;
    static constexpr std::size_t livesInGodot = 4; // its interpreter is a hundred times slower

private slots:
    void theShortestRunsHoldEveryMoveAndEvent() {
        std::map<std::string_view, std::set<double>> moves;
        std::map<std::string_view, unsigned> flags;
        const auto tape = std::span(longRunTape()).first(livesInGodot * replayLife);
        for (const auto& [name, setup] : replaySetups())
            for (const ReplayRow& row : coreRows(setup, tape)) {
                moves[setup.mode->key].insert(row[4]);
                flags[setup.mode->key] |= static_cast<unsigned>(row[5]);
            }
        QCOMPARE(moves["platformer"].size(), platformer::moves.size());
        QCOMPARE(moves["parkour"].size(), parkour::moves.size());
        QCOMPARE(flags["platformer"], 0b111111U);
        QCOMPARE(flags["parkour"], 0b110111U);
        QCOMPARE(flags["tunnel"], 0b1111U);
        QVERIFY(moves["tunnel"].size() > 1); // it hits roots
        for (const KindOfPiece& kind : pieceKinds)
            QVERIFY(roomWithEveryPiece().count(kind.kind) > 0);
    }

    void javaScript() {
        const Replay replay(lives, true);
        QCOMPARE(replay.fault(runProgram("node", {"replay.mjs", "js"}, replay.path())), "");
    }

    void typeScript() {
        const Replay replay(lives, true);
        const QStringList options = {"--strict",
                                     "--noUnusedLocals",
                                     "--noUnusedParameters",
                                     "--noImplicitReturns",
                                     "--noImplicitOverride",
                                     "--verbatimModuleSyntax",
                                     "--erasableSyntaxOnly",
                                     "--target",
                                     "es2020",
                                     "--lib",
                                     "es2020",
                                     "--module",
                                     "nodenext",
                                     "--outDir",
                                     "compiled"};
        const Finished compiled = runTsc(options + replay.filesIn("ts"), replay.path());
        QVERIFY2(compiled.exitCode == 0, compiled.log());
        QCOMPARE(replay.fault(runProgram("node", {"replay.mjs", "compiled"}, replay.path())), "");
    }

    void lua() {
        const Replay replay(lives, true);
        QCOMPARE(replay.fault(runProgram("luajit", {"replay.lua"}, replay.path())), "");
    }

    void cSharp() {
        const Replay replay(lives, false);
        QCOMPARE(replay.compileCSharp().log(), "");
        QCOMPARE(replay.fault(runProgram("mono", {"replay.exe"}, replay.path())), "");
    }

    void gdScript() {
        const Replay replay(livesInGodot, false);
        replay.write("project.godot", "");
        QCOMPARE(replay.fault(runGodot(replay.path(), {"-s", "replay.gd"})), "");
    }

    void aValueThatCannotBeIsNamed() {
        const Replay replay(1, false);
        for (const char* plan : {"runs.json", "runs.lua"})
            replay.write(plan, replay.read(plan).replace("\"multiply\"", "\"halve\""));
        replay.write("project.godot", "");
        QCOMPARE(replay.compileCSharp().log(), "");
        for (const Finished& player : {runProgram("node", {"replay.mjs", "js"}, replay.path()),
                                       runProgram("luajit", {"replay.lua"}, replay.path()),
                                       runProgram("mono", {"replay.exe"}, replay.path()),
                                       runGodot(replay.path(), {"-s", "replay.gd"})})
            VERIFY_CONTAINS(player.error, QRegularExpression("cut_mode.*halve"));
    }

    void gdScriptHasNoWarnings() {
        const Replay replay(0, false);
        const QByteArray project = strictGodotProject(replay);
        VERIFY_CONTAINS(project, "unsafe_call_argument=2");
        replay.write("project.godot", project);
        QByteArray script = "extends SceneTree\nfunc _init() -> void:\n";
        for (const QString& file : replay.filesIn("godot"))
            script += "\tprint(load('res://" + file.toUtf8() + "') != null)\n";
        replay.write("load.gd", script + "\tquit()\n");
        const Finished loaded = runGodot(replay.path(), {"-s", "load.gd"});
        QCOMPARE(loaded.error, "");
        QCOMPARE(loaded.out.count("true"), replay.filesIn("godot").size());
    }
};

HANGTIME_SUITE(TranslatedTest)

} // namespace hangtime::test

#include "translated_test.moc"
