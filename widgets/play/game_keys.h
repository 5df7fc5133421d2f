#pragma once

#include "core/model/mode.h"

#include <QFont>
#include <QPixmap>

namespace hangtime {

/// The action of the key in that place, if any. See key_places.h.
Input actionOfKey(int place);

/// A strip of key caps, with what each does in the mode.
QPixmap drawKeyStrip(const Mode& mode, const QFont& font, double pixelRatio);

} // namespace hangtime
