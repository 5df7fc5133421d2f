// Matching recordings of jumps alone, as they come from real levels and rough loggers.
#include "core/controller/random.h"
#include "core/match/match.h"
#include "core/match/report.h"
#include "core/support/text.h"
#include "tests/support/logged_game.h"
#include "tests/support/setups.h"
#include "tests/support/suite.h"

#include <numbers>

namespace hangtime::test {
namespace {

using Cut = LoggedGame::Cut;
using Order = LoggedGame::Order;

QString notesOf(const Match& match) {
    QStringList notes = {QString::fromStdString(matchText(match, "px"))};
    for (const std::string& note : match.notes)
        notes.append(QString::fromStdString(note));
    return notes.join('\n');
}

/// The numbers that were settled and are not 0, such as "tick_rate=60 jump_speed=400", or why
/// there is no match.
QString fittedText(const Match& match) {
    QStringList parts;
    for (const Finding& finding : match.findings) {
        const Constant& constant = match.setup.mode->constants[finding.constant];
        const double value = match.setup.values[finding.constant];
        if (!finding.open && constant.kind == Constant::Kind::Number && value != 0)
            parts.append(
                QString::fromStdString(std::string(constant.key) + "=" + exactText(value)));
    }
    return match.matched() ? parts.join(' ') : "unmatched: " + parts.join(' ') + notesOf(match);
}

bool isOpen(const Match& match, std::string_view key) {
    const std::size_t constant = match.setup.mode->constantIndex(key);
    const auto finding = std::ranges::find(match.findings, constant, &Finding::constant);
    return finding != match.findings.end() && finding->open;
}

const QString templateValues = "tick_rate=60 jump_speed=400 gravity_up=980 gravity_down=980";

Match matchPlatformer(const Recording& recording, const QString& changes = {}) {
    return matchRecording(setupOf("platformer", "cut_mode=none jump_buffer=0 " + changes),
                          recording);
}

void roundTo(std::vector<double>& values, double perUnit) {
    for (double& value : values)
        value = std::round(value * perUnit) / perUnit;
}

/// One second in the air, with a height for each share of it.
Recording animatedArc(double (*height)(double)) {
    Recording recording;
    for (int tick = 0; tick < 100; ++tick) {
        recording.time.push_back(tick / 60.0);
        recording.y.push_back(tick > 20 && tick < 80 ? 100 * height((tick - 20) / 60.0) : 0);
    }
    return recording;
}

} // namespace

class MatchTest : public QObject {
    Q_OBJECT

private slots:
    void readsAnyOriginAndDirection() {
        for (const double direction : {1, -1}) {
            LoggedGame game;
            game.margin = 0.08F;
            game.jump();
            for (double& y : game.log.y)
                y = static_cast<float>(5432.1 + direction * y);
            const Match match = matchRecording(setupOf("platformer"), game.log);
            QCOMPARE(fittedText(match), templateValues);
            QVERIFY(std::abs(match.verification.worst->error) < 0.11);
        }
    }

    void givesPathsToOverlay() {
        LoggedGame game;
        game.jump();
        const Overlay row = matchPlatformer(game.log).verification.overlay.at(13);
        const double height = (10 * 400 - 45 * 980 / 60.0) / 60;
        COMPARE_NEAR(row.time, 15 / 60.0, 1e-9);
        COMPARE_NEAR(row.recorded.y, height, 1e-3);
        COMPARE_NEAR(row.replayed.y, height, 1e-3);
    }

    void keepsWhatIsLeftOpen() {
        LoggedGame game;
        game.jump();
        const Match match = matchRecording(setupOf("platformer"), game.log);
        QCOMPARE(match.setup,
                 setupOf("platformer", "jump_speed=400 gravity_up=980 gravity_down=980"));
        QVERIFY(isOpen(match, "max_fall_speed") && isOpen(match, "jump_cut"));
        VERIFY_CONTAINS(notesOf(match), "To settle max_fall_speed, record a long fall.");
        // 400 + 980 / 60
        VERIFY_CONTAINS(notesOf(match), "integrator gravity_first, jump_speed 416.33");
    }

    void keepsAPresetsSwitchesWhereTheyExplainTheRecording() {
        LoggedGame game;
        game.jump();
        const Match match = matchPlatformer(game.log, "integrator=gravity_first");
        QVERIFY(match.matched());
        QCOMPARE(match.setup.get("integrator"), 1);
        COMPARE_NEAR(match.setup.get("jump_speed"), 400 + 980 / 60.0, 0.01);
    }

    void dropsWhatTheRecordingRulesOut() {
        LoggedGame game;
        game.jump();
        const Match match =
            matchPlatformer(game.log, "max_fall_speed=200 apex_threshold=90 max_rise_speed=300");
        QCOMPARE(fittedText(match), templateValues);
        QCOMPARE(match.setup.get("max_fall_speed"), 0);
        const Match tunnel = matchRecording(setupOf("tunnel"), game.log);
        QCOMPARE(fittedText(tunnel), "tick_rate=60 jump_speed=400 gravity=980");
        COMPARE_NEAR(measured(tunnel.setup, "jump_height"), 85, 1e-6);
    }

    void copesWithALevel() {
        LoggedGame game;
        game.margin = 0.08F;
        game.fallLimit = 700;
        game.jump(1000, 64);
        game.walkOff(500);
        game.jump(1000, 0, 0);
        game.ceiling = game.floor + 50;
        game.jump();
        for (const bool withButton : {true, false}) {
            if (!withButton)
                game.forgetButton();
            const Match match = matchPlatformer(game.log);
            QCOMPARE(fittedText(match), templateValues + " max_fall_speed=700");
            QCOMPARE(match.verification.jumps, 3U);
            VERIFY_CONTAINS(notesOf(match), "A ceiling is taken to have stopped 1 jump");
        }
    }

    void leavesOutALaunchWithoutAPress() {
        LoggedGame game;
        game.jump();
        const auto springRow = std::ssize(game.log.held);
        game.jumpSpeed = 700;
        game.jump();
        std::fill(game.log.held.begin() + springRow, game.log.held.end(), action::none);
        const Match match = matchPlatformer(game.log);
        QCOMPARE(fittedText(match), templateValues);
        VERIFY_CONTAINS(notesOf(match), "Left out: 1 rise without a press");
    }

    void findsTheCutHoweverTheButtonIsLogged() {
        LoggedGame game;
        game.cut = Cut::Multiply;
        game.cutValue = 0.35F;
        for (const int ticks : {4, 1000, 11, 1})
            game.jump(ticks);
        const Recording onTime = game.log;
        Recording early = game.log;
        std::rotate(early.held.begin(), early.held.begin() + 1, early.held.end());
        game.forgetButton();
        for (const Recording& recording : {onTime, early, game.log})
            for (const char* start : {"cut_mode=multiply", "cut_mode=none", "cut_mode=gravity"})
                QCOMPARE(fittedText(matchPlatformer(recording, start)),
                         templateValues + " jump_cut=0.35");
    }

    void findsAReleaseOnAnyTick() {
        LoggedGame game;
        game.cut = Cut::Multiply;
        game.cutValue = 0.5F;
        game.gravityDown = 1500;
        for (int ticks = 30; ticks > 0; --ticks)
            game.jump(ticks);
        game.forgetButton();
        roundTo(game.log.y, 100);
        QCOMPARE(fittedText(matchPlatformer(game.log, "cut_mode=multiply")),
                 "tick_rate=60 jump_speed=400 gravity_up=980 gravity_down=1500 jump_cut=0.5");
    }

    void doesNotLetALoggedReleaseSlip() {
        LoggedGame game;
        game.order = Order::GravityFirst;
        game.cut = Cut::Gravity;
        game.cutValue = 3;
        for (const int ticks : {1000, 1, 5})
            game.jump(ticks);
        const Match match = matchPlatformer(game.log, "cut_mode=gravity integrator=move_first");
        QVERIFY(match.matched());
        // After the first tick of 400 - g, seven at 3 g less each.
        const double first = 400 - 980 / 60.0;
        COMPARE_NEAR(measured(match.setup, "hop_height"), (8 * first - 28 * 49) / 60, 0.01);
    }

    void readsRoundedAndJitteryLogs() {
        LoggedGame game;
        game.jump();
        game.jump();
        Random random(3);
        for (double& time : game.log.time)
            time += random.between(0, 0.006);
        roundTo(game.log.time, 100);
        roundTo(game.log.y, 10);
        QCOMPARE(fittedText(matchPlatformer(game.log)), templateValues);

        roundTo(game.log.y, 1);
        const Match pixels = matchPlatformer(game.log, "jump_speed=1 gravity_up=1");
        QVERIFY2(pixels.matched(), qPrintable(notesOf(pixels)));
        const std::size_t gravity = pixels.setup.mode->constantIndex("gravity_up");
        const double bound = std::ranges::find(pixels.findings, gravity, &Finding::constant)->bound;
        COMPARE_NEAR(pixels.setup.values[gravity], 980, bound);
        QVERIFY(bound > 1 && bound < 100);
    }

    void matchesEveryBuiltInPresetToItsOwnJump() {
        for (const char* name : {"tunnel", "platformer", "released/precision", "godot-template",
                                 "unity-2d", "parkour", "parkour-stiff"}) {
            const Setup setup = setupOf(name);
            const auto run = setup.mode->trace(setup, setup.mode->scenarioIndex("jump"));
            Recording recording;
            for (std::size_t tick = 0; tick <= run->lastTick(); ++tick) {
                recording.time.push_back(static_cast<double>(tick) / setup.tickRate());
                recording.y.push_back(run->sample(tick).position.y);
            }
            const Match match = matchRecording(setup, recording);
            QVERIFY2(match.matched() && match.setup == setup, qPrintable(name + fittedText(match)));
        }
    }

    void recoversTheJumpsOfRandomGames() {
        constexpr std::array rates = {30.0F, 50.0F, 60.0F, 120.0F, 144.0F};
        constexpr std::array cutKeys = {"", "jump_cut", "cut_speed", "cut_gravity_scale",
                                        "sustain_time"};
        for (unsigned seed = 0; seed < 105; ++seed) {
            Random random(seed);
            const auto between = [&](double low, double high) {
                return static_cast<float>(
                    roundToDigits(random.between(low, high), seed % 2 == 0 ? 2 : 6));
            };
            const unsigned kind = seed % 7; // five kinds of cut, then the other two modes
            const bool isPlatformer = kind < cutKeys.size();
            Setup setup = setupOf(isPlatformer ? "platformer" : kind == 5 ? "tunnel" : "parkour");
            setup.set("integrator", seed % 3);

            LoggedGame game;
            game.order = static_cast<Order>(seed % 3);
            game.rate = rates[seed % 5];
            game.jumpSpeed = isPlatformer ? between(200, 1500) : between(4, 15);
            game.gravityDown = game.gravityUp = between(2 * game.jumpSpeed, 3.5 * game.jumpSpeed);
            std::map<std::string, double> wanted = {{"jump_speed", game.jumpSpeed},
                                                    {"tick_rate", game.rate}};
            wanted[isPlatformer ? "gravity_up" : "gravity"] = game.gravityUp;
            if (isPlatformer) {
                setup.set("cut_mode", kind);
                game.cut = static_cast<Cut>(kind);
                wanted["gravity_down"] = game.gravityDown =
                    between(game.gravityUp, 2 * game.gravityUp);
                wanted["max_fall_speed"] = game.fallLimit =
                    between(0.8 * game.jumpSpeed, 1.5 * game.jumpSpeed);
                game.cutValue =
                    std::array{0.0F, between(0.3, 0.8), between(0.3, 0.5) * game.jumpSpeed,
                               between(1.5, 3), std::round(game.rate / 6) / game.rate}[kind];
                if (game.cut != Cut::None)
                    wanted[cutKeys[kind]] = game.cutValue;
            }
            game.jump(1 + static_cast<int>(random.between(0, 0.1) * game.rate));
            game.jump(9999, -game.jumpSpeed / 2);
            if (seed % 4 < 2)
                game.forgetButton();

            const Match match = matchRecording(setup, game.log);
            for (const auto& [key, value] : wanted) {
                const double slack = key == "sustain_time" ? 0.5 / game.rate : value / 1000;
                QVERIFY2(
                    match.matched() && std::abs(match.setup.get(key) - value) <= slack,
                    qPrintable(QString("seed %1, %2=%3: ").arg(seed).arg(key.c_str()).arg(value) +
                               fittedText(match)));
            }
        }
    }

    void findsADoubleJumpWithoutAButtonColumn() {
        for (const int again : {12, 25, 35}) {
            LoggedGame game;
            game.jumpsInAir = true;
            for (int tick = -10; tick < 150; ++tick)
                game.tick(tick >= 0 && tick != again);
            game.forgetButton();
            const Match match = matchPlatformer(game.log);
            QCOMPARE(fittedText(match), templateValues + " air_jump_scale=1");
            QCOMPARE(match.setup.get("air_jumps"), 1);
        }
    }

    void doesNotMatchWhatNoControllerDoes() {
        std::map<QString, Recording> recordings = {
            {"eased",
             animatedArc([](double t) { return std::pow(std::sin(std::numbers::pi * t), 2); })},
            {"wavy",
             animatedArc([](double t) { return 4 * t * (1 - t) + 0.03 * std::sin(25 * t); })},
            {"flat", animatedArc([](double) { return 0.0; })}};
        Random random(1);
        LoggedGame noisy;
        noisy.jump();
        for (double& y : noisy.log.y)
            y += random.between(-1, 1);
        recordings["noise"] = noisy.log;

        for (auto& [name, recording] : recordings)
            for (const char* preset : {"tunnel", "platformer", "parkour"})
                QVERIFY2(!matchRecording(setupOf(preset), recording).matched(),
                         qPrintable(name + " " + preset));
    }

    void doesNotTakeALateStartForTheLaunch() {
        LoggedGame game;
        game.jump();
        const Recording late = {{game.log.time.begin() + 9, game.log.time.end()},
                                {game.log.y.begin() + 9, game.log.y.end()}};
        VERIFY_CONTAINS(fittedText(matchPlatformer(late)), "No jump was found");
    }

    void takesNoTeleportForAJump() {
        Recording recording;
        recording.y.assign(30, 0);
        recording.y.insert(recording.y.end(), {5, 4, 2, 1, 6, 5, 3});
        recording.y.insert(recording.y.end(), 30, 2);
        for (std::size_t row = 0; row < recording.y.size(); ++row)
            recording.time.push_back(static_cast<double>(row) / 60);
        VERIFY_CONTAINS(fittedText(matchPlatformer(recording)), "No jump was found");
    }

    void matchesAtTheSmallestTileSize() {
        LoggedGame game;
        game.jump();
        Setup preset = setupOf("platformer");
        preset.tileSize = 0.001;
        QCOMPARE(fittedText(matchRecording(preset, game.log)), templateValues);
    }

    void checksEveryJumpOfALongRecording() {
        LoggedGame game;
        std::size_t oddRow = 0;
        for (int count = 0; count < 100; ++count) {
            game.jumpSpeed = count == 61 ? 404 : 400;
            oddRow = count == 61 ? game.log.y.size() : oddRow;
            game.jump();
        }
        const Match match = matchPlatformer(game.log);
        QVERIFY(!match.matched());
        QCOMPARE(match.verification.jumps, 100U);
        COMPARE_NEAR(static_cast<double>(match.verification.first->tick - oddRow), 15, 15);
    }
};

HANGTIME_SUITE(MatchTest)

} // namespace hangtime::test

#include "match_test.moc"
