#include "presets/import/map_level.h"

#include "presets/import/map_builder.h"
#include "presets/import/map_left_out.h"
#include "presets/import/map_markers.h"
#include "presets/import/rectangles.h"
#include "presets/text/strings.h"

#include <algorithm>

namespace hangtime {
namespace {

enum class GivenGoals : std::uint8_t { AreAll, MayGrow };

/// Adds the guesses that `wanted` accepts, for whatever the choice does not name itself.
template <class Wanted>
MapChoice withGuesses(const Map& map, MapChoice choice, GivenGoals goals, Wanted wanted) {
    const MapRoles given(map.content, choice);
    const bool givesGoals = goals == GivenGoals::AreAll && choice.givesGoals();
    for (const MapGuess& guess : map.guesses.pieces)
        if (wanted(guess) && !(guess.kind == PieceKind::Goal && givesGoals) &&
            !given.of(map.content.findSources(guess.selector)).isChosen())
            choice.picks[guess.kind].append(guess.selector);
    return choice;
}

QStringList selectorsOf(const QStringList& names, const MapContent& content) {
    QStringList selectors;
    for (const QString& name : names) {
        try {
            for (const std::size_t source : content.findSources(name))
                selectors.append(content.sources[source].selector);
        } catch (const InputError&) {
            continue;
        }
    }
    return selectors;
}

bool isSureGoal(const MapGuess& guess) {
    return guess.kind == PieceKind::Goal && !guess.isWeak;
}

class Importer {
public:
    Importer(const Map& map, const MapChoice& choice)
        : map_(map), content_(map.content), choice_(choice), roles_(content_, choice),
          pieces_(content_, choice, roles_) {}

    ImportedLevel run() {
        MapMarkers markers = choice_.isFormat1 ? format1Markers(content_) : guessSpawn(content_);
        if (!choice_.spawn.isEmpty())
            markers = {findMarker(content_, choice_.spawn)};
        std::set<const MapObject*> markerObjects;
        for (const auto& marker : {markers.spawn, markers.goal})
            if (marker)
                markerObjects.insert(marker->object);
        for (const MapLayer& layer : content_.layers)
            pieces_.addLayer(layer, markerObjects);
        if (markers.goal && !choice_.givesGoals())
            pieces_.addGoal(markers.goal->bounds);
        level_ = pieces_.finish();
        level_.add(PieceKind::Goal, choice_.goalsAt);

        if (pieces_.shapedCells() > 0)
            result_.notes.append("The tileset's collision shapes stand in for " +
                                 countOf(pieces_.shapedCells(), "cell") + ".");
        if (content_.rooms > 1)
            result_.notes.append(countOf(content_.rooms, "room") + " were joined.");
        placeSpawn(markers);
        if (const QStringList goals = choice_.picked(PieceKind::Goal); !goals.isEmpty())
            result_.notes.append("The goals come from " + shortListOf(goals) + ".");
        for (const QString& sentence :
             leftOutOfChoice(map_, roles_, markers.spawn ? markers.spawn->object : nullptr))
            leaveOut(sentence);
        return std::move(result_);
    }

private:
    void leaveOut(const QString& sentence) { level_.leftOut.push_back(sentence.toStdString()); }
    double tileSize() const { return level_.tileSize.value_or(content_.tileSize); }

    void placeSpawn(const MapMarkers& markers) {
        if (std::ranges::none_of(level_.pieces, isGround)) {
            const QString level =
                content_.levels.size() > 1 ? "level " + inQuotes(content_.level) + ": " : QString();
            result_.problem =
                (level + "nothing that was chosen can be stood on. " + result_.leftOut().join(' '))
                    .trimmed();
        } else if (choice_.spawnAt) {
            level_.spawn = *choice_.spawnAt;
        } else if (content_.player && choice_.spawn.isEmpty()) {
            restAt(*content_.player);
        } else if (markers.spawn) {
            standAt(*markers.spawn, markers.doubt);
        } else {
            level_.spawn = findStandingPlace(level_, tileSize());
            leaveOut("Guessed: the spawn, at " +
                     editorPlace({level_.spawn.x, content_.baseline - level_.spawn.y}) +
                     ". Nothing in the map is named for the player or a start.");
        }
    }

    const Rect* solidAt(Vec2 feet) const {
        for (const Piece& piece : level_.pieces)
            if (piece.kind == PieceKind::Solid && piece.rect.contains(feet) &&
                feet.y < piece.rect.top)
                return &piece.rect;
        return nullptr;
    }

    /// The height at which a body this wide is clear of the slopes that `feet` are on or just in.
    double heightOverSlopes(Vec2 feet, double width) const {
        const double tile = tileSize();
        double height = feet.y;
        for (const Piece& piece : level_.pieces) {
            if (piece.kind != PieceKind::Polygon)
                continue;
            const auto slice =
                sliceOf(piece.detail().points, true, feet.x - width / 2, feet.x + width / 2);
            if (slice && slice->bottom <= feet.y + tile / 2 && slice->top <= feet.y + tile)
                height = std::max(height, slice->top);
        }
        return height;
    }

    /// An engine's body rests a hair off its floor, and ours right on it.
    void restAt(const MapMarker& player) {
        constexpr double hair = 0.5; // px
        const Rect body = pieces_.toLevel(player.bounds);
        const Rect soles = {body.left + hair, body.bottom - hair, body.right - hair,
                            body.bottom + hair};
        const double x = roundToDigits(body.centre().x, 12);
        double floor = heightOverSlopes({x, soles.bottom}, body.width());
        for (const Piece& piece : level_.pieces) {
            const bool holds = piece.kind == PieceKind::MovingPlatform || isGround(piece);
            if (holds && !about(piece.kind).hasCorners() && piece.rect.overlaps(soles) &&
                piece.rect.top <= soles.top)
                floor = std::max(floor, piece.rect.top);
        }
        level_.spawn = {x, floor > soles.bottom ? floor : body.bottom};
        result_.notes.append("The spawn is where " + inQuotes(player.name) + " lands, at " +
                             editorPlace({x, content_.baseline - level_.spawn.y}) + ".");
    }

    void standAt(const MapMarker& marker, const QString& doubt) {
        const Rect bounds = pieces_.toLevel(marker.bounds);
        Vec2& feet = level_.spawn;
        feet = {bounds.centre().x, bounds.bottom};
        const QString name = inQuotes(marker.name) + " at " +
                             editorPlace({marker.bounds.center().x(), marker.bounds.bottom()});
        if (doubt.isEmpty())
            result_.notes.append("The spawn is " + name + ".");
        else
            leaveOut("Guessed: the spawn, " + name + ". " + doubt);
        // A marker that was placed by eye often dips into its floor.
        if (const Rect* solid = solidAt(feet)) {
            if (solid->top - feet.y >= tileSize() / 2 || solidAt({feet.x, solid->top})) {
                result_.problem = "the spawn, " + name + ", is inside a solid";
                return;
            }
            feet.y = solid->top;
        }
        feet.y = heightOverSlopes(feet, tileSize());
        if (feet.y > bounds.bottom)
            result_.notes.append("The spawn was raised by " +
                                 toQt(roundedText(feet.y - bounds.bottom)) +
                                 " px, onto the floor.");
    }

    const Map& map_;
    const MapContent& content_;
    const MapChoice& choice_;
    MapRoles roles_;
    PieceBuilder pieces_;
    ImportedLevel result_;
    Level& level_ = result_.level;
};

} // namespace

void ImportedLevel::requirePlayable() const {
    if (!problem.isEmpty())
        refuse(problem);
}

QStringList ImportedLevel::leftOut() const {
    QStringList sentences;
    for (const std::string& sentence : level.leftOut)
        sentences.append(toQt(sentence));
    return sentences;
}

QString ImportedLevel::countText() const {
    QStringList counts;
    for (const KindOfPiece& row : pieceKinds)
        if (const std::size_t count = level.count(row.kind); count > 0)
            counts.append(countOf(static_cast<qint64>(count), toQt(row.noun)));
    return counts.isEmpty() ? "nothing" : counts.join(", ");
}

ImportedLevel buildLevel(const Map& map, const MapChoice& choice) {
    ImportedLevel result = within(map.path, [&] {
        MapChoice complete = withSureGoals(map, choice);
        // Where other goals are given, an exit in a solid layer must not become a wall.
        const MapRoles given(map.content, complete);
        for (const MapGuess& guess : map.guesses.pieces)
            if (isSureGoal(guess) && !choice.isFormat1 &&
                !given.of(map.content.findSources(guess.selector)).isChosen())
                complete.ignore.append(guess.selector);
        return Importer(map, complete).run();
    });
    if (!result.problem.isEmpty())
        result.problem.prepend(map.path + ": ");
    return result;
}

MapChoice withSureGoals(const Map& map, const MapChoice& given) {
    return given.isFormat1 ? given : withGuesses(map, given, GivenGoals::AreAll, isSureGoal);
}

MapChoice asSelectors(MapChoice choice, const Map& map) {
    for (auto& [kind, names] : choice.picks)
        names = selectorsOf(names, map.content);
    choice.ignore = selectorsOf(choice.ignore, map.content);
    choice.spawn = choice.spawn.isEmpty() ? "" : selectorsOf({choice.spawn}, map.content).value(0);
    choice.level = map.content.level;
    choice.isFormat1 = false;
    return withSureGoals(map, choice);
}

MapChoice carriedOver(const MapChoice& choice, const Map& before, const Map& after) {
    return withGuesses(
        after, asSelectors(choice, after), GivenGoals::MayGrow, [&](const MapGuess& guess) {
            const auto known =
                std::ranges::find(before.sources, guess.selector, &MapSource::selector);
            return known == before.sources.end() || known->cells + known->objects == 0;
        });
}

MapChoice withSuggestions(const Map& map, MapChoice given) {
    return within(map.path, [&] {
        return withGuesses(map, std::move(given), GivenGoals::AreAll,
                           [](const MapGuess& /*guess*/) { return true; });
    });
}

} // namespace hangtime
