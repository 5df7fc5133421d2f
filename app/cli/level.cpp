#include "app/cli/commands.h"
#include "app/cli/interruption.h"
#include "app/cli/output.h"
#include "presets/files/level_file.h"
#include "presets/game/godot/engine.h"
#include "presets/game/godot/levels.h"
#include "presets/import/godot/scene_copy.h"
#include "presets/import/map_level.h"
#include "presets/import/map_markers.h"
#include "presets/text/files.h"
#include "presets/text/json_writer.h"
#include "presets/text/strings.h"

#include <QJsonArray>

namespace hangtime::cli {
namespace {

/// The numbers of "256,384", or none if `text` is a name.
std::vector<double> coordinatesIn(const QString& text) {
    std::vector<double> numbers;
    for (const QString& part : text.split(',')) {
        const auto number = parseNumber(part.trimmed().toStdString());
        if (!number)
            return {};
        numbers.push_back(*number);
    }
    return numbers.size() > 1 ? numbers : std::vector<double>();
}

QJsonArray jsonOf(const std::vector<double>& numbers) {
    QJsonArray list;
    for (const double number : numbers)
        list.append(number);
    return list;
}

/// A place is a rectangle, or a point that a goal of one tile stands on.
void readGoalOption(const QString& text, double tileSize, MapChoice& choice) {
    std::vector<double> numbers = coordinatesIn(text);
    if (numbers.size() == 2)
        numbers = {numbers[0] - tileSize / 2, numbers[1], tileSize, tileSize};
    if (numbers.empty())
        choice.picks[PieceKind::Goal].append(text);
    else
        choice.goalsAt.push_back(within("--goal", [&] { return toRect(jsonOf(numbers)); }));
}

void readPicks(const Arguments& arguments, double tileSize, MapChoice& choice) {
    for (const PieceKind kind : choosableKinds()) {
        for (const QString& name : arguments.all(choiceOption(kind))) {
            if (kind == PieceKind::Goal)
                readGoalOption(name, tileSize, choice);
            else
                choice.picks[kind].append(name);
        }
    }
    choice.ignore = arguments.all("ignore");
    if (arguments.has("spawn")) {
        if (const auto numbers = coordinatesIn(arguments.one("spawn")); numbers.empty())
            choice.spawn = arguments.one("spawn");
        else
            choice.spawnAt = within("--spawn", [&] { return toPoint(jsonOf(numbers)); });
    }
    if (arguments.has("spring-speed")) {
        const double speed = parseNumber(arguments.one("spring-speed").toStdString()).value_or(0);
        if (speed <= 0 || speed > farthestCoordinate)
            refuse("--spring-speed: expected a number above 0, and at most 1e9");
        choice.springSpeed = speed;
    }
}

QString guessText(const MapGuess* guess) {
    return guess == nullptr ? "" : choiceOption(guess->kind) + (guess->isWeak ? " (weak)" : "");
}

void printChoicesJson(const Map& map) {
    Json sources = Json::array();
    for (const MapSource& source : map.sources)
        sources.push_back({{"name", source.selector},
                           {"kind", source.label},
                           {"cells", source.cells},
                           {"objects", source.objects}});
    Json json = {{"levels", map.content.levels},
                 {"level", map.content.level},
                 {"tile_size", map.content.tileSize},
                 {"layers", sources}};
    for (const PieceKind kind : choosableKinds())
        json["suggested_" + choiceKey(kind).toStdString()] = map.suggested.picked(kind);
    const MapMarkers markers = guessSpawn(map.content);
    json["suggested_spawn"] = markers.spawn ? Json(markers.spawn->name) : Json();
    json["weak"] = Json::array();
    for (const MapGuess& guess : map.guesses.pieces)
        if (guess.isWeak)
            json["weak"].push_back(guess.selector);
    if (markers.spawn && !markers.doubt.isEmpty())
        json["weak"].push_back(markers.spawn->name);
    printJson(json);
}

void printChoices(const Map& map) {
    if (!map.content.levels.isEmpty())
        printLine("Levels: " + map.content.levels.join(", ") + "\nShowing: " + map.content.level +
                  (map.suggested.wholeWorld ? " and its world" : ""));
    printLine("Tile size: " + readable(map.content.tileSize) + " px\n");
    Table table;
    table.add({"layer", "kind", "holds", "suggested"});
    QString anyTile;
    QString anyNode;
    for (const MapSource& source : map.sources) {
        const MapGuess* guess = map.guesses.find(source.selector);
        if (source.kind < MapSource::Kind::TileId || guess != nullptr)
            table.add({source.selector, source.label, source.countText(), guessText(guess)});
        else
            (source.kind == MapSource::Kind::Node ? anyNode : anyTile) = source.selector;
    }
    table.print();
    const MapMarkers markers = guessSpawn(map.content);
    printLine("\nSpawn: " + (markers.spawn ? inQuotes(markers.spawn->name) : "none found") +
              (markers.doubt.isEmpty() ? "" : " (weak)"));
    if (!anyTile.isEmpty())
        printLine("Any tile can be chosen by its id, as in " + anyTile + '.');
    if (!anyNode.isEmpty())
        printLine("Any node can be chosen by its path, as in " + anyNode + '.');
    printLine(
        "To write a level, add -o FILE with --suggested, or with --solid LAYER... and the like.");
}

/// Nobody has looked at a guess that --suggested took, so a weak one stays with the level.
void noteWeakGuesses(const Map& map, const MapChoice& given, const MapChoice& taken, Level& level) {
    QStringList weak;
    for (const MapGuess& guess : map.guesses.pieces)
        if (guess.isWeak && taken.picked(guess.kind).contains(guess.selector) &&
            !given.picked(guess.kind).contains(guess.selector))
            weak.append(inQuotes(guess.selector) + " as " + toQt(about(guess.kind).noun) + 's');
    if (!weak.isEmpty())
        level.leftOut.push_back(("Weak guesses: " + weak.join(", ") + '.').toStdString());
}

void printImport(const ImportedLevel& imported, const QString& path, bool asJson) {
    if (!asJson) {
        printLine("Wrote " + path + ": " + imported.countText() + '.');
        for (const QString& line : imported.notes + imported.leftOut())
            printLine(line);
        return;
    }
    Json json = {{"file", path}};
    for (const KindOfPiece& row : pieceKinds)
        json[std::string(row.key)] = imported.level.count(row.kind);
    json["notes"] = imported.notes;
    json["left_out"] = imported.leftOut();
    printJson(json);
}

QJsonObject copyOfScene(const Arguments& arguments, const QString& path) {
    const QString engine = godot::findEngine(arguments.godot());
    return godot::copyScene(engine, path, interruption());
}

Exit importMap(const Arguments& arguments) {
    MapChoice given = {.level = arguments.has("map-level") ? arguments.one("map-level") : QString(),
                       .wholeWorld = arguments.has("world")};
    const QString path = arguments.operands().first();
    const Map map =
        readMap(path, given, isGodotScene(path) ? copyOfScene(arguments, path) : QJsonObject());
    readPicks(arguments, map.content.tileSize, given);
    const bool isSuggested = arguments.has("suggested");
    if (!isSuggested && !arguments.has("solid") && !arguments.has("one-way")) {
        (arguments.wantsJson() ? printChoicesJson : printChoices)(map);
        if (arguments.has("output"))
            refuse("nothing was written, because --suggested or --solid is needed");
        return Exit::Done;
    }
    const QString output = arguments.one("output");
    for (const QString& file : map.content.files)
        if (isSameFile(file, output))
            refuse(output + ": this is the map or one of its files; write the level to another");
    const MapChoice taken = isSuggested ? withSuggestions(map, given) : given;
    ImportedLevel imported = buildLevel(map, taken);
    imported.requirePlayable();
    noteWeakGuesses(map, given, taken, imported.level);
    saveLevel(imported.level, output);
    printImport(imported, output, arguments.wantsJson());
    return Exit::Done;
}

} // namespace

Command levelCommand() {
    QList<QCommandLineOption> options = {
        {"suggested", "Take the suggestions. Without this or --solid, they are listed."}};
    for (const PieceKind kind : choosableKinds())
        options.emplaceBack(
            choiceOption(kind),
            toQt(about(kind).effect) +
                (kind == PieceKind::Goal ? " Also X,Y or LEFT,BOTTOM,WIDTH,HEIGHT." : ""),
            "LAYER...");
    options += {{"ignore", "Take this out of whatever holds it.", "LAYER..."},
                {"spawn", "Where the player starts: an object, or X,Y.", "NAME"},
                {"spring-speed", "How fast springs launch, in px/s.", "SPEED"},
                {QStringList{"map-level", "level"}, "Which level of an LDtk project.", "NAME"},
                {"world", "Join that level to the others of its world."},
                godotOption(),
                outputOption("The level file to write."),
                jsonOption()};
    return {"level", "MAP",     "Make a level file from a " + mapFormatNames(),
            options, importMap, FileKind::Level};
}

} // namespace hangtime::cli
