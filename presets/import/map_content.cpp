#include "presets/import/map_content.h"

#include "presets/text/files.h"
#include "presets/text/strings.h"

#include <QRegularExpression>

#include <algorithm>
#include <utility>

namespace hangtime {

QString countOf(qint64 count, const QString& noun) {
    return toQt(counted(static_cast<std::size_t>(count), noun.toStdString()));
}

QString MapSource::countText() const {
    QStringList counts;
    if (cells > 0)
        counts.append(countOf(cells, "cell"));
    if (objects > 0)
        counts.append(countOf(objects, "object"));
    return counts.isEmpty() ? "empty" : counts.join(", ");
}

std::size_t MapContent::addSource(const MapSource& source, const QString& alias) {
    if (const auto known = selectors_.constFind(source.selector); known != selectors_.cend())
        return *known;
    selectors_.insert(source.selector, sources.size());
    if (!alias.isEmpty())
        aliases_.insert(alias, sources.size());
    sources.push_back(source);
    return sources.size() - 1;
}

std::size_t MapContent::addTileId(const QString& tileset, quint32 id, const QString& image) {
    if (const auto known = tileIds_.find({tileset, id}); known != tileIds_.end())
        return known->second;
    admitObjects(1);
    const QString selector =
        "tile:id=" + (tileset.isEmpty() ? "" : tileset + '/') + QString::number(id);
    const QString label = image.isEmpty() ? "tile" : "tile " + image;
    return tileIds_[{tileset, id}] = addSource({MapSource::Kind::TileId, selector, label, image});
}

SourceList MapContent::findSources(const QString& name) const {
    static const QRegularExpression idRange(R"(^tile:id=(?:(.*)/)?(\d{1,9})(?:-(\d{1,9}))?$)");
    const QRegularExpressionMatch range = idRange.match(name);
    if (!range.hasMatch() || selectors_.contains(name))
        return {findSource(name)};
    const quint32 first = range.captured(2).toUInt();
    const quint32 last = range.captured(3).isEmpty() ? first : range.captured(3).toUInt();
    SourceList found;
    QString foundIn;
    for (const auto& [tile, source] : tileIds_) {
        const auto& [tileset, id] = tile;
        if (id < first || id > last ||
            (!range.captured(1).isEmpty() && range.captured(1) != tileset))
            continue;
        if (!found.empty() && tileset != foundIn)
            refuse(QString("%1 is in several tilesets; say which, as in %2 or %3")
                       .arg(inQuotes(name), inQuotes(sources[found.back()].selector),
                            inQuotes(sources[source].selector)));
        found.push_back(source);
        foundIn = tileset;
    }
    if (found.empty())
        refuse("the map uses no " + inQuotes(name));
    return found;
}

std::size_t MapContent::findSource(const QString& name) const {
    if (selectors_.contains(name))
        return selectors_[name];
    QStringList meanings;
    for (const MapSource& source : sources) {
        const std::size_t index = selectors_[source.selector];
        const bool isNumbered = source.selector.section('#', 0, -2) == name && !name.isEmpty();
        if (isNumbered || aliases_.contains(name, index))
            meanings.append(source.selector);
    }
    if (meanings.size() == 1)
        return selectors_[meanings.first()];
    if (meanings.size() > 1)
        refuse(QString("%1 names %2 layers; say which, as in %3 or %4")
                   .arg(inQuotes(name), QString::number(meanings.size()), inQuotes(meanings[0]),
                        inQuotes(meanings[1])));
    for (const char* prefix : {"object:name=", "object:class=", "entity:"})
        if (selectors_.contains(prefix + name))
            return selectors_[prefix + name];
    QStringList known;
    for (const MapSource& source : sources)
        known.append(source.selector);
    refuseUnknown("layer", name, known);
}

std::uint32_t MapContent::addTile(MapTile tile) {
    tiles.push_back(std::move(tile));
    return static_cast<std::uint32_t>(tiles.size() - 1);
}

QByteArray MapContent::readLinkedFile(const QString& path) {
    files.append(path);
    return readFile(path, mostMapMegabytes * megabyte);
}

void MapContent::admitCells(qint64 count) {
    cells_ += count;
    if (cells_ > mostMapCells)
        refuse(QString("the map has more than the limit of %1 cells").arg(mostMapCells));
}

void MapContent::admitObjects(qint64 count) {
    objects_ += count;
    if (objects_ > mostMapObjects)
        refuse(QString("the map has more than the limit of %1 objects").arg(mostMapObjects));
}

void MapContent::admitRoom() {
    if (++rooms > mostMapRooms)
        refuse(QString("the world has more than the limit of %1 rooms").arg(mostMapRooms));
}

void forEachThing(const MapContent& content, const std::function<void(const MapThing&)>& visit) {
    SourceList sources;
    std::vector<qint64> cells(content.tiles.size());
    for (const MapLayer& layer : content.layers) {
        const auto gather = [&](const auto& thing) -> const SourceList& {
            sources = layer.sources;
            sources.insert(sources.end(), thing.sources.begin(), thing.sources.end());
            for (const MapShape& shape : thing.shapes)
                sources.insert(sources.end(), shape.sources.begin(), shape.sources.end());
            std::ranges::sort(sources);
            sources.erase(std::unique(sources.begin(), sources.end()), sources.end());
            return sources;
        };
        for (const CellRun& run : layer.runs)
            cells[run.tile] += run.length;
        for (const CellRun& run : layer.runs)
            if (cells[run.tile] > 0)
                visit({layer, gather(content.tiles[run.tile]), nullptr,
                       std::exchange(cells[run.tile], 0),
                       QRectF(layer.cornerOf(run) + layer.offset, layer.cellSize)});
        for (const MapObject& object : layer.objects)
            visit({layer, gather(object), &object, 0, object.bounds.translated(layer.offset)});
    }
}

QStringList distinctNames(const std::vector<NestedName>& names) {
    QHash<QString, int> sameName;
    QHash<QString, int> samePath;
    for (const auto& [name, path] : names) {
        ++sameName[name];
        ++samePath[path];
    }
    QHash<QString, int> numbered;
    QStringList result;
    for (const auto& [name, path] : names) {
        if (name.isEmpty() || samePath[path] > 1) {
            QString candidate;
            do
                candidate = path + "#" + QString::number(++numbered[path]);
            while (sameName.contains(candidate) || samePath.contains(candidate));
            result.append(candidate);
        } else {
            const bool isOwn = sameName[name] == 1 && (name == path || !samePath.contains(name));
            result.append(isOwn ? name : path);
        }
    }
    return result;
}

} // namespace hangtime
