#include "widgets/level/level_tools.h"

#include "presets/text/strings.h"
#include "widgets/controls/number_field.h"
#include "widgets/controls/parts.h"

#include <QButtonGroup>
#include <QCheckBox>
#include <QGridLayout>

namespace hangtime {

LevelTools::LevelTools(Workspace& workspace, LevelEditor& editor)
    : workspace_(workspace), editor_(editor), selected_(makeLabel({}, "heading")) {
    setLayout(column({makeToolRow(), makeSelectionRows()}));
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
    for (const PieceKind kind : {PieceKind::Solid, PieceKind::OneWay, PieceKind::Goal})
        addTool(toQt(about(kind).label), "Drag to draw. " + toQt(about(kind).effect), Tool::Draw,
                kind);
    addTool("Spawn", "Click to place the spawn.", Tool::Spawn, {});
    addTool("Measure", "Drag across a gap.", Tool::Measure, {});

    auto* snap = new QCheckBox("Snap");
    snap->setToolTip("Snap to the tile grid");
    snap->setChecked(true);
    snap->setFocusPolicy(Qt::TabFocus);
    QPushButton* fit = makeButton("Fit");
    fit->setToolTip("Show the whole level");
    connect(snap, &QCheckBox::toggled, &editor_, &LevelEditor::setSnapping);
    connect(fit, &QPushButton::clicked, &editor_, &LevelEditor::fitLevel);
    grid->addWidget(snap, 1, 2, Qt::AlignCenter);
    grid->addWidget(fit, 1, 3);
    return grid;
}

QLayout* LevelTools::makeSelectionRows() {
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

    auto* grid = new QGridLayout;
    grid->setVerticalSpacing(0);
    const std::array names = {"Left", "Bottom", "Width", "Height"};
    for (std::size_t place = 0; place < fields_.size(); ++place) {
        fields_[place] = new NumberField(names[place], [this, place](double typed) {
            const auto number = [&](std::size_t field) {
                return field == place ? typed : fields_[field]->value();
            };
            editor_.place(editor_.selection(),
                          Rect::fromSize(number(0), number(1), number(2), number(3)));
        });
        connect(fields_[place], &NumberField::refused, &workspace_, &Workspace::problem);
        grid->addWidget(makeLabel(names[place], "muted"), 0, static_cast<int>(place));
        grid->addWidget(fields_[place], 1, static_cast<int>(place));
    }
    return column({header, grid}, 0, 0);
}

void LevelTools::refresh() {
    const Rect rect = editor_.selection().rectIn(workspace_.setup().stage->level);
    const std::array numbers = {rect.left, rect.bottom, rect.width(), rect.height()};
    selected_->setText(editor_.selection().nameIn(workspace_.setup().stage->level));
    for (std::size_t place = 0; place < fields_.size(); ++place) {
        fields_[place]->setValue(numbers[place]);
        fields_[place]->setEnabled(place < 2 || !editor_.selection().isSpawn());
    }
}

} // namespace hangtime
