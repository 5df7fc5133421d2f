#include "core/model/setup.h"

#include "core/model/derivation.h"
#include "core/model/mode.h"
#include "core/model/numbers.h"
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

Limits spanOfNumber(const Number& number) {
    const double size = std::max(std::abs(number.value), number.whole ? 2.0 : 0.0);
    const double far =
        std::min(size > 0 ? roundUpToPlain(std::max(2.2 * size, 1e-12)) : 1.0, numberLimits.high);
    if (number.value == 0)
        return {-far, far};
    return number.value < 0 ? Limits{-far, 0} : Limits{0, far};
}

Limits spanOfConstant(const Constant& row, double value, double tileSize) {
    double typical = value != 0 ? std::abs(value) : typicalValue(row.unit, tileSize);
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

/// `end` of a span, or else the nearest twentieth of the span at which every formula has a value.
double possibleEnd(Setup setup, std::size_t knob, double end, double width) {
    const double now = setup[knob];
    const bool whole = setup.about(knob).kind == Constant::Kind::Count;
    const double step = std::copysign(whole ? std::ceil(width / 20) : width / 20, now - end);
    while ((now - end) * step > 0) {
        if (setup.tryValue(knob, end))
            return end;
        end = roundToDigits(end + step, 12);
    }
    return now;
}

} // namespace

Setup Setup::in(StagePtr level) const {
    Setup alone = *this;
    alone.stage = std::move(level);
    alone.otherStages.clear();
    return alone;
}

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

Constant Setup::about(std::size_t knob) const {
    if (!isNumber(knob))
        return mode->constants[knob];
    const Number& number = numbers[knob - values.size()];
    return {.key = number.name,
            .label = number.name,
            .group = "Numbers",
            .limits = numberLimits,
            .kind = number.whole ? Constant::Kind::Count : Constant::Kind::Number};
}

std::size_t Setup::knobIndex(std::string_view name) const {
    name = trimmed(name);
    if (const Number* number = findNumber(*this, name))
        return values.size() + static_cast<std::size_t>(number - numbers.data());
    if (name.starts_with(constantPrefix))
        return mode->constantIndex(name.substr(constantPrefix.size()));
    if (numbers.empty() || indexOfKey(mode->constants, lowercase(name)) < values.size())
        return mode->constantIndex(name);
    std::vector<std::string_view> known = keysOf(mode->constants);
    for (const Number& number : numbers)
        known.emplace_back(number.name);
    throw InputError(unknownName("number or constant", name, known));
}

std::string Setup::nameOf(std::size_t knob) const {
    const std::string_view key = about(knob).key;
    const bool isHidden = !isNumber(knob) && findNumber(*this, key) != nullptr;
    return std::string(isHidden ? constantPrefix : "").append(key);
}

const Formula* Setup::formulaOf(std::size_t knob) const {
    const auto found = std::ranges::find(formulas, knob, &Formula::constant);
    return found == formulas.end() || unlocked.contains(knob) ? nullptr : &*found;
}

bool Setup::isFree(std::size_t knob) const {
    return isNumber(knob) || unlocked.contains(knob) || (!locked && formulaOf(knob) == nullptr);
}

void Setup::requireFree(std::size_t knob) const {
    if (isFree(knob))
        return;
    const Formula* formula = formulaOf(knob);
    if (formula == nullptr)
        refuseValue(about(knob), "it is locked, because the game has no number for it; unlock it "
                                 "to try a value that needs code");
    std::string sources;
    for (const std::size_t source : freeSourcesOf(*this, knob))
        sources += (sources.empty() ? "change " : " or ") + nameOf(source);
    refuseValue(about(knob), "it follows the formula " + formula->text + "; " + sources +
                                 (sources.empty() ? "" : " instead, or ") + "unlock it");
}

void Setup::set(std::size_t knob, double value) {
    if (value != (*this)[knob])
        requireFree(knob);
    if (const std::string cause = objectionTo(about(knob), value); !cause.empty())
        refuseValue(about(knob), cause);
    const double before = (*this)[knob];
    putKnob(*this, knob, value);
    if (const Formula* failed = deriveFrom(*this, {&knob, 1})) {
        const std::string cause = "at " + exactText(value) + ", " + failureOf(*this, *failed);
        putKnob(*this, knob, before);
        deriveFrom(*this, {&knob, 1});
        refuseValue(about(knob), cause);
    }
}

bool Setup::tryValues(std::span<const std::size_t> knobs, std::span<const double> tried) {
    for (std::size_t index = 0; index < knobs.size(); ++index)
        putKnob(*this, knobs[index], tried[index]);
    return deriveFrom(*this, knobs) == nullptr;
}

bool Setup::uses(std::size_t knob) const {
    if (isNumber(knob))
        return true;
    const Condition& condition = mode->constants[knob].usedWhen;
    if (condition.key.empty())
        return true;
    const std::size_t other = indexOfKey(mode->constants, condition.key);
    return condition.holdsAt(values[other]) && uses(other);
}

bool Setup::shows(std::size_t knob) const {
    if (isNumber(knob))
        return true;
    const Constant& row = mode->constants[knob];
    return uses(knob) && !(row.rare && values[knob] == row.fallback);
}

Limits Setup::comfortableSpan(std::size_t knob) const {
    const Limits span = isNumber(knob) ? spanOfNumber(numbers[knob - values.size()])
                                       : spanOfConstant(about(knob), values[knob], tileSize);
    if (formulas.empty())
        return span;
    return {possibleEnd(*this, knob, span.low, span.high - span.low),
            possibleEnd(*this, knob, span.high, span.high - span.low)};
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
    const auto scaled = [&](double length) {
        return roundToDigits(length * tileSize / setup.tileSize, 15);
    };
    const auto scale = [&](std::size_t index, double& value) {
        const Constant& constant = setup.mode->constants[index];
        if (hasLength(constant.unit))
            value = scaled(value);
        if (const std::string cause = objectionTo(constant, value); !cause.empty())
            refuseValue(constant, cause);
    };
    for (std::size_t index = 0; index < setup.values.size(); ++index)
        scale(index, setup.values[index]);
    for (auto& [index, gameValue] : setup.unlocked)
        scale(index, gameValue);
    if (!setup.formulas.empty())
        setup.formulaScale = scaled(setup.formulaScale);
    setup.tileSize = tileSize;
    deriveAll(setup);
    return setup;
}

std::string objectionTo(const Constant& constant, double value) {
    if (!std::isfinite(value))
        return "the value is not a finite number";
    if (!constant.limits.contains(value))
        return exactText(value) + " is outside its limits, " + exactText(constant.limits.low) +
               " to " + exactText(constant.limits.high);
    if (constant.kind != Constant::Kind::Number && value != std::floor(value))
        return exactText(value) + " is not a whole number";
    return {};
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
