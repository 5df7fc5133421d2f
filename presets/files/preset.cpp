#include "presets/files/preset.h"

#include "presets/files/built_in.h"
#include "presets/text/strings.h"

namespace hangtime {
namespace {

void requireTileSize(double tileSize) {
    if (!tileSizeLimits.contains(tileSize))
        throw InputError("tile_size: " + exactText(tileSize) + " is outside its limits, " +
                         exactText(tileSizeLimits.low) + " to " + exactText(tileSizeLimits.high));
}

void requireLevels(const Mode& mode) {
    if (!mode.hasLevels)
        refuse(QString("the %1 mode has no levels").arg(toQt(mode.key)));
}

} // namespace

bool Preset::isPublished(std::size_t constant) const {
    const auto found = published.find(constant);
    return found != published.end() && found->second == setup.values[constant];
}

void Preset::setTileSize(double tileSize) {
    requireTileSize(tileSize);
    setup.tileSize = tileSize;
    if (levelSource.kind == LevelSource::Kind::BuiltIn)
        setup.stage = builtInStage(mode(), tileSize, levelSource.room);
}

void Preset::rescale(double tileSize) {
    requireTileSize(tileSize);
    const double factor = tileSize / setup.tileSize;
    setup = rescaled(setup, tileSize);
    setTileSize(tileSize);
    rescaledBy *= factor;
    for (Check& check : checks) {
        if (check.bound.kind != Operand::Kind::Number ||
            !hasLength(mode().outcomes[check.outcome].unit))
            continue;
        const bool namedByRule = check.name == ruleText(mode(), check);
        check.bound.number = roundToDigits(check.bound.number * factor, 15);
        if (namedByRule)
            check.name = ruleText(mode(), check);
    }
}

void Preset::setLevel(Level level, const LevelSource& source) {
    requireLevels(mode());
    Setup next = setup;
    next.stage = makeStage(std::move(level));
    requireFreeSpawn(next);
    setup = next;
    if (source.path != levelSource.path)
        levelFiles = source.path.isEmpty() ? QStringList() : QStringList{source.path};
    levelSource = source;
}

void Preset::openLevel(const LevelSource& source) {
    QStringList files;
    Level level = loadLevel(source, &files);
    within(source.path, [&] { setLevel(std::move(level), source); });
    levelFiles = files;
}

void Preset::linkUnread(const LevelSource& source) {
    requireLevels(mode());
    setup.stage = makeStage(bareFloor(setup.tileSize));
    levelSource = source;
    levelFiles = QStringList{source.path};
}

void Preset::useBuiltInLevel() {
    setup.stage = builtInStage(mode(), setup.tileSize);
    levelSource = {};
    levelFiles.clear();
}

void Preset::useRoom(const QString& wanted) {
    requireLevels(mode());
    const QString room = wanted.toLower();
    if (!roomNames().contains(room))
        refuseUnknown("room", wanted, roomNames());
    levelSource = {.room = room == toQt(mode().key) ? QString() : room};
    levelFiles.clear();
    setup.stage = builtInStage(mode(), setup.tileSize, room);
}

Level bareFloor(double tileSize) {
    const Level floor = {.pieces = {{PieceKind::Solid, {-8, -1, 24, 0}}}, .tileSize = 1};
    return scaled(floor, tileSize);
}

void requireFreeSpawn(const Setup& setup) {
    const Vec2 spawn = setup.stage->level.spawn;
    if (!setup.mode->spawnFits(setup))
        throw InputError(
            "spawn: a body at (" + roundedText(spawn.x) + ", " + roundedText(spawn.y) +
            ") is inside a solid; move the spawn, or use a preset of the level's scale");
}

} // namespace hangtime
