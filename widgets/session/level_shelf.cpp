#include "widgets/session/level_shelf.h"

namespace hangtime {

std::vector<GameLevel> LevelShelf::levelsOf(const Preset& preset) {
    const auto known = std::exchange(entries_, {});
    return gameLevels(preset, [&](const LevelSource& source) {
        const auto found = std::ranges::find_if(known, [&](const auto& entry) {
            return entry->level.source == source && !entry->file.differs();
        });
        if (found != known.end())
            return entries_.emplace_back(*found)->level;
        Entry& entry = *entries_.emplace_back(std::make_shared<Entry>());
        entry.level = readGameLevel(source);
        entry.file.see(FileVersion::onDisk(entry.level.files));
        // Queued, since the answer to it deletes the sender.
        connect(&entry.file, &LinkedFile::changed, this, &LevelShelf::changed,
                Qt::QueuedConnection);
        return entry.level;
    });
}

} // namespace hangtime
