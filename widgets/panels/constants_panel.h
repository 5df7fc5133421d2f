#pragma once

#include "widgets/panels/constant_row.h"
#include "widgets/panels/panel.h"
#include "widgets/session/job.h"

class QBoxLayout;
class QLineEdit;
class QScrollArea;

namespace hangtime {

/// Every constant in collapsible groups, with a filter and the safe range on each slider.
class ConstantsPanel : public Panel {
    Q_OBJECT

public:
    explicit ConstantsPanel(Workspace& workspace);

    void focusFilter();
    QSize sizeHint() const override { return {290, 500}; }

protected:
    void rebuild() override;
    void refresh() override;
    void hideEvent(QHideEvent* /*event*/) override { safeRanges_.cancel(); }

private:
    struct Group {
        QToolButton* header = nullptr;
        QBoxLayout* rows = nullptr;
        std::vector<std::size_t> constants;
    };

    Group& groupNamed(const QString& name, QBoxLayout* list);
    QWidget* makeEngineRow();
    bool passesFilter(const Constant& constant) const;
    void refreshGroup(const Group& group);
    void mendTabOrder();
    void findSafeRanges();
    void showSafeRanges(const std::vector<SafeRange>& ranges, bool final);

    QLineEdit* filter_;
    QScrollArea* scroll_;
    QLabel* nothingFound_ = nullptr;
    QWidget* engineRow_ = nullptr;
    QComboBox* engine_ = nullptr;
    std::vector<Group> groups_;
    std::vector<ConstantRow*> rows_; ///< by constant; each is made when it is first shown
    bool tabOrderStale_ = false;
    Job safeRanges_;
};

} // namespace hangtime
