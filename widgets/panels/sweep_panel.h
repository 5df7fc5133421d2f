#pragma once

#include "widgets/charts/chart_view.h"
#include "widgets/charts/heat_map.h"
#include "widgets/panels/panel.h"
#include "widgets/panels/sweep_axis_picker.h"
#include "widgets/session/job.h"

class QProgressBar;
class QPushButton;

namespace hangtime {

/// An outcome over one knob or two. Pointing previews a cell's arc, and a click adopts it.
class SweepPanel : public Panel {
    Q_OBJECT

public:
    explicit SweepPanel(Workspace& workspace);

protected:
    void rebuild() override;
    void refresh() override;
    void hideEvent(QHideEvent* event) override;

private:
    struct Result {
        SweepPlan plan;
        std::vector<SweepCell> cells;
        double valueFactor = 1;
        std::shared_ptr<const HeatMap> map; ///< null for a line
    };

    SweepPlan plan() const;
    void start(const SweepPlan& plan);
    void showResult();
    std::optional<Setup> setupAt(std::optional<std::size_t> cell) const;
    void previewCell(std::optional<std::size_t> cell);
    double valueFactor() const;
    double factorOf(const SweepAxis& axis) const;
    std::optional<std::size_t> cellAt(QPointF place) const;
    QString describe(std::size_t cell) const;

    QComboBox* outcome_;
    SweepAxisPicker* across_;
    SweepAxisPicker* up_;
    QComboBox* detail_;
    QPushButton* run_;
    QProgressBar* progress_;
    ChartView* chart_;
    ChartView* arcs_;
    std::optional<Result> result_; ///< only while it is current
    double tileSize_ = 0;          ///< that the ranges were chosen for
    bool refit_ = false;
    Job job_;
};

} // namespace hangtime
