#include "tests/portability/builds.h"
#include "tests/support/suite.h"

#include <QDir>

namespace hangtime::test {

class PackageTest : public QObject {
    Q_OBJECT

    static void verifyInstalled(const QDir& prefix) {
        for (const char* file :
             {"share/applications/hangtime.desktop",
              "share/icons/hicolor/scalable/apps/hangtime.svg", "include/hangtime/platformer.h"})
            QVERIFY2(prefix.exists(file), file);
        VERIFY_CONTAINS(runProgram("find", {prefix.path(), "-name", "HangtimeConfig.cmake"}).out,
                        "cmake/Hangtime");
        VERIFY_CONTAINS(
            runProgram(prefix.filePath("bin/hangtime"), {"-platform", "offscreen", "--version"})
                .out,
            "hangtime 1.");

        const Scratch game;
        VERIFY_SUCCEEDS(runProgram(prefix.filePath("bin/hangtime-cli"),
                                   {"export", "platformer", "--to", "cpp", "-o", "."},
                                   game.path()));
        VERIFY_CONTAINS(game.read("platformer_movement.h"), "jump_speed = 1340");
    }

private slots:
    void cmakeInstalls() {
        const Scratch prefix;
        VERIFY_SUCCEEDS(
            runProgram("cmake", {"--install", HANGTIME_BINARY_DIR, "--prefix", prefix.path()}));
        verifyInstalled(prefix.path());
    }

    void theDebianPackageHoldsTheSame() {
        const Scratch scratch;
        VERIFY_SUCCEEDS(runProgram("cpack", {"-B", scratch.path()}, HANGTIME_BINARY_DIR));
        const QString package =
            scratch.filePath(QDir(scratch.path()).entryList({"hangtime_*.deb"}).value(0));
        const QString depends = runProgram("dpkg-deb", {"--field", package, "Depends"}).out;
        VERIFY_CONTAINS(depends, "libqt6charts6");
        VERIFY_CONTAINS(depends, "libmuparser");
        VERIFY_SUCCEEDS(runProgram("dpkg-deb", {"--extract", package, scratch.filePath("root")}));
        verifyInstalled(scratch.filePath("root/usr"));
    }
};

HANGTIME_SUITE(PackageTest)

} // namespace hangtime::test

#include "package_test.moc"
