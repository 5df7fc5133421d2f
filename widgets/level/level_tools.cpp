#include "widgets/level/level_tools.h"

#include "presets/text/strings.h"
#include "widgets/controls/parts.h"
#include "widgets/level/piece_fields.h"

#include <QButtonGroup>
#include <QCheckBox>
#include <QGridLayout>

namespace hangtime {

LevelTools::LevelTools(Workspace& workspace, LevelEditor& editor)
    : workspace_(workspace), editor_(editor), selected_(makeLabel({}, "heading")),
      fields_(new PieceFields(workspace, editor)) {
    setLayout(column({makeToolRow(), makeSelectionRow(), fields_}, 0, 2));
    connect(&editor, &LevelEditor::selectionChanged, this, &LevelTools::refresh);
}

QLayout* LevelTools::makeToolRow() {
    using Tool = LevelEditor::Tool;
    auto* group = new QButtonGroup(this);
    auto* grid = new QGridLayout;
    grid->setSpacing(2);
    const auto addTool = [&](const QString& name, const QString& tip, Tool tool, PieceKind kind) {
        QToolButton* button = makeChoiceButton(name);
        button->setToolTip(plainTip(tip));
        button->setChecked(tool == Tool::Select);
        button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        grid->addWidget(button, grid->count() / 4, grid->count() % 4);
        group->addButton(button);
        connect(button, &QToolButton::toggled, this, [this, tool, kind](bool on) {
            if (on)
                editor_.setTool(tool, kind);
        });
    };
    addTool("Select", "Drag a piece or its edges. Drag the background to pan; the wheel zooms.",
            Tool::Select, {});
    for (const KindOfPiece& kind : pieceKinds)
        addTool(toQt(kind.label), "Drag to draw. " + toQt(kind.effect), Tool::Draw, kind.kind);
    addTool("Spawn", "Click to place the spawn.", Tool::Spawn, {});
    addTool("Measure", "Drag across a gap.", Tool::Measure, {});
    return grid;
}

QLayout* LevelTools::makeSelectionRow() {
    auto* snap = new QCheckBox("Snap");
    snap->setToolTip("Snap to the tile grid");
    snap->setChecked(true);
    snap->setFocusPolicy(Qt::TabFocus);
    QPushButton* fit = makeButton("Fit");
    fit->setToolTip("Show the whole level");
    connect(snap, &QCheckBox::toggled, &editor_, &LevelEditor::setSnapping);
    connect(fit, &QPushButton::clicked, &editor_, &LevelEditor::fitLevel);

    const auto button = [this](const QString& iconName, const QString& name,
                               const std::function<void()>& act) {
        QToolButton* made = makeIconButton(iconName, name);
        connect(made, &QToolButton::clicked, this, [this, act] { attempt(this, act); });
        return made;
    };
    const auto step = [this](int direction) {
        editor_.select(neighbour(workspace_.setup().stage->level, editor_.selection(), direction));
    };
    QLayout* header =
        row({{selected_, 1},
             button("left", "Select the previous item", [step] { step(-1); }),
             button("right", "Select the next item", [step] { step(1); }),
             button("add", "Add the tool's item in the middle of the view",
                    [this] { editor_.addInView(); }),
             button("close", "Delete the selection (Del)", [this] { editor_.removeSelection(); })},
            0, 0);

    return row({{header, 1}, snap, fit});
}

void LevelTools::refresh() {
    selected_->setText(editor_.selection().nameIn(workspace_.setup().stage->level));
    fields_->refresh();
}

} // namespace hangtime
