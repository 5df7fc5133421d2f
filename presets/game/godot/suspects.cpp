#include "presets/game/godot/suspects.h"

#include "presets/game/game_folder.h"
#include "presets/game/literals.h"
#include "presets/text/json_reader.h"

#include <QRegularExpression>

namespace hangtime::godot {
namespace {

/// Where Godot's editor saves one of the player's exported values.
struct Slot {
    QString file;
    QString name;
    QString variable;
    QString fallback;
    bool isShared = false; ///< others may have the same default, so the script is not the place
};

QString inProject(const QJsonValue& path) {
    return path.toString().mid(QStringLiteral("res://").size());
}

bool soundsLikeMovement(const QString& text) {
    static const QRegularExpression words(
        "speed|spd|vel|jump|grav|acc|decel|fric|fall|coyote|buffer|dash|wall|air|drag|force|run|"
        "walk|move|motion|apex|peak|descent|resist|slide",
        QRegularExpression::CaseInsensitiveOption);
    return text.contains(words);
}

/// True for a statement such as `velocity.y *= ?`, and not for one that only asks about a speed.
bool setsMovement(const QString& statement) {
    static const QRegularExpression assignment(R"((vel|speed|acc|grav)[\w.]*\s*[-+*/:]?=[^=])",
                                               QRegularExpression::CaseInsensitiveOption);
    return statement.contains(assignment);
}

/// "jump" for "jump.y".
QString withoutPart(const QString& name) {
    return name.endsWith(".x") || name.endsWith(".y") ? name.chopped(2) : name;
}

class SuspectFinder {
public:
    SuspectFinder(const LinkedGame& game, const QJsonObject& player)
        : game_(game), variables_(toTextList(player["variables"])) {
        for (const QJsonValue slot : player["slots"].toArray())
            slots_.push_back({inProject(slot["file"]), slot["name"].toString(),
                              slot["variable"].toString(), slot["default"].toString(),
                              slot["is_shared"].toBool()});
    }

    void addFile(const QString& file) {
        const LiteralIndex index(file, readGameFile(game_.folder, file));
        if (file.endsWith(".gd") || file.endsWith(".cs"))
            addScript(file, index);
        else
            addSavedValues(file, index);
    }

    std::vector<Suspect> suspects;

private:
    void add(const Suspect& suspect) {
        if (suspect.literal.value != 0) // no factor would move it
            suspects.push_back(suspect);
    }

    void addScript(const QString& file, const LiteralIndex& index) {
        for (const Literal& literal : index.all()) {
            const bool belongsInSlot = std::ranges::any_of(slots_, [&](const Slot& slot) {
                return slot.isShared && slot.variable == withoutPart(literal.key) &&
                       slot.fallback.contains(toQt(exactText(literal.value)));
            });
            const bool sounds = soundsLikeMovement(literal.name);
            if (literal.kind == Literal::Kind::Declared && !belongsInSlot)
                add({file, literal, {}, sounds});
            else if (literal.kind != Literal::Kind::Declared && sounds &&
                     std::abs(literal.value) != 1)
                add({file, literal, {}, setsMovement(literal.name)});
        }
    }

    void addSavedValues(const QString& file, const LiteralIndex& index) {
        std::map<QString, QString> defaults = engineDefaults(file, index.bytes());
        QStringList leftOut; // names that are suspects even while the file lacks them
        for (const auto& [name, fallback] : defaults)
            leftOut.append(name);
        for (const Slot& slot : slots_) {
            if (slot.file != file || slot.fallback.isEmpty())
                continue;
            const bool isVector = slot.fallback.startsWith("Vector");
            for (const QString& name : isVector ? QStringList{slot.name + ".x", slot.name + ".y"}
                                                : QStringList{slot.name}) {
                defaults[name] = slot.fallback;
                if (slot.isShared)
                    leftOut.append(name);
            }
        }

        const auto addNamed = [&](const Literal& literal) {
            const bool isPlayers =
                defaults.contains(literal.name) || literal.name.startsWith(game_.godot->node + ':');
            if (isPlayers || variables_.contains(withoutPart(literal.key)))
                add({file, literal, defaults[literal.name],
                     isPlayers && soundsLikeMovement(literal.name)});
        };
        for (const Literal& literal : index.all()) {
            const bool isKnown = leftOut.removeAll(literal.name) > 0;
            if (isKnown || variables_.contains(withoutPart(literal.key)))
                addNamed(literal);
        }
        for (const QString& name : leftOut)
            addNamed(index.find(name, defaults[name]));
    }

    const LinkedGame& game_;
    QStringList variables_;
    std::vector<Slot> slots_;
};

} // namespace

std::vector<Suspect> suspectsIn(const LinkedGame& game, const QJsonObject& player) {
    QStringList files;
    for (const QJsonValue file : player["files"].toArray())
        files.append(inProject(file));
    files.append("project.godot");

    SuspectFinder finder(game, player);
    for (const QString& file : files) {
        try {
            if (canHoldNumbers(file))
                finder.addFile(file);
        } catch (const InputError&) {
            continue; // no link could lead to it either, as to a file outside the folder
        }
    }
    std::vector<Suspect> suspects = std::move(finder.suspects);
    std::stable_partition(suspects.begin(), suspects.end(),
                          [](const Suspect& suspect) { return suspect.isLikely; });
    suspects.resize(std::min(suspects.size(), mostSuspects));
    return suspects;
}

} // namespace hangtime::godot
