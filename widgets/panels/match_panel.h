#pragma once

#include "core/match/match.h"
#include "widgets/charts/chart_view.h"
#include "widgets/panels/panel.h"
#include "widgets/session/job.h"

class QLabel;
class QPlainTextEdit;
class QPushButton;

namespace hangtime {

/// Jumps recorded in a game, over the preset's own, and the values that explain them.
class MatchPanel : public Panel {
    Q_OBJECT

public:
    explicit MatchPanel(Workspace& workspace);

    void chooseRecording();
    /// Throws InputError, and then keeps the recording that it had.
    void openRecording(const QString& path);

protected:
    void refresh() override;
    void hideEvent(QHideEvent* /*event*/) override { job_.cancel(); }

private:
    void showMatch(const Match& match);
    QString report(const Match& match) const;
    void plotJumps(const Match& match);

    std::shared_ptr<const Recording> recording_;
    QString fileName_;
    std::optional<Values> matched_; ///< only while they are current
    QLabel* verdict_;
    QPlainTextEdit* report_;
    QPushButton* apply_;
    ChartView* chart_;
    Job job_;
};

} // namespace hangtime
