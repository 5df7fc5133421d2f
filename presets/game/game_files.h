#pragma once

#include "presets/game/literals.h"

#include <QStringList>

#include <map>
#include <optional>

namespace hangtime {

/// A number in one of a game's files.
struct GameNumber {
    QString file;
    Literal literal;

    /// Such as "player.gd:12".
    QString where() const;
};

/// A game's files at one moment: each is read at most once, when it is first asked for.
class GameFiles {
public:
    explicit GameFiles(QString folder) : folder_(std::move(folder)) {}

    const QString& folder() const { return folder_; }
    /// Throws InputError that names the file.
    const LiteralIndex& open(const QString& file);
    /// Null if it cannot be read.
    const LiteralIndex* tryOpen(const QString& file);
    /// See `sourceFilesIn`.
    const QStringList& sources();

private:
    QString folder_;
    std::map<QString, LiteralIndex> opened_;
    std::optional<QStringList> sources_;
};

} // namespace hangtime
