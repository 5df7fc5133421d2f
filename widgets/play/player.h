#pragma once

#include "core/scene/scene.h"
#include "widgets/play/input_latch.h"
#include "widgets/session/workspace.h"

#include <QElapsedTimer>
#include <QTimer>

namespace hangtime {

/// The take, its runs for the current values and each pin, and the one time cursor.
/// Until the user plays or loads one, a mode's take is its demonstration.
class Player : public QObject {
    Q_OBJECT

public:
    static constexpr double longestTake = 600; // s

    explicit Player(Workspace& workspace);

    const Run& run() const { return *run_; }
    std::span<const Actor> actors() const { return actors_; }
    double time() const { return time_; }
    /// Of the longest run: a slower racer takes longer.
    double duration() const;
    bool isDemonstration() const { return !takes_.contains(mode_); }
    /// True if there is no playing on from the time cursor, so a game key starts a new take.
    bool isAtDeadEnd() const;
    bool isPlaying() const { return motion_ != Motion::Paused; }
    /// True after a swap in mid-play, until the take is replayed, scrubbed or run again.
    bool isMixed() const { return mixed_; }
    bool isLive() const { return motion_ == Motion::Live; }

    void setPlaying(bool playing);
    void setSpeed(double speed) { speed_ = speed; }
    void setFrameRate(double framesPerSecond);
    void seek(double time);
    void stepTicks(int ticks);

    /// What the user holds now. A press takes over: at the cursor, or at the spawn in a
    /// demonstration.
    void hold(Input actions);
    /// An empty take, waiting at the spawn.
    void restart();
    void demonstrate();
    /// Makes a tape at the current tick rate the take, and plays it from `fromTick`.
    /// Throws InputError if it is longer than `longestTake`.
    void load(const Tape& tape, std::size_t fromTick = 0);

    /// Lets real time pass. The frame timer calls this; results do not depend on how often.
    void advance(double seconds);

signals:
    /// The current values' run is different, or longer.
    void runChanged();
    void ghostsChanged();
    void timeChanged();
    void motionChanged();

private:
    enum class Motion : std::uint8_t { Paused, Replaying, Live };
    struct Take {
        Tape tape;
        double tickRate = 0;
    };

    void followWorkspace();
    Take& take();
    bool isRace() const;
    void rerun();
    void rerunGhosts();
    void extendGhosts();
    void takeOver();
    void playTicks(double seconds);
    bool isOver() const;
    void setMotion(Motion motion);

    Workspace& workspace_;
    const Mode* mode_ = nullptr;
    std::map<const Mode*, Take> takes_;
    std::optional<Take> demonstration_;
    std::unique_ptr<Run> run_;
    std::vector<std::unique_ptr<Run>> ghosts_;
    std::vector<Actor> actors_;
    bool mixed_ = false;
    bool ghostsStale_ = true;
    InputLatch latch_;
    Motion motion_ = Motion::Paused;
    double time_ = 0;
    double speed_ = 1;
    double unplayed_ = 0; ///< ticks of real time that have passed but not been stepped
    double resting_ = 0;  ///< s for which nothing has moved
    QTimer frames_;
    QElapsedTimer clock_;
};

} // namespace hangtime
