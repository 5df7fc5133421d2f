#include "presets/import/map_markers.h"

#include "presets/import/map_words.h"
#include "presets/text/strings.h"

#include <algorithm>

namespace hangtime {
namespace {

/// What a name says about being the player's start, from the least to the most.
enum class StartSign : std::uint8_t {
    SomethingElse,
    Nothing,
    SomeonesStart, ///< "penguin spawn", where the penguin may be the player
    Start,
    Player,
    PlayerStart,
};

StartSign startSignOf(const QString& words) {
    static const QRegularExpression player = wordPattern("player|hero|protagonist");
    static const QRegularExpression start =
        wordPattern("spawn|start|starting|entrance|entry|begin");
    static const QRegularExpression filler =
        wordPattern("main|the|one|level|game|point|position|pos|location|place|marker|entity|"
                    "entitie|object|obj|"
                    "layer|tile|character|char|sprite|p|info");
    static const QRegularExpression joined("^(player|hero|spawn|start)(?=start|spawn|point|pos)");
    QString rest = QString(words).replace(joined, "\\1 ");
    const bool hasPlayer = rest.contains(player);
    // A spawner of nothing in particular makes enemies.
    if (hasPlayer)
        rest.replace("spawner", "spawn");
    const bool hasStart = rest.contains(start);
    rest = rest.remove(player).remove(start).remove(filler).trimmed();
    if (!rest.isEmpty()) {
        const bool isKnown = namesEnemies(rest) || namesItems(rest) || namesMarkers(rest);
        return hasStart && !isKnown ? StartSign::SomeonesStart : StartSign::SomethingElse;
    }
    if (hasPlayer)
        return hasStart ? StartSign::PlayerStart : StartSign::Player;
    return hasStart ? StartSign::Start : StartSign::Nothing;
}

class SpawnGuesser {
public:
    explicit SpawnGuesser(const MapContent& content) : content_(content) {
        for (const MapSource& source : content.sources) {
            const bool counts = source.kind == MapSource::Kind::Layer || namesAThing(source);
            signs_.push_back(counts ? startSignOf(wordsOf(source)) : StartSign::Nothing);
        }
    }

    MapMarkers guess() {
        forEachThing(content_, [this](const MapThing& thing) { consider(thing); });
        if (bestRank_.first == StartSign::SomeonesStart) {
            best_.doubt = "It is the only start, and may not be the player's.";
            return rivals_ == 1 ? best_ : MapMarkers();
        }
        if (rivals_ > 1)
            best_.doubt = QString("It is the first of %1 such places.").arg(rivals_);
        return best_;
    }

private:
    using Rank = std::pair<StartSign, bool>; ///< and whether the name is its own, not its layer's

    void consider(const MapThing& thing) {
        if (thing.layer.sources.empty())
            return;
        const std::size_t layer = thing.layer.sources.back();
        std::size_t named = layer;
        StartSign sign = StartSign::Nothing;
        bool hasOtherName = false;
        bool isSomeones = false;
        for (const std::size_t source : thing.sources) {
            if (source == layer)
                continue;
            hasOtherName |= signs_[source] == StartSign::SomethingElse;
            isSomeones |= signs_[source] == StartSign::SomeonesStart;
            if (signs_[source] > sign) {
                sign = signs_[source];
                named = source;
            }
        }
        // Its layer speaks for a thing that has no name, unless the layer is full of such things.
        // The only object in the player's layer is the player, whatever its name.
        const MapSource& layerSource = content_.sources[layer];
        const bool isAlone = signs_[layer] >= StartSign::Player && layerSource.objects == 1;
        if (sign == StartSign::Nothing && (isAlone || !hasOtherName) && layerSource.cells <= 4)
            sign = signs_[layer];
        if (sign == StartSign::Start && isSomeones)
            sign = StartSign::SomeonesStart;
        const Rank rank = {sign, named != layer};
        if (sign < StartSign::SomeonesStart || rank < bestRank_)
            return;
        // A potion of the class "spawn" is no start, and nor is a "spawn" among the enemies.
        if (sign <= StartSign::Start && (hasOtherName || isForOthers(layer)))
            return;
        if (rank > bestRank_) {
            const QString& clues = content_.sources[named].clues;
            best_.spawn = {clues.section('=', -1), thing.bounds, thing.object};
            bestRank_ = rank;
            rivals_ = 0;
        }
        rivals_ += std::max<qint64>(thing.cells, 1);
    }

    bool isForOthers(std::size_t layer) const {
        const QString words = wordsOf(content_.sources[layer]);
        return namesEnemies(words) || namesItems(words);
    }

    const MapContent& content_;
    std::vector<StartSign> signs_; ///< of each source
    MapMarkers best_;
    Rank bestRank_;
    qint64 rivals_ = 0; ///< places with `bestRank_`
};

/// The first object whose whole name or class matches. Its layer speaks for one with neither.
std::optional<MapMarker> firstMatching(const MapContent& content, const QString& pattern) {
    const QRegularExpression wanted("^(" + pattern + ")[ _-]?\\d*$",
                                    QRegularExpression::CaseInsensitiveOption);
    for (const MapLayer& layer : content.layers) {
        for (const MapObject& object : layer.objects) {
            const bool isNamed = !object.name.isEmpty() || !object.type.isEmpty();
            for (const QString& name : {isNamed ? object.name : layer.name, object.type})
                if (name.trimmed().contains(wanted))
                    return MapMarker{name, object.bounds.translated(layer.offset), &object};
        }
    }
    return std::nullopt;
}

} // namespace

MapMarkers guessSpawn(const MapContent& content) {
    return content.player ? MapMarkers{content.player} : SpawnGuesser(content).guess();
}

MapMarker findMarker(const MapContent& content, const QString& name) {
    const SourceList wanted = content.findSources(name);
    std::optional<MapMarker> first;
    forEachThing(content, [&](const MapThing& thing) {
        if (!first && std::ranges::find_first_of(thing.sources, wanted) != thing.sources.end())
            first = {name, thing.bounds, thing.object};
    });
    if (!first)
        refuse(inQuotes(name) + " is empty, so it cannot be the spawn");
    return *first;
}

MapMarkers format1Markers(const MapContent& content) {
    const QString start = "(spawn|spawner|start)([ _-]?(point|position|pos))?";
    const QString player = "(player|hero)[ _-]?\\d*";
    MapMarkers markers;
    for (const QString& pattern :
         QStringList{player + "[ _-]?" + start + "|" + start + "[ _-]?" + player, player,
                     "(level[ _-]?)?" + start})
        if (!markers.spawn)
            markers.spawn = firstMatching(content, pattern);
    markers.goal = firstMatching(
        content, "(level[ _-]?)?(goal|exit|finish)([ _-]?(point|line|zone|area|door|flag))?|"
                 "level[ _-]?end");
    return markers;
}

} // namespace hangtime
