#include "widgets/level/level_panel.h"

#include "widgets/controls/parts.h"

#include <QPlainTextEdit>

namespace hangtime {
namespace {

constexpr std::size_t mostListedJumps = 5000;

CellRow jumpRow(const ListedJump& listed) {
    using Tone = Cell::Tone;
    static const std::array<Cell, 5> statuses = {
        {{"lost", Tone::Bad}, {"gained", Tone::Accent}, {"hard", Tone::Heading}, {"tight"}, {}}};
    const Jump& jump = *listed.jump;
    const auto place = [&](Vec2 feet) {
        const Vec2 tiles = feet * (1 / listed.reach->setup.tileSize);
        return toQt(fixedText(tiles.x, 0) + ", " + fixedText(tiles.y, 0));
    };
    return {{toQt(jump.moves)},
            {place(jump.path.front()) + " → " + place(jump.path.back()), Tone::Muted},
            {toQt(windowText(jump)), Tone::Plain,
             "How many ticks the least forgiving press may fall on"},
            statuses.at(static_cast<std::size_t>(listed.status))};
}

QPlainTextEdit* makeCaveatBox() {
    auto* box = new QPlainTextEdit;
    box->setAccessibleName("What could change the verdict");
    box->setReadOnly(true);
    box->setFocusPolicy(Qt::TabFocus);
    box->setFrameShape(QFrame::NoFrame);
    box->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    box->document()->setDocumentMargin(1);
    box->setFixedHeight(box->fontMetrics().lineSpacing() * 3 + 6); // with its margin and border
    box->hide();
    return box;
}

} // namespace

LevelPanel::LevelPanel(Workspace& workspace, Player& player, Preview& preview)
    : Panel(workspace), player_(player), preview_(preview),
      editor_(workspace, player, preview, reach_), content_(new QWidget),
      noLevels_(makeLabel(
          "This mode has no levels. Switch to Platformer or Parkour to draw or import one.",
          "muted")),
      tools_(new LevelTools(workspace, editor_)), file_(makeButton({}, "menu")),
      against_(makeComboBox("Pin to compare with")), playRoute_(makeButton("Play route")),
      summary_(makeParagraph()), caveats_(makeCaveatBox()),
      listed_(makeComboBox("What to list", {"All levels", "Jumps"})), levels_(new LevelsTable),
      jumps_(new CellTable("Jumps")) {
    noLevels_->setAlignment(Qt::AlignCenter);
    file_->setAccessibleName("Level file");
    file_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    tools_->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    playRoute_->setToolTip(
        "Play the route that was found from the spawn to the goal, or to each in turn");
    content_->setLayout(row({column({file_, tools_, Space{}}),
                             {column({row({{summary_, 1}, listed_, against_, playRoute_}),
                                      caveats_,
                                      {levels_, 1},
                                      {jumps_, 1}},
                                     0, 2),
                              1}},
                            8, 12));
    setLayout(column({content_, noLevels_}));

    connect(&reach_, &ReachModel::changed, this, &LevelPanel::showReach);
    connect(&reach_, &ReachModel::otherLevelChanged, this, &LevelPanel::showLevels);
    connect(listed_, &QComboBox::currentIndexChanged, this, &LevelPanel::showLevels);
    connect(&reach_.job(), &Job::progressed, this, [this](int percent) {
        if (!reach_.isCurrent())
            summary_->setText(QString("Searching… %1%").arg(percent));
    });
    connect(&reach_.job(), &Job::failed, summary_, &QLabel::setText);
    connect(against_, &QComboBox::activated, this, &LevelPanel::follow);
    connect(&editor_, &LevelEditor::jumpClicked, this, &LevelPanel::playJump);
    for (const auto signal : {&CellTable::clicked, &CellTable::activated})
        connect(jumps_, signal, this, [this](const QModelIndex& cell) {
            playJump(static_cast<std::size_t>(cell.row()));
        });
    for (const auto signal : {&CellTable::clicked, &CellTable::activated})
        connect(levels_, signal, this, [this](const QModelIndex& cell) {
            const GameLevel level =
                this->workspace().levels()[static_cast<std::size_t>(cell.row())];
            if (level.stage != this->workspace().setup().stage)
                emit levelChosen(level.source);
        });
    connect(playRoute_, &QPushButton::clicked, this, &LevelPanel::playRoute);
}

void LevelPanel::setFileMenu(QMenu* menu) {
    file_->setMenu(menu);
}

void LevelPanel::showEvent(QShowEvent* event) {
    if (player_.isDemonstration() && workspace().mode().hasLevels)
        player_.seek(0);
    Panel::showEvent(event);
}

void LevelPanel::hideEvent(QHideEvent* /*event*/) {
    reach_.stop();
    preview_.setTool(nullptr);
}

void LevelPanel::listPins() {
    const std::vector<Pin>& pins = workspace().pins();
    const QString chosen = against_->currentText();
    against_->clear();
    for (const Pin& pin : pins)
        against_->addItem("Against " + pin.letter());
    against_->setCurrentIndex(std::max(against_->findText(chosen), 0));
    against_->setVisible(pins.size() > 1);
}

const Pin* LevelPanel::chosenPin() const {
    const auto index = static_cast<std::size_t>(against_->currentIndex());
    return index < workspace().pins().size() ? &workspace().pins()[index] : nullptr;
}

void LevelPanel::showLevels() {
    const bool several = workspace().levels().size() > 1;
    const bool listsLevels = several && listed_->currentIndex() == 0;
    listed_->setVisible(several);
    levels_->setVisible(listsLevels);
    jumps_->setVisible(!listsLevels);
    if (listsLevels)
        levels_->showLevels(workspace(), reach_, chosenPin());
}

void LevelPanel::refresh() {
    const bool hasLevels = workspace().mode().hasLevels;
    const Preset& preset = workspace().preset();
    content_->setVisible(hasLevels);
    noLevels_->setVisible(!hasLevels);
    preview_.setTool(hasLevels ? &editor_ : nullptr);
    if (!hasLevels)
        return reach_.stop();
    const std::tuple shown(&std::as_const(workspace().document()), preset.levelSource.path,
                           preset.setup.tileSize);
    if (std::exchange(fitted_, shown) != shown)
        editor_.fitLevel();
    file_->setText(withoutMnemonic(levelName(preset.levelSource)));
    tools_->refresh();
    listPins();
    reach_.follow(workspace().setup(), chosenPin());
}

void LevelPanel::showReach() {
    showLevels();
    const bool current = reach_.isCurrent();
    jumps_->setDimmed(!current);
    playRoute_->setEnabled(current && reach_.report()->now->goalsReached() > 0);
    if (!current) {
        setRole(summary_, "muted");
        return summary_->setText("Searching…");
    }
    const ReachReport& report = *reach_.report();
    const bool goalMissed = !report.early && !report.now->reachesEveryGoal();
    summary_->setText(summary(report));
    setRole(summary_, goalMissed ? "bad" : "");
    QStringList caveats;
    for (const std::string& caveat : report.now->caveats())
        caveats.append(toQt(caveat));
    caveats_->setPlainText(caveats.join(' '));
    caveats_->setVisible(!caveats.isEmpty());
    std::vector<CellRow> rows;
    for (const ListedJump& listed :
         std::span(report.jumps).first(std::min(report.jumps.size(), mostListedJumps)))
        rows.push_back(jumpRow(listed));
    jumps_->setContent({{"Jump", -1, Qt::AlignLeft},
                        {"Tiles", -1, Qt::AlignLeft, 15},
                        {"Window", -1, Qt::AlignRight, 9},
                        {{}, -1, Qt::AlignRight, 7}},
                       std::move(rows));
}

QString LevelPanel::summary(const ReachReport& report) const {
    const Reach& now = *report.now;
    QString text;
    if (now.goals.size() > 1)
        text = QString("%1 of %2 goals reached. ").arg(now.goalsReached()).arg(now.goals.size());
    else if (now.goalsReached() == 1)
        text = "Goal reached. ";
    else if (!now.goals.empty() && !report.early)
        text = "Goal: no route found. ";
    if (report.early)
        return text + "Searching on…";
    text +=
        QString("%1 of %2 surfaces reached.").arg(now.surfacesReached()).arg(now.surfaces.size());
    if (now.goalsReached() > 0 && !now.traps.empty())
        text += QString(now.traps.size() == 1 ? " %1 is a trap." : " %1 are traps.")
                    .arg(now.traps.size());
    if (report.pinned)
        text += QString(" %1, jumps: %2 lost, %3 gained.")
                    .arg(against_->currentText())
                    .arg(report.change.lost.jumps.size())
                    .arg(report.change.gained.jumps.size());
    if (report.jumps.size() > mostListedJumps)
        text += QString(" The first %1 jumps are listed.").arg(mostListedJumps);
    return text;
}

void LevelPanel::playRoute() {
    const Reach& now = *reach_.report()->now;
    do
        playedGoal_ = (playedGoal_ + 1) % now.goals.size();
    while (!now.goals[playedGoal_]);
    editor_.overlay().forget();
    attempt(this, [&] { player_.load(now.tapes.tape(now.goals[playedGoal_]->tape)); });
}

/// A lost jump's tape is the pin's: its ghost makes the jump, and the current values do not.
void LevelPanel::playJump(std::size_t jump) {
    constexpr double leadIn = 0.5; // s
    if (!reach_.isCurrent())
        return;
    const ListedJump& listed = reach_.report()->jumps[jump];
    const double foundAt = listed.reach->setup.tickRate();
    const double rate = workspace().setup().tickRate();
    const double start = std::max(static_cast<double>(listed.jump->start) / foundAt - leadIn, 0.0);
    const Tape tape = resampled(listed.reach->tapes.tape(listed.jump->tape), foundAt, rate);
    editor_.overlay().highlight(jump);
    jumps_->selectRow(static_cast<int>(jump));
    attempt(this, [&] { player_.load(tape, static_cast<std::size_t>(start * rate)); });
}

} // namespace hangtime
