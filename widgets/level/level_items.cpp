#include "widgets/level/level_items.h"

#include "presets/files/level_file.h"
#include "presets/text/strings.h"

#include <array>
#include <limits>

namespace hangtime {
namespace {

using ItemKind = LevelItem::Kind;

std::size_t countOfKind(const Level& level, ItemKind kind) {
    const std::array<std::size_t, 4> counts = {1, level.goal ? 1U : 0U, level.solids.size(),
                                               level.oneWay.size()};
    return counts.at(static_cast<std::size_t>(kind));
}

} // namespace

bool LevelItem::existsIn(const Level& level) const {
    return index < countOfKind(level, kind);
}

Rect LevelItem::rectIn(const Level& level) const {
    if (kind == Kind::Spawn)
        return Rect::fromSize(level.spawn.x, level.spawn.y, 0, 0);
    return kind == Kind::Goal ? *level.goal
                              : (kind == Kind::Solid ? level.solids : level.oneWay)[index];
}

void LevelItem::place(Level& level, const Rect& rect) const {
    const Rect allowed = {-farthestCoordinate, -farthestCoordinate, farthestCoordinate,
                          farthestCoordinate};
    if (rect.united(allowed) != allowed)
        throw InputError("a level ends at " + exactText(farthestCoordinate) + " from its origin");
    if (kind == Kind::Spawn) {
        level.spawn = {rect.left, rect.bottom};
    } else if (rect.width() <= 0 || rect.height() <= 0) {
        refuse("the width and height must be above 0");
    } else if (kind == Kind::Goal) {
        level.goal = rect;
    } else {
        std::vector<Rect>& rects = kind == Kind::Solid ? level.solids : level.oneWay;
        if (index >= mostRectangles)
            refuse(QString("a level holds at most %1 rectangles").arg(mostRectangles));
        rects.resize(std::max(rects.size(), index + 1));
        rects[index] = rect;
    }
}

void LevelItem::removeFrom(Level& level) const {
    if (kind == Kind::Spawn)
        refuse("a level needs its spawn: move it instead");
    if (kind == Kind::Goal)
        return level.goal.reset();
    std::vector<Rect>& rects = kind == Kind::Solid ? level.solids : level.oneWay;
    rects.erase(rects.begin() + static_cast<std::ptrdiff_t>(index));
}

QString LevelItem::name() const {
    const QString name =
        QStringList{"Spawn", "Goal", "Solid", "One-way"}.at(static_cast<int>(kind));
    return kind >= Kind::Solid ? name + ' ' + QString::number(index + 1) : name;
}

LevelItem newItem(const Level& level, ItemKind kind) {
    return {kind, kind >= ItemKind::Solid ? countOfKind(level, kind) : 0};
}

std::optional<LevelItem> itemAt(const Stage& stage, Vec2 point, double tolerance) {
    const Level& level = stage.level;
    const auto around = [&](double reach) {
        return Rect{point.x - reach, point.y - reach, point.x + reach, point.y + reach};
    };
    if (around(2.5 * tolerance).contains(level.spawn))
        return LevelItem{};
    std::optional<LevelItem> found;
    double smallest = std::numeric_limits<double>::infinity();
    const auto consider = [&](LevelItem item) {
        const Rect rect = item.rectIn(level);
        if (rect.overlaps(around(tolerance)) && rect.width() * rect.height() < smallest) {
            smallest = rect.width() * rect.height();
            found = item;
        }
    };
    if (level.goal)
        consider({ItemKind::Goal});
    for (const Block* block : stage.world.near(around(tolerance))) {
        const auto index =
            static_cast<std::size_t>(block - stage.world.blocks().data()); // solids come first
        consider(block->oneWay ? LevelItem{ItemKind::OneWay, index - level.solids.size()}
                               : LevelItem{ItemKind::Solid, index});
    }
    return found;
}

LevelItem neighbour(const Level& level, LevelItem item, int direction) {
    item.index += static_cast<std::size_t>(direction); // wraps round below 0
    while (!item.existsIn(level)) {
        item.kind = static_cast<ItemKind>((static_cast<int>(item.kind) + direction + 4) % 4);
        item.index = direction > 0 ? 0 : countOfKind(level, item.kind) - 1;
    }
    return item;
}

void setEditedLevel(Preset& preset, Level level) {
    const Level& old = preset.setup.stage->level;
    LevelSource source = preset.levelSource;
    if (source.kind == LevelSource::Kind::Map && level.solids == old.solids &&
        level.oneWay == old.oneWay && (level.goal || !old.goal)) {
        if (level.spawn != old.spawn)
            source.spawn = level.spawn;
        if (level.goal != old.goal)
            source.goal = level.goal;
    } else if (source.kind != LevelSource::Kind::File) {
        source = {LevelSource::Kind::InPreset};
    }
    preset.setLevel(std::move(level), source);
}

} // namespace hangtime
