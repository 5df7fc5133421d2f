#include "tests/support/logged_game.h"

#include <algorithm>
#include <cmath>

namespace hangtime::test {

void LoggedGame::tick(bool held, float share) {
    const float dt = share / rate;
    if (held && !wasHeld_ && (grounded_ || jumpsInAir)) {
        speed_ = jumpSpeed;
        grounded_ = released_ = false;
        flown_ = 0;
        y_ += margin;
    }
    wasHeld_ = held;
    if (!held && !released_ && speed_ > 0) {
        released_ = true;
        if (cut == Cut::Multiply)
            speed_ *= cutValue;
        if (cut == Cut::Clamp)
            speed_ = std::min(speed_, cutValue);
    }
    if (cut == Cut::Sustain && held && !grounded_ && flown_++ < std::lround(cutValue * rate))
        speed_ = jumpSpeed;

    if (grounded_) {
        y_ += (floor + margin / 4 - y_) / 2;
    } else {
        const float before = speed_;
        const float scale = cut == Cut::Gravity && released_ ? cutValue : 1;
        speed_ -= ((before > 0 ? gravityUp * scale : gravityDown) + drag * before) * dt;
        if (fallLimit > 0)
            speed_ = std::max(speed_, -fallLimit);
        const float mean = (before + speed_) / 2;
        y_ += dt * (order == Order::MoveFirst ? before : order == Order::Trapezoid ? mean : speed_);
        grounded_ = y_ <= floor + margin && speed_ < 0;
        if (grounded_ || y_ > ceiling) {
            y_ = grounded_ ? floor + margin : ceiling;
            speed_ = 0;
        }
    }
    time_ += static_cast<double>(share) / rate;
    log.time.push_back(time_);
    log.x.push_back(-300 * time_);
    log.y.push_back(y_);
    log.held.push_back(held ? action::jump : action::none);
}

void LoggedGame::wait(int ticks) {
    for (int i = 0; i < ticks; ++i)
        tick(false);
}

void LoggedGame::jump(int ticks, float rise, int rest) {
    if (log.y.empty())
        wait(5);
    if (wasHeld_)
        wait(1);
    const float target = floor + rise;
    do {
        tick(ticks-- > 0);
        if (speed_ <= 0)
            floor = target;
    } while (!grounded_);
    wait(rest);
}

void LoggedGame::walkOff(float drop) {
    floor -= drop;
    grounded_ = false;
    while (!grounded_)
        tick(false);
    wait(20);
}

void LoggedGame::forgetButton() {
    log.held.clear();
    log.logged = action::none;
}

} // namespace hangtime::test
