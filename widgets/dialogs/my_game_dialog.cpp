#include "widgets/dialogs/my_game_dialog.h"

#include "core/modes/modes.h"
#include "presets/files/loggers.h"
#include "presets/files/recorded_game.h"
#include "presets/files/recording_file.h"
#include "widgets/controls/number_field.h"
#include "widgets/controls/parts.h"

#include <QApplication>
#include <QClipboard>
#include <QDropEvent>
#include <QFileInfo>
#include <QFormLayout>
#include <QMimeData>
#include <QTimer>

namespace hangtime {

MyGameDialog::MyGameDialog(QWidget* parent)
    : QDialog(parent), recordingName_(makeLabel("Drop the recording here, or", "muted")),
      name_(new QLineEdit), mode_(makeComboBox("Mode")) {
    setWindowTitle("New from My Game");
    setAcceptDrops(true);
    setMinimumWidth(560);
    setLayout(column({makeLabel("1. Add a logger to your game", "heading"), loggerStep(),
                      makeLabel("2. Play for a minute on flat ground", "heading"), recordingStep(),
                      makeLabel("3. Give its scale, in the recording's unit", "heading"),
                      sizeStep(), Space{}, dialogButtons(this, "Match")},
                     14, 10));
}

QLayout* MyGameDialog::loggerStep() {
    QComboBox* engines = makeComboBox("Engine");
    QPushButton* copy = makeButton("Copy Logger");
    QLabel* instructions = makeParagraph({}, "muted");
    instructions->setTextFormat(Qt::MarkdownText);
    const auto chosen = [engines]() -> const Logger& {
        return loggers()[static_cast<std::size_t>(engines->currentIndex())];
    };
    connect(engines, &QComboBox::currentIndexChanged, this, [=] {
        instructions->setText("Save it as `" + chosen().fileName + "`. " + chosen().instructions);
        copy->setText("Copy Logger");
    });
    connect(copy, &QPushButton::clicked, this, [=] {
        QApplication::clipboard()->setText(chosen().text);
        copy->setText("Copied");
    });
    for (const Logger& logger : loggers())
        engines->addItem(logger.engine);
    return column({row({engines, copy, Space{}}), instructions});
}

QLayout* MyGameDialog::recordingStep() {
    QLabel* moves = makeParagraph(
        "Stand still between moves. Make a held jump and a few taps; run, stop and turn; steer and "
        "let go in mid-air; and use any double jump or dash.",
        "muted");
    QPushButton* choose = makeButton("Choose Recording…");
    connect(choose, &QPushButton::clicked, this, [this] {
        if (const QString path = askFileToOpen(this, "Open Recording", recordingFileFilter);
            !path.isEmpty())
            openRecording(path);
    });
    return column({moves, row({recordingName_, choose, Space{}})});
}

QWidget* MyGameDialog::sizeStep() {
    sizes_ = new QWidget;
    sizes_->setEnabled(false);
    auto* form = new QFormLayout(sizes_);
    form->setContentsMargins({});
    name_->setAccessibleName("Name");
    form->addRow("Name", name_);
    for (const Mode* each : allModes())
        mode_->addItem(toQt(each->label), toQt(each->key));
    mode_->setCurrentIndex(mode_->findData(toQt(likelyMode({}).key)));
    form->addRow("Mode", row({mode_, Space{}}));
    connect(mode_, &QComboBox::activated, this,
            [this] { attempt(this, [&] { suggestSizes(typedTileSize_); }); });

    tileSize_ = new NumberField("Tile size", [this](double typed) { suggestSizes(typed); });
    form->addRow("Tile size", tileSize_);
    for (const auto& [name, field] :
         {std::pair("Body width", &bodyWidth_), {"Body height", &bodyHeight_}}) {
        *field = new NumberField(name, [this, field = field](double typed) {
            (*field)->setValue(typed);
            bodyWasTyped_ = true;
        });
        form->addRow(name, *field);
    }
    return sizes_;
}

void MyGameDialog::openRecording(const QString& path) {
    attempt(this, [&] {
        recording_ = loadRecording(path);
        path_ = path;
        recordingName_->setText(QFileInfo(path).fileName() + ": " +
                                toQt(counted(recording_.time.size(), "row")));
        setRole(recordingName_, "changed");
        name_->setText(gameNameOf(path));
        mode_->setCurrentIndex(mode_->findData(toQt(likelyMode(recording_).key)));
        sizes_->setEnabled(true);
        suggestSizes(typedTileSize_);
        tileSize_->setFocus();
    });
}

const Mode& MyGameDialog::mode() const {
    return findMode(mode_->currentData().toString().toStdString());
}

/// Each size is a guess until the user gives one, and the body's follows the tile's.
void MyGameDialog::suggestSizes(std::optional<double> tileSize) {
    const Setup setup = plainPreset(mode(), recording_, {}, tileSize).setup;
    typedTileSize_ = tileSize;
    tileSize_->setValue(setup.tileSize);
    bodyWidth_->setEnabled(mode().hasLevels);
    bodyHeight_->setEnabled(mode().hasLevels);
    if (mode().hasLevels && !bodyWasTyped_) {
        bodyWidth_->setValue(setup.get("body_width"));
        bodyHeight_->setValue(setup.get("body_height"));
    }
}

Preset MyGameDialog::preset() const {
    if (path_.isEmpty())
        refuse("Drop or choose a recording first.");
    const QString name = name_->text().simplified();
    Preset preset = plainPreset(mode(), recording_, name.isEmpty() ? gameNameOf(path_) : name,
                                tileSize_->value());
    if (mode().hasLevels) {
        preset.setup.set("body_width", bodyWidth_->value());
        preset.setup.set("body_height", bodyHeight_->value());
        requireFreeSpawn(preset.setup);
    }
    return preset;
}

void MyGameDialog::accept() {
    if (bodyWidth_->finish() && bodyHeight_->finish() && tileSize_->finish() &&
        attempt(this, [this] { preset(); }))
        QDialog::accept();
}

void MyGameDialog::dragEnterEvent(QDragEnterEvent* event) {
    if (event->mimeData()->urls().value(0).isLocalFile())
        event->acceptProposedAction();
}

void MyGameDialog::dropEvent(QDropEvent* event) {
    // Later, so that a message does not hold up the program that the file came from.
    QTimer::singleShot(0, this, [this, path = event->mimeData()->urls().value(0).toLocalFile()] {
        openRecording(path);
    });
    event->acceptProposedAction();
}

} // namespace hangtime
