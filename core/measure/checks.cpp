#include "core/measure/checks.h"

#include "core/support/error.h"
#include "core/support/text.h"

#include <algorithm>
#include <cmath>

namespace hangtime {
namespace {

Operand parseOperand(const Mode& mode, std::string_view text) {
    if (const auto number = parseNumber(text))
        return {Operand::Kind::Number, 0, *number};
    const std::string key = lowercase(text);
    if (const std::size_t index = indexOfKey(mode.outcomes, key); index < mode.outcomes.size())
        return {Operand::Kind::Outcome, index};
    if (const std::size_t index = indexOfKey(mode.constants, key); index < mode.constants.size())
        return {Operand::Kind::Constant, index};
    if (key.empty() || key.front() < 'a' || key.front() > 'z')
        throw InputError(inQuotes(text) + " is not a plain number: write it with a decimal point "
                                          "and no unit, in the preset's length unit or seconds");
    std::vector<std::string_view> known = keysOf(mode.outcomes);
    for (const Constant& constant : mode.constants)
        known.push_back(constant.key);
    throw InputError(unknownName("outcome or constant", text, known));
}

std::optional<double> valueOf(const Operand& operand, Evaluation& evaluation) {
    if (operand.kind == Operand::Kind::Outcome)
        return evaluation[operand.index];
    return operand.kind == Operand::Kind::Constant ? evaluation.setup().values[operand.index]
                                                   : operand.number;
}

} // namespace

Check parseCheck(const Mode& mode, std::string_view rule, std::string name) {
    try {
        constexpr std::string_view signLetters = "<>=!";
        const std::size_t start = std::min(rule.find_first_of(signLetters), rule.size());
        const std::size_t end = std::min(rule.find_first_not_of(signLetters, start), rule.size());
        const std::string_view sign = rule.substr(start, end - start);
        const auto found =
            std::find(comparisonSigns.begin(), comparisonSigns.end(), sign == "=" ? "==" : sign);
        if (found == comparisonSigns.end())
            throw InputError("expected an outcome, one of " + joined(comparisonSigns, " ") +
                             ", and a number, constant or outcome");
        Check check = {std::move(name), mode.outcomeIndex(trimmed(rule.substr(0, start))),
                       static_cast<Comparison>(found - comparisonSigns.begin()),
                       parseOperand(mode, trimmed(rule.substr(end)))};
        if (check.name.empty())
            check.name = ruleText(mode, check);
        return check;
    } catch (const InputError& error) {
        throw InputError("rule " + inQuotes(rule) + ": " + error.what());
    }
}

std::string ruleText(const Mode& mode, const Check& check) {
    std::string bound = exactText(check.bound.number);
    if (check.bound.kind == Operand::Kind::Constant)
        bound = mode.constants[check.bound.index].key;
    else if (check.bound.kind == Operand::Kind::Outcome)
        bound = mode.outcomes[check.bound.index].key;
    const std::array<std::string_view, 3> words = {
        mode.outcomes[check.outcome].key,
        comparisonSigns[static_cast<std::size_t>(check.comparison)], bound};
    return joined(words, " ");
}

bool searches(const Mode& mode, const Check& check) {
    return mode.outcomes[check.outcome].kind == Outcome::Kind::Search ||
           (check.bound.kind == Operand::Kind::Outcome &&
            mode.outcomes[check.bound.index].kind == Outcome::Kind::Search);
}

bool areEqualButForRounding(double a, double b) {
    return std::abs(a - b) <= 1e-9 * std::max(std::abs(a), std::abs(b));
}

Verdict judge(const Check& check, Evaluation& evaluation) {
    const auto value = evaluation[check.outcome];
    const auto bound = valueOf(check.bound, evaluation);
    if (!value || !bound)
        return {false, value, std::nullopt};
    const double excess = areEqualButForRounding(*value, *bound) ? 0 : *value - *bound;
    switch (check.comparison) { // "0 -" gives no -0
    case Comparison::Above: return {excess > 0, value, excess};
    case Comparison::AtLeast: return {excess >= 0, value, excess};
    case Comparison::Below: return {excess < 0, value, 0 - excess};
    case Comparison::AtMost: return {excess <= 0, value, 0 - excess};
    case Comparison::Equal: break;
    }
    return {excess == 0, value, 0 - std::abs(excess)};
}

} // namespace hangtime
