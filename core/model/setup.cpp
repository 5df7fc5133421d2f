#include "core/model/setup.h"

#include "core/model/mode.h"
#include "core/support/error.h"
#include "core/support/text.h"

#include <algorithm>
#include <cmath>

namespace hangtime {
namespace {

[[noreturn]] void refuseValue(const Constant& constant, const std::string& cause) {
    throw InputError(std::string(constant.key) + ": " + cause);
}

/// The next of 1, 2, 3, 4, 5, 6, 8 times a power of ten.
double roundUpToPlain(double value) {
    const double decade = std::pow(10.0, std::floor(std::log10(value)));
    for (const double step : {1, 2, 3, 4, 5, 6, 8})
        if (step * decade >= value)
            return roundToDigits(step * decade, 1);
    return roundToDigits(10 * decade, 1);
}

/// Half of a useful span for a constant that is at 0.
double typicalValue(Unit unit, double tileSize) {
    switch (unit) {
    case Unit::Length: return tileSize / 4;
    case Unit::Speed: return tileSize * 10;
    case Unit::Accel: return tileSize * 50;
    case Unit::Duration: return 0.2;
    case Unit::Rate:
    case Unit::AngularAccel: return 10;
    default: return 2;
    }
}

} // namespace

std::vector<StagePtr> Setup::stages() const {
    std::vector<StagePtr> all = {stage};
    all.insert(all.end(), otherStages.begin(), otherStages.end());
    return all;
}

double Setup::get(std::string_view key) const {
    return values[mode->constantIndex(key)];
}

void Setup::set(std::string_view key, double value) {
    set(mode->constantIndex(key), value);
}

void Setup::set(std::size_t constant, double value) {
    const Constant& row = mode->constants[constant];
    if (!std::isfinite(value))
        refuseValue(row, "the value is not a finite number");
    if (!row.limits.contains(value))
        refuseValue(row, exactText(value) + " is outside its limits, " + exactText(row.limits.low) +
                             " to " + exactText(row.limits.high));
    if (row.kind != Constant::Kind::Number && value != std::floor(value))
        refuseValue(row, exactText(value) + " is not a whole number");
    values[constant] = value + 0.0; // never -0
}

bool Setup::uses(std::size_t constant) const {
    const Condition& condition = mode->constants[constant].usedWhen;
    if (condition.key.empty())
        return true;
    const std::size_t other = indexOfKey(mode->constants, condition.key);
    return condition.holdsAt(values[other]) && uses(other);
}

bool Setup::shows(std::size_t constant) const {
    const Constant& row = mode->constants[constant];
    return uses(constant) && !(row.rare && values[constant] == row.fallback);
}

Limits Setup::comfortableSpan(std::size_t constant) const {
    const Constant& row = mode->constants[constant];
    const double size = std::abs(values[constant]);
    double typical = size > 0 ? size : typicalValue(row.unit, tileSize);
    if (row.kind == Constant::Kind::Count)
        typical = std::max(typical, 2.0);
    if (row.unit == Unit::Hertz)
        return {std::min(10.0, typical), std::max(240.0, typical)};
    if (row.limits.high <= 1)
        return row.limits;
    const double high = std::min(roundUpToPlain(std::max(2.2 * typical, 1e-12)), row.limits.high);
    if (row.limits.low < 0)
        return {-high, high};
    // A constant that cannot be 0 starts at a sensible share of its span.
    const double low = row.limits.low > 0 ? std::min(high / 20, typical) : 0;
    return {std::max(low, row.limits.low), high};
}

Setup defaultSetup(const Mode& mode) {
    Setup setup = {&mode, {}, mode.tileSize, makeStage({})};
    for (const Constant& constant : mode.constants)
        setup.values.push_back(constant.fallback);
    return setup;
}

Setup rescaled(Setup setup, double tileSize) {
    if (tileSize == setup.tileSize)
        return setup;
    for (std::size_t i = 0; i < setup.values.size(); ++i)
        if (hasLength(setup.mode->constants[i].unit))
            setup.set(i, roundToDigits(setup.values[i] * tileSize / setup.tileSize, 15));
    setup.tileSize = tileSize;
    return setup;
}

double parseValue(const Constant& constant, std::string_view text) {
    const std::string word = lowercase(trimmed(text));
    if (constant.kind == Constant::Kind::Choice) {
        const auto found = std::find(constant.choices.begin(), constant.choices.end(), word);
        if (found == constant.choices.end())
            refuseValue(constant, unknownName("choice", text, constant.choices));
        return static_cast<double>(found - constant.choices.begin());
    }
    if (constant.kind == Constant::Kind::Switch) {
        if (word != "true" && word != "false" && word != "1" && word != "0")
            refuseValue(constant, inQuotes(text) + " is not true or false");
        return word == "true" || word == "1" ? 1 : 0;
    }
    if (const auto number = parseNumber(word))
        return *number;
    const bool hasComma = word.find(',') != std::string::npos;
    refuseValue(constant, inQuotes(text) + " is not a finite number" +
                              (hasComma ? "; write a decimal point and no commas" : ""));
}

std::string valueText(const Constant& constant, double value) {
    if (constant.kind == Constant::Kind::Choice)
        return std::string(constant.choices[static_cast<std::size_t>(value)]);
    if (constant.kind == Constant::Kind::Switch)
        return value != 0 ? "true" : "false";
    return exactText(value);
}

} // namespace hangtime
