#include "core/reach/search.h"

#include "core/reach/scout.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

namespace hangtime::reach {
namespace {

// Work, in ticks played. A core plays some 20 million a second.
constexpr std::size_t mostWorkAnywhere = 60'000'000;
constexpr std::size_t mostWorkPerFoothold = 1'000'000;
constexpr std::size_t workForFirstLook = 30'000; // of one site, before untimed arrivals are put off
constexpr std::size_t workForWandering = 700'000;
constexpr std::size_t workForSmallLevels = 300'000;
constexpr std::size_t workForMissingSurfaces = 2'000'000;
constexpr std::size_t workForMissingGoals = 4'000'000;
constexpr std::size_t workForTraps = 1'000'000;
constexpr std::size_t timesAsMuchWhileFinding = 4;
constexpr int mostSitesPractising = 4; // for one place

// However large the level, each foothold is wandered from for the time of this many jumps.
constexpr std::size_t leastJumpsOfPatience = 160;
constexpr std::size_t leastJumpsWhileFinding = 600;

// Ranges, in jumps.
constexpr double nearby = 1.5;
constexpr double everywhere = 1e6;

constexpr int closestLook = 24;
constexpr std::size_t largestBatch = 64;

Rect overlapOf(const Rect& a, const Rect& b) {
    return {std::max(a.left, b.left), std::max(a.bottom, b.bottom), std::min(a.right, b.right),
            std::min(a.top, b.top)};
}

/// Null if the body does not fit there.
ArrivalPtr spawnOf(const Course& course) {
    Arrival spawn = {.pose = course.spawn(course.setup.stage->level.spawn)};
    if (!course.puppet->fits(spawn.pose))
        return nullptr;
    if (course.longestDelay > 0) // nothing can be pressed sooner
        spawn.holds.add(action::none, static_cast<std::size_t>(course.longestDelay));
    course.replay(spawn.pose, action::none, course.longestDelay);
    if (spawn.pose.foothold)
        spawn.at = {Target::Kind::Foothold, *spawn.pose.foothold};
    return std::make_shared<Arrival>(std::move(spawn));
}

} // namespace

Rect rangeOf(const Course& course, std::size_t foothold, double jumps) {
    if (foothold == course.footholds.size())
        return course.bounds;
    return overlapOf(
        grown(course.boundsOf(foothold), course.yardstick.jump * jumps + course.yardstick.body),
        course.bounds);
}

Search::Search(const Setup& setup, const Supervision& supervision)
    : course_(setup), supervision_(supervision), spawn_(spawnOf(course_)),
      goals_(course_.goals.size()),
      mostWork_(mostWorkAnywhere + mostWorkPerFoothold * course_.footholds.size()) {}

bool Search::scoutFindsEveryGoal() {
    if (!scouted_)
        scouted_ = spawn_ ? scout(course_, spawn_, supervision_.stop) : goals_;
    return std::ranges::count(*scouted_, nullptr) == 0;
}

/// Takes up the scout's routes, so that the search finds whatever a goal check does.
void Search::followTheScout() {
    scoutFindsEveryGoal();
    for (std::size_t goal = 0; goal < goals_.size(); ++goal)
        if (!goals_[goal])
            for (ArrivalPtr at = (*scouted_)[goal]; at; at = at->before)
                enqueue(at);
    followAll();
}

void Search::run(const std::function<bool()>& onEveryGoal) {
    onEveryGoal_ = onEveryGoal;
    sites_.reserve(course_.footholds.size() + 1);
    for (std::size_t site = 0; site <= course_.footholds.size(); ++site)
        sites_.push_back({Survey(course_, 0, rangeOf(course_, site, usualRange(0)))});
    if (!spawn_)
        return;
    enqueue(spawn_);
    followAll();
    inAHurry_ = false;
    const std::size_t firstLook = work_;

    while (lookCloser(sitesBegun(), workForSmallLevels, std::nullopt)) {
    }
    wander(sitesBegun(), workForWandering);
    if (!hasEveryGoal()) {
        for (const ArrivalPtr& arrival : std::exchange(putOff_, {}))
            enqueue(arrival);
        followAll();
    }
    lookForMissingPlaces(firstLook);
    if (!hasEveryGoal())
        followTheScout();
    std::vector<std::size_t> foundSince = sitesBegun();
    const std::size_t workPerSite = workForWandering / std::max<std::size_t>(foundSince.size(), 1);
    std::erase_if(foundSince, [&](std::size_t site) { return sites_[site].wanderings > 0; });
    wander(foundSince, workPerSite * foundSince.size());
    lookForWaysOutOfTraps(std::max(firstLook / 8, workForTraps));
}

/// Closer looks, wandering and practice by turns, until a turn finds nothing new.
void Search::lookForMissingPlaces(std::size_t firstLook) {
    for (std::size_t missing = SIZE_MAX; !isOver() && missingPlaces().size() < missing;) {
        missing = missingPlaces().size();
        missing_ = std::make_unique<BroadPhase>(missingPlaces());
        const std::size_t third = (hasEveryGoal() ? std::max(firstLook / 8, workForMissingSurfaces)
                                                  : std::max(firstLook / 2, workForMissingGoals)) /
                                  3;
        const std::size_t budget = work_ + third;
        while (lookCloser(sitesNearMissingPlaces(nearby), budget, nearby)) {
        }
        wander(sitesNearMissingPlaces(everywhere), third);
        practise(third);
    }
    missing_.reset();
}

/// The way out of what seems a trap may be a long one, which the open air's survey has already
/// taken from another foothold.
void Search::lookForWaysOutOfTraps(std::size_t share) {
    if (std::ranges::count(goals_, nullptr) == std::ssize(goals_))
        return;
    const std::size_t budget = work_ + share;
    for (int look = 0; look < 2; ++look) {
        std::vector<std::size_t> traps = sitesBegun();
        std::erase_if(traps, [leadsOn = leadsToAGoal()](std::size_t site) {
            return site == leadsOn.size() || leadsOn[site];
        });
        lookCloser(traps, budget, everywhere);
    }
}

bool Search::hasEveryGoal() const {
    return std::ranges::count(goals_, nullptr) == 0;
}

bool Search::isOver() const {
    return ended_ || work_ > mostWork_ || supervision_.stop.stop_requested();
}

std::string Search::limit() const {
    if (work_ > mostWork_)
        return "it played " + std::to_string(mostWork_ / 1'000'000) +
               " million ticks, the most for a level of this size";
    if (std::ranges::any_of(sites_, [](const Site& site) { return site.survey.gaveUpAStroke(); }))
        return "it gave up a run or a flight that did not end";
    return {};
}

// Following arrivals

void Search::enqueue(const ArrivalPtr& arrival) {
    if (arrival->at.kind == Target::Kind::Goal) {
        ArrivalPtr& best = goals_[arrival->at.index];
        if (!best || arrival->risk < best->risk)
            best = arrival;
        return;
    }
    // Untimed arrivals wait for all the others, and those in the open air come last.
    Priority priority = {std::min(arrival->risk, unknownRisk)};
    if (!arrival->at.isFoothold() && arrival->before)
        priority.risk = unknownRisk + 1;
    priority.distance = distanceToAGoal(course_, goals_, arrival->pose);
    queue_.emplace(priority, arrival);
}

/// The least risky arrivals, by site. Small batches head straight for a goal; large ones keep the
/// threads busy. Only the first arrival at a site decides the routes through it, so only that one
/// waits for its turn.
std::vector<Search::Job> Search::nextBatch() {
    const std::size_t size =
        hasEveryGoal() ? largestBatch : std::min(2 + sitesBegun_ / 16, largestBatch);
    const int least = queue_.begin()->first.risk;
    if (least > unknownRisk && missingPlaces().empty()) // the open air can lead nowhere new
        queue_.clear();
    std::map<std::size_t, std::vector<ArrivalPtr>> bySite;
    std::size_t newSites = 0;
    while (!queue_.empty() && newSites < size) {
        const int risk = queue_.begin()->first.risk;
        const Target at = queue_.begin()->second->at;
        const std::size_t site = at.isFoothold() ? at.index : sites_.size() - 1;
        const bool isNew = sites_[site].arrivals.empty() && !bySite.contains(site);
        if (risk >= unknownRisk ? risk > least : isNew && risk > least + least / 4)
            break;
        newSites += isNew ? 1 : 0;
        bySite[site].push_back(std::move(queue_.extract(queue_.begin()).mapped()));
    }
    std::vector<Job> batch;
    for (auto& [index, arrivals] : bySite) {
        Site& site = sites_[index];
        const std::size_t mostWork =
            std::min(site.mostWork, site.survey.work() + mostWork_ - work_);
        batch.push_back(
            {site, std::move(arrivals), {offered_, mostWork, supervision_.stop, missing_.get()}});
    }
    sitesBegun_ += newSites;
    return batch;
}

/// On any thread: it changes nothing but the job and its site.
void Search::perform(Job& job) const {
    Survey& survey = job.site.survey;
    const std::size_t workBefore = survey.work();
    for (ArrivalPtr arrival : job.arrivals) {
        // Routes go on from the first arrival, so that one is worth making robust.
        if (job.site.arrivals.empty() && arrival->before && arrival->at.isFoothold())
            arrival = Stopwatch::centred(course_, arrival, job.work);
        const bool canWait = inAHurry_ && arrival->risk >= unknownRisk &&
                             !job.site.arrivals.empty() && survey.work() > workForFirstLook;
        if (canWait)
            job.putOff.push_back(arrival);
        else if (survey.follow(arrival, job.errand))
            job.site.arrivals.push_back(arrival);
    }
    job.work += survey.work() - workBefore;
}

void Search::performAll(std::vector<Job> batch, const std::function<void(Job&)>& work) {
    forEachInParallel(batch.size(), {supervision_.stop, {}, supervision_.threads},
                      [&](std::size_t job) { work(batch[job]); });
    for (const Job& job : batch) {
        work_ += job.work;
        putOff_.insert(putOff_.end(), job.putOff.begin(), job.putOff.end());
        for (const ArrivalPtr& arrival : job.errand.better)
            enqueue(arrival);
        for (const auto& [cell, arrival] : job.errand.others)
            if (offered_.insert(cell))
                enqueue(arrival);
    }
    if (onEveryGoal_ && !goals_.empty() && hasEveryGoal())
        ended_ = !std::exchange(onEveryGoal_, nullptr)();
    if (supervision_.progress)
        supervision_.progress(static_cast<double>(sitesBegun_) /
                              static_cast<double>(sites_.size()));
}

void Search::followAll() {
    while (!queue_.empty() && !isOver())
        performAll(nextBatch(), [this](Job& job) { perform(job); });
}

// Looking closer

/// Shares `work` of random play among the sites, each time from another of their arrivals. Those
/// that go on finding ways get more.
void Search::wander(const std::vector<std::size_t>& sites, std::size_t work) {
    const std::size_t share = work / std::max<std::size_t>(sites.size(), 1);
    const auto jump = static_cast<std::size_t>(course_.yardstick.airTicks);
    const std::size_t patience = std::max(share, leastJumpsOfPatience * jump);
    const std::size_t mostWork =
        std::max(timesAsMuchWhileFinding * share, leastJumpsWhileFinding * jump);
    std::vector<Job> batch;
    for (const std::size_t index : sites) {
        Site& site = sites_[index];
        if (index < course_.footholds.size() && !isOver())
            batch.push_back({site,
                             {site.arrivals[site.wanderings++ % site.arrivals.size()]},
                             {offered_, mostWork, supervision_.stop, missing_.get()}});
    }
    performAll(std::move(batch), [&](Job& job) {
        job.work = job.site.survey.wander(job.arrivals.front(), job.errand, patience);
    });
    followAll();
}

/// Shares `work` among the missing places, each from the few sites that came nearest to it.
void Search::practise(std::size_t work) {
    std::map<Target, std::multimap<double, Site*>> nearest;
    for (Site& site : sites_)
        for (const auto& [place, misses] : site.survey.nearMisses())
            if (isMissing(place) && !isOver())
                nearest[place].emplace(misses.distance, &site);
    std::map<Site*, std::vector<Target>> places;
    std::size_t count = 0;
    for (auto& [place, sites] : nearest)
        for (int rank = 0; rank < mostSitesPractising && !sites.empty(); ++rank, ++count)
            places[sites.extract(sites.begin()).mapped()].push_back(place);

    const std::size_t share = work / std::max<std::size_t>(count, 1);
    std::vector<Job> batch;
    batch.reserve(places.size());
    for (const auto& entry : places)
        batch.push_back(
            {*entry.first,
             {},
             {offered_, timesAsMuchWhileFinding * share, supervision_.stop, missing_.get()}});
    performAll(std::move(batch), [&](Job& job) {
        for (const Target place : places.at(&job.site))
            job.work += job.site.survey.practise(place, job.errand, share);
    });
    followAll();
}

/// Surveys the sites again with new cells, those that have had the fewest looks first, as many as
/// can share the work that is left of `budget`. False if that is none. `jumps` is their range,
/// if not the usual one.
bool Search::lookCloser(std::vector<std::size_t> wanted, std::size_t budget,
                        std::optional<double> jumps) {
    if (isOver() || work_ >= budget)
        return false;
    const auto lookOf = [&](std::size_t site) { return sites_[site].survey.look(); };
    std::erase_if(wanted, [&](std::size_t site) { return lookOf(site) == closestLook; });
    std::ranges::stable_sort(wanted, {}, lookOf);
    const std::size_t left = budget - work_;
    std::size_t lastWork = 1;
    std::vector<std::size_t> chosen;
    for (const std::size_t site : wanted) {
        if (lastWork + sites_[site].survey.work() < left) {
            lastWork += sites_[site].survey.work();
            chosen.push_back(site);
        }
    }

    for (const std::size_t index : chosen) {
        Site& site = sites_[index];
        site.mostWork = (site.survey.work() + 1) * left / lastWork;
        site.survey.lookCloser(
            rangeOf(course_, index, jumps.value_or(usualRange(lookOf(index) + 1))));
        for (const ArrivalPtr& arrival : site.arrivals)
            enqueue(arrival);
        site.arrivals.resize(1); // the first names the site; the rest return as they are followed
    }
    followAll();
    return !chosen.empty();
}

std::vector<std::size_t> Search::sitesBegun() const {
    std::vector<std::size_t> begun;
    for (std::size_t site = 0; site < sites_.size(); ++site)
        if (!sites_[site].arrivals.empty())
            begun.push_back(site);
    return begun;
}

/// Where the feet would be at the goals and footholds that have no route yet.
std::vector<Block> Search::missingPlaces() const {
    std::vector<Block> places;
    for (std::uint32_t index = 0; index < course_.footholds.size() + goals_.size(); ++index)
        if (const Target place = course_.placeAt(index); isMissing(place))
            places.push_back({course_.feetAt(place), false, index});
    return places;
}

bool Search::isMissing(Target place) const {
    return place.isFoothold() ? sites_[place.index].arrivals.empty() : !goals_[place.index];
}

/// Those from which the body came within two of its heights of such a place, and no more
/// than `jumps` away.
std::vector<std::size_t> Search::sitesNearMissingPlaces(double jumps) const {
    const BroadPhase missing(missingPlaces());
    const double margin = 2 * course_.yardstick.body.y;
    std::vector<std::size_t> sites = sitesBegun();
    std::erase_if(sites, [&](std::size_t site) {
        const Rect area = overlapOf(grown(sites_[site].survey.extent(), {margin, margin}),
                                    rangeOf(course_, site, jumps));
        return !overlapsAny(missing, area);
    });
    return sites;
}

std::vector<bool> Search::leadsToAGoal() const {
    std::vector<std::vector<std::size_t>> sources(course_.footholds.size());
    std::vector<std::size_t> found;
    for (const Site& site : sites_)
        for (const auto& entry : site.survey.ways())
            if (const auto [from, to] = entry.first; from.isFoothold())
                (to.isFoothold() ? sources[to.index] : found).push_back(from.index);
    for (const ArrivalPtr& touch : goals_) // the scout's jumps are no site's ways
        for (const Arrival* at = touch.get(); at != nullptr; at = at->before.get())
            if (at->at.isFoothold())
                found.push_back(at->at.index);
    std::vector<bool> leadsOn(sources.size());
    while (!found.empty()) {
        const std::size_t foothold = found.back();
        found.pop_back();
        if (!leadsOn[foothold])
            found.insert(found.end(), sources[foothold].begin(), sources[foothold].end());
        leadsOn[foothold] = true;
    }
    return leadsOn;
}

} // namespace hangtime::reach
