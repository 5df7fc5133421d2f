#pragma once

#include "widgets/level/level_editor.h"

class QLabel;

namespace hangtime {

class PieceFields;

/// The editor's tools, above the selection's fields.
class LevelTools : public QWidget {
    Q_OBJECT

public:
    LevelTools(Workspace& workspace, LevelEditor& editor);

    void refresh();

private:
    QLayout* makeToolRow();
    QLayout* makeSelectionRow();

    Workspace& workspace_;
    LevelEditor& editor_;
    QLabel* selected_;
    PieceFields* fields_;
};

} // namespace hangtime
