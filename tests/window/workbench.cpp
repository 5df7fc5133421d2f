#include "tests/window/workbench.h"

#include <QApplication>
#include <QComboBox>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QMimeData>
#include <QStatusBar>
#include <QTabWidget>
#include <QTableView>

namespace hangtime::test {

QWidget* findNamed(const QWidget& parent, const QMetaObject& type, const QString& name) {
    QWidget* found = nullptr;
    for (QWidget* child : parent.findChildren<QWidget*>()) {
        const bool matches =
            child->accessibleName() == name || child->property("text").toString() == name;
        if (matches && child->metaObject()->inherits(&type) &&
            (found == nullptr || !found->isVisible()))
            found = child;
    }
    if (found == nullptr)
        qFatal("There is no %s named \"%s\"", type.className(), qPrintable(name));
    return found;
}

void click(const QWidget& parent, const QString& button) {
    QTest::mouseClick(&named<QAbstractButton>(parent, button), Qt::LeftButton);
}

void type(const QWidget& parent, const QString& field, const QString& text, bool enter) {
    auto& edit = named<QLineEdit>(parent, field);
    edit.setFocus();
    edit.selectAll();
    QTest::keyClick(&edit, Qt::Key_Backspace);
    QTest::keyClicks(&edit, text);
    if (enter)
        QTest::keyClick(&edit, Qt::Key_Return);
}

void pick(const QWidget& parent, const QString& list, const QString& item) {
    auto& box = named<QComboBox>(parent, list);
    const int index = box.findText(item, Qt::MatchStartsWith);
    QVERIFY2(index >= 0, qPrintable(item));
    box.setCurrentIndex(index == 0 ? 1 : index - 1);
    QTest::keyClick(&box, index == 0 ? Qt::Key_Up : Qt::Key_Down);
}

void movePointer(QWidget& widget, QPointF place, Qt::MouseButtons held) {
    QMouseEvent move(QEvent::MouseMove, place, widget.mapToGlobal(place), Qt::NoButton, held, {});
    QApplication::sendEvent(&widget, &move);
}

void drag(QWidget& widget, QPointF from, QPointF to) {
    QTest::mousePress(&widget, Qt::LeftButton, {}, from.toPoint());
    for (const double share : {0.3, 0.7, 1.0})
        movePointer(widget, from + (to - from) * share, Qt::LeftButton);
    QTest::mouseRelease(&widget, Qt::LeftButton, {}, to.toPoint());
}

Workbench::Workbench(const QString& preset, const QString& recoveryFolder)
    : window(recoveryFolder.isEmpty() ? scratch.filePath("recovery") : recoveryFolder) {
    workspace().openBuiltIn(preset);
    window.resize(1366, 740);
    window.show();
    window.activateWindow();
    if (!QTest::qWaitForWindowActive(&window))
        qFatal("The window did not open");
    QObject::connect(&dialogWatch_, &QTimer::timeout, [this] {
        // A timer does not fire again while its own slot runs, and a reply may open another dialog.
        QTimer::singleShot(0, &dialogWatch_, [this] { answerDialog(); });
    });
    dialogWatch_.start(2);
}

void Workbench::press(Qt::Key key, Qt::KeyboardModifiers modifiers) {
    window.activateWindow();
    if (QTest::qWaitForWindowActive(&window))
        QTest::keyClick(window.windowHandle(), key, modifiers);
}

void Workbench::hold(std::initializer_list<Qt::Key> keys, int ticks) {
    for (const Qt::Key key : keys)
        QTest::keyPress(&preview(), key);
    player().advance(ticks / workspace().setup().tickRate());
    for (const Qt::Key key : keys)
        QTest::keyRelease(&preview(), key);
}

void Workbench::chooseMenu(const QString& text) const {
    for (QAction* action : window.findChildren<QAction*>())
        if (action->text().remove('&').remove("…") == text)
            return action->trigger();
    qFatal("There is no menu item \"%s\"", qPrintable(text));
}

void Workbench::showTab(const QString& name) const {
    const QTabBar& bar = named<QTabBar>(window, "Tools");
    for (int tab = 0; tab < bar.count(); ++tab)
        if (bar.tabText(tab) == name)
            QTest::mouseClick(&named<QTabBar>(window, "Tools"), Qt::LeftButton, {},
                              bar.tabRect(tab).center());
}

void Workbench::dragSlider(const QString& name, double share) const {
    TrackSlider& track = slider(name);
    const auto at = [&](double place) {
        return QPointF(track.pixelOf(place), track.height() / 2.0);
    };
    drag(track,
         at(static_cast<double>(track.value() - track.minimum()) /
            (track.maximum() - track.minimum())),
         at(share));
}

void Workbench::dropFile(const QString& path) {
    QMimeData files;
    files.setUrls({QUrl::fromLocalFile(path)});
    QDragEnterEvent enter({9, 9}, Qt::CopyAction, &files, Qt::LeftButton, {});
    QDropEvent drop({9, 9}, Qt::CopyAction, &files, Qt::LeftButton, {});
    QApplication::sendEvent(&window, &enter);
    QApplication::sendEvent(&window, &drop);
    QTest::qWait(10);
}

QString Workbench::tableRow(const QString& table, const QString& first) const {
    const auto& view = named<QTableView>(window, table);
    const QAbstractItemModel& model = *view.model();
    for (int row = 0; view.isEnabled() && row < model.rowCount(); ++row) {
        QStringList cells;
        for (int column = 0; column < model.columnCount(); ++column)
            cells.append(model.index(row, column).data().toString().simplified());
        if (cells.first().startsWith(first))
            return cells.join(" | ");
    }
    return {};
}

QString Workbench::labels() const {
    QStringList texts;
    for (const QLabel* label : window.findChildren<QLabel*>())
        if (label->isVisible())
            texts.append(label->text());
    return texts.join('\n');
}

QString Workbench::status() const {
    return window.statusBar()->currentMessage();
}

void Workbench::expectQuestion(const QString& answer) {
    expectDialog([answer](QDialog& dialog) { click(dialog, answer); });
}

void Workbench::expectFileDialog(const QString& path) {
    expectDialog([path](QDialog& dialog) {
        dialog.findChild<QLineEdit*>("fileNameEdit")->setText(path);
        dialog.accept();
    });
}

QString Workbench::messages() {
    answerDialog();
    return std::exchange(messages_, {}).join('\n');
}

void Workbench::answerDialog() {
    auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
    const auto isOurs = [&] {
        const QObject* owner = dialog;
        while (owner != nullptr && owner != &window)
            owner = owner->parent();
        return owner != nullptr;
    };
    if (!isOurs() || answering_.contains(dialog))
        return;
    const auto* box = qobject_cast<QMessageBox*>(dialog);
    if (box != nullptr)
        messages_.append(box->text());
    const bool isError = box != nullptr && box->icon() == QMessageBox::Warning;
    if (replies_.empty() && otherwise_ && !isError)
        replies_.push_back(otherwise_);
    if (!replies_.empty() && !isError) {
        const Reply reply = std::move(replies_.front());
        replies_.pop_front();
        answering_.insert(dialog);
        reply(*dialog);
        answering_.remove(dialog);
    } else {
        dialog->close();
    }
}

} // namespace hangtime::test
