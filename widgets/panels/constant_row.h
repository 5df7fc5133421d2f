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

/// The controls of one constant or number: a slider and a field, a check box, or a list of choices.
/// A number's row lasts only while the preset has the same numbers.
class ConstantRow : public QWidget {
    Q_OBJECT

public:
    ConstantRow(Workspace& workspace, std::size_t knob);

    void refresh();
    /// Fits the slider's span to the value again, for a preset of another scale.
    void forgetSpan() { span_.reset(); }
    /// For a number that has gone: the row takes no more input, and is deleted soon.
    void retire();

    /// Null for a switch or a choice.
    TrackSlider* slider() const { return slider_; }
    SliderSpan span() const { return {index_, span_.value_or(Limits{})}; }
    /// `failing` says that a check fails at the current values.
    void showSafeRange(const SafeRange& range, bool failing);

protected:
    bool event(QEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    QLayout* makeNumberControls();
    QLayout* makeChoiceControls();
    QLayout* makeCaption();
    void showCaption();
    void showMenu(QPoint place);
    /// Throws InputError.
    void setValue(double value);
    /// For controls that cannot show a refusal themselves.
    void offerValue(double value);
    void refreshNumber(double value);
    double valueAt(int position) const;
    double placeOf(double value) const;
    QString tip() const;

    Workspace& workspace_;
    std::size_t index_;
    std::string numberName_; ///< empty for a constant
    Constant constant_;
    std::optional<Limits> span_;
    double spanTileSize_ = 0;
    double step_ = 1; ///< between slider positions: a round number
    QLabel* label_;
    QToolButton* reset_;
    QToolButton* more_;
    QLabel* caption_ = nullptr;
    QToolButton* lock_ = nullptr;
    QLabel* code_ = nullptr;
    QLabel* ticks_ = nullptr;
    QLabel* unit_ = nullptr;
    NumberField* field_ = nullptr;
    TrackSlider* slider_ = nullptr;
    QCheckBox* toggle_ = nullptr;
    QComboBox* choices_ = nullptr;
};

} // namespace hangtime
