#include "presets/export/folder.h"

#include "presets/export/sheet.h"
#include "presets/files/preset_file.h"
#include "presets/text/files.h"
#include "presets/text/paths.h"
#include "presets/text/strings.h"

#include <QCryptographicHash>
#include <QFileInfo>
#include <QRegularExpression>
#include <QUrl>

namespace hangtime {
namespace {

constexpr QStringView ownerLabel = u" Preset: ";
constexpr QStringView checksumLabel = u" Checksum: ";
constexpr qsizetype checksumDigits = 8;

struct Replacement : FileReplacement {
    QString objection;
    bool isEdited = false;
};

/// Line ends do not count, since version control may change them.
QString checksumOf(QString text) {
    const QByteArray hash =
        QCryptographicHash::hash(text.remove('\r').toUtf8(), QCryptographicHash::Sha256);
    return hash.toHex().first(checksumDigits);
}

bool hasUnbrokenSeal(QString text) {
    const qsizetype label = text.indexOf(checksumLabel);
    if (label < 0)
        return false;
    const qsizetype digits = label + checksumLabel.size();
    const QString stated = text.mid(digits, checksumDigits);
    return stated == checksumOf(text.remove(digits, checksumDigits));
}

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
    Replacement replacement = {{QDir(folder).filePath(file.name), file.text.toUtf8()}};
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
    if (file.isController) {
        replacement.isEdited = !hasUnbrokenSeal(old);
    } else if (!opensAlike(old, file.text)) {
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

QString sealed(const QString& text, const QString& mark, int linesBefore) {
    qsizetype place = 0;
    for (int line = 0; line < linesBefore; ++line)
        place = text.indexOf('\n', place) + 1;
    const QString opening = text.first(place) + mark + ' ' + exportSignature.toString() +
                            " Exports keep this file once you edit it." + checksumLabel.toString();
    const QString rest = '\n' + text.sliced(place);
    return opening + checksumOf(opening + rest) + rest;
}

QStringList editedControllerFiles(const ExportFiles& files, const QString& folder) {
    QStringList paths;
    for (const ExportFile& file : files)
        if (const Replacement found = replacementFor(file, folder); found.isEdited)
            paths.append(found.path);
    return paths;
}

QStringList writeExport(const ExportFiles& files, const QString& folder, Overwrite overwrite,
                        Edits edits) {
    if (folder.isEmpty())
        refuse("an export needs a folder");
    QStringList paths;
    std::vector<FileReplacement> changed;
    for (const ExportFile& file : files) {
        Replacement replacement = replacementFor(file, folder);
        if (!replacement.objection.isEmpty() && overwrite == Overwrite::OwnFiles)
            refuse(replacement.path + ": " + replacement.objection + ", so it is left as it is");
        paths.append(replacement.path);
        const bool isKept = replacement.isEdited && edits == Edits::Keep;
        if (!isKept && replacement.oldBytes != replacement.bytes)
            changed.push_back(std::move(replacement));
    }
    if (!QDir().mkpath(folder))
        refuse(folder + (QFileInfo(folder).isFile() ? ": this is a file, not a folder"
                                                    : ": cannot create this folder"));
    for (const FileReplacement& each : changed)
        if (const QString below = QFileInfo(each.path).path(); !QDir().mkpath(below))
            refuse(below + ": cannot create this folder");
    replaceFiles(changed);
    return paths;
}

} // namespace hangtime
