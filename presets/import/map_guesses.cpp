// Each source's words are looked up in `signs`, which names every kind but the solids. Those are
// taken from the rest, by the surest evidence that the map has.
#include "presets/import/map_guesses.h"

#include "presets/import/map_motion.h"
#include "presets/import/map_words.h"

#include <algorithm>
#include <set>

namespace hangtime {
namespace {

struct Sign {
    PieceKind kind;
    QRegularExpression words;
    bool isWeak = false;
};

/// The first that matches counts.
const std::vector<Sign>& signs() {
    using enum PieceKind;
    static const std::vector<Sign> all = {
        {Hazard,
         wordPattern(R"(spike\w*|hazard\w*|lava|acid|dead(ly| ?zone)|death\w*|kill\w*|lethal|)"
                     R"(danger\w*|damag\w+|hurt\w*|harm\w*|saw|sawblade|thorn|dont touch)")},
        {MovingPlatform,
         wordPattern(
             R"((moving|move|mobile) ?(plat\w*|block)|plat\w* ?mov\w+|elevator|lift|mover)")},
        {OneWay,
         wordPattern(
             R"(one ?way\w*|semi ?(solid|colli\w*)|(jump|pass|drop|fall) ?thr\w+|top only)")},
        {Ladder, wordPattern(R"(ladder\w*|climbable)")},
        {Spring, wordPattern(R"(spring(board)?|trampoline|bouncer|(jump|bounce|launch) ?pad)")},
        {Goal, wordPattern("exit sign|sign exit"), true},
        {Goal, wordPattern("goal|exit|finish|level ?end|end ?(of )?level|next ?(level|map)")},
        {Hazard,
         wordPattern("trap|fire|flame|bomb|mine|pit|poison|laser|fall ?(area|zone)|out of bound"),
         true},
        {OneWay, wordPattern("shelf|shelve"), true},
        {Ladder, wordPattern("climb|vine|rope"), true},
        {Spring, wordPattern("bouncy|bounce|jumper"), true},
        {Goal, wordPattern(R"(flag|win|victory|^end$|end ?(point|zone|game)|^to$|^next$)"), true},
    };
    return all;
}

/// A source that holds something, and where.
struct Suspect {
    const MapSource* source = nullptr;
    QString words;
    std::set<const MapLayer*> layers;
    qint64 movingObjects = 0;
    qint64 passable = 0;  ///< cells and objects with a property that says that they do not collide
    qint64 pickups = 0;   ///< objects that are instances of a scene such as coin.tscn
    qint64 colliding = 0; ///< cells and objects that the engine says collide
    std::optional<MapGuess> guess;

    bool is(MapSource::Kind kind) const { return source->kind == kind; }
    bool isPartOfALayer() const { return source->kind >= MapSource::Kind::Value; }
    bool allPassable() const { return passable == source->cells + source->objects; }
    bool allMove() const { return source->cells == 0 && movingObjects == source->objects; }
};

class Guesser {
public:
    explicit Guesser(const MapContent& content) : content_(content), all_(content.sources.size()) {
        std::vector<bool> denies(all_.size());
        for (std::size_t index = 0; index < all_.size(); ++index) {
            all_[index] = {&content.sources[index], wordsOf(content.sources[index])};
            denies[index] = deniesCollision(content.sources[index]);
        }
        forEachThing(content, [&](const MapThing& thing) {
            const bool moves = thing.object != nullptr && isMoving(*thing.object);
            const bool isPassable = std::ranges::any_of(
                thing.sources, [&](std::size_t source) -> bool { return denies[source]; });
            const bool collides = std::ranges::any_of(thing.sources, [&](std::size_t source) {
                return content.sources[source].known.has_value();
            });
            colliding_ += collides ? std::max<qint64>(thing.cells, 1) : 0;
            const bool isPickup = std::ranges::any_of(thing.sources, [&](std::size_t source) {
                return content.sources[source].label == u"scene" && namesItems(all_[source].words);
            });
            for (const std::size_t source : thing.sources) {
                all_[source].pickups += isPickup ? 1 : 0;
                all_[source].colliding += collides ? std::max<qint64>(thing.cells, 1) : 0;
                all_[source].passable += isPassable ? std::max<qint64>(thing.cells, 1) : 0;
                all_[source].layers.insert(&thing.layer);
                all_[source].movingObjects += moves ? 1 : 0;
            }
        });
        for (const Suspect& suspect : all_)
            if (suspect.is(MapSource::Kind::Value))
                intGrids_.insert(suspect.layers.begin(), suspect.layers.end());
    }

    MapGuesses guess() {
        for (Suspect& suspect : all_)
            if (isCandidate(suspect))
                readSigns(suspect);
        if (content_.knowsCollision)
            takeKnown();
        else
            guessSolids();
        guessGoals();

        const std::set<const Suspect*> needed = neededGuesses();
        MapGuesses guesses;
        for (const Suspect& suspect : all_) {
            if (suspect.guess && needed.contains(&suspect))
                guesses.pieces.push_back(*suspect.guess);
            else if (!suspect.guess && isMechanism(suspect))
                guesses.mechanisms.append(suspect.source->selector);
        }
        return guesses;
    }

private:
    bool layerIs(const MapLayer* layer, bool (*names)(const QString&)) const {
        return std::ranges::any_of(layer->sources,
                                   [&](std::size_t source) { return names(all_[source].words); });
    }

    bool isOnlyIn(const Suspect& suspect, bool (*names)(const QString&)) const {
        return std::ranges::all_of(suspect.layers, [&](const MapLayer* layer) {
            return layer->isBackdrop || layerIs(layer, names);
        });
    }

    /// An IntGrid layer is judged by its values, and a group by its layers.
    bool isTakenWhole(const Suspect& suspect) const {
        return !suspect.layers.empty() && !suspect.is(MapSource::Kind::Group) &&
               !(suspect.is(MapSource::Kind::Layer) && intGrids_.contains(*suspect.layers.begin()));
    }

    bool isCandidate(const Suspect& suspect) const {
        // A property of tiles holds in any layer: many a game has a single one, named "background".
        const bool isTileRule = suspect.is(MapSource::Kind::Rule) && suspect.source->cells > 0;
        return !suspect.guess && isTakenWhole(suspect) && !namesScenery(suspect.words) &&
               !namesEnemies(suspect.words) && !isOnlyIn(suspect, namesEnemies) &&
               (isTileRule || !isOnlyIn(suspect, namesScenery));
    }

    /// The words of an IntGrid value that has no name are its layer's.
    QString ownOrLayerWords(const Suspect& suspect) const {
        const bool isBareValue = suspect.is(MapSource::Kind::Value) && suspect.words.isEmpty();
        return isBareValue ? layerWords(suspect) : suspect.words;
    }

    QString layerWords(const Suspect& suspect) const {
        return all_[(*suspect.layers.begin())->sources.back()].words;
    }

    static void take(Suspect& suspect, PieceKind kind, bool isWeak) {
        const bool canCarry = kind == PieceKind::Solid || kind == PieceKind::OneWay;
        // An image's name is only a hint of what the game does with it.
        suspect.guess = {suspect.source->selector,
                         canCarry && suspect.allMove() ? PieceKind::MovingPlatform : kind,
                         isWeak || suspect.is(MapSource::Kind::TileId)};
    }

    void readSigns(Suspect& suspect) const {
        static const QRegularExpression onlyAboutIt =
            wordPattern("^(no|not|non|anti|stop)|detector|warning|(spike|saw|trap) sensor");
        const QString words = ownOrLayerWords(suspect);
        if (words.contains(onlyAboutIt))
            return;
        const auto sign = std::ranges::find_if(
            signs(), [&](const Sign& each) { return words.contains(each.words); });
        if (sign != signs().end() && !(sign->kind == PieceKind::Hazard && suspect.allMove()) &&
            !isOverruledByEngine(suspect, *sign))
            take(suspect, sign->kind, sign->isWeak);
    }

    bool isOverruledByEngine(const Suspect& suspect, const Sign& sign) const {
        if (!content_.knowsCollision)
            return false;
        if (sign.kind == PieceKind::OneWay || sign.kind == PieceKind::MovingPlatform)
            return true;
        if (sign.kind == PieceKind::Goal)
            return suspect.colliding > 0;
        // A coin named "OverTheSpikes" is still a coin, and the ground of "FireCave" is not fire.
        return suspect.pickups > 0 || (sign.isWeak && 3 * suspect.colliding > colliding_);
    }

    void takeKnown() {
        for (Suspect& suspect : all_)
            if (const auto kind = suspect.source->known)
                suspect.guess = {suspect.source->selector, *kind};
    }

    /// Returns whether any was taken that is still of this kind.
    template <class Test>
    bool takeAll(PieceKind kind, bool isWeak, Test test) {
        bool any = false;
        for (Suspect& suspect : all_) {
            if (isCandidate(suspect) && suspect.colliding == 0 && test(suspect)) {
                take(suspect, kind, isWeak);
                any |= suspect.guess && suspect.guess->kind == kind;
            }
        }
        return any;
    }

    bool isNamed(const Suspect& suspect, const QRegularExpression& pattern) const {
        return !suspect.is(MapSource::Kind::TileId) && ownOrLayerWords(suspect).contains(pattern) &&
               !isMechanism(suspect) && !suspect.allPassable();
    }

    bool takeNamed(PieceKind kind, bool isWeak, const QString& alternatives) {
        const QRegularExpression pattern = wordPattern(alternatives);
        return takeAll(kind, isWeak,
                       [&](const Suspect& suspect) { return isNamed(suspect, pattern); });
    }

    static bool isSolidTiles(const Suspect& suspect) {
        return suspect.guess && suspect.guess->kind == PieceKind::Solid &&
               suspect.source->cells > 0;
    }

    void guessSolids() {
        const QString collision = R"(colli[sd]\w*|solid\w*|blocked|blocking|obstacle|impassable|)"
                                  R"(geom(etry)?|physics|^static( body)?$)";
        const QString terrain = "wall|ground|terrain|floor|block|brick|land";
        const auto isPlainValue = [&](const Suspect& suspect) {
            static const QRegularExpression thing =
                wordPattern("player|spawn|start|item|coin|platform|empty|air");
            return suspect.is(MapSource::Kind::Value) && !isMechanism(suspect) &&
                   !suspect.words.contains(thing);
        };
        const QRegularExpression solidName = wordPattern(collision + '|' + terrain);

        bool found = takeNamed(PieceKind::Solid, false, collision);
        found |= takeAll(PieceKind::Solid, false, [&](const Suspect& suspect) {
            return isPlainValue(suspect) &&
                   (layerWords(suspect) + ' ' + suspect.words).contains(solidName);
        });
        found = found || takeAll(PieceKind::Solid, true, isPlainValue);
        // One object named "floor" is not a whole level's ground.
        const QRegularExpression terrainName = wordPattern(terrain);
        found = found || takeAll(PieceKind::Solid, false, [&](const Suspect& suspect) {
                    const bool isOneObject = suspect.isPartOfALayer() &&
                                             suspect.source->cells == 0 &&
                                             suspect.source->objects == 1;
                    return !isOneObject && isNamed(suspect, terrainName);
                });
        // Where something else is the ground, most games' platforms can be jumped through.
        // Where objects are the collision, a layer of tiles is only its picture.
        const QRegularExpression platform = wordPattern("platform");
        const bool tilesArePictures = found && std::ranges::none_of(all_, isSolidTiles);
        found |= takeAll(found ? PieceKind::OneWay : PieceKind::Solid, found,
                         [&](const Suspect& suspect) {
                             const bool isPicture = tilesArePictures && suspect.source->cells > 0 &&
                                                    suspect.is(MapSource::Kind::Layer);
                             return !isPicture && isNamed(suspect, platform);
                         });
        found = found || takeAll(PieceKind::Solid, true, [](const Suspect& suspect) {
                    return suspect.source->selector == u"tile:has-shape";
                });
        if (!found)
            takeFullestLayer();
        takeNamed(PieceKind::Solid, true, "slope|ramp|crate|barrel");
    }

    void takeFullestLayer() {
        const auto merit = [&](const Suspect& suspect) {
            const bool canBeSolid = !suspect.guess && suspect.is(MapSource::Kind::Layer) &&
                                    suspect.source->cells > 0 &&
                                    !(*suspect.layers.begin())->isBackdrop;
            return std::tuple(canBeSolid, canBeSolid && !isOnlyIn(suspect, namesScenery),
                              suspect.source->cells);
        };
        const auto best = std::ranges::max_element(all_, {}, merit);
        if (best != all_.end() && std::get<0>(merit(*best)))
            take(*best, PieceKind::Solid, true);
    }

    /// A level is done when all its goals are reached, so only the likeliest are kept.
    void guessGoals() {
        const auto hasGoal = [&](bool isWeak) {
            return std::ranges::any_of(all_, [&](const Suspect& suspect) {
                return suspect.guess && suspect.guess->kind == PieceKind::Goal &&
                       suspect.guess->isWeak == isWeak;
            });
        };
        const auto isDoor = [](const Suspect& suspect) {
            return suspect.words == u"door" || suspect.words == u"doors";
        };
        qint64 doors = 0;
        forEachThing(content_, [&](const MapThing& thing) {
            doors += std::ranges::any_of(thing.sources,
                                         [&](std::size_t source) { return isDoor(all_[source]); });
        });
        const auto isOnlyDoor = [&](const Suspect& suspect) {
            return doors == 1 && suspect.source->objects == 1 && isDoor(suspect);
        };
        if (hasGoal(false)) {
            for (Suspect& suspect : all_)
                if (suspect.guess && suspect.guess->kind == PieceKind::Goal &&
                    suspect.guess->isWeak)
                    suspect.guess.reset();
        } else if (!hasGoal(true) && !takeAll(PieceKind::Goal, true, isOnlyDoor)) {
            const QString treasure = "coin|gem|treasure|collect[ai]ble|star|diamond|chest";
            if (!takeNamed(PieceKind::Goal, true, treasure) && content_.knowsCollision)
                guessGoalsAmongAreas();
        }
    }

    /// An area that the player can touch is there for a reason: a pickup's, or else the only one
    /// that nothing explains.
    void guessGoalsAmongAreas() {
        if (takeNamed(PieceKind::Goal, true, "heart|fruit|apple|cherry|cherrie|orb|crystal|pickup"))
            return;
        const auto explains = [&](std::size_t source) {
            const Suspect& suspect = all_[source];
            return suspect.guess || isMechanism(suspect) || namesMarkers(suspect.words);
        };
        SourceList unexplained;
        forEachThing(content_, [&](const MapThing& thing) {
            if (thing.object != nullptr && thing.object->type == u"area" &&
                !isMoving(*thing.object) && std::ranges::none_of(thing.sources, explains))
                unexplained.push_back(thing.object->sources.front());
        });
        if (unexplained.size() == 1 && all_[unexplained.front()].source->objects == 1)
            take(all_[unexplained.front()], PieceKind::Goal, true);
    }

    /// A thing's layer, name, class and image often say the same. One of them is enough.
    std::set<const Suspect*> neededGuesses() const {
        const auto merit = [](const Suspect* suspect) {
            return std::pair(suspect->guess && !suspect->guess->isWeak,
                             -static_cast<int>(suspect->source->kind));
        };
        std::set<const Suspect*> needed;
        forEachThing(content_, [&](const MapThing& thing) {
            std::map<PieceKind, const Suspect*> best;
            for (const std::size_t source : thing.sources) {
                const Suspect& suspect = all_[source];
                if (!suspect.guess)
                    continue;
                const Suspect*& rival = best[suspect.guess->kind];
                if (rival == nullptr || merit(&suspect) > merit(rival))
                    rival = &suspect;
            }
            // A weak guess about a layer is not needed for what is a path, or has its own guess.
            const bool isSettled =
                thing.object != nullptr && (thing.object->isPath || best.size() > 1);
            for (const auto& [kind, suspect] : best)
                if (!isSettled || suspect->isPartOfALayer() || !suspect->guess->isWeak)
                    needed.insert(suspect);
        });
        return needed;
    }

    bool isMechanism(const Suspect& suspect) const {
        static const QRegularExpression mechanism = wordPattern(
            R"(door|gate|key|lock|switch|lever|button|teleport\w*|portal|warp|water|wind|conveyor|ice|)"
            R"(crumbl\w+|falling|break\w+|destruct\w+|push\w+|power ?up|moving|saw|spike)");
        const bool isInsideEnemies = suspect.isPartOfALayer() && isOnlyIn(suspect, namesEnemies);
        return isTakenWhole(suspect) && !suspect.is(MapSource::Kind::TileId) && !isInsideEnemies &&
               !isOnlyIn(suspect, namesScenery) &&
               (namesEnemies(suspect.words) || suspect.words.contains(mechanism));
    }

    const MapContent& content_;
    std::vector<Suspect> all_; ///< one for each source
    std::set<const MapLayer*> intGrids_;
    qint64 colliding_ = 0; ///< in the whole map
};

} // namespace

const MapGuess* MapGuesses::find(const QString& selector) const {
    const auto found = std::ranges::find(pieces, selector, &MapGuess::selector);
    return found == pieces.end() ? nullptr : &*found;
}

MapGuesses guessKinds(const MapContent& content) {
    return Guesser(content).guess();
}

} // namespace hangtime
