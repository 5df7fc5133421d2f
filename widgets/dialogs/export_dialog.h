#pragma once

#include "presets/export/folder.h"

#include <QDialog>

class QCheckBox;
class QLabel;
class QLineEdit;
class QListWidget;
class QPlainTextEdit;
class QPushButton;
class QTabBar;

namespace hangtime {

class NumberField;

/// Writes an export, after asking about any file that is not the preset's own. False if the user
/// declines. Throws InputError.
bool exportAfterAsking(QWidget* parent, const Preset& preset, const ExportSettings& settings,
                       const QString& presetPath, Edits edits = Edits::Keep);

/// Chooses an export and shows its text. It is accepted once the files are written.
class ExportDialog : public QDialog {
    Q_OBJECT

public:
    ExportDialog(QWidget* parent, Preset preset, QString presetPath);

    ExportSettings settings() const;
    void accept() override;

private:
    const ExportTarget& target() const;
    void write();
    void refresh();
    void browse();

    Preset preset_;
    QString presetPath_;
    ExportFiles files_; ///< those that are shown
    QListWidget* targets_;
    QLabel* description_;
    QTabBar* fileNames_;
    QPlainTextEdit* text_;
    QLineEdit* folder_;
    NumberField* pixelsPerUnit_;
    QCheckBox* controller_;
    QCheckBox* perTick_;
    QCheckBox* everyChange_;
};

} // namespace hangtime
