#include "widgets/session/job.h"

#include <utility>

namespace hangtime {

Job::Job() {
    connect(this, &Job::stirred, this, &Job::collect, Qt::QueuedConnection);
}

Job::~Job() {
    const std::scoped_lock lock(mutex_);
    generation_.request_stop();
    waiting_ = {};
}

void Job::cancel() {
    order({});
}

void Job::order(Task task) {
    const bool running = static_cast<bool>(task);
    {
        const std::scoped_lock lock(mutex_);
        generation_.request_stop();
        generation_ = {};
        waiting_ = std::move(task);
        finished_ = {};
    }
    if (running && !worker_.joinable())
        worker_ = std::jthread([this](const std::stop_token& closing) { serve(closing); });
    ordered_.notify_one();
    setRunning(running);
}

void Job::setRunning(bool running) {
    if (std::exchange(running_, running) != running)
        emit runningChanged(running);
}

void Job::serve(const std::stop_token& closing) {
    std::unique_lock lock(mutex_);
    while (ordered_.wait(lock, closing, [this] { return static_cast<bool>(waiting_); })) {
        const Task task = std::exchange(waiting_, {});
        const std::stop_token overtaken = generation_.get_token();
        lock.unlock();
        Delivery delivery = perform(task, overtaken);
        lock.lock();
        if (!overtaken.stop_requested()) {
            finished_ = std::move(delivery);
            emit stirred(QPrivateSignal());
        }
    }
}

Job::Delivery Job::perform(const Task& task, const std::stop_token& overtaken) {
    const auto report = [this](double share) {
        const int percent = static_cast<int>(share * 100);
        if (percent_.exchange(percent) != percent)
            emit stirred(QPrivateSignal());
    };
    percent_ = 0;
    try {
        return task({overtaken, report});
    } catch (const std::exception& error) {
        return [this, message = std::string(error.what())] {
            emit failed(QString::fromStdString(message));
        };
    }
}

void Job::collect() {
    std::unique_lock lock(mutex_);
    const Delivery delivery = std::exchange(finished_, {});
    lock.unlock();
    if (delivery) {
        setRunning(false);
        delivery();
    } else if (running_) {
        emit progressed(percent_);
    }
}

} // namespace hangtime
