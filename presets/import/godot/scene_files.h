#pragma once

#include <QDir>
#include <QJsonObject>

namespace hangtime {

/// The files that the copy of a scene was made from, for noticing that it is stale.
///
/// The copy's `files` has a digest of each. A digest passes over the player's numbers, so that
/// tuning them changes none: of the files and "file::id" resources in `tuned`, and of the player's
/// own nodes in a level, only the lines that place it and give its collision count.
class SceneFiles {
public:
    /// `folder` is the one that the scene is in. Throws InputError for a file outside the project.
    SceneFiles(const QJsonObject& copy, const QDir& folder);

    /// The `files` for a new copy, whose own is a list of them.
    QJsonObject digests() const;
    QStringList paths() const;
    /// A sentence that names what has changed since the copy was made, or nothing.
    QString warning() const;

private:
    QString digestOf(const QString& file) const;
    bool holdsThePlayer(const QString& file, const QString& header) const;

    QDir project_;
    QString scene_;
    QString player_; ///< its node's name
    QStringList tuned_;
    QStringList files_;
    QJsonObject recorded_;
};

} // namespace hangtime
