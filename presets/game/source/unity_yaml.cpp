#include "presets/game/source/unity_yaml.h"

#include "presets/game/source/number_style.h"
#include "presets/text/strings.h"

#include <algorithm>
#include <array>

namespace hangtime::source {
namespace {

constexpr std::size_t deepestYaml = 32;

struct YamlPair {
    std::string_view key;
    std::string_view value;

    explicit YamlPair(std::string_view text) {
        const std::size_t colon = text.ends_with(':') && text.find(": ") == std::string_view::npos
                                      ? text.size() - 1
                                      : text.find(": ");
        if (colon != std::string_view::npos)
            key = trimmed(text.substr(0, colon));
        value = trimmed(key.empty() ? text : text.substr(colon + 1));
    }
};

/// The pairs of "{x: 0, y: -9.81}".
std::vector<YamlPair> flowPairs(std::string_view flow) {
    std::vector<YamlPair> pairs;
    while (flow.size() > 1) {
        flow.remove_prefix(1);
        pairs.emplace_back(flow.substr(0, flow.find_first_of(",}")));
        flow.remove_prefix(std::min(flow.find_first_of(",}"), flow.size()));
    }
    return pairs;
}

QString flowValue(std::string_view flow, std::string_view key) {
    const std::vector<YamlPair> pairs = flowPairs(flow);
    const auto found = std::ranges::find(pairs, key, &YamlPair::key);
    return found == pairs.end() ? QString() : toQt(found->value);
}

bool isUnityPlumbing(std::string_view key) {
    constexpr std::array<std::string_view, 7> keys = {
        "fileID",           "guid", "type", "serializedVersion", "m_ObjectHideFlags", "m_Name",
        "m_EditorHideFlags"};
    return std::ranges::find(keys, key) != keys.end();
}

class UnityReader {
public:
    explicit UnityReader(std::string_view text) : text_(text) {}

    std::vector<UnityObject> run() && {
        for (std::size_t at = 0; at < text_.size(); ++line_) {
            const std::size_t end = std::min(text_.find_first_of("\r\n", at), text_.size());
            readLine(text_.substr(at, end - at));
            at = end + (text_.substr(end, 2) == "\r\n" ? 2 : 1);
        }
        return std::move(objects_);
    }

private:
    struct Parent {
        std::size_t indent;
        QString path;
        int items = 0;
    };

    void readLine(std::string_view line) {
        if (line.starts_with("--- ") || line.starts_with("\xEF\xBB\xBF--- "))
            return beginObject(line);
        std::size_t indent = line.find_first_not_of(' ');
        if (objects_.empty() || indent == std::string_view::npos || indent > foldedBeyond_ ||
            line[indent] == '#')
            return;
        const bool isItem = line.substr(indent).starts_with("- ");
        // A list's dashes stand level with its key.
        while (!parents_.empty() && parents_.back().indent >= indent + (isItem ? 1 : 0))
            parents_.pop_back();
        if (isItem && !parents_.empty()) {
            const QString index = QString("[%1]").arg(parents_.back().items++);
            parents_.push_back({indent + 1, parents_.back().path + index});
            indent += 2;
        }
        const YamlPair pair(trimmed(line.substr(indent, line.find(" #", indent) - indent)));
        // Deeper lines carry on a long text, and may look like anything.
        const bool hasChildren = pair.value.empty() && parents_.size() < deepestYaml;
        foldedBeyond_ = hasChildren ? std::string_view::npos : indent;
        if (parents_.empty()) {
            parents_.push_back({indent, {}}); // the object's type is in no name
        } else if (hasChildren) {
            parents_.push_back({indent, pathOf(parents_.back().path, pair.key)});
        } else {
            readPair(pair);
        }
    }

    void beginObject(std::string_view line) {
        const QString id = toQt(line).section('&', 1).section(' ', 0, 0);
        const bool isMainAsset = id == "11400000";
        objects_.push_back({isMainAsset ? QString() : "@" + id + ":"});
        parents_.clear();
        foldedBeyond_ = std::string_view::npos;
    }

    void readPair(const YamlPair& pair) {
        const QString& parent = parents_.back().path;
        if (parent.startsWith("m_Modification.m_Modifications["))
            return readOverride(pair);
        if (pair.key == "m_Script" || pair.key == "m_SourcePrefab" || pair.key == "m_ParentPrefab")
            objects_.back().originGuid = flowValue(pair.value, "guid");
        if (pair.value.starts_with("{r:"))
            return; // a colour
        if (!pair.value.starts_with('{'))
            return add(parent, pair);
        for (const YamlPair& part : flowPairs(pair.value))
            add(pathOf(parent, pair.key), part);
    }

    void readOverride(const YamlPair& pair) {
        if (pair.key == "target")
            overrideTarget_ = flowValue(pair.value, "fileID");
        else if (pair.key == "propertyPath")
            overriddenKey_ = pair.value;
        else if (pair.key == "value")
            add(overrideTarget_, overriddenKey_, pair.value);
    }

    void add(const QString& parent, const YamlPair& pair) { add(parent, pair.key, pair.value); }

    void add(const QString& parent, std::string_view key, std::string_view value) {
        std::optional<Literal> literal;
        if (isUnityPlumbing(key) || !parseNumber(value) ||
            !(literal = literalAt(text_, value, line_)))
            return;
        const QString path = pathOf(parent, key);
        literal->name = objects_.back().prefix + path;
        literal->key = keyOfPath(path);
        literal->identifier = asIdentifier(literal->key);
        addLiteral(objects_.back().numbers, std::move(*literal));
    }

    /// An auto-property Speed is saved as <Speed>k__BackingField.
    static QString pathOf(const QString& parent, std::string_view key) {
        constexpr std::size_t longestKey = 200;
        const QString plain =
            toQt(key.substr(0, longestKey)).remove(">k__BackingField").remove('<');
        return parent.isEmpty() || plain.isEmpty() ? parent + plain : parent + "." + plain;
    }

    std::string_view text_;
    int line_ = 1;
    std::vector<UnityObject> objects_;
    std::vector<Parent> parents_;
    std::size_t foldedBeyond_ = std::string_view::npos;
    QString overrideTarget_;
    std::string_view overriddenKey_;
};

} // namespace

std::vector<UnityObject> unityObjects(std::string_view text) {
    return UnityReader(text).run();
}

std::vector<Literal> unityNumbers(std::string_view text) {
    std::vector<Literal> literals;
    for (UnityObject& object : unityObjects(text))
        for (Literal& literal : object.numbers)
            addLiteral(literals, std::move(literal));
    return literals;
}

} // namespace hangtime::source
