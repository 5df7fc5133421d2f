#include "app/window/preset_bar.h"

#include "core/modes/modes.h"
#include "presets/files/built_in.h"
#include "widgets/controls/parts.h"

#include <QButtonGroup>
#include <QMenu>

namespace hangtime {

PresetBar::PresetBar(Workspace& workspace, QAction* pin, QMenu* pinOthers, QAction* exportAction)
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
        addWidget(button);
    };
    addButtonFor(pin, "Pin to compare", "");
    QPushButton* others = makeButton("Pin a preset", "menu");
    others->setMenu(pinOthers);
    addWidget(others);
    auto* space = new QWidget;
    space->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    addWidget(space);
    addButtonFor(exportAction, "Export…", "primary");

    connect(presets_, &QComboBox::activated, this, &PresetBar::choose);
    connect(&workspace, &Workspace::documentsChanged, this, &PresetBar::refresh);
    refresh();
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
