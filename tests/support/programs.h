#pragma once

#include <QJsonObject>
#include <QStringList>
#include <QTemporaryDir>

namespace hangtime::test {

struct Finished {
    int exitCode = -1; ///< -1 if the program is missing, crashed or ran out of time
    QString out;
    QString error;

    QJsonObject json() const;
    /// Standard error if this was a refusal (exit code 2, one line, no output), and otherwise "".
    QString soleMessage() const {
        return exitCode == 2 && out.isEmpty() && error.count('\n') == 1 ? error : QString();
    }
    /// Both streams, for a failure's message.
    QByteArray log() const { return (out + error).toUtf8(); }
};

/// Runs a program to its end, with its standard input closed.
Finished runProgram(const QString& program, const QStringList& arguments,
                    const QString& folder = {}, int timeLimitSeconds = 300);

/// Runs the hangtime-cli of this build, or the one that HANGTIME_CLI names.
Finished runCli(const QStringList& arguments, const QString& folder = {});

/// A temporary folder for a test's files.
class Scratch : public QTemporaryDir {
public:
    /// Creates any folders on the way, and returns the file's path.
    QString write(const QString& name, const QByteArray& content) const;
    QByteArray read(const QString& name) const;
};

} // namespace hangtime::test
