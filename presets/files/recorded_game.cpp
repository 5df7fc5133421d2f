#include "presets/files/recorded_game.h"

#include "core/match/match.h"
#include "core/modes/modes.h"
#include "presets/text/strings.h"

#include <QFileInfo>

namespace hangtime {

Preset plainPreset(const Mode& mode, const Recording& recording, const QString& name,
                   std::optional<double> tileSize) {
    constexpr double smallestPixelTile = 4;
    const double tile = tileSize ? *tileSize : likelyTileSize(mode, recording);
    QString unit = toQt(recording.lengthUnit);
    if (unit.isEmpty() && tile >= smallestPixelTile)
        unit = "px";
    else if (unit.isEmpty())
        unit = mode.lengthUnit == "px" ? "units" : toQt(mode.lengthUnit);

    Preset preset = {.name = name, .setup = plainSetup(mode, mode.tileSize), .lengthUnit = unit};
    preset.rescale(tile);
    return preset;
}

const Mode& likelyMode(const Recording& recording) {
    return findMode(recording.angle.empty() ? "platformer" : "tunnel");
}

QString gameNameOf(const QString& recordingPath) {
    const QString name = QFileInfo(recordingPath).baseName();
    return name.isEmpty() ? "my-game" : name;
}

} // namespace hangtime
