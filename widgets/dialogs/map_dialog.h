#pragma once

#include "presets/files/preset.h"
#include "presets/import/map_level.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QDoubleSpinBox;
class QLineEdit;
class QPlainTextEdit;
class QTreeWidget;

namespace hangtime {

class MapPicture;

/// Picks what is what in a map, with a picture of the result.
class MapDialog : public QDialog {
    Q_OBJECT

public:
    /// Starts from the preset's own choice if it uses this map. A Godot scene needs its `copy`.
    /// Throws InputError.
    MapDialog(QWidget* parent, Preset preset, const QString& path, QJsonObject copy = {});

    /// Throws InputError.
    void applyTo(Preset& preset) const;
    void accept() override;

private:
    QLayout* makeUseButtons();
    void listSources();
    void filterSources();
    void changeLevel();
    /// Gives the selected rows to a list of the choice, or to none.
    void useSelected(const std::function<void(const QString&)>& add);
    void pickPlace(Vec2 place, Qt::MouseButton button);
    void showUses();
    void refresh();

    Preset preset_;
    QJsonObject copy_;
    Map map_;
    MapChoice choice_;     ///< names each source by its selector
    QStringList doubtful_; ///< weak guesses that the user has not yet settled
    QComboBox* levels_;
    QCheckBox* world_;
    QLineEdit* filter_;
    QTreeWidget* sources_;
    QDoubleSpinBox* springSpeed_;
    MapPicture* picture_;
    QPlainTextEdit* notes_;
    QCheckBox* rescale_;
};

} // namespace hangtime
