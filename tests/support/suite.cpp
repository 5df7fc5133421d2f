#include "tests/support/suite.h"

#include <QFileInfo>

#include <map>

namespace hangtime::test {
namespace {

std::map<QString, SuiteFactory>& suites() {
    static std::map<QString, SuiteFactory> all;
    return all;
}

} // namespace

bool registerSuite(const char* sourceFile, SuiteFactory factory) {
    return suites().emplace(QFileInfo(sourceFile).baseName(), std::move(factory)).second;
}

int runSuites(QStringList arguments) {
    qputenv("QTEST_DISABLE_STACK_DUMP", "1"); // after a crash, QtTest can start debuggers for ever
    const QString wanted = arguments.size() > 1 ? arguments.takeAt(1) : QString();
    if (!wanted.isEmpty() && !suites().contains(wanted)) {
        qCritical("There is no suite named %s", qPrintable(wanted));
        return 1;
    }
    int failures = 0;
    for (const auto& [name, factory] : suites())
        if (wanted.isEmpty() || name == wanted)
            failures += QTest::qExec(factory().get(), arguments);
    return failures == 0 ? 0 : 1;
}

QString distanceProblem(std::optional<double> actual, double expected, double tolerance) {
    if (actual && std::abs(*actual - expected) <= tolerance)
        return {};
    return QString("is %1, not %2 ± %3")
        .arg(actual ? QString::number(*actual, 'g', 12) : "without a value")
        .arg(expected, 0, 'g', 12)
        .arg(tolerance);
}

} // namespace hangtime::test
