#include "widgets/play/timeline.h"

#include "widgets/controls/parts.h"
#include "widgets/controls/track_slider.h"
#include "widgets/theme/theme.h"

#include <array>

namespace hangtime {

Timeline::Timeline(Player& player)
    : player_(player), play_(makeIconButton("pause", "Play or pause (P)")),
      cursor_(new TrackSlider("Time cursor")), time_(makeLabel({}, "muted")) {
    QToolButton* start = makeIconButton("start", "To the start");
    QToolButton* back = makeIconButton("left", "One tick back (,)");
    QToolButton* forward = makeIconButton("right", "One tick forward (.)");
    QComboBox* speed = makeComboBox("Playing speed", {"1×", "½×", "¼×", "⅒×"});
    back->setAutoRepeat(true);
    forward->setAutoRepeat(true);
    // A fixed size keeps a new text from laying the window out again.
    time_->setFixedSize(fontMetrics().size(0, "000.00 s · tick 00000"));
    setLayout(row({start, back, play_, forward, {cursor_, 1}, time_, speed}, 4, 2));

    connect(start, &QToolButton::clicked, this, [this] { player_.seek(0); });
    connect(back, &QToolButton::clicked, this, [this] { player_.stepTicks(-1); });
    connect(forward, &QToolButton::clicked, this, [this] { player_.stepTicks(1); });
    connect(play_, &QToolButton::clicked, this,
            [this] { player_.setPlaying(!player_.isPlaying()); });
    connect(cursor_, &QSlider::valueChanged, this,
            [this](int tick) { player_.seek(tick / player_.run().tickRate()); });
    connect(speed, &QComboBox::currentIndexChanged, this, [this](int index) {
        constexpr std::array speeds = {1.0, 0.5, 0.25, 0.1};
        player_.setSpeed(speeds.at(static_cast<std::size_t>(index)));
    });
    connect(&player, &Player::timeChanged, this, &Timeline::showTime);
    connect(&player, &Player::motionChanged, this,
            [this] { play_->setIcon(icon(player_.isPlaying() ? "pause" : "play")); });
    showTime();
}

void Timeline::showTime() {
    const double rate = player_.run().tickRate();
    const int tick = qRound(player_.time() * rate);
    const QSignalBlocker quiet(cursor_);
    cursor_->setMaximum(qRound(player_.duration() * rate));
    cursor_->setValue(tick);
    time_->setText(QString("%1 s · tick %2").arg(player_.time(), 0, 'f', 2).arg(tick));
}

} // namespace hangtime
