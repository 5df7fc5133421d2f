#include "presets/game/linking.h"

#include "core/model/numbers.h"
#include "presets/game/source/number_style.h"
#include "presets/text/strings.h"

#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>

namespace hangtime {
namespace {

constexpr qsizetype mostNamedInAMessage = 6;

bool isProjectFolder(const QDir& folder) {
    const QStringList signs = {"project.godot", "ProjectSettings", "package.json", "main.lua"};
    return std::ranges::any_of(signs, [&](const QString& sign) { return folder.exists(sign); });
}

bool liesWithin(const QDir& folder, const QString& path) {
    return !folder.relativeFilePath(path).split('/').contains("..");
}

bool endsInName(const Literal& literal, const QString& name) {
    const QStringView full = source::withoutTwinMark(literal.name);
    if (literal.kind == Literal::Kind::Unnamed || !full.endsWith(name))
        return false;
    return full.size() == name.size() ||
           QStringView(u".:/").contains(full[full.size() - name.size() - 1]);
}

/// The file's own numbers, then those that Godot has left out of it.
std::vector<Literal> withAbsentKeys(GameFiles& files, const QString& file, const QString& name) {
    const LiteralIndex& index = files.open(file);
    std::map<QString, QString> absent = engineDefaults(file, index.bytes());
    if (!name.contains("3d"))
        absent.erase("physics/3d/default_gravity");
    if (const QString inherited = Overrides(files).whenAbsent(file, name); !inherited.isEmpty())
        absent[name] = inherited;
    std::vector<Literal> literals = index.all();
    for (const auto& [key, value] : absent)
        if (key.endsWith(name) && std::ranges::count(index.all(), key, &Literal::name) == 0)
            literals.push_back(index.find(key, value));
    return literals;
}

QString choicesText(const std::vector<Literal>& literals) {
    QStringList choices;
    for (const Literal& literal : literals)
        choices.append(QString("\"%1\"").arg(literal.name) +
                       (literal.line > 0 ? QString(" (line %1)").arg(literal.line) : QString()));
    return choices.mid(0, mostNamedInAMessage).join(", ") +
           (choices.size() > mostNamedInAMessage ? " and others" : "");
}

Literal soleMatch(const std::vector<Literal>& literals, const QString& name, const QString& text) {
    const auto those = [&](auto matches) {
        std::vector<Literal> found;
        std::ranges::copy_if(literals, std::back_inserter(found), matches);
        return found;
    };
    const auto isDeclared = [](const Literal& each) {
        return each.kind == Literal::Kind::Declared;
    };
    const QString plain = QString(name).remove(QRegularExpression(R"(^(self|this)\.)"));
    for (const std::vector<Literal>& found :
         {those([&](const Literal& each) { return each.name == name; }),
          those([&](const Literal& each) { return endsInName(each, plain) && isDeclared(each); }),
          those([&](const Literal& each) { return endsInName(each, plain); }),
          those([&](const Literal& each) { return each.identifier == name; })}) {
        if (found.size() > 1)
            refuse(inQuotes(name) + " is ambiguous; give one of " + choicesText(found));
        if (found.size() == 1)
            return found.front();
    }
    const QRegularExpression asWord("\\b" + QRegularExpression::escape(plain) + "\\b");
    const auto near = those([&](const Literal& each) { return each.name.contains(asWord); });
    if (!near.empty())
        refuse(inQuotes(name) + " is not one plain number; give one of " + choicesText(near));
    if (text.contains(asWord))
        refuse(inQuotes(name) + " is there, but is not given a plain decimal number");
    QStringList keys;
    for (const Literal& each : those(isDeclared))
        keys.append(each.key);
    keys.removeDuplicates();
    refuseUnknown("number", name, keys);
}

QString placesText(const std::vector<GameNumber>& numbers) {
    constexpr qsizetype mostPlaces = 3;
    QStringList places;
    for (const GameNumber& number : numbers)
        places.append(toQt(exactText(number.literal.value)) + " in " + number.where());
    const qsizetype others = places.size() - mostPlaces;
    return places.mid(0, mostPlaces).join(", ") +
           (others > 0 ? QString(" and %1 more").arg(others) : QString());
}

} // namespace

QString gameFolderOf(const QStringList& files) {
    const QDir first(QDir::cleanPath(QFileInfo(files.first()).absolutePath()));
    QDir above = first;
    do {
        if (isProjectFolder(above))
            return above.path();
    } while (above.cdUp() && above != QDir::home());
    QDir common = first;
    for (const QString& file : files)
        while (!liesWithin(common, QFileInfo(file).absoluteFilePath()) && common.cdUp())
            continue;
    return common.path();
}

void setGameFolder(Preset& preset, const QString& folder) {
    if (!QFileInfo(folder).isDir())
        refuse(folder + ": this is not a folder");
    const QDir next(QDir::cleanPath(QFileInfo(folder).absoluteFilePath()));
    LinkedGame& game = preset.game ? *preset.game : preset.game.emplace();
    for (auto& [name, link] : game.links)
        if (const QString path = QDir(game.folder).filePath(link.file);
            QFileInfo::exists(path) && liesWithin(next, path))
            link.file = next.relativeFilePath(path);
    game.folder = next.path();
}

GameNumber lookUpNumber(GameFiles& files, const QString& file, const QString& name) {
    const QString text = decodeText(files.open(file).bytes());
    return {file,
            within(file, [&] { return soleMatch(withAbsentKeys(files, file, name), name, text); })};
}

QString linkNumber(Preset& preset, GameFiles& files, const GameNumber& number, QString wanted) {
    if (!preset.game)
        setGameFolder(preset, files.folder());
    std::map<QString, NumberLink>& links = preset.game->links;
    if (QString linked = numberLinkedTo(preset, number);
        findNumber(preset.setup, linked.toStdString()))
        return linked;
    if (!isNumberName(wanted.toStdString()))
        wanted = number.literal.identifier.left(longestNumberName - 4);
    // A number that has moved to another file or class takes its old link's place.
    const auto isTaken = [&](const QString& name) {
        return links.contains(name) &&
               readLinks({preset.game->folder, {{name, links[name]}}})[name].literal.has_value();
    };
    QString name = wanted;
    for (int count = 2; isTaken(name); ++count)
        name = wanted + "_" + QString::number(count);
    Overrides overrides(files);
    const Literal& literal = number.literal;
    const bool isIntegerField = overrides.isIntegerField(number.file, literal.name);
    const Number linked = {name.toStdString(), literal.value, literal.isWhole || isIntegerField};
    if (findNumber(preset.setup, linked.name))
        setNumbers(preset.setup, {&linked, 1});
    else
        addNumber(preset.setup, linked);
    links[name] = {number.file, literal.name, literal.value,
                   overrides.whenAbsent(number.file, literal.name), isIntegerField};
    preset.setup.locked = true;
    return name;
}

void unlinkNumber(Preset& preset, const QString& name) {
    if (!preset.game || preset.game->links.erase(name) == 0)
        refuse(inQuotes(name) + " is not linked");
    if (preset.game->links.empty() && !preset.game->godot) {
        for (const auto& [constant, value] : std::map(preset.setup.unlocked))
            clearFormula(preset.setup, constant);
        preset.setup.unlocked.clear();
        preset.setup.locked = false;
    }
}

QString numberLinkedTo(const Preset& preset, const GameNumber& number) {
    if (preset.game)
        for (const auto& [name, link] : preset.game->links)
            if (link.file == number.file && link.name == number.literal.name)
                return name;
    return {};
}

LinkedValues linkedValues(const Preset& preset) {
    LinkedValues values;
    for (const Number& number : preset.setup.numbers)
        if (preset.game && preset.game->links.contains(toQt(number.name)))
            values[toQt(number.name)] = number.value;
    return values;
}

void takeFromGame(Preset& preset, const QString& name, const Literal& literal) {
    preset.game->links.at(name).seen = literal.value;
    const Number number = {name.toStdString(), literal.value, literal.isWhole};
    setNumbers(preset.setup, {&number, 1});
}

void noteInGame(Preset& preset, const LinkedValues& values) {
    std::vector<Number> numbers;
    for (const auto& [name, value] : values) {
        preset.game->links.at(name).seen = value;
        if (const Number* number = findNumber(preset.setup, name.toStdString()))
            numbers.push_back({number->name, value, number->whole});
    }
    setNumbers(preset.setup, numbers);
}

QStringList caveatsOf(const GameWrite& write, const Preset& preset) {
    GameFiles files(preset.game->folder);
    Overrides overrides(files);
    QStringList caveats;
    for (const NumberChange& change : write.numbers) {
        const NumberLink& link = preset.game->links.at(change.number);
        const GameNumber number = {link.file,
                                   files.open(link.file).find(link.name, link.whenAbsent)};
        if (const auto stronger = overrides.overridesOf(number); !stronger.empty())
            caveats.append(change.number + " is overridden by " + placesText(stronger));
        if (overrides.isRecomputed(number))
            caveats.append(change.number + " is recomputed by its script's OnValidate");
    }
    for (const std::size_t constant : needingCode(preset.setup))
        caveats.append(toQt(preset.mode().constants[constant].key) +
                       " needs code: the game has no number for it");
    return caveats;
}

QString overrideNote(Overrides& overrides, const GameNumber& number) {
    QStringList notes;
    if (const auto defaults = overrides.defaultsOf(number.file, number.literal.name);
        !defaults.empty())
        notes.append((number.literal.line > 0 ? "overrides " : "left at ") +
                     placesText({defaults.front()}));
    else if (number.literal.line == 0)
        notes.append("left at its default");
    if (const auto stronger = overrides.overridesOf(number); !stronger.empty())
        notes.append("overridden by " + placesText(stronger));
    if (overrides.isRecomputed(number))
        notes.append("recomputed by its script's OnValidate");
    return notes.join("; ");
}

} // namespace hangtime
