#pragma once

#include "presets/files/preset.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QLineEdit;

namespace hangtime {

/// Sets or clears one constant's formula, and shows its result as it is typed.
class FormulaDialog : public QDialog {
    Q_OBJECT

public:
    FormulaDialog(QWidget* parent, Preset preset, std::size_t constant);

    /// Throws InputError.
    void applyTo(Preset& preset) const;

private:
    std::size_t constant() const;
    void showFormula();
    void showResult();

    Preset preset_;
    QComboBox* constant_;
    QLineEdit* formula_;
    QLabel* result_;
    QPushButton* accept_;
};

} // namespace hangtime
