#pragma once

#include "presets/game/godot/connect.h"
#include "widgets/session/job.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QLineEdit;
class QProgressBar;

namespace hangtime {

class ProofView;

/// Connects a Godot project while it shows each step, and accepts itself when that is done. It asks
/// for the player or its actions only if they could not be found.
class ConnectDialog : public QDialog {
    Q_OBJECT

public:
    /// Starts at once, so ask `mayRunGame` first.
    ConnectDialog(QWidget* parent, QString folder);

    /// Once it is accepted.
    const godot::Connection& connection() const { return connection_; }

private:
    QWidget* makeQuestions();
    GodotSetup answers() const;
    void start();
    void showFailure(const QString& message, const std::vector<GodotSetup>& choices = {});

    QString folder_;
    godot::Connection connection_;
    std::vector<GodotSetup> choices_;
    QLabel* step_;
    QProgressBar* progress_;
    ProofView* proof_;
    QComboBox* player_;
    std::map<QString, QLineEdit*> fields_; ///< "scene", "node", and each of our actions
    QWidget* questions_;
    QPushButton* retry_;
    Job job_; ///< last, so that it ends before what it reports to
};

} // namespace hangtime
