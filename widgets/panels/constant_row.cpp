#include "widgets/panels/constant_row.h"

#include "core/controller/ticks.h"
#include "core/model/integrators.h"
#include "widgets/charts/curves.h"
#include "widgets/controls/number_field.h"
#include "widgets/controls/parts.h"
#include "widgets/controls/track_slider.h"
#include "widgets/panels/constant_words.h"

#include <QCheckBox>
#include <QFontDatabase>
#include <QHelpEvent>
#include <QToolTip>

namespace hangtime {

ConstantRow::ConstantRow(Workspace& workspace, std::size_t constant)
    : workspace_(workspace), index_(constant), constant_(workspace.mode().constants[constant]),
      label_(makeLabel(toQt(constant_.label))),
      reset_(makeIconButton("reset", "Reset " + label_->text())),
      condition_(makeLabel({}, "aside")) {
    setObjectName(toQt(constant_.key));
    label_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    condition_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    reset_->setProperty("role", "small");
    reset_->setFixedSize(18, 18);
    connect(reset_, &QToolButton::clicked, this,
            [this] { setValue(workspace_.baseline()[index_]); });

    QLayout* controls = nullptr;
    if (constant_.isNumeric()) {
        controls = makeNumberControls();
    } else if (constant_.kind == Constant::Kind::Switch) {
        toggle_ = new QCheckBox;
        toggle_->setAccessibleName(label_->text());
        toggle_->setFocusPolicy(Qt::TabFocus);
        connect(toggle_, &QCheckBox::clicked, this, [this](bool on) { setValue(on ? 1 : 0); });
        controls = row({{label_, 1}, reset_, toggle_}, 0, 4);
    } else {
        controls = makeChoiceControls();
    }
    setLayout(column({controls, condition_}, 0, 0));
    setFocusProxy(field_ != nullptr    ? field_
                  : toggle_ != nullptr ? static_cast<QWidget*>(toggle_)
                                       : choices_);
    layout()->setContentsMargins(6, 2, 0, 3);
}

QLayout* ConstantRow::makeChoiceControls() {
    choices_ = makeComboBox(label_->text());
    for (std::size_t choice = 0; choice < constant_.choices.size(); ++choice)
        choices_->addItem(choiceLabel(workspace_.mode(), index_, static_cast<double>(choice)));
    choices_->setToolTip({});
    connect(choices_, &QComboBox::activated, this, [this](int choice) { setValue(choice); });
    if (index_ != integratorIndex)
        return row({{label_, 1}, reset_, choices_}, 0, 4);

    code_ = makeLabel({}, "code");
    code_->setAccessibleName("The order of a tick, as code");
    code_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QFont fixed = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    fixed.setPointSizeF(font().pointSizeF() * 0.85);
    code_->setFont(fixed);
    label_->setMinimumHeight(reset_->height());
    return column({row({{label_, 1}, reset_}, 0, 4), choices_, code_}, 0, 4);
}

QLayout* ConstantRow::makeNumberControls() {
    ticks_ = makeLabel({}, "muted");
    ticks_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    ticks_->setFixedSize(constant_.unit == Unit::Duration ? fontMetrics().size(0, "000 ticks")
                                                          : QSize(0, 0));
    unit_ = makeLabel({}, "muted");
    slider_ = new TrackSlider(label_->text());
    field_ = new NumberField(label_->text(), [this](double typed) {
        const double factor = workspace_.constantUnits().factor(constant_.unit);
        setValue(factor == 1 ? typed : roundToDigits(typed / factor, 15));
    });
    connect(field_, &NumberField::refused, &workspace_, &Workspace::problem);
    connect(field_, &NumberField::nudged, this,
            [this](int steps) { slider_->setValue(slider_->value() + steps); });
    connect(slider_, &QSlider::sliderPressed, &workspace_, &Workspace::beginGesture);
    connect(slider_, &QSlider::sliderReleased, &workspace_, &Workspace::endGesture);
    connect(slider_, &QSlider::valueChanged, this,
            [this](int position) { setValue(valueAt(position)); });
    return column({row({{label_, 1}, reset_, ticks_, field_, unit_}, 0, 4), slider_}, 0, 0);
}

void ConstantRow::setValue(double value) {
    workspace_.edit("Change " + label_->text().toLower(),
                    [&](Preset& preset) { preset.setup.set(index_, value); });
}

void ConstantRow::refresh() {
    const double value = workspace_.setup().values[index_];
    const bool changed = value != workspace_.baseline()[index_];
    setRole(label_, !workspace_.setup().uses(index_) ? "muted" : changed ? "changed" : "");
    reset_->setVisible(changed);
    if (toggle_ != nullptr)
        toggle_->setChecked(value != 0);
    else if (choices_ != nullptr)
        choices_->setCurrentIndex(static_cast<int>(value));
    else
        refreshNumber(value);
    if (code_ != nullptr)
        code_->setText(toQt(joined(tickOrders.at(static_cast<std::size_t>(value)).code, "\n")));
    showCondition();
}

/// A constant that has no effect says what it needs, in place of its slider.
void ConstantRow::showCondition() {
    const QString condition = missingCondition(workspace_.setup(), index_);
    const bool isUsed = condition.isEmpty();
    condition_->setText(condition);
    condition_->setVisible(!isUsed);
    focusProxy()->setEnabled(isUsed);
    if (slider_ != nullptr)
        slider_->setVisible(isUsed);
}

void ConstantRow::refreshNumber(double value) {
    const Setup& setup = workspace_.setup();
    const QSignalBlocker quiet(slider_);
    const bool rescaled = std::exchange(spanTileSize_, setup.tileSize) != setup.tileSize;
    const bool dwarfed = span_ && value > 0 && value < 2 * step_ &&
                         constant_.kind == Constant::Kind::Number && field_->hasFocus();
    if (!span_ || !span_->contains(value) || rescaled || dwarfed) {
        span_ = setup.comfortableSpan(index_);
        const bool whole = constant_.kind == Constant::Kind::Count || constant_.unit == Unit::Hertz;
        step_ = std::max(tickInterval(*span_, 300), whole ? 1.0 : 0.0);
        slider_->setRange(static_cast<int>(std::floor(span_->low / step_ + 1e-9)),
                          static_cast<int>(std::ceil(span_->high / step_ - 1e-9)));
        slider_->setStretches({});
    }
    slider_->setValue(qRound(value / step_));

    std::vector<TrackSlider::Mark> marks;
    for (const Pin& pin : workspace_.pins())
        if (const double pinned = pin.setup.values[index_];
            pinned != value && span_->contains(pinned))
            marks.push_back({placeOf(pinned), pin.series});
    slider_->setMarks(std::move(marks));

    const UnitSystem units = workspace_.constantUnits();
    const double factor = units.factor(constant_.unit);
    field_->setValue(value * factor, factor == 1 ? 12 : 5);
    if (const QString unit = toQt(units.label(constant_.unit));
        unit != unit_->text() || unit.isEmpty()) {
        unit_->setText(unit);
        unit_->setFixedWidth(fontMetrics().horizontalAdvance(toQt(
                                 std::max(units.label(Unit::Accel), units.label(Unit::AngularAccel),
                                          [](auto a, auto b) { return a.size() < b.size(); }))) +
                             2);
    }
    if (constant_.unit == Unit::Duration) {
        const Tick ticks = toTicks(value, setup.tickRate());
        ticks_->setText(units.tickRate > 0
                            ? quantityText(value, Unit::Duration, {}, 3)
                            : QString::number(ticks) + (ticks == 1 ? " tick" : " ticks"));
    }
}

double ConstantRow::valueAt(int position) const {
    return std::clamp(roundToDigits(position * step_, 12), span_->low, span_->high);
}

double ConstantRow::placeOf(double value) const {
    return (value / step_ - slider_->minimum()) / (slider_->maximum() - slider_->minimum());
}

void ConstantRow::showSafeRange(const SafeRange& range, bool failing) {
    const std::vector<Check>& checks = workspace_.preset().checks;
    std::vector<TrackSlider::Stretch> stretches;
    for (const Stretch& stretch : range.stretches) {
        const double from = placeOf(stretch.values.low);
        const double border = stretches.empty() ? 0 : (stretches.back().to + from) / 2;
        if (!stretches.empty())
            stretches.back().to = border;
        stretches.push_back(
            {border, placeOf(stretch.values.high),
             stretch.broken ? "Breaks: " + toQt(checks[*stretch.broken].name) : QString()});
    }
    const bool couldPass = std::any_of(range.stretches.begin(), range.stretches.end(),
                                       [](const Stretch& each) { return !each.broken; });
    slider_->setStretches(std::move(stretches), failing && couldPass);
}

bool ConstantRow::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    QToolTip::showText(static_cast<QHelpEvent*>(event)->globalPos(), plainTip(tip()), this);
    return true;
}

QString ConstantRow::tip() const {
    const double opened = workspace_.baseline()[index_];
    QString text = toQt(constant_.help);
    if (constant_.isNumeric())
        text = "Raising it " + text.left(1).toLower() + text.mid(1);
    text += '\n' + toQt(constant_.key);
    if (index_ == integratorIndex)
        text += ": " + toQt(valueText(constant_, workspace_.setup().values[index_]));
    if (opened != workspace_.setup().values[index_])
        text += ", changed from " + toQt(valueText(constant_, opened));
    else if (workspace_.preset().isPublished(index_))
        text += ", as published";
    return text;
}

} // namespace hangtime
