#include "widgets/controls/elided_label.h"

#include <QStylePainter>

namespace hangtime {

ElidedLabel::ElidedLabel(const QString& text, const char* role) {
    setTextFormat(Qt::PlainText);
    setText(text);
    setProperty("role", role);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
}

void ElidedLabel::paintEvent(QPaintEvent* event) {
    if (sizeHint().width() <= width())
        return QLabel::paintEvent(event);
    QStylePainter(this).drawItemText(rect(), static_cast<int>(alignment()), palette(), isEnabled(),
                                     fontMetrics().elidedText(text(), Qt::ElideMiddle, width()),
                                     foregroundRole());
}

} // namespace hangtime
