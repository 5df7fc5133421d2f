#include "app/cli/commands.h"
#include "app/cli/output.h"
#include "presets/files/level_file.h"
#include "presets/import/map_level.h"
#include "presets/text/files.h"
#include "presets/text/json_writer.h"
#include "presets/text/strings.h"

namespace hangtime::cli {
namespace {

QString suggestionFor(const MapSource& source, const MapChoice& suggested) {
    if (suggested.solid.contains(source.selector))
        return "solid";
    return suggested.oneWay.contains(source.selector) ? "one-way" : "";
}

void printChoicesJson(const Map& map) {
    Json sources = Json::array();
    for (const MapSource& source : map.sources)
        sources.push_back({{"name", source.selector},
                           {"kind", source.label},
                           {"cells", source.cells},
                           {"objects", source.objects}});
    printJson({{"levels", map.content.levels},
               {"level", map.content.level},
               {"tile_size", map.content.tileSize},
               {"layers", sources},
               {"suggested_solid", map.suggested.solid},
               {"suggested_one_way", map.suggested.oneWay}});
}

void printChoices(const Map& map) {
    if (!map.content.levels.isEmpty())
        printLine("Levels: " + map.content.levels.join(", ") + "\nShowing: " + map.content.level);
    printLine("Tile size: " + readable(map.content.tileSize) + " px\n");
    Table table;
    table.add({"layer", "kind", "holds", "suggested"});
    for (const MapSource& source : map.sources)
        table.add({source.selector, source.label, source.countText(),
                   suggestionFor(source, map.suggested)});
    table.print();
    printLine("\nTo write a level, add: --solid LAYER... [--one-way LAYER...] -o FILE");
}

void printImport(const ImportedLevel& imported, const QString& path, bool asJson) {
    const auto count = [&](PieceKind kind) { return std::ssize(imported.level.rects(kind)); };
    if (asJson)
        return printJson({{"file", path},
                          {"solids", count(PieceKind::Solid)},
                          {"one_way", count(PieceKind::OneWay)},
                          {"notes", imported.notes},
                          {"left_out", imported.leftOut}});
    printLine(QString("Wrote %1: %2, %3.")
                  .arg(path, countOf(count(PieceKind::Solid), "solid"),
                       countOf(count(PieceKind::OneWay), "one-way platform")));
    for (const QString& line : imported.notes + imported.leftOut)
        printLine(line);
}

Exit importMap(const Arguments& arguments) {
    const MapChoice choice = {arguments.has("map-level") ? arguments.one("map-level") : QString(),
                              arguments.all("solid"), arguments.all("one-way")};
    const Map map = readMap(arguments.operands().first(), choice.level);
    if (choice.solid.isEmpty() && choice.oneWay.isEmpty()) {
        (arguments.wantsJson() ? printChoicesJson : printChoices)(map);
        if (arguments.has("output"))
            refuse("nothing was written, because --solid is needed");
        return Exit::Done;
    }
    const QString output = arguments.one("output");
    for (const QString& file : map.content.files)
        if (isSameFile(file, output))
            refuse(output + ": this is the map or one of its files; write the level to another");
    const ImportedLevel imported = buildLevel(map, choice);
    imported.requirePlayable();
    saveLevel(imported.level, output);
    printImport(imported, output, arguments.wantsJson());
    return Exit::Done;
}

} // namespace

Command levelCommand() {
    return {"level",
            "MAP",
            "Make a level file from a Tiled or LDtk map",
            {{"solid", "What is solid. Without it, the choices are listed.", "LAYER..."},
             {"one-way", "What stops a body only from above.", "LAYER..."},
             {QStringList{"map-level", "level"}, "Which level of an LDtk project.", "NAME"},
             outputOption("The level file to write."),
             jsonOption()},
            importMap,
            FileKind::Level};
}

} // namespace hangtime::cli
