#pragma once

#include "presets/files/preset.h"
#include "presets/import/map_level.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QLabel;
class QPlainTextEdit;
class QTreeWidget;

namespace hangtime {

/// Picks what is solid in a Tiled or LDtk map, with a picture of the result.
class MapDialog : public QDialog {
    Q_OBJECT

public:
    /// Starts from the preset's own choice if it uses this map. Throws InputError.
    MapDialog(QWidget* parent, Preset preset, const QString& path);

    /// Throws InputError.
    void applyTo(Preset& preset) const;
    void accept() override;

private:
    void listSources(const MapChoice& choice);
    void changeLevel();
    MapChoice choice() const;
    void refresh();

    Preset preset_;
    Map map_;
    QComboBox* levels_;
    QTreeWidget* sources_;
    QLabel* picture_;
    QPlainTextEdit* notes_;
    QCheckBox* rescale_;
};

} // namespace hangtime
