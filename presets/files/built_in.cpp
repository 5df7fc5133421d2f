#include "presets/files/built_in.h"

#include "core/controller/tunnel.h"
#include "presets/files/level_file.h"
#include "presets/files/preset_file.h"
#include "presets/text/strings.h"

#include <QDateTime>
#include <QFileInfo>

#include <algorithm>
#include <mutex>

namespace hangtime {

const QStringList& builtInNames() {
    static const QStringList names = {"tunnel",   "platformer", "godot-template", "precision",
                                      "unity-2d", "parkour",    "parkour-stiff"};
    return names;
}

const QStringList& builtInNamesOf(const Mode& mode) {
    static const auto byMode = [] {
        std::map<const Mode*, QStringList> names;
        for (const QString& name : builtInNames())
            names[builtInPreset(name).setup.mode].append(name);
        return names;
    }();
    return byMode.at(&mode);
}

Preset builtInPreset(const QString& name) {
    if (builtInNames().contains(name.toLower()))
        return loadPreset(":/presets/" + name.toLower() + ".json");
    refuseUnknown("preset", name, builtInNames());
}

Preset findPreset(const QString& nameOrPath, Links links) {
    const QFileInfo file(nameOrPath);
    const bool looksLikePath = nameOrPath.contains('.') || nameOrPath.contains('/');
    return file.isFile() || looksLikePath ? loadPreset(nameOrPath, links)
                                          : builtInPreset(nameOrPath);
}

bool hasBuiltInLengths(const Preset& preset) {
    const Setup& setup = preset.setup;
    if (setup.locked || !setup.numbers.empty()) // a game's own, even if it copied a template
        return false;
    return std::ranges::any_of(builtInNamesOf(preset.mode()), [&](const QString& name) {
        const Setup builtIn = builtInPreset(name).setup;
        for (std::size_t index = 0; index < setup.values.size(); ++index)
            if (hasLength(preset.mode().constants[index].unit) &&
                !qFuzzyCompare(setup.values[index] / setup.tileSize,
                               builtIn.values[index] / builtIn.tileSize))
                return false;
        return true;
    });
}

int todaysSeed() {
    const QDate today = QDateTime::currentDateTimeUtc().date();
    return dailySeed(today.year(), today.month(), today.day());
}

const QStringList& roomNames() {
    static const QStringList names =
        QDir(":/presets/levels").entryList({"*.json"}).replaceInStrings(".json", "");
    return names;
}

StagePtr builtInStage(const Mode& mode, double tileSize, const QString& room) {
    const QString name = room.isEmpty() ? toQt(mode.key) : room;
    static std::mutex mutex;
    static std::map<std::pair<QString, double>, std::weak_ptr<const Stage>> stages;
    const std::scoped_lock lock(mutex);
    std::weak_ptr<const Stage>& known = stages[{name, tileSize}];
    StagePtr stage = known.lock();
    if (!stage) {
        // Built-in levels are drawn in tiles.
        const QString path = ":/presets/levels/" + name + ".json";
        stage = makeStage(mode.hasLevels ? scaled(loadLevel(path), tileSize) : Level{});
        known = stage;
    }
    return stage;
}

} // namespace hangtime
