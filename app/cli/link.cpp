#include "app/cli/commands.h"
#include "app/cli/output.h"
#include "core/model/numbers.h"
#include "presets/files/preset_file.h"
#include "presets/game/live_addon.h"
#include "presets/game/suggestions.h"
#include "presets/text/json_writer.h"
#include "presets/text/strings.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace hangtime::cli {
namespace {

/// A --number. Both halves can hold colons, so the file is the first part that could be one.
struct NumberOption {
    QString file;
    QString name;

    explicit NumberOption(const QString& text) {
        qsizetype colon = text.indexOf(':');
        while (colon >= 0 && !canHoldNumbers(text.first(colon)))
            colon = text.indexOf(':', colon + 1);
        if (colon < 0) // so that the error is about the file
            colon = text.lastIndexOf(':');
        if (colon <= 0 || colon == text.size() - 1)
            refuse("--number: " + inQuotes(text) + " is not of the form FILE:NAME");
        file = text.first(colon).remove(QRegularExpression("^res://"));
        name = text.sliced(colon + 1);
    }

    /// From the game's folder. It may have been given from there, or from the current folder.
    QString fileIn(const QDir& game) const {
        const bool isFromHere = QFileInfo::exists(file) && !game.exists(file);
        if (!isFromHere && !QDir::isAbsolutePath(file))
            return QDir::cleanPath(file);
        const QDir real(game.canonicalPath());
        const QFileInfo given(file);
        return real.relativeFilePath(QDir(given.canonicalPath()).filePath(given.fileName()));
    }
};

void chooseGameFolder(Preset& preset, const Arguments& arguments) {
    if (arguments.operands().size() > 1)
        return setGameFolder(preset, arguments.operands().at(1));
    if (preset.game)
        return;
    QStringList files;
    for (const QString& text : arguments.all("number"))
        files.append(NumberOption(text).file);
    if (files.isEmpty())
        refuse(arguments.operands().first() + ": it has no game yet; give the game's FOLDER");
    setGameFolder(preset, gameFolderOf(files));
}

/// Returns the name that each has in a formula, by the NAME that was typed.
std::map<QString, QString> linkGivenNumbers(Preset& preset, GameFiles& files,
                                            const Arguments& arguments) {
    std::map<QString, QString> names;
    for (const QString& text : arguments.all("number")) {
        const NumberOption option(text);
        const GameNumber number = lookUpNumber(files, option.fileIn(files.folder()), option.name);
        const QString name = linkNumber(preset, files, number, option.name);
        if (name != option.name)
            printMessage(text + " is linked as " + name);
        names.try_emplace(option.name, name);
    }
    return names;
}

void setGivenFormulas(Preset& preset, const std::map<QString, QString>& names,
                      const Arguments& arguments) {
    for (const QString& assignment : arguments.all("formula")) {
        auto [key, formula] = splitAssignment(assignment, "KEY=EXPRESSION");
        for (const auto& [typed, name] : names)
            formula.replace(QRegularExpression(R"((?<![\w.]))" + QRegularExpression::escape(typed) +
                                               R"((?![\w.]))"),
                            name);
        setFormula(preset.setup, preset.mode().constantIndex(key.toStdString()),
                   formula.toStdString());
    }
}

void rereadLinks(Preset& preset) {
    for (const auto& [name, reading] : readLinks(*preset.game)) {
        if (!reading.literal)
            refuse(reading.problem);
        takeFromGame(preset, name, *reading.literal);
    }
}

Json gameNumberJson(const GameNumber& number) {
    return {{"file", number.file},
            {"line", number.literal.line},
            {"name", number.literal.name},
            {"value", number.literal.value}};
}

void listLinks(const Preset& preset, GameFiles& files, Table& table, Json& list) {
    Overrides overrides(files);
    const LinkedValues values = linkedValues(preset);
    for (const auto& [name, reading] : readLinks(*preset.game)) {
        const NumberLink& link = preset.game->links.at(name);
        const double value = values.contains(name) ? values.at(name) : link.seen;
        if (!reading.literal) {
            table.add({name, readable(value), link.file, reading.problem});
            list.push_back({{"number", name}, {"file", link.file}, {"problem", reading.problem}});
            continue;
        }
        const GameNumber number = {link.file, *reading.literal};
        QStringList notes = {overrideNote(overrides, number)};
        if (number.literal.value != value)
            notes.prepend("the game has " + toQt(exactText(number.literal.value)));
        notes.removeAll(QString());
        table.add({name, readable(value), number.where(), notes.join("; ")});
        list.push_back(gameNumberJson(number));
        list.back().update({{"number", name}, {"note", notes.join("; ")}});
    }
}

void listSuggestions(const Preset& preset, GameFiles& files, Table& table, Json& list) {
    for (const Suggestion& suggestion : suggestLinks(preset.setup, files)) {
        const QString key = toQt(preset.mode().constants[suggestion.constant].key);
        Json numbers = Json::array();
        QStringList row = {key, readable(preset.setup.values[suggestion.constant]),
                           suggestion.formula()};
        for (const GameNumber& number : suggestion.numbers) {
            numbers.push_back(gameNumberJson(number));
            table.add(row +
                      QStringList{number.where(),
                                  number.literal.name + " = " + readable(number.literal.value),
                                  numbers.size() == 1 ? suggestion.note : QString()});
            row.fill({});
        }
        list.push_back({{"constant", key},
                        {"formula", suggestion.formula()},
                        {"value", suggestion.value},
                        {"numbers", numbers},
                        {"note", suggestion.note}});
    }
}

void printLinks(const Preset& preset, GameFiles& files, const Arguments& arguments) {
    Json links = Json::array();
    Table linked;
    linked.add({"Number", "Value", "Linked to"});
    listLinks(preset, files, linked, links);
    Json suggestions = Json::array();
    Table suggested;
    suggested.add({"Constant", "Value", "Could be", "Where", "Number"});
    const bool suggests = !arguments.has("output");
    if (suggests)
        listSuggestions(preset, files, suggested, suggestions);

    if (arguments.wantsJson())
        return printJson({{"links", links}, {"suggestions", suggestions}});
    if (!links.empty())
        linked.print();
    if (!suggests)
        return;
    if (!links.empty())
        printLine({});
    if (suggestions.empty())
        return printLine("No number looks like a constant that is still unlinked. Suggestions go "
                         "by value, so match the preset to a recording of the game first.");
    suggested.print();
    printLine("\nLink the first of each with --suggested -o FILE, or choose with --number "
              "FILE:NAME --formula KEY=EXPRESSION -o FILE.");
}

Exit linkGame(const Arguments& arguments) {
    Preset preset = arguments.preset(0, LevelNeed::Optional);
    chooseGameFolder(preset, arguments);
    if (arguments.has("install-addon")) {
        printLine(installLiveAddon(preset.game->folder).join('\n'));
        return Exit::Done;
    }
    const QStringList edits = {"number", "formula", "suggested", "unlink", "reread", "output"};
    const bool saves = std::ranges::any_of(edits, [&](auto& edit) { return arguments.has(edit); });
    const QString output = saves ? arguments.one("output") : QString();

    GameFiles files(preset.game->folder);
    for (const QString& name : arguments.all("unlink"))
        unlinkNumber(preset, name);
    if (arguments.has("reread"))
        rereadLinks(preset);
    setGivenFormulas(preset, linkGivenNumbers(preset, files, arguments), arguments);
    if (arguments.has("suggested"))
        acceptTheLikeliest(preset, files, suggestLinks(preset.setup, files));
    if (saves)
        savePreset(preset, output);
    printLinks(preset, files, arguments);
    return Exit::Done;
}

} // namespace

Command linkCommand() {
    return {"link",
            "PRESET [FOLDER]",
            "List the numbers in a game's files that look like the constants, or link them",
            {{"number", "Link a declaration or key. A formula calls it NAME.", "FILE:NAME..."},
             {"formula", "Say how a constant follows from numbers.", "KEY=EXPRESSION..."},
             {"suggested", "Link the first suggestion for each constant."},
             {"unlink", "Take away a number's link.", "NAME..."},
             {"reread", "Take the values that the game's files hold now."},
             {"install-addon", "Only add the add-on for live writing to a Godot 4 project."},
             outputOption("The linked preset to write."),
             jsonOption()},
            linkGame,
            FileKind::Preset};
}

} // namespace hangtime::cli
