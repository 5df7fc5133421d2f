// Whole controllers, recovered from the recordings of games that share no code with ours.
// HANGTIME_GAMES=500 tries more of them, and HANGTIME_FIRST_GAME others.
#include "core/match/match.h"
#include "core/match/report.h"
#include "core/modes/modes.h"
#include "tests/core/playthrough.h"
#include "tests/support/random_game.h"
#include "tests/support/suite.h"

namespace hangtime::test {

class MatchRandomTest : public QObject {
    Q_OBJECT

    template <class Try>
    static double shareOfGames(int usualCount, Try succeeds) {
        const int asked = qEnvironmentVariableIntValue("HANGTIME_GAMES");
        const int first = qEnvironmentVariableIntValue("HANGTIME_FIRST_GAME");
        const int count = asked > 0 ? asked : usualCount;
        int successes = 0;
        for (int seed = first; seed < first + count; ++seed)
            successes += succeeds(static_cast<std::uint64_t>(seed)) ? 1 : 0;
        qInfo("%d of %d", successes, count);
        return static_cast<double>(successes) / count;
    }

    static Match matchPlain(const Recording& recording) {
        return matchRecording(plainSetup(findMode("platformer"), 32), recording);
    }

    static void report(std::uint64_t seed, const RandomGame& game, const Match& match,
                       const QString& what) {
        QString found;
        for (const Finding& finding : match.findings)
            if (const double value = match.setup.values[finding.constant];
                value != 0 && !finding.open)
                found += QString(" %1=%2")
                             .arg(match.setup.mode->constants[finding.constant].key.data())
                             .arg(value);
        qInfo("game %d: %s\n  %s\n %s", static_cast<int>(seed), qPrintable(what),
              qPrintable(game.description()), qPrintable(found));
    }

    /// The worst error on play that the match has not seen, as a share of the path's extent. It is
    /// played in a level, so nothing of the matcher takes part.
    static double errorOnOtherPlay(const RandomGame& game, const Setup& setup) {
        const Tape tape = game.otherPlay();
        const Recording truth = game.play(tape);
        const auto run = setup.mode->play(among(setup, {wideGround}), tape);
        const auto extent = [](const std::vector<double>& values) {
            return std::ranges::max(values) - std::ranges::min(values);
        };
        Vec2 worst;
        for (std::size_t tick = 0; tick <= tape.size(); ++tick) {
            const Vec2 error = run->sample(tick).position - Vec2{truth.x[tick], truth.y[tick]};
            worst = {std::max(worst.x, std::abs(error.x)), std::max(worst.y, std::abs(error.y))};
        }
        return std::max(worst.x / extent(truth.x), worst.y / extent(truth.y));
    }

    static bool recovers(std::uint64_t seed, double jitter) {
        const RandomGame game(seed);
        const Match match = matchPlain(game.play(game.course(), jitter));
        const double error = errorOnOtherPlay(game, match.setup);
        if (!match.matched())
            report(seed, game, match,
                   QString::fromStdString(matchText(match, "px")).section('\n', 1, 1));
        else if (error > 0.005)
            report(seed, game, match, QString("matched, but other play is off by %1").arg(error));
        return match.matched() && error <= 0.005;
    }

private slots:
    void recoversRandomGames() {
        QVERIFY(shareOfGames(40, [](std::uint64_t seed) { return recovers(seed, 0); }) >= 0.95);
    }

    void recoversGamesThatStepByTheFrame() {
        QVERIFY(shareOfGames(10, [](std::uint64_t seed) { return recovers(seed + 5000, 0.04); }) >=
                0.9);
    }

    void statedBoundsHoldOnWholePixels() {
        const double share = shareOfGames(10, [](std::uint64_t seed) {
            const RandomGame game(seed + 9000, false);
            Recording recording = game.play(game.course());
            for (std::vector<double>* values : {&recording.x, &recording.y})
                for (double& value : *values)
                    value = std::round(value);

            // The user knows the order of their own script, which no flat floor can show.
            Setup preset = plainSetup(findMode("platformer"), 32);
            preset.set("jump_speed", 500);
            preset.set("integrator", static_cast<double>(game.order));
            preset.set("cut_mode", static_cast<double>(game.release));
            const Match match = matchRecording(preset, recording);

            std::map<std::string_view, double> truth = {
                {"jump_speed", game.jumpSpeed},      {"gravity_up", game.gravity},
                {"gravity_down", game.fallGravity},  {"run_speed", game.topSpeed},
                {"jump_cut", game.releaseValue},     {"cut_speed", game.releaseValue},
                {"air_jump_scale", game.doubleJump}, {"dash_speed", game.dashSpeed}};
            if (game.speedUp == RandomGame::Ramp::MoveToward)
                truth.insert({{"ground_accel", game.groundUp}, {"air_accel", game.airUp}});
            if (game.slowDown == RandomGame::Ramp::MoveToward &&
                game.speedUp != RandomGame::Ramp::SmoothDamp)
                truth.insert(
                    {{"ground_friction", game.groundDown}, {"air_friction", game.airDown}});

            QString misses;
            for (const Finding& finding : match.findings) {
                const auto known = truth.find(preset.mode->constants[finding.constant].key);
                const double value = match.setup.values[finding.constant];
                if (match.matched() && !finding.open && known != truth.end() &&
                    std::abs(value - known->second) > finding.bound)
                    misses += QString("%1 is not within %2; ")
                                  .arg(known->first.data())
                                  .arg(finding.bound);
            }
            if (!misses.isEmpty())
                report(seed, game, match, misses);
            return misses.isEmpty();
        });
        QVERIFY(share >= 0.9);
    }
};

HANGTIME_SUITE(MatchRandomTest)

} // namespace hangtime::test

#include "match_random_test.moc"
