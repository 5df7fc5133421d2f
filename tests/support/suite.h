#pragma once

#include "core/support/error.h"

#include <QTest>

#include <cmath>
#include <functional>
#include <memory>
#include <optional>

namespace hangtime::test {

using SuiteFactory = std::function<std::unique_ptr<QObject>()>;

bool registerSuite(const char* sourceFile, SuiteFactory factory);

/// Runs the suite named by the first argument, passing the rest to QtTest, or else every suite.
int runSuites(QStringList arguments);

/// The text of the InputError that `work` throws, or "" if it throws none.
template <class Work>
QString refusal(Work work) {
    try {
        work();
    } catch (const InputError& error) {
        return QString::fromUtf8(error.what());
    }
    return {};
}

/// Why `actual` is not within `tolerance` of `expected`, or "" if it is.
QString distanceProblem(std::optional<double> actual, double expected, double tolerance);

} // namespace hangtime::test

/// Makes a QtTest class the suite of its file.
#define HANGTIME_SUITE(Class)                                                                      \
    [[maybe_unused]] const bool registered##Class =                                                \
        hangtime::test::registerSuite(__FILE__, [] { return std::make_unique<Class>(); });

#define COMPARE_NEAR(actual, expected, tolerance)                                                  \
    do {                                                                                           \
        const QString problem = hangtime::test::distanceProblem(actual, expected, tolerance);      \
        QVERIFY2(problem.isEmpty(), qPrintable(#actual " " + problem));                            \
    } while (false)

#define VERIFY_CONTAINS(text, part)                                                                \
    do {                                                                                           \
        const auto searched = QString(text);                                                       \
        QVERIFY2(searched.contains(part), qPrintable("got: " + searched));                         \
    } while (false)
