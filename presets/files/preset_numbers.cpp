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
    Setup setup = preset.setup;
    // What followed from it stays where the game has it, since nothing will write it again.
    if (preset.game && preset.game->links.contains(name))
        setNumber(setup, name.toStdString(), preset.game->links.at(name).seen);
    removeNumber(setup, name.toStdString());
    preset.setup = std::move(setup);
    if (preset.game)
        preset.game->links.erase(name);
}

} // namespace hangtime
