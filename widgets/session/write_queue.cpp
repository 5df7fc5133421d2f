#include "widgets/session/write_queue.h"

#include <QCoreApplication>

namespace hangtime {

void WriteQueue::add(std::function<void()> write, std::function<void(const QString&)> report) {
    ++unreported_;
    worker_.start([this, write = std::move(write), report = std::move(report)] {
        QString problem;
        try {
            write();
        } catch (const std::exception& error) {
            problem = QString::fromUtf8(error.what());
        }
        const auto deliver = [this, report, problem] {
            --unreported_;
            report(problem);
        };
        QMetaObject::invokeMethod(this, deliver, Qt::QueuedConnection);
    });
}

void WriteQueue::finish() {
    worker_.waitForDone();
    QCoreApplication::sendPostedEvents(this, QEvent::MetaCall);
}

} // namespace hangtime
