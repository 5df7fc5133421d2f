#pragma once

#include "core/match/recording.h"

#include <QByteArray>
#include <QString>

#include <cstdint>

namespace hangtime::test {

/// A seeded platformer script on an endless floor, written as people write them. It shares no code
/// with the controllers. Speeds are in px/s, and times in ticks.
struct RandomGame {
    enum class Order : std::uint8_t { JumpMoveGravity, JumpGravityMove, Verlet, GravityJumpMove };
    enum class Release : std::uint8_t { Ignored, Multiplies, Clamps, AddsGravity, EndsHold };
    enum class Ramp : std::uint8_t { MoveToward, Lerp, Snap, SmoothDamp };

    /// With `rareRules`, about one game in two also has a rule that few games have.
    explicit RandomGame(std::uint64_t seed, bool rareRules = true);

    /// Every move once, for matching.
    Tape course() const;
    /// The same moves in another order and with other timing.
    Tape otherPlay() const;

    /// Each frame is longer or shorter by up to `jitter` of itself, and the game steps by it.
    Recording play(const Tape& tape, double jitter = 0) const;

    QString description() const;

    double rate = 60;
    Order order = Order::JumpMoveGravity;
    double jumpSpeed = 0;
    double gravity = 0;
    double fallGravity = 0;
    double terminalSpeed = 0;
    double drag = 0;
    Release release = Release::Ignored;
    double releaseValue = 0;
    bool heavyWhileReleased = false; ///< rising or falling
    double hangSpeed = 0;
    double hangScale = 1;
    bool hangNeedsButton = false;
    double doubleJump = 0; ///< its share of the jump speed
    bool bunnyHops = false;
    int buttonLag = 0;
    int stickLag = 0;

    double topSpeed = 0;
    double airTopSpeed = 0;
    Ramp speedUp = Ramp::Snap;
    Ramp slowDown = Ramp::Snap;
    double groundUp = 0; ///< px/s², a rate or a time, as the ramp needs
    double airUp = 0;
    double groundDown = 0;
    double airDown = 0;
    double turnBoost = 1;
    bool turnResets = false;
    bool runsBeforeJump = false;
    double jumpPush = 0;
    double dashSpeed = 0;
    int dashTicks = 0;
};

/// As a logger writes it: six decimals.
QByteArray csvOf(const Recording& recording);

} // namespace hangtime::test
