#pragma once

#include "core/embed/c_api.h"
#include "core/modes/parkour/constants.h"
#include "core/modes/platformer/constants.h"
#include "core/modes/tunnel/constants.h"

#include <cmath>
#include <cstring>
#include <variant>

namespace hangtime::embed {

/// A controller with its state, whose constants are reached by key through its mode's table.
template <class Controller>
class Character {
public:
    using Params = typename Controller::Params;
    using State = typename Controller::State;
    static constexpr bool hasBody = !std::is_same_v<Controller, Tunnel>;

    explicit Character(std::span<const Field<Params>> fields,
                       std::span<const std::string_view> moves = {})
        : fields_(fields), moves_(moves) {
        if constexpr (!hasBody)
            state = controller.spawn();
    }

    const Field<Params>* find(std::string_view key) const {
        const std::size_t index = indexOfKey(fields_, key);
        return index < fields_.size() ? &fields_[index] : nullptr;
    }

    HangtimeStatus set(const Field<Params>& field, double value) {
        if (!field.limits.contains(value))
            return HANGTIME_OUT_OF_LIMITS;
        if (field.kind != Constant::Kind::Number && value != std::floor(value))
            return HANGTIME_NOT_WHOLE;
        Params params = controller.params();
        field.set(params, value + 0.0); // never -0
        controller = Controller(params);
        return HANGTIME_OK;
    }

    HangtimeStatus restore(const void* bytes) {
        State saved;
        std::memcpy(&saved, bytes, sizeof saved);
        if constexpr (hasBody)
            if (static_cast<std::size_t>(saved.move) >= moves_.size())
                return HANGTIME_BAD_STATE;
        state = saved;
        return HANGTIME_OK;
    }

    HangtimeBody body() const {
        const Body& box = controller.body(state);
        return {state.position.x,  state.position.y,
                state.velocity.x,  state.velocity.y,
                2 * box.halfWidth, box.height,
                state.facing,      state.grounded,
                state.jumped,      moves_[static_cast<std::size_t>(state.move)].data()};
    }

    Controller controller{Params{}};
    State state;

private:
    std::span<const Field<Params>> fields_;
    std::span<const std::string_view> moves_; ///< of literals, so each ends in a 0
};

using AnyCharacter = std::variant<Character<Platformer>, Character<Parkour>, Character<Tunnel>>;

} // namespace hangtime::embed
