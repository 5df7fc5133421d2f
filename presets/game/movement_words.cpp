#include "presets/game/movement_words.h"

#include "presets/import/map_words.h"
#include "presets/text/strings.h"

#include <QHash>

namespace hangtime {
namespace {

/// Each word stands for the first of its row.
const QHash<QString, QString>& sameMeanings() {
    static const QHash<QString, QString> meanings = [] {
        QHash<QString, QString> table;
        for (const char* row : {
                 "speed spd velocity vel force power impulse strength",
                 "accel acceleration acc",
                 "friction deceleration dec decel deccel drag resistance stop damping",
                 "gravity grav g",
                 "run walk move movement running walking horizontal dx",
                 "jump jumps jumping jmp",
                 "fall falling down dy",
                 "max limit cap terminal top maximum clamp",
                 "scale mult multiplier modifier mod factor divisor",
                 "time timer duration seconds wait",
                 "coyote grace",
                 "cut early release low",
                 "air double extra",
                 "ground floor",
                 "apex hang peak",
                 "smooth smoothing",
             }) {
            const QStringList words = QString(row).split(' ');
            for (const QString& word : words)
                table[word] = words.first();
        }
        return table;
    }();
    return meanings;
}

} // namespace

QStringList movementWordsOf(const QString& name) {
    static const QStringList empty = {"m",   "k",  "f",  "d",       "x",     "y",      "up",
                                      "set", "to", "of", "default", "value", "player", "base"};
    QStringList words;
    for (const QString& word : wordsOf(name).split(' ', Qt::SkipEmptyParts))
        if (!empty.contains(word))
            words.append(sameMeanings().value(word, word));
    if (words == QStringList{"fall", "accel"})
        return {"gravity"};
    words.removeDuplicates();
    return words;
}

QList<QStringList> wordsForConstant(const Constant& constant) {
    QList<QStringList> phrases = {movementWordsOf(toQt(constant.key)),
                                  movementWordsOf(toQt(constant.label))};
    for (const QString& name : toQt(constant.everydayNames).split(',', Qt::SkipEmptyParts))
        phrases.append(movementWordsOf(name));
    return phrases;
}

double likeness(const QStringList& words, const QList<QStringList>& phrases) {
    double best = 0;
    for (const QStringList& phrase : phrases) {
        const auto shared = std::ranges::count_if(
            words, [&](const QString& word) { return phrase.contains(word); });
        if (shared > 0)
            best = std::max(best, 2.0 * static_cast<double>(shared) /
                                      static_cast<double>(words.size() + phrase.size()));
    }
    return best;
}

int playerHint(const QString& path) {
    static const QRegularExpression player = wordPattern("player|hero|character|movement");
    static const QRegularExpression other =
        wordPattern("bullet|projectile|camera|particle|npc|test|editor|ui|menu");
    const QString words = wordsOf(path);
    return namesEnemies(words) || words.contains(other) ? -1 : words.contains(player) ? 1 : 0;
}

} // namespace hangtime
