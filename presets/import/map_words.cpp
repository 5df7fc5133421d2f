#include "presets/import/map_words.h"

namespace hangtime {
namespace {

bool saysNo(const QString& value) {
    static const QRegularExpression no(R"(^(false|no|none|0|0\.0*)$)",
                                       QRegularExpression::CaseInsensitiveOption);
    return value.contains(no);
}

} // namespace

QString wordsOf(const QString& name) {
    static const QRegularExpression boundary(
        R"((?<=\p{Ll})(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll})|\P{L}+)");
    return QString(name).remove('\'').replace(boundary, " ").simplified().toLower();
}

QString wordsOf(const MapSource& source) {
    static const QRegularExpression saysWhatItIs(
        "(class|type|kind|tag|role|name|category|group|collision|collider|material|behaviou?r)$");
    if (source.kind != MapSource::Kind::Rule || !source.clues.contains('='))
        return wordsOf(source.clues);
    QString key = wordsOf(source.clues.section('=', 0, 0));
    const QString value = source.clues.section('=', 1);
    if (saysNo(value))
        return {};
    if (key.contains(saysWhatItIs) && !wordsOf(value).isEmpty())
        return wordsOf(value);
    return value == u"1" || !key.contains(' ') || key.startsWith("next ") ? key : QString();
}

QRegularExpression wordPattern(const QString& alternatives) {
    return QRegularExpression("\\b(?:" + alternatives + ")(?:e?s)?\\b");
}

bool namesScenery(const QString& words) {
    static const QRegularExpression scenery = wordPattern(
        R"(back ?(ground|drop|wall)?|bg|deco\w*|shadow|parallax|sky|detail|scenery|overlay|shading|)"
        R"((no|non|not) ?(solid|colli\w*))");
    return words.contains(scenery);
}

bool namesEnemies(const QString& words) {
    static const QRegularExpression enemy =
        wordPattern("enemy|enemie|mob|monster|npc|boss|baddie|foe");
    return words.contains(enemy);
}

bool namesItems(const QString& words) {
    static const QRegularExpression item =
        wordPattern("item|pickup|collect[ai]ble|loot|coin|gem|diamond|star|treasure|chest|fruit|"
                    "potion|health|heart|ammo");
    return words.contains(item);
}

bool namesMarkers(const QString& words) {
    static const QRegularExpression marker = wordPattern(
        R"(player|hero|camera|room|scene|data|text|label|sign|dialog\w*|say|music|sound|light|)"
        R"(torch|particle|check ?point|save|cloud|tree|bush|grass|flower)");
    return words.contains(marker);
}

bool namesAThing(const MapSource& source) {
    static const QRegularExpression naming(
        "^(object|tile):(name|class|type|kind)=|^entity:(?!tag=)|"
        "^(area|body|marker):(name|scene)=",
        QRegularExpression::CaseInsensitiveOption);
    return source.kind == MapSource::Kind::Value || source.label == u"tile tag" ||
           source.selector.contains(naming);
}

bool deniesCollision(const MapSource& source) {
    static const QRegularExpression collision(R"(^(is |has )?(colli\w+|solid|blocked)$)");
    return source.kind == MapSource::Kind::Rule && saysNo(source.clues.section('=', 1)) &&
           wordsOf(source.clues.section('=', 0, 0)).contains(collision);
}

} // namespace hangtime
