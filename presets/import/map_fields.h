#pragma once

#include <QJsonArray>
#include <QJsonObject>
#include <QPointF>

#include <optional>

// Values of a map's JSON. Editors add keys with each version, so unknown ones are passed over.
// Each function throws InputError that names the key.
namespace hangtime {

/// A number no larger than a coordinate may be. XML's numbers, which are text, count too.
double numberAt(const QJsonObject& object, const char* key, std::optional<double> fallback = {});
int integerAt(const QJsonObject& object, const char* key, int lowest = -1'000'000'000,
              int highest = 1'000'000'000);
/// From [x, y].
QPointF pairAt(const QJsonObject& object, const char* key);
/// Empty if the key is missing or null.
QString textAt(const QJsonObject& object, const char* key);
QJsonArray listAt(const QJsonObject& object, const char* key);

/// A cell's content: a whole number of 32 bits.
quint32 toCellValue(const QJsonValue& value);
/// Throws InputError unless `found` is the number of cells in a grid of this size.
void requireCellCount(qint64 found, int columns, int rows);

} // namespace hangtime
