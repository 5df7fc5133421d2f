#pragma once

#include "presets/game/links.h"

#include <QDialog>

namespace hangtime {

/// Shows each line that a write would change. Accepting it writes nothing by itself.
class DifferenceDialog : public QDialog {
    Q_OBJECT

public:
    DifferenceDialog(QWidget* parent, const QString& folder, const GameWrite& write,
                     const QStringList& caveats);
};

} // namespace hangtime
