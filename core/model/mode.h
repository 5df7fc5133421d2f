#pragma once

#include "core/model/fitting.h"
#include "core/model/outcome.h"
#include "core/model/replay.h"
#include "core/model/run.h"
#include "core/model/setup.h"

#include <memory>
#include <span>
#include <stop_token>
#include <string_view>
#include <vector>

namespace hangtime {

struct Scene;
struct Shot;
namespace reach {
class Puppet;
}

/// Something drawn beside the jump arc, for scale.
struct Prop {
    std::string_view label;
    Rect shape;
};

/// What an action does in a mode, for the on-screen help.
struct Control {
    Input actions = action::none;
    std::string_view meaning;
    bool (*works)(const Setup&) = nullptr; ///< none if it always does
};

struct ModeFacts {
    std::string_view key;
    std::string_view label;
    std::string_view lengthUnit; ///< of the fallback values
    double tileSize = 1;         ///< of the fallback values
    std::string_view columns;    ///< of a trace, after tick and time
    bool hasLevels = false;
    std::vector<Constant> constants;
    std::span<const Outcome> outcomes;
    std::vector<Scenario> scenarios;
    std::vector<std::string_view> arcs; ///< the scenarios that the arc chart shows
    std::vector<Control> controls;
    /// Built-in presets that race each other, each following the level's route by itself.
    std::vector<std::string_view> racers;
    Fitting fitting;
};

/// A kind of movement. Everything outside `core/modes` works through this and never asks which.
class Mode : public ModeFacts {
public:
    explicit Mode(ModeFacts facts) : ModeFacts(std::move(facts)) {}
    virtual ~Mode() = default;

    /// These ignore letter case, and throw InputError with the nearest name.
    std::size_t constantIndex(std::string_view name) const;
    std::size_t outcomeIndex(std::string_view name) const;
    std::size_t scenarioIndex(std::string_view name) const;
    /// Every outcome but those that search the level.
    std::vector<std::size_t> quickOutcomes() const;

    /// Runs a scenario and sets its outcomes.
    virtual void measure(const Setup& setup, std::size_t scenario,
                         Measurements& measurements) const = 0;
    /// Runs the same scenario and keeps every tick.
    virtual std::unique_ptr<Run> trace(const Setup& setup, std::size_t scenario) const = 0;
    /// A run from the spawn of the setup's stage.
    virtual std::unique_ptr<Run> play(const Setup& setup, std::span<const Input> tape) const = 0;
    /// Plays from any state and outside any level, and gives a sample for each cue.
    virtual void replay(const Setup& setup, const Start& start, std::span<const Cue> cues,
                        std::span<Sample> samples) const = 0;
    virtual bool spawnFits(const Setup& setup) const = 0;

    /// The controller as core/reach plays it. Null in a mode without levels.
    virtual std::unique_ptr<reach::Puppet> puppet(const Setup& setup) const = 0;
    /// Searches the level on this thread. After a stop request the answer means nothing.
    virtual bool reachesGoals(const Setup& setup, const std::stop_token& stop) const = 0;

    virtual std::vector<Prop> props(const Setup& setup, double jumpDistance) const = 0;
    virtual void draw(const Shot& shot, Scene& scene) const = 0;
};

} // namespace hangtime
