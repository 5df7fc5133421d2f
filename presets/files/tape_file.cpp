#include "presets/files/tape_file.h"

#include "presets/text/files.h"
#include "presets/text/strings.h"

#include <QStringTokenizer>

#include <algorithm>

namespace hangtime {
namespace {

constexpr qint64 largestTapeFile = 32 * megabyte;

void appendLine(const std::string& line, Tape& tape) {
    const std::size_t gap = std::min(line.find(' '), line.size());
    const std::string count = line.substr(0, gap);
    if (count.find_first_not_of("0123456789") != std::string::npos)
        throw InputError(inQuotes(count) + " is not a whole number of ticks");
    const double ticks = parseNumber(count).value_or(longestTape + 1);
    if (ticks > static_cast<double>(longestTape - tape.size()))
        refuse(QString("the tape is longer than the limit of %1 ticks").arg(longestTape));
    tape.insert(tape.end(), static_cast<std::size_t>(ticks), parseActions(line.substr(gap)));
}

} // namespace

Tape parseTape(const QByteArray& bytes) {
    const QString text = decodeText(bytes).replace("\r\n", "\n").replace('\r', '\n');
    if (text.trimmed().isEmpty())
        refuse("the file is empty");
    Tape tape;
    int number = 0;
    for (const QStringView line : qTokenize(text, u'\n')) {
        ++number;
        const qsizetype comment = line.indexOf('#');
        const QString words = (comment < 0 ? line : line.first(comment)).toString().simplified();
        if (!words.isEmpty())
            within("line " + QString::number(number),
                   [&] { appendLine(words.toStdString(), tape); });
    }
    return tape;
}

Tape loadTape(const QString& path) {
    const QByteArray bytes = readFile(path, largestTapeFile);
    return within(path, [&] { return parseTape(bytes); });
}

QByteArray tapeText(const Tape& tape) {
    std::string text = tape.empty() ? "0\n" : "";
    for (auto start = tape.begin(); start != tape.end();) {
        const auto end =
            std::find_if(start, tape.end(), [&](Input held) { return held != *start; });
        text += std::to_string(end - start);
        if (*start != action::none)
            text.append(" ").append(actionsText(*start));
        text += '\n';
        start = end;
    }
    return QByteArray::fromStdString(text);
}

} // namespace hangtime
