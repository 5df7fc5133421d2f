#include "presets/import/map_choice.h"

#include "presets/text/strings.h"

namespace hangtime {

QStringList MapChoice::picked(PieceKind kind) const {
    return picks.contains(kind) ? picks.at(kind) : QStringList();
}

const std::vector<PieceKind>& choosableKinds() {
    static const auto kinds = [] {
        std::vector<PieceKind> found;
        for (const KindOfPiece& row : pieceKinds)
            if (!row.hasCorners())
                found.push_back(row.kind);
        return found;
    }();
    return kinds;
}

QString choiceKey(PieceKind kind) {
    const QString list = toQt(about(kind).key);
    return list.endsWith('s') ? list.chopped(1) : list;
}

QString choiceOption(PieceKind kind) {
    return choiceKey(kind).replace('_', '-');
}

} // namespace hangtime
