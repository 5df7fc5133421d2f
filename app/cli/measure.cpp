#include "app/cli/commands.h"
#include "app/cli/output.h"
#include "core/measure/in_use.h"
#include "core/model/numbers.h"
#include "presets/files/preset_file.h"
#include "presets/text/json_writer.h"
#include "presets/text/strings.h"

#include <algorithm>

namespace hangtime::cli {
namespace {

Exit measure(const Arguments& arguments) {
    const Preset preset = arguments.preset();
    const Measurements measurements = measureAll(preset.setup);
    Json json = Json::object();
    Table table;
    for (const std::size_t index : preset.mode().quickOutcomes()) {
        const Outcome& outcome = preset.mode().outcomes[index];
        json[std::string(outcome.key)] = measurements[index];
        if (isInUse(preset.setup, outcome))
            table.add({toQt(outcome.key), readable(measurements[index]),
                       measurements[index] ? toQt(preset.units().label(outcome.unit)) : ""});
    }
    if (arguments.wantsJson())
        printJson(json);
    else
        table.print();
    return Exit::Done;
}

std::vector<Preset> presetsOfOneMode(const Arguments& arguments) {
    std::vector<Preset> presets;
    for (const QString& name : arguments.operands()) {
        presets.push_back(arguments.preset(std::ssize(presets)));
        if (presets.back().setup.mode != presets.front().setup.mode)
            refuse(
                QString("%1: mode: a %2 preset cannot be compared with a %3 preset")
                    .arg(name, toQt(presets.back().mode().key), toQt(presets.front().mode().key)));
    }
    return presets;
}

/// Adds a row for each of the first preset's numbers in which the presets differ.
Json compareNumbers(const std::vector<Preset>& presets, Table& table) {
    Json numbers = Json::object();
    for (const Number& first : presets.front().setup.numbers) {
        Json values = Json::array();
        QStringList row = {toQt(first.name)};
        for (const Preset& preset : presets) {
            const Number* number = findNumber(preset.setup, first.name);
            values.push_back(number != nullptr ? Json(number->value) : Json());
            row.append(number != nullptr ? toQt(exactText(number->value)) : "none");
        }
        if (std::count(values.begin(), values.end(), values.front()) == std::ssize(presets))
            continue;
        numbers[first.name] = values;
        table.add(row);
    }
    return numbers;
}

Exit compare(const Arguments& arguments) {
    const std::vector<Preset> presets = presetsOfOneMode(arguments);
    const Mode& mode = presets.front().mode();
    const auto withUnit = [](const QString& value, const Preset& preset, Unit unit) {
        return value + " " + toQt(preset.units().label(unit));
    };

    Table table;
    table.add(QStringList{"CONSTANT"} + arguments.operands());
    const Json numbers = compareNumbers(presets, table);
    Json constants = Json::object();
    for (std::size_t index = 0; index < mode.constants.size(); ++index) {
        const Constant& constant = mode.constants[index];
        Json values = Json::array();
        QStringList row = {toQt(constant.key)};
        for (const Preset& preset : presets) {
            const double value = preset.setup.values[index];
            values.push_back(valueJson(constant, value));
            row.append(withUnit(toQt(valueText(constant, value)), preset, constant.unit));
        }
        if (std::count(values.begin(), values.end(), values.front()) == std::ssize(presets))
            continue;
        constants[std::string(constant.key)] = values;
        table.add(row);
    }

    std::vector<Measurements> measurements(presets.size());
    std::transform(presets.begin(), presets.end(), measurements.begin(),
                   [](const Preset& preset) { return measureAll(preset.setup); });
    table.add({});
    table.add(QStringList{"OUTCOME"} + arguments.operands());
    Json outcomes = Json::object();
    for (const std::size_t index : mode.quickOutcomes()) {
        const Outcome& outcome = mode.outcomes[index];
        Json values = Json::array();
        QStringList row = {toQt(outcome.key)};
        for (std::size_t i = 0; i < presets.size(); ++i) {
            const auto value = measurements[i][index];
            values.push_back(value);
            row.append(withUnit(readable(value), presets[i], value ? outcome.unit : Unit::None));
        }
        outcomes[std::string(outcome.key)] = values;
        const auto usesIt = [&](const Preset& preset) { return isInUse(preset.setup, outcome); };
        if (std::any_of(presets.begin(), presets.end(), usesIt))
            table.add(row);
    }

    if (arguments.wantsJson())
        printJson({{"presets", arguments.operands()},
                   {"numbers", numbers},
                   {"constants", constants},
                   {"metrics", outcomes}});
    else
        table.print();
    return Exit::Done;
}

} // namespace

Command measureCommand() {
    return {"measure", "PRESET", "Measure every outcome", {jsonOption()}, measure};
}

Command compareCommand() {
    return {"compare",
            "PRESET PRESET...",
            "Show differing constants, and the outcomes, side by side",
            {jsonOption()},
            compare};
}

} // namespace hangtime::cli
