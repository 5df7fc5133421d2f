#include "app/cli/commands.h"
#include "app/cli/output.h"
#include "core/model/numbers.h"
#include "presets/files/preset_file.h"
#include "presets/text/json_writer.h"
#include "presets/text/strings.h"

namespace hangtime::cli {
namespace {

Json constantJson(const Preset& preset, std::size_t index) {
    const Constant& constant = preset.mode().constants[index];
    Json json = {{"key", constant.key},
                 {"value", valueJson(constant, preset.setup.values[index])},
                 {"unit", preset.units().label(constant.unit)},
                 {"group", constant.group},
                 {"published", preset.isPublished(index)},
                 {"used", preset.setup.uses(index)},
                 {"free", preset.setup.isFree(index)},
                 {"meaning", constant.help}};
    if (const Formula* formula = preset.setup.formulaOf(index))
        json["formula"] = formula->text;
    if (preset.setup.unlocked.contains(index))
        json["in_game"] = valueJson(constant, asInGame(preset.setup)[index]);
    if (constant.isNumeric()) {
        json["min"] = constant.limits.low;
        json["max"] = constant.limits.high;
    }
    for (const std::string_view choice : constant.choices)
        json["choices"].push_back(choice);
    return json;
}

/// The keys of the constants that follow from a number.
std::vector<std::string_view> keysSetBy(const Setup& setup, std::size_t knob) {
    std::vector<std::string_view> keys;
    for (const std::size_t follower : followersOf(setup, knob))
        keys.push_back(setup.about(follower).key);
    return keys;
}

QString sourceOf(const Preset& preset, std::size_t index) {
    const Setup& setup = preset.setup;
    if (!setup.uses(index))
        return "unused";
    if (setup.formulaOf(index) != nullptr)
        return "formula";
    if (setup.unlocked.contains(index))
        return setup[index] != asInGame(setup)[index] ? "needs code" : "unlocked";
    return setup.locked ? "locked" : preset.isPublished(index) ? "published" : "chosen";
}

void printNumbersAndFormulas(const Setup& setup) {
    Table numbers;
    if (!setup.numbers.empty()) {
        numbers.add({});
        numbers.add({"NUMBER", "VALUE", "SETS"});
    }
    for (const Number& number : setup.numbers)
        numbers.add({toQt(number.name),
                     toQt(exactText(number.value) + (number.whole ? " (whole)" : "")),
                     toQt(joined(keysSetBy(setup, setup.knobIndex(number.name))))});
    numbers.print();

    Table formulas;
    if (!setup.formulas.empty()) {
        formulas.add({});
        formulas.add({"CONSTANT", "FORMULA"});
    }
    for (const Formula& formula : setup.formulas)
        formulas.add({toQt(setup.about(formula.constant).key), toQt(formula.text),
                      setup.isFree(formula.constant) ? "unlocked" : ""});
    formulas.print();
}

void describeAsJson(const Preset& preset) {
    Json json = {{"name", preset.name}, {"mode", preset.mode().key}, {"notes", preset.notes}};
    json["numbers"] = Json::array();
    for (const Number& number : preset.setup.numbers)
        json["numbers"].push_back(
            {{"name", number.name},
             {"value", number.value},
             {"whole", number.whole},
             {"sets", keysSetBy(preset.setup, preset.setup.knobIndex(number.name))}});
    for (std::size_t index = 0; index < preset.setup.values.size(); ++index)
        json["constants"].push_back(constantJson(preset, index));
    for (const Outcome& outcome : preset.mode().outcomes)
        json["metrics"].push_back({{"key", outcome.key},
                                   {"unit", preset.units().label(outcome.unit)},
                                   {"meaning", outcome.help}});
    for (const Scenario& scenario : preset.mode().scenarios)
        json["scenarios"].push_back({{"key", scenario.key}, {"meaning", scenario.label}});
    printJson(json);
}

void describeAsTables(const Preset& preset) {
    const Mode& mode = preset.mode();
    Table heading;
    heading.add({"Name", preset.name});
    heading.add({"Mode", toQt(mode.key)});
    heading.add({"Tile", readable(preset.setup.tileSize) + " " + preset.lengthUnit});
    heading.add({"Notes", preset.notes});
    heading.print();
    printNumbersAndFormulas(preset.setup);

    Table constants;
    constants.add({});
    constants.add({"CONSTANT", "VALUE", "UNIT", "SOURCE", "MEANING"});
    for (std::size_t index = 0; index < mode.constants.size(); ++index) {
        const Constant& constant = mode.constants[index];
        const QString choices =
            constant.choices.empty() ? "" : " (" + toQt(joined(constant.choices)) + ")";
        constants.add({toQt(constant.key), toQt(valueText(constant, preset.setup.values[index])),
                       toQt(preset.units().label(constant.unit)), sourceOf(preset, index),
                       toQt(constant.help) + choices});
    }
    constants.print();

    Table rest;
    rest.add({});
    rest.add({"OUTCOME", "UNIT", "MEANING"});
    for (const Outcome& outcome : mode.outcomes)
        rest.add({toQt(outcome.key), toQt(preset.units().label(outcome.unit)), toQt(outcome.help)});
    rest.add({});
    rest.add({"SCENARIO"});
    for (const Scenario& scenario : mode.scenarios)
        rest.add({toQt(scenario.key), "", toQt(scenario.label)});
    rest.print();
}

Exit describe(const Arguments& arguments) {
    (arguments.wantsJson() ? describeAsJson
                           : describeAsTables)(arguments.preset(0, LevelNeed::Optional));
    return Exit::Done;
}

} // namespace

Command describeCommand() {
    return {"describe",
            "PRESET",
            "Explain its numbers, constants, outcomes and scenarios",
            {jsonOption()},
            describe};
}

} // namespace hangtime::cli
