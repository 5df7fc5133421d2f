#pragma once

#include "presets/game/game_files.h"

#include <memory>

namespace hangtime {

/// Which saved value replaces which default. In Godot a script's default gives way to a resource
/// or a scene, and that to a scene that instances it. In Unity a script's gives way to an asset or
/// a prefab, and that to a scene.
class Overrides {
public:
    explicit Overrides(GameFiles& files);
    ~Overrides();

    /// What the number `name` in `file` replaces, or would replace if the file held it: the
    /// nearest first, and the script's default last.
    std::vector<GameNumber> defaultsOf(const QString& file, const QString& name);
    /// The saved values that replace it. This looks at every scene and resource of the game.
    std::vector<GameNumber> overridesOf(const GameNumber& number);

    /// For `NumberLink::whenAbsent`: what Godot would use without that key, or "" if unknown.
    QString whenAbsent(const QString& file, const QString& name);
    /// True if the script behind a Unity value declares it an integer, which the YAML cannot show.
    bool isIntegerField(const QString& file, const QString& name);
    /// True if that script's OnValidate works it out from others, and so undoes any write.
    bool isRecomputed(const GameNumber& number);

private:
    class Walk;
    std::unique_ptr<Walk> walk_;
    GameFiles& files_;
};

} // namespace hangtime
