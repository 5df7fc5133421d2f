#include "widgets/panels/number_words.h"

#include "core/model/numbers.h"
#include "widgets/controls/parts.h"
#include "widgets/panels/constant_words.h"

namespace hangtime {

QString numberCaption(const Preset& preset, const QString& name) {
    const Setup& setup = preset.setup;
    if (followersOf(setup, setup.knobIndex(name.toStdString())).empty())
        return "No formula uses it yet";
    if (!preset.game)
        return {};
    const auto link = preset.game->links.find(name);
    return link != preset.game->links.end() ? link->second.file.section('/', -1)
                                            : "Not linked to your game";
}

QString numberTip(const Setup& setup, std::size_t knob) {
    QStringList labels;
    for (const std::size_t follower : followersOf(setup, knob))
        labels.append(toQt(setup.about(follower).label).toLower());
    return labels.isEmpty() ? "Right-click a constant to give it a formula that uses this."
                            : "Sets " + labels.join(", ") + '.';
}

Unit unitOfNumber(const Setup& setup, std::size_t knob) {
    const std::string name = setup.nameOf(knob);
    for (const Formula& formula : setup.formulas)
        if (setup.formulaScale == 1 && (formula.text == name || formula.text == '-' + name))
            return setup.about(formula.constant).unit;
    return Unit::None;
}

QString constantCaption(const Setup& setup, std::size_t constant, const UnitSystem& units) {
    const Constant about = setup.about(constant);
    if (const Formula* formula = setup.formulaOf(constant)) {
        const bool isScaled = setup.formulaScale != 1 && hasLength(about.unit);
        return toQt("= " + formula->text +
                    (isScaled ? ", rescaled ×" + roundedText(setup.formulaScale, 4) : ""));
    }
    if (!setup.unlocked.contains(constant))
        return setup.locked ? "Your game has no number for it" : "";
    const double inGame = asInGame(setup)[constant];
    if (inGame == setup[constant])
        return "A change will need code";
    return "Needs code: your game has " + (about.isNumeric()
                                               ? quantityText(inGame, about.unit, units)
                                               : choiceLabel(*setup.mode, constant, inGame));
}

} // namespace hangtime
