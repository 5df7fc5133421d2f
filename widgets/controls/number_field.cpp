#include "widgets/controls/number_field.h"

#include "widgets/controls/parts.h"

#include <QApplication>
#include <QKeyEvent>
#include <QRegularExpression>
#include <QScopeGuard>
#include <QTimer>
#include <QToolTip>

namespace hangtime {

double parseTypedNumber(const QString& text) {
    static const QRegularExpression grouped(R"(^[+-]?[1-9]\d{0,2},\d{3}$)");
    const QString number = text.simplified().remove(' ').replace(QChar(0x2212), '-');
    if (grouped.match(number).hasMatch())
        refuse(QString("%1 could be %2 or %3: type one of those")
                   .arg(number, QString(number).remove(','), QString(number).replace(',', '.')));
    const auto value = parseNumber(QString(number).replace(',', '.').toStdString());
    if (!value)
        refuse(inQuotes(text) + " is not a finite number");
    return *value;
}

NumberField::NumberField(const QString& name, std::function<void(double)> commit)
    : commit_(std::move(commit)) {
    setAccessibleName(name);
    setProperty("role", "number");
    setAlignment(Qt::AlignRight);
    setFixedWidth(fontMetrics().horizontalAdvance("0000000") + 12);
    connect(this, &QLineEdit::editingFinished, this, &NumberField::finish);
}

void NumberField::setValue(double value, int digits) {
    value_ = value;
    digits_ = digits;
    const QString shown = toQt(exactText(roundToDigits(value, digits)));
    if (shown == text() && !isModified())
        return;
    setText(shown);
    setCursorPosition(0); // the leading digits matter most if they do not all fit
}

bool NumberField::finish() {
    if (!isModified())
        return true;
    setModified(false);
    const auto showValue = qScopeGuard([this] { setValue(value_, digits_); });
    try {
        commit_(parseTypedNumber(text()));
        QToolTip::hideText();
        return true;
    } catch (const InputError& error) {
        QToolTip::showText(mapToGlobal(rect().bottomLeft()), plainTip(toQt(error.what())), this);
        emit refused(toQt(error.what()));
        return false;
    }
}

void finishTyping() {
    if (auto* field = qobject_cast<NumberField*>(QApplication::focusWidget()))
        field->finish();
}

bool NumberField::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride) {
        const auto* key = static_cast<QKeyEvent*>(event);
        if (!isModified() && (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo)))
            return false;
        if (isModified() && key->key() == Qt::Key_Escape)
            event->accept();
    }
    return QLineEdit::event(event);
}

void NumberField::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (key == Qt::Key_Up || key == Qt::Key_Down) {
        finish();
        emit nudged(key == Qt::Key_Up ? 1 : -1);
    } else if (key == Qt::Key_Escape && isModified()) {
        setValue(value_, digits_);
    } else if (key != Qt::Key_Return && key != Qt::Key_Enter) {
        QLineEdit::keyPressEvent(event);
    } else if (finish()) { // a refused number must not go on to press a dialog's default button
        event->ignore();
        // Someone who came by mouse goes back to the game; someone who tabs keeps their place.
        if (reachedByMouse_ && window()->focusProxy() != nullptr)
            window()->setFocus();
    }
}

void NumberField::focusInEvent(QFocusEvent* event) {
    QLineEdit::focusInEvent(event);
    reachedByMouse_ = event->reason() == Qt::MouseFocusReason;
    if (reachedByMouse_)
        QTimer::singleShot(0, this, &QLineEdit::selectAll);
}

} // namespace hangtime
