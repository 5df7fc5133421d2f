#pragma once

// The small pieces that panels are made of. Text from a file stays plain text in all of them.

#include "core/model/units.h"
#include "presets/text/strings.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QLabel>
#include <QPushButton>
#include <QToolButton>

#include <functional>
#include <optional>

namespace hangtime {

/// `role` picks a look from style.qss.
QLabel* makeLabel(const QString& text = {}, const char* role = "");
/// A label that wraps, and can be selected.
QLabel* makeParagraph(const QString& text = {}, const char* role = "");
void setRole(QWidget* widget, const char* role);

// A click on these leaves the keyboard with the game; Tab reaches them.
QPushButton* makeButton(const QString& text, const char* role = "");
QToolButton* makeIconButton(const QString& iconName, const QString& name);
QToolButton* makeChoiceButton(const QString& text);
QComboBox* makeComboBox(const QString& name, const QStringList& items = {});
/// An item that is not offered keeps its index, but cannot be seen or picked.
void setItemOffered(QComboBox& box, int item, bool offered);

/// Stands for stretchable space in `row` and `column`.
struct Space {};
/// A widget or layout that takes `share` of the spare room.
struct Item {
    Item(QWidget* part, int stretch = 0) : widget(part), share(stretch) {}
    Item(QLayout* part, int stretch = 0) : layout(part), share(stretch) {}
    Item(Space /*space*/) : share(1) {}

    QWidget* widget = nullptr;
    QLayout* layout = nullptr;
    int share = 0;
};
QBoxLayout* row(std::initializer_list<Item> items, int margin = 0, int spacing = 6);
QBoxLayout* column(std::initializer_list<Item> items, int margin = 0, int spacing = 6);

/// Cancel, and a button named `accept` that accepts the dialog.
QDialogButtonBox* dialogButtons(QDialog* dialog, const QString& accept);

QString plainTip(const QString& text);
/// For a menu or a button, where "&" would mark a shortcut.
QString withoutMnemonic(QString text);

/// "331.9 px", or "no value".
QString quantityText(std::optional<double> value, Unit unit, const UnitSystem& units,
                     int digits = 4);

void showError(QWidget* parent, const QString& message);
/// Runs `work`. If it throws InputError, shows the message and returns false.
bool attempt(QWidget* parent, const std::function<void()>& work);
/// Returns the position of the chosen answer. The first is the default; Esc gives the last.
int ask(QWidget* parent, const QString& question, const QString& detail,
        const QStringList& answers);

/// These start in the folder last used, and return "" if cancelled.
QString askFileToOpen(QWidget* parent, const QString& title, const QString& filter);
/// Asks before it returns the name of a file that exists.
QString askFileToSave(QWidget* parent, const QString& title, const QString& suggestion,
                      const QString& filter);

} // namespace hangtime
