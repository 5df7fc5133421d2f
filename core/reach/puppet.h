#pragma once

#include "core/controller/geometry.h"
#include "core/controller/input.h"
#include "core/controller/ticks.h"

#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

namespace hangtime::reach {

inline constexpr Input steeringMask = action::left | action::right;
/// United with any rectangle, it gives that one.
inline constexpr Rect nowhere = {HUGE_VAL, HUGE_VAL, -HUGE_VAL, -HUGE_VAL};

/// What sets a state apart beside its place and speed: the move under way, and what is used up.
/// A state stands in only for one in the same situation, or in that one with more used up.
/// It must tell the ground from the air, and the living from the dead.
struct Situation {
    std::uint64_t code = 0;
    std::uint64_t spent = 0; ///< the part of `code` that the body would be better off without
    bool timed = false;      ///< it will change by itself, so standing still may be worth it

    /// A switch, an enum or a count.
    template <class Value>
    void add(Value value) {
        code = code * 33 + static_cast<std::uint64_t>(value);
        spent *= 33;
    }
    /// Something used up, such as air jumps. A state that has spent nothing can stand in for it.
    template <class Value>
    void addSpent(Value value) {
        add(value);
        spent += static_cast<std::uint64_t>(value);
    }
};

/// A controller's state, with the little that reach may know about it.
struct Pose {
    Vec2 feet;
    Vec2 velocity;
    Rect box; ///< of the body
    Situation situation;
    Tick tick = 0;
    Tick stoodAt = 0; ///< the last earlier tick on which the body was on the ground
    Input held = action::none;
    bool grounded = false;
    bool dead = false;
    std::optional<std::uint32_t> foothold; ///< that it stands on. The `Course` keeps this
    alignas(double) std::array<std::byte, 256> state; ///< only the puppet reads this
};

/// A controller in a level, as reach sees it. Each mode that has levels makes one: see
/// core/modes/side_puppet.h. It never changes, so threads share it.
class Puppet {
public:
    virtual ~Puppet() = default;

    /// A body at rest on tick 0.
    virtual Pose spawn(Vec2 feet) const = 0;
    /// False if the body is inside a solid, or dead.
    virtual bool fits(const Pose& pose) const = 0;
    /// Plays one tick, and then up to `ticks` in all while nothing happens: it stops once the
    /// situation changes, the body stops or starts going sideways, or it touches a goal.
    virtual void hold(Pose& pose, Input input, Tick ticks) const = 0;
    /// How many ticks late the real controller acts on an action. A puppet acts at once, so that
    /// the search can see what an input does, and the tapes press that much earlier.
    virtual Tick delayOf(Input action) const = 0;
    /// What a player would call the move that began in this step, such as "dash". Often empty.
    virtual std::string_view moveBegun(const Pose& before, const Pose& after) const = 0;
};

} // namespace hangtime::reach
