// Compiles for Windows with MinGW. Nothing is run.
#include "core/modes/modes.h"
#include "tests/portability/builds.h"
#include "tests/support/suite.h"

#include <QDirIterator>

namespace hangtime::test {

class WindowsTest : public QObject {
    Q_OBJECT

    static constexpr auto compiler = "x86_64-w64-mingw32-g++-posix";

    static Finished compileAfterWindowsHeader(const QString& folder) {
        const QString macros = HANGTIME_SOURCE_DIR "/tests/consumer/windows_macros.h";
        QStringList options = {"-std=c++20", "-fsyntax-only", "-Wall", "-Wextra",
                               "-Werror",    "-include",      macros};
        QDirIterator header(folder, {"*.h"}, QDir::Files, QDirIterator::Subdirectories);
        if (!header.hasNext())
            return {.error = "there are no headers in " + folder};
        while (header.hasNext())
            options << "-include" << header.next();
        return runProgram(compiler, options << "-x"
                                            << "c++"
                                            << "-");
    }

private slots:
    void theCoreBuildsAndItsHeadersFollowWindowsH() {
        const Scratch scratch;
        VERIFY_SUCCEEDS(buildProject(
            HANGTIME_SOURCE_DIR "/core", scratch.filePath("build"),
            {"-DCMAKE_SYSTEM_NAME=Windows", QString("-DCMAKE_CXX_COMPILER=") + compiler}));
        VERIFY_SUCCEEDS(
            runProgram("cmake", {"--install", "build", "--prefix", "installed"}, scratch.path()));
        VERIFY_SUCCEEDS(compileAfterWindowsHeader(scratch.filePath("installed/include")));
    }

    void exportedHeadersFollowWindowsH() {
        const Scratch scratch;
        for (const Mode* mode : allModes())
            VERIFY_SUCCEEDS(runCli({"export", QString::fromStdString(std::string(mode->key)),
                                    "--to", "cpp", "-o", scratch.path()}));
        VERIFY_SUCCEEDS(compileAfterWindowsHeader(scratch.path()));
    }
};

HANGTIME_SUITE(WindowsTest)

} // namespace hangtime::test

#include "windows_test.moc"
