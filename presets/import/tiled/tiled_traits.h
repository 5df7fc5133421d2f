#pragma once

#include "presets/import/map_content.h"

#include <QJsonObject>

namespace hangtime {

/// The class and custom properties of a layer, tile, object or collision shape.
struct TiledTraits {
    QString type;
    QMap<QString, QString> properties; ///< without lists and classes, which hold no one value
    QMap<QString, int> references;     ///< the id of the object that each such property names

    /// Adds those of `object`, which replace any that were inherited.
    void overlay(const QJsonObject& object);
    /// The rules that match. `owner` is "tile", "object" or "shape".
    SourceList rules(const QString& owner, MapContent& content) const;
};

} // namespace hangtime
