#include "widgets/dialogs/export_dialog.h"

#include "presets/text/paths.h"
#include "widgets/controls/number_field.h"
#include "widgets/controls/parts.h"

#include <QCheckBox>
#include <QClipboard>
#include <QFileDialog>
#include <QFontDatabase>
#include <QGuiApplication>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QTabBar>

namespace hangtime {

bool exportAfterAsking(QWidget* parent, const Preset& preset, const ExportSettings& settings,
                       const QString& presetPath, Edits edits) {
    const ExportFiles files = exportFiles(preset, settings, presetPath);
    const QStringList objections = objectionsToExport(files, settings.folder);
    if (!objections.isEmpty() &&
        ask(parent, "Replace files that this preset did not export?", objections.join('\n'),
            {"Keep Them", "Replace", "Cancel"}) != 1)
        return false;
    writeExport(files, settings.folder,
                objections.isEmpty() ? Overwrite::OwnFiles : Overwrite::ForeignFilesToo, edits);
    return true;
}

ExportDialog::ExportDialog(QWidget* parent, Preset preset, QString presetPath)
    : QDialog(parent), preset_(std::move(preset)), presetPath_(std::move(presetPath)),
      targets_(new QListWidget), description_(makeParagraph({}, "muted")), fileNames_(new QTabBar),
      text_(new QPlainTextEdit), folder_(new QLineEdit),
      pixelsPerUnit_(new NumberField("Pixels per unit",
                                     [this](double typed) {
                                         ExportSettings trial = settings();
                                         trial.pixelsPerUnit = typed;
                                         exportFiles(preset_,
                                                     trial); // refuses a value outside the limits
                                         pixelsPerUnit_->setValue(typed);
                                         refresh();
                                     })),
      controller_(new QCheckBox("Include a controller")),
      perTick_(new QCheckBox("Speeds per tick")),
      everyChange_(new QCheckBox("Export on every change")) {
    setWindowTitle("Export");
    const ExportSettings last = preset_.lastExport.value_or(ExportSettings{});
    targets_->setAccessibleName("Target");
    targets_->setSpacing(2);
    for (const ExportTarget& target : exportTargets())
        targets_->addItem(toQt(target.label));
    targets_->setCurrentRow(static_cast<int>(
        indexOfKey(exportTargets(), last.target.toStdString()) % exportTargets().size()));
    targets_->setFixedWidth(targets_->sizeHintForColumn(0) + 36);
    fileNames_->setAccessibleName("File");
    fileNames_->setExpanding(false);
    fileNames_->setDrawBase(false);
    text_->setAccessibleName("Exported text");
    text_->setReadOnly(true);
    text_->setLineWrapMode(QPlainTextEdit::NoWrap);
    text_->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    folder_->setAccessibleName("Folder");
    folder_->setPlaceholderText("A folder in your game's project");
    folder_->setText(QDir::toNativeSeparators(last.folder));
    pixelsPerUnit_->setValue(last.pixelsPerUnit <= pixelsPerUnitLimits.high &&
                                     last.pixelsPerUnit >= pixelsPerUnitLimits.low
                                 ? last.pixelsPerUnit
                                 : 1);
    pixelsPerUnit_->setToolTip("Every length is divided by this");
    controller_->setChecked(last.controller);
    perTick_->setChecked(last.perTick);
    everyChange_->setChecked(last.onEveryChange);
    everyChange_->setToolTip("A running game follows the sliders: see docs/engines.md");

    auto* browse = new QPushButton("Browse…");
    auto* copy = new QPushButton("Copy");
    setLayout(column({{row({targets_,
                            {column({row({{description_, 1}, controller_}),
                                     row({{fileNames_, 1}, copy}),
                                     {text_, 1}}),
                             1}},
                           0, 12),
                       1},
                      row({makeLabel("Folder"), {folder_, 1}, browse}),
                      row({makeLabel("Pixels per unit"), pixelsPerUnit_, perTick_, everyChange_,
                           Space{}, dialogButtons(this, "Export")},
                          0, 12)},
                     14, 10));
    resize(900, 600);
    targets_->setFocus();

    connect(targets_, &QListWidget::currentRowChanged, this, &ExportDialog::refresh);
    connect(folder_, &QLineEdit::textChanged, this, &ExportDialog::refresh);
    connect(controller_, &QCheckBox::toggled, this, &ExportDialog::refresh);
    connect(perTick_, &QCheckBox::toggled, this, &ExportDialog::refresh);
    connect(fileNames_, &QTabBar::currentChanged, this, [this](int index) {
        if (index >= 0)
            text_->setPlainText(files_[static_cast<std::size_t>(index)].text);
    });
    connect(browse, &QPushButton::clicked, this, &ExportDialog::browse);
    connect(copy, &QPushButton::clicked, this, [this] {
        QGuiApplication::clipboard()->setText(
            files_[static_cast<std::size_t>(fileNames_->currentIndex())].text);
    });
    refresh();
}

const ExportTarget& ExportDialog::target() const {
    return exportTargets()[static_cast<std::size_t>(targets_->currentRow())];
}

ExportSettings ExportDialog::settings() const {
    const bool withController = controller_->isEnabled() && controller_->isChecked();
    const QDir base = presetPath_.isEmpty() ? QDir::current() : realFolderOf(presetPath_);
    return {toQt(target().key),        resolvedPath(folder_->text().trimmed(), base),
            pixelsPerUnit_->value(),   perTick_->isChecked() && !withController,
            everyChange_->isChecked(), withController};
}

void ExportDialog::refresh() {
    const QString whyNot = whyNoController(target(), preset_.mode());
    controller_->setEnabled(whyNot.isEmpty());
    controller_->setToolTip(whyNot.isEmpty() ? "Code that runs these values as the workbench does"
                                             : "Not here: " + whyNot);
    const bool withController = settings().controller;
    perTick_->setEnabled(!withController);

    while (fileNames_->count() > 0)
        fileNames_->removeTab(fileNames_->count() - 1);
    files_ = exportFiles(preset_, settings(), presetPath_);
    // The rules that heroes share, in a folder of their own, would crowd out the tabs that matter.
    std::erase_if(files_, [](const ExportFile& file) {
        return file.isController && file.name.contains('/');
    });
    description_->setText(
        toQt(withController ? target().controller.description : target().description));
    for (const ExportFile& file : files_)
        fileNames_->addTab(withoutMnemonic(file.name));
    fileNames_->setCurrentIndex(fileNames_->count() - 1); // the one with the values
}

void ExportDialog::browse() {
    const QString chosen = QFileDialog::getExistingDirectory(this, "Export To", settings().folder);
    if (!chosen.isEmpty())
        folder_->setText(QDir::toNativeSeparators(chosen));
}

void ExportDialog::accept() {
    if (folder_->text().trimmed().isEmpty())
        browse();
    if (!folder_->text().trimmed().isEmpty())
        attempt(this, [this] { write(); });
}

/// Only here is an edited controller offered up: F5 and the sliders leave it be.
void ExportDialog::write() {
    const ExportFiles files = exportFiles(preset_, settings(), presetPath_);
    Edits edits = Edits::Keep;
    if (const QStringList edited = editedControllerFiles(files, settings().folder);
        !edited.isEmpty()) {
        const int answer = ask(this, "Keep your edits to the controller?",
                               "The values are exported either way.\n\n" + edited.join('\n'),
                               {"Keep My Edits", "Replace Them", "Cancel"});
        if (answer != 0 && answer != 1)
            return;
        edits = answer == 1 ? Edits::Replace : Edits::Keep;
    }
    if (exportAfterAsking(this, preset_, settings(), presetPath_, edits))
        QDialog::accept();
}

} // namespace hangtime
