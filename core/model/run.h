#pragma once

#include "core/controller/geometry.h"
#include "core/model/goal_tally.h"
#include "core/model/tape.h"

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace hangtime {

struct Setup;

/// What every mode can say about one tick. In the tunnel, x is depth and y is height.
struct Sample {
    Vec2 position;
    Vec2 velocity;
    std::string_view move;
    Input held = action::none;
    bool grounded = false;
    double angle = 0; ///< round the tunnel
    Vec2 remainder;   ///< motion that has not yet made a whole pixel

    bool isDead() const { return move == "dead"; }
};

/// A controller's states, tick by tick. Tick 0 is the start, and tick n the state after n steps.
class Run {
public:
    virtual ~Run() = default;

    virtual const Setup& setup() const = 0;
    virtual std::size_t lastTick() const = 0;
    virtual Sample sample(std::size_t tick) const = 0;
    virtual const GoalTally& goals() const = 0;
    /// Appends the mode's own CSV columns, each after a comma.
    virtual void appendColumns(std::size_t tick, std::string& row) const = 0;

    virtual void advance(std::span<const Input> inputs) = 0;
    /// Forgets everything after `tick`.
    virtual void rewind(std::size_t tick) = 0;
    /// Goes on from here with other values. False, and no change, if they do not suit this state.
    virtual bool retune(const Setup& setup) = 0;

    /// The tick on which the body touched the last of the level's goals.
    std::optional<std::size_t> finishTick() const { return goals().finishTick(); }
    double tickRate() const;
    double duration() const { return static_cast<double>(lastTick()) / tickRate(); }
    /// The last tick at or before `time`.
    std::size_t tickAt(double time) const;
    Tape tape() const;
    std::string csv() const;
};

} // namespace hangtime
