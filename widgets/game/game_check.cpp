#include "widgets/game/game_check.h"

#include "core/model/numbers.h"
#include "presets/game/godot/engine.h"
#include "widgets/controls/parts.h"
#include "widgets/dialogs/game_consent.h"
#include "widgets/game/proof_view.h"

namespace hangtime {

GameCheck::GameCheck(Workspace& workspace, GameSync& sync)
    : Panel(workspace), sync_(sync), view_(new ProofView), button_(makeButton("Play the game")) {
    button_->setToolTip("Play a copy of your game in Godot, and compare it with the preset");
    setLayout(column({{view_, 1}, row({Space{}, button_})}, 8, 4));

    connect(button_, &QPushButton::clicked, this, [this] {
        if (playing_.isRunning())
            playing_.cancel();
        else if (mayRunGame(this, this->workspace().preset().game->folder))
            play();
    });
    playSoon_.setSingleShot(true);
    connect(&playSoon_, &QTimer::timeout, this, &GameCheck::play);
    connect(&sync, &GameSync::numbersWritten, this, [this] {
        constexpr int restOfADrag = 700; // ms
        playing_.cancel();
        playSoon_.start(sync_.isLive() ? restOfADrag : 0);
    });
    connect(&workspace, &Workspace::switched, this, [this] {
        playSoon_.stop();
        playing_.cancel();
        failure_.clear();
    });
    connect(&playing_, &Job::failed, this, [this](const QString& message) {
        failure_ = message.left(1).toUpper() + message.mid(1) + '.';
        follow();
    });
    connect(&playing_, &Job::runningChanged, this, &GameCheck::follow);
    connect(&sync, &GameSync::changed, this, &GameCheck::follow);
}

std::optional<GameCheck::Played> GameCheck::gameNow() const {
    const std::optional<LinkedGame>& game = workspace().preset().game;
    if (!game || !game->godot)
        return std::nullopt;
    Played now = {*game->godot, game->folder};
    for (const auto& [name, reading] : sync_.readings())
        if (reading.literal)
            now.numbers[name] = reading.literal->value;
    return now;
}

void GameCheck::takeProof(const godot::Proof& proof) {
    sync_.look();
    played_ = gameNow();
    course_ = proof.course;
    follow();
}

void GameCheck::play() {
    sync_.look();
    const std::optional<Played> now = gameNow();
    if (!now || !godot::isTrusted(now->folder))
        return;
    failure_.clear();
    playing_.start(
        [preset = workspace().preset()](const Supervision& watch) {
            return godot::proveGame(preset, {}, watch.stop);
        },
        [this, now](const godot::Proof& proof) {
            played_ = now;
            course_ = proof.course;
            const QString verdict = godot::proofText(proof).section('\n', 0, 0);
            if (proof.holds())
                emit workspace().notice(verdict);
            else
                emit workspace().problem(verdict + " They differ: see the Game tab.");
            follow();
        });
}

void GameCheck::refresh() {
    const std::optional<Played> now = gameNow();
    button_->setText(playing_.isRunning() ? "Cancel" : "Play the game");
    comparing_.cancel();
    if (playing_.isRunning())
        return view_->showMessage("Playing your game…");
    if (!failure_.isEmpty())
        return view_->showMessage(failure_, "bad");
    if (!now || now != played_)
        return view_->showMessage("Play the game to compare it with these numbers.");

    comparing_.start(
        [setup = asInGame(workspace().preset().setup), course = course_,
         excused = now->player.unmatched](const Supervision& /*watch*/) {
            return godot::proofOf(setup, course, excused);
        },
        [this, isWritten = linkedValues(workspace().preset()) == now->numbers](
            const godot::Proof& proof) { view_->showProof(proof, isWritten); });
}

} // namespace hangtime
