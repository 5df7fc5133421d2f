#pragma once

#include "core/model/mode.h"

#include <QFont>
#include <QPixmap>

namespace hangtime {

/// The action that a Qt key stands for, if any.
Input actionOfKey(int key);

/// A strip of key caps, with what each does in the mode.
QPixmap drawKeyStrip(const Mode& mode, const QFont& font, double pixelRatio);

} // namespace hangtime
