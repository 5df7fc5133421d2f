#include "presets/game/game_files.h"

#include "presets/game/game_folder.h"
#include "presets/text/strings.h"

namespace hangtime {

QString GameNumber::where() const {
    return literal.line > 0 ? file + ":" + QString::number(literal.line) : file;
}

const LiteralIndex& GameFiles::open(const QString& file) {
    if (const auto found = opened_.find(file); found != opened_.end())
        return found->second;
    const QByteArray bytes = readGameFile(folder_, file);
    return opened_.emplace(file, within(file, [&] { return LiteralIndex(file, bytes); }))
        .first->second;
}

const LiteralIndex* GameFiles::tryOpen(const QString& file) {
    try {
        return &open(file);
    } catch (const InputError&) {
        return nullptr;
    }
}

const QStringList& GameFiles::sources() {
    if (!sources_)
        sources_ = sourceFilesIn(folder_);
    return *sources_;
}

} // namespace hangtime
