#include "app/cli/commands.h"
#include "core/model/numbers.h"
#include "presets/files/preset_file.h"
#include "presets/files/preset_numbers.h"
#include "presets/text/strings.h"

namespace hangtime::cli {
namespace {

/// Reads "NAME=VALUE" or "NAME=".
void defineNumber(const QString& definition, bool whole, Preset& preset) {
    Setup& setup = preset.setup;
    const auto [name, text] = splitAssignment(definition, "NAME=VALUE");
    if (text.isEmpty())
        return removeNumber(preset, name);
    Number number = {name.toStdString(), 0, whole};
    number.value = parseValue({.key = number.name}, text.toStdString());
    if (findNumber(setup, number.name) != nullptr)
        setNumbers(setup, {&number, 1});
    else
        addNumber(setup, number);
}

/// Reads "KEY=EXPRESSION" or "KEY=".
void defineFormula(const QString& definition, Setup& setup) {
    const auto [key, text] = splitAssignment(definition, "KEY=EXPRESSION");
    const std::size_t constant = setup.mode->constantIndex(key.toStdString());
    if (text.isEmpty())
        clearFormula(setup, constant);
    else
        setFormula(setup, constant, text.toStdString());
}

Exit save(const Arguments& arguments) {
    Preset preset = arguments.preset(0, LevelNeed::Optional);
    Setup& setup = preset.setup;
    const auto forEach = [&](const QString& option, auto edit) {
        for (const QString& text : arguments.all(option))
            within(arguments.operands().first() + ": --" + option, [&] { edit(text); });
    };
    forEach("number", [&](const QString& text) { defineNumber(text, false, preset); });
    forEach("whole", [&](const QString& text) { defineNumber(text, true, preset); });
    forEach("formula", [&](const QString& text) { defineFormula(text, setup); });
    forEach("lock",
            [&](const QString& key) { lock(setup, setup.mode->constantIndex(key.toStdString())); });
    savePreset(preset, arguments.one("output"));
    return Exit::Done;
}

} // namespace

Command saveCommand() {
    return {"save",
            "PRESET",
            "Write a preset file",
            {outputOption("The file to write."),
             {"number", "Add or change a number. NAME= removes it.", "NAME=VALUE..."},
             {"whole", "The same, for a number that must stay whole.", "NAME=VALUE..."},
             {"formula", "Make a constant follow a formula. KEY= clears it.", "KEY=EXPRESSION..."},
             {"lock", "Take an unlocked constant back to what the game has.", "KEY..."}},
            save,
            FileKind::Preset};
}

} // namespace hangtime::cli
