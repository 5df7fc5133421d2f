#include "presets/files/loggers.h"

#include "presets/text/files.h"

namespace hangtime {

const std::vector<Logger>& loggers() {
    const auto text = [](const QString& name) {
        return decodeText(readFile(":/presets/loggers/" + name, megabyte));
    };
    static const std::vector<Logger> all = {
        {"Godot 4", "hangtime_logger.gd",
         "Add a `Node` with this script as a child of the player. `recording.csv` lands in "
         "Project > Open User Data Folder.",
         text("godot4.gd")},
        {"Godot 3", "hangtime_logger.gd",
         "Add a `Node` with this script as a child of the player. The Output panel shows where "
         "`recording.csv` lands.",
         text("godot3.gd")},
        {"Unity", "HangtimeLogger.cs",
         "Add this component to the player, beside its `Rigidbody2D` if it has one. In the editor, "
         "`recording.csv` lands in the project's folder, beside `Assets`.",
         text("unity.cs")},
        {"Phaser", "hangtime_logger.js",
         "Import `recordMovement`, and call `recordMovement(player)` at the end of the scene's "
         "`create`. Press L to download `recording.csv`.",
         text("phaser.js")},
        {"LÖVE", "hangtime_logger.lua",
         "With `local logger = require(\"hangtime_logger\")`, call `logger.start(x, y)` once the "
         "player is placed and `logger.tick(dt, x, y)` after each move. `recording.csv` lands in "
         "the save directory, whose path is printed.",
         text("love.lua")},
    };
    return all;
}

} // namespace hangtime
