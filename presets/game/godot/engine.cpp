#include "presets/game/godot/engine.h"

#include "presets/text/paths.h"
#include "presets/text/strings.h"

#include <QDeadlineTimer>
#include <QProcess>
#include <QRegularExpression>
#include <QScopeGuard>
#include <QSettings>
#include <QStandardPaths>

#ifdef Q_OS_UNIX
#include <unistd.h>

#include <csignal>
#endif
#ifdef Q_OS_LINUX
#include <sys/prctl.h>
#endif

namespace hangtime::godot {
namespace {

using namespace std::chrono_literals;

constexpr qsizetype longestOutput = 1'000'000; // bytes
constexpr auto longestEngineRun = 30min;       // a game that hangs may still print
constexpr auto engineSetting = "godot";
constexpr auto trustSetting = "trustedProjects";

QString versionOf(const QString& program) {
    const QString text = runEngine({program, {"--headless", "--version"}, {}, 10s}, {}).text;
    static const QRegularExpression version(R"(^\d+\.\d+\S*)", QRegularExpression::MultilineOption);
    return version.match(text).captured();
}

QProcessEnvironment environmentAt(const QString& home) {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("GODOT_SILENCE_ROOT_WARNING", "1");
    if (!home.isEmpty())
        for (const char* name : {"HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME", "XDG_CACHE_HOME",
                                 "APPDATA", "LOCALAPPDATA", "TMPDIR", "TEMP"})
            environment.insert(name, home);
    return environment;
}

} // namespace

QString findEngine(const QString& given) {
    const QString advice = "; name yours with --godot PATH or HANGTIME_GODOT";
    for (const QString& named : {given, qEnvironmentVariable("HANGTIME_GODOT"),
                                 QSettings().value(engineSetting).toString()}) {
        if (named.isEmpty())
            continue;
        QString program = withHomeFolder(named);
        const QString version = versionOf(program);
        if (!version.startsWith("4."))
            refuse(named + (version.isEmpty() ? " is not Godot" : " is Godot " + version) +
                   ", and Godot 4 is needed" + advice);
        return program;
    }
    for (const char* name : {"godot", "godot4"})
        if (QString program = QStandardPaths::findExecutable(name);
            !program.isEmpty() && versionOf(program).startsWith("4."))
            return program;
    refuse("Godot 4 was not found on the path" + advice);
}

void rememberEngine(const QString& program) {
    QSettings().setValue(engineSetting, program);
}

bool isTrusted(const QString& project) {
    return QSettings().value(trustSetting).toStringList().contains(QDir(project).canonicalPath());
}

void trust(const QString& project) {
    QSettings settings;
    if (!isTrusted(project))
        settings.setValue(trustSetting, settings.value(trustSetting).toStringList()
                                            << QDir(project).canonicalPath());
}

EngineOutput runEngine(const EngineRun& run, const std::stop_token& stop) {
    QProcess process;
    process.setProcessEnvironment(environmentAt(run.home));
    process.setProcessChannelMode(QProcess::MergedChannels);
    process.setStandardInputFile(QProcess::nullDevice());
#ifdef Q_OS_UNIX
    // In a group of its own, whatever it starts can be ended with it.
    process.setChildProcessModifier([] {
        setpgid(0, 0);
#ifdef Q_OS_LINUX
        prctl(PR_SET_PDEATHSIG, SIGKILL); // even if we are killed
#endif
    });
#endif
    process.start(run.program, run.arguments);
    if (!process.waitForStarted())
        refuse(run.program + " could not be started; name your Godot 4 with --godot PATH or "
                             "HANGTIME_GODOT");
    const auto end = qScopeGuard([&, id = process.processId()] {
#ifdef Q_OS_UNIX
        kill(-static_cast<pid_t>(id), SIGKILL);
#endif
        process.kill();
        process.waitForFinished();
    });

    constexpr int pollInterval = 20; // ms
    const QDeadlineTimer limit(longestEngineRun);
    QDeadlineTimer silence(run.longestSilence);
    QByteArray output;
    bool finished = false;
    while (!finished && !silence.hasExpired() && !limit.hasExpired()) {
        if (stop.stop_requested())
            refuse("cancelled");
        finished = process.waitForFinished(pollInterval);
        if (const QByteArray more = process.readAll(); !more.isEmpty()) {
            output = (output + more).right(longestOutput);
            silence.setRemainingTime(run.longestSilence);
        }
    }
    return {!finished, QString::fromUtf8(output)};
}

QStringList scriptErrors(const QString& output) {
    static const QRegularExpression error(R"(SCRIPT ERROR: (.*?)\r?\n\s*at: .*\((.*:\d+)\))");
    QStringList errors;
    for (const QRegularExpressionMatch& match : error.globalMatch(output))
        errors.append(match.captured(2) + ": " + match.captured(1));
    errors.removeDuplicates();
    return errors;
}

} // namespace hangtime::godot
