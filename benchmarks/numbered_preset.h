#pragma once

#include "core/model/numbers.h"
#include "presets/files/built_in.h"

namespace hangtime {

/// A built-in preset, or for "numbers" the platformer as a game would have it: the same values,
/// from three formulas of `JUMP_VELOCITY` and `GRAVITY`.
inline Preset benchmarkPreset(std::string_view name) {
    if (name != "numbers")
        return builtInPreset(QString::fromUtf8(name.data(), std::ssize(name)));
    Preset preset = builtInPreset("platformer");
    Setup& setup = preset.setup;
    addNumber(setup, {"JUMP_VELOCITY", -setup.get("jump_speed")});
    addNumber(setup, {"GRAVITY", setup.get("gravity_up") / 100});
    setFormula(setup, setup.knobIndex("jump_speed"), "-JUMP_VELOCITY");
    setFormula(setup, setup.knobIndex("wall_jump_speed"), "jump_speed");
    setFormula(setup, setup.knobIndex("gravity_up"), "100 * GRAVITY");
    return preset;
}

/// The free knob that moves a constant.
inline std::size_t knobBehind(const Setup& setup, std::string_view key) {
    return freeSourcesOf(setup, setup.knobIndex(key)).front();
}

} // namespace hangtime
