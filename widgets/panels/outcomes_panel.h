#pragma once

#include "widgets/panels/cell_table.h"
#include "widgets/panels/panel.h"

class QBoxLayout;

namespace hangtime {

/// The pins, every outcome beside theirs, and the constants in which they differ.
class OutcomesPanel : public Panel {
    Q_OBJECT

public:
    explicit OutcomesPanel(Workspace& workspace);

    QSize sizeHint() const override { return {350, 440}; }

protected:
    void refresh() override;
    void changeEvent(QEvent* event) override;

private:
    void listPins();
    CellRow outcomeRow(std::size_t metric) const;
    std::optional<CellRow> differingConstantRow(std::size_t constant) const;

    QBoxLayout* pinList_;
    CellTable* table_;
};

} // namespace hangtime
