#pragma once

#include "widgets/level/level_tools.h"
#include "widgets/panels/cell_table.h"
#include "widgets/panels/panel.h"

class QComboBox;
class QMenu;
class QPushButton;

namespace hangtime {

/// While it is shown, the preview edits the level and shows what can be reached.
class LevelPanel : public Panel {
    Q_OBJECT

public:
    LevelPanel(Workspace& workspace, Player& player, Preview& preview);

    /// The menu that opens, imports and saves levels.
    void setFileMenu(QMenu* menu);
    LevelEditor& editor() { return editor_; }
    const ReachModel& reach() const { return reach_; }

protected:
    void refresh() override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    const Pin* chosenPin();
    void showReach();
    QString summary(const ReachReport& report) const;
    void playJump(std::size_t jump);

    Player& player_;
    Preview& preview_;
    ReachModel reach_;
    LevelEditor editor_;
    QWidget* content_;
    QLabel* noLevels_;
    LevelTools* tools_;
    QPushButton* file_;
    QComboBox* against_;
    QPushButton* playRoute_;
    QLabel* summary_;
    CellTable* jumps_;
    std::optional<std::tuple<const Document*, QString, double>>
        fitted_; ///< what the camera was fitted to
};

} // namespace hangtime
