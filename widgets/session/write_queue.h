#pragma once

#include <QObject>
#include <QThreadPool>

#include <functional>

namespace hangtime {

/// Writes files in the background, in order. Unlike a Job, it drops nothing, even when it ends.
class WriteQueue : public QObject {
public:
    WriteQueue() { worker_.setMaxThreadCount(1); }

    /// Runs `write` on another thread, then `report` on this one with its error, or "".
    void add(std::function<void()> write, std::function<void(const QString&)> report);
    bool isBusy() const { return unreported_ > 0; }
    /// Returns once all is written and reported.
    void finish();

private:
    int unreported_ = 0;
    QThreadPool worker_;
};

} // namespace hangtime
