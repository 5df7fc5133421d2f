#include "core/model/derivation.h"

#include "core/model/expression.h"
#include "core/model/mode.h"
#include "core/support/error.h"
#include "core/support/text.h"

#include <algorithm>
#include <cmath>

namespace hangtime {
namespace {

double scaleInFormulas(const Setup& setup, std::size_t knob) {
    const bool isLength = !setup.isNumber(knob) && hasLength(setup.mode->constants[knob].unit);
    return isLength ? setup.formulaScale : 1;
}

double resultOf(const Setup& setup, const Formula& formula) {
    thread_local std::vector<double> inputs;
    inputs.clear();
    for (const std::size_t knob : formula.inputs)
        inputs.push_back(setup[knob] / scaleInFormulas(setup, knob));
    const double result =
        evaluateFormula(formula.text, inputs) * scaleInFormulas(setup, formula.constant);
    return roundToDigits(result, 15); // 2 * 64 / 0.4^2 is 800, not 799.9999999999999
}

bool applyFormula(Setup& setup, const Formula& formula) {
    const double result = resultOf(setup, formula);
    if (!objectionTo(setup.mode->constants[formula.constant], result).empty())
        return false;
    putKnob(setup, formula.constant, result);
    return true;
}

/// Puts each formula after those that it uses, and otherwise in the order of the mode's table.
class FormulaOrder {
public:
    explicit FormulaOrder(const Setup& setup) : setup_(setup) {
        for (std::size_t constant = 0; constant < setup.values.size(); ++constant)
            place(constant);
    }

    std::vector<Formula> ordered;

private:
    void place(std::size_t knob) {
        const auto formula = std::ranges::find(setup_.formulas, knob, &Formula::constant);
        if (formula == setup_.formulas.end() ||
            std::ranges::find(ordered, knob, &Formula::constant) != ordered.end())
            return;
        refuseCircle(knob);
        path_.push_back(knob);
        for (const std::size_t input : formula->inputs)
            place(input);
        path_.pop_back();
        ordered.push_back(*formula);
    }

    void refuseCircle(std::size_t knob) const {
        std::string circle;
        for (auto step = std::ranges::find(path_, knob); step != path_.end(); ++step)
            circle += setup_.nameOf(*step) + " needs ";
        if (!circle.empty())
            throw InputError("formulas cannot go in a circle: " + circle + setup_.nameOf(knob));
    }

    const Setup& setup_;
    std::vector<std::size_t> path_; ///< the constants that wait for the one being placed
};

/// A formula's names keep their letter case, or a mistyped `JUMP_SPEED` would find a constant.
std::size_t inputNamed(const Setup& setup, const std::string& name) {
    const std::size_t knob = setup.knobIndex(name);
    const Constant about = setup.about(knob);
    if (!name.ends_with(about.key))
        throw InputError("unknown number " + inQuotes(name) + "; did you mean " +
                         inQuotes(about.key) + "?");
    if (!about.isNumeric())
        throw InputError(name + " is not a number");
    return knob;
}

} // namespace

void putKnob(Setup& setup, std::size_t knob, double value) {
    double& held =
        setup.isNumber(knob) ? setup.numbers[knob - setup.values.size()].value : setup.values[knob];
    held = value + 0.0; // never -0
}

const Formula* deriveFrom(Setup& setup, std::span<const std::size_t> changed) {
    if (setup.formulas.empty())
        return nullptr;
    thread_local std::vector<char> moved;
    moved.assign(setup.knobCount(), 0);
    for (const std::size_t knob : changed)
        moved[knob] = 1;
    const auto hasMoved = [](std::size_t knob) { return moved[knob] != 0; };
    for (const Formula& formula : setup.formulas) {
        if (std::ranges::none_of(formula.inputs, hasMoved) ||
            setup.unlocked.contains(formula.constant))
            continue;
        if (!applyFormula(setup, formula))
            return &formula;
        moved[formula.constant] = 1;
    }
    return nullptr;
}

std::string failureOf(const Setup& setup, const Formula& formula) {
    const Constant& constant = setup.mode->constants[formula.constant];
    const double result = resultOf(setup, formula);
    return std::string(constant.key) + " = " + formula.text +
           (std::isfinite(result)
                ? ": " + objectionTo(constant, result)
                : " has no value, as after a division by zero or the root of a negative number");
}

void deriveWhatHasAValue(Setup& setup) {
    for (const Formula& formula : setup.formulas)
        if (!setup.unlocked.contains(formula.constant))
            applyFormula(setup, formula);
}

void deriveAll(Setup& setup) {
    for (const Formula& formula : setup.formulas)
        if (!setup.unlocked.contains(formula.constant) && !applyFormula(setup, formula))
            throw InputError(failureOf(setup, formula));
}

void rebindFormulas(Setup& setup) {
    for (Formula& formula : setup.formulas) {
        formula.inputs.clear();
        try {
            if (setup.isNumber(formula.constant) || !setup.about(formula.constant).isNumeric())
                throw InputError("only a constant that holds a number can have a formula");
            for (const std::string& name : namesInFormula(formula.text))
                formula.inputs.push_back(inputNamed(setup, name));
        } catch (const InputError& error) {
            throw InputError(std::string(setup.about(formula.constant).key) + " = " +
                             inQuotes(formula.text) + ": " + error.what());
        }
    }
    setup.formulas = FormulaOrder(setup).ordered;
    if (setup.formulas.empty())
        setup.formulaScale = 1;
    deriveAll(setup);
}

} // namespace hangtime
