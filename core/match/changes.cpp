#include "core/match/changes.h"

#include "core/model/mode.h"

#include <algorithm>

namespace hangtime::matching {
namespace {

constexpr int quickRounds = 2;

/// Sets the constant to whichever of its tries fits best as things stand.
void startAtBestTry(const Fitter& fitter, Reading& reading, const Freedom& freedom) {
    const std::vector<double> values = fitter.valuesToTry(freedom);
    const auto misfitAt = [&](double value) {
        reading[freedom] = value;
        fitter.measure(reading);
        return fitter.misfit(reading);
    };
    std::vector<double> misfits;
    std::ranges::transform(values, std::back_inserter(misfits), misfitAt);
    misfitAt(values[static_cast<std::size_t>(std::ranges::min_element(misfits) - misfits.begin())]);
}

bool isExtra(const Freedom& freedom) {
    return !freedom.isNeeded() && freedom.kind != Freedom::Kind::Switch;
}

bool hasGuesses(const Reading& reading) {
    return std::ranges::any_of(reading.episodes, &Episode::hasGuesses);
}

/// A change to try. Its newcomers are the numbers that it brings in, or sets anew.
struct Attempt {
    Reading reading;
    Freedoms newcomers;
    bool startsWorse = false; ///< it shows its worth only once the other numbers have followed
};

/// A switch that comes with a change may be either way. And under some switches, a release or a
/// ledge takes a tick longer to show. So one change can be several attempts, or none if it makes no
/// difference.
std::vector<Attempt> attemptsAt(const Fitter& fitter, const Reading& reading,
                                const Freedom& freedom, double value) {
    const Constant& constant = fitter.constantOf(freedom);
    Attempt attempt = {reading, {}, constant.kind == Constant::Kind::Choice};
    Reading& changed = attempt.reading;
    changed[freedom] = value;
    for (const Freedom& other : fitter.freedoms())
        if (other.isNeeded() && fitter.isActive(changed, other) &&
            (!fitter.isActive(reading, other) ||
             fitter.constantOf(other).usedWhen.key == constant.key))
            attempt.newcomers.push_back(&other);
    startNewcomers(fitter, changed, attempt.newcomers);
    fitter.measure(changed);
    if (changed.meanSquares == reading.meanSquares)
        return {};
    if (freedom.twin && value == reading.setup.values[*freedom.twin] && !freedom.isNeeded())
        attempt.startsWorse = true;
    else if (freedom.kind != Freedom::Kind::Switch && fitter.isActive(changed, freedom))
        attempt.newcomers.push_back(&freedom);

    std::vector<Attempt> attempts = {attempt};
    for (const Freedom& other : fitter.freedoms())
        if (fitter.constantOf(other).kind == Constant::Kind::Switch &&
            changed.setup.uses(other.constant) && !reading.setup.uses(other.constant))
            attempts.emplace_back(attempt).reading[other] = 1 - changed[other];
    if (freedom.kind == Freedom::Kind::Switch && hasGuesses(changed))
        for (const std::size_t ticksEarlier : {0U, 1U})
            for (Episode& episode : attempts.emplace_back(attempt).reading.episodes)
                episode.guessAfresh(ticksEarlier);
    if (const std::optional<std::size_t> delay = freedom.rivalDelay)
        for (const double ticks :
             {changed.setup.values[*delay] - 1, changed.setup.values[*delay] + 1})
            if (changed.setup.mode->constants[*delay].limits.contains(ticks))
                attempts.emplace_back(attempt).reading.setup.values[*delay] = ticks;
    return attempts;
}

/// Moves only the newcomers, so that the others are not dragged off to make up for them.
void fitNewcomers(const Fitter& fitter, Attempt& attempt) {
    Freedoms smooth;
    std::ranges::copy_if(attempt.newcomers, std::back_inserter(smooth), &Freedom::isSmooth);
    if (smooth.empty())
        fitter.measure(attempt.reading);
    else
        fitter.refit(attempt.reading, smooth, 1);
}

void fitEverything(const Fitter& fitter, Attempt& attempt) {
    Reading& reading = attempt.reading;
    if (attempt.startsWorse && attempt.newcomers.empty()) {
        Freedoms needed = fitter.smoothOnes(reading);
        std::erase_if(needed, [](const Freedom* freedom) { return !freedom->isNeeded(); });
        fitter.refit(reading, needed, 1);
    }
    if (fitter.gauge().seesPushes())
        fitter.slide(reading, Effort::Promising);
    fitter.refit(reading, fitter.smoothOnes(reading), quickRounds);
    if (!fitter.gauge().seesPushes() && !std::ranges::all_of(attempt.newcomers, &Freedom::isSmooth))
        fitter.slide(reading, Effort::Promising);
}

/// The values of one constant that are worth an attempt.
std::vector<double> promisingValues(const Fitter& fitter, const Reading& reading,
                                    const Freedom& freedom) {
    std::vector<double> values = fitter.valuesToTry(freedom);
    if (freedom.isNeeded()) { // a fresh start, in case it is stuck
        Reading probe = reading;
        startAtBestTry(fitter, probe, freedom);
        values = {probe[freedom]};
    }
    if (isExtra(freedom) && fitter.isActive(reading, freedom))
        values.push_back(fitter.plainValue(freedom));
    if (freedom.twin && reading.setup.uses(*freedom.twin))
        values.push_back(reading.setup.values[*freedom.twin]);
    std::erase(values, reading[freedom]);
    return values;
}

} // namespace

void startNewcomers(const Fitter& fitter, Reading& reading, const Freedoms& newcomers) {
    for (const Freedom* newcomer : newcomers)
        reading[*newcomer] = fitter.valuesToTry(*newcomer).front();
    for (const Freedom* newcomer : newcomers)
        if (newcomer->tries.size() > 1)
            startAtBestTry(fitter, reading, *newcomer);
}

std::optional<Reading> heldAt(const Fitter& fitter, const Reading& reading, const Freedom& freedom,
                              double value) {
    Reading probe = reading;
    probe[freedom] = value;
    fitter.measure(probe);
    if (fitter.isAsGood(probe, reading))
        return probe;
    if (freedom.isNeeded())
        return std::nullopt;
    if (freedom.kind != Freedom::Kind::Switch) {
        Freedoms others = fitter.smoothOnes(probe);
        std::erase(others, &freedom);
        fitter.refit(probe, others, quickRounds);
    } else {
        for (Attempt& attempt : attemptsAt(fitter, reading, freedom, value)) {
            fitNewcomers(fitter, attempt);
            fitEverything(fitter, attempt);
            fitter.slide(attempt.reading, Effort::Promising);
            if (fitter.misfit(attempt.reading) < fitter.misfit(probe))
                probe = std::move(attempt.reading);
        }
    }
    return fitter.isAsGood(probe, reading) ? std::optional(probe) : std::nullopt;
}

std::vector<Reading> neighboursOf(const Fitter& fitter, const Reading& reading, Effort effort) {
    constexpr std::size_t mostFitted = 5; // of the constants, beside the choices
    constexpr std::size_t mostOfOne = 2;  // attempts at one constant
    const auto byScore = [&](const Attempt& attempt) { return fitter.score(attempt.reading); };

    // A quick look at every change.
    const std::vector<Freedom>& freedoms = fitter.freedoms();
    std::vector<std::vector<Attempt>> attempts(freedoms.size());
    forEachInParallel(freedoms.size(), fitter.supervision(), [&](std::size_t index) {
        if (!reading.setup.uses(freedoms[index].constant))
            return;
        if (freedoms[index].lastResort && effort == Effort::Promising &&
            !fitter.isActive(reading, freedoms[index]))
            return;
        for (const double value : promisingValues(fitter, reading, freedoms[index]))
            for (Attempt& attempt : attemptsAt(fitter, reading, freedoms[index], value))
                fitNewcomers(fitter, attempts[index].emplace_back(std::move(attempt)));
        std::ranges::stable_sort(attempts[index], {}, byScore);
    });
    std::erase_if(attempts, [](const std::vector<Attempt>& ofOne) { return ofOne.empty(); });
    std::ranges::stable_sort(attempts, {}, [&](const auto& ofOne) { return byScore(ofOne[0]); });

    // A full fit of the best. Rounded positions make the quick look less telling.
    const std::size_t breadth = fitter.gauge().seesPushes() ? 1 : 2;
    std::vector<Attempt> chosen;
    for (std::size_t rank = 0; rank < attempts.size(); ++rank) {
        for (std::size_t place = 0; place < attempts[rank].size(); ++place) {
            Attempt& attempt = attempts[rank][place];
            const bool isSmooth = std::ranges::all_of(attempt.newcomers, &Freedom::isSmooth);
            const std::size_t places = isSmooth ? 1 : breadth * mostOfOne;
            const bool promises =
                attempt.startsWorse || (rank < breadth * mostFitted && place < places);
            if (promises || effort == Effort::Thorough)
                chosen.push_back(std::move(attempt));
        }
    }
    std::vector<Reading> neighbours(chosen.size(), reading);
    forEachInParallel(chosen.size(), fitter.supervision(), [&](std::size_t index) {
        fitEverything(fitter, chosen[index]);
        neighbours[index] = std::move(chosen[index].reading);
    });
    return neighbours;
}

} // namespace hangtime::matching
