#include "presets/game/source/number_style.h"

#include "presets/game/literals.h"
#include "presets/text/strings.h"

#include <QLocale>
#include <QRegularExpression>

#include <cmath>

namespace hangtime::source {
namespace {

/// The parts of "-1_000.50e3f".
struct Spelling {
    std::string_view sign; ///< with any space after it
    std::string_view whole;
    std::string_view point;
    std::string_view decimals;
    std::string_view exponent;
    std::string_view suffix;

    explicit Spelling(std::string_view text) {
        const auto take = [&](std::string_view bytes) {
            const std::string_view part = text.substr(0, text.find_first_not_of(bytes));
            text.remove_prefix(part.size());
            return part;
        };
        sign = take("- ");
        whole = take("0123456789_'");
        point = take(".");
        decimals = take("0123456789_'");
        exponent = take("eE+-0123456789");
        suffix = text;
    }

    bool hasFloatSuffix() const { return suffix.find_first_of("fFdDmM") != std::string::npos; }
    bool isInteger() const { return point.empty() && exponent.empty() && !hasFloatSuffix(); }
};

std::string groupedLike(std::string_view old, std::string digits) {
    const std::size_t separator = old.find_first_of("_'");
    if (separator != std::string_view::npos)
        for (auto at = std::ssize(digits) - 3; at > 0; at -= 3)
            digits.insert(digits.begin() + at, old[separator]);
    return digits;
}

/// "0.50" keeps two decimals and "5.0" one, but "1.25" has two only because it needs them.
std::size_t fewestDecimals(const Spelling& old) {
    return old.decimals.ends_with('0') ? old.decimals.size() : old.decimals.empty() ? 0 : 1;
}

std::string exponentLike(std::string_view old, std::string_view exponent) {
    const int power = toQt(exponent.substr(1)).toInt();
    const bool showsPlus = old.find('+') != std::string_view::npos;
    return old[0] + std::string(showsPlus && power >= 0 ? "+" : "") + std::to_string(power);
}

} // namespace

std::optional<Literal> literalAt(std::string_view file, std::string_view number, int line) {
    const Spelling spelling(number);
    const bool isOctal =
        spelling.isInteger() && spelling.whole.size() > 1 && spelling.whole.starts_with('0');
    if (isOctal || spelling.suffix.find_first_not_of("fFdDmMuUlL") != std::string_view::npos)
        return std::nullopt;
    std::string plain(number.substr(0, number.size() - spelling.suffix.size()));
    std::erase_if(plain, [](char byte) { return byte == '_' || byte == '\'' || byte == ' '; });
    const std::optional<double> value = parseNumber(plain);
    if (!value)
        return std::nullopt;
    const auto begin = static_cast<std::size_t>(number.data() - file.data());
    return Literal{.value = *value, .line = line, .begin = begin, .end = begin + number.size()};
}

void addLiteral(std::vector<Literal>& literals, Literal literal) {
    if (literals.size() == mostLiteralsInFile)
        refuse(QString("more than the limit of %1 numbers").arg(mostLiteralsInFile));
    literals.push_back(std::move(literal));
}

bool isSpeltAsInteger(std::string_view number) {
    return Spelling(number).isInteger();
}

std::string inStyleOf(std::string_view old, double value, bool needsFloatSuffix) {
    const Spelling style(old);
    const char format = style.exponent.empty() ? 'f' : 'e';
    const std::string shortest =
        QString::number(std::abs(value), format, QLocale::FloatingPointShortest).toStdString();
    const Spelling plain(shortest);

    std::string decimals(plain.decimals);
    decimals.resize(std::max(decimals.size(), fewestDecimals(style)), '0');
    std::string text(value >= 0 ? "" : style.sign.empty() ? "-" : style.sign);
    if (!style.whole.empty() || plain.whole != "0" || decimals.empty())
        text += groupedLike(style.whole, std::string(plain.whole));
    if (!style.point.empty() || !decimals.empty())
        text += "." + decimals;
    if (!style.exponent.empty())
        text += exponentLike(style.exponent, plain.exponent);
    if (style.isInteger() && !decimals.empty())
        return text + (needsFloatSuffix ? "f" : "");
    return text + std::string(style.suffix);
}

QString keyOfPath(const QString& path) {
    const QString last = path.section('.', -1);
    const bool isPart = last.size() == 1 && QStringView(u"xyzwXYZW").contains(last);
    return isPart ? path.section('.', -2) : last;
}

QString asIdentifier(const QString& words) {
    QString identifier;
    bool afterGap = false;
    for (const QChar letter : words) {
        const bool fits = letter == '_' || (letter.unicode() < 0x80 && letter.isLetterOrNumber());
        if (fits && afterGap && !identifier.isEmpty())
            identifier += '_';
        if (fits)
            identifier += letter;
        afterGap = !fits;
    }
    if (identifier.isEmpty() || identifier[0].isDigit())
        identifier.prepend("number");
    return identifier;
}

QStringView withoutTwinMark(const QString& name) {
    static const QRegularExpression mark(R"( \(\d+ of \d+\)$)");
    const qsizetype at = name.endsWith(')') ? name.indexOf(mark) : -1;
    return at < 0 ? QStringView(name) : QStringView(name).first(at);
}

} // namespace hangtime::source
