#pragma once

#include "presets/import/map_choice.h"
#include "presets/import/map_content.h"

namespace hangtime {

/// What a choice makes of a thing. Of several roles, the greatest holds: to be ignored, then to be
/// anything but solid, then to be chosen for itself and not with its layer, then the later kind.
struct MapRole {
    bool isIgnored = false;
    bool isSpecial = false;
    bool isOwn = false;
    std::optional<PieceKind> kind;

    bool isChosen() const { return isIgnored || kind; }
    // NOLINTNEXTLINE(modernize-use-nullptr): it misreads the comparison with 0 that this stands for
    auto operator<=>(const MapRole&) const = default;
};

class MapRoles {
public:
    /// Throws InputError if the choice names something that the map lacks, or gives it two roles.
    MapRoles(const MapContent& content, const MapChoice& choice);

    MapRole of(const SourceList& sources) const;

private:
    std::vector<MapRole> roles_; ///< of each source
};

} // namespace hangtime
