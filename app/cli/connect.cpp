#include "presets/game/godot/connect.h"

#include "app/cli/commands.h"
#include "app/cli/interruption.h"
#include "app/cli/output.h"
#include "app/cli/proof_output.h"
#include "core/model/numbers.h"
#include "presets/files/preset_file.h"
#include "presets/game/godot/engine.h"
#include "presets/game/links.h"
#include "presets/text/json_writer.h"
#include "presets/text/strings.h"

namespace hangtime::cli {
namespace {

GodotSetup givenPlayer(const Arguments& arguments) {
    GodotSetup player = {arguments.all("scene").value(0), arguments.all("node").value(0)};
    for (const QString& assignment : arguments.all("action")) {
        const auto [ours, theirs] = splitAssignment(assignment, "jump=NAME");
        const Input action =
            within("--action", [name = ours] { return parseActions(name.toStdString()); });
        player.actions[toQt(actionsText(action))] = theirs;
    }
    return player;
}

void printNumbers(const Preset& preset) {
    const Setup& setup = preset.setup;
    const std::map<QString, LinkReading> readings = readLinks(*preset.game);
    Table numbers;
    numbers.add({"NUMBER", "VALUE", "WHERE"});
    for (const Number& number : setup.numbers) {
        const std::optional<Literal>& literal = readings.at(toQt(number.name)).literal;
        const QString line = literal && literal->line > 0 ? ':' + QString::number(literal->line)
                                                          : ", at its default";
        numbers.add({toQt(number.name), readable(number.value),
                     preset.game->links.at(toQt(number.name)).file + line});
    }
    Table formulas;
    for (const Formula& formula : setup.formulas)
        formulas.add(
            {toQt(setup.mode->constants[formula.constant].key), "= " + toQt(formula.text)});
    for (const Table* table : {&numbers, &formulas}) {
        printLine({});
        table->print();
    }
}

void printConnectionJson(const godot::Connection& connection) {
    const Setup& setup = connection.preset.setup;
    const GodotSetup& player = *connection.preset.game->godot;
    Json json = proofJson(connection.proof);
    json["notes"] = connection.notes;
    json["scene"] = player.scene;
    json["node"] = player.node;
    json["numbers"] = json["formulas"] = Json::object();
    for (const Number& number : setup.numbers)
        json["numbers"][number.name] = number.value;
    for (const Formula& formula : setup.formulas)
        json["formulas"][std::string(setup.mode->constants[formula.constant].key)] = formula.text;
    printJson(json);
}

Exit runConnect(const Arguments& arguments) {
    const QString output = arguments.one("output");
    godot::ConnectRequest request = {godot::projectFolderOf(arguments.operands().first()),
                                     arguments.godot(), givenPlayer(arguments)};
    std::optional<ProgressLine> line;
    request.onStep = [&](const QString& step) { line.emplace(step); };
    request.onProof = [&](const godot::Proof& proof) {
        line.reset();
        if (!arguments.wantsJson())
            printLine(godot::proofText(proof));
        std::fflush(stdout);
    };
    godot::Connection connection =
        godot::connectGame(request, {interruption(), [&](double share) { line->show(share); }});
    line.reset();

    if (arguments.has("name"))
        connection.preset.name = arguments.one("name");
    savePreset(connection.preset, output);
    godot::trust(request.folder);
    if (arguments.wantsJson()) {
        printConnectionJson(connection);
    } else {
        if (!connection.preset.setup.numbers.empty())
            printNumbers(connection.preset);
        printLine('\n' + connection.notes.join('\n'));
    }
    return Exit::Done;
}

} // namespace

Command connectCommand() {
    return {
        "connect",
        "FOLDER",
        "Run a Godot 4 game, and make a preset of its own numbers and levels",
        {outputOption("Write the preset here."),
         {"scene", "The scene to play the player in, if the guess is wrong.", "SCENE"},
         {"node", "The player's path in that scene.", "PATH"},
         {"action", "The game's action for left, right, jump or dash. Repeatable.", "jump=NAME"},
         godotOption(),
         jsonOption()},
        runConnect,
        FileKind::Preset};
}

} // namespace hangtime::cli
