#include "widgets/panels/number_actions.h"

#include "core/model/numbers.h"
#include "presets/files/preset_numbers.h"
#include "widgets/controls/parts.h"
#include "widgets/dialogs/formula_dialog.h"
#include "widgets/dialogs/number_dialog.h"

#include <QMenu>

namespace hangtime {
namespace {

void editOrExplain(Workspace& workspace, QWidget& window, const QString& label,
                   const Document::Change& change) {
    attempt(&window, [&] { workspace.edit(label, change); });
}

} // namespace

void askForNumber(Workspace& workspace, QWidget& window, const QString& name) {
    NumberDialog dialog(&window, workspace.preset(), name);
    if (dialog.exec() == QDialog::Accepted)
        editOrExplain(workspace, window, name.isEmpty() ? "Add a number" : "Change " + name,
                      [&](Preset& preset) { dialog.applyTo(preset); });
}

void askForFormula(Workspace& workspace, QWidget& window, std::string_view key) {
    FormulaDialog dialog(&window, workspace.preset(), workspace.mode().constantIndex(key));
    if (dialog.exec() == QDialog::Accepted)
        editOrExplain(workspace, window, "Change a formula",
                      [&](Preset& preset) { dialog.applyTo(preset); });
}

void toggleLock(Workspace& workspace, QWidget& window, std::string_view key) {
    const std::size_t constant = workspace.mode().constantIndex(key);
    const bool locks = workspace.setup().unlocked.contains(constant);
    editOrExplain(workspace, window, (locks ? "Lock " : "Unlock ") + toQt(key),
                  [&](Preset& preset) { (locks ? lock : unlock)(preset.setup, constant); });
}

void addKnobActions(QMenu& menu, Workspace& workspace, QWidget& window, std::size_t knob) {
    const Setup& setup = workspace.setup();
    const Constant about = setup.about(knob);
    if (setup.isNumber(knob)) {
        const QString name = toQt(about.key);
        menu.addAction("&Edit…", [&, name] { askForNumber(workspace, window, name); });
        menu.addAction("&Remove", [&, name] {
            editOrExplain(workspace, window, "Remove " + name,
                          [&](Preset& preset) { removeNumber(preset, name); });
        });
    } else if (about.isNumeric()) {
        menu.addAction("&Formula…", [&, about] { askForFormula(workspace, window, about.key); });
    }
    if (setup.formulaOf(knob) != nullptr)
        menu.addAction("&Clear the Formula", [&, knob] {
            editOrExplain(workspace, window, "Clear a formula",
                          [&](Preset& preset) { clearFormula(preset.setup, knob); });
        });
    if (setup.locked && !setup.isNumber(knob))
        menu.addAction(setup.isFree(knob) ? "&Lock at the Game's Value" : "&Unlock",
                       [&, about] { toggleLock(workspace, window, about.key); });
    menu.addSeparator();
    menu.addAction("&Add a Number…", [&] { askForNumber(workspace, window); });
}

} // namespace hangtime
