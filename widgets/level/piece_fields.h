#pragma once

#include "widgets/level/level_editor.h"

#include <array>

class QCheckBox;
class QLabel;
class QLineEdit;

namespace hangtime {

class NumberField;

/// The selection in numbers, so that the keyboard can do all that the mouse can.
class PieceFields : public QWidget {
    Q_OBJECT

public:
    PieceFields(Workspace& workspace, LevelEditor& editor);

    void refresh();

private:
    QLayout* makeRectFields();
    void changeDetail(const std::function<void(Piece::Detail&)>& change);
    void commitPoints();

    Workspace& workspace_;
    LevelEditor& editor_;
    std::array<NumberField*, 4> rect_{}; ///< left, bottom, width, height
    QLabel* detailLabel_;
    QLineEdit* points_;
    NumberField* speed_;
    NumberField* seconds_;
    QLabel* secondsLabel_;
    QCheckBox* oneWay_;
};

} // namespace hangtime
