#pragma once

#include <QJsonObject>

#include <vector>

namespace hangtime {

/// The tile numbers in `data`, row by row and with their flip bits. `layer` says how they are
/// encoded. Throws InputError unless there is one for each cell, and never unpacks more than that.
std::vector<quint32> decodeTiledCells(const QJsonValue& data, const QJsonObject& layer, int columns,
                                      int rows);

} // namespace hangtime
