#include "widgets/panels/sweep_axis_picker.h"

#include "core/model/numbers.h"
#include "widgets/controls/number_field.h"
#include "widgets/controls/parts.h"

namespace hangtime {

SweepAxisPicker::SweepAxisPicker(Workspace& workspace, const QString& name, bool optional)
    : workspace_(workspace), optional_(optional), knob_(makeComboBox(name)) {
    const auto fieldFor = [&](const QString& end, double Limits::*member) {
        return new NumberField(name + ' ' + end, [this, member](double typed) {
            range_.*member = typed / factor();
            refreshUnits();
            emit edited();
        });
    };
    from_ = fieldFor("from", &Limits::low);
    to_ = fieldFor("to", &Limits::high);
    knob_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    setLayout(column({row({makeLabel(name, "muted"), {knob_, 1}}),
                      row({Space{}, from_, makeLabel("to", "muted"), to_})},
                     0, 3));
    connect(knob_, &QComboBox::activated, this, [this] {
        fitRange();
        emit edited();
    });
}

void SweepAxisPicker::offerKnobs(int skipped) {
    const Setup& setup = workspace_.setup();
    decltype(offered_) free;
    for (const std::size_t each : slidingKnobs(setup))
        free.emplace_back(each, toQt(setup.about(each).label));
    if (free == offered_)
        return;
    offered_ = std::move(free);
    const QString picked = knob_->currentText();
    knob_->clear();
    if (optional_)
        knob_->addItem("Nothing (a line)");
    for (const auto& [each, label] : offered_)
        knob_->addItem(label, QVariant::fromValue(each));
    if (const int same = knob_->findText(picked); same >= 0)
        return knob_->setCurrentIndex(same);

    QList<std::size_t> behindTheJump;
    for (std::size_t constant = 0; constant < setup.values.size(); ++constant)
        if (setup.about(constant).group == "Jump" && setup.about(constant).isNumeric())
            for (const std::size_t source : freeSourcesOf(setup, constant))
                if (!behindTheJump.contains(source))
                    behindTheJump.append(source);
    knob_->setCurrentIndex(skipped < behindTheJump.size()
                               ? knob_->findData(QVariant::fromValue(behindTheJump[skipped]))
                               : 0);
    fitRange();
}

void SweepAxisPicker::clear() {
    knob_->clear();
    offered_.clear();
}

std::optional<std::size_t> SweepAxisPicker::knob() const {
    const QVariant index = knob_->currentData();
    return index.isValid() ? std::optional(index.value<std::size_t>()) : std::nullopt;
}

double SweepAxisPicker::factor() const {
    return knob() ? workspace_.constantUnits().factor(workspace_.setup().about(*knob()).unit) : 1;
}

void SweepAxisPicker::fitRange() {
    if (const auto index = knob()) {
        const Setup& setup = workspace_.setup();
        const double now = setup[*index];
        const bool isWhole = setup.about(*index).kind == Constant::Kind::Count;
        range_ = setup.comfortableSpan(*index);
        if (isWhole ? std::abs(now) >= 20 && setup.isNumber(*index) : now != 0) {
            const double half = std::abs(now) / 2;
            const Limits limits = setup.formulas.empty() ? setup.about(*index).limits : range_;
            range_ = {std::max(roundToDigits(now - half, 2), limits.low),
                      std::min(roundToDigits(now + half, 2), limits.high)};
        }
    }
    refreshUnits();
}

void SweepAxisPicker::refreshUnits() {
    from_->setValue(range_.low * factor(), factor() == 1 ? 12 : 5);
    to_->setValue(range_.high * factor(), factor() == 1 ? 12 : 5);
    from_->setEnabled(knob().has_value());
    to_->setEnabled(knob().has_value());
}

std::optional<SweepAxis> SweepAxisPicker::axis(std::size_t count) const {
    const auto index = knob();
    if (!index)
        return std::nullopt;
    const Constant about = workspace_.setup().about(*index);
    if (range_.high - range_.low <= 1e-9 * std::abs(range_.high))
        refuse(toQt(about.label) + ": the range must run from low to high");
    double last = range_.high;
    if (about.kind == Constant::Kind::Count) { // whole steps
        const double step = std::ceil((range_.high - range_.low) / static_cast<double>(count - 1));
        count = static_cast<std::size_t>((range_.high - range_.low) / step) + 1;
        last = range_.low + step * static_cast<double>(count - 1);
    }
    if (count < 2)
        refuse(toQt(about.label) + ": the range must hold two whole numbers");
    SweepAxis even = evenAxis(workspace_.setup(), *index, range_.low, last, count);
    // A cell can be adopted, so its value should be short. None moves by over a tenth of a step.
    const double grain =
        std::pow(10.0, std::floor(std::log10((even.values[1] - even.values[0]) / 5)));
    for (double& value : even.values)
        value = std::clamp(roundToDigits(std::round(value / grain) * grain, 15), range_.low, last);
    return even;
}

} // namespace hangtime
