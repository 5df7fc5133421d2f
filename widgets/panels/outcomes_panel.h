#pragma once

#include "widgets/panels/cell_table.h"
#include "widgets/panels/panel.h"

class QBoxLayout;
class QLabel;
class QScrollBar;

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
    void resizeEvent(QResizeEvent* event) override;

private:
    void listPins();
    QString describe(const Pin& pin) const;
    bool differs(const Pin& pin, std::size_t knob) const;
    std::span<const Pin> pinsInView() const;
    CellRow outcomeRow(std::size_t outcome) const;
    std::optional<CellRow> differingKnobRow(std::size_t knob) const;

    QBoxLayout* pinList_;
    std::vector<QLabel*> pinNames_;
    std::size_t pinCount_ = 0;
    bool compact_ = false; ///< too narrow for the pins' values beside the differences
    CellTable* table_;
    QScrollBar* pinScroll_; ///< moves the pins' columns, and leaves the names in place
};

} // namespace hangtime
