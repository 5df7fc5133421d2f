#pragma once

#include "core/controller/input.h"

#include <QObject>
#include <QTimer>

namespace hangtime {

/// Reads every gamepad through SDL2. In a build without SDL2 it stays silent.
class Gamepad : public QObject {
    Q_OBJECT

public:
    Gamepad() = default;
    ~Gamepad() override;

    /// Finding devices takes a moment, so call this after the first frame.
    void start();
    /// Polls for every frame while the user plays, and rarely otherwise.
    void setEager(bool eager);
    void poll();

signals:
    void heldChanged(hangtime::Input actions);
    void restartPressed();
    void swapPressed();

private:
    void schedule();

    QTimer timer_;
    Input buttons_ = action::none;
    Input stick_ = action::none;
    int connected_ = 0;
    bool started_ = false;
    bool eager_ = false;
};

} // namespace hangtime
