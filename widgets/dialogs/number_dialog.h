#pragma once

#include "presets/files/preset.h"

#include <QDialog>

class QCheckBox;
class QLabel;
class QLineEdit;

namespace hangtime {

class NumberField;

/// Adds a number, or changes one's name, value or wholeness.
class NumberDialog : public QDialog {
    Q_OBJECT

public:
    /// `name` is empty for a new number.
    NumberDialog(QWidget* parent, Preset preset, QString name);

    /// Throws InputError.
    void applyTo(Preset& preset) const;
    void accept() override;

private:
    Preset preset_;
    QString oldName_;
    QLineEdit* name_;
    NumberField* value_;
    QCheckBox* whole_;
    QLabel* advice_;
};

} // namespace hangtime
