#pragma once

#include "core/support/parallel.h"

#include <QObject>

#include <atomic>
#include <condition_variable>
#include <mutex>
#include <thread>

namespace hangtime {

/// Background work of which only the latest counts. The work gets copies of what it needs. A result
/// is checked again on delivery, so one that was overtaken or cancelled never arrives.
class Job : public QObject {
    Q_OBJECT

public:
    Job();
    ~Job() override;

    /// Runs `work(Supervision)` on another thread, then `deliver(result)` on this one.
    template <class Work, class Deliver>
    void start(Work work, Deliver deliver) {
        order([work, deliver](const Supervision& supervision) -> Delivery {
            return [deliver, result = work(supervision)]() mutable { deliver(std::move(result)); };
        });
    }

    void cancel();
    bool isRunning() const { return running_; }

signals:
    void runningChanged(bool running);
    void progressed(int percent);
    void failed(const QString& message);
    /// From the worker's thread: there is progress or a result to collect.
    void stirred(QPrivateSignal);

private:
    using Delivery = std::function<void()>;
    using Task = std::function<Delivery(const Supervision&)>;

    void order(Task task);
    void setRunning(bool running);
    void serve(const std::stop_token& closing);
    Delivery perform(const Task& task, const std::stop_token& overtaken);
    void collect();

    bool running_ = false;
    std::atomic<int> percent_ = 0;
    std::mutex mutex_; ///< guards the next three
    std::stop_source generation_;
    Task waiting_;
    Delivery finished_;
    std::condition_variable_any ordered_;
    std::jthread worker_; ///< started by the first order
};

} // namespace hangtime
