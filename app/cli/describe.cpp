#include "app/cli/commands.h"
#include "app/cli/output.h"
#include "presets/files/preset_file.h"
#include "presets/text/json_writer.h"
#include "presets/text/strings.h"

namespace hangtime::cli {
namespace {

QString constantJson(const Preset& preset, std::size_t index) {
    const Constant& constant = preset.mode().constants[index];
    QStringList members = {json::member("key", json::text(constant.key)),
                           json::member("value", valueJson(constant, preset.setup.values[index])),
                           json::member("unit", json::text(preset.units().label(constant.unit))),
                           json::member("group", json::text(constant.group)),
                           json::member("published", json::flag(preset.isPublished(index))),
                           json::member("used", json::flag(preset.setup.uses(index))),
                           json::member("meaning", json::text(constant.help))};
    if (constant.isNumeric())
        members.append({json::member("min", json::number(constant.limits.low)),
                        json::member("max", json::number(constant.limits.high))});
    if (constant.kind == Constant::Kind::Choice)
        members.append(json::member(
            "choices", json::textList(toQt(joined(constant.choices, " ")).split(' '))));
    return json::inlineObject(members);
}

void describeAsJson(const Preset& preset) {
    QStringList constants;
    for (std::size_t index = 0; index < preset.setup.values.size(); ++index)
        constants.append(constantJson(preset, index));
    QStringList outcomes;
    for (const Outcome& outcome : preset.mode().outcomes)
        outcomes.append(json::inlineObject(
            {json::member("key", json::text(outcome.key)),
             json::member("unit", json::text(preset.units().label(outcome.unit))),
             json::member("meaning", json::text(outcome.help))}));
    QStringList scenarios;
    for (const Scenario& scenario : preset.mode().scenarios)
        scenarios.append(json::inlineObject({json::member("key", json::text(scenario.key)),
                                             json::member("meaning", json::text(scenario.label))}));
    printLine(json::object({json::member("name", json::text(preset.name)),
                            json::member("mode", json::text(preset.mode().key)),
                            json::member("notes", json::text(preset.notes)),
                            json::member("constants", json::list(constants)),
                            json::member("metrics", json::list(outcomes)),
                            json::member("scenarios", json::list(scenarios))}));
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
    (arguments.wantsJson() ? describeAsJson : describeAsTables)(arguments.preset());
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
