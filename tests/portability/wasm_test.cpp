// The WebAssembly build, through its typed wrapper under Node.
#include "tests/portability/builds.h"
#include "tests/support/suite.h"

namespace hangtime::test {

class WasmTest : public QObject {
    Q_OBJECT

    Finished runScript(const QString& name, const QStringList& arguments = {}) const {
        return runProgram("node",
                          QStringList{name, "node_modules/hangtime/hangtime.wasm"} + arguments,
                          game_.path());
    }

    Scratch game_;

private slots:
    void initTestCase() {
        const QString tools = HANGTIME_SOURCE_DIR "/examples/node_modules";
        const Scratch build;
        VERIFY_SUCCEEDS(buildProject(HANGTIME_SOURCE_DIR "/core", build.path(),
                                     {"--toolchain", "embed/wasm/toolchain.cmake",
                                      "-DHANGTIME_TSC=" + tools + "/.bin/tsc"}));
        QVERIFY(QDir(game_.path()).mkdir("node_modules"));
        QVERIFY(QDir().rename(build.filePath("dist"), game_.filePath("node_modules/hangtime")));

        const QStringList sources = {"replay.mts", "wrapper.mts"};
        for (const QString& name : sources)
            QVERIFY(
                QFile::copy(HANGTIME_SOURCE_DIR "/tests/consumer/" + name, game_.filePath(name)));
        VERIFY_SUCCEEDS(
            runProgram(tools + "/.bin/tsc",
                       sources + QStringList{"--strict", "--module", "node16", "--target", "es2022",
                                             "--types", "node", "--typeRoots", tools + "/@types"},
                       game_.path()));
    }

    void longRunsHashAsTheWorkbenchs() {
        compareLongRuns([&](auto& script, auto& trace, auto& presetFile, auto& levelFile) {
            return runScript("replay.mjs", {presetFile, levelFile, script, trace});
        });
    }

    void theWrapperReadsStateAndRefusesBadInput() { VERIFY_SUCCEEDS(runScript("wrapper.mjs")); }
};

HANGTIME_SUITE(WasmTest)

} // namespace hangtime::test

#include "wasm_test.moc"
