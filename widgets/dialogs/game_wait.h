#pragma once

#include <QString>

#include <functional>
#include <stop_token>

class QWidget;

namespace hangtime {

/// Does `work` on another thread, behind a dialog that can cancel it. False if it was cancelled.
/// Throws what `work` throws.
bool waitForGame(QWidget* parent, const QString& text,
                 const std::function<void(std::stop_token)>& work);

} // namespace hangtime
