#include "app/cli/commands.h"
#include "app/cli/output.h"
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
                 {"meaning", constant.help}};
    if (constant.isNumeric()) {
        json["min"] = constant.limits.low;
        json["max"] = constant.limits.high;
    }
    for (const std::string_view choice : constant.choices)
        json["choices"].push_back(choice);
    return json;
}

void describeAsJson(const Preset& preset) {
    Json json = {{"name", preset.name}, {"mode", preset.mode().key}, {"notes", preset.notes}};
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

    Table constants;
    constants.add({});
    constants.add({"CONSTANT", "VALUE", "UNIT", "SOURCE", "MEANING"});
    for (std::size_t index = 0; index < mode.constants.size(); ++index) {
        const Constant& constant = mode.constants[index];
        const QString choices =
            constant.choices.empty() ? "" : " (" + toQt(joined(constant.choices)) + ")";
        constants.add({toQt(constant.key), toQt(valueText(constant, preset.setup.values[index])),
                       toQt(preset.units().label(constant.unit)),
                       !preset.setup.uses(index)   ? "unused"
                       : preset.isPublished(index) ? "published"
                                                   : "chosen",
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
            "Explain its constants, outcomes and scenarios",
            {jsonOption()},
            describe};
}

} // namespace hangtime::cli
