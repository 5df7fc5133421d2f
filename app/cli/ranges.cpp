#include "app/cli/check_options.h"
#include "app/cli/commands.h"
#include "app/cli/game_levels.h"
#include "app/cli/knob_options.h"
#include "app/cli/output.h"
#include "core/measure/safe_ranges.h"
#include "presets/text/json_writer.h"
#include "presets/text/strings.h"

namespace hangtime::cli {
namespace {

/// Reads "KEY" or "KEY=LO:HI".
SliderSpan parseSliderSpan(Setup setup, const QString& text) {
    const std::size_t index = freeKnob(setup, text.section('=', 0, 0));
    const Constant about = setup.about(index);
    if (!about.isNumeric())
        refuse(toQt(about.key) + " is not a number, so it has no range");
    if (!text.contains('='))
        return {index, setup.comfortableSpan(index)};
    std::vector<double> ends;
    for (const QString& end : text.section('=', 1).split(':')) {
        setup.set(index, parseValue(about, end.toStdString()));
        ends.push_back(setup[index]);
    }
    if (ends.size() != 2 || ends[0] >= ends[1])
        refuse(inQuotes(text) + " is not of the form KEY=LO:HI, with LO below HI");
    return {index, {ends[0], ends[1]}};
}

std::vector<SliderSpan> slidersAskedFor(const Setup& setup, const Arguments& arguments) {
    std::vector<SliderSpan> sliders;
    for (const QString& text : arguments.all("of"))
        sliders.push_back(within(arguments.operands().first() + ": --of",
                                 [&] { return parseSliderSpan(setup, text); }));
    return sliders.empty() ? slidersInUse(setup) : sliders;
}

std::vector<SafeRange> fullRanges(const Setup& setup, std::span<const Check> checks,
                                  std::span<const SliderSpan> sliders) {
    constexpr double resolution = 1e-6;
    ProgressLine progress("Scanning");
    const Supervision supervision = {.progress = [&](double share) { progress.show(share); }};
    return narrowedBySearches(
        setup, checks, safeRanges(setup, checks, sliders, supervision, resolution), supervision);
}

Exit runRanges(const Arguments& arguments) {
    const Preset preset = presetInGame(arguments);
    const std::vector<Check> checks = requiredChecks(preset, arguments);
    Json results = Json::array();
    Table table;
    table.add({"CONSTANT", "VALUE", "FROM", "TO", "RESULT"});
    for (const SafeRange& range :
         fullRanges(preset.setup, checks, slidersAskedFor(preset.setup, arguments))) {
        const Constant about = preset.setup.about(range.knob);
        const std::string name = preset.setup.nameOf(range.knob);
        const double value = preset.setup[range.knob];
        QStringList heading = {toQt(name),
                               toQt(exactText(value) + " " + preset.units().label(about.unit))};
        Json stretches = Json::array();
        for (const Stretch& stretch : range.stretches) {
            const QString broken =
                stretch.broken ? toQt(nameOfBroken(checks, *stretch.broken)) : QString();
            table.add(heading + QStringList{toQt(exactText(stretch.values.low)),
                                            toQt(exactText(stretch.values.high)),
                                            stretch.broken ? "FAIL: " + broken : "pass"});
            heading.fill("");
            stretches.push_back({{"from", stretch.values.low},
                                 {"to", stretch.values.high},
                                 {"passed", !stretch.broken},
                                 {"broken", stretch.broken ? Json(broken) : Json()}});
        }
        results.push_back({{"constant", name}, {"value", value}, {"stretches", stretches}});
    }
    if (arguments.wantsJson())
        printJson({{"ranges", results}});
    else
        table.print();
    return Exit::Done;
}

} // namespace

Command rangesCommand() {
    return {"ranges",
            "PRESET",
            "Show how far each number and free constant can move before a check fails",
            {{"of", "Only these, each over its slider's span or the one given.", "KEY[=LO:HI]..."},
             ruleOption(),
             jsonOption()},
            runRanges};
}

} // namespace hangtime::cli
