#include "widgets/panels/sweep_panel.h"

#include "core/measure/in_use.h"
#include "core/measure/sweep_csv.h"
#include "widgets/charts/arcs.h"
#include "widgets/controls/parts.h"

#include <QProgressBar>

namespace hangtime {
namespace {

/// From the outer edge of the first cell to that of the last.
Limits extentOf(const SweepAxis& axis, double factor) {
    const double half = (axis.values.back() - axis.values.front()) /
                        static_cast<double>(axis.values.size() - 1) / 2;
    return {(axis.values.front() - half) * factor, (axis.values.back() + half) * factor};
}

/// A curve per run of cells that have a value and one verdict: bold where the checks pass.
Curves lineOf(const SweepPlan& plan, std::span<const SweepCell> cells, double xFactor,
              double yFactor) {
    Curves curves;
    for (std::size_t cell = 0; cell < cells.size(); ++cell) {
        if (!cells[cell].value)
            continue;
        const QPointF point(plan.x.values[cell] * xFactor, *cells[cell].value * yFactor);
        const bool joined = cell > 0 && cells[cell - 1].value;
        if (joined)
            curves.back().points.append(point);
        if (!joined || cells[cell - 1].passed != cells[cell].passed)
            curves.push_back(cells[cell].passed
                                 ? Curve{"Checks pass", 0, Curve::Style::Bold, {point}}
                                 : Curve{"A check fails", 4, Curve::Style::Thin, {point}});
    }
    return curves;
}

} // namespace

SweepPanel::SweepPanel(Workspace& workspace)
    : Panel(workspace), outcome_(makeComboBox("Outcome to sweep")),
      across_(new SweepAxisPicker(workspace, "Across", false)),
      up_(new SweepAxisPicker(workspace, "Up", true)),
      detail_(makeComboBox("Steps on each axis",
                           {"16 steps", "64 steps", "128 steps", "256 steps", "512 steps"})),
      run_(makeButton("Sweep")), progress_(new QProgressBar), chart_(new ChartView("Sweep")),
      arcs_(new ChartView("Cell arc")) {
    outcome_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    detail_->setCurrentIndex(2);
    progress_->setTextVisible(false);
    progress_->setAccessibleName("Sweep progress");
    setLayout(
        row({column({outcome_, across_, up_, row({detail_, {run_, 1}}), progress_, Space{}}, 8, 5),
             {chart_, 8},
             {arcs_, 5}},
            0, 1));

    for (const QComboBox* box : {outcome_, detail_})
        connect(box, &QComboBox::activated, this, &SweepPanel::follow);
    for (const SweepAxisPicker* picker : {across_, up_})
        connect(picker, &SweepAxisPicker::edited, this, &SweepPanel::follow);
    connect(&workspace, &Workspace::switched, this, [this] { refit_ = true; });
    connect(run_, &QPushButton::clicked, this, [this] {
        result_.reset();
        if (!job_.isRunning())
            return follow();
        job_.cancel();
        chart_->setVeil("Cancelled. Press Sweep to start again.");
    });
    connect(&job_, &Job::progressed, progress_, &QProgressBar::setValue);
    connect(&job_, &Job::failed, chart_, &ChartView::setVeil);
    connect(&job_, &Job::runningChanged, this, [this](bool running) {
        run_->setText(running ? "Cancel" : "Sweep");
        progress_->setValue(0);
    });

    chart_->setDescriber(
        [this](QPointF place) { return cellAt(place) ? describe(*cellAt(place)) : QString(); });
    chart_->setCsvSource(
        [this] { return QByteArray::fromStdString(sweepCsv(result_->plan, result_->cells)); });
    connect(chart_, &ChartView::pointedAt, this, [this](std::optional<QPointF> place) {
        previewCell(place ? cellAt(*place) : std::nullopt);
    });
    connect(chart_, &ChartView::picked, this, [this](QPointF place) {
        if (const auto setup = setupAt(cellAt(place)))
            this->workspace().adoptValues("Adopt a sweep's cell", *setup);
    });
}

void SweepPanel::rebuild() {
    result_.reset();
    outcome_->clear();
    for (const Outcome& outcome : workspace().mode().outcomes)
        outcome_->addItem(toQt(outcome.label));
    across_->clear();
    up_->clear();
}

void SweepPanel::hideEvent(QHideEvent* /*event*/) {
    job_.cancel();
}

SweepPlan SweepPanel::plan() const {
    const auto steps = static_cast<std::size_t>(detail_->currentText().section(' ', 0, 0).toInt());
    const auto across = across_->axis(steps);
    if (!across)
        refuse("Nothing is free to sweep. Link a number, or unlock a constant.");
    SweepPlan plan = {workspace().setup(), static_cast<std::size_t>(outcome_->currentIndex()),
                      *across, up_->axis(steps), workspace().preset().checks};
    plan.validate();
    // The swept knobs' own values do not matter, so changing them needs no new sweep.
    plan.setup = plan.setupAt(0).value_or(plan.setup);
    return plan;
}

void SweepPanel::refresh() {
    int row = 0;
    for (const Outcome& outcome : workspace().mode().outcomes)
        setItemOffered(*outcome_, row++, isInUse(workspace().setup(), outcome));
    across_->offerKnobs(0);
    up_->offerKnobs(1);
    refit_ =
        std::exchange(tileSize_, workspace().setup().tileSize) != workspace().setup().tileSize ||
        refit_;
    for (SweepAxisPicker* picker : {across_, up_})
        refit_ ? picker->fitRange() : picker->refreshUnits();
    refit_ = false;
    previewCell(std::nullopt);
    try {
        const SweepPlan wanted = plan();
        if (result_ && result_->plan == wanted && result_->valueFactor == valueFactor())
            showResult();
        else
            start(wanted);
    } catch (const InputError& error) {
        job_.cancel();
        result_.reset();
        chart_->setVeil(toQt(error.what()));
    }
}

void SweepPanel::start(const SweepPlan& plan) {
    result_.reset();
    chart_->setVeil("Sweeping…");
    job_.start(
        [plan, factor = valueFactor()](const Supervision& watch) {
            Result result = {plan, sweep(plan, watch), factor};
            if (plan.y && !watch.stop.stop_requested())
                result.map = std::make_shared<HeatMap>(plan, result.cells, factor);
            return result;
        },
        [this](Result result) {
            result_ = std::move(result);
            showResult();
        });
}

double SweepPanel::valueFactor() const {
    return workspace().outcomeUnits().factor(
        workspace().mode().outcomes[static_cast<std::size_t>(outcome_->currentIndex())].unit);
}

double SweepPanel::factorOf(const SweepAxis& axis) const {
    return workspace().constantUnits().factor(workspace().setup().about(axis.knob).unit);
}

void SweepPanel::showResult() {
    const SweepPlan& plan = result_->plan;
    const Outcome& outcome = workspace().mode().outcomes[plan.outcome];
    const auto titleOf = [&](const SweepAxis& axis) {
        const Constant about = plan.setup.about(axis.knob);
        return axisTitle(toQt(about.label), about.unit, workspace().constantUnits());
    };
    const auto nowOn = [&](const SweepAxis& axis) {
        return workspace().setup()[axis.knob] * factorOf(axis);
    };
    const QString title = axisTitle(toQt(outcome.label), outcome.unit, workspace().outcomeUnits());
    Plot& plot = chart_->plot();
    if (plan.y) {
        const Plot::Ranges extent = {extentOf(plan.x, factorOf(plan.x)),
                                     extentOf(*plan.y, factorOf(*plan.y))};
        plot.setTitles(titleOf(plan.x), titleOf(*plan.y) + " · colour: " + title);
        plot.setUnderlay(
            [map = result_->map, extent](QPainter& painter, const Plot& on) {
                map->paint(painter, on, extent);
            },
            extent, HeatMap::keyWidth - 16);
        plot.setSeries({});
        chart_->setMarker(QPointF(nowOn(plan.x), nowOn(*plan.y)));
    } else {
        const auto now = workspace().measurements()[plan.outcome];
        plot.setTitles(titleOf(plan.x), title);
        plot.setUnderlay({});
        plot.setSeries(lineOf(plan, result_->cells, factorOf(plan.x), valueFactor()));
        chart_->setMarker(now ? std::optional(QPointF(nowOn(plan.x), *now * valueFactor()))
                              : std::nullopt);
    }
    chart_->setVeil({});
    chart_->refresh();
}

std::optional<Setup> SweepPanel::setupAt(std::optional<std::size_t> cell) const {
    return cell ? result_->plan.setupAt(*cell) : std::nullopt;
}

void SweepPanel::previewCell(std::optional<std::size_t> cell) {
    if (const auto setup = setupAt(cell))
        showArcsAgainst(*arcs_, workspace().setup(), *setup, "Cell", workspace().outcomeUnits());
    else
        arcs_->setVeil("Point at a cell to see its arc, and click to adopt it.\nThe checks pass "
                       "outside the hatching.");
}

std::optional<std::size_t> SweepPanel::cellAt(QPointF place) const {
    if (!result_)
        return std::nullopt;
    const auto along = [&](const SweepAxis& axis, double at) -> std::optional<std::size_t> {
        const Limits extent = extentOf(axis, factorOf(axis));
        const double share = (at - extent.low) / (extent.high - extent.low);
        if (share < 0 || share >= 1)
            return std::nullopt;
        return static_cast<std::size_t>(share * static_cast<double>(axis.values.size()));
    };
    const SweepPlan& plan = result_->plan;
    const auto column = along(plan.x, place.x());
    const auto row = plan.y ? along(*plan.y, place.y()) : 0;
    return column && row ? std::optional(plan.cellAt(*column, *row)) : std::nullopt;
}

QString SweepPanel::describe(std::size_t cell) const {
    const SweepPlan& plan = result_->plan;
    const Mode& mode = workspace().mode();
    const auto setup = plan.setupAt(cell);
    if (!setup)
        return "A formula has no value here";
    const auto line = [&](const SweepAxis& axis) {
        const Constant about = setup->about(axis.knob);
        return toQt(about.label) + "  " +
               quantityText((*setup)[axis.knob], about.unit, workspace().constantUnits(), 5) + '\n';
    };
    const Outcome& outcome = mode.outcomes[plan.outcome];
    return line(plan.x) + (plan.y ? line(*plan.y) : "") + toQt(outcome.label) + "  " +
           quantityText(result_->cells[cell].value, outcome.unit, workspace().outcomeUnits(), 5) +
           (result_->cells[cell].passed ? "" : "\nA check fails");
}

} // namespace hangtime
