#include "presets/game/godot/sandbox.h"

#include "presets/game/godot/engine.h"
#include "presets/text/files.h"
#include "presets/text/json_reader.h"
#include "presets/text/json_writer.h"

#include <QRegularExpression>

#include <filesystem>

namespace hangtime::godot {
namespace {

constexpr qint64 largestProjectFile = 512 * megabyte;
constexpr qint64 largestArtCopied = 8 * megabyte;
constexpr qsizetype mostProjectFiles = 200'000;
constexpr std::chrono::seconds longestImportSilence{120};
constexpr std::chrono::seconds longestProbeSilence{10}; // probe.gd prints every second

// Godot does not hold add-ons to a project's own warnings.
constexpr auto probeFolder = "addons/hangtime_probe/";
constexpr auto importCache = ".godot/imported";

QString scratchTemplate() {
    return QDir::temp().filePath("hangtime-godot-XXXXXX");
}

/// Adds the files that Godot sees below `folder`, relative to `root`.
void listGameFiles(const QDir& root, const QString& folder, QStringList above, QStringList& files) {
    const QDir here(root.filePath(folder));
    if (here.exists(".gdignore") || above.contains(here.canonicalPath()))
        return;
    above.append(here.canonicalPath());
    for (const QFileInfo& entry : here.entryInfoList(QDir::AllEntries | QDir::NoDotAndDotDot)) {
        if (entry.isDir() && !entry.fileName().startsWith('.'))
            listGameFiles(root, folder + entry.fileName() + '/', above, files);
        else if (entry.isFile())
            files.append(folder + entry.fileName());
    }
    if (files.size() > mostProjectFiles)
        refuse(QString("%1 has more than %2 files").arg(root.path()).arg(mostProjectFiles));
}

QStringList gameFiles(const QDir& root) {
    QStringList files;
    listGameFiles(root, {}, {}, files);
    return files;
}

QString gameText(const QDir& root, const QString& file) {
    return decodeText(readFile(root.filePath(file), largestProjectFile));
}

/// True if Godot's cache has every imported asset and every named class.
bool hasCompleteCache(const QDir& root) {
    static const QRegularExpression product(R"re("res://(\.godot/imported/[^"]+)")re");
    static const QRegularExpression className(R"((?m)^(?:@\w+ |extends \S+ )*class_name\s+(\w+))");
    const QString classFile = ".godot/global_script_class_cache.cfg";
    if (!root.exists(classFile))
        return false;
    const QString classes = gameText(root, classFile);
    return std::ranges::all_of(gameFiles(root), [&](const QString& file) {
        if (file.endsWith(".import")) {
            const QRegularExpressionMatch match = product.match(gameText(root, file));
            return !match.hasMatch() || !root.exists(file.chopped(7)) ||
                   root.exists(match.captured(1));
        }
        if (!file.endsWith(".gd"))
            return true;
        const QRegularExpressionMatch match = className.match(gameText(root, file));
        return !match.hasMatch() || classes.contains('"' + match.captured(1) + '"');
    });
}

/// A game runs on what Godot made of its art, and never reads the paintings' own files.
bool isNeededToRun(const QDir& root, const QString& file, bool isImported) {
    static const QStringList loaded = {"tscn", "scn", "tres", "res", "so", "dll", "dylib", "json"};
    if (root.exists(file + ".import") && gameText(root, file + ".import").contains(importCache))
        return !isImported;
    const QFileInfo info(root.filePath(file));
    return info.size() <= largestArtCopied || loaded.contains(info.suffix());
}

/// The game runs far faster than the wall clock, so its scripts must tell the time by its ticks.
QByteArray onTickClock(const QByteArray& script) {
    static const QRegularExpression milliseconds(R"((?<![\w.])Time\.get_ticks_msec\(\))");
    static const QRegularExpression microseconds(R"((?<![\w.])Time\.get_ticks_usec\(\))");
    // A real game has been running for a while before the player moves.
    const QString seconds =
        "(60 + Engine.get_physics_frames() / float(Engine.physics_ticks_per_second))";
    return QString::fromUtf8(script)
        .replace(milliseconds, "int(1e3 * " + seconds + ')')
        .replace(microseconds, "int(1e6 * " + seconds + ')')
        .toUtf8();
}

void copyFolder(const QString& from, const QString& to) {
    std::error_code error;
    std::filesystem::copy(QDir(from).filesystemPath(), QDir(to).filesystemPath(),
                          std::filesystem::copy_options::recursive, error);
    if (error)
        refuse(from + " could not be copied: " + toQt(error.message()));
}

/// Only the editor writes there, and it can be gigabytes. Windows lets few users make links.
void shareImportCache(const QString& from, const QString& to) {
    std::error_code error;
    std::filesystem::create_directory_symlink(QDir(from).filesystemCanonicalPath(),
                                              QDir(to).filesystemPath(), error);
    if (error)
        copyFolder(from, to);
}

QString lastWords(const QString& output) {
    const QStringList errors = scriptErrors(output);
    if (!errors.isEmpty())
        return ", after an error in " + errors.first();
    static const QRegularExpression error("(?m)^ERROR: (?!.*(?:at exit|leaked))(.*)");
    const QRegularExpressionMatch match = error.match(output);
    return match.hasMatch() ? ", after this error: " + match.captured(1).trimmed() : QString();
}

} // namespace

QString projectFolderOf(const QString& path) {
    const QFileInfo given(path);
    if (!given.exists())
        refuse(path + ": there is no such folder");
    const QDir start(given.isDir() ? given.absoluteFilePath() : given.absolutePath());
    QStringList found;
    for (QDir folder = start; found.isEmpty();) {
        if (folder.exists("project.godot"))
            found.append(folder.canonicalPath());
        else if (!folder.cdUp())
            break;
    }
    if (found.isEmpty())
        for (const QFileInfo& inner : start.entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot))
            if (QDir(inner.filePath()).exists("project.godot"))
                found.append(inner.canonicalFilePath());
    if (found.isEmpty())
        refuse(path + " has no project.godot; choose the folder of a Godot 4 project, or match "
                      "any other game from a recording");
    if (found.size() > 1)
        refuse(path + " holds several Godot projects; choose one, such as " + found.first());

    static const QRegularExpression godot3(R"((?m)^config_version\s*=\s*[1-4]\b)");
    if (gameText(found.first(), "project.godot").contains(godot3))
        refuse(found.first() + " is a Godot 3 project, and only Godot 4 can be played; record it "
                               "with the Godot 3 logger and match that");
    return found.first();
}

Sandbox::Sandbox(QString engine, const QString& project, std::stop_token stop)
    : engine_(std::move(engine)), project_(projectFolderOf(project)), stop_(std::move(stop)),
      folder_(scratchTemplate()) {
    const bool isImported = hasCompleteCache(project_);
    copyFrom(project_, isImported);
    if (!isImported)
        import();
    addProbes();
}

Sandbox::Sandbox(const Sandbox& original)
    : engine_(original.engine_), project_(original.project_), stop_(original.stop_),
      folder_(scratchTemplate()) {
    copyFrom(original.game(), true);
}

std::unique_ptr<Sandbox> Sandbox::fork() const {
    return std::unique_ptr<Sandbox>(new Sandbox(*this)); // the constructor is private
}

void Sandbox::copyFrom(const QString& source, bool isImported) const {
    if (!folder_.isValid())
        refuse("no scratch folder could be made: " + folder_.errorString());
    const QDir from(source);
    const QDir to(game());
    QStringList files = gameFiles(from);
    for (const QString& cache : QDir(from.filePath(".godot")).entryList(QDir::Files))
        files.append(".godot/" + cache);
    for (const QString& file : files) {
        if (stop_.stop_requested())
            refuse("cancelled");
        if (isNeededToRun(from, file, isImported))
            write(file, readFile(from.filePath(file), largestProjectFile));
    }
    to.mkpath(".godot");
    if (from.exists(".godot/mono")) // a C# game's built assemblies
        copyFolder(from.filePath(".godot/mono"), to.filePath(".godot/mono"));
    if (from.exists(importCache))
        (isImported ? shareImportCache : copyFolder)(from.filePath(importCache),
                                                     to.filePath(importCache));
}

void Sandbox::import() const {
    const EngineRun run = {engine_,
                           {"--headless", "--path", game(), "--import"},
                           folder_.path(),
                           longestImportSilence};
    if (const EngineOutput output = runEngine(run, stop_); output.hung)
        refuse("Godot hung as it imported the project" + lastWords(output.text) +
               "; open the project in Godot once, and try again");
}

void Sandbox::addProbes() const {
    for (const QFileInfo& probe : QDir(":/presets/godot").entryInfoList(QDir::Files))
        write(probeFolder + probe.fileName(), readFile(probe.filePath(), megabyte));
}

void Sandbox::write(const QString& file, const QByteArray& bytes) const {
    // Unlike writeFile, this does not wait for the disk: a scratch file need not survive a crash.
    QFile copy(QDir(game()).filePath(file));
    QDir().mkpath(QFileInfo(copy).path());
    const bool isGameScript = file.endsWith(".gd") && !file.startsWith(probeFolder);
    if (!copy.open(QIODevice::WriteOnly) ||
        copy.write(isGameScript ? onTickClock(bytes) : bytes) < 0)
        refuse(copy.fileName() + " could not be written: " + copy.errorString());
}

Answer Sandbox::ask(const QString& script, const Json& request, int tickRate) const {
    // Each run starts without saves.
    const QTemporaryDir home(folder_.filePath("home-XXXXXX"));
    const QString requestFile = home.filePath("request.json");
    const QString answerFile = home.filePath("answer.json");
    writeFile(requestFile, jsonLiteral(request).toUtf8());
    const EngineOutput output =
        runEngine({engine_,
                   {"--headless", "--disable-render-loop", "--path", game(), "--fixed-fps",
                    QString::number(tickRate), "--script", "res://" + (probeFolder + script), "--",
                    requestFile, answerFile},
                   home.path(),
                   longestProbeSilence},
                  stop_);
    if (!QFileInfo::exists(answerFile))
        refuse((output.hung ? "the game hung" : "the game ended too soon") +
               lastWords(output.text) + "; check that it runs in Godot");
    return {parseJson(readFile(answerFile, largestProjectFile)), scriptErrors(output.text)};
}

} // namespace hangtime::godot
