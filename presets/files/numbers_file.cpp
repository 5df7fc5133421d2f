#include "presets/files/numbers_file.h"

#include "core/model/derivation.h"
#include "core/model/numbers.h"
#include "presets/files/preset_file.h"
#include "presets/text/json_reader.h"
#include "presets/text/json_writer.h"

namespace hangtime {
namespace {

/// A list, because its order is the sliders', and because names may differ only in letter case.
void readNamedNumbers(const QJsonValue& value, Setup& setup) {
    for (const auto& item : toList(value)) {
        const JsonFields fields(item, {"name", "value", "whole"});
        addNumber(setup,
                  {fields.required("name", toText).toStdString(),
                   fields.required("value", toNumber), fields.optional("whole", toFlag, false)});
    }
}

std::vector<Formula> readFormulas(const QJsonValue& value, const Mode& mode) {
    const JsonFields fields(value, keysOf(mode.constants), "constant");
    std::vector<Formula> formulas;
    for (std::size_t index = 0; index < mode.constants.size(); ++index)
        if (const std::string_view key = mode.constants[index].key; fields.has(key))
            formulas.push_back({index, fields.required(key, toText).toStdString()});
    return formulas;
}

void readUnlocked(const QJsonValue& value, Setup& setup) {
    const JsonFields fields(value, keysOf(setup.mode->constants), "constant");
    for (std::size_t index = 0; index < setup.values.size(); ++index) {
        const Constant& constant = setup.mode->constants[index];
        if (!fields.has(constant.key))
            continue;
        if (!setup.locked)
            refuse("this belongs only in a preset with \"locked\": true");
        const double gameValue = readValue(fields, constant);
        if (const std::string cause = objectionTo(constant, gameValue); !cause.empty())
            refuse(toQt(constant.key) + ": " + toQt(cause));
        setup.unlocked[index] = gameValue;
    }
}

} // namespace

double readValue(const JsonFields& fields, const Constant& constant) {
    if (constant.kind == Constant::Kind::Choice)
        return parseValue(constant, fields.required(constant.key, toText).toStdString());
    if (constant.kind == Constant::Kind::Switch && !fields[constant.key].isDouble())
        return fields.required(constant.key, toFlag) ? 1 : 0;
    return fields.required(constant.key, toNumber);
}

void readNumbersAndFormulas(const JsonFields& fields, Setup& setup) {
    const auto ifGiven = [&](std::string_view key, auto read) {
        if (fields.has(key))
            fields.required(key, read);
    };
    ifGiven("numbers", [&](const auto& value) { readNamedNumbers(value, setup); });
    setup.locked = fields.optional("locked", toFlag, false);
    ifGiven("unlocked", [&](const auto& value) { readUnlocked(value, setup); });
    ifGiven("formulas",
            [&](const auto& value) { setup.formulas = readFormulas(value, *setup.mode); });
    setup.formulaScale = fields.optional("formula_scale", toNumber, 1.0);
    if (setup.formulaScale <= 0)
        refuse("formula_scale: it must be above 0");
    within("formulas", [&] { rebindFormulas(setup); });
}

void writeNumbersAndFormulas(const Setup& setup, Json& json) {
    for (const Number& number : setup.numbers) {
        Json entry = {{"name", number.name}, {"value", number.value}};
        if (number.whole)
            entry["whole"] = true;
        json["numbers"].push_back(entry);
    }
    for (const Formula& formula : setup.formulas)
        json["formulas"][std::string(setup.about(formula.constant).key)] = formula.text;
    if (setup.formulaScale != 1)
        json["formula_scale"] = setup.formulaScale;
    if (setup.locked)
        json["locked"] = true;
    for (const auto& [index, gameValue] : setup.unlocked) {
        const Constant& constant = setup.mode->constants[index];
        json["unlocked"][std::string(constant.key)] = valueJson(constant, gameValue);
    }
}

} // namespace hangtime
