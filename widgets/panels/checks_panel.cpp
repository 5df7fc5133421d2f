#include "widgets/panels/checks_panel.h"

#include "presets/files/preset_file.h"
#include "widgets/controls/parts.h"
#include "widgets/dialogs/check_dialog.h"

#include <QHeaderView>

namespace hangtime {

Cell verdictCell(const Verdict& verdict, const Outcome& outcome, const UnitSystem& units) {
    QString margin = (verdict.margin > 0 ? "+" : "") +
                     quantityText(verdict.margin, outcome.unit, units, 3).replace('-', "−");
    if (outcome.kind == Outcome::Kind::Search)
        margin = !verdict.value        ? "no goal"
                 : *verdict.value != 0 ? "route found"
                                       : "no route found";
    return {margin + (verdict.passed ? "  ✓" : "  ✗"),
            verdict.passed ? Cell::Tone::Good : Cell::Tone::Bad,
            (verdict.passed ? "Passes at " : "Fails at ") +
                quantityText(verdict.value, outcome.unit, units, 6)};
}

ChecksPanel::ChecksPanel(Workspace& workspace)
    : Panel(workspace), table_(new CellTable("Checks")), summary_(makeLabel({}, "muted")),
      edit_(makeIconButton("edit", "Edit the selected check")),
      remove_(makeIconButton("close", "Remove the selected check")) {
    QToolButton* add = makeIconButton("add", "Add a check");
    table_->horizontalHeader()->hide();
    summary_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    summary_->setIndent(4);
    setLayout(column({row({{summary_, 1}, add, edit_, remove_}, 0, 0), table_}, 4, 0));

    const auto editSelected = [this] {
        editCheck(static_cast<std::size_t>(table_->currentIndex().row()));
    };
    const auto followSelection = [this] {
        edit_->setEnabled(table_->currentIndex().isValid());
        remove_->setEnabled(table_->currentIndex().isValid());
    };
    connect(add, &QToolButton::clicked, this, &ChecksPanel::addCheck);
    connect(edit_, &QToolButton::clicked, this, editSelected);
    connect(table_, &CellTable::activated, this, editSelected);
    connect(remove_, &QToolButton::clicked, this, &ChecksPanel::removeSelected);
    connect(table_->selectionModel(), &QItemSelectionModel::currentChanged, this, followSelection);
    connect(table_->model(), &QAbstractItemModel::modelReset, this, followSelection);
    followSelection();
}

void ChecksPanel::refresh() {
    const auto judgeAll = [setup = workspace().setup(), checks = workspace().preset().checks](
                              bool searching, const std::stop_token& stop) {
        Evaluation evaluation(setup, stop);
        Verdicts verdicts(checks.size());
        for (std::size_t index = 0; index < checks.size(); ++index)
            if (searching || !searches(*setup.mode, checks[index]))
                verdicts[index] = judge(checks[index], evaluation);
        return verdicts;
    };
    const Verdicts quick = judgeAll(false, {});
    showVerdicts(quick);
    search_.cancel();
    if (std::any_of(quick.begin(), quick.end(), [](const auto& verdict) { return !verdict; }))
        search_.start([judgeAll](const Supervision& watch) { return judgeAll(true, watch.stop); },
                      [this](const Verdicts& all) { showVerdicts(all); });
}

void ChecksPanel::showVerdicts(const Verdicts& verdicts) {
    const Mode& mode = workspace().mode();
    std::vector<CellRow> rows;
    int failing = 0;
    bool pending = false;
    for (const Check& check : workspace().preset().checks) {
        const std::optional<Verdict>& verdict = verdicts[rows.size()];
        failing += verdict && !verdict->passed ? 1 : 0;
        pending = pending || !verdict;
        rows.push_back(
            {{toQt(check.name), Cell::Tone::Plain, toQt(check.name + '\n' + ruleText(mode, check))},
             verdict
                 ? verdictCell(*verdict, mode.outcomes[check.outcome], workspace().outcomeUnits())
                 : Cell{"searching…", Cell::Tone::Muted}});
    }
    summary_->setText(rows.empty()  ? "Add a rule that must stay true."
                      : failing > 0 ? QString("%1 of %2 failing").arg(failing).arg(rows.size())
                      : pending     ? "Searching the level…"
                                    : "All pass. Sliders shade where they do.");
    setRole(summary_, failing > 0 ? "bad" : "muted");
    table_->setContent({{"Check", -1, Qt::AlignLeft}, {"Margin", -1, Qt::AlignRight, 16}},
                       std::move(rows));
}

void ChecksPanel::addCheck() {
    if (std::ssize(workspace().preset().checks) >= mostChecks)
        return showError(this, QString("A preset holds at most %1 checks.").arg(mostChecks));
    editCheck(workspace().preset().checks.size());
}

/// An index past the end adds one.
void ChecksPanel::editCheck(std::size_t index) {
    const Preset before = workspace().preset();
    const bool adding = index >= before.checks.size();
    const double height =
        roundToDigits(0.9 * workspace().measurements()[outcome::jumpHeight].value_or(1), 2);
    CheckDialog dialog(this, before,
                       adding ? Check{"",
                                      outcome::jumpHeight,
                                      Comparison::AtLeast,
                                      {Operand::Kind::Number, 0, height}}
                              : before.checks[index]);
    if (dialog.exec() != QDialog::Accepted || &workspace().mode() != &before.mode())
        return;
    workspace().edit(adding ? "Add check" : "Edit check", [&](Preset& preset) {
        preset.checks.resize(
            std::max(preset.checks.size(), std::min(index, preset.checks.size()) + 1));
        preset.checks[std::min(index, preset.checks.size() - 1)] = dialog.check();
    });
}

void ChecksPanel::removeSelected() {
    const int index = table_->currentIndex().row();
    workspace().edit("Remove check",
                     [&](Preset& preset) { preset.checks.erase(preset.checks.begin() + index); });
}

} // namespace hangtime
