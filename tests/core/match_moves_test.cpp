// Matching what a flat platformer floor does not show: the other modes, ledges and walls.
#include "core/match/match.h"
#include "core/match/report.h"
#include "core/modes/modes.h"
#include "tests/support/suite.h"

#include <map>

namespace hangtime::test {
namespace {

constexpr double tickTime = 1.0 / 60;

/// What the little games below have in common.
struct Hero {
    double x = 0;
    double y = 0;
    double angle = 0;
    double vx = 0;
    double vy = 0;
    bool onFloor = true;

    void steerToward(double speed, double accel) {
        vx += std::clamp(speed - vx, -accel * tickTime, accel * tickTime);
    }

    void fall(double gravity, double floor = 0) {
        vy -= onFloor && vy == 0 ? 0 : gravity * tickTime;
        y += vy * tickTime;
        onFloor = y <= floor && vy <= 0;
        if (onFloor) {
            y = floor;
            vy = 0;
        }
    }
};

/// `update(hero, direction, jumpWasPressed)` is a game's script.
template <class Update>
Recording recordingOf(std::initializer_list<std::pair<Input, int>> holds, Update update) {
    Hero hero;
    Recording log = {.time = {0},
                     .y = {0},
                     .x = {0},
                     .held = {action::none},
                     .logged = action::all,
                     .angle = {0}};
    for (const auto& [input, ticks] : holds) {
        for (int tick = 0; tick < ticks; ++tick) {
            update(hero, steering(input), (input & ~log.held.back() & action::jump) != 0);
            log.time.push_back(log.time.back() + tickTime);
            log.x.push_back(hero.x);
            log.y.push_back(hero.y);
            log.angle.push_back(hero.angle);
            log.held.push_back(input);
        }
    }
    return log;
}

void expectMatch(const char* mode, double tileSize, const Recording& recording,
                 const std::map<std::string, double>& wanted) {
    const Match match = matchRecording(plainSetup(findMode(mode), tileSize), recording);
    QVERIFY2(match.matched(), matchText(match, "px").c_str());
    for (const auto& [key, value] : wanted)
        QVERIFY2(std::abs(match.setup.get(key) - value) <= 1e-3 * value,
                 qPrintable(QString("%1 is %2").arg(key.c_str()).arg(match.setup.get(key))));
}

} // namespace

class MatchMovesTest : public QObject {
    Q_OBJECT

    static constexpr Input none = action::none;
    static constexpr Input left = action::left;
    static constexpr Input right = action::right;
    static constexpr Input jump = action::jump;

private slots:
    void matchesATunnelRunner() {
        double turnSpeed = 0;
        const Recording log =
            recordingOf({{none, 20},
                         {jump, 70},
                         {right, 60},
                         {none, 200},
                         {left, 20},
                         {right, 40},
                         {none, 400}},
                        [&](Hero& hero, int direction, bool jumps) {
                            hero.vy = jumps && hero.onFloor ? 7 : hero.vy;
                            hero.fall(23);
                            turnSpeed =
                                direction == 0
                                    ? turnSpeed * std::exp(-6 * tickTime)
                                    : std::clamp(turnSpeed + direction * 11 * tickTime, -3.0, 3.0);
                            hero.angle += turnSpeed * tickTime;
                            hero.x += std::min(9 + 0.04 * hero.x, 13.0) * tickTime;
                        });
        expectMatch("tunnel", 1, log,
                    {{"jump_speed", 7},
                     {"gravity", 23},
                     {"turn_accel", 11},
                     {"max_turn_speed", 3},
                     {"turn_damping", 6},
                     {"start_speed", 9},
                     {"speed_gain", 0.04},
                     {"top_speed", 13}});
    }

    void matchesAParkourRunner() {
        const Recording log = recordingOf(
            {{none, 20}, {jump, 70}, {right, 60}, {right | jump, 10}, {left, 70}, {none, 60}},
            [](Hero& hero, int direction, bool jumps) {
                if (jumps && hero.onFloor) {
                    hero.vy = 6;
                    hero.onFloor = false;
                }
                hero.steerToward(direction * 7.5, hero.onFloor ? 32 : 9);
                hero.x += hero.vx * tickTime;
                hero.fall(17);
            });
        expectMatch("parkour", 1, log,
                    {{"jump_speed", 6},
                     {"gravity", 17},
                     {"run_speed", 7.5},
                     {"ground_accel", 32},
                     {"air_accel", 9}});
    }

    void findsCoyoteTimeAndTheJumpBuffer() {
        // A stair of ledges, 200 px long and 300 px apart. Both windows are 6 ticks.
        int sinceFloor = 0;
        int sincePress = 99;
        const Recording log = recordingOf({{none, 20},
                                           {jump, 5},
                                           {none, 32},
                                           {jump, 3},
                                           {none, 70},
                                           {jump, 5},
                                           {none, 31},
                                           {jump, 3},
                                           {none, 70},
                                           {right, 73},
                                           {jump, 3},
                                           {none, 120},
                                           {right, 66},
                                           {jump, 3},
                                           {none, 120}},
                                          [&](Hero& hero, int direction, bool jumps) {
                                              sinceFloor = hero.onFloor ? 0 : sinceFloor + 1;
                                              sincePress = jumps ? 0 : sincePress + 1;
                                              if (sincePress <= 6 && sinceFloor <= 6) {
                                                  hero.vy = 410;
                                                  sinceFloor = sincePress = 99;
                                              }
                                              hero.x += direction * 180 * tickTime;
                                              hero.fall(1130, -300 * std::floor(hero.x / 200));
                                          });
        expectMatch("platformer", 32, log,
                    {{"jump_speed", 410},
                     {"gravity_up", 1130},
                     {"coyote_time", 0.1},
                     {"jump_buffer", 0.1}});
    }

    void leavesOutARespawnThatKeepsTheSpeed() {
        const Recording log = recordingOf({{none, 20}, {jump, 70}, {right, 200}, {none, 60}},
                                          [](Hero& hero, int direction, bool jumps) {
                                              hero.vy = jumps ? 410 : hero.vy;
                                              hero.steerToward(direction * 180, 900);
                                              hero.x =
                                                  hero.x > 400 ? 0 : hero.x + hero.vx * tickTime;
                                              hero.fall(1130);
                                          });
        expectMatch("platformer", 32, log, {{"run_speed", 180}, {"jump_speed", 410}});
    }

    void findsAWallSlideAndAWallJump() {
        constexpr double wall = 150;
        const Recording log = recordingOf({{none, 20},
                                           {jump, 70},
                                           {left, 30},
                                           {none, 40},
                                           {right, 100},
                                           {right | jump, 60},
                                           {right, 40},
                                           {right | jump, 30},
                                           {right, 2},
                                           {right | jump, 5},
                                           {none, 120}},
                                          [&](Hero& hero, int direction, bool jumps) {
                                              const bool onWall = hero.x == wall && !hero.onFloor;
                                              if (jumps && (hero.onFloor || onWall))
                                                  hero.vy = onWall ? 350 : 410;
                                              if (jumps && onWall)
                                                  hero.vx = -260;
                                              hero.steerToward(direction * 180, 900);
                                              hero.x = std::min(hero.x + hero.vx * tickTime, wall);
                                              hero.vx = hero.x == wall ? 0 : hero.vx;
                                              if (hero.x == wall && direction > 0)
                                                  hero.vy =
                                                      std::max(hero.vy, -70 + 1130 * tickTime);
                                              hero.fall(1130);
                                          });
        expectMatch("platformer", 32, log,
                    {{"wall_slide_speed", 70}, {"wall_jump_speed", 350}, {"wall_jump_push", 260}});
    }
};

HANGTIME_SUITE(MatchMovesTest)

} // namespace hangtime::test

#include "match_moves_test.moc"
