#include "presets/import/map_words.h"

namespace hangtime {

QString wordsOf(const QString& name) {
    static const QRegularExpression boundary(
        R"((?<=\p{Ll})(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll})|\P{L}+)");
    return QString(name).remove('\'').replace(boundary, " ").simplified().toLower();
}

QString wordsOf(const MapSource& source) {
    static const QRegularExpression saysNo(R"(^(false|no|none|0|0\.0*)$)",
                                           QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression saysWhatItIs(
        "(class|type|kind|tag|role|name|category|group|collision|collider|material|behaviou?r)$");
    if (source.kind != MapSource::Kind::Rule || !source.clues.contains('='))
        return wordsOf(source.clues);
    QString key = wordsOf(source.clues.section('=', 0, 0));
    const QString value = source.clues.section('=', 1);
    if (value.contains(saysNo))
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
        R"(back ?(ground|drop|wall)?|bg|deco\w*|shadow|parallax|sky|detail|scenery|overlay|)"
        R"((no|non|not) ?(solid|colli\w*))");
    return words.contains(scenery);
}

bool namesEnemies(const QString& words) {
    static const QRegularExpression enemy =
        wordPattern("enemy|enemie|mob|monster|npc|boss|baddie|foe");
    return words.contains(enemy);
}

} // namespace hangtime
