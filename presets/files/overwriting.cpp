#include "presets/files/overwriting.h"

#include "presets/files/level_file.h"
#include "presets/files/preset_file.h"
#include "presets/files/tape_file.h"
#include "presets/import/map.h"
#include "presets/text/paths.h"
#include "presets/text/strings.h"

#include <QFileInfo>

#include <algorithm>
#include <array>

namespace hangtime {
namespace {

struct KnownKind {
    FileKind kind;
    const char* description;
    bool (*opens)(const QString& path); ///< false, or throws InputError, if it is something else
};

const auto knownKinds = std::to_array<KnownKind>({
    {FileKind::Nothing, "empty", [](const QString& path) { return QFileInfo(path).size() == 0; }},
    {FileKind::Preset, "a preset",
     [](const QString& path) { return loadPreset(path, Links::Leave).setup.mode != nullptr; }},
    {FileKind::Map, "a map or a tileset", isMapFile},
    {FileKind::Level, "a level",
     [](const QString& path) {
         loadLevel(path);
         return true;
     }},
    // Notes in which every line starts with "#" would open as a tape of no ticks.
    {FileKind::InputTape, "a tape", [](const QString& path) { return !loadTape(path).empty(); }},
});

} // namespace

FileKind kindOfFile(const QString& path) {
    if (QFileInfo::exists(path) && !QFileInfo(path).isFile())
        refuse(path + ": this is in the way, and is not a file");
    for (const KnownKind& known : knownKinds) {
        try {
            if (known.opens(path))
                return known.kind;
        } catch (const InputError&) {
            continue;
        }
    }
    return FileKind::Other;
}

QString describe(FileKind kind) {
    const auto found = std::ranges::find(knownKinds, kind, &KnownKind::kind);
    return found != knownKinds.end() ? found->description : "not a file that Hangtime can open";
}

QString objectionToReplacing(const QString& path, FileKind written) {
    requireLocalPath(path);
    const FileKind found = kindOfFile(path);
    if (found == FileKind::Nothing || (found == written && found != FileKind::Other))
        return {};
    if (written == FileKind::Other)
        return path + ": this file exists";
    if (found == FileKind::Other)
        return path + ": this does not open as " + describe(written);
    return path + ": this is " + describe(found) + ", not " + describe(written);
}

} // namespace hangtime
