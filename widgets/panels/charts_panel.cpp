#include "widgets/panels/charts_panel.h"

#include "core/measure/in_use.h"
#include "core/solve/solver.h"
#include "widgets/charts/arcs.h"
#include "widgets/controls/parts.h"

#include <QAbstractItemView>

namespace hangtime {
namespace {

enum Handle : std::uint8_t { Apex, Landing };

struct TimeCurves {
    Curves height;
    Curves speed;

    void add(const Run& run, const QString& name, int series, const UnitSystem& units,
             bool vertical) {
        const Curve blank = {name, series, series == 0 ? Curve::Style::Bold : Curve::Style::Thin,
                             QList<QPointF>(static_cast<qsizetype>(run.lastTick() + 1))};
        QPointF* heights = height.emplace_back(blank).points.data();
        QPointF* speeds = speed.emplace_back(blank).points.data();
        const double timeStep = units.factor(Unit::Duration) / run.tickRate();
        const double length = units.factor(Unit::Length);
        const double pace = units.factor(Unit::Speed);
        const double abyss =
            std::min(run.setup().stage->world.bounds().bottom, 0.0) - 4 * run.setup().tileSize;
        for (std::size_t tick = 0, last = run.lastTick(); tick <= last; ++tick) {
            const Sample sample = run.sample(tick);
            const double time = static_cast<double>(tick) * timeStep;
            if (sample.position.y < abyss) { // or the fall would flatten every other curve
                height.back().points.resize(static_cast<qsizetype>(tick));
                speed.back().points.resize(static_cast<qsizetype>(tick));
                break;
            }
            heights[tick] = {time, sample.position.y * length};
            speeds[tick] = {time, (vertical ? sample.velocity.y : sample.velocity.x) * pace};
        }
    }
};

} // namespace

ChartsPanel::ChartsPanel(Workspace& workspace, Player& player)
    : Panel(workspace), player_(player), arcs_(new ChartView("Jump arcs")),
      height_(new ChartView("Height")), speed_(new ChartView("Speed")),
      source_(makeComboBox("What the time charts show")),
      speedKind_(makeComboBox("Which speed", {"Forward speed", "Vertical speed"})) {
    height_->linkTimeAxis(*speed_);
    setLayout(row({{arcs_, 9}, {column({{height_, 10}, {speed_, 13}}, 0, 0), 11}}, 0, 1));
    // The longest scenario's name would push a tab out of a small window.
    source_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    source_->setMinimumContentsLength(8);
    controls_ = new QWidget(this);
    controls_->setLayout(row({source_, speedKind_}, 1, 4));

    connect(&workspace, &Workspace::pinsChanged, this,
            [this] { pinnedArcsStale_ = pinnedTimesStale_ = true; });
    connect(&player, &Player::ghostsChanged, this,
            [this] { pinnedTimesStale_ = pinnedTimesStale_ || showsTake(); });
    connect(&player, &Player::runChanged, this, &ChartsPanel::followPlay);
    connect(&player, &Player::timeChanged, this, &ChartsPanel::showCursor);
    throttle_.setSingleShot(true);
    connect(&throttle_, &QTimer::timeout, this, [this] {
        pinnedTimesStale_ = true;
        if (isVisible())
            refreshTimeCharts();
    });
    for (const QComboBox* box : {source_, speedKind_}) {
        connect(box, &QComboBox::activated, this, [this] {
            pinnedTimesStale_ = true;
            height_->plot().resetRanges();
            speed_->plot().resetRanges();
            refreshTimeCharts();
        });
    }
    for (const ChartView* view : {height_, speed_}) {
        connect(view, &ChartView::picked, this, [this](QPointF place) {
            if (showsTake())
                player_.seek(place.x() / this->workspace().outcomeUnits().factor(Unit::Duration));
        });
    }
    connect(arcs_, &ChartView::handleGrabbed, this, [this] {
        grabbed_ = this->workspace().setup();
        this->workspace().beginGesture();
    });
    connect(arcs_, &ChartView::handleMoved, this, &ChartsPanel::dragHandle);
    connect(arcs_, &ChartView::handleDropped, &workspace, &Workspace::endGesture);
}

bool ChartsPanel::showsTake() const {
    return source_->currentIndex() <= 0;
}

void ChartsPanel::rebuild() {
    source_->clear();
    source_->addItem("The take");
    for (const Scenario& scenario : workspace().mode().scenarios)
        source_->addItem(toQt(scenario.label));
    source_->view()->setMinimumWidth(source_->view()->sizeHintForColumn(0));
    for (ChartView* view : {arcs_, height_, speed_})
        view->plot().resetRanges();
}

void ChartsPanel::refresh() {
    int row = 1;
    for (const Scenario& scenario : workspace().mode().scenarios)
        setItemOffered(*source_, row++, isInUse(workspace().setup(), scenario));
    refreshArcs();
    refreshTimeCharts();
}

/// Play adds to the take on every frame, and the charts need not keep up with that.
void ChartsPanel::followPlay() {
    if (isVisible() && showsTake() && !throttle_.isActive())
        throttle_.start(player_.isLive() ? 150 : 0);
}

void ChartsPanel::refreshArcs() {
    const UnitSystem units = workspace().outcomeUnits();
    const double length = units.factor(Unit::Length);
    const Measurements& measurements = workspace().measurements();
    Plot& plot = arcs_->plot();
    plot.setTitles(axisTitle("Distance", Unit::Length, units),
                   axisTitle("Jump arc: height", Unit::Length, units));
    if (std::exchange(pinnedArcsStale_, false)) {
        Curves pinned;
        for (const Pin& pin : workspace().pins())
            for (Curve& curve : arcCurves(pin.setup, pin.label(), pin.series, units))
                pinned.push_back(std::move(curve));
        plot.setSeries(std::move(pinned));
    }

    Curves live = arcCurves(workspace().setup(), "Now", 0, units);
    const QList<QPointF>& jump = live.front().points;
    const QPointF apex = *std::max_element(jump.begin(), jump.end(),
                                           [](QPointF a, QPointF b) { return a.y() < b.y(); });
    arcs_->setHandles(measurements[outcome::airTime] ? QList{apex, jump.last()} : QList<QPointF>());
    plot.setOverlay(std::move(live));

    std::vector<Plot::Shape> shapes;
    for (const Prop& prop : workspace().mode().props(
             workspace().setup(), measurements[outcome::jumpDistance].value_or(0)))
        shapes.push_back(
            {toQt(prop.label), QRectF(prop.shape.left * length, prop.shape.bottom * length,
                                      prop.shape.width() * length, prop.shape.height() * length)});
    plot.setShapes(std::move(shapes));
    arcs_->refresh();
}

void ChartsPanel::refreshTimeCharts() {
    throttle_.stop();
    const UnitSystem units = workspace().outcomeUnits();
    const bool vertical = speedKind_->currentIndex() == 1;
    const auto add = [&](TimeCurves& curves, std::size_t actor, const Setup& setup,
                         const QString& name) {
        const Actor& taken = player_.actors()[actor];
        const auto scenario =
            showsTake()
                ? nullptr
                : setup.mode->trace(setup, static_cast<std::size_t>(source_->currentIndex() - 1));
        curves.add(scenario ? *scenario : *taken.run, name, taken.series, units, vertical);
    };
    const QString time = axisTitle("Time", Unit::Duration, units);
    height_->plot().setTitles(time, axisTitle("Height", Unit::Length, units), false);
    speed_->plot().setTitles(time, axisTitle(speedKind_->currentText(), Unit::Speed, units));

    if (std::exchange(pinnedTimesStale_, false)) {
        TimeCurves pinned;
        for (const Pin& pin : workspace().pins())
            add(pinned, pinned.height.size() + 1, pin.setup, pin.label());
        height_->plot().setSeries(std::move(pinned.height));
        speed_->plot().setSeries(std::move(pinned.speed));
    }
    TimeCurves live;
    add(live, 0, workspace().setup(),
        showsTake() && player_.isMixed() ? "As played, with swaps" : "Now");
    height_->plot().setOverlay(std::move(live.height));
    speed_->plot().setOverlay(std::move(live.speed));
    height_->refresh();
    speed_->refresh();
    showCursor();
}

void ChartsPanel::showCursor() {
    const double time = player_.time() * workspace().outcomeUnits().factor(Unit::Duration);
    for (ChartView* view : {height_, speed_})
        view->setCursorAt(showsTake() ? std::optional(time) : std::nullopt);
}

void ChartsPanel::dragHandle(int handle, QPointF place) {
    if (grabbed_.mode != &workspace().mode())
        return;
    const double length = workspace().outcomeUnits().factor(Unit::Length);
    const double x = roundToDigits(place.x(), 3) / length;
    const double y = roundToDigits(place.y(), 3) / length;
    Evaluation before(grabbed_);
    const double airTime = before[outcome::airTime].value_or(1);
    const double pace = before[outcome::jumpDistance].value_or(0) / airTime;
    if (x <= 0 || (handle == Apex && y <= 0))
        return;

    SolveRequest request = {.patience = dragPatience};
    if (handle == Apex) {
        const double rate = grabbed_.tickRate();
        const double time = pace > 0 ? x / pace : before[outcome::timeToApex].value_or(0);
        request.wants = {{outcome::jumpHeight, y},
                         {outcome::timeToApex, std::max(std::round(time * rate), 1.0) / rate}};
    } else {
        request.wants = {{outcome::jumpDistance, x},
                         {outcome::jumpHeight, before[outcome::jumpHeight].value_or(0)}};
    }
    try {
        const Solution solution = solve(grabbed_, request);
        workspace().adoptValues(handle == Apex ? "Drag the apex" : "Drag the landing",
                                solution.setup);
        emit workspace().notice(
            solution.reached ? QString() : "That point is out of reach; this is the nearest.");
    } catch (const InputError& error) {
        emit workspace().problem(toQt(error.what()));
    }
}

} // namespace hangtime
