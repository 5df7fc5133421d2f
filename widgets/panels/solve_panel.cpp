#include "widgets/panels/solve_panel.h"

#include "core/measure/in_use.h"
#include "core/model/numbers.h"
#include "widgets/charts/arcs.h"
#include "widgets/controls/parts.h"

#include <QLineEdit>
#include <QMenu>

namespace hangtime {

SolvePanel::SolvePanel(Workspace& workspace)
    : Panel(workspace), request_(new QLineEdit), outcomes_(new QMenu(this)),
      constants_(new QMenu(this)), by_(makeButton({}, "menu")),
      apply_(makeButton("Apply", "primary")), status_(makeParagraph()),
      table_(new CellTable("Solution")), arcs_(new ChartView("Solved arc")) {
    QPushButton* add = makeButton("Outcome", "menu");
    add->setMenu(outcomes_);
    by_->setMenu(constants_);
    by_->setAccessibleName("Constants to solve by");
    request_->setAccessibleName("Wanted outcomes");
    request_->setPlaceholderText("For example: 4 tiles high, apex after 0.4 s, 9 tiles far");
    setFocusProxy(request_);
    setLayout(column({row({{request_, 1}, add, by_, apply_}),
                      {row({{column({status_, {table_, 1}}), 6}, {arcs_, 5}}), 1}},
                     8));

    connect(request_, &QLineEdit::textChanged, this, &SolvePanel::follow);
    connect(request_, &QLineEdit::returnPressed, this, [this] {
        applyWhenSolved_ = job_.isRunning();
        if (solution_ && solution_->reached)
            apply();
    });
    connect(outcomes_, &QMenu::aboutToShow, this, &SolvePanel::offerOutcomes);
    connect(constants_, &QMenu::triggered, this, &SolvePanel::follow);
    connect(apply_, &QPushButton::clicked, this, &SolvePanel::apply);
    connect(&job_, &Job::failed, this,
            [this](const QString& message) { showStatus(message, "bad"); });
}

void SolvePanel::rebuild() {
    const QSignalBlocker quiet(request_);
    request_->clear();
    constants_->clear();
}

void SolvePanel::offerOutcomes() {
    const Mode& mode = workspace().mode();
    outcomes_->clear();
    for (const std::size_t index : outcomesInUse(workspace().setup())) {
        outcomes_->addAction(toQt(mode.outcomes[index].label), this, [this, &mode, index] {
            const Outcome& outcome = mode.outcomes[index];
            const double now = workspace().measurements()[index].value_or(1) *
                               workspace().outcomeUnits().factor(outcome.unit);
            const QString number = toQt(roundedText(now, 4));
            const QString before = request_->text().trimmed();
            request_->setText(before + (before.isEmpty() ? "" : ", ") + toQt(outcome.key) + " = " +
                              number);
            request_->setFocus();
            request_->setSelection(static_cast<int>(request_->text().size() - number.size()),
                                   static_cast<int>(number.size()));
        });
    }
}

/// Lists what is free now. What was ticked stays so, by its name.
std::vector<std::size_t> SolvePanel::offerKnobs() {
    const Setup& setup = workspace().setup();
    std::map<QString, QAction*> listed;
    for (QAction* action : constants_->actions()) {
        listed[action->data().toString()] = action;
        action->setVisible(false);
    }
    std::vector<std::size_t> chosen;
    for (const std::size_t knob : slidingKnobs(setup)) {
        const Constant about = setup.about(knob);
        const QString name = toQt(about.group) + '/' + toQt(about.key);
        QAction*& action = listed[name];
        if (action == nullptr) {
            action = constants_->addAction(toQt(about.label));
            action->setData(name);
            action->setCheckable(true);
        }
        action->setVisible(setup.shows(knob));
        if (action->isVisible() && action->isChecked())
            chosen.push_back(knob);
    }
    return chosen;
}

void SolvePanel::refresh() {
    const Setup& setup = workspace().setup();
    SolveRequest request = {.by = offerKnobs(), .checks = workspace().preset().checks};
    by_->setText(request.by.empty() ? "By: automatic"
                                    : QString("By: %1 chosen").arg(request.by.size()));
    job_.cancel();
    solution_.reset();
    applyWhenSolved_ = false;
    apply_->setEnabled(false);
    table_->setDimmed(true);
    arcs_->setVeil("The solved arc appears here");
    if (request_->text().trimmed().isEmpty()) {
        table_->setContent({}, {});
        return showStatus("Type the outcomes that you want, or pick them from Outcome. You can "
                          "also drag the apex or the landing in Charts.");
    }
    try {
        request.wants =
            parseWants(setup, request_->text().toStdString(),
                       workspace().preset().lengthUnit.toStdString(), workspace().outcomeUnits());
    } catch (const InputError& error) {
        return showStatus(toQt(error.what()));
    }
    showStatus("Solving…");
    job_.start([setup, request](const Supervision& watch) { return solve(setup, request, watch); },
               [this](const Solution& solution) { showSolution(solution); });
}

void SolvePanel::showStatus(const QString& text, const char* role) {
    status_->setText(text);
    setRole(status_, role);
}

/// The outcomes wanted, the constants that change, the checks that break and what else moves.
std::vector<CellRow> SolvePanel::rowsOf(const Solution& solution) const {
    const Mode& mode = workspace().mode();
    const Setup& now = workspace().setup();
    const UnitSystem shown = workspace().outcomeUnits();
    const UnitSystem typed = workspace().constantUnits();
    std::vector<CellRow> rows;
    for (const Achieved& achieved : solution.achieved) {
        const Outcome& outcome = mode.outcomes[achieved.want.outcome];
        rows.push_back(
            {{toQt(outcome.label)},
             {quantityText(workspace().measurements()[achieved.want.outcome], outcome.unit, shown),
              Cell::Tone::Muted},
             {quantityText(achieved.value, outcome.unit, shown, 5),
              achieved.met ? Cell::Tone::Good : Cell::Tone::Bad,
              "Wanted: " + quantityText(achieved.want.value, outcome.unit, shown, 6)}});
    }
    for (const std::size_t knob : knobsInOrder(now)) {
        const Constant about = now.about(knob);
        if (solution.setup[knob] != now[knob])
            rows.push_back({{toQt(about.label)},
                            {quantityText(now[knob], about.unit, typed, 6), Cell::Tone::Muted},
                            {quantityText(solution.setup[knob], about.unit, typed, 7),
                             now.isFree(knob) ? Cell::Tone::Heading : Cell::Tone::Plain}});
    }
    for (const std::size_t index : solution.broken)
        rows.push_back({{toQt(workspace().preset().checks[index].name)},
                        {"passes", Cell::Tone::Muted},
                        {"fails", Cell::Tone::Bad}});
    const std::vector<SideEffect> effects = sideEffects(now, solution);
    if (!effects.empty())
        rows.push_back({{"Also moves", Cell::Tone::Heading}, {}, {}});
    for (const SideEffect& effect : effects) {
        const Outcome& outcome = mode.outcomes[effect.outcome];
        rows.push_back({{toQt(outcome.label)},
                        {quantityText(effect.before, outcome.unit, shown), Cell::Tone::Muted},
                        {quantityText(effect.after, outcome.unit, shown)}});
    }
    return rows;
}

void SolvePanel::showSolution(const Solution& solution) {
    const Setup& now = workspace().setup();
    table_->setContent({{{}, -1, Qt::AlignLeft},
                        {"Now", -1, Qt::AlignRight, 13},
                        {"Solved", -1, Qt::AlignRight, 14}},
                       rowsOf(solution));
    table_->setDimmed(false);
    showArcsAgainst(*arcs_, now, solution.setup, "Solved", workspace().outcomeUnits());

    const bool changes = solution.setup != now;
    solution_ = solution;
    apply_->setEnabled(changes);
    apply_->setText(solution.reached ? "Apply" : "Apply nearest");
    if (!solution.reached)
        showStatus(QString("Out of reach by %1. This is the nearest result.")
                       .arg(now.locked ? "the game's numbers" : "these constants"),
                   "bad");
    else if (!solution.broken.empty())
        showStatus("Solved, but not with every check passing. Press Enter to apply it.", "bad");
    else
        showStatus(changes ? "Solved. Press Enter to apply it." : "The current values give this.");
    // An early Enter does not agree to a broken check that was not yet on show.
    if (std::exchange(applyWhenSolved_, false) && solution.reached && solution.broken.empty())
        apply();
}

void SolvePanel::apply() {
    if (!solution_)
        return;
    workspace().adoptValues("Solve", Setup(solution_->setup));
    window()->setFocus(); // to play the result, or undo it
}

} // namespace hangtime
