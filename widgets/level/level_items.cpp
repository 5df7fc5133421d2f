#include "widgets/level/level_items.h"

#include "presets/files/level_file.h"
#include "presets/text/strings.h"
#include "widgets/level/piece_shapes.h"

#include <algorithm>
#include <limits>

namespace hangtime {
namespace {

/// A map gives every piece, and only its goals can be placed by hand.
bool differsOnlyInItsGoals(const Level& edited, const Level& old) {
    if (edited.count(PieceKind::Goal) == 0)
        return edited.pieces == old.pieces;
    Level expected = old;
    expected.replace(PieceKind::Goal, edited.rects(PieceKind::Goal));
    return edited.pieces == expected.pieces;
}

} // namespace

Piece LevelItem::pieceIn(const Level& level) const {
    return piece ? level.pieces[*piece] : Piece(PieceKind::Solid, Rect::at(level.spawn));
}

QString LevelItem::nameIn(const Level& level) const {
    if (!piece)
        return "Spawn";
    const PieceKind kind = level.pieces[*piece].kind;
    const auto number =
        std::ranges::count(std::span(level.pieces).first(*piece + 1), kind, &Piece::kind);
    return toQt(about(kind).label) + ' ' + QString::number(number);
}

void LevelItem::replace(Level& level, const Piece& by) const {
    if (piece) {
        requireSound(by);
        level.pieces[*piece] = by;
    } else {
        level.spawn = {toCoordinate(by.rect.left), toCoordinate(by.rect.bottom)};
    }
}

void LevelItem::removeFrom(Level& level) const {
    if (!piece)
        refuse("a level needs its spawn: move it instead");
    level.pieces.erase(level.pieces.begin() + static_cast<std::ptrdiff_t>(*piece));
}

LevelItem addPiece(Level& level, Piece piece) {
    requireSound(piece);
    if (level.count(piece.kind) >= mostPiecesOfAKind)
        refuse(QString("a level holds at most %1 of a kind").arg(mostPiecesOfAKind));
    const auto end = std::ranges::upper_bound(level.pieces, piece.kind, {}, &Piece::kind);
    const auto index = static_cast<std::size_t>(std::distance(level.pieces.begin(), end));
    level.pieces.insert(end, std::move(piece));
    return {index};
}

std::optional<LevelItem> itemAt(const Level& level, Vec2 point, double tolerance, double time) {
    if (Rect::at(point).grown(2.5 * tolerance).contains(level.spawn))
        return LevelItem{};
    std::optional<LevelItem> found;
    double smallest = std::numeric_limits<double>::infinity();
    for (std::size_t index = 0; index < level.pieces.size(); ++index) {
        const Rect& rect = level.pieces[index].rect;
        if (isAt(level.pieces[index], point, tolerance, time) &&
            rect.width() * rect.height() < smallest) {
            smallest = rect.width() * rect.height();
            found = LevelItem{index};
        }
    }
    return found;
}

LevelItem neighbour(const Level& level, LevelItem item, int direction) {
    const std::size_t spawn = level.pieces.size(); // it stands between the last and the first
    const std::size_t next =
        (item.piece.value_or(spawn) + (direction > 0 ? 1 : spawn)) % (spawn + 1);
    return next == spawn ? LevelItem{} : LevelItem{next};
}

void setEditedLevel(Preset& preset, Level level) {
    const Level& old = preset.setup.stage->level;
    LevelSource source = preset.levelSource;
    if (source.kind == LevelSource::Kind::Map && differsOnlyInItsGoals(level, old)) {
        if (level.spawn != old.spawn)
            source.choice.spawnAt = level.spawn;
        if (level.pieces != old.pieces) {
            source.choice.picks.erase(PieceKind::Goal);
            source.choice.goalsAt = level.rects(PieceKind::Goal);
        }
    } else if (source.kind != LevelSource::Kind::File) {
        source = {LevelSource::Kind::InPreset};
    }
    preset.setLevel(std::move(level), source);
}

} // namespace hangtime
