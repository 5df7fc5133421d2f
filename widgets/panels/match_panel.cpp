#include "widgets/panels/match_panel.h"

#include "presets/files/recording_file.h"
#include "widgets/charts/arcs.h"
#include "widgets/controls/parts.h"

#include <QFileInfo>
#include <QPlainTextEdit>

namespace hangtime {

MatchPanel::MatchPanel(Workspace& workspace)
    : Panel(workspace), verdict_(makeParagraph()), report_(new QPlainTextEdit),
      apply_(makeButton("Apply", "primary")), chart_(new ChartView("Recorded jumps")) {
    QPushButton* open = makeButton("Open recording…");
    report_->setReadOnly(true);
    report_->setAccessibleName("Match report");
    report_->setFocusPolicy(Qt::TabFocus);
    report_->setPlaceholderText(
        "The log needs a row per tick, with time and y columns, and jump and x if you have them. "
        "docs/loggers.md has a logger for each engine.");
    setLayout(
        row({{column({row({open, Space{}, apply_}), verdict_, {report_, 1}}, 8), 1}, {chart_, 1}},
            0, 0));
    connect(open, &QPushButton::clicked, this, &MatchPanel::chooseRecording);
    connect(apply_, &QPushButton::clicked, this,
            [this] { this->workspace().adoptValues("Match " + fileName_, Values(*matched_)); });
    connect(&job_, &Job::failed, verdict_, &QLabel::setText);
}

void MatchPanel::chooseRecording() {
    const QString path = askFileToOpen(this, "Open Recording",
                                       "Recordings (*.csv *.tsv *.txt *.log);;All files (*)");
    if (!path.isEmpty())
        attempt(this, [&] { openRecording(path); });
}

void MatchPanel::openRecording(const QString& path) {
    recording_ = std::make_shared<Recording>(loadRecording(path));
    fileName_ = QFileInfo(path).fileName();
    chart_->plot().resetRanges();
    follow();
}

void MatchPanel::refresh() {
    matched_.reset();
    apply_->setEnabled(false);
    setRole(verdict_, "muted");
    verdict_->setText(recording_
                          ? "Matching " + fileName_ + "…"
                          : "Log a jump or two in your game, and drop the CSV on this window.");
    chart_->setVeil(recording_ ? "Matching…" : "Your game's jumps appear here, over this preset's");
    report_->setEnabled(!recording_);
    if (recording_)
        job_.start(
            [setup = workspace().setup(), recording = recording_](const Supervision& watch) {
                return matchRecording(setup, *recording, watch);
            },
            [this](const Match& match) { showMatch(match); });
}

void MatchPanel::showMatch(const Match& match) {
    const auto length = [&](double value) {
        return quantityText(value, Unit::Length, workspace().preset().units(), 2);
    };
    const QString error =
        "The worst error is " + length(match.worstError) + " (RMS " + length(match.rmsError) + ").";
    verdict_->setText(fileName_ + (match.matched ? " is matched. " : " is not matched. ") +
                      (match.fitted.empty() ? "" : error));
    setRole(verdict_, match.matched ? "heading" : "bad");
    report_->setPlainText(report(match));
    report_->setEnabled(true);
    if (match.matched && match.setup != workspace().setup())
        matched_ = match.setup.values;
    apply_->setEnabled(matched_.has_value());
    plotJumps(match);
}

QString MatchPanel::report(const Match& match) const {
    const UnitSystem units = workspace().preset().units();
    QStringList lines;
    for (const std::size_t index : match.matched ? match.fitted : std::vector<std::size_t>()) {
        const Constant& constant = workspace().mode().constants[index];
        const double now = workspace().setup().values[index];
        lines.append(
            toQt(constant.label) + ": " +
            quantityText(match.setup.values[index], constant.unit, units, 7) +
            (now == match.setup.values[index] ? "" : " (now " + toQt(roundedText(now)) + ')'));
    }
    for (const std::string& note : match.notes)
        lines.append("• " + toQt(note));
    return lines.join('\n');
}

void MatchPanel::plotJumps(const Match& match) {
    constexpr std::size_t mostPlotted = 8;
    const UnitSystem units = workspace().outcomeUnits();
    const auto curveOf = [&](Curve curve, std::span<const Vec2> points) {
        for (const Vec2 point : points)
            curve.points.append(
                {point.x * units.factor(Unit::Duration), point.y * units.factor(Unit::Length)});
        return curve;
    };
    const Mode& mode = workspace().mode();
    const auto own = mode.trace(workspace().setup(), mode.scenarioIndex(jumpScenario));
    std::vector<Vec2> ownPoints;
    for (std::size_t tick = 0; tick <= own->lastTick(); ++tick)
        ownPoints.push_back(
            {static_cast<double>(tick) / own->tickRate(), own->sample(tick).position.y});

    Curves curves = {curveOf({"This preset"}, ownPoints)};
    for (const MatchedJump& jump :
         std::span(match.jumps).first(std::min(match.jumps.size(), mostPlotted))) {
        curves.push_back(
            curveOf({match.matched ? "Fitted" : "Nearest attempt", 2, Curve::Style::Thin},
                    jump.fitted.overTime));
        curves.push_back(curveOf({"Recorded", 1, Curve::Style::Dots}, jump.recorded.overTime));
    }
    chart_->plot().setTitles(axisTitle("Time since take-off", Unit::Duration, units),
                             axisTitle("Height", Unit::Length, units) + " · dots: your game");
    chart_->plot().setSeries(std::move(curves));
    chart_->setVeil({});
    chart_->refresh();
}

} // namespace hangtime
