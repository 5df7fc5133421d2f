#pragma once

#include "core/analysis/error.h"
#include "core/analysis/parallel.h"

#include <QObject>
#include <QThreadPool>

#include <stop_token>

namespace hangtime {

/// Background work of which only the latest counts. The work gets copies of what it needs. A result
/// is checked again on delivery, so one that was overtaken or cancelled never arrives.
class Job : public QObject {
    Q_OBJECT

public:
    Job() { pool_.setMaxThreadCount(1); }
    ~Job() override {
        generation_.request_stop();
        pool_.waitForDone();
    }

    /// Runs `work(Supervision)` on another thread, then `deliver(result)` on this one.
    template <class Work, class Deliver>
    void start(Work work, Deliver deliver) {
        overtake();
        setRunning(true);
        pool_.start([this, stop = generation_.get_token(), work, deliver] {
            try {
                auto result = work(supervise(stop));
                post(stop, [this, deliver, result = std::move(result)]() mutable {
                    setRunning(false);
                    deliver(std::move(result));
                });
            } catch (const std::exception& error) {
                post(stop, [this, message = QString::fromUtf8(error.what())] {
                    setRunning(false);
                    emit failed(message);
                });
            }
        });
    }

    void cancel() {
        overtake();
        setRunning(false);
    }
    bool isRunning() const { return running_; }

signals:
    void runningChanged(bool running);
    void progressed(int percent);
    void failed(const QString& message);

private:
    void overtake() {
        generation_.request_stop();
        generation_ = {};
        pool_.clear();
    }

    void setRunning(bool running) {
        if (std::exchange(running_, running) != running)
            emit runningChanged(running);
    }

    template <class Call>
    void post(const std::stop_token& stop, Call call) {
        QMetaObject::invokeMethod(
            this,
            [stop, call = std::move(call)]() mutable {
                if (!stop.stop_requested())
                    call();
            },
            Qt::QueuedConnection);
    }

    Supervision supervise(const std::stop_token& stop) {
        return {stop, [this, stop, shown = -1](double share) mutable {
                    const int percent = static_cast<int>(share * 100);
                    if (std::exchange(shown, percent) != percent)
                        post(stop, [this, percent] { emit progressed(percent); });
                }};
    }

    std::stop_source generation_;
    QThreadPool pool_;
    bool running_ = false;
};

} // namespace hangtime
