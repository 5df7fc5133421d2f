#include "core/modes/parkour/traits.h"
#include "core/reach/envelope.h"
#include "core/reach/search.h"

namespace hangtime::parkour {

reach::Repertoire Traits::repertoire(const Parkour::Params& /*params*/) {
    return {}; // vaults, climbs and mantles come of running at a wall
}

Reach Traits::search(const Setup& setup, const ReachQuery& query, const Supervision& supervision) {
    return reach::Search<Traits>(setup, query, supervision).run();
}

std::vector<Vec2> Traits::envelope(const Setup& setup, const Surface& from) {
    return reach::envelope<Traits>(setup, from);
}

} // namespace hangtime::parkour
