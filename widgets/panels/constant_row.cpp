#include "widgets/panels/constant_row.h"

#include "core/controller/ticks.h"
#include "core/model/integrators.h"
#include "core/model/numbers.h"
#include "widgets/charts/curves.h"
#include "widgets/controls/elided_label.h"
#include "widgets/controls/number_field.h"
#include "widgets/controls/parts.h"
#include "widgets/controls/track_slider.h"
#include "widgets/panels/constant_words.h"
#include "widgets/panels/number_actions.h"
#include "widgets/panels/number_words.h"

#include <QCheckBox>
#include <QFontDatabase>
#include <QHelpEvent>
#include <QMenu>
#include <QToolTip>

namespace hangtime {

ConstantRow::ConstantRow(Workspace& workspace, std::size_t knob)
    : workspace_(workspace), index_(knob), constant_(workspace.setup().about(knob)),
      label_(new ElidedLabel(toQt(constant_.label))),
      reset_(makeIconButton("reset", "Reset " + label_->text())),
      more_(makeIconButton("more", "More for " + label_->text())) {
    if (workspace.setup().isNumber(knob)) {
        numberName_ = constant_.key;
        constant_.key = constant_.label = numberName_; // the setup's own texts do not last
    }
    setObjectName((numberName_.empty() ? "" : "number ") + toQt(constant_.key));
    for (QToolButton* button : {reset_, more_}) {
        button->setProperty("role", "small");
        button->setFixedSize(18, 18);
    }
    more_->setFocusPolicy(Qt::NoFocus);
    more_->hide(); // until the pointer comes
    connect(more_, &QToolButton::clicked, this,
            [this] { showMenu(more_->mapToGlobal(more_->rect().bottomLeft())); });
    connect(reset_, &QToolButton::clicked, this,
            [this] { offerValue(workspace_.baseline(index_)); });

    QLayout* controls = nullptr;
    if (constant_.isNumeric()) {
        controls = makeNumberControls();
    } else if (constant_.kind == Constant::Kind::Switch) {
        toggle_ = new QCheckBox;
        toggle_->setAccessibleName(label_->text());
        toggle_->setFocusPolicy(Qt::TabFocus);
        connect(toggle_, &QCheckBox::clicked, this, [this](bool on) { offerValue(on ? 1 : 0); });
        controls = row({{label_, 1}, more_, reset_, toggle_}, 0, 4);
    } else {
        controls = makeChoiceControls();
    }
    label_->setMinimumHeight(more_->height());
    setLayout(column({controls, makeCaption()}, 0, 0));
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
    connect(choices_, &QComboBox::activated, this, [this](int choice) { offerValue(choice); });
    if (index_ != integratorIndex)
        return row({{label_, 1}, more_, reset_, choices_}, 0, 4);

    code_ = makeLabel({}, "code");
    code_->setAccessibleName("The order of a tick, as code");
    code_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QFont fixed = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    fixed.setPointSizeF(font().pointSizeF() * 0.85);
    code_->setFont(fixed);
    return column({row({{label_, 1}, more_, reset_}, 0, 4), choices_, code_}, 0, 4);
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
            [this](int position) { offerValue(valueAt(position)); });
    return column({row({{label_, 1}, more_, reset_, ticks_, field_, unit_}, 0, 4), slider_}, 0, 0);
}

QLayout* ConstantRow::makeCaption() {
    caption_ = new ElidedLabel({}, "aside");
    lock_ = new QToolButton;
    lock_->setProperty("role", "link");
    lock_->setFocusPolicy(Qt::TabFocus);
    connect(lock_, &QToolButton::clicked, this,
            [this] { toggleLock(workspace_, *window(), constant_.key); });
    return row({{caption_, 1}, lock_}, 0, 4);
}

void ConstantRow::setValue(double value) {
    if (numberName_.empty())
        workspace_.edit("Change " + label_->text().toLower(),
                        [&](Preset& preset) { preset.setup.set(index_, value); });
    else
        workspace_.edit("Change " + label_->text(),
                        [&](Preset& preset) { setNumber(preset.setup, numberName_, value); });
}

void ConstantRow::offerValue(double value) {
    try {
        setValue(value);
    } catch (const InputError& error) {
        emit workspace_.problem(toQt(error.what()));
        refresh();
    }
}

void ConstantRow::retire() {
    if (slider_->isSliderDown())
        QMetaObject::invokeMethod(&workspace_, &Workspace::endGesture, Qt::QueuedConnection);
    for (QWidget* control : findChildren<QWidget*>())
        control->blockSignals(true);
    hide();
    deleteLater();
}

void ConstantRow::refresh() {
    const Setup& setup = workspace_.setup();
    const double value = setup[index_];
    const bool changed = value != workspace_.baseline(index_) && setup.isFree(index_);
    const bool isLocked = !setup.isFree(index_) && setup.formulaOf(index_) == nullptr;
    setRole(label_, !setup.uses(index_) || isLocked ? "muted" : changed ? "changed" : "");
    reset_->setVisible(changed);
    if (toggle_ != nullptr)
        toggle_->setChecked(value != 0);
    else if (choices_ != nullptr)
        choices_->setCurrentIndex(static_cast<int>(value));
    else
        refreshNumber(value);
    if (code_ != nullptr)
        code_->setText(toQt(joined(tickOrders.at(static_cast<std::size_t>(value)).code, "\n")));
    showCaption();
}

/// A constant that has no effect, or is not free, says why in place of its slider.
void ConstantRow::showCaption() {
    const Setup& setup = workspace_.setup();
    const QString condition = missingCondition(setup, index_);
    const bool isFree = setup.isFree(index_);
    const bool isUnlocked = setup.unlocked.contains(index_);
    if (!condition.isEmpty())
        caption_->setText(condition);
    else if (numberName_.empty())
        caption_->setText(constantCaption(setup, index_, workspace_.constantUnits()));
    else
        caption_->setText(numberCaption(workspace_.preset(), label_->text()));
    const bool needsCode = isUnlocked && std::ranges::count(needingCode(setup), index_) > 0;
    setRole(caption_, !condition.isEmpty() ? "aside" : needsCode ? "warning" : "caption");
    caption_->setVisible(!caption_->text().isEmpty());
    lock_->setText(isUnlocked ? "Lock" : "Unlock");
    lock_->setAccessibleName(lock_->text() + ' ' + label_->text());
    lock_->setVisible(isUnlocked ||
                      (!isFree && condition.isEmpty() && setup.formulaOf(index_) == nullptr));
    focusProxy()->setEnabled(isFree && condition.isEmpty());
    if (slider_ != nullptr) {
        slider_->setVisible(isFree && condition.isEmpty());
        setRole(field_, isFree ? "number" : "result");
    }
}

void ConstantRow::showMenu(QPoint place) {
    auto* menu = new QMenu(window());
    menu->setAttribute(Qt::WA_DeleteOnClose);
    addKnobActions(*menu, workspace_, *window(), index_);
    connect(&workspace_, &Workspace::changed, menu, &QMenu::close); // it is about what was there
    menu->popup(place);
}

void ConstantRow::contextMenuEvent(QContextMenuEvent* event) {
    showMenu(event->globalPos());
}

void ConstantRow::refreshNumber(double value) {
    const Setup& setup = workspace_.setup();
    const QSignalBlocker quiet(slider_);
    const bool rescaled = std::exchange(spanTileSize_, setup.tileSize) != setup.tileSize;
    const bool dwarfed = span_ && value != 0 && std::abs(value) < 2 * step_ &&
                         constant_.kind == Constant::Kind::Number && field_->hasFocus();
    if (!span_ || !span_->contains(value) || rescaled || dwarfed) {
        span_ = setup.comfortableSpan(index_);
        if (span_->low == span_->high) // a formula allows nothing else
            span_->high += 1;
        const bool whole = constant_.kind == Constant::Kind::Count || constant_.unit == Unit::Hertz;
        step_ = std::max(tickInterval(*span_, 300), whole ? 1.0 : 0.0);
        slider_->setRange(static_cast<int>(std::floor(span_->low / step_ + 1e-9)),
                          static_cast<int>(std::ceil(span_->high / step_ - 1e-9)));
        slider_->setStretches({});
    }
    slider_->setValue(qRound(value / step_));

    std::vector<TrackSlider::Mark> marks;
    for (const Pin& pin : workspace_.pins())
        if (const double pinned = valueIn(pin.setup, setup, index_).value_or(value);
            pinned != value && span_->contains(pinned))
            marks.push_back({placeOf(pinned), pin.series});
    slider_->setMarks(std::move(marks));

    const UnitSystem units = workspace_.constantUnits();
    const double factor = units.factor(constant_.unit);
    field_->setValue(value * factor, factor == 1 && setup.isFree(index_) ? 12 : 5);
    const QString unit =
        toQt(numberName_.empty() ? units.label(constant_.unit)
                                 : workspace_.preset().units().label(unitOfNumber(setup, index_)));
    if (unit != unit_->text() || unit.isEmpty()) {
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
        stretches.push_back({border, placeOf(stretch.values.high),
                             stretch.broken
                                 ? "Breaks: " + toQt(nameOfBroken(checks, *stretch.broken))
                                 : QString()});
    }
    const bool couldPass = std::any_of(range.stretches.begin(), range.stretches.end(),
                                       [](const Stretch& each) { return !each.broken; });
    slider_->setStretches(std::move(stretches), failing && couldPass);
}

bool ConstantRow::event(QEvent* event) {
    if (event->type() == QEvent::Enter || event->type() == QEvent::Leave)
        more_->setVisible(event->type() == QEvent::Enter);
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    QToolTip::showText(static_cast<QHelpEvent*>(event)->globalPos(), plainTip(tip()), this);
    return true;
}

QString ConstantRow::tip() const {
    const Setup& setup = workspace_.setup();
    const double opened = workspace_.baseline(index_);
    QString text = toQt(constant_.help);
    if (!numberName_.empty())
        text = numberTip(setup, index_);
    else if (constant_.isNumeric())
        text = "Raising it " + text.left(1).toLower() + text.mid(1);
    if (caption_->isVisible()) // which may be cut short
        text += '\n' + caption_->text();
    text += '\n' + toQt(constant_.key);
    if (index_ == integratorIndex)
        text += ": " + toQt(valueText(constant_, setup[index_]));
    if (opened != setup[index_])
        text += ", changed from " + toQt(valueText(constant_, opened));
    else if (workspace_.preset().isPublished(index_))
        text += ", as published";
    return text;
}

} // namespace hangtime
