// Games that take the controller by each CMake route, under each compiler, get the workbench's
// bits.
#include "tests/consumer/game.h"
#include "tests/portability/builds.h"
#include "tests/support/suite.h"

namespace hangtime::test {

class NativeTest : public QObject {
    Q_OBJECT

    static constexpr auto consumer = HANGTIME_SOURCE_DIR "/tests/consumer";
    /// Everything that could fuse or reorder arithmetic.
    static constexpr auto reckless = "-O3 -ffast-math -ffp-contract=fast -flto";

    static QStringList compiledBy(const QString& c, const QString& cxx, const QString& flags) {
        return {"-DCMAKE_C_COMPILER=" + c, "-DCMAKE_CXX_COMPILER=" + cxx,
                "-DCMAKE_CXX_FLAGS=" + flags};
    }

    static void compareWithWorkbench(const QString& build, const QStringList& emulator = {}) {
        const auto run = [&](const QString& program, const QStringList& arguments) {
            const QStringList line = emulator + QStringList{build + "/" + program} + arguments;
            return runProgram(line.first(), line.sliced(1));
        };
        QCOMPARE(run("game", {}).log(), QByteArray::number(static_cast<quint64>(playGame())));
        compareLongRuns([&](const QString& script, const QString& trace, auto&... /*files*/) {
            return run("replay", {script, trace});
        });
    }

    Scratch repository_;

private slots:
    /// A repository of the sources as they are now, committed or not.
    void initTestCase() {
        const QString folder = repository_.path();
        QVERIFY(QFile::copy(HANGTIME_SOURCE_DIR "/CMakeLists.txt", folder + "/CMakeLists.txt"));
        VERIFY_SUCCEEDS(runProgram(
            "cmake", {"-E", "copy_directory", HANGTIME_SOURCE_DIR "/core", "core"}, folder));
        for (const char* command : {"init --initial-branch=main", "add .",
                                    "-c user.name=test -c user.email=test@example.invalid "
                                    "-c commit.gpgsign=false commit --message=Sources"})
            VERIFY_SUCCEEDS(runProgram("git", QString(command).split(' '), folder));
    }

    void fetched_data() {
        QTest::addColumn<QStringList>("options");
        QTest::addColumn<QStringList>("emulator");
        const QString withFma = QString(reckless) + " -march=native";
        QTest::newRow("GCC, unoptimised") << compiledBy("gcc", "g++", "-O0") << QStringList();
        QTest::newRow("GCC, FMA") << compiledBy("gcc", "g++", withFma) << QStringList();
        QTest::newRow("Clang, unoptimised")
            << compiledBy("clang", "clang++", "-O0") << QStringList();
        QTest::newRow("Clang, FMA") << compiledBy("clang", "clang++", withFma) << QStringList();
        QTest::newRow("arm64") << compiledBy("aarch64-linux-gnu-gcc", "aarch64-linux-gnu-g++",
                                             reckless) +
                                      QStringList{"-DCMAKE_SYSTEM_NAME=Linux",
                                                  "-DCMAKE_SYSTEM_PROCESSOR=aarch64"}
                               << QStringList{"qemu-aarch64", "-L", "/usr/aarch64-linux-gnu"};
    }

    void fetched() {
        QFETCH(QStringList, options);
        QFETCH(QStringList, emulator);
        const Scratch build;
        options << "-DHANGTIME_REPOSITORY=" + QUrl::fromLocalFile(repository_.path()).toString();
        VERIFY_SUCCEEDS(buildProject(consumer, build.path(), options));
        compareWithWorkbench(build.path(), emulator);
    }

    void coreAloneInstallsAPackageThatCanBeMoved() {
        const Scratch scratch;
        const QString core = scratch.filePath("core");
        VERIFY_SUCCEEDS(buildProject(HANGTIME_SOURCE_DIR "/core", core, {}));
        VERIFY_SUCCEEDS(
            runProgram("cmake", {"--install", core, "--prefix", scratch.filePath("first")}));
        QVERIFY(QDir(core).removeRecursively());
        QVERIFY(QDir(scratch.path()).rename("first", "moved here"));

        const QString build = scratch.filePath("game");
        VERIFY_SUCCEEDS(
            buildProject(consumer, build,
                         compiledBy("gcc", "g++", QString(reckless) + " -march=native")
                             << "-DCMAKE_PREFIX_PATH=" + scratch.filePath("moved here")));
        compareWithWorkbench(build);
    }
};

HANGTIME_SUITE(NativeTest)

} // namespace hangtime::test

#include "native_test.moc"
