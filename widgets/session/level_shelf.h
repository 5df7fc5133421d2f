#pragma once

#include "presets/files/game_levels.h"
#include "widgets/session/linked_file.h"

#include <memory>

namespace hangtime {

/// The levels that a preset lists beside the open one, kept as they are on disk.
class LevelShelf : public QObject {
    Q_OBJECT

public:
    /// As `gameLevels`, but it reads only what is new or has changed, and forgets the rest.
    std::vector<GameLevel> levelsOf(const Preset& preset);

signals:
    /// Another program has changed one of them.
    void changed();

private:
    struct Entry {
        GameLevel level;
        LinkedFile file;
    };

    std::vector<std::shared_ptr<Entry>> entries_;
};

} // namespace hangtime
