#include "tests/support/setups.h"

#include "core/model/numbers.h"
#include "presets/files/built_in.h"
#include "presets/files/tape_file.h"

namespace hangtime::test {

Setup setupOf(const QString& preset, const QString& changes) {
    const QString stored = HANGTIME_SOURCE_DIR "/tests/support/" + preset + ".json";
    Setup setup = findPreset(preset.startsWith("released/") ? stored : preset).setup;
    for (const QString& change : changes.split(' ', Qt::SkipEmptyParts)) {
        const std::size_t index =
            setup.mode->constantIndex(change.section('=', 0, 0).toStdString());
        setup.set(index,
                  parseValue(setup.mode->constants[index], change.section('=', 1).toStdString()));
    }
    return setup;
}

Setup heightAndTimeSetup() {
    Setup setup = setupOf("godot-template", "integrator=trapezoid");
    addNumber(setup, {"height", 64});
    addNumber(setup, {"time", 0.4});
    setFormula(setup, setup.knobIndex("wall_jump_speed"), "jump_speed");
    setFormula(setup, setup.knobIndex("gravity_down"), "2 * gravity_up");
    setFormula(setup, setup.knobIndex("gravity_up"), "2 * height / time^2");
    setFormula(setup, setup.knobIndex("jump_speed"), "gravity_up * time");
    return setup;
}

Setup linkedSetup() {
    Setup setup = setupOf("godot-template");
    addNumber(setup, {"JUMP_VELOCITY", -300});
    addNumber(setup, {"gravity", 980});
    addNumber(setup, {"SPEED", 130, true});
    setFormula(setup, setup.knobIndex("jump_speed"), "-JUMP_VELOCITY");
    setFormula(setup, setup.knobIndex("gravity_up"), "gravity");
    setFormula(setup, setup.knobIndex("gravity_down"), "gravity");
    setFormula(setup, setup.knobIndex("run_speed"), "SPEED");
    setup.locked = true;
    return setup;
}

Setup among(Setup setup, const std::vector<Rect>& solids, Vec2 spawn) {
    setup.stage = makeStage(levelOf(solids, spawn));
    return setup;
}

std::optional<double> measured(const Setup& setup, std::string_view outcome) {
    return Evaluation(setup)[setup.mode->outcomeIndex(outcome)];
}

std::unique_ptr<Run> played(const Setup& setup, const QString& tape) {
    return setup.mode->play(setup, parseTape(tape.toUtf8().replace(';', '\n')));
}

} // namespace hangtime::test
