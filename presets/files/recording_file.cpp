#include "presets/files/recording_file.h"

#include "core/support/quantile.h"
#include "presets/text/strings.h"

#include <QRegularExpression>

#include <algorithm>
#include <array>
#include <cmath>

namespace hangtime {
namespace {

constexpr int latestHeaderLine = 1000;
constexpr std::size_t longestHeader = 10'000; // bytes
constexpr double largestRecordedValue = 1e15;

using Cells = std::vector<std::string_view>;

/// Splits at separators outside quotes. Blanks and quotes round a cell are dropped.
void splitCells(std::string_view line, char separator, Cells& cells) {
    cells.clear();
    bool quoted = false;
    std::size_t start = 0;
    for (std::size_t at = 0; at <= line.size(); ++at) {
        if (at < line.size() && line[at] == '"')
            quoted = !quoted;
        if (at < line.size() && (quoted || line[at] != separator))
            continue;
        std::string_view cell = trimmed(line.substr(start, at - start));
        if (cell.size() >= 2 && cell.starts_with('"') && cell.ends_with('"'))
            cell = trimmed(cell.substr(1, cell.size() - 2));
        if (separator != ' ' || !cell.empty())
            cells.push_back(cell);
        start = at + 1;
    }
}

/// A heading such as "Time (ms)" or "position.y", taken apart.
struct Heading {
    QString name;
    QString unit;
};

Heading parseHeading(std::string_view cell) {
    static const QRegularExpression form(
        R"(^#?\s*(?:(?:pos|position|player|move)[ ._]?)?([a-z]+)(?:[ ._]?(?:pos|position))?)"
        R"((?:\s*[(\[/]\s*([^)\]]*?)\s*[)\]]?|[ _](s|secs?|seconds|ms|msec|us|usec|px|m|held))?$)");
    const auto parts = form.match(toQt(cell).simplified().toLower());
    return {parts.captured(1), parts.captured(2) + parts.captured(3)};
}

/// What the unit of a position may be called. Other words in brackets are remarks.
bool isLengthUnit(const QString& unit) {
    static const QRegularExpression names(
        "^(px|pixels?|[cmk]?m|(centi|milli)?met(er|re)s?|units?|tiles?|ft|feet)$");
    return names.match(unit).hasMatch();
}

struct ActionColumn {
    Input action = action::none;
    std::size_t column = 0;
};

struct RecordingHeader {
    char separator = ',';
    std::size_t width = 0;
    std::optional<std::size_t> time, y, x, angle;
    std::vector<ActionColumn> actions;
    QString timeUnit;
    QString lengthUnit;
};

std::optional<RecordingHeader> parseHeader(std::string_view line, char separator) {
    Cells cells;
    splitCells(line, separator, cells);
    std::vector<Heading> headings;
    std::transform(cells.begin(), cells.end(), std::back_inserter(headings), parseHeading);
    QString repeated;
    const auto column = [&](const QStringList& names) -> std::optional<std::size_t> {
        for (const QString& name : names) {
            const auto named = [&](const Heading& heading) { return heading.name == name; };
            const auto found = std::find_if(headings.begin(), headings.end(), named);
            if (std::count_if(found, headings.end(), named) > 1)
                repeated = name;
            if (found != headings.end())
                return found - headings.begin();
        }
        return std::nullopt;
    };
    RecordingHeader header = {separator,
                              cells.size(),
                              column({"time", "t", "timestamp"}),
                              column({"y", "height"}),
                              column({"x", "depth"}),
                              column({"angle"})};
    for (Input bit = 1; bit <= action::all; bit <<= 1U)
        if (const auto found = column({toQt(actionsText(bit))}))
            header.actions.push_back({bit, *found});
    // With blanks for separators, a title such as "y against time" must not pass for the header.
    const std::size_t known =
        2 + header.actions.size() + (header.x ? 1 : 0) + (header.angle ? 1 : 0);
    if (!header.time || !header.y || (separator == ' ' && cells.size() > known))
        return std::nullopt;
    if (!repeated.isEmpty())
        refuse("two columns are named " + inQuotes(repeated));
    header.timeUnit = headings[*header.time].unit;
    for (const auto& position : {header.x, header.y}) {
        if (!position || !isLengthUnit(headings[*position].unit))
            continue;
        if (!header.lengthUnit.isEmpty() && header.lengthUnit != headings[*position].unit)
            refuse("x and y are in different units");
        header.lengthUnit = headings[*position].unit;
    }
    return header;
}

std::optional<double> parseCell(std::string_view cell) {
    if (const auto number = parseNumber(cell))
        return number;
    return parseNumber(toQt(cell).trimmed().replace(',', '.').replace(u'−', '-').toStdString());
}

std::size_t decimalsOf(std::string_view number) {
    const std::size_t mark = number.find_first_of(".,");
    return mark == std::string_view::npos ? 0 : number.size() - mark - 1;
}

class RecordingReader {
public:
    /// A line that is not `ended` is the last, and the game may have been stopped as it wrote it.
    void read(std::string_view line, int number, bool ended) {
        if (!header_)
            return seekHeader(line, number);

        splitCells(line, header_->separator, cells_);
        while (!cells_.empty() && cells_.back().empty())
            cells_.pop_back();
        if (cells_.empty() || cells_.front().starts_with('#'))
            return;
        if (!ended && isCutShort()) {
            recording_.notes.emplace_back("The last row is cut short, and was passed over.");
        } else if (isMessage()) {
            firstMessage_ = messages_++ == 0 ? number : firstMessage_;
        } else {
            readRow();
        }
    }

    Recording finish() {
        if (!header_)
            refuse(R"(no header line names a "time" and a "y" column)" +
                   (firstLine_.empty() ? QString("; the file is empty")
                                       : "; the file begins " + toQt(inQuotes(firstLine_))));
        if (recording_.time.size() < 2)
            refuse("there are fewer than two rows under the header");
        if (messages_ > 0)
            recording_.notes.push_back("Passed over " + counted(messages_, "line") +
                                       " of text between the rows, from line " +
                                       std::to_string(firstMessage_) + ".");
        for (const ActionColumn& logged : header_->actions)
            recording_.logged |= logged.action;
        recording_.lengthUnit = header_->lengthUnit.toStdString();

        const double perSecond = timeUnitsPerSecond();
        for (double& time : recording_.time)
            time /= perSecond;
        return std::move(recording_);
    }

private:
    void readRow() {
        if (cells_.size() > header_->width)
            refuse(QString("%1 values under %2 headings; if the commas are decimal commas, "
                           "separate the values with semicolons")
                       .arg(cells_.size())
                       .arg(header_->width));
        const double time = value(*header_->time, "time");
        if (!recording_.time.empty() && time < recording_.time.back())
            refuse("time: " + toQt(exactText(time)) +
                   " is earlier than the row before; keep one run in a file");
        recording_.time.push_back(time);
        recording_.y.push_back(value(*header_->y, "y"));
        if (header_->x)
            recording_.x.push_back(value(*header_->x, "x"));
        if (header_->angle)
            recording_.angle.push_back(value(*header_->angle, "angle"));
        if (!header_->actions.empty())
            recording_.held.push_back(action::none);
        for (const ActionColumn& logged : header_->actions)
            recording_.held.back() |= isHeld(logged) ? logged.action : action::none;

        const std::size_t decimals = decimalsOf(cells_.back());
        fixedDecimals_ =
            recording_.time.size() == 1 ? decimals : std::min(fixedDecimals_, decimals);
        lastWidth_ = cells_.size();
    }

    /// True if the row lacks values, or its last lacks the digits or letters that the others have.
    bool isCutShort() const {
        if (recording_.time.size() < 2 || cells_.size() > lastWidth_)
            return false;
        const std::string word = lowercase(cells_.back());
        const auto begins = [&](std::string_view whole) {
            return whole.starts_with(word) && whole != word;
        };
        return cells_.size() < lastWidth_ || decimalsOf(word) < fixedDecimals_ || word == "-" ||
               begins("true") || begins("false");
    }

    /// True for what an engine prints between the rows, such as a warning.
    bool isMessage() const {
        if (*header_->time < cells_.size() && parseCell(cells_[*header_->time]))
            return false;
        const auto isNumber = [](std::string_view text) { return parseCell(text).has_value(); };
        return std::ranges::count_if(cells_, isNumber) * 2 < std::ssize(cells_);
    }

    void seekHeader(std::string_view line, int number) {
        if (firstLine_.empty())
            firstLine_ = trimmed(line);
        if (number > latestHeaderLine || line.size() > longestHeader)
            return;
        for (const char separator : {',', ';', '\t', '|', ' '})
            if (!header_)
                header_ = parseHeader(line, separator);
    }

    std::string_view cell(std::size_t column, const char* name) const {
        if (column >= cells_.size() || cells_[column].empty())
            refuse(QString(name) + ": the value is missing from " + toQt(inQuotes(joined(cells_))));
        return cells_[column];
    }

    double value(std::size_t column, const char* name) {
        const std::string_view text = cell(column, name);
        const auto number = parseCell(text);
        const auto refuseCell = [&](const char* cause) {
            refuse(QString(name) + ": " + toQt(inQuotes(text)) + cause);
        };
        if (!number || std::abs(*number) > largestRecordedValue)
            refuseCell(number ? " is too large"
                              : " is not a plain number, without a unit or grouped digits");
        // "1,234" among decimal points, or the reverse, has grouped digits.
        if (const std::size_t mark = text.find_first_of(".,"); mark != std::string_view::npos) {
            if (decimalMark_ != 0 && decimalMark_ != text[mark])
                refuseCell(" mixes commas and points with the values before it; save numbers "
                           "without grouped digits");
            decimalMark_ = text[mark];
        }
        return *number;
    }

    bool isHeld(const ActionColumn& logged) const {
        const std::string_view text = logged.column < cells_.size() ? cells_[logged.column] : "";
        if (text == "0" || text == "1")
            return text == "1";
        const std::string name = actionsText(logged.action);
        const std::string word = lowercase(cell(logged.column, name.c_str()));
        if (word == "true" || word == "yes" || word == "false" || word == "no")
            return word == "true" || word == "yes";
        const std::optional<double> number = parseCell(word);
        if (!number || (*number != 0 && *number != 1))
            refuse(toQt(name + ": " + inQuotes(text)) + " is not 0, 1, true or false");
        return number == 1;
    }

    double timeUnitsPerSecond() const {
        const QString& unit = header_->timeUnit;
        if (QStringList{"s", "sec", "secs", "seconds"}.contains(unit))
            return 1;
        if (QStringList{"ms", "msec", "millis", "milliseconds"}.contains(unit))
            return 1e3;
        if (QStringList{"us", "µs", "μs", "usec", "microseconds"}.contains(unit))
            return 1e6;
        if (!unit.isEmpty())
            refuse("time: the unit " + inQuotes(unit) + " is not s, ms or us");

        std::vector<double> steps;
        for (std::size_t row = 1; row < recording_.time.size(); ++row)
            if (const double step = recording_.time[row] - recording_.time[row - 1]; step > 0)
                steps.push_back(step);
        if (steps.empty())
            refuse("time: it is the same in every row");
        const double usualStep = median(std::move(steps));
        if (usualStep < 1)
            return 1;
        if (usualStep >= 2 && usualStep <= 200) // 500 to 5 Hz; no game ticks once in 2 s
            return 1e3;
        refuse("time: it grows by " + toQt(roundedText(usualStep)) +
               R"x( a row, so its unit is unclear; log seconds, or head the column "time (ms)")x");
    }

    std::optional<RecordingHeader> header_;
    std::string_view firstLine_;
    Cells cells_;
    char decimalMark_ = 0;
    std::size_t lastWidth_ = 0;
    std::size_t fixedDecimals_ = 0; ///< that the last value of every row has
    std::size_t messages_ = 0;
    int firstMessage_ = 0;
    Recording recording_;
};

} // namespace

Recording parseRecording(const QByteArray& bytes) {
    const std::string text =
        decodeText(bytes).replace("\r\n", "\n").replace('\r', '\n').toStdString();
    RecordingReader reader;
    int number = 0;
    try {
        for (std::size_t start = 0; start < text.size();) {
            const std::size_t end = std::min(text.find('\n', start), text.size());
            reader.read(std::string_view(text).substr(start, end - start), ++number,
                        end < text.size());
            start = end + 1;
        }
    } catch (const InputError& error) {
        refuse(QString("line %1: ").arg(number) + toQt(error.what()));
    }
    return reader.finish();
}

Recording loadRecording(const QString& path) {
    const QByteArray bytes = readFile(path, largestRecordingFile);
    return within(path, [&] { return parseRecording(bytes); });
}

} // namespace hangtime
