#pragma once

#include "presets/files/preset.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QLineEdit;

namespace hangtime {

class NumberField;

/// Composes one check from pick-lists, and shows how it fares.
class CheckDialog : public QDialog {
    Q_OBJECT

public:
    CheckDialog(QWidget* parent, Preset preset, const Check& check);

    Check check() const;

private:
    void refresh();

    Preset preset_;
    std::vector<Operand> bounds_; ///< one per item of `bound_`
    QLineEdit* name_;
    QComboBox* outcome_;
    QComboBox* comparison_;
    QComboBox* bound_;
    NumberField* number_;
    QLabel* unit_;
    QLabel* verdict_;
};

} // namespace hangtime
