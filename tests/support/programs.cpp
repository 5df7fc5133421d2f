#include "tests/support/programs.h"

#include "presets/text/files.h"

#include <QDir>
#include <QJsonDocument>
#include <QProcess>

namespace hangtime::test {

QJsonObject Finished::json() const {
    return QJsonDocument::fromJson(out.toUtf8()).object();
}

Finished runProgram(const QString& program, const QStringList& arguments, const QString& folder,
                    int timeLimitSeconds) {
    QProcess process;
    process.setWorkingDirectory(folder);
    process.setStandardInputFile(QProcess::nullDevice());
    process.start(program, arguments);
    const bool ended = process.waitForFinished(timeLimitSeconds * 1000) &&
                       process.exitStatus() == QProcess::NormalExit;
    Finished finished = {ended ? process.exitCode() : -1, process.readAllStandardOutput(),
                         process.readAllStandardError()};
    if (!ended)
        finished.error += program + ": " + process.errorString();
    return finished;
}

Finished runCli(const QStringList& arguments, const QString& folder) {
    return runProgram(qEnvironmentVariable("HANGTIME_CLI", HANGTIME_BINARY_DIR "/bin/hangtime-cli"),
                      arguments, folder);
}

QString Scratch::write(const QString& name, const QByteArray& content) const {
    QDir().mkpath(QFileInfo(filePath(name)).path());
    writeFile(filePath(name), content);
    return filePath(name);
}

QByteArray Scratch::read(const QString& name) const {
    return readFile(filePath(name), 256 * megabyte);
}

} // namespace hangtime::test
