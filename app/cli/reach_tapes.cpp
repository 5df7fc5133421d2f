#include "app/cli/output.h"
#include "app/cli/reach_output.h"
#include "presets/files/tape_file.h"
#include "presets/text/files.h"
#include "presets/text/strings.h"

#include <QCryptographicHash>
#include <QRegularExpression>

namespace hangtime::cli {
namespace {

/// Lists the tapes that were written, as sha256sum would. It tells them from a user's own files.
constexpr const char* tapeListName = ".hangtime-reach";
constexpr qint64 largestListedFile = 64 * megabyte;

QByteArray tapeDigest(const QByteArray& bytes) {
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex();
}

/// By file name.
std::map<QString, std::size_t> tapesOf(const Reach& reach) {
    std::map<QString, std::size_t> tapes;
    for (std::size_t goal = 0; goal < reach.goals.size(); ++goal)
        if (reach.goals[goal] && reach.goals.size() > 1)
            tapes[QString("goal-%1.tape").arg(goal)] = reach.goals[goal]->tape;
    if (const auto tape = reach.goalTape())
        tapes["goal.tape"] = *tape;
    for (const Jump& jump : reach.jumps)
        tapes[QString("jump-%1-%2.tape").arg(jump.from).arg(jump.to)] = jump.tape;
    return tapes;
}

/// Removes each listed tape that is not to be kept and is still as it was written.
void removeStaleTapes(const QDir& folder, const std::map<QString, Tape>& kept) {
    static const QRegularExpression entry(
        R"(^([0-9a-f]{64})  ((?:\d+-[\w-]*/)?(?:goal|jump)[-\d]*\.tape)$)",
        QRegularExpression::MultilineOption);
    if (!folder.exists(tapeListName))
        return;
    const QString list = decodeText(readFile(folder.filePath(tapeListName), largestListedFile));
    for (const QRegularExpressionMatch& listed : entry.globalMatch(list)) {
        const QString path = folder.filePath(listed.captured(2));
        const bool isStale = !kept.contains(listed.captured(2)) && QFileInfo(path).isFile() &&
                             tapeDigest(readFile(path, largestListedFile)) == listed.captured(1);
        if (isStale && !QFile::remove(path))
            refuse(path + ": cannot remove this tape of an earlier search");
    }
}

/// A goal tape that is not in the list may be someone's work, but must not pass for a route.
void setAside(const QString& path) {
    if (!QFileInfo(path).isFile())
        return;
    const QString stem = path.chopped(QString("tape").size()) + "old";
    QString name = stem + ".tape";
    for (int count = 2; QFileInfo::exists(name); ++count)
        name = stem + QString::number(count) + ".tape";
    if (!QFile::rename(path, name))
        refuse(path + ": cannot rename this tape of an earlier search");
    printMessage(path + ": this is not from this search, and is now " + QFileInfo(name).fileName());
}

} // namespace

void writeReachTapes(const std::vector<SearchedLevel>& levels, const QDir& folder) {
    static const QRegularExpression unsafe(R"([^\w-]+)");
    std::map<QString, Tape> tapes;
    QStringList unfinished;
    for (std::size_t index = 0; index < levels.size(); ++index) {
        const SearchedLevel& level = levels[index];
        const QString name = QString(level.name).replace(unsafe, "-");
        const QString prefix = levels.size() > 1 ? QString("%1-%2/").arg(index + 1).arg(name) : "";
        if (!folder.mkpath("./" + prefix))
            refuse(folder.filePath(prefix) + ": cannot create the folder");
        for (const auto& [file, tape] : tapesOf(level.reach))
            tapes[prefix + file] = level.reach.tapes.tape(tape);
        if (!level.reach.goalTape())
            unfinished.append(prefix + "goal.tape");
    }
    removeStaleTapes(folder, tapes);
    for (const QString& file : unfinished)
        setAside(folder.filePath(file));
    QByteArray list;
    for (const auto& [file, tape] : tapes) {
        const QByteArray bytes = tapeText(tape);
        writeFile(folder.filePath(file), bytes);
        list += tapeDigest(bytes) + "  " + file.toUtf8() + '\n';
    }
    writeFile(folder.filePath(tapeListName), list);
}

} // namespace hangtime::cli
