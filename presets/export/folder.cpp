#include "presets/export/folder.h"

#include "presets/export/sheet.h"
#include "presets/files/preset_file.h"
#include "presets/text/paths.h"
#include "presets/text/strings.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QSaveFile>
#include <QUrl>

#include <deque>

namespace hangtime {
namespace {

constexpr QStringView ownerLabel = u" Preset: ";

struct Replacement {
    QString path;
    QByteArray bytes;
    std::optional<QByteArray> oldBytes;
    QString objection;
};

/// True if `old` opens as `text` does, up to the signature, whatever its line ends and indents.
bool opensAlike(const QString& old, const QString& text) {
    const QString opening = text.left(text.indexOf(exportSignature) + exportSignature.size());
    return old.simplified().startsWith(opening.simplified());
}

/// Does not parse it: a preset with a slip in it is still somebody's work.
bool looksLikePreset(const QString& text) {
    static const QRegularExpression constants(R"(^\s*\{.*"constants"\s*:)",
                                              QRegularExpression::DotMatchesEverythingOption |
                                                  QRegularExpression::CaseInsensitiveOption);
    return text.contains(constants);
}

/// Where the paths in a folder's exports start.
QDir ownersBase(const QString& folder) {
    return realFolderOf(QDir(folder).filePath("export"));
}

/// The preset file that an export's text names, or "".
QString ownerOf(const QString& text, const QString& folder) {
    static const QRegularExpression note(exportSignature.toString() + "[^\n\"]*" +
                                         ownerLabel.toString() + R"(([\w%./~-]+))");
    const QString stored = QUrl::fromPercentEncoding(note.match(text).captured(1).toUtf8());
    return stored.isEmpty() ? QString() : resolvedPath(stored, ownersBase(folder));
}

Replacement replacementFor(const ExportFile& file, const QString& folder) {
    requireLocalPath(folder);
    const QString notOurs = "not written by Hangtime";
    Replacement replacement = {QDir(folder).filePath(file.name), file.text.toUtf8()};
    const QFileInfo info(replacement.path);
    if (!info.exists()) {
        if (info.isSymLink())
            replacement.objection = notOurs;
        return replacement;
    }
    if (!info.isFile())
        refuse(replacement.path + ": this is in the way, and is not a file");
    replacement.oldBytes = readFile(replacement.path, largestPresetFile);
    const QString old = decodeText(*replacement.oldBytes);
    if (!opensAlike(old, file.text)) {
        if (looksLikePreset(old))
            refuse(replacement.path +
                   ": this is a preset, which an export never replaces; choose another folder");
        replacement.objection = notOurs;
    } else if (const QString owner = ownerOf(old, folder);
               QFileInfo::exists(owner) && !isSameFile(owner, ownerOf(file.text, folder))) {
        replacement.objection = "exported from another preset of this name, " + owner;
    }
    return replacement;
}

void undoReplacements(std::span<const Replacement> done) {
    for (const Replacement& replacement : done) {
        if (replacement.oldBytes)
            writeFile(replacement.path, *replacement.oldBytes);
        else
            QFile::remove(replacement.path);
    }
}

/// Writes every new file in full before it renames the first over an old one.
void replaceTogether(std::span<const Replacement> replacements) {
    std::deque<QSaveFile> staged;
    for (const Replacement& each : replacements) {
        QSaveFile& file = staged.emplace_back(each.path);
        if (!file.open(QIODevice::WriteOnly) || file.write(each.bytes) != each.bytes.size() ||
            !file.flush())
            refuse(each.path + ": cannot write it: " + file.errorString());
    }
    for (std::size_t index = 0; index < staged.size(); ++index) {
        if (staged[index].commit())
            continue;
        undoReplacements(replacements.first(index)); // Windows cannot replace an open file
        refuse(replacements[index].path + ": cannot replace it: " + staged[index].errorString());
    }
}

} // namespace

QString ownerNote(const QString& presetFile, const QString& folder) {
    const QString path = relativePath(QFileInfo(presetFile).absoluteFilePath(), ownersBase(folder));
    return ownerLabel.toString() + QUrl::toPercentEncoding(path, "/"); // safe in any language
}

QStringList objectionsToExport(const ExportFiles& files, const QString& folder) {
    QStringList objections;
    for (const ExportFile& file : files)
        if (const Replacement found = replacementFor(file, folder); !found.objection.isEmpty())
            objections.append(found.path + ": " + found.objection);
    return objections;
}

QStringList writeExport(const ExportFiles& files, const QString& folder, Overwrite overwrite) {
    if (folder.isEmpty())
        refuse("an export needs a folder");
    QStringList paths;
    std::vector<Replacement> changed;
    for (const ExportFile& file : files) {
        Replacement replacement = replacementFor(file, folder);
        if (!replacement.objection.isEmpty() && overwrite == Overwrite::OwnFiles)
            refuse(replacement.path + ": " + replacement.objection + ", so it is left as it is");
        paths.append(replacement.path);
        if (replacement.oldBytes != replacement.bytes)
            changed.push_back(std::move(replacement));
    }
    if (!QDir().mkpath(folder))
        refuse(folder + (QFileInfo(folder).isFile() ? ": this is a file, not a folder"
                                                    : ": cannot create this folder"));
    replaceTogether(changed);
    return paths;
}

} // namespace hangtime
