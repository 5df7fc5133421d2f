#pragma once

#include "core/match/recording.h"
#include "presets/files/preset.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QLineEdit;

namespace hangtime {

class NumberField;

/// Leads from a game to a plain preset of its scale: copy a logger, drop the recording, and give
/// the size of a tile and of the body. Matching then fills in the movement.
class MyGameDialog : public QDialog {
    Q_OBJECT

public:
    explicit MyGameDialog(QWidget* parent);

    /// Throws InputError if there is no recording yet, or a size cannot be.
    Preset preset() const;
    const QString& recordingPath() const { return path_; }

    void accept() override;

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    QLayout* loggerStep();
    QLayout* recordingStep();
    QWidget* sizeStep();
    void openRecording(const QString& path);
    const Mode& mode() const;
    void suggestSizes(std::optional<double> tileSize);

    QString path_;
    Recording recording_;
    QLabel* recordingName_;
    QLineEdit* name_;
    QComboBox* mode_;
    QWidget* sizes_ = nullptr;
    NumberField* tileSize_ = nullptr;
    NumberField* bodyWidth_ = nullptr;
    NumberField* bodyHeight_ = nullptr;
    std::optional<double> typedTileSize_;
    bool bodyWasTyped_ = false;
};

} // namespace hangtime
