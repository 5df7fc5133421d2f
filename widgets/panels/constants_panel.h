#pragma once

#include "widgets/panels/constant_row.h"
#include "widgets/panels/panel.h"
#include "widgets/session/job.h"

#include <set>

class QBoxLayout;
class QLineEdit;
class QScrollArea;

namespace hangtime {

/// The constants in use, in collapsible groups, with the safe range on each slider. Its filter also
/// finds those that are rare or switched off.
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
        std::optional<bool> shownOpen;
    };

    Group& groupNamed(const QString& name, QBoxLayout* list);
    QWidget* makeEngineRow();
    bool isSearching() const;
    std::vector<bool> listedConstants();
    void refreshGroup(Group& group, const std::vector<bool>& constantsListed);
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
    /// A rare constant stays once it has been used, so that it does not vanish under the pointer.
    std::set<std::size_t> hasBeenShown_;
    bool tabOrderStale_ = false;
    Job safeRanges_;
};

} // namespace hangtime
