#include "presets/export/safe_text.h"

namespace hangtime {

QString oneLine(const QString& text) {
    std::u32string letters = text.toStdU32String();
    for (char32_t& letter : letters)
        if (!QChar::isPrint(letter))
            letter = U' ';
    return QString::fromStdU32String(letters).simplified(); // U+2028 and U+2029 are spaces
}

QStringList quotedLines(const QString& text) {
    constexpr qsizetype longestText = 2000;
    constexpr qsizetype width = 90;
    const QString shown =
        oneLine(text.left(longestText) + (text.size() > longestText ? "..." : ""));
    QStringList lines;
    for (const QString& word : shown.split(' ', Qt::SkipEmptyParts)) {
        if (lines.isEmpty() || lines.last().size() + word.size() >= width)
            lines.append(word);
        else
            lines.last() += ' ' + word;
    }
    for (QString& line : lines)
        line = '"' + line + '"';
    return lines;
}

QStringList identifierWords(const QString& name) {
    constexpr qsizetype longestName = 80; // well inside every file system's limit
    QString plain;
    for (const char32_t letter :
         name.left(longestName).normalized(QString::NormalizationForm_KD).toLower().toUcs4()) {
        if (QChar::isMark(letter))
            continue;
        if (!QChar::isLetterOrNumber(letter))
            plain += ' ';
        else if (letter < 128)
            plain += QChar(letter);
        else
            plain += 'u' + QString::number(letter, 16);
    }
    QStringList words = plain.left(longestName).split(' ', Qt::SkipEmptyParts);
    if (words.isEmpty() || words.first().front().isDigit())
        words.prepend("preset");
    return words;
}

} // namespace hangtime
