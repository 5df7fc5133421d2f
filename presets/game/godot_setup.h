#pragma once

#include <QStringList>

#include <map>

namespace hangtime {

/// How to play a Godot project's character.
struct GodotSetup {
    QString scene;
    QString node;
    std::map<QString, QString> actions; ///< the game's input action for each of our buttons
    QStringList unmatched; ///< the parts of the test course that no preset could repeat

    bool operator==(const GodotSetup&) const = default;
};

} // namespace hangtime
