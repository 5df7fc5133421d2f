#include "app/window/help.h"

#include "widgets/play/key_places.h"

#include <QCoreApplication>
#include <QMessageBox>

namespace hangtime {

void showKeys(QWidget* parent) {
    const auto caps = [](std::string_view places, const QString& separator = {}) {
        QStringList texts;
        for (const char place : places)
            texts.append(capOf(place).toHtmlEscaped());
        return texts.join(separator);
    };
    QString table;
    for (const auto& [what, keys] :
         {std::pair<QString, QString>("Move", "Arrows or " + caps("WASD", " ") + "; stick or pad"),
          {"Jump", "Space or " + caps("Z") + "; gamepad A"},
          {"Dash", caps("XK", " or ") + "; gamepad X or B"},
          {"Drop through a platform", "Down and jump"},
          {"Restart", caps("R") + "; gamepad Back"},
          {"Swap with a pin", caps("Q") + "; gamepad Y"},
          {"Pause", caps("P")},
          {"One tick back or forward", caps(",.", " or ")},
          {"Back to the game", "Esc"},
          {"Slider or number", "Arrows step it"},
          {"Chart", "Wheel or + and − zoom; drag pans; double-click resets"},
          {"Jump arc", "Drag its apex or landing"},
          {"Level", "Wheel or + and − zoom; right-drag or Ctrl+arrows pan; Del deletes"}})
        table += QString("<tr><td nowrap><b>%1</b>&nbsp;&nbsp;</td><td style='white-space: "
                         "pre'>%2</td></tr>")
                     .arg(QString(what).replace(' ', "&nbsp;"), keys);
    QMessageBox::about(parent, "Keys and Mouse", "<table cellspacing='4'>" + table + "</table>");
}

void showAbout(QWidget* parent) {
    QMessageBox::about(
        parent, "About Hangtime",
        "<b>Hangtime " + QCoreApplication::applicationVersion() +
            "</b><p>A workbench for tuning how a game character moves.</p>"
            "<p>The source is under the MIT licence. This program links Qt Charts, which puts it "
            "under GPL-3. The core and the files that you export are free of that.</p>");
}

} // namespace hangtime
