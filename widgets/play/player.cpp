#include "widgets/play/player.h"

#include "core/support/error.h"

#include <algorithm>

namespace hangtime {
namespace {

constexpr double longestFrame = 0.25;  // s: after a stall, slow down instead of leaping
constexpr double restBeforeLoop = 0.8; // s
constexpr double restBeforePause = 1;  // s

std::unique_ptr<Run> demonstration(const Setup& setup) {
    return setup.mode->trace(setup, setup.mode->scenarioIndex(demoScenario));
}

} // namespace

Player::Player(Workspace& workspace) : workspace_(workspace) {
    frames_.setTimerType(Qt::PreciseTimer);
    setFrameRate(60);
    connect(&frames_, &QTimer::timeout, this, [this] {
        const double elapsed = static_cast<double>(clock_.nsecsElapsed()) * 1e-9;
        clock_.restart();
        advance(std::min(elapsed, longestFrame));
    });
    connect(&workspace, &Workspace::pinsChanged, this, [this] { ghostsStale_ = true; });
    connect(&workspace, &Workspace::switched, this, [this] { demonstration_.reset(); });
    connect(&workspace, &Workspace::changed, this, &Player::followWorkspace);
    followWorkspace();
}

void Player::setFrameRate(double framesPerSecond) {
    frames_.setInterval(static_cast<int>(1000 / std::clamp(framesPerSecond, 30.0, 240.0)));
}

void Player::followWorkspace() {
    const Setup& setup = workspace_.setup();
    if (std::exchange(mode_, setup.mode) != setup.mode) {
        time_ = 0;
        ghostsStale_ = true;
        rerun();
        return setMotion(Motion::Replaying);
    }
    // A swap in mid-play goes on from where the body is, so that the two can be felt in turn.
    const bool retuned = isLive() && workspace_.isSwapping() && run_->retune(setup);
    mixed_ = mixed_ || retuned;
    if (setup != run_->setup() || (isDemonstration() && !demonstration_))
        rerun();
    else if (ghostsStale_)
        rerunGhosts();
}

Player::Take& Player::take() {
    return isDemonstration() ? *demonstration_ : takes_[mode_];
}

/// Racers follow the route by themselves, since they reach each place at another time.
bool Player::isRace() const {
    return isDemonstration() && !mode_->racers.empty();
}

void Player::rerun() {
    mixed_ = false;
    const Setup& setup = workspace_.setup();
    // A demonstration adapts to the values until there is a pin. Then its presses stay as they
    // are, so that the pin's ghost shows what they did before.
    if (isDemonstration() && (isRace() || workspace_.pins().empty() || !demonstration_ ||
                              run_->setup().stage != setup.stage)) {
        run_ = demonstration(setup);
        demonstration_ = {run_->tape(), run_->tickRate()};
        ghostsStale_ = ghostsStale_ || !isRace();
    } else {
        Take& take = this->take();
        const Tape tape = resampled(take.tape, take.tickRate, setup.tickRate());
        run_ = mode_->play(setup, tape);
        if (isLive() && take.tickRate != setup.tickRate()) { // play adds ticks at the new rate
            take = {tape, setup.tickRate()};
            ghostsStale_ = true;
        }
    }
    actors_.resize(std::max<std::size_t>(actors_.size(), 1));
    actors_.front() = {run_.get(), 0};
    if (ghostsStale_)
        rerunGhosts();
    time_ = std::min(time_, duration());
    emit runChanged();
    emit timeChanged();
}

void Player::rerunGhosts() {
    const Take& take = this->take();
    ghosts_.clear();
    actors_.resize(1);
    for (const Pin& pin : workspace_.pins()) {
        ghosts_.push_back(isRace() ? demonstration(pin.setup)
                                   : mode_->play(pin.setup, resampled(take.tape, take.tickRate,
                                                                      pin.setup.tickRate())));
        actors_.push_back({ghosts_.back().get(), pin.series});
    }
    ghostsStale_ = false;
    emit ghostsChanged();
}

void Player::extendGhosts() {
    const Take& take = takes_[mode_];
    for (const auto& ghost : ghosts_) {
        const Tape tape = resampled(take.tape, take.tickRate, ghost->tickRate());
        ghost->advance(std::span(tape).subspan(std::min(ghost->lastTick(), tape.size())));
    }
}

double Player::duration() const {
    double longest = 0;
    for (const Actor& actor : actors_)
        longest = std::max(longest, actor.run->duration());
    return longest;
}

void Player::setMotion(Motion motion) {
    motion_ = motion;
    resting_ = 0;
    if (motion == Motion::Paused) {
        frames_.stop();
    } else if (!frames_.isActive()) {
        clock_.restart();
        frames_.start();
    }
    emit motionChanged();
}

void Player::setPlaying(bool playing) {
    if (isLive())
        time_ = run_->duration();
    if (playing && mixed_)
        rerun();
    if (playing && time_ >= run_->duration())
        time_ = 0;
    setMotion(playing && duration() > 0 ? Motion::Replaying : Motion::Paused);
    emit timeChanged();
}

void Player::seek(double time) {
    if (isPlaying())
        setMotion(Motion::Paused);
    if (mixed_)
        rerun();
    time_ = std::clamp(time, 0.0, duration());
    emit timeChanged();
}

void Player::stepTicks(int ticks) {
    seek((std::round(time_ * run_->tickRate()) + ticks) / run_->tickRate());
}

void Player::hold(Input actions) {
    const bool pressed = holds(actions, ~latch_.held());
    if (pressed && !isLive())
        takeOver();
    latch_.hold(actions);
}

void Player::takeOver() {
    Tape tape = run_->tape();
    const bool afresh = isDemonstration() || isAtDeadEnd();
    tape.resize(afresh ? 0 : run_->tickAt(time_));
    takes_[mode_] = {tape, run_->tickRate()};
    run_->rewind(tape.size());
    mixed_ = mixed_ && !afresh;
    rerunGhosts();
    const Input held = latch_.held();
    latch_ = {};
    latch_.hold(held);
    unplayed_ = 0;
    time_ = run_->duration();
    setMotion(Motion::Live);
    emit runChanged();
}

void Player::restart() {
    load({});
    if (latch_.held() != action::none)
        takeOver();
}

void Player::demonstrate() {
    takes_.erase(mode_);
    demonstration_.reset();
    time_ = 0;
    ghostsStale_ = true;
    rerun();
    setMotion(Motion::Replaying);
}

void Player::load(const Tape& tape, std::size_t fromTick) {
    const double rate = workspace_.setup().tickRate();
    if (static_cast<double>(tape.size()) / rate > longestTake + 1)
        throw InputError(
            "the window plays takes of up to ten minutes; hangtime-cli trace plays longer ones");
    takes_[mode_] = {tape, rate};
    time_ = static_cast<double>(fromTick) / rate;
    ghostsStale_ = true;
    rerun();
    setMotion(tape.empty() ? Motion::Paused : Motion::Replaying);
}

void Player::advance(double seconds) {
    if (isLive()) {
        playTicks(seconds * speed_);
    } else if (time_ < duration()) {
        time_ = std::min(time_ + seconds * speed_, duration());
    } else if (!isDemonstration()) {
        setMotion(Motion::Paused);
    } else if ((resting_ += seconds) > restBeforeLoop) {
        time_ = resting_ = 0;
    }
    emit timeChanged();
}

void Player::playTicks(double seconds) {
    const double rate = run_->tickRate();
    unplayed_ += seconds * rate;
    Tape inputs(static_cast<std::size_t>(unplayed_ + 1e-9));
    unplayed_ = std::max(unplayed_ - static_cast<double>(inputs.size()), 0.0);
    if (!inputs.empty()) {
        std::generate(inputs.begin(), inputs.end(), [this] { return latch_.nextTick(); });
        const Vec2 before = run_->sample(run_->lastTick()).position;
        Tape& tape = takes_[mode_].tape;
        tape.insert(tape.end(), inputs.begin(), inputs.end());
        run_->advance(inputs);
        extendGhosts();
        const bool still =
            inputs.back() == action::none && run_->sample(run_->lastTick()).position == before;
        resting_ = still ? resting_ + static_cast<double>(inputs.size()) / rate : 0;
        emit runChanged();
    }
    // Drawing trails the newest tick by up to one, so that it always lies between two states.
    time_ = std::max(run_->duration() - (1 - unplayed_) / rate, 0.0);
    if (isOver())
        emit workspace_.notice("The take has ended. Press a game key to start another.");
    if (resting_ >= restBeforePause || isOver())
        setPlaying(false);
}

bool Player::isAtDeadEnd() const {
    return run_->sample(run_->tickAt(time_)).isDead() || (time_ >= run_->duration() && isOver());
}

/// True once the take is as long as it may be, or the body has died or fallen out of the level.
bool Player::isOver() const {
    const Setup& setup = run_->setup();
    const double abyss = setup.stage->world.bounds().bottom - 12 * setup.tileSize;
    const Sample last = run_->sample(run_->lastTick());
    return run_->duration() >= longestTake || last.isDead() || last.position.y < abyss;
}

} // namespace hangtime
