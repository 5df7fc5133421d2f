#pragma once

#include "widgets/panels/cell_table.h"
#include "widgets/panels/panel.h"
#include "widgets/session/job.h"

class QLabel;
class QToolButton;

namespace hangtime {

/// "✓ +76 px", "✗ −3 px" or "✗ no value".
Cell verdictCell(const Verdict& verdict, const Outcome& outcome, const UnitSystem& units);

/// The preset's checks, each with its verdict and margin.
class ChecksPanel : public Panel {
    Q_OBJECT

public:
    explicit ChecksPanel(Workspace& workspace);

    void addCheck();
    QSize sizeHint() const override { return {350, 170}; }

protected:
    void refresh() override;
    void hideEvent(QHideEvent* /*event*/) override { search_.cancel(); }

private:
    using Verdicts = std::vector<std::optional<Verdict>>; ///< none while a search is under way

    void showVerdicts(const Verdicts& verdicts);
    void editCheck(std::size_t index);
    void removeSelected();

    CellTable* table_;
    QLabel* summary_;
    QToolButton* edit_;
    QToolButton* remove_;
    Job search_;
};

} // namespace hangtime
