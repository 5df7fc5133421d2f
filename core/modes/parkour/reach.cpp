#include "core/modes/common/reach/envelope.h"
#include "core/modes/common/reach/search.h"
#include "core/modes/parkour/rules.h"

namespace hangtime::parkour {

reach::Repertoire Rules::repertoire(const Parkour::Params& /*params*/) {
    return {}; // vaults, climbs and mantles come of running at a wall
}

Reach Rules::search(const Setup& setup, const ReachQuery& query, const Supervision& supervision) {
    return reach::Search<Rules>(setup, query, supervision).run();
}

std::vector<Vec2> Rules::envelope(const Setup& setup, const Surface& from) {
    return reach::envelope<Rules>(setup, from);
}

} // namespace hangtime::parkour
