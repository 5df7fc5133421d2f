#include "widgets/dialogs/preset_dialog.h"

#include "widgets/controls/number_field.h"
#include "widgets/controls/parts.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QPlainTextEdit>

namespace hangtime {

PresetDialog::PresetDialog(QWidget* parent, Preset preset)
    : QDialog(parent), preset_(std::move(preset)), name_(new QLineEdit(preset_.name)),
      notes_(new QPlainTextEdit(preset_.notes)), unit_(new QLineEdit(preset_.lengthUnit)),
      tileSize_(new NumberField("Tile size", [this](double typed) { tileSize_->setValue(typed); })),
      rescale_(new QCheckBox("Scale every length with the tile size, so that it feels the same")) {
    setWindowTitle("Name, Units and Scale");
    name_->setToolTip("Exports take their file and class names from this");
    notes_->setTabChangesFocus(true);
    unit_->setMaxLength(longestUnitName);
    unit_->setFixedWidth(tileSize_->width());
    tileSize_->setValue(preset_.setup.tileSize);
    rescale_->setToolTip("Leave this off if the values are your game's own");
    auto* form = new QFormLayout;
    for (const auto& [label, field] : {std::pair<QString, QWidget*>("Name", name_),
                                       {"Notes", notes_},
                                       {"Length unit", unit_},
                                       {"Tile size", tileSize_}}) {
        field->setAccessibleName(label);
        form->addRow(label, field);
    }
    form->addRow("", rescale_);
    setLayout(column({form, dialogButtons(this, "OK")}, 14, 10));
}

void PresetDialog::applyTo(Preset& preset) const {
    if (unit_->text().trimmed().isEmpty())
        refuse("The length unit needs a name, such as px.");
    if (name_->isModified())
        preset.name = name_->text();
    if (notes_->document()->isModified())
        preset.notes = notes_->toPlainText();
    preset.lengthUnit = unit_->text().simplified();
    if (rescale_->isChecked())
        preset.rescale(tileSize_->value());
    else
        preset.setTileSize(tileSize_->value());
}

void PresetDialog::accept() {
    attempt(this, [this] {
        Preset trial = preset_;
        applyTo(trial);
        QDialog::accept();
    });
}

} // namespace hangtime
