#include "core/controller/random.h"
#include "core/match/match.h"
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
    QStringList notes;
    for (const std::string& note : match.notes)
        notes.append(QString::fromStdString(note));
    return notes.join('\n');
}

/// Such as "tick_rate=60 jump_speed=400", or why there is no match.
QString fittedText(const Match& match) {
    QStringList parts;
    for (const std::size_t index : match.fitted)
        parts.append(QString::fromStdString(std::string(match.setup.mode->constants[index].key) +
                                            "=" + exactText(match.setup.values[index])));
    return match.matched ? parts.join(' ') : notesOf(match);
}

const QString templateValues = "tick_rate=60 jump_speed=400 gravity_up=980 gravity_down=980";

Match matchTemplate(const Recording& recording, const QString& changes = {}) {
    return matchRecording(setupOf("godot-template", changes), recording);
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
            QCOMPARE(findJumps(game.log).yIsDown, direction < 0);
            QVERIFY(match.rmsError <= match.worstError && match.worstError < 0.001);
        }
    }

    void givesCurvesToOverlay() {
        LoggedGame game;
        game.jump();
        const MatchedJump jump = matchTemplate(game.log).jumps.at(0);
        const double height = (10 * 400 - 45 * 980 / 60.0) / 60;
        COMPARE_NEAR(jump.startTime, 5 / 60.0, 1e-9);
        for (const JumpCurve& curve : {jump.recorded, jump.fitted}) {
            COMPARE_NEAR(curve.overTime.at(10).x, 10 / 60.0, 1e-9);
            COMPARE_NEAR(curve.overTime.at(10).y, height, 1e-3);
            COMPARE_NEAR(curve.overDistance.at(10).x, 50, 1e-6);
            COMPARE_NEAR(curve.overDistance.at(10).y, height, 1e-3);
        }
        QCOMPARE(jump.recorded.overTime.back().y, 0);
    }

    void keepsWhatIsLeftOpen() {
        LoggedGame game;
        game.jump();
        const Match match = matchRecording(setupOf("platformer"), game.log);
        QCOMPARE(match.setup,
                 setupOf("platformer", "jump_speed=400 gravity_up=980 gravity_down=980"));
        QCOMPARE(match.open, (std::vector{match.setup.mode->constantIndex("max_fall_speed"),
                                          match.setup.mode->constantIndex("jump_cut")}));
        // 400 + 980 / 60
        VERIFY_CONTAINS(notesOf(match), "integrator gravity_first, jump_speed 416.33");
    }

    void dropsLimitsThatTheDataBreaks() {
        LoggedGame game;
        game.jump();
        const Match match = matchTemplate(game.log, "max_fall_speed=200");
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
                game.log.jump.clear();
            const Match match = matchTemplate(game.log);
            QCOMPARE(fittedText(match), templateValues + " max_fall_speed=700");
            QCOMPARE(match.jumps.size(), 3U);
            VERIFY_CONTAINS(notesOf(match), "1 jump that stopped dead");
        }
    }

    void findsTheCutHoweverTheButtonIsLogged() {
        LoggedGame game;
        game.cut = Cut::Multiply;
        game.cutValue = 0.35F;
        for (const int ticks : {4, 1000, 11, 1})
            game.jump(ticks);
        Recording early = game.log;
        std::rotate(early.jump.begin(), early.jump.begin() + 1, early.jump.end());
        Recording without = game.log;
        without.jump.clear();
        for (const Recording& recording : {game.log, early, without})
            QCOMPARE(fittedText(matchTemplate(recording, "cut_mode=multiply")),
                     templateValues + " jump_cut=0.35");
        for (const char* wrong : {"cut_mode=none", "cut_mode=clamp", "cut_mode=gravity"})
            VERIFY_CONTAINS(fittedText(matchTemplate(game.log, wrong)),
                            "explained with cut_mode multiply.");
    }

    void findsAReleaseOnAnyTick() {
        LoggedGame game;
        game.cut = Cut::Multiply;
        game.cutValue = 0.5F;
        game.gravityDown = 1500;
        for (int ticks = 30; ticks > 0; --ticks)
            game.jump(ticks);
        game.log.jump.clear();
        roundTo(game.log.y, 100);
        QCOMPARE(fittedText(matchTemplate(game.log, "cut_mode=multiply")),
                 "tick_rate=60 jump_speed=400 gravity_up=980 gravity_down=1500 jump_cut=0.5");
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
        QCOMPARE(fittedText(matchTemplate(game.log)), templateValues);
        roundTo(game.log.y, 1);
        const Match pixels = matchTemplate(game.log, "jump_speed=1 gravity_up=1");
        QVERIFY2(pixels.matched, qPrintable(notesOf(pixels)));
        COMPARE_NEAR(pixels.setup.get("gravity_up"), 980, 25);
        VERIFY_CONTAINS(notesOf(pixels), "only to within");
        VERIFY_CONTAINS(notesOf(pixels), "Heights are rounded to 1,");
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
            QVERIFY2(match.matched && match.setup == setup, qPrintable(name + fittedText(match)));
        }
    }

    void recoversRandomGames() {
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
                game.log.jump.clear();

            const Match match = matchRecording(setup, game.log);
            for (const auto& [key, value] : wanted) {
                const double slack = key == "sustain_time" ? 0.5 / game.rate : value / 1000;
                QVERIFY2(
                    match.matched && std::abs(match.setup.get(key) - value) <= slack,
                    qPrintable(QString("seed %1, %2=%3: ").arg(seed).arg(key.c_str()).arg(value) +
                               fittedText(match)));
            }
        }
    }

    void refusesWhatTheControllerCannotDo() {
        std::map<QString, Recording> recordings = {
            {"sine", animatedArc([](double t) { return std::sin(std::numbers::pi * t); })},
            {"eased",
             animatedArc([](double t) { return std::pow(std::sin(std::numbers::pi * t), 2); })},
            {"cubic", animatedArc([](double t) { return 1 - std::pow(std::abs(2 * t - 1), 3); })},
            {"linear", animatedArc([](double t) { return 1 - std::abs(2 * t - 1); })},
            {"flat", animatedArc([](double) { return 0.0; })}};
        Random random(1);
        LoggedGame dragged;
        dragged.drag = 0.5F;
        dragged.jump();
        recordings["drag"] = dragged.log;
        LoggedGame noisy;
        noisy.jump();
        for (double& y : noisy.log.y)
            y += random.between(-0.3, 0.3);
        recordings["noise"] = noisy.log;
        LoggedGame variable;
        for (int tick = 0; tick < 80; ++tick)
            variable.tick(tick > 10, static_cast<float>(random.between(0.95, 1.05)));
        recordings["variable"] = variable.log;
        for (const int again : {12, 25, 35}) {
            LoggedGame twice;
            twice.jumpsInAir = true;
            for (int tick = -10; tick < 150; ++tick)
                twice.tick(tick >= 0 && tick != again);
            recordings[QString("double %1").arg(again)] = twice.log;
            VERIFY_CONTAINS(notesOf(matchTemplate(twice.log)), "double jump");
            QCOMPARE(fittedText(matchTemplate(twice.log, "air_jumps=1")), templateValues);
        }
        VERIFY_CONTAINS(notesOf(matchTemplate(variable.log)), "uneven");

        for (auto& [name, recording] : recordings) {
            recording.jump.clear();
            for (const char* preset :
                 {"tunnel", "platformer", "precision", "unity-2d", "parkour"}) {
                const Match match = matchRecording(setupOf(preset), recording);
                QVERIFY2(!match.matched && !match.notes.empty(), qPrintable(name + " " + preset));
            }
        }
    }

    void doesNotTakeALateStartForTheLaunch() {
        LoggedGame game;
        game.jump();
        const Recording late = {{game.log.time.begin() + 9, game.log.time.end()},
                                {game.log.y.begin() + 9, game.log.y.end()},
                                {},
                                {}};
        VERIFY_CONTAINS(fittedText(matchTemplate(late)), "No jump was found");
    }

    void checksEveryJumpOfALongRecording() {
        LoggedGame game;
        for (int count = 0; count < 100; ++count) {
            game.jumpSpeed = count == 61 ? 404 : 400;
            game.jump();
        }
        const Match match = matchTemplate(game.log);
        QVERIFY(!match.matched);
        QCOMPARE(match.jumps.size(), 100U);
    }
};

HANGTIME_SUITE(MatchTest)

} // namespace hangtime::test

#include "match_test.moc"
