#include "app/window/preset_bar.h"

#include "core/modes/modes.h"
#include "presets/files/built_in.h"
#include "widgets/controls/parts.h"
#include "widgets/theme/theme.h"

#include <QButtonGroup>
#include <QDir>
#include <QMenu>

namespace hangtime {

PresetBar::PresetBar(Workspace& workspace, AutoExport& autoExport, const Actions& actions)
    : QToolBar("Toolbar"), workspace_(workspace), modes_(new QButtonGroup(this)),
      presets_(makeComboBox("Preset")) {
    setObjectName("toolbar");
    setMovable(false);
    toggleViewAction()->setVisible(false);
    for (const Mode* mode : allModes()) {
        QToolButton* button = makeChoiceButton(toQt(mode->label));
        modes_->addButton(button, static_cast<int>(modes_->buttons().size()));
        addWidget(button);
        connect(button, &QToolButton::clicked, this,
                [this, mode] { workspace_.activateMode(*mode); });
    }
    addSeparator();
    presets_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    presets_->setMinimumContentsLength(20);
    addWidget(presets_);
    addSeparator();

    const auto addButtonFor = [this](QAction* action, const QString& text, const char* role) {
        QPushButton* button = makeButton(text, role);
        button->setToolTip(action->statusTip() + " (" +
                           action->shortcut().toString(QKeySequence::NativeText) + ')');
        connect(button, &QPushButton::clicked, action, &QAction::trigger);
        return addWidget(button);
    };
    addButtonFor(actions.pin, "Pin to compare", "");
    QPushButton* others = makeButton("Pin a preset", "menu");
    others->setMenu(actions.pinOthers);
    addWidget(others);
    auto* space = new QWidget;
    space->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    addWidget(space);
    addExportState(autoExport);
    addButtonFor(actions.exportValues, "Export…", "");
    QAction* open = addButtonFor(actions.openGame, "Open your game…", "primary");
    QAction* write = addButtonFor(actions.writeToGame, "Write to game…", "primary");
    const auto offerNextStep = [this, open, write] {
        open->setVisible(!workspace_.preset().game);
        write->setVisible(workspace_.preset().game.has_value());
    };
    connect(&workspace, &Workspace::changed, this, offerNextStep);
    offerNextStep();

    connect(presets_, &QComboBox::activated, this, &PresetBar::choose);
    connect(&workspace, &Workspace::documentsChanged, this, &PresetBar::refresh);
    refresh();
}

/// Shows that edits are going to the game, and pauses that.
void PresetBar::addExportState(AutoExport& autoExport) {
    QPushButton* button = makeButton({});
    button->setAccessibleName("Pause or resume exporting");
    QAction* place = addWidget(button);
    connect(button, &QPushButton::clicked, &autoExport,
            [&autoExport] { autoExport.setPaused(!autoExport.isPaused()); });
    const auto show = [this, &autoExport, button, place] {
        place->setVisible(autoExport.isOn());
        if (!autoExport.isOn())
            return;
        const bool paused = autoExport.isPaused();
        const bool failing = !paused && !autoExport.problem().isEmpty();
        const QString folder = QDir::toNativeSeparators(workspace_.preset().lastExport->folder);
        const QString text = paused    ? "Export paused"
                             : failing ? "Export failed"
                                       : "Exporting every change";
        if (button->text() != text) {
            button->setText(text);
            button->setIcon(icon(paused ? "play" : "pause"));
            setRole(button, paused ? "" : failing ? "bad" : "live");
        }
        button->setToolTip(plainTip(failing ? autoExport.problem()
                                            : "Edits go to " + folder + ". Click to " +
                                                  (paused ? "resume." : "pause.")));
    };
    connect(&autoExport, &AutoExport::stateChanged, this, show);
    show();
}

void PresetBar::refresh() {
    const Mode& mode = workspace_.mode();
    modes_
        ->button(static_cast<int>(std::find(allModes().begin(), allModes().end(), &mode) -
                                  allModes().begin()))
        ->setChecked(true);
    QStringList names = builtInNamesOf(mode);
    listed_.assign(static_cast<std::size_t>(names.size()), nullptr);
    for (const auto& document : workspace_.documents()) {
        if (&document->preset().mode() != &mode)
            continue;
        const QString name = document->title() + (document->isModified() ? " •" : "");
        const qsizetype builtIn =
            document->path().isEmpty() ? names.indexOf(document->title()) : -1;
        if (builtIn >= 0) {
            names[builtIn] = name;
            listed_[static_cast<std::size_t>(builtIn)] = document.get();
        } else {
            names.append(name);
            listed_.push_back(document.get());
        }
    }
    presets_->clear();
    presets_->addItems(names);
    presets_->setCurrentIndex(static_cast<int>(
        std::find(listed_.begin(), listed_.end(), &workspace_.document()) - listed_.begin()));
    presets_->setToolTip(plainTip(workspace_.preset().notes.left(600)));
}

void PresetBar::choose(int index) {
    if (Document* document = listed_[static_cast<std::size_t>(index)])
        workspace_.activate(*document);
    else
        workspace_.openBuiltIn(presets_->itemText(index));
}

} // namespace hangtime
