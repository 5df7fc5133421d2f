#pragma once

#include "app/window/file_actions.h"
#include "widgets/game/game_sync.h"
#include "widgets/play/gamepad.h"
#include "widgets/session/auto_export.h"
#include "widgets/session/recovery.h"

#include <QMainWindow>

class QSplitter;
class QTabWidget;

namespace hangtime {

class ChecksPanel;
class ConstantsPanel;
class GamePanel;
class LevelPanel;
class MatchPanel;
class Preview;

/// Places the panels and wires them to one workspace. It holds no values of its own.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(const QString& recoveryFolder);
    ~MainWindow() override;

    Workspace& workspace() { return workspace_; }
    Player& player() { return player_; }
    GameSync& gameSync() { return gameSync_; }
    FileActions& files() { return files_; }

    /// What can wait until the first frame is up: gamepads, and work that a crash left behind.
    void finishStarting();

protected:
    void closeEvent(QCloseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    friend class Menus;

    void placePanels();
    void addDock(const QString& title, QWidget* panel, Qt::DockWidgetArea area);
    void focusTab();
    void resetLayout();
    void showTitle();
    void offerRecovery();

    Workspace workspace_;
    Player player_;
    AutoExport autoExport_;
    GameSync gameSync_{workspace_};
    FileActions files_;
    Recovery recovery_;
    Gamepad gamepad_;
    Preview* preview_;
    ConstantsPanel* constants_;
    ChecksPanel* checks_;
    MatchPanel* match_;
    LevelPanel* level_;
    GamePanel* game_ = nullptr;
    QTabWidget* tabs_;
    QSplitter* splitter_;
    QByteArray firstLayout_;
};

} // namespace hangtime
