#include "burrow.h"

#include "../motion.h"
#include "../random.h"

#include <algorithm>
#include <cmath>

namespace hangtime {
namespace {

constexpr double halfTurn = 3.141592653589793;
constexpr int mostFeaturesPerTick = 64; // any beyond are met on the next tick

double featureAngle(int seed, std::int64_t index, std::uint64_t kind) {
    Random random((static_cast<std::uint64_t>(seed) << 33U) +
                  (static_cast<std::uint64_t>(index) << 1U) + kind);
    return 2 * halfTurn * random.share() - halfTurn;
}

/// The share of the stride that came after `depth`.
double shareAfter(const Burrow::Stride& stride, double depth) {
    return stride.length > 0 ? std::clamp((stride.endDepth - depth) / stride.length, 0.0, 1.0) : 0;
}

bool passesOver(const Burrow::Stride& stride, double depth, double middle, double width) {
    const double angle = stride.endAngle - stride.turn * shareAfter(stride, depth);
    return std::abs(wrapAngle(angle - middle)) < width / 2;
}

} // namespace

double wrapAngle(double angle) {
    return angle - 2 * halfTurn * roundToEven(angle / (2 * halfTurn));
}

Burrow::Feature Burrow::root(std::int64_t index) const {
    return {rootDepth(index), featureAngle(layout_.seed, index, 0)};
}

Burrow::Feature Burrow::trampoline(std::int64_t index) const {
    return {trampolineDepth(index), featureAngle(layout_.seed, index, 1)};
}

Burrow::Meeting Burrow::meetRoots(const Stride& stride, std::int64_t first) const {
    Meeting meeting = {first};
    for (int met = 0; met < mostFeaturesPerTick; ++met) {
        const Feature ahead = root(meeting.next);
        if (ahead.depth > stride.endDepth)
            break;
        if (heightAt(stride, ahead.depth) < layout_.rootHeight &&
            passesOver(stride, ahead.depth, ahead.angle, layout_.rootWidth))
            ++meeting.touched;
        ++meeting.next;
    }
    return meeting;
}

Burrow::Meeting Burrow::meetTrampolines(const Stride& stride, std::int64_t first) const {
    Meeting meeting = {first};
    for (int met = 0; met < mostFeaturesPerTick; ++met) {
        const Feature pad = trampoline(meeting.next);
        if (pad.depth > stride.endDepth)
            break;
        const double farEdge = pad.depth + layout_.trampolineLength;
        if (stride.endsGrounded && heightAt(stride, farEdge) <= layout_.tolerance &&
            passesOver(stride, farEdge, pad.angle, layout_.trampolineWidth))
            ++meeting.touched;
        if (stride.endDepth < farEdge)
            break;
        ++meeting.next;
    }
    return meeting;
}

double Burrow::heightAt(const Stride& stride, double depth) const {
    const double height = stride.startHeight + stride.rise * (1 - shareAfter(stride, depth));
    return std::clamp(height, 0.0, layout_.ceiling);
}

} // namespace hangtime
