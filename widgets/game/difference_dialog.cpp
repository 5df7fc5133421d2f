#include "widgets/game/difference_dialog.h"

#include "widgets/controls/parts.h"
#include "widgets/theme/theme.h"

#include <QDir>
#include <QFontDatabase>
#include <QPlainTextEdit>

namespace hangtime {
namespace {

void appendLine(QPlainTextEdit& view, const QString& text, const QColor& colour, bool isHeading) {
    QTextCharFormat format;
    format.setForeground(colour);
    format.setFontWeight(isHeading ? QFont::DemiBold : QFont::Normal);
    QTextCursor cursor(view.document());
    cursor.movePosition(QTextCursor::End);
    cursor.insertText(text + "\n", format);
}

} // namespace

DifferenceDialog::DifferenceDialog(QWidget* parent, const QString& folder, const GameWrite& write,
                                   const QStringList& caveats)
    : QDialog(parent) {
    setWindowTitle("Write to Game");
    auto* view = new QPlainTextEdit;
    view->setAccessibleName("Difference");
    view->setReadOnly(true);
    view->setTabChangesFocus(true);
    view->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    view->setTabStopDistance(4 * view->fontMetrics().horizontalAdvance(' '));
    for (const auto& [name, file] : write.files) {
        appendLine(*view, name, theme().text, true);
        for (const LineChange& change : changedLines(file)) {
            const auto numbered = [](qsizetype line, const QString& sign, const QString& text) {
                return QString::number(line).rightJustified(5) + " " + sign + " " + text;
            };
            if (change.before)
                appendLine(*view, numbered(change.oldLine, "−", *change.before), theme().bad,
                           false);
            if (change.after)
                appendLine(*view, numbered(change.newLine, "+", *change.after), theme().good,
                           false);
        }
        appendLine(*view, {}, theme().text, false);
    }
    view->moveCursor(QTextCursor::Start);

    QLabel* heading = makeParagraph(toQt(counted(write.numbers.size(), "number") + " in " +
                                         counted(write.files.size(), "file")) +
                                        " of " + QDir::toNativeSeparators(folder),
                                    "heading");
    QLabel* notes = makeParagraph(caveats.join('\n'), "bad");
    setLayout(column({heading, {view, 1}, notes, dialogButtons(this, "Write")}, 12, 8));
    notes->setVisible(!caveats.isEmpty());
    resize(720, 400);
}

} // namespace hangtime
