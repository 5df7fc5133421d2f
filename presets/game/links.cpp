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

/// A write only changes numbers within lines, or adds or takes away a few whole lines.
QString hunksBetween(const QStringList& before, const QStringList& after) {
    QString text;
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
        const bool removes = isEdit || surplus < 0;
        const bool adds = isEdit || surplus > 0;
        const auto range = [](qsizetype line, bool has) {
            return has ? QString::number(line + 1) : QString::number(line) + ",0";
        };
        text += "@@ -" + range(old, removes) + " +" + range(now, adds) + " @@\n";
        if (removes)
            text += "-" + before[old++] + "\n";
        if (adds)
            text += "+" + after[now++] + "\n";
    }
    return text;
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

void carryOut(const GameWrite& write, LinkedGame& game) {
    std::vector<FileReplacement> replacements;
    for (const auto& [name, file] : write.files) {
        if (pathInGame(game.folder, name) != file.path ||
            readGameFile(game.folder, name) != file.oldBytes)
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

QString differenceText(const GameWrite& write) {
    QString text;
    for (const auto& [name, file] : write.files)
        text += "--- a/" + name + "\n+++ b/" + name + "\n" +
                hunksBetween(linesOfFile(*file.oldBytes), linesOfFile(file.bytes));
    return text;
}

} // namespace hangtime
