#include "widgets/dialogs/game_wait.h"

#include <QProgressDialog>

#include <thread>

namespace hangtime {

bool waitForGame(QWidget* parent, const QString& text,
                 const std::function<void(std::stop_token)>& work) {
    QProgressDialog dialog(text, "Cancel", 0, 0, parent);
    dialog.setWindowTitle("Running the Game");
    std::exception_ptr error;
    std::jthread worker([&](const std::stop_token& stop) {
        try {
            work(stop);
        } catch (...) {
            error = std::current_exception();
        }
        QMetaObject::invokeMethod(&dialog, &QDialog::accept, Qt::QueuedConnection);
    });
    const bool isDone = dialog.exec() == QDialog::Accepted;
    worker.request_stop();
    worker.join();
    if (isDone && error)
        std::rethrow_exception(error);
    return isDone;
}

} // namespace hangtime
