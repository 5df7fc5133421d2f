#include "tests/window/file_monkey.h"

#include "presets/files/level_file.h"
#include "presets/files/preset_file.h"

#include <QMessageBox>
#include <QRegularExpression>

namespace hangtime::test {
namespace {

const QStringList monkeyFiles = {"hero.json", "room.json", "cave.json"};

/// A preset has it in its notes, and a level in its route.
QString versionIn(const QByteArray& bytes) {
    static const QRegularExpression number(R"((?:version |"seconds": )(\d+))");
    return number.match(QString(bytes)).captured(1);
}

} // namespace

FileMonkey::FileMonkey(Workbench& bench, std::uint64_t seed) : bench_(bench), random_(~seed) {
    for (const QString& name : monkeyFiles)
        writeVersion(name);
    bench.answerOtherDialogs([this](QDialog& dialog) { answer(dialog); });
    QObject::connect(&bench.workspace(), &Workspace::aboutToClose, &connections_,
                     [this](const Document& document) {
                         if (document.path() == pathOf("hero.json") &&
                             !wasAnswered("hero.json", "Discard") &&
                             !isOnDisk(document.preset(), false))
                             losses_.append("closing dropped values that no file holds");
                     });
}

FileMonkey::~FileMonkey() {
    bench_.answerOtherDialogs({});
}

void FileMonkey::act() {
    const std::array deeds = {
        &FileMonkey::changeFile,   &FileMonkey::changeFile,   &FileMonkey::changeFile,
        &FileMonkey::breakFile,    &FileMonkey::deleteFile,   &FileMonkey::deleteFolder,
        &FileMonkey::restoreFiles, &FileMonkey::restoreFiles, &FileMonkey::letTimePass,
        &FileMonkey::letTimePass,  &FileMonkey::letTimePass,  &FileMonkey::editValue,
        &FileMonkey::editLevel,    &FileMonkey::undo,         &FileMonkey::undo,
        &FileMonkey::undo,         &FileMonkey::redo,         &FileMonkey::save,
        &FileMonkey::save,         &FileMonkey::save,         &FileMonkey::close,
        &FileMonkey::openLevel};
    (this->*deeds.at(static_cast<std::size_t>(random_.below(static_cast<int>(deeds.size())))))();
    QCoreApplication::processEvents();
    bench_.messages();
}

QString FileMonkey::losses() {
    for (auto& [name, before] : onDisk_) {
        const QByteArray now = bytesOf(name);
        if (!before.isEmpty() && versionIn(now) != versionIn(before) &&
            !wasAnswered(name, "Replace"))
            losses_.append(name + ": version " + versionIn(before) + " was overwritten");
        before = now;
    }
    answers_.clear();
    return std::exchange(losses_, {}).join('\n');
}

QString FileMonkey::pathOf(const QString& name) const {
    return bench_.scratch.filePath("game/" + name);
}

QByteArray FileMonkey::bytesOf(const QString& name) const {
    return QFile::exists(pathOf(name)) ? bench_.scratch.read("game/" + name) : QByteArray();
}

QString FileMonkey::anyFile() {
    return monkeyFiles[random_.below(static_cast<int>(monkeyFiles.size()))];
}

/// Makes the preset current, if it is open or can be opened.
Document* FileMonkey::hero() {
    Workspace& workspace = bench_.workspace();
    refusal([&] { workspace.openFile(pathOf("hero.json")); });
    return workspace.document().path() == pathOf("hero.json") ? &workspace.document() : nullptr;
}

bool FileMonkey::isOnDisk(const Preset& preset, bool levelOnly) const {
    try {
        const Level& level = preset.setup.stage->level;
        // A floor that stands in for a level is nobody's work.
        const bool hasLevelFile = preset.levelSource.kind == LevelSource::Kind::File &&
                                  (!level.route.empty() || level.spawn != Vec2{});
        if (hasLevelFile && levelText(loadLevel(preset.levelSource.path)) != levelText(level))
            return false;
        return levelOnly ||
               loadPreset(pathOf("hero.json"), Links::Leave).setup.values == preset.setup.values;
    } catch (const InputError&) {
        return false;
    }
}

bool FileMonkey::wasAnswered(const QString& about, const QString& answer) const {
    return std::ranges::any_of(answers_, [&](const auto& given) {
        return given.first.contains(about) && given.second == answer;
    });
}

void FileMonkey::answer(QDialog& dialog) {
    const auto* box = qobject_cast<QMessageBox*>(&dialog);
    if (box == nullptr)
        return dialog.reject();
    const QList<QAbstractButton*> buttons = box->buttons();
    QAbstractButton* button = buttons[random_.below(static_cast<int>(buttons.size()))];
    answers_.append({box->text(), button->text()});
    button->click();
}

void FileMonkey::put(const QString& name, const QByteArray& bytes) {
    bench_.scratch.write("game/" + name, bytes);
    onDisk_[name] = bytes;
}

void FileMonkey::writeVersion(const QString& name) {
    const QString preset = R"({"mode": "platformer", "notes": "version %1", "level": "%2",
                               "constants": {"jump_speed": 1%1}})";
    const QString level = R"({"spawn": [0, 0], "solids": [[-9000, -64, 18000, 64]],
                              "route": [{"hold": "right", "seconds": %1}]})";
    const QString number = QString::number(++versions_);
    const QString link = random_.below(4) == 0 ? "cave.json" : "room.json";
    put(name, (name == "hero.json" ? preset.arg(number, link) : level.arg(number)).toUtf8());
}

void FileMonkey::changeFile() {
    writeVersion(anyFile());
}

void FileMonkey::breakFile() {
    put(anyFile(), "<<<<<<< version " + QByteArray::number(++versions_));
}

void FileMonkey::deleteFile() {
    const QString name = anyFile();
    if (QFile::remove(pathOf(name)))
        removed_[name] = std::exchange(onDisk_[name], {});
}

void FileMonkey::deleteFolder() {
    for (auto& [name, bytes] : onDisk_)
        if (!bytes.isEmpty())
            removed_[name] = std::exchange(bytes, {});
    QDir(pathOf({})).removeRecursively();
}

void FileMonkey::restoreFiles() {
    for (const auto& [name, bytes] : std::exchange(removed_, {}))
        put(name, bytes);
}

/// Once it has looked, the window shows what the files hold, or is marked.
void FileMonkey::letTimePass() {
    if (Document* document = hero()) {
        document->lookAtFiles();
        if (!bench_.window.isWindowModified() && !isOnDisk(document->preset(), false))
            losses_.append("the window is not marked, though its files do not hold what it shows");
    }
}

void FileMonkey::editValue() {
    if (Document* document = hero())
        document->edit("Edit", [this](Preset& preset) {
            preset.setup.set("run_speed", 100 + random_.below(900));
        });
}

void FileMonkey::editLevel() {
    if (Document* document = hero();
        document != nullptr && document->preset().levelSource.kind == LevelSource::Kind::File)
        document->edit("Edit", [this](Preset& preset) {
            Level level = preset.setup.stage->level;
            level.spawn.x = 1 + random_.below(400);
            preset.setup.stage = makeStage(level);
        });
}

void FileMonkey::undo() {
    if (Document* document = hero())
        document->history().undo();
}

void FileMonkey::redo() {
    if (Document* document = hero())
        document->history().redo();
}

void FileMonkey::save() {
    if (const Document* document = hero();
        document != nullptr && bench_.window.files().save() && !isOnDisk(document->preset(), false))
        losses_.append("saving did not write what the window shows");
}

void FileMonkey::close() {
    if (hero() != nullptr)
        bench_.chooseMenu("Close Preset");
}

void FileMonkey::openLevel() {
    letTimePass();
    const Document* document = hero();
    if (document == nullptr)
        return;
    const Preset before = document->preset();
    bench_.window.files().open(pathOf(random_.below(2) == 0 ? "room.json" : "cave.json"));
    const bool agreed = wasAnswered("Save the", "Discard") || wasAnswered("changed by", "Reload");
    if (document->preset().setup.stage != before.setup.stage && !agreed && !isOnDisk(before, true))
        losses_.append("opening a level dropped one that no file holds");
}

} // namespace hangtime::test
