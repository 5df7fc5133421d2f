#pragma once

#include "core/measure/frame_rates.h"
#include "widgets/panels/cell_table.h"
#include "widgets/panels/panel.h"
#include "widgets/session/job.h"

namespace hangtime {

/// Checks and outcomes at common frame rates, for games that step once per frame.
class RatesPanel : public Panel {
    Q_OBJECT

public:
    explicit RatesPanel(Workspace& workspace);

protected:
    void refresh() override;
    void hideEvent(QHideEvent* /*event*/) override { job_.cancel(); }

private:
    void showTable(const std::vector<AtFrameRate>& rates);

    CellTable* table_;
    Job job_;
};

} // namespace hangtime
