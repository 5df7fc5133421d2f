#include "core/embed/pieces.h"

#include "core/controller/collision/piece_faults.h"

#include <algorithm>

namespace hangtime::embed {
namespace {

Piece pieceOf(const KindOfPiece& kind, const HangtimePiece& given) {
    Piece::Detail detail = {{}, given.speed, given.seconds, given.one_way != 0};
    // One more than the limit is enough to be refused.
    for (const auto [x, y] : std::span(given.points, std::min(given.point_count, mostCorners + 1)))
        detail.points.push_back({x, y});
    if (given.times != nullptr)
        detail.times.assign(given.times, given.times + detail.points.size());
    if (kind.hasCorners())
        return Piece::through(kind.kind, std::move(detail.points));
    const auto [left, bottom, right, top] = given.rect;
    return {kind.kind, {left, bottom, right, top}, std::move(detail)};
}

} // namespace

std::string copyPieces(std::span<const HangtimePiece> from, std::vector<Piece>& to) {
    std::array<std::size_t, pieceKinds.size()> counts{};
    for (const HangtimePiece& given : from) {
        const std::string_view key = given.kind != nullptr ? given.kind : "";
        // NOLINTNEXTLINE(readability-qualified-auto): not a pointer in every standard library
        const auto kind = std::find_if(pieceKinds.begin(), pieceKinds.end(),
                                       [&](const KindOfPiece& row) { return row.key == key; });
        if (kind == pieceKinds.end())
            return "there is no such kind of piece";
        if (++counts[static_cast<std::size_t>(kind->kind)] > mostPiecesOfAKind)
            return "more than the limit of " + std::to_string(mostPiecesOfAKind) + " of its kind";
        Piece piece = pieceOf(*kind, given);
        if (std::string fault = faultOf(piece); !fault.empty())
            return fault;
        to.push_back(std::move(piece));
    }
    return {};
}

} // namespace hangtime::embed
