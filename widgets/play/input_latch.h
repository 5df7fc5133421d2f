#pragma once

#include "core/controller/input.h"

namespace hangtime {

/// Turns key events into input per tick. A press lasts until a tick has used it.
class InputLatch {
public:
    void hold(Input actions) {
        pressed_ |= actions & ~held_;
        held_ = actions;
    }
    Input held() const { return held_; }

    Input nextTick() {
        // An action let go and pressed again between two ticks shows as one tick without it.
        const Input repeated = pressed_ & previous_;
        previous_ = (held_ | pressed_) & ~repeated;
        pressed_ = repeated;
        return previous_;
    }

private:
    Input held_ = action::none;
    Input pressed_ = action::none;
    Input previous_ = action::none;
};

} // namespace hangtime
