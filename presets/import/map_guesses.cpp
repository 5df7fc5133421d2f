#include "presets/import/map_guesses.h"

#include <QRegularExpression>

namespace hangtime {
namespace {

QRegularExpression anyCase(const QString& pattern) {
    return QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption);
}

/// Takes the first object whose whole name or class matches. Its layer speaks for one with neither.
std::optional<MapMarker> takeMarker(MapContent& content, const QString& pattern) {
    const QRegularExpression wanted = anyCase("^(" + pattern + ")[ _-]?\\d*$");
    for (MapLayer& layer : content.layers) {
        const QString& layerName = content.sources[layer.sources.back()].selector;
        for (MapObject& object : layer.objects) {
            const bool isNamed = !object.name.isEmpty() || !object.type.isEmpty();
            for (const QString& name : {isNamed ? object.name : layerName, object.type}) {
                if (object.isMarker || name.isEmpty() || !wanted.match(name.trimmed()).hasMatch())
                    continue;
                object.isMarker = true;
                return MapMarker{name, object.bounds.translated(layer.offset)};
            }
        }
    }
    return std::nullopt;
}

/// The sources worth suggesting. An IntGrid layer is judged by its values, one at a time.
std::vector<MapSource> suggestible(const std::vector<MapSource>& sources) {
    const QRegularExpression passable =
        anyCase("back|shadow|deco|ladder|water|lava|spike|hazard|trigger|(\\b|_)bg|"
                "(\\b|_)no[nt]?[ _-]?(solid|colli)|=(false|0|no|none)$");
    std::vector<MapSource> result;
    for (auto source = sources.begin(); source != sources.end(); ++source) {
        const bool hasValues = source->kind == MapSource::Kind::Layer &&
                               source + 1 != sources.end() &&
                               source[1].kind == MapSource::Kind::Value;
        if (source->cells + source->objects > 0 && source->kind != MapSource::Kind::Group &&
            !hasValues && !source->selector.contains(passable))
            result.push_back(*source);
    }
    return result;
}

/// Empty if no layer has cells.
QStringList fullestLayer(const std::vector<MapSource>& sources, const QStringList& except) {
    QStringList fullest;
    qint64 most = 0;
    for (const MapSource& source : sources) {
        if (source.kind == MapSource::Kind::Layer && source.cells > most &&
            !except.contains(source.selector)) {
            fullest = QStringList{source.selector};
            most = source.cells;
        }
    }
    return fullest;
}

} // namespace

void findMarkers(MapContent& content) {
    const QString start = "(spawn|spawner|start)([ _-]?(point|position|pos))?";
    const QString player = "(player|hero)[ _-]?\\d*";
    for (const QString& pattern :
         QStringList{player + "[ _-]?" + start + "|" + start + "[ _-]?" + player, player,
                     "(level[ _-]?)?" + start})
        if (!content.spawn)
            content.spawn = takeMarker(content, pattern);
    content.goal = takeMarker(
        content, "(level[ _-]?)?(goal|exit|finish)([ _-]?(point|line|zone|area|door|flag))?|"
                 "level[ _-]?end");
}

MapChoice suggestChoice(const MapContent& content) {
    std::vector<MapSource> sources = suggestible(content.sources);
    const auto take = [&](const QString& pattern, std::optional<MapSource::Kind> kind = {}) {
        const QRegularExpression wanted = anyCase(pattern);
        QStringList taken;
        std::erase_if(sources, [&](const MapSource& source) {
            if (source.kind != kind.value_or(source.kind) || !source.selector.contains(wanted))
                return false;
            taken.append(source.selector);
            return true;
        });
        return taken;
    };
    MapChoice choice = {.level = content.level};
    choice.oneWay = take("one.?way|semi.?solid|(jump|pass|drop).?thr");
    // From the surest sign to the weakest.
    choice.solid = take("colli[sd]|solid|blocked|obstacle");
    if (choice.solid.isEmpty())
        choice.solid = take("", MapSource::Kind::Value);
    if (choice.solid.isEmpty())
        choice.solid = take("wall|ground|terrain|floor|platform|block");
    if (choice.solid.isEmpty())
        choice.solid = take("^tile:has-shape$");
    if (choice.solid.isEmpty())
        choice.solid = fullestLayer(sources, choice.oneWay);
    if (choice.solid.isEmpty()) // even one with a name like "background"
        choice.solid = fullestLayer(content.sources, choice.oneWay);
    return choice;
}

} // namespace hangtime
