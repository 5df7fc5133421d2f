#include "widgets/play/gamepad.h"

#ifdef HANGTIME_HAS_SDL2
#include <SDL.h>
#endif

namespace hangtime {

void Gamepad::setEager(bool eager) {
    eager_ = eager;
    schedule();
}

void Gamepad::schedule() {
    const int interval = connected_ == 0 ? 2000 : eager_ ? 4 : 50; // ms
    if (started_ && (timer_.interval() != interval || !timer_.isActive()))
        timer_.start(interval);
}

#ifdef HANGTIME_HAS_SDL2

namespace {

Input actionOfButton(int button) {
    switch (button) {
    case SDL_CONTROLLER_BUTTON_DPAD_LEFT: return action::left;
    case SDL_CONTROLLER_BUTTON_DPAD_RIGHT: return action::right;
    case SDL_CONTROLLER_BUTTON_DPAD_UP: return action::up;
    case SDL_CONTROLLER_BUTTON_DPAD_DOWN: return action::down;
    case SDL_CONTROLLER_BUTTON_A: return action::jump;
    case SDL_CONTROLLER_BUTTON_B:
    case SDL_CONTROLLER_BUTTON_X: return action::dash;
    default: return action::none;
    }
}

Input afterStickMotion(Input held, const SDL_ControllerAxisEvent& motion) {
    constexpr int deadZone = SDL_JOYSTICK_AXIS_MAX * 2 / 5;
    if (motion.axis != SDL_CONTROLLER_AXIS_LEFTX && motion.axis != SDL_CONTROLLER_AXIS_LEFTY)
        return held;
    const bool across = motion.axis == SDL_CONTROLLER_AXIS_LEFTX;
    const Input low = across ? action::left : action::up;
    const Input high = across ? action::right : action::down;
    return (held & ~(low | high)) | (motion.value < -deadZone  ? low
                                     : motion.value > deadZone ? high
                                                               : action::none);
}

} // namespace

Gamepad::~Gamepad() {
    if (started_)
        SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
}

void Gamepad::start() {
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1"); // SDL has no window of its own
    started_ = SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) == 0;
    connect(&timer_, &QTimer::timeout, this, &Gamepad::poll);
    if (started_)
        poll();
}

void Gamepad::poll() {
    SDL_Event event;
    while (SDL_PollEvent(&event) != 0) {
        const Input before = buttons_ | stick_;
        switch (event.type) {
        case SDL_CONTROLLERDEVICEADDED:
            connected_ += SDL_GameControllerOpen(event.cdevice.which) != nullptr ? 1 : 0;
            break;
        case SDL_CONTROLLERDEVICEREMOVED:
            SDL_GameControllerClose(SDL_GameControllerFromInstanceID(event.cdevice.which));
            connected_ = std::max(connected_ - 1, 0);
            buttons_ = stick_ = action::none;
            break;
        case SDL_CONTROLLERAXISMOTION: stick_ = afterStickMotion(stick_, event.caxis); break;
        case SDL_CONTROLLERBUTTONUP: buttons_ &= ~actionOfButton(event.cbutton.button); break;
        case SDL_CONTROLLERBUTTONDOWN:
            buttons_ |= actionOfButton(event.cbutton.button);
            if (event.cbutton.button == SDL_CONTROLLER_BUTTON_BACK)
                emit restartPressed();
            if (event.cbutton.button == SDL_CONTROLLER_BUTTON_Y)
                emit swapPressed();
            break;
        default: break;
        }
        if ((buttons_ | stick_) != before)
            emit heldChanged(buttons_ | stick_);
    }
    schedule();
}

#else

Gamepad::~Gamepad() = default;
void Gamepad::start() {}
void Gamepad::poll() {}

#endif

} // namespace hangtime
