#include "core/model/tape.h"

#include "core/controller/random.h"
#include "core/model/constant.h"
#include "core/support/error.h"
#include "core/support/text.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace hangtime {
namespace {

struct NamedAction {
    std::string_view key;
    Input bit;
};

constexpr std::array<NamedAction, 6> namedActions = {{{"left", action::left},
                                                      {"right", action::right},
                                                      {"up", action::up},
                                                      {"down", action::down},
                                                      {"jump", action::jump},
                                                      {"dash", action::dash}}};

} // namespace

Input parseActions(std::string_view text) {
    Input input = action::none;
    while (!text.empty()) {
        const std::string_view word = text.substr(0, text.find_first_of(" \t,"));
        text.remove_prefix(std::min(word.size() + 1, text.size()));
        if (word.empty())
            continue;
        const std::size_t index = indexOfKey(namedActions, lowercase(word));
        if (index == namedActions.size())
            throw InputError(unknownName("action", word, keysOf(namedActions)));
        input |= namedActions[index].bit;
    }
    return input;
}

std::string actionsText(Input input) {
    std::vector<std::string_view> words;
    for (const NamedAction& named : namedActions)
        if (holds(input, named.bit))
            words.push_back(named.key);
    return joined(words, " ");
}

Tape resampled(const Tape& tape, double fromRate, double toRate) {
    Tape result;
    for (std::size_t tick = 0; tick < tape.size(); ++tick) {
        if (tick + 1 < tape.size() && tape[tick + 1] == tape[tick])
            continue;
        const auto end = std::llround(static_cast<double>(tick + 1) * toRate / fromRate);
        result.resize(std::max(static_cast<std::size_t>(end), result.size() + 1), tape[tick]);
    }
    return result;
}

Tape variedTape(std::uint64_t seed, std::size_t ticks) {
    struct Habit {
        Input bit;
        int longestHold;
        int longestRest;
    };
    constexpr std::array<Habit, 6> habits = {{{action::left, 70, 200},
                                              {action::right, 160, 110},
                                              {action::up, 20, 200},
                                              {action::down, 30, 400},
                                              {action::jump, 35, 70},
                                              {action::dash, 6, 240}}};
    Random random(seed);
    Tape tape(ticks, action::none);
    for (const Habit& habit : habits) {
        for (std::size_t tick = 0; tick < ticks;) {
            tick += static_cast<std::size_t>(1 + random.below(habit.longestRest));
            for (int left = 1 + random.below(habit.longestHold); left > 0 && tick < ticks; --left)
                tape[tick++] |= habit.bit;
        }
    }
    return tape;
}

} // namespace hangtime
