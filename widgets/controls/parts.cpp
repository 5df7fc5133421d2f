#include "widgets/controls/parts.h"

#include "presets/files/overwriting.h"
#include "widgets/theme/theme.h"

#include <QFileDialog>
#include <QListView>
#include <QMessageBox>
#include <QSettings>
#include <QStandardItemModel>
#include <QStyle>
#include <QWheelEvent>

namespace hangtime {
namespace {

constexpr auto lastFolderKey = "lastFolder";

/// Leaves the wheel to the panel that is being scrolled.
class StillComboBox : public QComboBox {
protected:
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }
};

QBoxLayout* makeBox(QBoxLayout::Direction direction, std::initializer_list<Item> items, int margin,
                    int spacing) {
    auto* box = new QBoxLayout(direction);
    box->setContentsMargins(margin, margin, margin, margin);
    box->setSpacing(spacing);
    for (const Item& item : items) {
        if (item.widget != nullptr)
            box->addWidget(item.widget, item.share);
        else if (item.layout != nullptr)
            box->addLayout(item.layout, item.share);
        else
            box->addStretch(item.share);
    }
    return box;
}

QString chosenFile(QFileDialog& dialog) {
    if (dialog.exec() != QDialog::Accepted)
        return {};
    QString path = dialog.selectedFiles().first();
    QSettings().setValue(lastFolderKey, QFileInfo(path).path());
    return path;
}

} // namespace

QLabel* makeLabel(const QString& text, const char* role) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setProperty("role", role);
    return label;
}

QLabel* makeParagraph(const QString& text, const char* role) {
    QLabel* label = makeLabel(text, role);
    label->setWordWrap(true);
    label->setAlignment(Qt::AlignTop);
    label->setMinimumWidth(1);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    return label;
}

void setRole(QWidget* widget, const char* role) {
    if (widget->property("role").toString() == role)
        return;
    widget->setProperty("role", role);
    widget->style()->unpolish(widget);
    widget->style()->polish(widget);
}

QPushButton* makeButton(const QString& text, const char* role) {
    auto* button = new QPushButton(text);
    button->setProperty("role", role);
    button->setFocusPolicy(Qt::TabFocus);
    return button;
}

QToolButton* makeIconButton(const QString& iconName, const QString& name) {
    auto* button = new QToolButton;
    button->setIcon(icon(iconName));
    button->setAccessibleName(name);
    button->setToolTip(plainTip(name));
    return button;
}

QToolButton* makeChoiceButton(const QString& text) {
    auto* button = new QToolButton;
    button->setText(text);
    button->setCheckable(true);
    button->setProperty("role", "choice");
    return button;
}

QComboBox* makeComboBox(const QString& name, const QStringList& items) {
    auto* box = new StillComboBox;
    box->setAccessibleName(name);
    box->setToolTip(name);
    box->setFocusPolicy(Qt::TabFocus);
    box->setMaxVisibleItems(24);
    box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    box->addItems(items);
    return box;
}

void setItemOffered(QComboBox& box, int item, bool offered) {
    auto* list = static_cast<QListView*>(box.view());
    if (list->isRowHidden(item) != offered)
        return;
    list->setRowHidden(item, !offered);
    static_cast<QStandardItemModel*>(box.model())->item(item)->setEnabled(offered); // for the keys
}

QBoxLayout* row(std::initializer_list<Item> items, int margin, int spacing) {
    return makeBox(QBoxLayout::LeftToRight, items, margin, spacing);
}

QBoxLayout* column(std::initializer_list<Item> items, int margin, int spacing) {
    return makeBox(QBoxLayout::TopToBottom, items, margin, spacing);
}

QDialogButtonBox* dialogButtons(QDialog* dialog, const QString& accept) {
    auto* buttons = new QDialogButtonBox(dialog); // a default button must know its dialog
    QPushButton* primary = buttons->addButton(accept, QDialogButtonBox::AcceptRole);
    setRole(primary, "primary");
    primary->setDefault(true);
    buttons->addButton("Cancel", QDialogButtonBox::RejectRole);
    QObject::connect(buttons, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    return buttons;
}

QString plainTip(const QString& text) {
    constexpr int longestUnwrapped = 60;
    const QString wrapping = text.size() > longestUnwrapped ? "pre-wrap" : "pre";
    return "<p style='white-space: " + wrapping + "'>" + text.toHtmlEscaped() + "</p>";
}

QString withoutMnemonic(QString text) {
    return text.replace('&', "&&");
}

QString quantityText(std::optional<double> value, Unit unit, const UnitSystem& units, int digits) {
    if (!value)
        return "no value";
    return toQt(roundedText(*value * units.factor(unit), digits) + " " + units.label(unit))
        .trimmed();
}

void showError(QWidget* parent, const QString& message) {
    auto* box = new QMessageBox(QMessageBox::Warning, "Hangtime", message, QMessageBox::Ok,
                                parent->window());
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

bool attempt(QWidget* parent, const std::function<void()>& work) {
    try {
        work();
        return true;
    } catch (const InputError& error) {
        showError(parent, toQt(error.what()));
        return false;
    }
}

int ask(QWidget* parent, const QString& question, const QString& detail,
        const QStringList& answers) {
    QMessageBox box(QMessageBox::Question, "Hangtime", question + "\n\n" + detail, {},
                    parent->window());
    box.setTextFormat(Qt::PlainText);
    QList<QAbstractButton*> buttons;
    for (const QString& answer : answers) {
        QPushButton* button = box.addButton(answer, QMessageBox::ActionRole);
        if (buttons.isEmpty()) {
            setRole(button, "primary");
            box.setDefaultButton(button);
        }
        buttons.append(button);
    }
    box.setEscapeButton(buttons.last());
    box.exec();
    const qsizetype chosen = buttons.indexOf(box.clickedButton());
    return static_cast<int>(chosen < 0 ? buttons.size() - 1 : chosen);
}

QString askFileToOpen(QWidget* parent, const QString& title, const QString& filter) {
    QFileDialog dialog(parent->window(), title, QSettings().value(lastFolderKey).toString(),
                       filter);
    dialog.setFileMode(QFileDialog::ExistingFile);
    return chosenFile(dialog);
}

QString askFileToSave(QWidget* parent, const QString& title, const QString& suggestion,
                      const QString& filter) {
    QFileDialog dialog(parent->window(), title, QSettings().value(lastFolderKey).toString(),
                       filter);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(QFileInfo(suggestion).suffix());
    dialog.selectFile(suggestion);
    // Some systems' dialogs would ask before the suffix is added, and none says what the file is.
    dialog.setOption(QFileDialog::DontConfirmOverwrite);
    const QString path = chosenFile(dialog);
    FileKind found = FileKind::Nothing;
    if (path.isEmpty() || !attempt(parent, [&] { found = kindOfFile(path); }))
        return {};
    const bool agreed =
        found == FileKind::Nothing ||
        ask(parent, "Replace " + QFileInfo(path).fileName() + '?', "It is " + describe(found) + '.',
            {"Keep It", "Replace", "Cancel"}) == 1;
    return agreed ? path : QString();
}

} // namespace hangtime
