#include "presets/import/map_content.h"

#include "presets/text/files.h"
#include "presets/text/strings.h"

namespace hangtime {

QString countOf(qint64 count, const QString& noun) {
    return QString::number(count) + " " + noun + (count == 1 ? "" : "s");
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
    QStringList known;
    for (const MapSource& source : sources)
        known.append(source.selector);
    refuseUnknown("layer", name, known);
}

std::uint32_t MapContent::addTile(MapPiece tile) {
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
