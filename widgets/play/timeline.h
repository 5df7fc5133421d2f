#pragma once

#include "widgets/play/player.h"

#include <QWidget>

class QLabel;
class QToolButton;

namespace hangtime {

class TrackSlider;

/// The take's transport: play, scrub, step and slow down.
class Timeline : public QWidget {
    Q_OBJECT

public:
    explicit Timeline(Player& player);

private:
    void showTime();

    Player& player_;
    QToolButton* play_;
    TrackSlider* cursor_;
    QLabel* time_;
};

} // namespace hangtime
