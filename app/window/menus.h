#pragma once

#include "app/window/main_window.h"

#include <QUndoGroup>

namespace hangtime {

/// The window's menus, shortcuts and toolbar.
class Menus : public QObject {
    Q_OBJECT

public:
    explicit Menus(MainWindow& window);

protected:
    bool eventFilter(QObject* field, QEvent* event) override;

private:
    template <class Act>
    QAction* add(QMenu* menu, const QString& text, const QKeySequence& keys, Act act);
    template <class Act>
    void addSetting(QMenu* menu, const QString& text, const QString& key, Act act);

    void addFileMenu();
    void addEditMenu();
    void addPlayMenu();
    void addCompareMenu();
    void addLevelMenu();
    void addViewMenu();
    void addHelpMenu();
    void listPinnable();
    void pin(const std::function<Preset()>& preset);

    MainWindow& window_;
    Workspace& workspace_;
    Player& player_;
    FileActions& files_;
    QUndoGroup history_;
    QAction* pin_ = nullptr;
    QAction* export_ = nullptr;
    QAction* openGame_ = nullptr;
    QAction* writeToGame_ = nullptr;
    QMenu* pinOthers_ = nullptr;
};

/// The theme that the user last chose.
void applyRememberedTheme();

} // namespace hangtime
