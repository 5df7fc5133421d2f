#pragma once

#include "core/measure/safe_ranges.h"
#include "widgets/session/workspace.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QLabel;
class QToolButton;

namespace hangtime {

class NumberField;
class TrackSlider;

/// The controls of one constant: a slider and a field, a check box, or a list of choices.
class ConstantRow : public QWidget {
    Q_OBJECT

public:
    ConstantRow(Workspace& workspace, std::size_t constant);

    void refresh();
    /// Fits the slider's span to the value again, for a preset of another scale.
    void forgetSpan() { span_.reset(); }

    /// Null for a switch or a choice.
    TrackSlider* slider() const { return slider_; }
    SliderSpan span() const { return {index_, span_.value_or(Limits{})}; }
    /// `failing` says that a check fails at the current values.
    void showSafeRange(const SafeRange& range, bool failing);

protected:
    bool event(QEvent* event) override;

private:
    QLayout* makeNumberControls();
    QLayout* makeChoiceControls();
    void showCondition();
    void setValue(double value);
    void refreshNumber(double value);
    double valueAt(int position) const;
    double placeOf(double value) const;
    QString tip() const;

    Workspace& workspace_;
    std::size_t index_;
    const Constant& constant_;
    std::optional<Limits> span_;
    double spanTileSize_ = 0;
    double step_ = 1; ///< between slider positions: a round number
    QLabel* label_;
    QToolButton* reset_;
    QLabel* condition_;
    QLabel* code_ = nullptr;
    QLabel* ticks_ = nullptr;
    QLabel* unit_ = nullptr;
    NumberField* field_ = nullptr;
    TrackSlider* slider_ = nullptr;
    QCheckBox* toggle_ = nullptr;
    QComboBox* choices_ = nullptr;
};

} // namespace hangtime
