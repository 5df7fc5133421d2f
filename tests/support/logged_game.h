#pragma once

#include "core/match/recording.h"

namespace hangtime::test {

/// A little game in 32-bit floats that logs its jumps, in a level with ledges and ceilings.
/// It shares no code with the controllers.
/// As it stands, it is Godot's script template.
struct LoggedGame {
    enum class Order : std::uint8_t { MoveFirst, GravityFirst, Trapezoid };
    enum class Cut : std::uint8_t { None, Multiply, Clamp, Gravity, Sustain };

    float rate = 60;
    Order order = Order::MoveFirst;
    float jumpSpeed = 400;
    float gravityUp = 980;
    float gravityDown = 980;
    float fallLimit = 0;
    Cut cut = Cut::None;
    float cutValue = 0;
    float drag = 0;   ///< per second
    float margin = 0; ///< the body rests this far off the floor
    float floor = 0;
    float ceiling = 1e9F;
    bool jumpsInAir = false;
    Recording log = {.logged = action::jump};

    void tick(bool held, float share = 1);
    void wait(int ticks);
    /// Holds jump for `ticks`, or until the landing, and then stands for `rest` ticks. The floor is
    /// `rise` higher for the way down.
    void jump(int ticks = 100'000, float rise = 0, int rest = 20);
    /// Moves the floor down, and waits for the landing.
    void walkOff(float drop);

    /// Leaves the log without its jump column.
    void forgetButton();

private:
    double time_ = 0;
    float y_ = 0;
    float speed_ = 0;
    int flown_ = 0;
    bool grounded_ = true;
    bool wasHeld_ = false;
    bool released_ = false;
};

} // namespace hangtime::test
