#include "widgets/dialogs/check_dialog.h"

#include "widgets/controls/number_field.h"
#include "widgets/controls/parts.h"

#include <QLineEdit>

namespace hangtime {

CheckDialog::CheckDialog(QWidget* parent, Preset preset, const Check& check)
    : QDialog(parent), preset_(std::move(preset)), name_(new QLineEdit),
      outcome_(makeComboBox("Outcome")),
      comparison_(makeComboBox("Comparison",
                               {"is above", "is at least", "is below", "is at most", "equals"})),
      bound_(makeComboBox("Compared with", {"the number"})),
      number_(new NumberField("Number",
                              [this](double typed) {
                                  number_->setValue(typed);
                                  refresh();
                              })),
      unit_(makeLabel({}, "muted")), verdict_(makeLabel({}, "muted")) {
    const Mode& mode = preset_.mode();
    setWindowTitle("Check");
    name_->setAccessibleName("Name");
    if (check.name != ruleText(mode, check))
        name_->setText(toQt(check.name));

    bounds_ = {{}};
    for (std::size_t index = 0; index < mode.outcomes.size(); ++index) {
        outcome_->addItem(toQt(mode.outcomes[index].label));
        bound_->addItem("outcome: " + toQt(mode.outcomes[index].label));
        bounds_.push_back({Operand::Kind::Outcome, index});
    }
    for (std::size_t index = 0; index < mode.constants.size(); ++index) {
        bound_->addItem("constant: " + toQt(mode.constants[index].label));
        bounds_.push_back({Operand::Kind::Constant, index});
    }
    outcome_->setCurrentIndex(static_cast<int>(check.outcome));
    comparison_->setCurrentIndex(static_cast<int>(check.comparison));
    if (check.bound.kind != Operand::Kind::Number)
        bound_->setCurrentIndex(static_cast<int>(
            std::find(bounds_.begin(), bounds_.end(), check.bound) - bounds_.begin()));
    number_->setValue(check.bound.number);

    // A newly picked outcome starts at its present value, or at 1 for "yes".
    connect(outcome_, &QComboBox::currentIndexChanged, this, [this](int outcome) {
        number_->setValue(roundToDigits(
            measureAll(preset_.setup)[static_cast<std::size_t>(outcome)].value_or(1), 3));
    });
    for (const QComboBox* box : {outcome_, comparison_, bound_})
        connect(box, &QComboBox::currentIndexChanged, this, &CheckDialog::refresh);
    setLayout(
        column({row({outcome_, comparison_, bound_, number_, unit_}),
                row({makeLabel("Name"), name_}), row({{verdict_, 1}, dialogButtons(this, "OK")})},
               14, 10));
    refresh();
}

Check CheckDialog::check() const {
    Check result = {name_->text().trimmed().toStdString(),
                    static_cast<std::size_t>(outcome_->currentIndex()),
                    static_cast<Comparison>(comparison_->currentIndex()),
                    bounds_[static_cast<std::size_t>(bound_->currentIndex())]};
    if (result.bound.kind == Operand::Kind::Number)
        result.bound.number = number_->value();
    if (result.name.empty())
        result.name = ruleText(preset_.mode(), result);
    return result;
}

void CheckDialog::refresh() {
    const Check current = check();
    const Outcome& outcome = preset_.mode().outcomes[current.outcome];
    number_->setEnabled(current.bound.kind == Operand::Kind::Number);
    unit_->setText(toQt(preset_.units().label(outcome.unit)));
    name_->setPlaceholderText(toQt(ruleText(preset_.mode(), current)));
    if (searches(preset_.mode(), current))
        return verdict_->setText(toQt(outcome.help));
    Evaluation evaluation(preset_.setup);
    const Verdict verdict = judge(current, evaluation);
    verdict_->setText((verdict.passed ? "Passes now, at " : "Fails now, at ") +
                      quantityText(verdict.value, outcome.unit, preset_.units(), 6));
}

} // namespace hangtime
