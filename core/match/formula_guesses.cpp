#include "core/match/formula_guesses.h"

#include "core/support/text.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace hangtime::matching {
namespace {

constexpr std::array usualPowers = {1.0, -1.0, 2.0, -2.0, 0.5, -0.5};
// Shares, beside the bounds. An engine's collision margin bends a fit by more than they allow for.
constexpr double fitSlack = 1e-4;
constexpr double marginSlack = 3e-3;
constexpr int longestFactor = 7; // digits

/// How far a power of the number's change is from the response, as a share of what the fits allow.
double missOfPower(Estimate before, const Response& response, double tried, double power,
                   double slack) {
    const double factor = std::pow(tried / response.number.value, power);
    const Estimate& after = response.constant;
    return std::abs(before.value * factor - after.value) /
           (before.bound * factor + after.bound + slack * std::abs(after.value));
}

double bestPower(Estimate before, const Response& response, double tried) {
    return std::ranges::min(usualPowers, {}, [&](double power) {
        return missOfPower(before, response, tried, power, marginSlack);
    });
}

double leastMiss(Estimate before, const Response& response, double tried, double slack) {
    return missOfPower(before, response, tried, bestPower(before, response, tried), slack);
}

int digitsNeeded(double value, double error) {
    int digits = 1;
    while (digits < longestFactor && std::abs(roundToDigits(value, digits) - value) > error)
        ++digits;
    return digits;
}

double roundest(double value, double error) {
    return std::abs(value) <= error ? 0 : roundToDigits(value, digitsNeeded(value, error));
}

/// A product of powers, as it is written.
class Product {
public:
    void multiply(const Number& number, double power) {
        const bool isRoot = std::abs(power) == 0.5;
        const std::string factor =
            isRoot ? "sqrt(" + std::string(number.value < 0 ? "-" : "") + number.name + ')'
                   : number.name + (std::abs(power) == 2 ? "^2" : "");
        (power > 0 ? above_ : below_) += (power > 0 ? " * " : " / ") + factor;
        value_ *= std::pow(isRoot ? std::abs(number.value) : number.value, power);
    }

    double value() const { return value_; }
    bool isEmpty() const { return above_.empty() && below_.empty(); }
    std::string times(const std::string& factor) const { return factor + above_ + below_; }

    /// Times the shortest factor or divisor that is within `share` of `factor`.
    std::string scaled(double factor, double share) const {
        const double size = std::abs(factor);
        if (share > 0 && digitsNeeded(size, marginSlack * size) == 1)
            share = marginSlack;
        const double divisor = roundest(1 / size, share / size);
        const bool divides = divisor == std::round(divisor) && digitsNeeded(size, share * size) > 2;
        std::string text = divides ? times("1") + " / " + exactText(divisor)
                                   : times(exactText(roundest(size, share * size)));
        constexpr std::string_view timesOne = "1 * ";
        if (text.starts_with(timesOne))
            text.erase(0, timesOne.size());
        return factor < 0 ? '-' + text : text;
    }

private:
    std::string above_;
    std::string below_;
    double value_ = 1;
};

/// The straight line through the responses, divided by `divisor`. `slack` is 1 to round each
/// coefficient as far as the fits allow, or 0 to leave them.
std::string sumThrough(Estimate before, std::span<const Response> responses, double divisor,
                       double slack) {
    std::string text;
    const auto add = [&](double coefficient, const std::string& term) {
        if (!text.empty() || coefficient < 0)
            text += text.empty() ? "-" : coefficient < 0 ? " - " : " + ";
        text += term;
    };
    const double beforeError = before.bound + fitSlack * std::abs(before.value);
    double rest = before.value / divisor;
    for (const Response& response : responses) {
        const double change = (response.tried - response.number.value) * divisor;
        const double error = slack * (beforeError + response.constant.bound) / std::abs(change);
        const double slope = roundest((response.constant.value - before.value) / change, error);
        add(slope, (std::abs(slope) == 1 ? "" : exactText(std::abs(slope)) + " * ") +
                       response.number.name);
        rest -= slope * response.number.value;
    }
    rest = roundest(rest, slack * beforeError / std::abs(divisor));
    if (rest != 0)
        add(rest, exactText(std::abs(rest)));
    return text;
}

/// "1 + 800 / gravity": a scale is often one more than a product.
std::optional<std::string> productAboveOne(Estimate before, std::span<const Response> responses) {
    before.value -= 1;
    Product product;
    for (Response response : responses) {
        response.constant.value -= 1;
        if (before.value <= 0 || leastMiss(before, response, response.tried, marginSlack) > 1)
            return std::nullopt;
        product.multiply(response.number, bestPower(before, response, response.tried));
    }
    return "1 + " +
           product.scaled(before.value / product.value(), before.bound / before.value + fitSlack);
}

} // namespace

std::vector<std::string> guessFormulas(Estimate before, std::span<const Response> responses,
                                       bool allowsSums) {
    Product product;
    std::vector<Response> summed;
    for (const Response& response : responses) {
        if (before.value != 0 && leastMiss(before, response, response.tried, marginSlack) <= 1)
            product.multiply(response.number, bestPower(before, response, response.tried));
        else
            summed.push_back(response);
    }

    std::vector<std::string> guesses;
    if (const std::optional<std::string> text = productAboveOne(before, responses);
        text && !summed.empty())
        guesses.push_back(*text);
    for (const double slack : {1.0, 0.0}) {
        if (summed.empty()) {
            const double share = slack * (before.bound / std::abs(before.value) + fitSlack);
            guesses.push_back(product.scaled(before.value / product.value(), share));
            continue;
        }
        // A constant of 0 can stand for another, which the game's own number happened to equal.
        for (const Response& response : before.value == 0 ? summed : std::vector<Response>()) {
            Product alone;
            alone.multiply(response.number, 1);
            const Estimate& after = response.constant;
            const double share = slack * (after.bound / std::abs(after.value) + fitSlack);
            guesses.push_back(alone.scaled(after.value / response.tried, share));
        }
        const std::string sum = sumThrough(before, summed, product.value(), slack);
        if (allowsSums)
            guesses.push_back(product.isEmpty() ? sum : product.times('(' + sum + ')'));
    }
    return guesses;
}

std::vector<std::string> guessTickFormulas(const Number& number) {
    const auto plus = [](const std::string& term, double ticks, const std::string& unit) {
        return ticks == 0 ? term
                          : term + (ticks < 0 ? " - " : " + ") + exactText(std::abs(ticks)) + unit;
    };
    std::vector<std::string> guesses;
    // A countdown ends on the first tick at or past its time, and we round to the nearest.
    for (const double ticks : {0.49, -0.49, 0.51, -0.51, 1.49, -1.49, 1.51, -1.51, 2.49, -2.49})
        for (const std::string& seconds : {number.name, number.name + " / 1000"})
            guesses.push_back(plus(seconds, ticks, " / tick_rate"));
    guesses.push_back(number.name + " / tick_rate");
    for (const double ticks : {1, -1, 2, -2})
        guesses.push_back('(' + plus(number.name, ticks, "") + ") / tick_rate");
    if (number.whole)
        std::ranges::reverse(guesses);
    return guesses;
}

bool showsTruncation(Estimate before, const Response& response) {
    const double whole = std::trunc(response.tried);
    if (before.value == 0 || whole == 0)
        return false;
    const double wholeMiss = leastMiss(before, response, whole, fitSlack);
    return wholeMiss <= 1 &&
           leastMiss(before, response, response.tried, fitSlack) > 1 + 2 * wholeMiss;
}

} // namespace hangtime::matching
