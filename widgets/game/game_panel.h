#pragma once

#include "widgets/game/game_sync.h"
#include "widgets/panels/cell_table.h"
#include "widgets/panels/panel.h"
#include "widgets/session/job.h"

class QCheckBox;
class QLabel;
class QPushButton;

namespace hangtime {

class GameCheck;

/// Where each linked number lives in the game, and writing them there.
class GamePanel : public Panel {
    Q_OBJECT

public:
    GamePanel(Workspace& workspace, GameSync& sync);

    /// Asks for the game's folder first, if the preset has none.
    void linkNumbers();
    /// Offers the numbers of the game in `folder`.
    void linkNumbersIn(const QString& folder, const std::optional<GameNumber>& shown = {});
    /// Shows the difference, and writes if the user agrees. True if the game then has our numbers.
    bool writeToGame();
    GameCheck& check() const { return *check_; }

protected:
    void refresh() override;

private:
    void placeParts();
    void findOverrides();
    CellRow rowOf(const QString& number, const NumberLink& link) const;
    QString troubleText() const;
    void showSummary();
    void showActions();
    QString selectedNumber() const;
    QString firstConflict() const;
    void chooseFolder();
    void showSource();
    void setLive(bool live);
    void offerAddon();

    GameSync& sync_;
    std::map<QString, QString> overrideNotes_;
    bool areNotesStale_ = true;
    QWidget* empty_;
    QWidget* linked_;
    GameCheck* check_;
    QLabel* summary_;
    CellTable* table_;
    QCheckBox* live_;
    QPushButton* undo_;
    QPushButton* write_;
    QPushButton* takeTheGames_;
    QPushButton* keepOurs_;
    QAction* showSource_;
    QAction* unlink_;
    QAction* installAddon_;
    Job findingOverrides_;
};

} // namespace hangtime
