#include "app/cli/commands.h"
#include "app/cli/output.h"
#include "presets/io/preset_file.h"
#include "presets/text/json_writer.h"
#include "presets/text/strings.h"

#include <algorithm>

namespace hangtime::cli {
namespace {

Exit measure(const Arguments& arguments) {
    const Preset preset = arguments.preset();
    const Outcomes outcomes = measureAll(preset.setup);
    QStringList members;
    Table table;
    for (const std::size_t index : preset.mode().quickMetrics()) {
        const Metric& metric = preset.mode().metrics[index];
        members.append(json::member(metric.key, json::number(outcomes[index])));
        table.add({toQt(metric.key), readable(outcomes[index]),
                   outcomes[index] ? toQt(preset.units().label(metric.unit)) : ""});
    }
    if (arguments.wantsJson())
        printLine(json::object(members));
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

Exit compare(const Arguments& arguments) {
    const std::vector<Preset> presets = presetsOfOneMode(arguments);
    const Mode& mode = presets.front().mode();
    const auto withUnit = [](const QString& value, const Preset& preset, Unit unit) {
        return value + " " + toQt(preset.units().label(unit));
    };

    Table table;
    table.add(QStringList{"CONSTANT"} + arguments.operands());
    QStringList constants;
    for (std::size_t index = 0; index < mode.constants.size(); ++index) {
        const Constant& constant = mode.constants[index];
        QStringList values;
        QStringList row = {toQt(constant.key)};
        for (const Preset& preset : presets) {
            const double value = preset.setup.values[index];
            values.append(valueJson(constant, value));
            row.append(withUnit(toQt(valueText(constant, value)), preset, constant.unit));
        }
        if (values.count(values.first()) == values.size())
            continue;
        constants.append(json::member(constant.key, json::inlineList(values)));
        table.add(row);
    }

    std::vector<Outcomes> outcomes(presets.size());
    std::transform(presets.begin(), presets.end(), outcomes.begin(),
                   [](const Preset& preset) { return measureAll(preset.setup); });
    table.add({});
    table.add(QStringList{"METRIC"} + arguments.operands());
    QStringList metrics;
    for (const std::size_t index : mode.quickMetrics()) {
        const Metric& metric = mode.metrics[index];
        QStringList values;
        QStringList row = {toQt(metric.key)};
        for (std::size_t i = 0; i < presets.size(); ++i) {
            const auto value = outcomes[i][index];
            values.append(json::number(value));
            row.append(withUnit(readable(value), presets[i], value ? metric.unit : Unit::None));
        }
        metrics.append(json::member(metric.key, json::inlineList(values)));
        table.add(row);
    }

    if (arguments.wantsJson())
        printLine(json::object({json::member("presets", json::textList(arguments.operands())),
                                json::member("constants", json::object(constants)),
                                json::member("metrics", json::object(metrics))}));
    else
        table.print();
    return Exit::Done;
}

} // namespace

Command measureCommand() {
    return {"measure", "PRESET", "Measure every metric", {jsonOption()}, measure};
}

Command compareCommand() {
    return {"compare",
            "PRESET PRESET...",
            "Show differing constants, and the metrics, side by side",
            {jsonOption()},
            compare};
}

} // namespace hangtime::cli
