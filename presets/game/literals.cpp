#include "presets/game/literals.h"

#include "presets/game/source/code_numbers.h"
#include "presets/game/source/godot_text.h"
#include "presets/game/source/number_style.h"
#include "presets/game/source/tokens.h"
#include "presets/game/source/unity_yaml.h"
#include "presets/text/strings.h"

#include <QHash>
#include <QRegularExpression>
#include <QStringConverter>

#include <cmath>

namespace hangtime {
namespace {

const source::Language& requireLanguage(const QString& file) {
    const source::Language* language = source::languageOf(file);
    if (!language)
        refuse("numbers can be linked only in " + source::languageNames());
    return *language;
}

bool isGodotText(const QString& file) {
    return requireLanguage(file).layout == source::Layout::GodotSections;
}

/// Visual Studio saves some scripts so.
std::optional<QStringConverter::Encoding> utf16Of(const QByteArray& bytes) {
    if (bytes.startsWith("\xFF\xFE"))
        return QStringConverter::Utf16LE;
    if (bytes.startsWith("\xFE\xFF"))
        return QStringConverter::Utf16BE;
    return std::nullopt;
}

QByteArray encodedLike(const QByteArray& original, const QByteArray& utf8) {
    const auto encoding = utf16Of(original);
    if (!encoding)
        return utf8;
    return QStringEncoder(*encoding, QStringConverter::Flag::WriteBom)(QString::fromUtf8(utf8));
}

/// With the count in the name, a twin that comes or goes cannot move a link to another.
void tellTwinsApart(std::vector<Literal>& literals) {
    QHash<QString, int> totals;
    for (const Literal& literal : literals)
        ++totals[literal.name];
    QHash<QString, int> met;
    for (Literal& literal : literals)
        if (const int total = totals[literal.name]; total > 1)
            literal.name += QString(" (%1 of %2)").arg(++met[literal.name]).arg(total);
}

QByteArray withAbsentKey(const QByteArray& bytes, const QString& name, const QString& whenAbsent) {
    // Both come from a preset file, which must not be able to put code into a game.
    static const QRegularExpression plainKey(R"(\A([^:\r\n]+:)?[\w/]+(\.[xyzw])?\z)",
                                             QRegularExpression::UseUnicodePropertiesOption);
    static const QRegularExpression plainValue(R"(\A([-\d.e]+|Vector[234]i?\([-\d.e, ]+\))\z)");
    if (!name.contains(plainKey))
        refuse(inQuotes(name) + " is not the key of a plain number");
    if (!whenAbsent.contains(plainValue))
        refuse(inQuotes(name) + ": its default must be a number or a vector, not " +
               inQuotes(whenAbsent));
    const QByteArray text = asUtf8(bytes);
    return encodedLike(bytes, source::withGodotLine(source::viewOf(text), name, whenAbsent));
}

} // namespace

bool canHoldNumbers(const QString& file) {
    return source::languageOf(file) != nullptr;
}

QByteArray asUtf8(const QByteArray& bytes) {
    const auto encoding = utf16Of(bytes);
    if (!encoding)
        return bytes;
    QByteArray utf8 = QString(QStringDecoder(*encoding)(bytes)).toUtf8();
    if (encodedLike(bytes, utf8) != bytes)
        refuse("this is not valid UTF-16; save it as UTF-8");
    return utf8;
}

std::vector<Literal> literalsIn(const QString& file, const QByteArray& bytes) {
    const source::Language& language = requireLanguage(file);
    const QByteArray utf8 = asUtf8(bytes);
    if (utf8.contains('\0'))
        refuse("this is a binary file; have the game's editor save it as text");
    const std::string_view text = source::viewOf(utf8);
    std::vector<Literal> literals =
        language.layout == source::Layout::GodotSections    ? source::godotNumbers(text)
        : language.layout == source::Layout::UnityDocuments ? source::unityNumbers(text)
                                                            : source::codeNumbers(text, language);
    tellTwinsApart(literals);
    return literals;
}

LiteralIndex::LiteralIndex(QString file, QByteArray bytes)
    : file_(std::move(file)), bytes_(std::move(bytes)), literals_(literalsIn(file_, bytes_)) {}

Literal LiteralIndex::find(const QString& name, const QString& whenAbsent) const {
    QStringList twinLines;
    for (const Literal& literal : literals_) {
        if (literal.name == name)
            return literal;
        if (source::withoutTwinMark(literal.name) == source::withoutTwinMark(name))
            twinLines.append(QString::number(literal.line));
    }
    if (!twinLines.isEmpty())
        refuse(inQuotes(name) + " is ambiguous: it could be the number on line " +
               twinLines.mid(0, 8).join(" or "));
    if (whenAbsent.isEmpty() || !isGodotText(file_))
        refuse(inQuotes(name) + " is gone, or is no longer a plain number");
    Literal absent = findLiteral(file_, withAbsentKey(bytes_, name, whenAbsent), name);
    absent.line = 0;
    absent.begin = absent.end = 0;
    return absent;
}

Literal findLiteral(const QString& file, const QByteArray& bytes, const QString& name,
                    const QString& whenAbsent) {
    return LiteralIndex(file, bytes).find(name, whenAbsent);
}

void requireFits(const Literal& literal, double value) {
    const QString refusal = inQuotes(literal.name) + " cannot hold " + toQt(exactText(value));
    if (!literal.limits.contains(value))
        refuse(refusal + ": its type goes from " + toQt(exactText(literal.limits.low)) + " to " +
               toQt(exactText(literal.limits.high)));
    if (literal.isWhole && value != std::round(value))
        refuse(refusal + ": it is an integer; choose a whole number, or make it a float there");
}

QByteArray withNumber(const QString& file, const QByteArray& bytes, const QString& name,
                      double value, const QString& whenAbsent) {
    const Literal literal = findLiteral(file, bytes, name, whenAbsent);
    if (literal.value == value)
        return bytes;
    requireFits(literal, value);
    if (literal.line == 0)
        return withNumber(file, withAbsentKey(bytes, name, whenAbsent), name, value);

    QByteArray text = asUtf8(bytes);
    const std::string_view old =
        source::viewOf(text).substr(literal.begin, literal.end - literal.begin);
    std::string written = source::inStyleOf(old, value, literal.needsFloatSuffix);
    // "x--3" would be a decrement in C, and a comment in Lua.
    if (value < 0 && literal.begin > 0 && source::viewOf(text)[literal.begin - 1] == '-')
        written.insert(0, " ");
    text.replace(static_cast<qsizetype>(literal.begin), std::ssize(old), written.c_str());
    QByteArray result = encodedLike(bytes, text);
    // Its neighbours can make another number of it, as when a sign meets a "--" or an exponent.
    const std::vector<Literal> reread = literalsIn(file, result);
    const auto found = std::ranges::find(reread, name, &Literal::name);
    if (found == reread.end() || found->value != value)
        refuse(inQuotes(name) + " cannot hold " + toQt(exactText(value)) + " where it stands");
    return result;
}

std::map<QString, QString> engineDefaults(const QString& file, const QByteArray& bytes) {
    if (!isGodotText(file))
        return {};
    if (file.endsWith(".godot"))
        return {{"physics/2d/default_gravity", "980.0"}, {"physics/3d/default_gravity", "9.8"}};
    std::map<QString, QString> defaults;
    const QByteArray text = asUtf8(bytes);
    for (const source::GodotSection& section : source::godotSections(source::viewOf(text)))
        if (section.tag == "node" && section.attribute("type") == "Timer")
            defaults[section.prefix + "wait_time"] = "1.0";
    return defaults;
}

} // namespace hangtime
