#pragma once

#include "core/scene/scene.h"

#include <QColor>
#include <QIcon>

#include <array>

namespace hangtime {

/// Every colour of the window. Widgets read it when they paint, and hear of a new one through
/// QEvent::PaletteChange.
struct Theme {
    enum class Choice : std::uint8_t { System, Light, Dark };

    QColor window;
    QColor base;
    QColor text;
    QColor muted;
    QColor line;
    QColor good;
    QColor bad;
    std::array<QColor, 7> series; ///< the current values, which is the accent, then the pins
    std::array<QColor, static_cast<std::size_t>(Role::Series)> roles;

    const QColor& accent() const { return series[0]; }
    const QColor& seriesColour(int index) const {
        return series.at(static_cast<std::size_t>(index));
    }
    QColor colour(const Paint& paint) const;
};

const Theme& theme();
void applyTheme(Theme::Choice choice);

QColor withOpacity(QColor colour, double opacity);
QColor mixed(const QColor& from, const QColor& to, double amount);

/// A round swatch of a series' colour.
QIcon seriesIcon(int series);
/// One of the icons in widgets/theme/icons.
QIcon icon(const QString& name);

} // namespace hangtime
