#include "tests/support/random_game.h"

#include "core/controller/random.h"
#include "core/support/text.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace hangtime::test {
namespace {

using Order = RandomGame::Order;
using Ramp = RandomGame::Ramp;
using Release = RandomGame::Release;

double moveToward(double from, double to, double most) {
    return std::abs(to - from) <= most ? to : from + std::copysign(most, to - from);
}

/// The game's player script.
class Script {
public:
    explicit Script(const RandomGame& game) : game_(game) {}

    void update(Input buttons, int stick, double dt) {
        dt_ = dt;
        jumpHeld_ = holds(buttons, action::jump);
        const Input pressed = buttons & ~lastButtons_;
        lastButtons_ = buttons;
        if (onFloor_) {
            canDoubleJump_ = game_.doubleJump > 0;
            canDash_ = true;
            released_ = false;
        }
        if (dashLeft_ == 0 && dashing_) {
            dashing_ = false;
            vx_ = facing_ * game_.topSpeed;
        }
        if (!dashing_)
            control(pressed, stick);
        if (dashing_) {
            --dashLeft_;
            vx_ = facing_ * game_.dashSpeed;
            vy_ = travelY_ = 0;
        }

        x += vx_ * dt;
        y += travelY_ * dt;
        onFloor_ = y <= 1e-9 && travelY_ <= 0;
        if (onFloor_) {
            y = vy_ = 0;
            rising_ = false;
        }
    }

    double x = 0;
    double y = 0;

private:
    void control(Input pressed, int stick) {
        if (game_.runsBeforeJump)
            run(stick);
        if (game_.order == Order::GravityJumpMove && !onFloor_)
            fall();
        jump(holds(pressed, action::jump), stick);
        if (stick != 0)
            facing_ = stick;
        if (holds(pressed, action::dash) && game_.dashTicks > 0 && canDash_) {
            dashing_ = true;
            dashLeft_ = game_.dashTicks;
            canDash_ = onFloor_;
            rising_ = false;
            return;
        }
        if (!game_.runsBeforeJump)
            run(stick);

        const double before = vy_;
        if (game_.order != Order::GravityJumpMove && !onFloor_)
            fall();
        travelY_ = game_.order == Order::JumpMoveGravity ? before : vy_;
        if (game_.order == Order::Verlet)
            travelY_ = (before + vy_) / 2;
    }

    void jump(bool pressed, int stick) {
        const bool fromFloor = onFloor_ && (pressed || (game_.bunnyHops && jumpHeld_));
        if (fromFloor || (pressed && canDoubleJump_)) {
            canDoubleJump_ = canDoubleJump_ && fromFloor;
            vy_ = launchSpeed_ = game_.jumpSpeed * (fromFloor ? 1 : game_.doubleJump);
            vx_ += stick * game_.jumpPush;
            holdLeft_ = static_cast<int>(game_.releaseValue);
            rising_ = true;
            onFloor_ = released_ = false;
        }
        if (!rising_ || game_.release == Release::AddsGravity)
            return;
        if (jumpHeld_) {
            if (game_.release == Release::EndsHold && holdLeft_-- > 0)
                vy_ = launchSpeed_;
            return;
        }
        rising_ = false;
        if (vy_ > 0 && game_.release == Release::Multiplies)
            vy_ *= game_.releaseValue;
        if (game_.release == Release::Clamps)
            vy_ = std::min(vy_, game_.releaseValue);
    }

    void fall() {
        const bool up = vy_ > 1e-9;
        double pull = up ? game_.gravity : game_.fallGravity;
        released_ = released_ || (up && !jumpHeld_);
        const bool heavy = game_.heavyWhileReleased ? !jumpHeld_ : released_ && up;
        if (game_.release == Release::AddsGravity && heavy)
            pull *= game_.releaseValue;
        if (std::abs(vy_) < game_.hangSpeed - 1e-9 && (jumpHeld_ || !game_.hangNeedsButton))
            pull *= game_.hangScale;
        vy_ = (vy_ - pull * dt_) * (1 - game_.drag * dt_);
        if (game_.terminalSpeed > 0)
            vy_ = std::max(vy_, -game_.terminalSpeed);
    }

    void run(int stick) {
        const double target = stick * (onFloor_ ? game_.topSpeed : game_.airTopSpeed);
        const double up = onFloor_ ? game_.groundUp : game_.airUp;
        if (game_.speedUp == Ramp::SmoothDamp)
            return smoothDamp(target, up);

        if (game_.turnResets && vx_ * stick < 0)
            vx_ = 0;
        double strength = stick != 0 ? up : onFloor_ ? game_.groundDown : game_.airDown;
        if (vx_ * stick < 0)
            strength *= game_.turnBoost;
        const Ramp ramp = stick != 0 ? game_.speedUp : game_.slowDown;
        if (ramp == Ramp::MoveToward)
            vx_ = moveToward(vx_, target, strength * dt_);
        else
            vx_ = std::lerp(vx_, target, ramp == Ramp::Snap ? 1 : std::min(strength * dt_, 1.0));
    }

    void smoothDamp(double target, double time) {
        const double omega = 2 / time;
        const double t = omega * dt_;
        const double fade = 1 / (1 + t * (1 + t * (0.48 + t * 0.235)));
        const double change = vx_ - target;
        const double push = (smoothing_ + omega * change) * dt_;
        smoothing_ = (smoothing_ - omega * push) * fade;
        vx_ = target + (change + push) * fade;
        if (change * (vx_ - target) <= 0) {
            vx_ = target;
            smoothing_ = 0;
        }
    }

    const RandomGame& game_;
    double dt_ = 0;
    double vx_ = 0;
    double vy_ = 0;
    double travelY_ = 0;
    double launchSpeed_ = 0;
    double smoothing_ = 0;
    int facing_ = 1;
    int holdLeft_ = 0;
    int dashLeft_ = 0;
    Input lastButtons_ = action::none;
    bool jumpHeld_ = false;
    bool onFloor_ = true;
    bool rising_ = false;
    bool released_ = false;
    bool canDoubleJump_ = false;
    bool canDash_ = true;
    bool dashing_ = false;
};

/// Writes a tape in seconds.
class Hands {
public:
    explicit Hands(const RandomGame& game) : game_(game) {}

    Hands& hold(Input input, double seconds) {
        const auto ticks =
            static_cast<std::size_t>(std::max(std::lround(seconds * game_.rate), 1L));
        tape.insert(tape.end(), ticks, input);
        return *this;
    }

    /// Until just before the landing, so that a held button does not jump again.
    Hands& fly(Input input) {
        const std::size_t start = tape.size();
        hold(input, 4);
        const std::vector<double> y = game_.play(tape).y;
        std::size_t landing = start + 6;
        while (landing < tape.size() && y[landing] > 0)
            ++landing;
        tape.resize(landing - 4);
        return *this;
    }

    Hands& rest() { return fly(action::none).hold(action::none, 0.9); }

    Tape tape;

private:
    const RandomGame& game_;
};

using action::dash;
using action::jump;
using action::left;
using action::none;
using action::right;

} // namespace

RandomGame::RandomGame(std::uint64_t seed, bool rareRules) {
    Random random(seed);
    // Some games have round numbers, and others work theirs out from a height and a time.
    const int digits = random.below(3) == 0 ? 7 : 2;
    const auto between = [&](double low, double high) {
        return roundToDigits(random.between(low, high), digits);
    };
    const auto sometimes = [&] { return random.below(3) == 0; };
    const auto rarely = [&] { return random.below(12) == 0 && rareRules; };

    rate = std::array{30, 50, 60, 60, 60, 120}.at(static_cast<std::size_t>(random.below(6)));
    order = static_cast<Order>(random.below(4));
    jumpSpeed = between(200, 900);
    gravity = between(2 * jumpSpeed, 3.5 * jumpSpeed);
    fallGravity = sometimes() ? gravity : between(1.1 * gravity, 2 * gravity);
    terminalSpeed = sometimes() ? between(0.6 * jumpSpeed, 0.9 * jumpSpeed) : 0;
    drag = rarely() ? between(0.2, 1) : 0;
    release = static_cast<Release>(random.below(5));
    releaseValue = std::array{0.0, between(0.3, 0.7), between(0.3 * jumpSpeed, 0.6 * jumpSpeed),
                              between(1.5, 3), std::round(between(0.1, 0.25) * rate)}
                       .at(static_cast<std::size_t>(release));
    heavyWhileReleased = rareRules && sometimes();
    if (random.below(4) == 0) {
        hangSpeed = between(0.15 * jumpSpeed, 0.35 * jumpSpeed);
        hangScale = between(0.4, 0.7);
        hangNeedsButton = random.below(2) == 0;
    }
    doubleJump = sometimes() ? between(0.6, 1) : 0;
    bunnyHops = rarely();
    buttonLag = rarely() ? 1 + random.below(2) : 0;
    stickLag = rarely() ? 1 + random.below(2) : 0;

    topSpeed = between(90, 450);
    airTopSpeed = rarely() ? between(0.6 * topSpeed, 0.9 * topSpeed) : topSpeed;
    speedUp = static_cast<Ramp>(
        std::array{0, 0, 0, 1, 2, 3}.at(static_cast<std::size_t>(random.below(6))));
    slowDown =
        sometimes() || speedUp == Ramp::SmoothDamp ? static_cast<Ramp>(random.below(3)) : speedUp;
    const auto strength = [&](Ramp ramp, double share) {
        if (ramp == Ramp::SmoothDamp)
            return between(0.04 / share, 0.12 / share);
        const double scale = share * (ramp == Ramp::Lerp ? 1.3 : topSpeed);
        return between(4 * scale, 10 * scale);
    };
    groundUp = strength(speedUp, 1);
    airUp = strength(speedUp, 0.6);
    groundDown = strength(slowDown, 1.2);
    airDown = sometimes() && slowDown != Ramp::Snap ? 0 : strength(slowDown, 0.4);
    turnBoost = random.below(5) == 0 ? between(1.4, 2) : 1;
    turnResets = rarely();
    runsBeforeJump = rareRules && sometimes();
    jumpPush = rarely() ? between(0.2 * topSpeed, 0.5 * topSpeed) : 0;
    if (random.below(4) == 0) {
        dashSpeed = between(2 * topSpeed, 3 * topSpeed);
        dashTicks = static_cast<int>(random.between(0.1, 0.22) * rate);
    }
}

Tape RandomGame::course() const {
    Hands hands(*this);
    hands.hold(none, 0.3).fly(jump).rest();
    for (const double tap : {0.0, 0.06, 0.12, 0.2})
        hands.hold(jump, tap).rest();
    hands.hold(right, 1).fly(right | jump).hold(right, 0.4).rest();
    hands.hold(left, 1).hold(right, 1).hold(right | jump, 0.1).fly(jump).rest();
    hands.hold(right, 0.1).hold(left, 0.6).rest().fly(right | jump).rest();
    hands.hold(left, 1).hold(left | jump, 0.1).fly(right | jump).rest();
    hands.hold(jump, 0.1).hold(none, 0.03).hold(jump, 0.1).hold(none, 0.03).fly(jump).rest();
    hands.hold(right, 0.5).hold(right | jump, 0.2).hold(right, 0.05).fly(right | jump).rest();
    hands.fly(jump).hold(jump, 0.3).rest();
    if (dashTicks > 0) {
        hands.hold(right, 0.1).hold(right | dash, 0.4).rest();
        hands.hold(left | jump, 0.15).hold(left | dash, 0.3).rest();
    }
    return hands.tape;
}

Tape RandomGame::otherPlay() const {
    Hands hands(*this);
    hands.hold(none, 0.2).hold(jump, 0.08).rest();
    hands.hold(left, 0.4).hold(left | jump, 0.15).fly(left).rest();
    hands.hold(right, 0.25).hold(left, 0.9).rest().hold(jump, 0.12).fly(left | jump).rest();
    hands.hold(right, 0.8).hold(right | jump, 0.22).fly(jump).rest();
    hands.hold(jump, 0.15).hold(none, 0.05).hold(jump, 0.25).rest();
    if (dashTicks > 0)
        hands.hold(right | jump, 0.1).hold(right | dash, 0.05).fly(right).rest();
    return hands.tape;
}

Recording RandomGame::play(const Tape& tape, double jitter) const {
    Random random(tape.size());
    Script script(*this);
    Recording log = {.time = {0}, .y = {0}, .x = {0}, .held = {none}, .logged = action::all};
    const auto heldAgo = [&](std::size_t tick, int lag) {
        const auto ticks = static_cast<std::size_t>(lag);
        return tick < ticks ? none : tape[tick - ticks];
    };
    const auto printed = [](double value) { return std::round(value * 1e6) / 1e6; };
    double time = 0;
    for (std::size_t tick = 0; tick < tape.size(); ++tick) {
        const double dt = random.between(1 - jitter, 1 + jitter) / rate;
        script.update(heldAgo(tick, buttonLag), steering(heldAgo(tick, stickLag)), dt);
        log.time.push_back(printed(time += dt));
        log.x.push_back(printed(script.x));
        log.y.push_back(printed(script.y));
        log.held.push_back(tape[tick]);
    }
    return log;
}

QString RandomGame::description() const {
    QString text;
    const auto add = [&](const char* name, std::initializer_list<double> values) {
        text += name;
        for (const double value : values)
            text += ' ' + QString::number(value);
        text += "; ";
    };
    const auto number = [](auto value) { return static_cast<double>(value); };
    add("rate, order", {rate, number(order)});
    add("jump", {jumpSpeed, gravity, fallGravity, terminalSpeed, drag});
    add("release", {number(release), releaseValue, number(heavyWhileReleased)});
    add("hang", {hangSpeed, hangScale, number(hangNeedsButton)});
    add("again, lags", {doubleJump, number(bunnyHops), number(buttonLag), number(stickLag)});
    add("run", {topSpeed, airTopSpeed, number(speedUp), groundUp, airUp});
    add("stop", {number(slowDown), groundDown, airDown});
    add("turn, first, push", {turnBoost, number(turnResets), number(runsBeforeJump), jumpPush});
    add("dash", {dashSpeed, number(dashTicks)});
    return text;
}

QByteArray csvOf(const Recording& recording) {
    QByteArray text = "time,x,y";
    for (Input bit = 1; bit <= action::all; bit <<= 1U)
        if (holds(recording.logged, bit))
            text += ',' + QByteArray::fromStdString(actionsText(bit));
    for (std::size_t row = 0; row < recording.time.size(); ++row) {
        text += '\n' + QByteArray::number(recording.time[row], 'f', 6);
        for (const double value : {recording.x[row], recording.y[row]})
            text += ',' + QByteArray::number(value, 'f', 6);
        for (Input bit = 1; bit <= action::all; bit <<= 1U)
            if (holds(recording.logged, bit))
                text += holds(recording.held[row], bit) ? ",1" : ",0";
    }
    return text + '\n';
}

} // namespace hangtime::test
