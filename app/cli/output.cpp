#include "app/cli/output.h"

#include "presets/text/json_writer.h"
#include "presets/text/strings.h"

#include <cstdio>

#ifdef Q_OS_WIN
#include <io.h>
#else
#include <unistd.h>
#endif

namespace hangtime::cli {
namespace {

/// Control characters in a file's text could break a row or command the terminal.
QString plain(QString text) {
    for (QChar& letter : text)
        if (letter.category() == QChar::Other_Control)
            letter = ' ';
    return text;
}

} // namespace

void print(std::string_view text) {
    std::fwrite(text.data(), 1, text.size(), stdout);
}

void printLine(const QString& line) {
    print(line.toStdString() + '\n');
}

void printJson(const Json& json) {
    print(jsonText(json).toStdString());
}

void printMessage(const QString& message) {
    std::fprintf(stderr, "hangtime-cli: %s\n", qUtf8Printable(plain(message)));
}

QString readable(std::optional<double> value) {
    return value ? toQt(roundedText(*value)) : "no value";
}

void Table::add(const QStringList& row) {
    rows_.append(row);
    for (QString& cell : rows_.last())
        cell = plain(cell);
}

void Table::print() const {
    QList<qsizetype> widths;
    for (const QStringList& row : rows_) {
        widths.resize(std::max(widths.size(), row.size()));
        for (qsizetype column = 0; column < row.size(); ++column)
            widths[column] = std::max(widths[column], row[column].size());
    }
    for (const QStringList& row : rows_) {
        QString line;
        for (qsizetype column = 0; column < row.size(); ++column)
            line += row[column].leftJustified(widths[column] + 2);
        while (line.endsWith(' '))
            line.chop(1);
        printLine(line);
    }
}

ProgressLine::ProgressLine(QString label) : label_(std::move(label)) {
    sinceShown_.start();
}

ProgressLine::~ProgressLine() {
    if (shown_)
        std::fprintf(stderr, "\r%*s\r", static_cast<int>(label_.size()) + 5, "");
}

void ProgressLine::show(double share) {
    constexpr int pause = 200; // ms
    if (sinceShown_.elapsed() < pause || isatty(fileno(stderr)) == 0)
        return;
    sinceShown_.restart();
    shown_ = true;
    std::fprintf(stderr, "\r%s %3d%%", qUtf8Printable(label_), static_cast<int>(share * 100));
}

} // namespace hangtime::cli
