#include "presets/import/tiled/tiled_traits.h"

#include "presets/import/map_fields.h"

namespace hangtime {
namespace {

/// Longer values are prose, such as a sign's text, and nobody picks solids by them.
constexpr qsizetype longestRuleValue = 60;

/// A number has one spelling, so that a choice outlasts a save that turns 1.00 into 1.
QString propertyText(const QJsonObject& property) {
    const QVariant value = property["value"].toVariant();
    return (property["type"] == "float" ? QVariant(value.toDouble()) : value).toString();
}

bool holdsOneValue(const QJsonObject& property) {
    return property["type"] != "class" && property["type"] != "list" &&
           !property["value"].isObject() && !property["value"].isArray();
}

} // namespace

void TiledTraits::overlay(const QJsonObject& object) {
    for (const char* key : {"type", "class"}) // only Tiled 1.9 writes "class"
        if (const QString name = textAt(object, key); !name.isEmpty())
            type = name;
    const QJsonValue given = object[QLatin1String("properties")];
    const QJsonObject byName = given.toObject(); // before Tiled 1.2
    for (auto property = byName.begin(); property != byName.end(); ++property)
        properties.insert(property.key(), property.value().toVariant().toString());
    for (const auto& value : given.toArray()) {
        const QJsonObject property = value.toObject();
        if (holdsOneValue(property))
            properties.insert(textAt(property, "name"), propertyText(property));
        if (property["type"] == "object")
            references.insert(textAt(property, "name"), propertyText(property).toInt());
    }
}

SourceList TiledTraits::rules(const QString& owner, MapContent& content) const {
    SourceList sources;
    const auto add = [&](const QString& test, const QString& label, const QString& alias = {}) {
        sources.push_back(content.addSource(
            {MapSource::Kind::Rule, owner + ":" + test, owner + label, test}, alias));
    };
    if (!type.isEmpty())
        add("class=" + type, " class", owner + ":type=" + type);
    for (auto property = properties.begin(); property != properties.end(); ++property) {
        const QString& value = property.value();
        if (value.isEmpty() || value == u"true")
            add(property.key(), " property", owner + ":" + property.key() + "=true");
        else if (value.size() <= longestRuleValue && !value.contains('\n'))
            add(property.key() + "=" + value, " property");
    }
    return sources;
}

} // namespace hangtime
