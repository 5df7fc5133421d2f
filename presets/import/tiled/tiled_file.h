#pragma once

#include <QJsonObject>

namespace hangtime {

/// A Tiled map, tileset or template in either syntax. XML is given the shape of Tiled's JSON, with
/// numbers left as text, so that the rest of the reader knows one format. JSON passes unchanged.
QJsonObject parseXmlOrJson(const QByteArray& bytes);

} // namespace hangtime
