#pragma once

#include "presets/game/linking.h"
#include "widgets/session/workspace.h"

namespace hangtime {

/// Keeps the current preset's numbers and its game's files in step. An edit in the game moves the
/// slider, unless the slider has moved too: that is a conflict, and waits for the user. The files
/// are written only by `write`, or while live writing is on, which no preset file can turn on.
class GameSync : public QObject {
    Q_OBJECT

public:
    enum class State : std::uint8_t { Same, ToWrite, Conflict, Broken };

    explicit GameSync(Workspace& workspace);

    const std::map<QString, LinkReading>& readings() const { return readings_; }
    State stateOf(const QString& number) const;
    /// Why live writing is held up, or "".
    const QString& liveProblem() const { return liveProblem_; }

    /// Reads the files now, without waiting for the next poll.
    void look();

    // These throw InputError, and then have changed nothing.
    GameWrite plan();
    void write(const GameWrite& planned);
    /// Leaves the sliders as they are. All that one spell of live writing wrote counts as one.
    void undoWrite();
    void takeTheGames(const QString& number);
    void keepOurs(const QString& number);

    bool canUndoWrite() const { return !feed().writes.empty(); }
    bool isLive() const { return !feed().liveFolder.isEmpty(); }
    void setLive(bool live);
    /// Writes now what live writing is about to.
    void flush();

signals:
    void changed();
    /// The files were read again.
    void looked();
    /// The game's files have new numbers: by `write`, `undoWrite` or live writing.
    void numbersWritten();

private:
    struct Feed {
        QString liveFolder;
        QString writtenFolder; ///< that `writes` went to
        bool isLastWriteLive = false;
        std::vector<GameWrite> writes;
    };

    Feed& feed() const { return feeds_[&workspace_.document()]; }
    void follow();
    void takeEdits(const std::map<QString, LinkReading>& before);
    void watchFiles();
    void carryOutAndNote(const GameWrite& planned);
    void writeLive();

    Workspace& workspace_;
    mutable std::map<const Document*, Feed> feeds_;
    std::optional<LinkedGame> readGame_; ///< whose links `readings_` are
    std::map<QString, LinkReading> readings_;
    std::map<QString, LinkedFile> watched_;
    QString liveProblem_;
    QTimer lookSoon_;
    QTimer liveThrottle_;
};

} // namespace hangtime
