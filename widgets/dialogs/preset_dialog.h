#pragma once

#include "presets/files/preset.h"

#include <QDialog>

class QCheckBox;
class QLineEdit;
class QPlainTextEdit;

namespace hangtime {

class NumberField;

/// A preset's name, notes, length unit and tile size.
class PresetDialog : public QDialog {
    Q_OBJECT

public:
    PresetDialog(QWidget* parent, Preset preset);

    /// Throws InputError.
    void applyTo(Preset& preset) const;
    void accept() override;

private:
    Preset preset_;
    QLineEdit* name_;
    QPlainTextEdit* notes_;
    QLineEdit* unit_;
    NumberField* tileSize_;
    QCheckBox* rescale_;
};

} // namespace hangtime
