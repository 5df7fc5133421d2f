#pragma once

#include "widgets/level/level_tools.h"
#include "widgets/level/levels_table.h"
#include "widgets/panels/panel.h"

class QComboBox;
class QMenu;
class QPlainTextEdit;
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

signals:
    void levelChosen(const LevelSource& source);

protected:
    void refresh() override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void listPins();
    const Pin* chosenPin() const;
    void showLevels();
    void showReach();
    QString summary(const ReachReport& report) const;
    void playRoute();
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
    QPlainTextEdit* caveats_; ///< scrolls, since an import may leave out much
    QComboBox* listed_;       ///< chooses between the two tables
    LevelsTable* levels_;
    CellTable* jumps_;
    std::size_t playedGoal_ = SIZE_MAX;
    std::optional<std::tuple<const Document*, QString, double>>
        fitted_; ///< what the camera was fitted to
};

} // namespace hangtime
