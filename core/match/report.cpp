#include "core/match/report.h"

#include "core/support/error.h"
#include "core/support/text.h"

#include <cmath>

namespace hangtime {
namespace {

/// One name for the spellings of a unit. A world unit is a metre to most engines.
std::string usualUnitName(std::string_view unit) {
    const std::string name = lowercase(unit);
    if (name == "px" || name.starts_with("pix"))
        return "px";
    if (name == "m" || name.starts_with("met") || name == "u" || name.starts_with("unit"))
        return "m";
    return name.ends_with('s') ? name.substr(0, name.size() - 1) : name;
}

std::string agreementText(const Verification& verification, std::string_view lengthUnit) {
    const Difference& worst = *verification.worst;
    return counted(verification.ticks, "tick") + " and " + counted(verification.jumps, "jump") +
           (verification.comparesX ? ", in x and y" : ", in y") + ". The worst error is " +
           roundedText(std::abs(worst.error), 2) + ' ' +
           std::string(worst.axis == Axis::Angle ? "rad" : lengthUnit) + '.';
}

std::string disagreementText(const Verification& verification, std::string_view lengthUnit) {
    return "\nFirst: " + differenceText(*verification.first, lengthUnit) +
           ".\nWorst: " + differenceText(*verification.worst, lengthUnit) + '.';
}

} // namespace

std::string_view axisName(Axis axis) {
    constexpr std::array<std::string_view, allAxes.size()> names = {"y", "x", "angle"};
    return names[static_cast<std::size_t>(axis)];
}

std::string verificationText(const Verification& verification, std::string_view lengthUnit) {
    if (verification.ticks == 0)
        return "The recording holds nothing to compare.";
    if (verification.replays())
        return "The preset replays " + agreementText(verification, lengthUnit);
    return "The preset differs from the recording." + disagreementText(verification, lengthUnit);
}

std::string matchText(const Match& match, std::string_view lengthUnit) {
    if (match.verification.ticks == 0)
        return "No match: the recording holds nothing to fit.";
    if (match.matched())
        return "Matched " + agreementText(match.verification, lengthUnit);
    return "No match, only approximate: the nearest controller does not replay the recording." +
           disagreementText(match.verification, lengthUnit);
}

std::string boundText(double bound) {
    const double digit = std::pow(10, std::floor(std::log10(bound)) - 1);
    return roundedText(std::ceil(bound / digit) * digit, 2);
}

std::string differenceText(const Difference& difference, std::string_view lengthUnit) {
    const bool beyond = difference.error > 0;
    const std::string way = difference.axis == Axis::Y
                                ? (beyond ? "too high" : "too low")
                                : (beyond ? "too far right" : "too far left");
    const std::string unit(difference.axis == Axis::Angle ? "rad" : lengthUnit);
    return roundedText(std::abs(difference.error), 2) + ' ' + unit + ' ' + way + " on tick " +
           std::to_string(difference.tick) + " (" + roundedText(difference.time, 4) +
           " s), in the move " + difference.move;
}

void requireLengthUnit(const Recording& recording, std::string_view lengthUnit) {
    if (!recording.lengthUnit.empty() &&
        usualUnitName(recording.lengthUnit) != usualUnitName(lengthUnit))
        throw InputError("the recording is in " + inQuotes(recording.lengthUnit) +
                         " and the preset in " + inQuotes(lengthUnit) +
                         "; use a preset in the recording's unit, or match without one");
}

} // namespace hangtime
