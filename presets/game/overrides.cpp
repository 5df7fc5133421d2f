#include "presets/game/overrides.h"

#include "presets/game/game_folder.h"
#include "presets/game/source/declarations.h"
#include "presets/game/source/godot_text.h"
#include "presets/game/source/unity_yaml.h"
#include "presets/text/strings.h"

#include <QDir>
#include <QRegularExpression>

namespace hangtime {
namespace {

constexpr std::size_t longestInheritance = 16;

/// Where a value may be given. The file need not hold it.
struct ValueSlot {
    QString file;
    QString name;
};

source::Layout layoutOf(const QString& file) {
    const source::Language* language = source::languageOf(file);
    return language ? language->layout : source::Layout::Braces;
}

bool holdsSavedValues(const QString& file) {
    return layoutOf(file) == source::Layout::GodotSections ||
           layoutOf(file) == source::Layout::UnityDocuments;
}

QString firstCapture(const QString& text, const char* pattern) {
    return QRegularExpression(pattern, QRegularExpression::MultilineOption).match(text).captured(1);
}

QString fromResourcePath(const QString& path, const QString& usedIn) {
    constexpr QStringView root = u"res://";
    return QDir::cleanPath(path.startsWith(root) ? path.mid(root.size()) : usedIn + "/../" + path);
}

source::Tokens sharpTokens(const QByteArray& script) {
    return {source::viewOf(script), *source::languageOf("script.cs")};
}

} // namespace

/// Takes one step at a time from a value towards its script.
class Overrides::Walk {
public:
    explicit Walk(GameFiles& files) : files_(files) {}

    std::vector<ValueSlot> slotsBehind(const ValueSlot& start) {
        std::vector<ValueSlot> behind;
        for (auto slot = next(start); slot && behind.size() < longestInheritance;
             slot = next(*slot))
            behind.push_back(*slot);
        return behind;
    }

    /// The text of the script behind a Unity value, and its field's name. Empty if there is none.
    std::pair<QByteArray, QString> unityField(const ValueSlot& value) {
        if (layoutOf(value.file) != source::Layout::UnityDocuments)
            return {};
        const std::vector<ValueSlot> chain = slotsBehind(value);
        if (chain.empty() || holdsSavedValues(chain.back().file))
            return {};
        return {textOf(chain.back().file).toUtf8(), chain.back().name.section('.', -1)};
    }

private:
    /// What a node or a resource is made from. Both are files of the game.
    struct GodotOrigin {
        QString scene;
        QString script;
        bool isMadeHere = false; ///< not just changed here
    };
    using GodotOrigins = std::map<QString, GodotOrigin>; ///< by the prefix of its numbers

    std::optional<ValueSlot> next(const ValueSlot& slot) {
        if (!files_.tryOpen(slot.file))
            return std::nullopt;
        switch (layoutOf(slot.file)) {
        case source::Layout::GodotSections: return behindGodotKey(slot);
        case source::Layout::UnityDocuments: return behindUnityKey(slot);
        case source::Layout::Indents: return inBaseScript(slot);
        default: return std::nullopt;
        }
    }

    QString textOf(const QString& file) {
        const LiteralIndex* index = files_.tryOpen(file);
        return index ? decodeText(index->bytes()) : QString();
    }

    GodotOrigins readGodotOrigins(const QString& file) {
        const QByteArray text = asUtf8(files_.open(file).bytes());
        std::map<QString, QString> pathsById;
        GodotOrigins origins;
        for (source::GodotSection& section : source::godotSections(source::viewOf(text))) {
            if (section.tag == "ext_resource")
                pathsById[section.attribute("id")] =
                    fromResourcePath(section.attribute("path"), file);
            if (!section.holdsValues)
                continue;
            static const QRegularExpression external(R"(^ExtResource\W+(\w+))");
            const QString scriptId = external.match(toQt(section.values["script"])).captured(1);
            origins[section.prefix] = {
                pathsById[section.attribute("instance")], pathsById[scriptId],
                section.tag != "node" || !section.attribute("type").isEmpty()};
        }
        return origins;
    }

    std::optional<ValueSlot> behindGodotKey(const ValueSlot& slot) {
        if (!godotFiles_.contains(slot.file))
            godotFiles_[slot.file] = readGodotOrigins(slot.file);
        GodotOrigins& origins = godotFiles_[slot.file];
        const QString prefix = slot.name.left(slot.name.indexOf(':') + 1);
        const QString key = slot.name.mid(prefix.size());
        const GodotOrigin& own = origins[prefix];
        if (!own.scene.isEmpty() || !own.script.isEmpty())
            return ValueSlot{own.scene.isEmpty() ? own.script : own.scene, key};
        if (own.isMadeHere)
            return std::nullopt;
        // Any other node comes from the nearest scene that is instanced above it.
        const QStringList path = prefix.section(':', 0, 0).split('/', Qt::SkipEmptyParts);
        for (qsizetype depth = path.size() - 1; depth >= 0; --depth) {
            const QString above = depth > 0 ? path.first(depth).join('/') + ":" : QString();
            if (const QString& scene = origins[above].scene; !scene.isEmpty())
                return ValueSlot{scene, path.sliced(depth).join('/') + ":" + key};
        }
        return std::nullopt;
    }

    std::optional<ValueSlot> inBaseScript(const ValueSlot& slot) {
        if (std::ranges::count(files_.open(slot.file).all(), slot.name, &Literal::name) > 0)
            return std::nullopt;
        const QString base =
            firstCapture(textOf(slot.file), R"(^(?:class_name +\w+ +)?extends +("[^"]+"|\w+))");
        if (base.startsWith('"'))
            return ValueSlot{fromResourcePath(base.mid(1).chopped(1), slot.file), slot.name};
        if (!scriptsByClass_) {
            scriptsByClass_.emplace();
            for (const QString& file : files_.sources())
                if (layoutOf(file) == source::Layout::Indents)
                    (*scriptsByClass_)[firstCapture(textOf(file),
                                                    R"(^[^#\n]*\bclass_name +(\w+))")] = file;
        }
        const auto found = scriptsByClass_->find(base);
        if (base.isEmpty() || found == scriptsByClass_->end())
            return std::nullopt;
        return ValueSlot{found->second, slot.name};
    }

    std::optional<ValueSlot> behindUnityKey(const ValueSlot& slot) {
        std::map<QString, QString>& guids = unityFiles_[slot.file];
        if (guids.empty()) {
            const QByteArray text = asUtf8(files_.open(slot.file).bytes());
            for (const source::UnityObject& object : source::unityObjects(source::viewOf(text)))
                guids[object.prefix] = object.originGuid;
        }
        const QString prefix = slot.name.left(slot.name.indexOf(':') + 1);
        const QString origin = fileWithGuid(guids[prefix]);
        if (origin.isEmpty())
            return std::nullopt;
        const QString path = slot.name.mid(prefix.size());
        if (holdsSavedValues(origin))
            return ValueSlot{origin, "@" + path.section('.', 0, 0) + ":" + path.section('.', 1)};
        // Unity wants a script to be called after its class.
        return ValueSlot{origin, QFileInfo(origin).baseName() + "." + path};
    }

    QString fileWithGuid(const QString& guid) {
        if (!filesByGuid_) {
            filesByGuid_.emplace();
            for (const QString& file : files_.sources()) {
                if (!file.endsWith(".cs") && !file.endsWith(".prefab"))
                    continue;
                try {
                    const QString meta = readGameFile(files_.folder(), file + ".meta");
                    (*filesByGuid_)[firstCapture(meta, R"(^guid: (\w+))")] = file;
                } catch (const InputError&) {
                    continue; // Unity has not seen this file yet
                }
            }
        }
        return guid.isEmpty() ? QString() : (*filesByGuid_)[guid];
    }

    GameFiles& files_;
    std::map<QString, GodotOrigins> godotFiles_;
    std::map<QString, std::map<QString, QString>> unityFiles_; ///< each object's origin, by prefix
    std::optional<std::map<QString, QString>> scriptsByClass_;
    std::optional<std::map<QString, QString>> filesByGuid_;
};

Overrides::Overrides(GameFiles& files) : walk_(std::make_unique<Walk>(files)), files_(files) {}
Overrides::~Overrides() = default;

std::vector<GameNumber> Overrides::defaultsOf(const QString& file, const QString& name) {
    std::vector<GameNumber> defaults;
    if (!holdsSavedValues(file))
        return defaults;
    for (const ValueSlot& slot : walk_->slotsBehind({file, name})) {
        const LiteralIndex* index = files_.tryOpen(slot.file);
        if (!index)
            continue;
        const auto found = std::ranges::find(index->all(), slot.name, &Literal::name);
        if (found != index->all().end())
            defaults.push_back({slot.file, *found});
    }
    return defaults;
}

std::vector<GameNumber> Overrides::overridesOf(const GameNumber& number) {
    std::vector<GameNumber> overrides;
    if (number.literal.kind != Literal::Kind::Declared)
        return overrides;
    const auto isTheNumber = [&](const ValueSlot& slot) {
        return slot.file == number.file && slot.name == number.literal.name;
    };
    for (const QString& file : files_.sources()) {
        const LiteralIndex* index = holdsSavedValues(file) ? files_.tryOpen(file) : nullptr;
        if (!index)
            continue;
        for (const Literal& literal : index->all())
            if (literal.key == number.literal.key &&
                std::ranges::any_of(walk_->slotsBehind({file, literal.name}), isTheNumber))
                overrides.push_back({file, literal});
    }
    return overrides;
}

QString Overrides::whenAbsent(const QString& file, const QString& name) {
    if (layoutOf(file) != source::Layout::GodotSections)
        return {};
    const auto asGodotWrites = [](const Literal& literal) {
        const QString text = toQt(exactText(literal.value));
        return literal.isWhole || text.contains('.') || text.contains('e') ? text : text + ".0";
    };
    const std::vector<GameNumber> defaults = defaultsOf(file, name);
    if (defaults.empty()) {
        std::vector<ValueSlot> chain = walk_->slotsBehind({file, name});
        chain.push_back({file, name});
        for (const ValueSlot& slot : chain)
            if (const LiteralIndex* index = files_.tryOpen(slot.file))
                if (auto known = engineDefaults(slot.file, index->bytes());
                    known.contains(slot.name))
                    return known[slot.name];
        return {};
    }
    const Literal& nearest = defaults.front().literal;
    if (!nearest.key.contains('.'))
        return asGodotWrites(nearest);
    QStringList parts;
    for (const QChar axis : QStringView(u"xyzw"))
        for (const Literal& part : files_.open(defaults.front().file).all())
            if (part.name == nearest.name.chopped(1) + axis)
                parts.append(toQt(exactText(part.value)));
    if (parts.size() < 2)
        return {}; // its other part is worked out
    return QString("Vector%1%2(%3)")
        .arg(parts.size())
        .arg(nearest.isWhole ? "i" : "", parts.join(", "));
}

bool Overrides::isIntegerField(const QString& file, const QString& name) {
    const auto [script, field] = walk_->unityField({file, name});
    const auto types = source::declaredTypes(sharpTokens(script));
    return types.contains(field) && types.at(field)->isWhole;
}

bool Overrides::isRecomputed(const GameNumber& number) {
    const auto [script, field] = walk_->unityField({number.file, number.literal.name});
    const source::Tokens tokens = sharpTokens(script);
    const std::string name = field.toStdString();
    int body = 0;
    while (body < tokens.size() && !(tokens[body - 3].is("OnValidate") && tokens[body].is("{")))
        ++body;
    for (int at = body; at < tokens[body].partner; ++at) {
        if (!tokens[at].is(name) || !tokens[at + 1].is("="))
            continue;
        do // a field that is only clamped keeps its value
            ++at;
        while (at < tokens[body].partner && !tokens[at].isAny({";", name}));
        if (tokens[at].is(";"))
            return true;
    }
    return false;
}

} // namespace hangtime
