#pragma once

#include "presets/text/json.h"

#include <QElapsedTimer>
#include <QList>
#include <QStringList>

#include <optional>
#include <string_view>

namespace hangtime::cli {

void print(std::string_view text);
void printLine(const QString& line);
void printJson(const Json& json);
/// To standard error, after the program's name.
void printMessage(const QString& message);

/// Six significant digits, or "no value".
QString readable(std::optional<double> value);

/// Rows of text in aligned columns.
class Table {
public:
    void add(const QStringList& row);
    void print() const;

private:
    QList<QStringList> rows_;
};

/// A percentage on standard error, if that is a terminal and the job turns out to be long.
class ProgressLine {
public:
    explicit ProgressLine(QString label);
    ProgressLine(const ProgressLine&) = delete;
    ProgressLine& operator=(const ProgressLine&) = delete;
    ~ProgressLine();

    /// `share` runs from 0 to 1. Call it from one thread at a time.
    void show(double share);

private:
    QString label_;
    QElapsedTimer sinceShown_;
    bool shown_ = false;
};

} // namespace hangtime::cli
