#pragma once

#include "widgets/charts/chart_view.h"
#include "widgets/panels/panel.h"
#include "widgets/play/player.h"

class QComboBox;

namespace hangtime {

/// The jump arcs, whose apex and landing can be dragged, and height and speed against time.
class ChartsPanel : public Panel {
    Q_OBJECT

public:
    ChartsPanel(Workspace& workspace, Player& player);

    /// The pick-lists, for the window to place beside the tabs.
    QWidget* controls() const { return controls_; }

protected:
    void rebuild() override;
    void refresh() override;

private:
    bool showsTake() const;
    void refreshArcs();
    void refreshTimeCharts();
    void followPlay();
    void showCursor();
    void dragHandle(int handle, QPointF place);

    Player& player_;
    ChartView* arcs_;
    ChartView* height_;
    ChartView* speed_;
    QComboBox* source_;
    QComboBox* speedKind_;
    QWidget* controls_ = nullptr;
    bool pinnedArcsStale_ = true;
    bool pinnedTimesStale_ = true;
    QTimer throttle_;
    Setup grabbed_; ///< the values when the drag began
};

} // namespace hangtime
