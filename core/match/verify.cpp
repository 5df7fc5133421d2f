#include "core/match/verify.h"

#include "core/match/episode.h"
#include "core/model/mode.h"
#include "core/support/text.h"

#include <algorithm>
#include <cmath>

namespace hangtime {
namespace {

using matching::Evidence;
using matching::Track;

/// Of the distance run. A game that adds up 32-bit steps wanders by this much.
constexpr double wander = 5e-5;
/// Of the jump speed. Round numbers often bring a jump to exactly zero speed on a tick, and then
/// the game's rounding decides which gravity is next. Either is right.
constexpr double tieBreak = 2e-5;

/// The replay's move, and the last thing that the player did.
std::string moveAt(const Evidence& evidence, std::size_t row, std::string_view move) {
    std::size_t changed = row;
    while (changed > 0 && !evidence.changes(action::all, {changed, changed}))
        --changed;
    if (changed == 0)
        return std::string(move);
    const Input now = evidence.cues[changed].held;
    const Input before = evidence.cues[changed - 1].held;
    const bool pressed = holds(now, ~before);
    return std::string(move) +
           (changed == row ? ", on " : ", " + counted(row - changed, "tick") + " after ") +
           (pressed ? "pressing " + actionsText(now & ~before)
                    : "letting go of " + actionsText(before & ~now));
}

class Comparer {
public:
    Comparer(const Evidence& evidence, Verification& result)
        : evidence_(evidence), result_(result) {}

    void compare(std::size_t row, const Sample& sample) {
        for (const Axis axis : allAxes) {
            const Track& track = evidence_.track(axis);
            if (track.values.empty())
                continue;
            double& travelled = travelled_[static_cast<std::size_t>(axis)];
            travelled += axis == Axis::Y ? 0 : std::abs(track.step(row));
            const double tolerance = track.tolerance() + wander * travelled;
            const double error = matching::positionAlong(sample, axis) - track.values[row];
            const Difference difference = {row, evidence_.time[row], axis, error};
            if (!(std::abs(error) <= tolerance) && !result_.first)
                keep(result_.first, difference, sample);
            if (!result_.worst || std::abs(error) / tolerance > worstShare_) {
                keep(result_.worst, difference, sample);
                worstShare_ = std::abs(error) / tolerance;
                result_.tolerance = tolerance;
            }
            squares_ += axis == Axis::Angle ? 0 : error * error;
        }
        const std::vector<double>& x = evidence_.track(Axis::X).values;
        const Vec2 recorded = {x.empty() ? 0 : x[row], evidence_.track(Axis::Y).values[row]};
        result_.overlay.push_back({evidence_.time[row], recorded, sample.position});
        ++result_.ticks;
    }

    void finish() {
        if (result_.ticks > 0)
            result_.rmsError = std::sqrt(squares_ / static_cast<double>(result_.ticks));
        for (std::optional<Difference>* difference : {&result_.first, &result_.worst})
            if (*difference)
                (*difference)->move = moveAt(evidence_, (*difference)->tick, (*difference)->move);
    }

private:
    static void keep(std::optional<Difference>& slot, const Difference& difference,
                     const Sample& sample) {
        slot = difference;
        slot->move = sample.move;
    }

    const Evidence& evidence_;
    Verification& result_;
    std::array<double, allAxes.size()> travelled_{};
    double worstShare_ = 0;
    double squares_ = 0;
};

} // namespace

Verification verifyEvidence(const Setup& setup, const Evidence& evidence) {
    Verification result = {.jumps = evidence.jumps,
                           .comparesX = !evidence.track(Axis::X).values.empty(),
                           .notes = evidence.notes};
    if (evidence.passages.empty())
        return result;
    if (evidence.framesVary)
        result.notes.emplace_back("The game steps by the length of each frame, and so does this "
                                  "replay. Its jumps change a little with the frame rate.");
    else if (std::abs(setup.tickRate() / evidence.tickRate - 1) > 1e-3)
        result.notes.push_back("The recording has " + roundedText(evidence.tickRate) +
                               " ticks a second, and the preset " + roundedText(setup.tickRate()) +
                               ".");
    if (!result.comparesX)
        result.notes.emplace_back(
            "Only heights are compared: running needs the columns x, left and right, and a run.");

    Comparer comparer(evidence, result);
    std::vector<Sample> room;
    for (const matching::Rows& rows : evidence.passages) {
        matching::Episode passage(evidence, rows);
        passage.settleGuesses(setup, evidence.ticksIn(2));
        const std::span<const Sample> samples = passage.replay(setup, room);
        for (std::size_t tick = 0; tick < samples.size(); ++tick)
            comparer.compare(rows.first + 1 + tick, samples[tick]);
    }
    comparer.finish();
    return result;
}

Verification verifyRecording(const Setup& setup, const Recording& recording) {
    const Evidence evidence = matching::readEvidence(recording, setup);
    Verification verification = verifyEvidence(setup, evidence);
    const std::size_t launchSpeed = setup.mode->fitting.along(Axis::Y).front().constant;
    for (const double nudge : {tieBreak, -tieBreak}) {
        if (!verification.first)
            break;
        Setup nudged = setup;
        nudged.values[launchSpeed] *= 1 + nudge;
        if (Verification other = verifyEvidence(nudged, evidence); other.replays())
            verification = std::move(other);
    }
    return verification;
}

} // namespace hangtime
