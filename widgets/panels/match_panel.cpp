#include "widgets/panels/match_panel.h"

#include "core/match/report.h"
#include "core/model/numbers.h"
#include "presets/files/recording_file.h"
#include "widgets/charts/arcs.h"
#include "widgets/controls/parts.h"
#include "widgets/dialogs/my_game_dialog.h"

#include <QFileInfo>
#include <QPlainTextEdit>

namespace hangtime {
namespace {

/// One coordinate of one of the overlay's paths, over time.
Curve curveOf(Curve curve, const Verification& verification, Vec2 Overlay::*path,
              double Vec2::*coordinate, const UnitSystem& units) {
    for (const Overlay& row : verification.overlay)
        curve.points.append({row.time * units.factor(Unit::Duration),
                             row.*path.*coordinate * units.factor(Unit::Length)});
    return curve;
}

} // namespace

MatchPanel::MatchPanel(Workspace& workspace)
    : Panel(workspace), verdict_(makeParagraph()), report_(new QPlainTextEdit),
      apply_(makeButton("Apply", "primary")), heights_(new ChartView("Recorded height")),
      distances_(new ChartView("Recorded distance")) {
    QPushButton* open = makeButton("Open recording…");
    report_->setReadOnly(true);
    report_->setAccessibleName("Match report");
    report_->setFocusPolicy(Qt::TabFocus);
    report_->setPlaceholderText("File ▸ New from My Game has a logger for each engine.");
    heights_->linkTimeAxis(*distances_);
    QLayout* words = column({row({open, Space{}, apply_}), verdict_, {report_, 1}}, 8);
    setLayout(row({{words, 2}, {column({{heights_, 1}, {distances_, 1}}, 0, 0), 3}}, 0, 0));
    connect(open, &QPushButton::clicked, this, &MatchPanel::chooseRecording);
    connect(apply_, &QPushButton::clicked, this, &MatchPanel::apply);
    connect(&verifying_, &Job::failed, verdict_, &QLabel::setText);
    connect(&matching_, &Job::failed, report_, &QPlainTextEdit::setPlainText);
}

void MatchPanel::chooseRecording() {
    const QString path = askFileToOpen(this, "Open Recording", recordingFileFilter);
    if (!path.isEmpty())
        attempt(this, [&] { openRecording(path); });
}

void MatchPanel::openRecording(const QString& path) {
    recording_ = std::make_shared<Recording>(loadRecording(path));
    fileName_ = QFileInfo(path).fileName();
    awaitsMatch_.reset();
    heights_->plot().resetRanges();
    distances_->plot().resetRanges();
    follow();
}

void MatchPanel::newFromMyGame() {
    MyGameDialog dialog(this);
    if (dialog.exec() != QDialog::Accepted)
        return;
    attempt(this, [&] {
        openRecording(dialog.recordingPath());
        workspace().add(std::make_unique<Document>(dialog.preset()));
        awaitsMatch_ = workspace().setup();
    });
}

void MatchPanel::refresh() {
    match_.reset();
    apply_->setEnabled(false);
    if (!recording_)
        return showNothing("Record your game, and drop the CSV on this window.", "muted");
    try {
        requireLengthUnit(*recording_, workspace().preset().lengthUnit.toStdString());
    } catch (const InputError& error) {
        return showNothing(fileName_ + ": " + toQt(error.what()) + '.', "bad");
    }

    report_->setPlainText("Matching…");
    verifying_.start(
        [setup = workspace().setup(), recording = recording_](const Supervision& /*watch*/) {
            return verifyRecording(setup, *recording);
        },
        [this](Verification verification) { showVerification(std::move(verification)); });
    matching_.start(
        [setup = workspace().setup(), recording = recording_](const Supervision& watch) {
            return matchRecording(setup, *recording, watch);
        },
        [this](Match match) { showMatch(std::move(match)); });
}

void MatchPanel::hideEvent(QHideEvent* /*event*/) {
    verifying_.cancel();
    matching_.cancel();
}

void MatchPanel::showNothing(const QString& reason, const char* role) {
    verifying_.cancel();
    matching_.cancel();
    verification_ = {};
    verdict_->setText(reason);
    setRole(verdict_, role);
    report_->clear();
    plot();
}

void MatchPanel::showVerification(Verification verification) {
    verification_ = std::move(verification);
    const std::string unit = workspace().preset().lengthUnit.toStdString();
    verdict_->setText(
        fileName_ + ": " +
        toQt(verification_.first
                 ? "The preset is first " + differenceText(*verification_.first, unit) + '.'
                 : verificationText(verification_, unit)));
    setRole(verdict_, verification_.replays() ? "heading" : "bad");
    plot();
}

void MatchPanel::showMatch(Match match) {
    match_ = std::move(match);
    report_->setPlainText(report(*match_));
    apply_->setText(match_->matched() ? "Apply" : "Apply Nearest");
    apply_->setEnabled(match_->setup != workspace().setup());
    plot();
    if (std::exchange(awaitsMatch_, std::nullopt) == workspace().setup())
        apply();
}

void MatchPanel::apply() {
    // The recording is what the game does, so this may change what is locked.
    workspace().edit("Match " + fileName_,
                     [&](Preset& preset) { preset.setup = match_->setup.in(preset.setup.stage); });
}

QString MatchPanel::report(const Match& match) const {
    const UnitSystem units = workspace().preset().units();
    QStringList lines = {toQt(matchText(match, units.label(Unit::Length)))};
    for (const Number& number : match.setup.numbers)
        if (const Number* now = findNumber(workspace().setup(), number.name);
            now != nullptr && *now != number)
            lines.append(
                toQt(number.name + ": " + exactText(now->value) + " → " + exactText(number.value)));
    for (const Finding& finding : match.findings) {
        const Constant& constant = workspace().mode().constants[finding.constant];
        const double now = workspace().setup().values[finding.constant];
        const double value = match.setup.values[finding.constant];
        const auto text = [&](double number) {
            return toQt(constant.isNumeric() ? roundedText(number, 6)
                                             : valueText(constant, number));
        };
        const bool isRough =
            match.matched() && !finding.open && finding.bound > 1e-3 * std::abs(value);
        if (value != now || isRough)
            lines.append(toQt(constant.label) + ": " + (value != now ? text(now) + " → " : "") +
                         text(value) + (isRough ? " ± " + toQt(boundText(finding.bound)) : "") +
                         ' ' + toQt(units.label(constant.unit)));
    }
    for (const std::string& note : match.notes)
        lines.append("• " + toQt(note));
    return lines.join('\n');
}

void MatchPanel::plot() {
    const UnitSystem units = workspace().outcomeUnits();
    const auto show = [&](ChartView& chart, double Vec2::*coordinate, const QString& title,
                          bool isLowest) {
        Curves curves = {
            curveOf({"Your game", 1}, verification_, &Overlay::recorded, coordinate, units),
            curveOf({"This preset", 0, Curve::Style::Thin}, verification_, &Overlay::replayed,
                    coordinate, units)};
        if (match_ && !match_->matched() && match_->setup != workspace().setup())
            curves.push_back(curveOf({"Nearest", 2, Curve::Style::Thin}, match_->verification,
                                     &Overlay::replayed, coordinate, units));
        chart.plot().setTitles(axisTitle("Time", Unit::Duration, units),
                               axisTitle(title, Unit::Length, units) + " · thick: your game",
                               isLowest);
        chart.plot().setSeries(std::move(curves));
        chart.setCursorAt(verification_.first ? std::optional(verification_.first->time *
                                                              units.factor(Unit::Duration))
                                              : std::nullopt);
        chart.refresh();
    };
    distances_->setVisible(verification_.comparesX);
    heights_->setVeil(verification_.overlay.empty() ? "Your game appears here, under this preset"
                                                    : "");
    show(*heights_, &Vec2::y, "Height", !verification_.comparesX);
    if (verification_.comparesX)
        show(*distances_, &Vec2::x, "Distance", true);
}

} // namespace hangtime
