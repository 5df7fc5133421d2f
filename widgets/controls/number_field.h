#pragma once

#include <QLineEdit>

#include <functional>

namespace hangtime {

/// Reads a number as typed with a decimal point or a decimal comma. Throws InputError if it is
/// not one, or is ambiguous ("1,340").
double parseTypedNumber(const QString& text);

/// Commits the number that is being typed, if any. Most buttons take no focus, and so would not.
void finishTyping();

/// A field for one number. Unlike QDoubleSpinBox it keeps every digit, reports only finished
/// entries, and leaves the wheel and the document's undo keys alone.
class NumberField : public QLineEdit {
    Q_OBJECT

public:
    /// `commit` may throw InputError, which is shown beside the field while it reverts.
    NumberField(const QString& name, std::function<void(double)> commit);

    void setValue(double value, int digits = 12);
    double value() const { return value_; }
    /// Commits what was typed. False if that was refused.
    bool finish();

signals:
    void refused(const QString& message);
    /// Up or Down was pressed.
    void nudged(int steps);

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;

private:
    std::function<void(double)> commit_;
    double value_ = 0;
    int digits_ = 0;
    bool reachedByMouse_ = false;
};

} // namespace hangtime
