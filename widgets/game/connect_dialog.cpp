#include "widgets/game/connect_dialog.h"

#include "presets/game/godot/find_player.h"
#include "widgets/controls/parts.h"
#include "widgets/game/proof_view.h"

#include <QDir>
#include <QFormLayout>
#include <QLineEdit>
#include <QProgressBar>

#include <variant>

namespace hangtime {

ConnectDialog::ConnectDialog(QWidget* parent, QString folder)
    : QDialog(parent), folder_(std::move(folder)), step_(makeParagraph()),
      progress_(new QProgressBar), proof_(new ProofView), player_(makeComboBox("Player")),
      questions_(makeQuestions()), retry_(makeButton("Try Again", "primary")) {
    setWindowTitle("Open " + QDir(folder_).dirName());
    progress_->setTextVisible(false);
    proof_->setMinimumHeight(280);
    QPushButton* cancel = makeButton("Cancel");
    setLayout(
        column({step_, progress_, {proof_, 1}, player_, questions_, row({Space{}, cancel, retry_})},
               14, 10));
    setMinimumWidth(560);
    layout()->setSizeConstraint(QLayout::SetMinimumSize);

    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    connect(this, &QDialog::rejected, &job_, &Job::cancel);
    connect(retry_, &QPushButton::clicked, this, &ConnectDialog::start);
    connect(&job_, &Job::failed, this, [this](const QString& message) { showFailure(message); });
    connect(&job_, &Job::progressed, this, [this](int percent) {
        progress_->setMaximum(100);
        progress_->setValue(percent);
    });
    start();
}

QWidget* ConnectDialog::makeQuestions() {
    auto* questions = new QWidget;
    auto* form = new QFormLayout(questions);
    form->setContentsMargins({});
    for (const auto& [key, label, example] : {std::tuple("scene", "Scene", "res://level_1.tscn"),
                                              {"node", "Player's path", "World/Player"},
                                              {"left", "Action for left", "move_left"},
                                              {"right", "Action for right", "move_right"},
                                              {"jump", "Action for jump", "jump"}}) {
        QLineEdit* field = fields_[key] = new QLineEdit;
        field->setAccessibleName(label);
        field->setPlaceholderText(QString("Only if the guess is wrong, such as ") + example);
        form->addRow(label, field);
    }
    return questions;
}

GodotSetup ConnectDialog::answers() const {
    if (!choices_.empty())
        return choices_[static_cast<std::size_t>(player_->currentIndex())];
    GodotSetup player;
    for (const auto& [key, field] : fields_) {
        const QString text = field->text().trimmed();
        if (!text.isEmpty())
            (key == "scene"  ? player.scene
             : key == "node" ? player.node
                             : player.actions[key]) = text;
    }
    return player;
}

void ConnectDialog::start() {
    player_->hide();
    questions_->hide();
    retry_->hide();
    progress_->show();
    progress_->setRange(0, 0);
    proof_->show();
    proof_->showMessage({});
    setRole(step_, "heading");

    // These two are called on the job's thread.
    godot::ConnectRequest request = {folder_, {}, answers()};
    request.onStep = [this](const QString& step) {
        QMetaObject::invokeMethod(this, [this, step] { step_->setText(step + "…"); });
    };
    request.onProof = [this](const godot::Proof& proof) {
        QMetaObject::invokeMethod(this, [this, proof] { proof_->showProof(proof); });
    };
    using Result = std::variant<godot::Connection, std::vector<GodotSetup>>;
    job_.start(
        [request](const Supervision& supervision) -> Result {
            try {
                return godot::connectGame(request, supervision);
            } catch (const godot::SeveralPlayers& several) {
                return several.choices;
            }
        },
        [this](Result result) {
            if (const auto* choices = std::get_if<std::vector<GodotSetup>>(&result))
                return showFailure("several bodies run and jump. Which is the player?", *choices);
            connection_ = std::get<godot::Connection>(std::move(result));
            accept();
        });
}

void ConnectDialog::showFailure(const QString& message, const std::vector<GodotSetup>& choices) {
    // Where the command line would name its options, the fields stand in for them.
    const bool needsNames = message.contains(" --");
    const QString text = needsNames ? message.section("; ", 0, -2) + ". Name it below." : message;
    step_->setText(text.left(1).toUpper() + text.mid(1));
    setRole(step_, choices.empty() ? "bad" : "heading");
    choices_ = choices;
    player_->clear();
    for (const GodotSetup& choice : choices)
        player_->addItem(choice.node + " in " + choice.scene);
    player_->setVisible(!choices.empty());
    questions_->setVisible(needsNames);
    progress_->hide();
    proof_->hide();
    retry_->setText(choices.empty() ? "Try Again" : "Open");
    retry_->show();
    adjustSize();
}

} // namespace hangtime
