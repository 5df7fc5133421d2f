#include "presets/files/preset_numbers.h"

#include "core/model/numbers.h"

namespace hangtime {

void renameNumber(Preset& preset, const QString& name, const QString& newName) {
    renameNumber(preset.setup, name.toStdString(), newName.toStdString());
    if (!preset.game)
        return;
    if (auto link = preset.game->links.extract(name))
        preset.game->links.insert_or_assign(newName, std::move(link.mapped()));
}

void removeNumber(Preset& preset, const QString& name) {
    removeNumber(preset.setup, name.toStdString());
    if (preset.game)
        preset.game->links.erase(name);
}

} // namespace hangtime
