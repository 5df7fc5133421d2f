#pragma once

#include "widgets/level/level_editor.h"

#include <array>

class QLabel;

namespace hangtime {

class NumberField;

/// The editor's tools, and the selection in numbers, so that the keyboard can do all of it.
class LevelTools : public QWidget {
    Q_OBJECT

public:
    LevelTools(Workspace& workspace, LevelEditor& editor);

    void refresh();

private:
    QLayout* makeToolRow();
    QLayout* makeSelectionRows();

    Workspace& workspace_;
    LevelEditor& editor_;
    QLabel* selected_;
    std::array<NumberField*, 4> fields_{}; ///< left, bottom, width, height
};

} // namespace hangtime
