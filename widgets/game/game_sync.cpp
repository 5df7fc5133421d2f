#include "widgets/game/game_sync.h"

#include "presets/game/game_folder.h"
#include "presets/text/strings.h"

#include <set>

namespace hangtime {
namespace {

constexpr std::size_t mostUndoableWrites = 50;

/// Makes `first` also do what `next` does. False if someone else changed a file between the two.
bool absorbWrite(GameWrite& first, const GameWrite& next) {
    for (const auto& [name, file] : next.files)
        if (first.files.contains(name) && first.files[name].bytes != file.oldBytes)
            return false;
    for (const auto& [name, file] : next.files)
        first.files.try_emplace(name, file).first->second.bytes = file.bytes;
    for (const NumberChange& change : next.numbers) {
        const auto same = std::ranges::find(first.numbers, change.number, &NumberChange::number);
        if (same == first.numbers.end())
            first.numbers.push_back(change);
        else
            same->after = change.after;
    }
    return true;
}

} // namespace

GameSync::GameSync(Workspace& workspace) : workspace_(workspace) {
    lookSoon_.setSingleShot(true);
    liveThrottle_.setSingleShot(true);
    liveThrottle_.setInterval(80); // ms
    connect(&lookSoon_, &QTimer::timeout, this, &GameSync::look);
    connect(&liveThrottle_, &QTimer::timeout, this, &GameSync::writeLive);
    connect(&workspace, &Workspace::changed, this, &GameSync::follow);
    connect(&workspace, &Workspace::aboutToSwitch, this, &GameSync::flush);
    connect(&workspace, &Workspace::switched, &lookSoon_, qOverload<>(&QTimer::start));
    connect(&workspace, &Workspace::aboutToClose, this,
            [this](const Document& document) { feeds_.erase(&document); });
}

GameSync::State GameSync::stateOf(const QString& number) const {
    const auto reading = readings_.find(number);
    const LinkedValues values = linkedValues(workspace_.preset());
    if (reading == readings_.end() || !reading->second.literal || !values.contains(number))
        return State::Broken;
    const double inGame = reading->second.literal->value;
    if (inGame == values.at(number))
        return State::Same;
    return inGame == workspace_.preset().game->links.at(number).seen ? State::ToWrite
                                                                     : State::Conflict;
}

void GameSync::follow() {
    const std::optional<LinkedGame>& game = workspace_.preset().game;
    if (!game || game->folder != feed().liveFolder)
        feed().liveFolder.clear();
    if (game && std::exchange(feed().writtenFolder, game->folder) != game->folder)
        feed().writes.clear();
    // Not at once: taking the game's edits is an undo step, and one may be under way.
    if (game != readGame_)
        lookSoon_.start();
    if (isLive() && !liveThrottle_.isActive())
        liveThrottle_.start();
}

// Reading

void GameSync::look() {
    lookSoon_.stop();
    const auto before = std::exchange(readings_, {});
    if (workspace_.preset().game) {
        watchFiles(); // first, so that no change slips in between
        readings_ = readLinks(*workspace_.preset().game);
        takeEdits(before);
    }
    readGame_ = workspace_.preset().game;
    watchFiles();
    if (isLive() && !liveProblem_.isEmpty())
        liveThrottle_.start();
    emit looked();
    emit changed();
}

void GameSync::takeEdits(const std::map<QString, LinkReading>& before) {
    for (const auto& [name, value] : linkedValues(workspace_.preset())) {
        LinkReading& reading = readings_[name];
        if (!reading.literal)
            continue;
        const Literal literal = *reading.literal;
        const auto old = before.find(name);
        const bool wasRetyped = old != before.end() && old->second.literal &&
                                old->second.literal->isWhole && !literal.isWhole;
        const double seen = workspace_.preset().game->links.at(name).seen;
        try {
            if (literal.value != value ? value == seen : wasRetyped)
                takeTheGames(name);
            else if (literal.value == value && value != seen)
                keepOurs(name);
        } catch (const InputError& error) {
            emit workspace_.problem("The game's " + name + " was not taken: " + toQt(error.what()));
        }
    }
}

void GameSync::takeTheGames(const QString& number) {
    const Literal literal = readings_.at(number).literal.value();
    workspace_.edit("Take " + number + " from the game",
                    [&](Preset& preset) { takeFromGame(preset, number, literal); });
    keepOurs(number);
    emit workspace_.notice(number + " is now " + toQt(exactText(literal.value)) + ", as in " +
                           workspace_.preset().game->links.at(number).file);
}

void GameSync::keepOurs(const QString& number) {
    workspace_.document().noteSeenInGame({{number, readings_.at(number).literal.value().value}});
    follow();
    emit changed();
}

void GameSync::watchFiles() {
    std::set<QString> paths;
    if (const std::optional<LinkedGame>& game = workspace_.preset().game) {
        for (const auto& [name, link] : game->links) {
            const auto reading = readings_.find(name);
            const QStringList defaults =
                reading != readings_.end() ? reading->second.defaultFiles : QStringList();
            for (const QString& file : defaults + QStringList{link.file})
                if (staysInGame(game->folder, file))
                    paths.insert(game->folder + "/" + file);
        }
    }
    std::erase_if(watched_, [&](const auto& file) { return !paths.contains(file.first); });
    for (const QString& path : paths) {
        if (const auto [file, isNew] = watched_.try_emplace(path); isNew) {
            file->second.see(FileVersion::onDisk({path}));
            connect(&file->second, &LinkedFile::changed, &lookSoon_, qOverload<>(&QTimer::start));
        }
    }
}

// Writing

GameWrite GameSync::plan() {
    look();
    const Preset& preset = workspace_.preset();
    return preset.game ? planWrite(*preset.game, linkedValues(preset)) : GameWrite();
}

void GameSync::carryOutAndNote(const GameWrite& planned) {
    LinkedGame game = workspace_.preset().game.value_or(LinkedGame());
    carryOut(planned, game);
    LinkedValues seen;
    for (const NumberChange& change : planned.numbers)
        seen[change.number] = change.after;
    workspace_.document().noteSeenInGame(seen);
    look();
}

void GameSync::write(const GameWrite& planned) {
    if (planned.numbers.empty())
        return;
    carryOutAndNote(planned);
    std::vector<GameWrite>& writes = feed().writes;
    const bool goesOn = std::exchange(feed().isLastWriteLive, isLive()) && isLive();
    if (!goesOn || !absorbWrite(writes.back(), planned))
        writes.push_back(planned);
    if (writes.size() > mostUndoableWrites)
        writes.erase(writes.begin());
    emit changed();
    emit numbersWritten();
}

void GameSync::undoWrite() {
    setLive(false);
    const GameWrite back = reversed(feed().writes.back());
    LinkedGame game = workspace_.preset().game.value_or(LinkedGame());
    if (isAsPlanned(back, game)) {
        carryOutAndNote(back);
    } else { // keep the edits that were made to the files since
        LinkedGame written = {game.folder};
        LinkedValues values;
        for (const NumberChange& change : back.numbers) {
            if (!game.links.contains(change.number))
                refuse(change.number + " is no longer linked");
            (written.links[change.number] = game.links[change.number]).seen = change.before;
            values[change.number] = change.after;
        }
        carryOutAndNote(planWrite(written, values));
    }
    feed().writes.pop_back();
    emit changed();
    emit numbersWritten();
}

void GameSync::setLive(bool live) {
    flush();
    const std::optional<LinkedGame>& game = workspace_.preset().game;
    feed().liveFolder = live && game ? game->folder : QString();
    feed().isLastWriteLive = false;
    liveProblem_.clear();
    writeLive();
    emit changed();
}

void GameSync::flush() {
    if (liveThrottle_.isActive())
        writeLive();
}

void GameSync::writeLive() {
    liveThrottle_.stop();
    const auto isSame = [&](const auto& link) { return stateOf(link.first) == State::Same; };
    if (!isLive())
        return;
    const QString oldProblem = std::exchange(liveProblem_, {});
    try {
        const Preset& preset = workspace_.preset();
        if (!std::ranges::all_of(preset.game->links, isSame))
            write(planWrite(*preset.game, linkedValues(preset)));
    } catch (const InputError& error) {
        liveProblem_ = toQt(error.what());
        emit workspace_.problem("Not written to the game: " + liveProblem_);
    }
    if (liveProblem_ != oldProblem)
        emit changed();
}

} // namespace hangtime
