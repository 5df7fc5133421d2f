#pragma once

#include "widgets/session/auto_export.h"

#include <QToolBar>

class QButtonGroup;
class QComboBox;
class QMenu;

namespace hangtime {

/// The toolbar: which mode and preset, pinning, and export.
class PresetBar : public QToolBar {
    Q_OBJECT

public:
    struct Actions {
        QAction* pin = nullptr;
        QMenu* pinOthers = nullptr;
        QAction* exportValues = nullptr;
        QAction* openGame = nullptr;
        QAction* writeToGame = nullptr;
    };

    PresetBar(Workspace& workspace, AutoExport& autoExport, const Actions& actions);

private:
    void addExportState(AutoExport& autoExport);
    void refresh();
    void choose(int index);

    Workspace& workspace_;
    QButtonGroup* modes_;
    QComboBox* presets_;
    std::vector<Document*> listed_; ///< one per item; null for a built-in preset that is not open
};

} // namespace hangtime
