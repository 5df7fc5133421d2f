#include "core/model/expression.h"

#include "core/support/error.h"
#include "core/support/text.h"

#include <muParserBase.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <cstring>
#include <memory>
#include <unordered_map>

namespace hangtime {
namespace {

template <class Signature>
struct FormulaFunction {
    std::string_view key;
    Signature* apply;
};

constexpr std::array<FormulaFunction<double(double)>, 10> functionsOfOne = {{
    {"sqrt", [](double x) { return std::sqrt(x); }},
    {"abs", [](double x) { return std::abs(x); }},
    {"round", [](double x) { return std::round(x); }},
    {"floor", [](double x) { return std::floor(x); }},
    {"ceil", [](double x) { return std::ceil(x); }},
    {"exp", [](double x) { return std::exp(x); }},
    {"ln", [](double x) { return std::log(x); }},
    {"sin", [](double x) { return std::sin(x); }},
    {"cos", [](double x) { return std::cos(x); }},
    {"tan", [](double x) { return std::tan(x); }},
}};

constexpr std::array<FormulaFunction<double(double, double)>, 3> functionsOfTwo = {{
    {"min", [](double a, double b) { return std::min(a, b); }},
    {"max", [](double a, double b) { return std::max(a, b); }},
    {"pow", [](double a, double b) { return std::pow(a, b); }},
}};

bool startsLiteral(char letter) {
    return (letter >= '0' && letter <= '9') || letter == '.';
}

bool startsName(char letter) {
    const bool beyondAscii = static_cast<unsigned char>(letter) >= 0x80;
    return (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z') || letter == '_' ||
           beyondAscii;
}

/// Of the name or literal that `text` starts with.
std::size_t wordLength(std::string_view text) {
    double ignored = 0;
    const char* const end = text.data() + text.size();
    // A literal's exponent may have a sign.
    const char* const rest =
        startsLiteral(text.front()) ? std::from_chars(text.data(), end, ignored).ptr : text.data();
    const auto continues = [](char letter) { return startsName(letter) || startsLiteral(letter); };
    return static_cast<std::size_t>(std::find_if_not(rest, end, continues) - text.data());
}

void requireFunction(std::string_view name) {
    std::vector<std::string_view> known = keysOf(functionsOfOne);
    for (const auto& function : functionsOfTwo)
        known.push_back(function.key);
    if (std::ranges::find(known, name) == known.end())
        throw InputError(unknownName("function", name, known));
}

std::string causeOf(const mu::ParserError& error) {
    switch (error.GetCode()) {
    case mu::ecMISSING_PARENS: return "a bracket is not closed";
    case mu::ecUNEXPECTED_PARENS: return "a bracket is out of place";
    case mu::ecUNEXPECTED_EOF: return "it ends too soon";
    case mu::ecUNEXPECTED_VAL:
    case mu::ecUNEXPECTED_VAR:
    case mu::ecUNEXPECTED_FUN: return "an operator, such as *, is missing";
    case mu::ecUNEXPECTED_ARG:
    case mu::ecUNEXPECTED_ARG_SEP: return "a comma is out of place; write a decimal point";
    case mu::ecTOO_FEW_PARAMS: return error.GetToken() + " is given too few values";
    case mu::ecTOO_MANY_PARAMS: return error.GetToken() + " is given too many values";
    default: return "an operator is out of place; a power is written with ^";
    }
}

/// One formula, ready to run. muparser sees stand-ins for the names, so that a game's `max` or
/// `jump.y` means nothing to it.
class CompiledFormula final : private mu::ParserBase {
public:
    explicit CompiledFormula(std::string_view text) {
        const std::string standIns = withNamesReplaced(text, [&](std::string_view name) {
            const auto place = std::ranges::find(names_, name) - names_.begin();
            if (place == std::ssize(names_))
                names_.emplace_back(name);
            return "v" + std::to_string(place);
        });
        inputs_.resize(names_.size());
        try {
            Init();
            EnableOptimizer(false); // it would reorder the arithmetic
            for (std::size_t index = 0; index < inputs_.size(); ++index)
                DefineVar("v" + std::to_string(index), &inputs_[index]);
            SetExpr(standIns);
            Eval();
            if (GetNumResults() != 1)
                throw mu::ParserError(mu::ecUNEXPECTED_ARG_SEP);
        } catch (const mu::ParserError& error) {
            throw InputError(causeOf(error));
        }
    }

    const std::vector<std::string>& names() const { return names_; }

    double at(std::span<const double> inputs) {
        std::ranges::copy(inputs, inputs_.begin());
        return Eval();
    }

private:
    void InitCharSets() override {
        DefineNameChars("0123456789abcdefghijklmnopqrstuvwxyz");
        DefineOprtChars("+-*/^");
        DefineInfixOprtChars("+-");
    }

    void InitFun() override {
        for (const auto& function : functionsOfOne)
            DefineFun(std::string(function.key), function.apply);
        for (const auto& function : functionsOfTwo)
            DefineFun(std::string(function.key), function.apply);
    }

    void InitConst() override { AddValIdent(readLiteral); }

    void InitOprt() override {
        DefineInfixOprt("-", [](double x) { return -x; });
        DefineInfixOprt("+", [](double x) { return x; });
    }

    static int readLiteral(const char* text, int* position, double* value) {
        if (!startsLiteral(*text))
            return 0;
        const char* const end = std::from_chars(text, text + std::strlen(text), *value).ptr;
        *position += static_cast<int>(end - text);
        return 1;
    }

    std::vector<std::string> names_;
    std::vector<double> inputs_;
};

/// A parser cannot be shared, so each thread compiles the formulas that it meets.
CompiledFormula& compiledOnThisThread(const std::string& text) {
    constexpr std::size_t mostKept = 512;
    thread_local std::unordered_map<std::string, std::unique_ptr<CompiledFormula>> kept;
    if (const auto found = kept.find(text); found != kept.end())
        return *found->second;
    if (kept.size() >= mostKept)
        kept.clear();
    return *kept.emplace(text, std::make_unique<CompiledFormula>(text)).first->second;
}

} // namespace

bool isName(std::string_view text) {
    return !text.empty() && startsName(text.front()) && wordLength(text) == text.size();
}

std::vector<std::string> namesInFormula(const std::string& text) {
    if (trimmed(text).empty())
        throw InputError("it is empty");
    if (text.size() > longestFormula)
        throw InputError("it is longer than the limit of " + counted(longestFormula, "letter"));
    return compiledOnThisThread(text).names();
}

std::string withNamesReplaced(std::string_view text,
                              const std::function<std::string(std::string_view)>& replacement) {
    constexpr std::string_view signs = "+-*/^(), ";
    std::string result;
    while (!text.empty()) {
        const char first = text.front();
        const bool isSign = !startsName(first) && !startsLiteral(first);
        const std::string_view word = text.substr(0, isSign ? 1 : wordLength(text));
        text.remove_prefix(word.size());
        if (isSign && signs.find(first) == std::string_view::npos)
            throw InputError(inQuotes(word) + " has no meaning in a formula; use + - * / ^ ( )");
        if (startsLiteral(first) && !parseNumber(word))
            throw InputError(inQuotes(word) + " is not a plain number");
        if (!startsName(first)) {
            result += word;
        } else if (trimmed(text).starts_with('(')) {
            requireFunction(word);
            result += word;
            text.remove_prefix(text.find('(')); // muparser allows no space here
        } else {
            result += replacement(word);
        }
    }
    return result;
}

double evaluateFormula(const std::string& text, std::span<const double> inputs) {
    return compiledOnThisThread(text).at(inputs);
}

} // namespace hangtime
