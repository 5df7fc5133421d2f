#include "core/match/episode.h"

#include "core/model/mode.h"

#include <algorithm>
#include <cmath>
#include <set>

namespace hangtime::matching {
namespace {

constexpr double quietTime = 0.25;   // s without a change, after which a move is over
constexpr double longestEpisode = 3; // s, after which any pause on the ground ends one

/// How fast the body came to `row`. Rounded positions need several ticks to tell.
double speedAt(const Evidence& evidence, const Track& track, std::size_t row) {
    if (track.values.empty())
        return 0;
    // At the start or after a skip, only a body that is left alone can be seen to be moving
    // already.
    if (evidence.skips[row])
        return evidence.changes(action::all, {row + 1, row + 1})
                   ? 0
                   : track.step(row + 1) / evidence.seconds(row + 1);
    const std::size_t ticks = track.isCoarse() ? evidence.ticksIn(0.2) : 1;
    std::size_t first = row;
    while (row - first < ticks && !evidence.skips[first])
        --first;
    double seconds = 0;
    for (std::size_t tick = first + 1; tick <= row; ++tick)
        seconds += evidence.seconds(tick);
    return (track.values[row] - track.values[first]) / seconds;
}

Start startAt(const Evidence& evidence, std::size_t row, double floor) {
    const Track& x = evidence.track(Axis::X);
    const Track& angle = evidence.track(Axis::Angle);
    const auto valueOf = [&](const Track& track) {
        return track.values.empty() ? 0 : track.values[row];
    };
    std::size_t steered = row;
    while (steered > 0 && !x.values.empty() && steering(evidence.cues[steered].held) == 0)
        --steered;
    return {.position = {valueOf(x), floor},
            .velocity = {speedAt(evidence, x, row), 0},
            .angle = valueOf(angle),
            .turnSpeed = speedAt(evidence, angle, row),
            .held = evidence.cues[row].held,
            .facing = steering(evidence.cues[steered].held) < 0 ? -1 : 1};
}

/// Finds where the body is on the ground and nothing that bears on one axis changes.
class Lulls {
public:
    Lulls(const Evidence& evidence, Axis axis)
        : evidence_(evidence), track_(evidence.track(axis)), sideways_(axis != Axis::Y),
          actions_(sideways_ ? action::all : action::jump | action::dash),
          quietTicks_(std::max(evidence.ticksIn(quietTime), longestLag + 1)) {}

    /// True if the last quarter second up to `row`, or all since `first`, was uneventful.
    bool isQuiet(std::size_t row, std::size_t first) const {
        for (std::size_t past = row; past > std::max(rowBefore(row, quietTicks_), first); --past)
            if (isEvent(past))
                return false;
        return true;
    }

    /// True if the speed has also stopped changing.
    bool isSteady(std::size_t row) const {
        if (!sideways_)
            return true;
        const std::size_t past = std::max<std::size_t>(rowBefore(row, quietTicks_), 1);
        if (track_.isCoarse())
            return track_.values[row] == track_.values[past];
        const double change =
            track_.step(row) / evidence_.seconds(row) - track_.step(past) / evidence_.seconds(past);
        return std::abs(change) < 1e-4 * track_.speed;
    }

    /// The same for two episodes that teach the same, and empty for one that teaches nothing.
    std::vector<long> contentOf(Rows rows) const {
        const Input movers = sideways_ ? action::all & ~action::jump : actions_;
        std::vector<long> content;
        for (std::size_t row = rows.first + 1; row <= rows.last; ++row) {
            const Input held = evidence_.cues[row].held;
            const long step = std::lround(track_.step(row) / track_.size * 1e5);
            if (step != 0 || holds(held, movers) || (!sideways_ && !evidence_.grounded[row]))
                content.insert(content.end(), {step, held & actions_, evidence_.grounded[row]});
        }
        return content;
    }

    bool isEvent(std::size_t row) const {
        const Cue& cue = evidence_.cues[row];
        const Cue& before = evidence_.cues[row - 1];
        return !evidence_.grounded[row] || holds(cue.held ^ before.held, actions_) ||
               cue.wallSide != 0 || cue.floor != before.floor;
    }

private:
    const Evidence& evidence_;
    const Track& track_;
    bool sideways_;
    Input actions_;
    std::size_t quietTicks_;
};

} // namespace

Episode::Episode(const Evidence& evidence, Rows rows)
    : evidence_(&evidence), rows_(rows),
      start_(startAt(evidence, rows.first, evidence.ground[rows.first])) {
    const auto cues = std::span(evidence.cues).subspan(rows.first + 1, rows.ticks());
    cues_.assign(cues.begin(), cues.end());
    for (auto guess = std::ranges::lower_bound(evidence.guesses, rows.first, {}, &Guess::row);
         guess != evidence.guesses.end() && guess->row <= rows.last; ++guess) {
        if (guess->row == rows.first || guess->flight.last > rows.last)
            continue;
        Guess& kept = guesses_.emplace_back(*guess);
        kept.flight.first = std::max(kept.flight.first, rows.first);
        kept.choices.first = std::max(kept.choices.first, rows.first + 1);
    }
}

std::span<const Sample> Episode::replay(const Setup& setup, std::vector<Sample>& room) const {
    room.resize(std::max(room.size(), cues_.size()));
    const std::span<Sample> samples(room.data(), cues_.size());
    setup.mode->replay(setup, start_, cues_, samples);
    return samples;
}

bool Episode::settleGuesses(const Setup& setup, std::size_t reach) {
    const Track& y = evidence_->track(Axis::Y);
    const double noise = std::pow(1e-6 * y.size + y.floatError, 2);
    bool moved = false;
    for (Guess& guess : guesses_) {
        const std::size_t was = guess.row;
        std::size_t best = was;
        double least = errorIn(guess.flight, setup);
        const std::size_t last = std::min(guess.choices.last, was + reach);
        for (std::size_t row = std::max(guess.choices.first, rowBefore(was, reach));
             row <= last && least > noise; ++row) {
            moveGuess(guess, row);
            if (const double error = errorIn(guess.flight, setup); error < least - noise) {
                least = error;
                best = row;
            }
        }
        moveGuess(guess, best);
        moved = moved || best != was;
    }
    return moved;
}

void Episode::guessAfresh(std::size_t ticksEarlier) {
    *this = Episode(*evidence_, rows_);
    for (Guess& guess : guesses_)
        moveGuess(guess, std::max(rowBefore(guess.row, ticksEarlier), guess.choices.first));
}

void Episode::moveGuess(Guess& guess, std::size_t row) {
    const double ledge = evidence_->cues[guess.choices.first - 1].floor;
    const double below = evidence_->cues[guess.choices.last].floor;
    for (std::size_t changed = std::min(row, guess.row); changed < std::max(row, guess.row);
         ++changed) {
        Cue& cue = cueAt(changed);
        if (guess.event == Guess::Event::Ledge)
            cue.floor = changed < row ? ledge : below;
        else
            cue.held = changed < row ? cue.held | action::jump : cue.held & ~action::jump;
    }
    guess.row = row;
}

/// The mean square of the error in height.
double Episode::errorIn(Rows flight, const Setup& setup) const {
    const Track& y = evidence_->track(Axis::Y);
    const auto cues = std::span(cues_).subspan(flight.first - rows_.first, flight.ticks());
    std::vector<Sample> samples(cues.size());
    setup.mode->replay(setup, startAt(*evidence_, flight.first, evidence_->ground[flight.first]),
                       cues, samples);
    double sum = 0;
    for (std::size_t tick = 0; tick < samples.size(); ++tick)
        sum += std::pow(samples[tick].position.y - y.values[flight.first + 1 + tick], 2);
    return sum / static_cast<double>(samples.size());
}

std::vector<Episode> episodesAlong(const Evidence& evidence, Axis axis) {
    if (evidence.track(axis).values.empty())
        return {};
    const Lulls lulls(evidence, axis);
    // A ledge is left a little before the fall shows, so a flight's episode begins earlier.
    const std::size_t leadIn = axis == Axis::Y ? evidence.ticksIn(0.1) + 2 : 0;
    std::vector<Episode> episodes;
    std::set<std::vector<long>> seen = {{}};
    for (const Rows& passage : evidence.passages) {
        for (std::size_t row = passage.first; row < passage.last;) {
            const std::size_t lullStart = row;
            while (row < passage.last && !lulls.isEvent(row + 1) && lulls.isSteady(row + 1))
                ++row;
            if (row == passage.last)
                break;

            const std::size_t first = std::max(rowBefore(row, leadIn), lullStart);
            for (++row; row < passage.last; ++row) {
                const bool overdue = row - first > evidence.ticksIn(longestEpisode);
                if (lulls.isQuiet(row, first) && (lulls.isSteady(row) || overdue))
                    break;
            }
            if (seen.insert(lulls.contentOf({first, row})).second)
                episodes.emplace_back(evidence, Rows{first, row});
        }
    }
    return episodes;
}

} // namespace hangtime::matching
