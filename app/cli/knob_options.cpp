#include "app/cli/knob_options.h"

#include "core/model/numbers.h"
#include "presets/files/built_in.h"
#include "presets/text/strings.h"

namespace hangtime::cli {
namespace {

void applySetting(const QString& setting, Setup& setup) {
    const auto [name, text] = splitAssignment(setting, "KEY=VALUE");
    const std::size_t knob = setup.knobIndex(name.toStdString());
    const Constant about = setup.about(knob);
    const bool daily = about.key == "seed" && text.toLower() == "daily";
    const double value = daily ? todaysSeed() : parseValue(about, text.toStdString());
    if (value != setup[knob])
        setup.set(freeKnob(setup, name), value);
}

} // namespace

QList<QCommandLineOption> settingOptions() {
    return {
        {"set", "Change a number, a constant, tick_rate or integrator. Repeatable.", "KEY=VALUE"},
        {"unlock", "Free a constant that is locked or follows a formula. Repeatable.", "KEY"}};
}

void applySettings(const Arguments& arguments, Setup& setup) {
    for (const QString& key : arguments.all("unlock"))
        within("--unlock", [&] { unlock(setup, setup.mode->constantIndex(key.toStdString())); });
    for (const QString& setting : arguments.all("set"))
        within("--set", [&] { applySetting(setting, setup); });
}

std::size_t freeKnob(const Setup& setup, const QString& name) {
    const std::size_t knob = setup.knobIndex(name.toStdString());
    try {
        setup.requireFree(knob);
    } catch (const InputError& error) {
        refuse(toQt(error.what()) + " (--unlock " + toQt(setup.about(knob).key) + ')');
    }
    return knob;
}

} // namespace hangtime::cli
