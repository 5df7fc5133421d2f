#include "presets/import/map_left_out.h"

#include "presets/import/map_words.h"
#include "presets/text/strings.h"

#include <algorithm>

namespace hangtime {
namespace {

constexpr qsizetype mostNamesListed = 8;

/// Names each unchosen thing once: by a name that matters, or else by one that is not understood.
class LeftOutFinder {
public:
    explicit LeftOutFinder(const Map& map)
        : map_(map), content_(map.content), matters_(content_.sources.size()),
          unused_(content_.sources.size()) {
        for (const MapGuess& guess : map.guesses.pieces)
            matters_[sourceOf(guess.selector)] = guess.kind != PieceKind::Goal;
        for (const QString& selector : map.guesses.mechanisms)
            matters_[sourceOf(selector)] = true;
    }

    void count(const MapThing& thing) {
        std::optional<std::size_t> name = nameThatMatters(thing);
        if (!name)
            name = unknownName(thing);
        if (name) {
            unused_[*name].cells += thing.cells;
            unused_[*name].objects += thing.object != nullptr ? 1 : 0;
        }
    }

    /// Many games give a slope its shape in their code.
    void countIfSquareSlope(const MapThing& thing) {
        static const QRegularExpression slope = wordPattern("slope|ramp");
        const auto hasShape = [this](std::size_t source) {
            return content_.sources[source].selector == u"tile:has-shape";
        };
        if (thing.cells == 0 || content_.knowsCollision ||
            std::ranges::any_of(thing.sources, hasShape))
            return;
        if (std::ranges::any_of(thing.sources, [this](std::size_t source) {
                const QString& clues = content_.sources[source].clues;
                return !clues.isEmpty() && wordsOf(content_.sources[source]).contains(slope);
            }))
            squareSlopeCells_ += thing.cells;
    }

    QStringList sentences() const {
        QStringList sentences;
        const auto say = [&](const QString& opening, const SourceList& sources) {
            QStringList names;
            for (const std::size_t source : sources)
                if (const MapSource& rest = unused_[source]; rest.cells + rest.objects > 0)
                    names.append(inQuotes(content_.sources[source].selector) + " (" +
                                 rest.countText() + ")");
            if (!names.isEmpty())
                sentences.append("Left out, " + opening + ": " + shortListOf(names) + ".");
        };
        std::map<PieceKind, SourceList> lookalikes;
        for (const MapGuess& guess : map_.guesses.pieces)
            if (guess.kind != PieceKind::Goal)
                lookalikes[guess.kind].push_back(sourceOf(guess.selector));
        for (const auto& [kind, sources] : lookalikes)
            say("though named like " + toQt(about(kind).noun) + 's', sources);

        SourceList mechanisms;
        for (const QString& selector : map_.guesses.mechanisms)
            mechanisms.push_back(sourceOf(selector));
        say("and may change the way through", mechanisms);

        SourceList unknown;
        for (std::size_t source = 0; source < matters_.size(); ++source)
            if (!matters_[source])
                unknown.push_back(source);
        say("and not recognised", unknown);
        if (squareSlopeCells_ > 0)
            sentences.append("Left out: the slant of " + countOf(squareSlopeCells_, "cell") +
                             " named like slopes, which have no collision shape in the map.");
        return sentences;
    }

private:
    std::size_t sourceOf(const QString& selector) const {
        return content_.findSources(selector).front();
    }

    /// Its own name sooner than its layer's.
    std::optional<std::size_t> nameThatMatters(const MapThing& thing) const {
        std::optional<std::size_t> name;
        for (const std::size_t source : thing.sources)
            if (matters_[source] &&
                (!name || content_.sources[source].kind > content_.sources[*name].kind))
                name = source;
        return name;
    }

    /// Tiles are pictures unless they say otherwise, but objects and values are placed for the game
    /// to act on. A name that many share, such as a class, says more than one of its own.
    std::optional<std::size_t> unknownName(const MapThing& thing) {
        std::optional<std::size_t> name;
        for (const std::size_t source : thing.sources) {
            const MapSource& own = content_.sources[source];
            const bool isName =
                thing.object != nullptr ? namesAThing(own) : own.kind == MapSource::Kind::Value;
            if (isName && isHarmless(source))
                return std::nullopt;
            if (isName && (!name || own.objects > content_.sources[*name].objects))
                name = source;
        }
        const SourceList& layers = thing.layer.sources;
        if (std::ranges::any_of(layers, [this](std::size_t layer) { return isHarmless(layer); }))
            return std::nullopt;
        return name || thing.object == nullptr ? name : layers.back();
    }

    bool isHarmless(std::size_t source) {
        const auto [known, isNew] = harmless_.try_emplace(source);
        if (isNew) {
            const QString words = wordsOf(content_.sources[source]);
            known->second = namesScenery(words) || namesItems(words) || namesMarkers(words) ||
                            map_.guesses.find(content_.sources[source].selector) != nullptr;
        }
        return known->second;
    }

    const Map& map_;
    const MapContent& content_;
    qint64 squareSlopeCells_ = 0;
    // For each source:
    std::vector<bool> matters_;
    std::vector<MapSource> unused_;
    std::map<std::size_t, bool> harmless_; ///< of those that were asked about
};

} // namespace

QStringList leftOutOfChoice(const Map& map, const MapRoles& roles, const MapObject* spawn) {
    LeftOutFinder finder(map);
    forEachThing(map.content, [&](const MapThing& thing) {
        const MapRole role = roles.of(thing.sources);
        if (role.kind == PieceKind::Solid)
            finder.countIfSquareSlope(thing);
        const bool isUsed = role.isChosen() || (thing.object != nullptr &&
                                                (thing.object->isPath || thing.object == spawn));
        if (!isUsed && !thing.layer.isBackdrop)
            finder.count(thing);
    });
    return map.content.leftOut + finder.sentences();
}

QString shortListOf(const QStringList& names) {
    return names.mid(0, mostNamesListed).join(", ") +
           (names.size() > mostNamesListed ? " and more" : "");
}

} // namespace hangtime
