#include "app/cli/command.h"

#include "app/cli/output.h"
#include "presets/files/built_in.h"
#include "presets/text/strings.h"

#include <QFileInfo>

namespace hangtime::cli {
namespace {

void applySetting(const QString& setting, Setup& setup) {
    const auto [key, text] = splitAssignment(setting, "KEY=VALUE");
    const std::size_t index = setup.mode->constantIndex(key.toStdString());
    const Constant& constant = setup.mode->constants[index];
    const bool daily = constant.key == "seed" && text.toLower() == "daily";
    setup.set(index, daily ? todaysSeed() : parseValue(constant, text.toStdString()));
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
    if (given.size() < wanted.size())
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

QString Arguments::one(const QString& option) const {
    const QStringList values = all(option);
    if (values.size() != 1)
        refuse(QString(values.isEmpty() ? "--%1 is needed" : "--%1 is given twice").arg(option));
    return values.first();
}

Preset Arguments::preset(qsizetype operand) const {
    const QString name = operands().at(operand);
    Preset preset = findPreset(name);
    for (const QString& setting : all("set"))
        within(name + ": --set", [&] { applySetting(setting, preset.setup); });
    if (has("level")) {
        const LevelSource source = {LevelSource::Kind::File,
                                    QFileInfo(one("level")).absoluteFilePath()};
        Level level = loadLevel(source);
        within(source.path, [&] { preset.setLevel(std::move(level), source); });
    } else if (preset.levelSource.kind != LevelSource::Kind::BuiltIn) {
        within(name, [&] { requireFreeSpawn(preset.setup); });
    }
    return preset;
}

QCommandLineOption jsonOption() {
    return {"json", "Print JSON, at full precision."};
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
    if (command.operands.startsWith("PRESET")) {
        options.emplaceBack("set", "Change a constant, tick_rate or integrator. Repeatable.",
                            "KEY=VALUE");
        options.emplaceBack("level", "Play in this level file.", "FILE");
    }
    options.emplaceBack(QStringList{"h", "help"}, "Show this help.");

    QCommandLineParser parser;
    parser.addOptions(options);
    if (!parser.parse(spreadLists(words, options, command.operands.count(' ') + 1)))
        refuse(parser.errorText() + QString(" See hangtime-cli %1 --help.").arg(command.name));
    if (parser.isSet("help")) {
        printHelp(command, options);
        return Exit::Done;
    }
    requireOperands(command, parser.positionalArguments());
    return command.run(Arguments(parser));
}

} // namespace hangtime::cli
