#include "core/match/search.h"

#include "core/match/changes.h"
#include "core/model/mode.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace hangtime::matching {
namespace {

constexpr int thoroughRounds = 8;
constexpr double clearGain = 1; // in score

/// The readings that wait to be looked into, most promising first.
class Frontier {
public:
    struct Place {
        Reading reading;
        Effort effort = Effort::Promising;
    };

    explicit Frontier(const Fitter& fitter) : fitter_(fitter) {}

    void add(double score, Place place) {
        constexpr std::size_t longestQueue = 32;
        queue_.emplace(score, std::move(place));
        if (queue_.size() > longestQueue)
            queue_.erase(std::prev(queue_.end()));
    }

    /// Passes over a reading whose features have been visited, unless its numbers are clearly
    /// better.
    std::optional<Place> take() {
        while (!queue_.empty()) {
            Place place = std::move(queue_.extract(queue_.begin()).mapped());
            const auto earlier = visited_.find(featuresOf(place.reading));
            if (place.effort == Effort::Thorough || earlier == visited_.end() ||
                fitter_.score(place.reading) < earlier->second - clearGain)
                return place;
        }
        return std::nullopt;
    }

    void markVisited(const Reading& reading) {
        visited_[featuresOf(reading)] = fitter_.score(reading);
    }

private:
    /// Each switch's setting, 1 for a number in use, and -1 for anything else.
    std::vector<double> featuresOf(const Reading& reading) const {
        std::vector<double> features;
        for (const Freedom& freedom : fitter_.freedoms()) {
            const double setting = fitter_.isNumber(freedom) ? 1 : reading[freedom];
            features.push_back(fitter_.isActive(reading, freedom) ? setting : -1);
        }
        return features;
    }

    const Fitter& fitter_;
    std::multimap<double, Place> queue_;
    std::map<std::vector<double>, double> visited_; ///< the score at which each was left
};

/// The least missed comes first.
std::vector<Reading> withOneFeatureLess(const Fitter& fitter, const Reading& reading) {
    std::vector<Reading> plainer;
    for (const Freedom& freedom : fitter.freedoms()) {
        if (freedom.isNeeded() || !fitter.isActive(reading, freedom) ||
            fitter.constantOf(freedom).kind == Constant::Kind::Choice)
            continue;
        const bool countsSeveral = !fitter.isNumber(freedom) && reading[freedom] > 1;
        plainer.emplace_back(reading)[freedom] = countsSeveral ? 1 : fitter.plainValue(freedom);
        fitter.measure(plainer.back());
        if (plainer.back().meanSquares == reading.meanSquares)
            plainer.pop_back();
    }
    std::ranges::stable_sort(plainer, {}, [&](const Reading& each) { return fitter.score(each); });
    return plainer;
}

/// A feature must earn its place. Another choice that fits as well may open another way on.
bool isWorthFollowing(const Fitter& fitter, const Reading& child, const Reading& parent) {
    const double change = fitter.score(child) - fitter.score(parent);
    const bool changesChoice = std::ranges::any_of(fitter.freedoms(), [&](const Freedom& freedom) {
        return fitter.constantOf(freedom).kind == Constant::Kind::Choice &&
               child[freedom] != parent[freedom];
    });
    return change < 0 || (changesChoice && change < 0.3 * std::abs(fitter.score(parent)));
}

void polish(const Fitter& fitter, Reading& reading) {
    constexpr int mostPasses = 3;
    fitter.measure(reading);
    for (int pass = 0; pass < mostPasses; ++pass) {
        const double before = fitter.misfit(reading);
        fitter.refit(reading, fitter.smoothOnes(reading), thoroughRounds);
        fitter.slide(reading, Effort::Thorough);
        if (fitter.misfit(reading) > before - clearGain)
            break;
    }
}

/// The reading with every needed constant started afresh from the recording, and fitted.
Reading fittedAfresh(const Fitter& fitter, Reading reading) {
    Freedoms needed;
    for (const Freedom& freedom : fitter.freedoms())
        if (freedom.isNeeded() && fitter.isActive(reading, freedom))
            needed.push_back(&freedom);
    startNewcomers(fitter, reading, needed);
    polish(fitter, reading);
    return reading;
}

/// Moves episodes from the front of `others` until they hold `ticks`.
void takeEpisodes(std::vector<Episode>& others, std::size_t ticks, Reading& reading) {
    auto end = others.begin();
    for (std::size_t taken = 0; end != others.end() && taken < ticks; ++end)
        taken += end->rows().ticks();
    reading.episodes.insert(reading.episodes.end(), others.begin(), end);
    others.erase(others.begin(), end);
}

std::vector<Episode> episodesOutside(const Reading& reading, std::vector<Episode> episodes) {
    std::erase_if(episodes, [&](const Episode& episode) {
        return std::ranges::count(reading.episodes, episode.rows(), &Episode::rows) > 0;
    });
    return episodes;
}

/// Puts the episodes that the reading gets most wrong first, and drops those that it gets right.
void keepUnexplained(const Fitter& fitter, const Reading& reading, std::vector<Episode>& others) {
    std::multimap<double, Episode, std::greater<>> byError;
    Reading probe = {reading.setup};
    for (Episode& episode : others) {
        episode.settleGuesses(reading.setup, episode.rows().ticks());
        probe.episodes = {episode};
        fitter.measure(probe);
        if (!fitter.explains(probe))
            byError.emplace(probe.worstError, episode);
    }
    others.clear();
    for (const auto& [error, episode] : byError)
        others.push_back(episode);
}

std::vector<Reading> seedsFor(const Fitter& fitter, const Reading& start) {
    Reading asGiven = start;
    fitter.refit(asGiven, {}, 1);
    if (fitter.explains(asGiven))
        return {asGiven};

    // What the heights have settled stays, such as a dash.
    const std::vector<Freedom>& vertical = start.setup.mode->fitting.along(Axis::Y);
    Reading plain = start;
    for (const Freedom& freedom : fitter.freedoms())
        if (fitter.gauge().axis() == Axis::Y ||
            std::ranges::count(vertical, freedom.constant, &Freedom::constant) == 0)
            plain[freedom] = fitter.plainValue(freedom);
    for (const Evident& evident : fitter.evident())
        plain.setup.values[evident.constant] = evident.value;

    std::vector<Reading> seeds = {start};
    if (plain.setup != start.setup)
        seeds.push_back(plain);
    for (const Settings& settings : start.setup.mode->fitting.usual) {
        if (!fitter.isFree(settings[0].first))
            continue;
        Reading& seed = seeds.emplace_back(plain);
        for (const auto& [constant, value] : settings)
            seed.setup.values[constant] = value;
    }
    forEachInParallel(seeds.size(), fitter.supervision(), [&](std::size_t index) {
        seeds[index] = fittedAfresh(fitter, seeds[index]);
    });
    polish(fitter, asGiven);
    seeds.push_back(asGiven);
    return seeds;
}

} // namespace

Reading searchFeatures(const Fitter& fitter, const std::vector<Reading>& seeds,
                       std::size_t mostWork) {
    constexpr double afterEqualChoices = 0.2; // in score
    Frontier frontier(fitter);
    for (const Reading& seed : seeds)
        frontier.add(fitter.score(seed), {seed});

    std::optional<Reading> best;
    while (std::optional<Frontier::Place> place = frontier.take()) {
        Reading& reading = place->reading;
        polish(fitter, reading);
        const double score = fitter.score(reading);
        frontier.markVisited(reading);
        // Should nothing promising beat a new best, every change to it is tried, and then it gives
        // up each feature in turn, since a wrong one can stand in the way of the right one.
        if (!best || score < fitter.score(*best) - clearGain)
            frontier.add(score - clearGain, {reading, Effort::Thorough});
        if (place->effort == Effort::Thorough)
            for (Reading& plainer : withOneFeatureLess(fitter, reading))
                frontier.add(score + afterEqualChoices, {std::move(plainer)});
        if (!best || score < fitter.score(*best))
            best = reading;
        if (fitter.explains(*best) || fitter.work() > mostWork ||
            fitter.supervision().stop.stop_requested())
            break;

        for (Reading& child : neighboursOf(fitter, reading, place->effort))
            if (isWorthFollowing(fitter, child, reading))
                frontier.add(fitter.score(child), {child});
    }
    return best.value();
}

Reading refitNumbers(const Fitter& fitter, const Setup& start,
                     const std::vector<Episode>& episodes) {
    Reading reading = {start, episodes};
    polish(fitter, reading);
    if (fitter.explains(reading))
        return reading;
    const Reading afresh = fittedAfresh(fitter, {start, episodes});
    return fitter.misfit(afresh) < fitter.misfit(reading) ? afresh : reading;
}

Reading searchRecording(const Fitter& fitter, const Setup& start,
                        const std::vector<Episode>& episodes, std::size_t mostWork) {
    // In ticks. A few moves are quick to replay, and show what is missing one thing at a time.
    constexpr std::size_t firstSample = 600;
    constexpr std::size_t addedSample = 300;
    constexpr std::size_t lastSample = 3000;
    constexpr std::size_t mostRounds = 8;

    std::vector<Episode> unseen = episodes;
    Reading best = {start};
    takeEpisodes(unseen, firstSample, best);
    std::vector<Reading> seeds = seedsFor(fitter, best);
    for (std::size_t round = 1; round <= mostRounds; ++round) {
        // Work is kept back for what the rest of the recording may show.
        const std::size_t workLeft = mostWork - std::min(fitter.work(), mostWork);
        const bool hasAll = unseen.empty();
        best = searchFeatures(fitter, seeds, fitter.work() + (hasAll ? workLeft : workLeft / 2));
        unseen = episodesOutside(best, episodes);
        keepUnexplained(fitter, best, unseen);
        if ((unseen.empty() && (hasAll || fitter.explains(best))) ||
            fitter.supervision().stop.stop_requested())
            break;
        takeEpisodes(unseen, addedSample, best);
        fitter.measure(best);
        seeds = {best};
    }

    // What it got right unseen still tells it from the other readings of the sample.
    unseen = episodesOutside(best, episodes);
    takeEpisodes(unseen, lastSample, best);
    for (Episode& episode : best.episodes)
        episode.settleGuesses(best.setup, episode.rows().ticks());
    fitter.measure(best);
    return best;
}

} // namespace hangtime::matching
