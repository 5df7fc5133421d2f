#include "widgets/game/game_panel.h"

#include "core/model/numbers.h"
#include "presets/game/live_addon.h"
#include "widgets/controls/number_field.h"
#include "widgets/controls/parts.h"
#include "widgets/game/difference_dialog.h"
#include "widgets/game/game_check.h"
#include "widgets/game/link_dialog.h"

#include <QCheckBox>
#include <QFileDialog>
#include <QMenu>

namespace hangtime {

GamePanel::GamePanel(Workspace& workspace, GameSync& sync)
    : Panel(workspace), sync_(sync), empty_(new QWidget), linked_(new QWidget),
      check_(new GameCheck(workspace, sync)), summary_(makeLabel()), table_(new CellTable("Links")),
      live_(new QCheckBox("Live")), undo_(makeButton("Undo write")),
      write_(makeButton("Write to game…", "primary")), takeTheGames_(makeButton("Take the game's")),
      keepOurs_(makeButton("Keep mine")), showSource_(new QAction("Show in Its File", this)),
      unlink_(new QAction("Unlink", this)),
      installAddon_(new QAction("Install the Live Add-on…", this)) {
    placeParts();
    const auto attempting = [this](const std::function<void()>& work) {
        return [this, work] { attempt(this, work); };
    };
    connect(write_, &QPushButton::clicked, this, &GamePanel::writeToGame);
    connect(undo_, &QPushButton::clicked, this, attempting([this] { sync_.undoWrite(); }));
    connect(live_, &QCheckBox::clicked, this, &GamePanel::setLive);
    connect(takeTheGames_, &QPushButton::clicked, this,
            attempting([this] { sync_.takeTheGames(firstConflict()); }));
    connect(keepOurs_, &QPushButton::clicked, this, [this] { sync_.keepOurs(firstConflict()); });
    connect(unlink_, &QAction::triggered, this, attempting([this] {
                const QString number = selectedNumber();
                this->workspace().edit("Unlink " + number,
                                       [&](Preset& preset) { unlinkNumber(preset, number); });
            }));
    connect(showSource_, &QAction::triggered, this, &GamePanel::showSource);
    connect(installAddon_, &QAction::triggered, this, &GamePanel::offerAddon);
    connect(table_, &CellTable::activated, this, &GamePanel::showSource);
    connect(table_->selectionModel(), &QItemSelectionModel::currentChanged, this,
            &GamePanel::showActions);
    connect(&sync, &GameSync::looked, this, [this] { areNotesStale_ = true; });
    connect(&sync, &GameSync::changed, this, &GamePanel::follow);
}

void GamePanel::placeParts() {
    QLabel* invitation = makeParagraph(
        "Link the sliders to the numbers in your game's own files, and write them back.\n"
        "It works with Godot, Unity, JavaScript, TypeScript, Lua, C, C++ and JSON.",
        "muted");
    invitation->setAlignment(Qt::AlignCenter);
    QPushButton* start = makeButton("Link a game's numbers…");
    connect(start, &QPushButton::clicked, this, &GamePanel::linkNumbers);
    empty_->setLayout(
        column({Space{}, invitation, row({Space{}, start, Space{}}), Space{}}, 8, 10));

    QPushButton* link = makeButton("Link…");
    connect(link, &QPushButton::clicked, this, &GamePanel::linkNumbers);
    QToolButton* more = makeIconButton("more", "More for links");
    auto* menu = new QMenu(more);
    menu->addActions({showSource_, unlink_});
    menu->addSeparator();
    menu->addAction("Choose the Game's Folder…", this, &GamePanel::chooseFolder);
    menu->addAction(installAddon_);
    more->setMenu(menu);
    more->setPopupMode(QToolButton::InstantPopup);
    table_->setTextElideMode(Qt::ElideMiddle); // a place ends in its line
    table_->addActions({showSource_, unlink_});
    table_->setContextMenuPolicy(Qt::ActionsContextMenu);
    live_->setFocusPolicy(Qt::TabFocus);
    live_->setToolTip("Write each change into the game's files as you make it");
    summary_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    summary_->setIndent(4);
    linked_->setLayout(column({row({link, more, Space{}, live_, undo_, write_}),
                               {table_, 1},
                               row({{summary_, 1}, takeTheGames_, keepOurs_})},
                              8, 4));
    setLayout(row({{empty_, 1}, {linked_, 3}, {check_, 2}}, 0, 0));
}

// Showing

void GamePanel::refresh() {
    const std::optional<LinkedGame>& game = workspace().preset().game;
    empty_->setVisible(!game);
    linked_->setVisible(game.has_value());
    check_->setVisible(game && game->godot);
    if (!game)
        return;
    if (!sync_.isLive() && std::exchange(areNotesStale_, false))
        findOverrides();
    std::vector<CellRow> rows;
    for (const Number& number : workspace().setup().numbers)
        if (const auto link = game->links.find(toQt(number.name)); link != game->links.end())
            rows.push_back(rowOf(link->first, link->second));
    for (const auto& [name, link] : game->links) // a preset that was edited by hand
        if (!findNumber(workspace().setup(), name.toStdString()))
            rows.push_back(
                {{name}, {}, {link.file}, {"the preset has no such number", Cell::Tone::Bad}});
    table_->setContent({{"Number", -1, Qt::AlignLeft, 15},
                        {"Value", -1, Qt::AlignLeft, 12},
                        {"Where", -1, Qt::AlignLeft}},
                       std::move(rows));
    showSummary();
    showActions();
}

void GamePanel::findOverrides() {
    findingOverrides_.start(
        [game = *workspace().preset().game](const Supervision& /*watch*/) {
            GameFiles files(game.folder);
            Overrides overrides(files);
            std::map<QString, QString> notes;
            for (const auto& [name, reading] : readLinks(game))
                if (reading.literal)
                    notes[name] =
                        overrideNote(overrides, {game.links.at(name).file, *reading.literal});
            return notes;
        },
        [this](std::map<QString, QString> notes) {
            overrideNotes_ = std::move(notes);
            follow();
        });
}

CellRow GamePanel::rowOf(const QString& number, const NumberLink& link) const {
    using Tone = Cell::Tone;
    const Number* ours = findNumber(workspace().setup(), number.toStdString());
    const QString value = ours ? toQt(roundedText(ours->value)) : QString();
    const auto found = sync_.readings().find(number);
    const LinkReading reading = found != sync_.readings().end() ? found->second : LinkReading();
    if (!reading.literal)
        return {{number}, {value}, {reading.problem, Tone::Bad, reading.problem}};

    const QString where = GameNumber{link.file, *reading.literal}.where();
    const QString inGame = toQt(roundedText(reading.literal->value));
    const auto note = overrideNotes_.find(number);
    const QString aside =
        note != overrideNotes_.end() && !note->second.isEmpty() ? ", " + note->second : "";
    CellRow cells = {
        {number, Tone::Plain, number},
        {value},
        {where.section('/', -1) + aside, Tone::Muted, where + aside + "\n" + link.name}};
    if (sync_.stateOf(number) == GameSync::State::ToWrite)
        cells[1] = {inGame + " → " + value, Tone::Accent};
    else if (sync_.stateOf(number) == GameSync::State::Conflict)
        cells[2] = {"changed to " + inGame + " in the game", Tone::Bad};
    return cells;
}

QString GamePanel::troubleText() const {
    if (const QString number = firstConflict(); !number.isEmpty())
        return QString("%1 is %2 here, but now %3 in the game.")
            .arg(number, toQt(roundedText(linkedValues(workspace().preset()).at(number))),
                 toQt(roundedText(sync_.readings().at(number).literal->value)));
    for (const auto& [number, reading] : sync_.readings())
        if (!reading.literal)
            return reading.problem;
    return sync_.isLive() ? sync_.liveProblem().simplified() : QString();
}

void GamePanel::showSummary() {
    const Preset& preset = workspace().preset();
    const auto pending =
        static_cast<std::size_t>(std::ranges::count_if(preset.game->links, [&](const auto& link) {
            return sync_.stateOf(link.first) == GameSync::State::ToWrite;
        }));
    const bool conflicts = !firstConflict().isEmpty();
    const QString game = QDir(preset.game->folder).dirName();
    const QString trouble = troubleText();
    summary_->setText(!trouble.isEmpty()           ? trouble
                      : preset.game->links.empty() ? "No number of " + game + " is linked yet."
                      : sync_.isLive()             ? "Each change is written to " + game + "."
                      : pending > 0
                          ? toQt(counted(pending, "number")) + " to write to " + game + "."
                          : game + " has these numbers.");
    summary_->setToolTip(plainTip(summary_->text() + "\n" + preset.game->folder));
    setRole(summary_, trouble.isEmpty() ? "muted" : "bad");
    write_->setEnabled(!sync_.isLive() && (pending > 0 || conflicts));
    takeTheGames_->setVisible(conflicts);
    keepOurs_->setVisible(conflicts);
    live_->setChecked(sync_.isLive());
    undo_->setEnabled(sync_.canUndoWrite());
    installAddon_->setVisible(isGodotProject(preset.game->folder));
}

QString GamePanel::selectedNumber() const {
    return table_->currentIndex().siblingAtColumn(0).data().toString();
}

QString GamePanel::firstConflict() const {
    for (const auto& [number, reading] : sync_.readings())
        if (sync_.stateOf(number) == GameSync::State::Conflict)
            return number;
    return {};
}

void GamePanel::showActions() {
    const QString number = selectedNumber();
    showSource_->setEnabled(!number.isEmpty());
    unlink_->setEnabled(!number.isEmpty());
}

// Linking

void GamePanel::linkNumbers() {
    const std::optional<LinkedGame>& game = workspace().preset().game;
    if (game && QFileInfo(game->folder).isDir())
        linkNumbersIn(QString(game->folder));
    else
        chooseFolder();
}

void GamePanel::chooseFolder() {
    const QString folder = QFileDialog::getExistingDirectory(this, "Choose the Game's Folder");
    const auto move = [&] {
        workspace().edit("Choose the game's folder",
                         [&](Preset& preset) { setGameFolder(preset, folder); });
    };
    if (folder.isEmpty() || (workspace().preset().game && !attempt(this, move)))
        return;
    if (linkedValues(workspace().preset()).empty())
        linkNumbersIn(folder);
}

void GamePanel::linkNumbersIn(const QString& folder, const std::optional<GameNumber>& shown) {
    attempt(this, [&] {
        LinkDialog dialog(this, workspace(), folder);
        if (shown) // once it is laid out, so that it can scroll there
            QTimer::singleShot(0, &dialog, [&] { dialog.choose(*shown); });
        dialog.exec();
    });
}

void GamePanel::showSource() {
    const QString number = selectedNumber();
    const LinkedGame game = workspace().preset().game.value_or(LinkedGame());
    const auto reading = sync_.readings().find(number);
    if (game.links.contains(number) && reading != sync_.readings().end() && reading->second.literal)
        linkNumbersIn(game.folder,
                      GameNumber{game.links.at(number).file, *reading->second.literal});
    else
        linkNumbers();
}

// Writing

bool GamePanel::writeToGame() {
    finishTyping();
    bool isInGame = false;
    attempt(this, [&] {
        if (linkedValues(workspace().preset()).empty())
            refuse("No number is linked to a game yet. Link some in the Game tab.");
        const GameWrite write = within("Nothing was written", [&] { return sync_.plan(); });
        if (write.numbers.empty()) {
            emit workspace().notice("The game already has these numbers.");
        } else {
            const Preset& preset = workspace().preset();
            DifferenceDialog dialog(this, preset.game->folder, write, caveatsOf(write, preset));
            if (dialog.exec() != QDialog::Accepted)
                return;
            within("Nothing was written", [&] { sync_.write(write); });
            emit workspace().notice("Wrote " + toQt(counted(write.numbers.size(), "number")) + ".");
        }
        isInGame = true;
    });
    return isInGame;
}

void GamePanel::setLive(bool live) {
    sync_.setLive(live && writeToGame());
    const QString folder = workspace().preset().game.value_or(LinkedGame()).folder;
    if (sync_.isLive() && isGodotProject(folder) && !hasLiveAddon(folder))
        offerAddon();
}

void GamePanel::offerAddon() {
    if (!workspace().preset().game)
        return;
    const QString folder = workspace().preset().game->folder;
    if (ask(this, "Install the add-on that lets a running game follow the sliders?",
            "It adds one script in addons/hangtime_live, and an autoload to project.godot. Without "
            "it, the game has the new numbers when you next run it.",
            {"Install", "Not Now"}) == 0 &&
        attempt(this, [&] { installLiveAddon(folder); }))
        emit workspace().notice("Installed. Reload project.godot if Godot asks, and run the game.");
}

} // namespace hangtime
