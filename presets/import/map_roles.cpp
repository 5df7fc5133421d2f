#include "presets/import/map_roles.h"

#include "presets/text/strings.h"

#include <algorithm>

namespace hangtime {

MapRoles::MapRoles(const MapContent& content, const MapChoice& choice)
    : roles_(content.sources.size()) {
    for (const auto& [kind, names] : choice.picks) {
        for (const QString& name : names) {
            for (const std::size_t source : content.findSources(name)) {
                if (const auto other = roles_[source].kind; other && other != kind)
                    refuse(inQuotes(name) + " cannot be both " + choiceOption(*other) + " and " +
                           choiceOption(kind));
                roles_[source] = {.isSpecial = kind != PieceKind::Solid,
                                  .isOwn = content.sources[source].kind >= MapSource::Kind::Value,
                                  .kind = kind};
            }
        }
    }
    for (const QString& name : choice.ignore)
        for (const std::size_t source : content.findSources(name))
            roles_[source] = {.isIgnored = true};
}

MapRole MapRoles::of(const SourceList& sources) const {
    MapRole role;
    for (const std::size_t source : sources)
        role = std::max(role, roles_[source]);
    return role;
}

} // namespace hangtime
