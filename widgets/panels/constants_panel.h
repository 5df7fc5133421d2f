#pragma once

#include "widgets/panels/constant_row.h"
#include "widgets/panels/panel.h"
#include "widgets/session/job.h"

#include <set>

class QBoxLayout;
class QLineEdit;
class QScrollArea;

namespace hangtime {

/// The numbers and the constants in use, in collapsible groups, with the safe range on each slider.
/// Its filter also finds those that are rare, switched off or locked.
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
        std::vector<std::size_t> knobs;
        std::optional<bool> shownOpen;
    };

    Group& groupNamed(const QString& name, QBoxLayout* list);
    QWidget* makeEngineRow();
    void followNumbers();
    void forgetSpans();
    bool isSearching() const;
    std::vector<bool> listedKnobs();
    void refreshGroup(Group& group, const std::vector<bool>& knobsListed);
    void mendTabOrder();
    void findSafeRanges();
    void showSafeRanges(const std::vector<SafeRange>& ranges, bool final);

    QLineEdit* filter_;
    QScrollArea* scroll_;
    QLabel* nothingFound_ = nullptr;
    QToolButton* addNumber_ = nullptr;
    QToolButton* showLocked_ = nullptr;
    QWidget* engineRow_ = nullptr;
    QComboBox* engine_ = nullptr;
    std::vector<Group> groups_;      ///< the numbers come first
    std::vector<ConstantRow*> rows_; ///< by knob; each is made when it is first shown
    std::vector<Number> numbers_;    ///< that the rows are for, without their values
    std::vector<Formula> formulas_;  ///< that the sliders' spans were fitted to
    /// A rare constant stays once it has been used, so that it does not vanish under the pointer.
    std::set<std::size_t> hasBeenShown_;
    bool tabOrderStale_ = false;
    Job safeRanges_;
};

} // namespace hangtime
