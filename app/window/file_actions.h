#pragma once

#include "widgets/play/player.h"

#include <QSet>

class QMenu;
class QWidget;

namespace hangtime {

/// Opening, saving and exporting, with the questions that go with them. A failure shows one
/// message and changes nothing.
class FileActions : public QObject {
    Q_OBJECT

public:
    FileActions(QWidget& window, Workspace& workspace, Player& player);

    /// A preset, level, map, tape or recording.
    void open(const QString& path);
    void chooseAndOpen();
    void chooseAndOpenLevel();
    void chooseAndOpenTape();
    void chooseMapLayers();
    void fillRecentMenu(QMenu& menu);

    bool save();
    bool saveAs();
    void saveLevelAs();
    void saveTape();
    void close();
    /// Offers to save every changed preset. False if the user cancels.
    bool mayQuit();

    void exportWithDialog();
    void repeatExport();

signals:
    void levelOpened();
    void recordingChosen(const QString& path);

private:
    void openByKind(const QString& path);
    void openLevel(const QString& path);
    void openTape(const QString& path);
    void openMap(const QString& path);
    void needModeWithLevels();
    bool saveTo(const QString& path);
    bool mayClose();
    void askAboutConflict(const QString& file, const std::function<void()>& reload);
    void reportExport();
    QString suggestedName(const QString& suffix) const;

    QWidget& window_;
    Workspace& workspace_;
    Player& player_;
    QSet<QString> askingAbout_;
};

} // namespace hangtime
