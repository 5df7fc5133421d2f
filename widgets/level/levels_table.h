#pragma once

#include "widgets/level/reach_model.h"
#include "widgets/panels/cell_table.h"

namespace hangtime {

/// A row for each of a game's levels: the goals reached before and after, and the tightest jump.
class LevelsTable : public CellTable {
public:
    LevelsTable() : CellTable("Levels") {}

    /// `pin` may be null.
    void showLevels(const Workspace& workspace, const ReachModel& reach, const Pin* pin);
};

} // namespace hangtime
