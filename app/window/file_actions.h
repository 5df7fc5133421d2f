#pragma once

#include "presets/game/godot/proof.h"
#include "widgets/play/player.h"
#include "widgets/session/auto_export.h"

#include <QSet>

class QMenu;
class QWidget;

namespace hangtime {

/// Opening, saving and exporting, with the questions that go with them. A failure shows one
/// message and changes nothing.
class FileActions : public QObject {
    Q_OBJECT

public:
    FileActions(QWidget& window, Workspace& workspace, Player& player, AutoExport& autoExport);

    /// A preset, level, map, tape or recording, or a Godot project's folder.
    void open(const QString& path);
    void chooseAndOpenGame();
    void chooseAndOpen();
    void chooseAndOpenLevel();
    void chooseAndOpenTape();
    void chooseMapLayers();
    /// Reads the preset's Godot scenes again.
    void refreshLevels();
    void newLevel();
    void useRoom(const QString& name);
    /// Adds the open level to those that the preset lists, or takes it off.
    void listLevel(bool listed);
    void openListedLevel(const LevelSource& source);
    void fillRecentMenu(QMenu& menu);

    /// These are true if nothing is left unsaved.
    bool save();
    bool saveAs();
    bool saveLevelAs();
    void saveTape();
    void close();
    /// Offers to save every changed preset. False if the user cancels.
    bool mayQuit();

    void exportWithDialog();
    void repeatExport();

signals:
    void levelOpened();
    void gameOpened(const godot::Proof& proof);
    void recordingChosen(const QString& path);

private:
    /// What the user says to replacing a version that another program wrote.
    enum class Consent : std::uint8_t { NotNeeded, Replace, Keep, Cancel };

    static Overwrite overwriteBy(Consent consent) {
        return consent == Consent::Replace ? Overwrite::ForeignFilesToo : Overwrite::OwnFiles;
    }

    void openByKind(const QString& path);
    void openGame(const QString& path);
    void openLevel(const QString& path);
    void openTape(const QString& path);
    void openMap(const QString& path);
    /// The one that the preset keeps, or else a new one. Empty if the user cancels.
    QJsonObject copyOfScene(const QString& path);
    void needModeWithLevels();
    bool mayReplaceLevel();
    Consent askToReplace(const LinkedFile& file);
    /// False if it failed or was cancelled; true also if the user chose to keep the file.
    bool saveLevel();
    bool saveTo(const QString& path);
    bool mayClose();
    void askAboutConflict(const QString& file, const std::function<void()>& reload);
    void reportExport();
    QString suggestedName(const QString& suffix) const;

    QWidget& window_;
    Workspace& workspace_;
    Player& player_;
    AutoExport& autoExport_;
    QSet<QString> askingAbout_;
};

} // namespace hangtime
