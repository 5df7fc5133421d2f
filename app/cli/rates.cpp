#include "app/cli/check_options.h"
#include "app/cli/commands.h"
#include "app/cli/game_levels.h"
#include "app/cli/output.h"
#include "core/measure/frame_rates.h"
#include "core/measure/in_use.h"
#include "presets/text/json_writer.h"
#include "presets/text/strings.h"

namespace hangtime::cli {
namespace {

Json frameRateJson(const AtFrameRate& column, const Mode& mode, std::span<const Check> checks) {
    Json outcomes = Json::object();
    for (const std::size_t index : mode.quickOutcomes())
        outcomes[std::string(mode.outcomes[index].key)] = column.measurements[index];
    Json verdicts = Json::array();
    for (std::size_t index = 0; index < checks.size(); ++index)
        verdicts.push_back({{"name", checks[index].name},
                            {"passed", column.verdicts[index].passed},
                            {"margin", column.verdicts[index].margin}});
    return {{"tick_rate", column.rate}, {"metrics", outcomes}, {"checks", verdicts}};
}

void printFrameRates(std::span<const AtFrameRate> columns, const Preset& preset,
                     std::span<const Check> checks) {
    Table table;
    const auto addRow = [&](const QString& name, const auto& cell, Unit unit = Unit::None) {
        QStringList row = {name};
        for (const AtFrameRate& column : columns)
            row.append(cell(column));
        table.add(row << toQt(preset.units().label(unit)));
    };
    addRow("OUTCOME", [](const AtFrameRate& column) { return readable(column.rate) + " Hz"; });
    for (const std::size_t index : outcomesInUse(preset.setup)) {
        const Outcome& outcome = preset.mode().outcomes[index];
        addRow(
            toQt(outcome.key),
            [&](const AtFrameRate& column) { return readable(column.measurements[index]); },
            outcome.unit);
    }
    if (!checks.empty())
        table.add({});
    for (std::size_t index = 0; index < checks.size(); ++index)
        addRow(toQt(checks[index].name), [&](const AtFrameRate& column) {
            return column.verdicts[index].passed ? "pass" : "FAIL";
        });
    table.print();
}

Exit runRates(const Arguments& arguments) {
    const Preset preset = presetInGame(arguments);
    const std::vector<Check> checks = givenChecks(preset, arguments);
    const std::vector<AtFrameRate> columns = frameRateTable(preset.setup, checks);
    if (arguments.wantsJson()) {
        Json results = Json::array();
        for (const AtFrameRate& column : columns)
            results.push_back(frameRateJson(column, preset.mode(), checks));
        printJson({{"rates", results}});
    } else {
        printFrameRates(columns, preset, checks);
    }
    return Exit::Done;
}

} // namespace

Command ratesCommand() {
    return {"rates",
            "PRESET",
            "Show the outcomes and checks at 30, 50, 60, 120 and 144 Hz",
            {ruleOption(), jsonOption()},
            runRates};
}

} // namespace hangtime::cli
