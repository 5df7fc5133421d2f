#include "presets/game/links.h"

#include "presets/game/game_folder.h"
#include "presets/game/overrides.h"
#include "presets/text/strings.h"

#include <QDir>

namespace hangtime {
namespace {

LinkReading readLink(GameFiles& files, Overrides& overrides, const NumberLink& link) {
    LinkReading reading = {.whenAbsent = link.whenAbsent};
    try {
        const LiteralIndex& index = files.open(link.file);
        const auto find = [&] { return index.find(link.name, reading.whenAbsent); };
        Literal literal = within(link.file, find);
        if (literal.line == 0) {
            if (const QString now = overrides.whenAbsent(link.file, link.name); !now.isEmpty())
                reading.whenAbsent = now;
            for (const GameNumber& behind : overrides.defaultsOf(link.file, link.name))
                reading.defaultFiles.append(behind.file);
            literal = within(link.file, find);
        }
        literal.isWhole |= link.isWhole;
        reading.literal = literal;
    } catch (const InputError& error) {
        reading.problem = toQt(error.what());
    }
    return reading;
}

void planNumber(GameFiles& files, const NumberLink& link, const LinkReading& reading,
                const NumberChange& change, GameWrite& write) {
    const QString where = GameNumber{link.file, *reading.literal}.where();
    if (change.before != link.seen)
        refuse(where + ": " + inQuotes(link.name) + " was changed from " +
               toQt(exactText(link.seen)) + " to " + toQt(exactText(change.before)) +
               " in the game meanwhile");
    within(where, [&] { requireFits(*reading.literal, change.after); });

    // Two spellings of a path, or a link inside the folder, must come to one file.
    const QString path = pathInGame(files.folder(), link.file);
    const QString name = QDir(QDir(files.folder()).canonicalPath()).relativeFilePath(path);
    const QByteArray& bytes = files.open(link.file).bytes();
    FileReplacement& file =
        write.files.try_emplace(name, FileReplacement{path, bytes, bytes}).first->second;
    within(where, [&] {
        if (findLiteral(name, file.bytes, link.name, reading.whenAbsent).value != change.before)
            refuse(inQuotes(link.name) + " is linked to two numbers; unlink one");
        file.bytes = withNumber(name, file.bytes, link.name, change.after, reading.whenAbsent);
    });
    write.numbers.push_back(change);
}

QStringList linesOfFile(const QByteArray& bytes) {
    QString text = decodeText(bytes).replace("\r\n", "\n").replace('\r', '\n');
    return (text.endsWith('\n') ? text.chopped(1) : text).split('\n');
}

/// What a line sets: all of it but its numbers.
QString withoutNumbers(QString line) {
    return line.removeIf([](QChar letter) {
        return letter.isDigit() || QStringView(u"+-._' fFeE").contains(letter);
    });
}

bool isFileAsPlanned(const LinkedGame& game, const QString& name, const FileReplacement& file) {
    return pathInGame(game.folder, name) == file.path &&
           readGameFile(game.folder, name) == file.oldBytes;
}

} // namespace

std::map<QString, LinkReading> readLinks(const LinkedGame& game) {
    GameFiles files(game.folder);
    Overrides overrides(files);
    std::map<QString, LinkReading> readings;
    for (const auto& [number, link] : game.links)
        readings[number] = readLink(files, overrides, link);
    return readings;
}

GameWrite planWrite(const LinkedGame& game, const LinkedValues& values) {
    GameFiles files(game.folder);
    Overrides overrides(files);
    GameWrite write;
    QStringList problems;
    for (const auto& [number, link] : game.links) {
        const double wanted = values.contains(number) ? values.at(number) : link.seen;
        try {
            const LinkReading reading = readLink(files, overrides, link);
            if (!reading.literal)
                refuse(reading.problem);
            if (reading.literal->value != wanted)
                planNumber(files, link, reading, {number, reading.literal->value, wanted}, write);
        } catch (const InputError& error) {
            problems.append(toQt(error.what()));
        }
    }
    problems.removeDuplicates();
    if (!problems.isEmpty())
        refuse(problems.join('\n'));
    return write;
}

bool isAsPlanned(const GameWrite& write, const LinkedGame& game) {
    return std::ranges::all_of(write.files, [&](const auto& file) {
        return isFileAsPlanned(game, file.first, file.second);
    });
}

void carryOut(const GameWrite& write, LinkedGame& game, std::vector<FileReplacement> alongside) {
    std::vector<FileReplacement> replacements = std::move(alongside);
    for (const auto& [name, file] : write.files) {
        if (!isFileAsPlanned(game, name, file))
            refuse(name + ": this file was changed meanwhile");
        replacements.push_back(file);
    }
    replaceFiles(replacements);
    for (const NumberChange& change : write.numbers)
        if (const auto link = game.links.find(change.number); link != game.links.end())
            link->second.seen = change.after;
}

GameWrite reversed(GameWrite write) {
    for (NumberChange& change : write.numbers)
        std::swap(change.before, change.after);
    for (auto& [name, file] : write.files)
        std::swap(file.bytes, *file.oldBytes);
    return write;
}

/// A write only changes numbers within lines, or adds or takes away a few whole lines.
std::vector<LineChange> changedLines(const FileReplacement& file) {
    const QStringList before = linesOfFile(file.oldBytes.value_or(QByteArray()));
    const QStringList after = linesOfFile(file.bytes);
    std::vector<LineChange> changes;
    for (qsizetype old = 0, now = 0; old < before.size() || now < after.size();) {
        const bool inBoth = old < before.size() && now < after.size();
        if (inBoth && before[old] == after[now]) {
            ++old;
            ++now;
            continue;
        }
        const qsizetype surplus = (after.size() - now) - (before.size() - old);
        const bool isEdit =
            inBoth && (surplus == 0 || withoutNumbers(before[old]) == withoutNumbers(after[now]));
        LineChange& change = changes.emplace_back(LineChange{old + 1, now + 1});
        if (isEdit || surplus < 0)
            change.before = before[old++];
        if (isEdit || surplus > 0)
            change.after = after[now++];
    }
    return changes;
}

QString differenceText(const GameWrite& write) {
    const auto range = [](qsizetype line, bool isThere) {
        return isThere ? QString::number(line) : QString::number(line - 1) + ",0";
    };
    QString text;
    for (const auto& [name, file] : write.files) {
        text += "--- a/" + name + "\n+++ b/" + name + "\n";
        for (const LineChange& change : changedLines(file)) {
            text += "@@ -" + range(change.oldLine, change.before.has_value()) + " +" +
                    range(change.newLine, change.after.has_value()) + " @@\n";
            text += change.before ? "-" + *change.before + "\n" : QString();
            text += change.after ? "+" + *change.after + "\n" : QString();
        }
    }
    return text;
}

} // namespace hangtime
