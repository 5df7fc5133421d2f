#pragma once

#include <QLabel>

namespace hangtime {

/// One line of plain text that takes the room it is given, and loses its middle if that is too
/// little.
class ElidedLabel : public QLabel {
public:
    /// `role` picks a look from style.qss.
    explicit ElidedLabel(const QString& text = {}, const char* role = "");

protected:
    void paintEvent(QPaintEvent* event) override;
};

} // namespace hangtime
