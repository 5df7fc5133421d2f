#include "widgets/panels/constant_words.h"

#include "core/model/integrators.h"
#include "core/model/numbers.h"
#include "presets/text/strings.h"

#include <QRegularExpression>

#include <algorithm>

namespace hangtime {
namespace {

/// For a constant that has a condition.
std::size_t switchOf(const Mode& mode, std::size_t constant) {
    return indexOfKey(mode.constants, mode.constants[constant].usedWhen.key);
}

QString namesOf(const Constant& constant) {
    const std::string_view engineRow = constant.key == "tick_rate" ? "step like" : "";
    const std::array names = {constant.label, constant.key, constant.group, constant.everydayNames,
                              engineRow};
    return toQt(joined(names) + ' ' + joined(constant.choices));
}

} // namespace

QString choiceLabel(const Mode& mode, std::size_t constant, double value) {
    if (constant == integratorIndex)
        return toQt(tickOrders.at(static_cast<std::size_t>(value)).label);
    if (mode.constants[constant].kind == Constant::Kind::Switch)
        return value != 0 ? "on" : "off";
    return toQt(valueText(mode.constants[constant], value)).replace('_', ' ');
}

QString missingCondition(const Setup& setup, std::size_t constant) {
    if (setup.uses(constant))
        return {};
    const Mode& mode = *setup.mode;
    const std::size_t other = switchOf(mode, constant);
    if (!setup.uses(other))
        return missingCondition(setup, other);
    const Condition& condition = mode.constants[constant].usedWhen;
    const QString name = toQt(mode.constants[other].label);
    if (condition.choice >= 0)
        return (condition.negated ? "Not with " : "Needs ") + name + ": " +
               choiceLabel(mode, other, condition.choice);
    return "Needs " + name + (mode.constants[other].isNumeric() ? " above 0" : " on");
}

std::vector<bool> findConstants(const Setup& setup, const QString& words) {
    static const QRegularExpression gap("[ _-]+");
    const QStringList wanted = words.split(gap, Qt::SkipEmptyParts);
    std::vector<bool> found(setup.knobCount());
    for (std::size_t index = 0; index < found.size(); ++index) {
        const QString names = namesOf(setup.about(index));
        const auto isNamed = [&](const QString& word) {
            return names.contains(word, Qt::CaseInsensitive);
        };
        if (!std::ranges::all_of(wanted, isNamed))
            continue;
        found[index] = true;
        for (const std::size_t source : freeSourcesOf(setup, index))
            found[source] = true;
        for (std::size_t unused = index; !setup.uses(unused);) {
            unused = switchOf(*setup.mode, unused);
            found[unused] = true;
        }
    }
    return found;
}

} // namespace hangtime
