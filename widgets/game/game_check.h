#pragma once

#include "presets/game/godot/proof.h"
#include "widgets/game/game_sync.h"
#include "widgets/panels/panel.h"
#include "widgets/session/job.h"

class QPushButton;

namespace hangtime {

class ProofView;

/// The connected game's own jump beside the preset's. The game is played after each write and on
/// request, and never because a preset was opened.
class GameCheck : public Panel {
    Q_OBJECT

public:
    GameCheck(Workspace& workspace, GameSync& sync);

    /// Of the current preset's game, as its files are now.
    void takeProof(const godot::Proof& proof);

protected:
    void refresh() override;

private:
    struct Played {
        GodotSetup player;
        QString folder;
        LinkedValues numbers; ///< that its files held

        bool operator==(const Played&) const = default;
    };

    /// None unless the preset is connected.
    std::optional<Played> gameNow() const;
    void play();

    GameSync& sync_;
    ProofView* view_;
    QPushButton* button_;
    std::optional<Played> played_;
    std::shared_ptr<const godot::Course> course_;
    QString failure_;
    QTimer playSoon_;
    Job playing_;
    Job comparing_;
};

} // namespace hangtime
