#include "widgets/panels/rates_panel.h"

#include "core/measure/in_use.h"
#include "widgets/controls/parts.h"
#include "widgets/panels/checks_panel.h"

namespace hangtime {

RatesPanel::RatesPanel(Workspace& workspace)
    : Panel(workspace), table_(new CellTable("Frame rates")) {
    setLayout(column({table_}, 4));
}

void RatesPanel::refresh() {
    table_->setDimmed(true);
    job_.start([setup = workspace().setup(), checks = workspace().preset().checks](
                   const Supervision& watch) { return frameRateTable(setup, checks, watch); },
               [this](const auto& rates) { showTable(rates); });
}

void RatesPanel::showTable(const std::vector<AtFrameRate>& rates) {
    const Mode& mode = workspace().mode();
    UnitSystem units = workspace().outcomeUnits();
    units.tickRate = 0; // a tick is another length in each column
    std::vector<Heading> headings = {{"If the game steps once per frame", -1, Qt::AlignLeft}};
    for (const AtFrameRate& at : rates)
        headings.push_back({QString("%1 Hz").arg(at.rate),
                            at.rate == workspace().setup().tickRate() ? 0 : -1, Qt::AlignRight,
                            13});

    std::vector<CellRow> rows;
    for (const Check& check : workspace().preset().checks) {
        CellRow cells = {{toQt(check.name)}};
        for (const AtFrameRate& at : rates)
            cells.push_back(
                verdictCell(at.verdicts[rows.size()], mode.outcomes[check.outcome], units));
        rows.push_back(std::move(cells));
    }
    for (const std::size_t index : outcomesInUse(workspace().setup())) {
        const Outcome& outcome = mode.outcomes[index];
        CellRow cells = {{toQt(outcome.label), Cell::Tone::Plain, toQt(outcome.help)}};
        for (const AtFrameRate& at : rates)
            cells.push_back({quantityText(at.measurements[index], outcome.unit, units)});
        rows.push_back(std::move(cells));
    }
    table_->setContent(std::move(headings), std::move(rows));
    table_->setDimmed(false);
}

} // namespace hangtime
