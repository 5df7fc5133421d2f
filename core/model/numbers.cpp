#include "core/model/numbers.h"

#include "core/model/derivation.h"
#include "core/model/expression.h"
#include "core/model/mode.h"
#include "core/support/error.h"
#include "core/support/text.h"

#include <algorithm>
#include <numeric>
#include <set>

namespace hangtime {
namespace {

/// Makes an edit on a copy, which replaces the setup only if every formula still holds.
template <class Edit>
void editWhole(Setup& setup, Edit edit) {
    Setup edited = setup;
    edit(edited);
    rebindFormulas(edited);
    setup = std::move(edited);
}

std::size_t placeOfNumber(const Setup& setup, std::string_view name) {
    if (const Number* number = findNumber(setup, name))
        return static_cast<std::size_t>(number - setup.numbers.data());
    std::vector<std::string_view> known;
    known.reserve(setup.numbers.size());
    for (const Number& number : setup.numbers)
        known.emplace_back(number.name);
    throw InputError(unknownName("number", name, known));
}

void requireNewName(const Setup& setup, const std::string& name) {
    if (!isNumberName(name))
        throw InputError(inQuotes(name) + " cannot name a number; use up to " +
                         std::to_string(longestNumberName) +
                         " letters, digits, _ and dots, with no digit, dot or " +
                         inQuotes(constantPrefix) + " first");
    if (findNumber(setup, name) != nullptr)
        throw InputError("there is a number called " + inQuotes(name) + " already");
}

void putNumber(Setup& setup, std::size_t place, const Number& number) {
    const std::size_t knob = setup.values.size() + place;
    setup.numbers[place] = number;
    if (const std::string cause = objectionTo(setup.about(knob), number.value); !cause.empty())
        throw InputError(number.name + ": " + cause);
    putKnob(setup, knob, number.value);
}

/// Writes each knob in `edited`'s formulas as `wording(knob)`, going by the names of `before`.
template <class Wording>
void rewordFormulas(Setup& edited, const Setup& before, Wording wording) {
    for (Formula& formula : edited.formulas)
        formula.text = withNamesReplaced(
            formula.text, [&](std::string_view name) { return wording(before.knobIndex(name)); });
}

void eraseFormula(Setup& setup, std::size_t constant) {
    std::erase_if(setup.formulas, [&](const Formula& each) { return each.constant == constant; });
}

void takeTuningIntoGame(Setup& game, const Setup& other) {
    for (std::size_t place = 0; place < game.numbers.size(); ++place) {
        Number number = game.numbers[place];
        if (const Number* same = findNumber(other, number.name))
            number.value = same->value;
        putNumber(game, place, number);
    }
    for (const auto& entry : other.unlocked)
        unlock(game, entry.first);
    for (const auto& entry : game.unlocked)
        game.values[entry.first] = other.values[entry.first];
    deriveAll(game);
    for (std::size_t constant = 0; constant < game.values.size(); ++constant) {
        const Constant& row = game.mode->constants[constant];
        if (other.uses(constant) &&
            roundToDigits(game.values[constant], 12) != roundToDigits(other.values[constant], 12))
            throw InputError("the game's numbers cannot give " + std::string(row.key) + " = " +
                             valueText(row, other.values[constant]));
    }
}

} // namespace

bool isNumberName(std::string_view text) {
    return isName(text) && text.size() <= longestNumberName && !text.starts_with(constantPrefix);
}

const Number* findNumber(const Setup& setup, std::string_view name) {
    const auto found = std::ranges::find(setup.numbers, name, &Number::name);
    return found == setup.numbers.end() ? nullptr : &*found;
}

std::optional<double> valueIn(const Setup& other, const Setup& setup, std::size_t knob) {
    if (!setup.isNumber(knob))
        return other[knob];
    const Number* same = findNumber(other, setup.about(knob).key);
    return same != nullptr ? std::optional(same->value) : std::nullopt;
}

void addNumber(Setup& setup, const Number& number) {
    requireNewName(setup, number.name);
    if (setup.numbers.size() >= mostNumbers)
        throw InputError("more than the limit of " + counted(mostNumbers, "number"));
    editWhole(setup, [&](Setup& edited) {
        edited.numbers.emplace_back();
        putNumber(edited, setup.numbers.size(), number);
        rewordFormulas(edited, setup, [&](std::size_t knob) { return edited.nameOf(knob); });
    });
}

void renameNumber(Setup& setup, std::string_view name, const std::string& newName) {
    const std::size_t place = placeOfNumber(setup, name);
    if (newName != name)
        requireNewName(setup, newName);
    editWhole(setup, [&](Setup& edited) {
        edited.numbers[place].name = newName;
        rewordFormulas(edited, setup, [&](std::size_t knob) { return edited.nameOf(knob); });
    });
}

void removeNumber(Setup& setup, std::string_view name) {
    const std::size_t place = placeOfNumber(setup, name);
    const std::size_t removed = setup.values.size() + place;
    const std::string value = exactText(setup[removed]);
    editWhole(setup, [&](Setup& edited) {
        edited.numbers.erase(edited.numbers.begin() + static_cast<std::ptrdiff_t>(place));
        std::erase_if(edited.formulas,
                      [&](const Formula& each) { return each.inputs == std::vector{removed}; });
        rewordFormulas(edited, setup, [&](std::size_t knob) {
            if (knob == removed)
                return setup[removed] < 0 ? '(' + value + ')' : value;
            return edited.nameOf(knob < removed ? knob : knob - 1);
        });
    });
}

void setNumber(Setup& setup, std::string_view name, double value) {
    setup.set(setup.values.size() + placeOfNumber(setup, name), value);
}

void setNumbers(Setup& setup, std::span<const Number> numbers) {
    editWhole(setup, [&](Setup& edited) {
        for (const Number& number : numbers)
            putNumber(edited, placeOfNumber(edited, number.name), number);
    });
}

void setFormula(Setup& setup, std::size_t constant, std::string_view text) {
    editWhole(setup, [&](Setup& edited) {
        eraseFormula(edited, constant);
        edited.unlocked.erase(constant);
        edited.formulas.push_back({constant, std::string(trimmed(text))});
    });
}

void clearFormula(Setup& setup, std::size_t constant) {
    editWhole(setup, [&](Setup& edited) { eraseFormula(edited, constant); });
}

void unlock(Setup& setup, std::size_t constant) {
    if (setup.isFree(constant))
        return;
    if (setup.locked)
        setup.unlocked.emplace(constant, setup.values[constant]);
    else
        clearFormula(setup, constant);
}

void lock(Setup& setup, std::size_t constant) {
    editWhole(setup, [&](Setup& edited) {
        if (const auto entry = edited.unlocked.extract(constant))
            edited.values[constant] = entry.mapped();
    });
}

Setup asInGame(Setup setup) {
    for (const auto& [constant, gameValue] : setup.unlocked)
        setup.values[constant] = gameValue;
    setup.unlocked.clear();
    deriveWhatHasAValue(setup);
    return setup;
}

std::vector<std::size_t> needingCode(const Setup& setup) {
    const Setup game = asInGame(setup);
    std::vector<std::size_t> constants;
    for (const auto& entry : setup.unlocked)
        if (setup.values[entry.first] != game.values[entry.first])
            constants.push_back(entry.first);
    return constants;
}

Setup withoutFormulas(Setup setup) {
    return {setup.mode, std::move(setup.values), setup.tileSize, std::move(setup.stage),
            std::move(setup.otherStages)};
}

std::vector<std::size_t> knobsInOrder(const Setup& setup) {
    std::vector<std::size_t> knobs(setup.knobCount());
    std::iota(knobs.begin(), knobs.end(), 0);
    std::rotate(knobs.begin(), knobs.begin() + std::ssize(setup.values), knobs.end());
    return knobs;
}

std::vector<std::size_t> slidingKnobs(const Setup& setup) {
    std::vector<std::size_t> knobs = knobsInOrder(setup);
    std::erase_if(knobs, [&](std::size_t knob) {
        return !setup.about(knob).isNumeric() || !setup.isFree(knob);
    });
    return knobs;
}

std::vector<std::size_t> freeSourcesOf(const Setup& setup, std::size_t knob) {
    std::set<std::size_t> behind = {knob};
    for (auto formula = setup.formulas.rbegin(); formula != setup.formulas.rend(); ++formula)
        if (behind.contains(formula->constant) && !setup.isFree(formula->constant))
            behind.insert(formula->inputs.begin(), formula->inputs.end());
    std::erase_if(behind, [&](std::size_t each) { return !setup.isFree(each); });
    return {behind.begin(), behind.end()};
}

std::vector<std::size_t> followersOf(const Setup& setup, std::size_t knob) {
    std::set<std::size_t> moved = {knob};
    const auto hasMoved = [&](std::size_t input) { return moved.contains(input); };
    for (const Formula& formula : setup.formulas)
        if (!setup.isFree(formula.constant) && std::ranges::any_of(formula.inputs, hasMoved))
            moved.insert(formula.constant);
    moved.erase(knob);
    return {moved.begin(), moved.end()};
}

void takeTuning(Setup& setup, const Setup& other) {
    editWhole(setup, [&](Setup& edited) {
        if (setup.locked)
            return takeTuningIntoGame(edited, other);
        edited.values = other.values;
        edited.numbers = other.numbers;
        edited.formulas = other.formulas;
        edited.formulaScale = other.formulaScale;
        for (const auto& entry : other.unlocked)
            eraseFormula(edited, entry.first);
    });
}

} // namespace hangtime
