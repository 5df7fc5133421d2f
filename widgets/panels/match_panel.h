#pragma once

#include "core/match/match.h"
#include "widgets/charts/chart_view.h"
#include "widgets/panels/panel.h"
#include "widgets/session/job.h"

class QLabel;
class QPlainTextEdit;
class QPushButton;

namespace hangtime {

/// A game's recording over the preset's replay of it, and the controller that explains it.
class MatchPanel : public Panel {
    Q_OBJECT

public:
    explicit MatchPanel(Workspace& workspace);

    void chooseRecording();
    /// Throws InputError, and then keeps the recording that it had.
    void openRecording(const QString& path);
    /// Asks for a recording and the game's scale, and opens a new preset with what matches.
    void newFromMyGame();

protected:
    void refresh() override;
    void hideEvent(QHideEvent* event) override;

private:
    void showVerification(Verification verification);
    void showMatch(Match match);
    void showNothing(const QString& reason, const char* role);
    QString report(const Match& match) const;
    void plot();
    void apply();

    std::shared_ptr<const Recording> recording_;
    QString fileName_;
    Verification verification_;
    std::optional<Match> match_;       ///< only while it is current
    std::optional<Setup> awaitsMatch_; ///< a new preset's values, which the match is to replace
    QLabel* verdict_;
    QPlainTextEdit* report_;
    QPushButton* apply_;
    ChartView* heights_;
    ChartView* distances_;
    // Verifying is quick enough to follow a slider, so it does not wait for a match.
    Job verifying_;
    Job matching_;
};

} // namespace hangtime
