#include "presets/import/map_fields.h"

#include "core/model/level.h"
#include "presets/import/map_content.h"
#include "presets/text/json_reader.h"

#include <cmath>
#include <limits>

namespace hangtime {
namespace {

double numberOrNumeral(const QJsonValue& value) {
    if (value.isString())
        if (const auto number = parseNumber(value.toString().toStdString()))
            return *number;
    return toNumber(value);
}

double toMapNumber(const QJsonValue& value) {
    const double number = numberOrNumeral(value);
    if (std::abs(number) > farthestCoordinate)
        throw InputError(exactText(number) + " is beyond the limit of " +
                         exactText(farthestCoordinate));
    return number;
}

QPointF toMapPair(const QJsonValue& value) {
    const QJsonArray pair = toList(value);
    if (pair.size() != 2)
        refuse("expected [x, y]");
    return {toMapNumber(pair[0]), toMapNumber(pair[1])};
}

template <class Value>
Value valueAt(const QJsonObject& object, const char* key, Value (*read)(const QJsonValue&),
              const std::optional<Value>& fallback) {
    const QJsonValue value = object[QLatin1String(key)];
    if (!value.isUndefined() && !value.isNull())
        return within(key, [&] { return read(value); });
    if (!fallback)
        refuse(QString(key) + ": this is missing");
    return *fallback;
}

} // namespace

double numberAt(const QJsonObject& object, const char* key, std::optional<double> fallback) {
    return valueAt(object, key, toMapNumber, fallback);
}

QPointF pairAt(const QJsonObject& object, const char* key) {
    return valueAt<QPointF>(object, key, toMapPair, std::nullopt);
}

int integerAt(const QJsonObject& object, const char* key, int lowest, int highest) {
    const double number = numberAt(object, key);
    if (number != std::floor(number) || number < lowest || number > highest)
        refuse(QString("%1: %2 is not a whole number from %3 to %4")
                   .arg(key, toQt(exactText(number)))
                   .arg(lowest)
                   .arg(highest));
    return static_cast<int>(number);
}

QString textAt(const QJsonObject& object, const char* key) {
    return valueAt<QString>(object, key, toText, QString());
}

QJsonArray listAt(const QJsonObject& object, const char* key) {
    return valueAt<QJsonArray>(object, key, toList, QJsonArray());
}

quint32 toCellValue(const QJsonValue& value) {
    const double number = value.isDouble() ? value.toDouble() : numberOrNumeral(value);
    if (number < 0 || number > std::numeric_limits<quint32>::max() || number != std::floor(number))
        throw InputError(exactText(number) + " is not a tile number");
    return static_cast<quint32>(number);
}

void requireCellCount(qint64 found, int columns, int rows) {
    const qint64 wanted = qint64{columns} * rows;
    if (found != wanted)
        refuse(QString("the data holds %1, but %2 by %3 needs %4")
                   .arg(countOf(found, "cell"))
                   .arg(columns)
                   .arg(rows)
                   .arg(wanted));
}

} // namespace hangtime
