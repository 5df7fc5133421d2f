#include "widgets/dialogs/number_dialog.h"

#include "core/model/numbers.h"
#include "presets/files/preset_numbers.h"
#include "widgets/controls/number_field.h"
#include "widgets/controls/parts.h"

#include <QCheckBox>
#include <QFormLayout>

namespace hangtime {

NumberDialog::NumberDialog(QWidget* parent, Preset preset, QString name)
    : QDialog(parent), preset_(std::move(preset)), oldName_(std::move(name)),
      name_(new QLineEdit(oldName_)),
      value_(new NumberField("Value", [this](double typed) { value_->setValue(typed); })),
      whole_(new QCheckBox("Must stay whole")),
      advice_(makeParagraph("Use your game's own name, unit and sign. A constant follows the "
                            "number once it has a formula that uses it.",
                            "muted")) {
    const Number* old = findNumber(preset_.setup, oldName_.toStdString());
    setWindowTitle(old != nullptr ? "Number" : "Add a Number");
    name_->setAccessibleName("Name");
    name_->setPlaceholderText("JUMP_VELOCITY");
    value_->setValue(old != nullptr ? old->value : 1);
    whole_->setChecked(old != nullptr && old->whole);
    advice_->setMinimumSize(fontMetrics().averageCharWidth() * 46, fontMetrics().lineSpacing() * 3);

    auto* form = new QFormLayout;
    form->addRow("Name", name_);
    form->addRow("Value", row({value_, whole_, Space{}}, 0, 12));
    setLayout(column({form, advice_, dialogButtons(this, old != nullptr ? "OK" : "Add")}, 14, 10));
}

void NumberDialog::applyTo(Preset& preset) const {
    const QString name = name_->text().trimmed();
    const Number number = {name.toStdString(), value_->value(), whole_->isChecked()};
    if (oldName_.isEmpty())
        return addNumber(preset.setup, number);
    renameNumber(preset, oldName_, name);
    setNumbers(preset.setup, {&number, 1});
}

void NumberDialog::accept() {
    if (!value_->finish())
        return;
    try {
        Preset trial = preset_;
        applyTo(trial);
        QDialog::accept();
    } catch (const InputError& error) {
        advice_->setText(toQt(error.what()));
        setRole(advice_, "bad");
    }
}

} // namespace hangtime
