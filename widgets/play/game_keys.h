#pragma once

#include "core/model/mode.h"

#include <QFont>
#include <QPixmap>

namespace hangtime {

/// The action of the key in that place, if any. See key_places.h.
Input actionOfKey(int place);

/// A strip of key caps, with what each does.
QPixmap drawKeyStrip(std::span<const Control* const> controls, const QFont& font,
                     double pixelRatio);
/// The same in words, for a screen reader.
QString describeKeys(std::span<const Control* const> controls);

} // namespace hangtime
