#include "app/cli/command.h"

#include "app/cli/knob_options.h"
#include "app/cli/output.h"
#include "presets/files/built_in.h"
#include "presets/text/strings.h"

#include <QFileInfo>

namespace hangtime::cli {
namespace {

/// The tile size of the level that a preset was stored with, if that is known.
std::optional<double> ownLevelTileSize(const Preset& preset) {
    if (preset.levelSource.path.isEmpty())
        return preset.setup.stage->level.tileSize;
    try {
        return loadLevel(preset.levelSource).tileSize;
    } catch (const InputError&) {
        return std::nullopt;
    }
}

bool writesAFile(const Command& command) {
    return std::ranges::any_of(command.options, [](const QCommandLineOption& option) {
        return option.names().contains("output") && option.valueName().startsWith("FILE");
    });
}

/// Before the command runs, so that no long job ends in a refusal.
void requireRoomForOutput(const Command& command, const Arguments& arguments) {
    const QString objection = objectionToReplacing(arguments.one("output"), command.writes);
    if (!objection.isEmpty() && !arguments.has("force"))
        refuse(objection + "; choose another name, or give --force to replace it");
}

void printHelp(const Command& command, const QList<QCommandLineOption>& options) {
    printLine(QString("Usage: hangtime-cli %1 %2").arg(command.name, command.operands).trimmed() +
              " [options]\n\n" + command.summary + ".\n");
    Table table;
    for (const QCommandLineOption& option : options) {
        QStringList names;
        for (const QString& name : option.names())
            names.append((name.size() == 1 ? "-" : "--") + name);
        table.add({"  " + names.join(", ") + " " + option.valueName(), option.description()});
    }
    table.print();
}

void requireOperands(const Command& command, const QStringList& given) {
    const QStringList wanted = command.operands.split(' ', Qt::SkipEmptyParts);
    if (given.size() < wanted.size() - command.operands.count('['))
        refuse(QString("%1 needs %2").arg(command.name, command.operands));
    if (given.size() > wanted.size() && !command.operands.endsWith("..."))
        refuse(command.name + " does not expect " + inQuotes(given[wanted.size()]));
}

/// Lets an option whose value name ends in "..." take several words: `--by a b` is `--by a --by b`.
QStringList spreadLists(const QStringList& words, const QList<QCommandLineOption>& options,
                        qsizetype operandsWanted) {
    QStringList result = {"hangtime-cli"};
    QString list;
    bool valueIsNext = false;
    for (const QString& word : words) {
        if (valueIsNext) {
            valueIsNext = false;
        } else if (word.startsWith('-')) {
            list.clear();
            for (const QCommandLineOption& option : options) {
                if (!option.names().contains(word.mid(word.startsWith("--") ? 2 : 1)))
                    continue;
                valueIsNext = !option.valueName().isEmpty();
                list = option.valueName().endsWith("...") ? word : QString();
            }
        } else if (operandsWanted-- <= 0 && !list.isEmpty()) {
            result.append(list);
        }
        result.append(word);
    }
    return result;
}

} // namespace

Arguments::Arguments(const QCommandLineParser& parser, const QList<QCommandLineOption>& options)
    : parser_(parser) {
    for (const QCommandLineOption& option : options)
        known_ += option.names();
}

QString Arguments::one(const QString& option) const {
    const QStringList values = all(option);
    if (values.size() != 1)
        refuse(QString(values.isEmpty() ? "--%1 is needed" : "--%1 is given twice").arg(option));
    return values.first();
}

Preset Arguments::preset(qsizetype operand, LevelNeed need) const {
    const QString name = operands().at(operand);
    return adjusted(findPreset(name, Links::Leave), name, need);
}

Preset Arguments::adjusted(Preset preset, const QString& name, LevelNeed need) const {
    within(name, [&] { applySettings(*this, preset.setup); });
    if (has("name"))
        preset.name = one("name");
    if (has("level") && roomNames().contains(one("level")) && !QFileInfo(one("level")).isFile()) {
        preset.useRoom(one("level"));
    } else if (has("level")) {
        const QString path = QFileInfo(one("level")).absoluteFilePath();
        playIn({LevelSource::Kind::File, path}, preset);
    } else if (!preset.levelSource.path.isEmpty()) {
        try {
            within(name + ": level", [&] { playIn(LevelSource(preset.levelSource), preset); });
        } catch (const InputError& error) {
            if (need == LevelNeed::Needed)
                throw;
            printMessage("going on without the level of " + toQt(error.what()));
        }
    } else if (preset.levelSource.kind == LevelSource::Kind::InPreset) {
        within(name, [&] { requireFreeSpawn(preset.setup); });
    }
    return preset;
}

/// A preset and a level with different tile sizes may or may not be meant for each other.
void Arguments::playIn(const LevelSource& source, Preset& preset) const {
    if (has("rescale") && has("keep-scale"))
        refuse("give either --rescale or --keep-scale");
    Level level = loadLevel(source);
    const double levelTile = level.tileSize.value_or(preset.setup.tileSize);
    const QString mismatch =
        QString("the level's tiles are %1 and the preset's are %2 %3")
            .arg(readable(levelTile), readable(preset.setup.tileSize), preset.lengthUnit);
    QString note;
    if (levelTile != preset.setup.tileSize && !has("keep-scale")) {
        if (has("rescale")) {
            preset.rescale(levelTile);
        } else if (source == preset.levelSource || ownLevelTileSize(preset) == levelTile) {
            note = mismatch + "; it plays as it is, unless you give --rescale";
        } else if (hasBuiltInLengths(preset)) {
            preset.rescale(levelTile);
            note = mismatch + "; it is rescaled, unless you give --keep-scale";
        } else {
            refuse(source.path + ": tile_size: " + mismatch +
                   "; give --rescale to keep the feel, or --keep-scale to keep the values");
        }
    }
    within(source.path, [&] { preset.setLevel(std::move(level), source); });
    if (!note.isEmpty())
        printMessage(note);
}

QCommandLineOption jsonOption() {
    return {"json", "Print JSON, at full precision."};
}

QCommandLineOption godotOption() {
    return {"godot", "The Godot 4 program, if it is not on the path.", "PATH"};
}

QCommandLineOption outputOption(const QString& description, const QString& valueName) {
    return {QStringList{"o", "output"}, description, valueName};
}

std::pair<QString, QString> splitAssignment(const QString& text, const QString& form) {
    const qsizetype sign = text.indexOf('=');
    if (sign <= 0)
        refuse(inQuotes(text) + " is not of the form " + form);
    return {text.first(sign).trimmed(), text.mid(sign + 1).trimmed()};
}

Exit execute(const Command& command, const QStringList& words) {
    QList<QCommandLineOption> options = command.options;
    if (command.operands.contains("PRESET")) {
        options += settingOptions();
        options.emplaceBack("level", "Play in this level file, or built-in room.", "FILE");
        options.emplaceBack("rescale", "Scale the preset to the level's tile size.");
        options.emplaceBack("keep-scale", "Keep the preset's lengths, whatever the level's tiles.");
    }
    if (command.writes == FileKind::Preset)
        options.emplaceBack("name", "Name the preset. Exports are named after it.", "NAME");
    if (writesAFile(command))
        options.emplaceBack("force", "Replace a file of another kind.");
    options.emplaceBack(QStringList{"h", "help"}, "Show this help.");

    QCommandLineParser parser;
    parser.addOptions(options);
    const qsizetype required = command.operands.count(' ') + 1 - command.operands.count('[');
    if (!parser.parse(spreadLists(words, options, required)))
        refuse(parser.errorText() + QString(" See hangtime-cli %1 --help.").arg(command.name));
    if (parser.isSet("help")) {
        printHelp(command, options);
        return Exit::Done;
    }
    requireOperands(command, parser.positionalArguments());
    const Arguments arguments(parser, options);
    if (writesAFile(command) && arguments.has("output"))
        requireRoomForOutput(command, arguments);
    return command.run(arguments);
}

} // namespace hangtime::cli
