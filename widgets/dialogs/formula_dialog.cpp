#include "widgets/dialogs/formula_dialog.h"

#include "core/model/numbers.h"
#include "widgets/controls/parts.h"

#include <QLineEdit>

namespace hangtime {
namespace {

QString formulaAdvice(const Setup& setup) {
    constexpr std::size_t mostNamed = 12;
    QStringList names;
    for (const Number& number :
         std::span(setup.numbers).first(std::min(setup.numbers.size(), mostNamed)))
        names.append(toQt(number.name));
    const QString numbers =
        names.isEmpty() ? "numbers (Edit ▸ Add a Number)" : "the numbers " + names.join(", ");
    return "Use " + numbers + ", other constants, + - * / ^ ( ), and sqrt, abs, min or max." +
           (setup.locked ? " The formula must say what your game does." : "");
}

} // namespace

FormulaDialog::FormulaDialog(QWidget* parent, Preset preset, std::size_t constant)
    : QDialog(parent), preset_(std::move(preset)), constant_(makeComboBox("Constant")),
      formula_(new QLineEdit), result_(makeParagraph()) {
    setWindowTitle("Formula");
    const std::vector<Constant>& constants = preset_.mode().constants;
    for (std::size_t index = 0; index < constants.size(); ++index)
        if (constants[index].isNumeric())
            constant_->addItem(toQt(constants[index].key), QVariant::fromValue(index));
    constant_->setCurrentIndex(constant_->findData(QVariant::fromValue(constant)));
    formula_->setAccessibleName("Formula");
    formula_->setPlaceholderText("2 * height / time^2");
    formula_->setMinimumWidth(fontMetrics().averageCharWidth() * 44);
    formula_->setClearButtonEnabled(true);
    result_->setMinimumHeight(fontMetrics().lineSpacing() * 2);
    QDialogButtonBox* buttons = dialogButtons(this, "OK");
    accept_ = static_cast<QPushButton*>(buttons->buttons().first());
    setLayout(column({row({constant_, makeLabel("="), {formula_, 1}}), result_,
                      makeParagraph(formulaAdvice(preset_.setup), "muted"), buttons},
                     14, 10));

    connect(constant_, &QComboBox::currentIndexChanged, this, &FormulaDialog::showFormula);
    connect(formula_, &QLineEdit::textChanged, this, &FormulaDialog::showResult);
    showFormula();
    formula_->setFocus();
}

void FormulaDialog::applyTo(Preset& preset) const {
    const QString text = formula_->text().simplified();
    // By its key, because a reload may have changed the mode meanwhile.
    const std::size_t index = preset.mode().constantIndex(preset_.setup.about(constant()).key);
    if (!text.isEmpty())
        setFormula(preset.setup, index, text.toStdString());
    else if (preset.setup.formulaOf(index) != nullptr)
        clearFormula(preset.setup, index);
}

std::size_t FormulaDialog::constant() const {
    return constant_->currentData().value<std::size_t>();
}

void FormulaDialog::showFormula() {
    const Formula* formula = preset_.setup.formulaOf(constant());
    formula_->setText(formula != nullptr ? toQt(formula->text) : QString());
    showResult();
}

void FormulaDialog::showResult() {
    Preset trial = preset_;
    try {
        applyTo(trial);
        const auto textIn = [&](const Preset& preset) {
            return quantityText(preset.setup[constant()], preset.setup.about(constant()).unit,
                                preset.units(), 6);
        };
        result_->setText(trial.setup.formulaOf(constant()) == nullptr
                             ? "With no formula it stays at " + textIn(trial) + '.'
                             : "That gives " + textIn(trial) + ". It is " + textIn(preset_) +
                                   " now.");
        setRole(result_, "");
        accept_->setEnabled(true);
    } catch (const InputError& error) {
        result_->setText(toQt(error.what()));
        setRole(result_, "bad");
        accept_->setEnabled(false);
    }
}

} // namespace hangtime
