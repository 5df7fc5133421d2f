#pragma once

#include "core/solve/solver.h"
#include "widgets/charts/chart_view.h"
#include "widgets/panels/cell_table.h"
#include "widgets/panels/panel.h"
#include "widgets/session/job.h"

class QLabel;
class QLineEdit;
class QMenu;
class QPushButton;

namespace hangtime {

/// Type the outcomes that you want, see the constants that give them, and apply those.
class SolvePanel : public Panel {
    Q_OBJECT

public:
    explicit SolvePanel(Workspace& workspace);

protected:
    void rebuild() override;
    void refresh() override;
    void hideEvent(QHideEvent* /*event*/) override { job_.cancel(); }

private:
    void offerOutcomes();
    std::vector<std::size_t> offerKnobs();
    void showStatus(const QString& text, const char* role = "muted");
    std::vector<CellRow> rowsOf(const Solution& solution) const;
    void showSolution(const Solution& solution);
    void apply();

    QLineEdit* request_;
    QMenu* outcomes_;
    QMenu* constants_;
    QPushButton* by_;
    QPushButton* apply_;
    QLabel* status_;
    CellTable* table_;
    ChartView* arcs_;
    std::optional<Solution> solution_; ///< only while it is current
    bool applyWhenSolved_ = false;
    Job job_;
};

} // namespace hangtime
