#include "app/cli/commands.h"
#include "app/cli/game_levels.h"
#include "app/cli/knob_options.h"
#include "app/cli/output.h"
#include "core/model/numbers.h"
#include "core/solve/solver.h"
#include "presets/files/preset_file.h"
#include "presets/text/json_writer.h"
#include "presets/text/strings.h"

#include <set>

namespace hangtime::cli {
namespace {

Solution solveAsAsked(const Preset& preset, const Arguments& arguments) {
    SolveRequest request = {.checks = preset.checks};
    for (const QString& text : arguments.all("want")) {
        const std::vector<Want> wants = within("--want", [&] {
            return parseWants(preset.setup, text.toStdString(), preset.lengthUnit.toStdString());
        });
        request.wants.insert(request.wants.end(), wants.begin(), wants.end());
    }
    for (const QString& keys : arguments.all("by"))
        for (const QString& key : keys.split(','))
            request.by.push_back(within("--by", [&] { return freeKnob(preset.setup, key); }));
    ProgressLine progress("Solving");
    return solve(preset.setup, request, {.progress = [&](double share) { progress.show(share); }});
}

/// Those that were solved by, then the constants that follow from them.
std::vector<std::size_t> solvedKnobs(const Solution& solution) {
    std::set<std::size_t> followers;
    for (const std::size_t knob : solution.by)
        for (const std::size_t follower : followersOf(solution.setup, knob))
            followers.insert(follower);
    std::vector<std::size_t> knobs = solution.by;
    knobs.insert(knobs.end(), followers.begin(), followers.end());
    return knobs;
}

void printSolutionJson(const Solution& solution, const Preset& before) {
    const Mode& mode = *solution.setup.mode;
    Json constants = Json::object();
    Json numbers = Json::object();
    for (const std::size_t knob : solvedKnobs(solution)) {
        Json& section = solution.setup.isNumber(knob) ? numbers : constants;
        section[std::string(solution.setup.about(knob).key)] = solution.setup[knob];
    }
    Json wanted = Json::object();
    Json achieved = Json::object();
    for (const Achieved& each : solution.achieved) {
        const std::string key(mode.outcomes[each.want.outcome].key);
        wanted[key] = each.want.value;
        achieved[key] = each.value;
    }
    Json moved = Json::object();
    for (const SideEffect& effect : sideEffects(before.setup, solution))
        moved[std::string(mode.outcomes[effect.outcome].key)] = {{"was", effect.before},
                                                                 {"now", effect.after}};
    Json broken = Json::array();
    for (const std::size_t index : solution.broken)
        broken.push_back(before.checks[index].name);
    printJson({{"reached", solution.reached},
               {"numbers", numbers},
               {"constants", constants},
               {"wanted", wanted},
               {"achieved", achieved},
               {"moved", moved},
               {"broken", broken}});
}

void printSolutionTable(const Solution& solution, const Preset& before) {
    Table table;
    table.add({"CONSTANT", "WAS", solution.reached ? "NOW" : "NEAREST"});
    for (const std::size_t knob : solvedKnobs(solution)) {
        const Formula* formula = before.setup.formulaOf(knob);
        const auto text = [&](double value) {
            return formula != nullptr ? readable(value) : toQt(exactText(value));
        };
        table.add({toQt(before.setup.about(knob).key), text(before.setup[knob]),
                   text(solution.setup[knob]),
                   toQt(before.units().label(before.setup.about(knob).unit)),
                   formula != nullptr ? "= " + toQt(formula->text) : ""});
    }
    table.add({});
    table.add({"OUTCOME", "WANTED", "ACHIEVED"});
    for (const Achieved& each : solution.achieved) {
        const Outcome& outcome = before.mode().outcomes[each.want.outcome];
        table.add({toQt(outcome.key), readable(each.want.value), readable(each.value),
                   toQt(before.units().label(outcome.unit)), each.met ? "" : "MISSED"});
    }
    const std::vector<SideEffect> effects = sideEffects(before.setup, solution);
    if (!effects.empty()) {
        table.add({});
        table.add({"ALSO MOVED", "WAS", "NOW"});
    }
    for (const SideEffect& effect : effects) {
        const Outcome& outcome = before.mode().outcomes[effect.outcome];
        table.add({toQt(outcome.key), readable(effect.before), readable(effect.after),
                   toQt(before.units().label(outcome.unit))});
    }
    table.print();
}

void printBrokenChecks(const Solution& solution, const Preset& before) {
    if (solution.broken.empty())
        return;
    Table table;
    table.add({});
    table.add({"BROKEN CHECK", "RULE"});
    for (const std::size_t index : solution.broken)
        table.add(
            {toQt(before.checks[index].name), toQt(ruleText(before.mode(), before.checks[index]))});
    table.print();
}

Exit runSolve(const Arguments& arguments) {
    const Preset preset = presetInGame(arguments);
    if (!arguments.has("want"))
        refuse("--want is needed, such as --want jump_height=4tiles");
    const QString output = arguments.has("output") ? arguments.one("output") : QString();
    const Solution solution =
        within(arguments.operands().first(), [&] { return solveAsAsked(preset, arguments); });
    if (solution.reached && arguments.has("output")) {
        Preset solved = preset;
        solved.setup = solution.setup;
        savePreset(solved, output);
    }
    if (arguments.wantsJson()) {
        printSolutionJson(solution, preset);
    } else {
        printSolutionTable(solution, preset);
        printBrokenChecks(solution, preset);
    }
    if (solution.reached)
        return Exit::Done;
    printMessage(QString("out of reach by these constants; the nearest result is shown") +
                 (arguments.has("output") ? ", and no file is written" : ""));
    return Exit::Failed;
}

} // namespace

Command solveCommand() {
    return {
        "solve",
        "PRESET",
        "Find the constants that give the outcomes you want",
        {{"want", "Outcomes, such as jump_height=4tiles air_time=50ticks, or '4 tiles high'.",
          "OUTCOME=VALUE..."},
         {"by", "The constants or numbers that may change. Without it, suitable ones are chosen.",
          "KEY..."},
         outputOption("Write the solved preset, if every outcome is reached."),
         jsonOption()},
        runSolve,
        FileKind::Preset};
}

} // namespace hangtime::cli
