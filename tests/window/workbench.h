#pragma once

#include "app/window/main_window.h"
#include "tests/support/programs.h"
#include "tests/support/suite.h"
#include "widgets/charts/chart_view.h"
#include "widgets/controls/track_slider.h"
#include "widgets/play/preview.h"

#include <QAbstractButton>
#include <QDialog>

#include <deque>

namespace hangtime::test {

/// The first child of this type with this accessible name or text; visible ones come first.
QWidget* findNamed(const QWidget& parent, const QMetaObject& type, const QString& name);

template <class Widget>
Widget& named(const QWidget& parent, const QString& name) {
    return *static_cast<Widget*>(findNamed(parent, Widget::staticMetaObject, name));
}

void click(const QWidget& parent, const QString& button);
/// Replaces a field's text by typing, and presses Enter unless told not to.
void type(const QWidget& parent, const QString& field, const QString& text, bool enter = true);
/// Picks the item that starts with `item`, by keyboard.
void pick(const QWidget& parent, const QString& list, const QString& item);
void movePointer(QWidget& widget, QPointF place, Qt::MouseButtons held = {});
void drag(QWidget& widget, QPointF from, QPointF to);

/// The real window, worked as a user would work it.
class Workbench {
public:
    using Reply = std::function<void(QDialog&)>;

    /// Windows that are given one folder recover each other's work.
    explicit Workbench(const QString& preset = "platformer", const QString& recoveryFolder = {});

    Workspace& workspace() { return window.workspace(); }
    Player& player() { return window.player(); }
    double value(std::string_view constant) { return workspace().setup().get(constant); }
    int undoSteps() { return workspace().document().history().index(); }
    Preview& preview() const { return named<Preview>(window, "Preview"); }
    ChartView& chart(const QString& name) const { return named<ChartView>(window, name); }
    TrackSlider& slider(const QString& name) const { return named<TrackSlider>(window, name); }

    /// Sends a key to whatever has the keyboard, so that shortcuts apply.
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    /// Holds game keys for a number of ticks.
    void hold(std::initializer_list<Qt::Key> keys, int ticks);
    void chooseMenu(const QString& text) const;
    void showTab(const QString& name) const;
    /// Drags a slider's handle to a share of its track.
    void dragSlider(const QString& name, double share) const;
    void dropFile(const QString& path);

    /// The row of a table that starts with `first`, with " | " between its cells; or "".
    QString tableRow(const QString& table, const QString& first) const;
    /// The text of every visible label.
    QString labels() const;
    QString status() const;

    /// Says what to do with the next dialog. One that nothing was planned for is dismissed.
    void expectDialog(Reply reply) { replies_.push_back(std::move(reply)); }
    /// Says what to do instead of dismissing.
    void answerOtherDialogs(Reply reply) { otherwise_ = std::move(reply); }
    void expectQuestion(const QString& answer);
    void expectFileDialog(const QString& path);
    /// The text of the message boxes so far, which it then forgets.
    QString messages();

    Scratch scratch;
    MainWindow window;

private:
    void answerDialog();

    std::deque<Reply> replies_;
    Reply otherwise_;
    QStringList messages_;
    QTimer dialogWatch_;
    QSet<QDialog*> answering_;
};

} // namespace hangtime::test
