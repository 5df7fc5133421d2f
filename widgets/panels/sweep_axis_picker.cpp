#include "widgets/panels/sweep_axis_picker.h"

#include "widgets/controls/number_field.h"
#include "widgets/controls/parts.h"

namespace hangtime {

SweepAxisPicker::SweepAxisPicker(Workspace& workspace, const QString& name, bool optional)
    : workspace_(workspace), optional_(optional), constant_(makeComboBox(name)) {
    const auto fieldFor = [&](const QString& end, double Limits::*member) {
        return new NumberField(name + ' ' + end, [this, member](double typed) {
            range_.*member = typed / factor();
            refreshUnits();
            emit edited();
        });
    };
    from_ = fieldFor("from", &Limits::low);
    to_ = fieldFor("to", &Limits::high);
    constant_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    setLayout(column({row({makeLabel(name, "muted"), {constant_, 1}}),
                      row({Space{}, from_, makeLabel("to", "muted"), to_})},
                     0, 3));
    connect(constant_, &QComboBox::activated, this, [this] {
        fitRange();
        emit edited();
    });
}

void SweepAxisPicker::offerConstants(int skipped) {
    constant_->clear();
    if (optional_)
        constant_->addItem("Nothing (a line)");
    const std::vector<Constant>& constants = workspace_.mode().constants;
    int chosen = 0;
    for (std::size_t index = 0; index < constants.size(); ++index) {
        if (!constants[index].isNumeric())
            continue;
        if (constants[index].group == "Jump" && skipped-- == 0)
            chosen = constant_->count();
        constant_->addItem(toQt(constants[index].label), QVariant::fromValue(index));
    }
    constant_->setCurrentIndex(chosen);
    fitRange();
}

std::optional<std::size_t> SweepAxisPicker::constant() const {
    const QVariant index = constant_->currentData();
    return index.isValid() ? std::optional(index.value<std::size_t>()) : std::nullopt;
}

double SweepAxisPicker::factor() const {
    return constant()
               ? workspace_.constantUnits().factor(workspace_.mode().constants[*constant()].unit)
               : 1;
}

void SweepAxisPicker::fitRange() {
    if (const auto index = constant()) {
        const double now = workspace_.setup().values[*index];
        const Constant& about = workspace_.mode().constants[*index];
        range_ = workspace_.setup().comfortableSpan(*index);
        if (now > 0 && about.kind == Constant::Kind::Number)
            range_ = {std::max(roundToDigits(now / 2, 2), about.limits.low),
                      std::min(roundToDigits(now * 1.5, 2), about.limits.high)};
    }
    refreshUnits();
}

void SweepAxisPicker::refreshUnits() {
    from_->setValue(range_.low * factor(), factor() == 1 ? 12 : 5);
    to_->setValue(range_.high * factor(), factor() == 1 ? 12 : 5);
    from_->setEnabled(constant().has_value());
    to_->setEnabled(constant().has_value());
}

std::optional<SweepAxis> SweepAxisPicker::axis(std::size_t count) const {
    const auto index = constant();
    if (!index)
        return std::nullopt;
    const Constant& about = workspace_.mode().constants[*index];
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
