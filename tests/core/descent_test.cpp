#include "core/controller/random.h"
#include "core/solve/descent.h"
#include "tests/support/suite.h"

#include <cmath>

namespace hangtime::test {
namespace {

using Numbers = std::vector<double>;
using Point = std::span<const double>;

/// Its minimum is 0, at (1, 1), at the end of a curved valley.
void rosenbrock(Point at, Numbers& residuals) {
    residuals = {10 * (at[1] - at[0] * at[0]), 1 - at[0]};
}

} // namespace

class DescentTest : public QObject {
    Q_OBJECT

private slots:
    void followsACurvedValley() {
        const std::vector<Unknown> unknowns = {{-1.2}, {1}};
        const Descent fit = descend(unknowns, rosenbrock);
        COMPARE_NEAR(fit.values[0], 1, 1e-9);
        COMPARE_NEAR(fit.values[1], 1, 1e-9);
        QCOMPARE(descend(unknowns, rosenbrock, {.mostSteps = 2}).steps, 2);
    }

    void neverLeavesItsBounds() {
        const std::vector<Unknown> unknowns = {{-1.2, 1, -2, 0.5}, {1}};
        double furthest = -2;
        const Descent fit = descend(unknowns, [&](Point at, Numbers& residuals) {
            furthest = std::max(furthest, at[0]);
            rosenbrock(at, residuals);
        });
        QCOMPARE(furthest, 0.5);
        COMPARE_NEAR(fit.values[1], 0.25, 1e-6);
        COMPARE_NEAR(fit.cost, 0.25, 1e-9);
    }

    void startsBesideAJumpOrAHole() {
        const std::vector<Unknown> unknowns = {{2}};
        const auto jump = [](Point at, Numbers& out) { out = {at[0] > 2 ? -50 : at[0] - 1}; };
        COMPARE_NEAR(descend(unknowns, jump).values[0], 1, 1e-9);
        const auto hole = [](Point at, Numbers& out) { out.assign(at[0] > 2 ? 0 : 1, at[0] - 1); };
        COMPARE_NEAR(descend(unknowns, hole).values[0], 1, 1e-9);
        QCOMPARE(descend(std::vector<Unknown>{{3}}, hole).cost, unbounded);
    }

    void givesTheTextbookErrorsOfALine() {
        constexpr int count = 20'001;
        Random random(1);
        Numbers heights;
        for (int x = 0; x < count; ++x)
            heights.push_back(300 + 0.002 * x + random.between(-1, 1));
        const auto line = [&](Point at, Numbers& residuals) {
            for (const double height : heights)
                residuals.push_back(at[0] + at[1] * std::ssize(residuals) - height);
        };
        const std::vector<Unknown> unknowns = {{1, 100}, {0, 0.01}};
        const Descent fit = descend(unknowns, line);
        const Numbers errors = standardErrors(unknowns, line, fit);

        const double mean = (count - 1) / 2.0;
        const double spread = count * (1.0 * count * count - 1) / 12; // the sum of (x - mean)²
        COMPARE_NEAR(errors[0], std::sqrt(1.0 / count + mean * mean / spread), 1e-8);
        COMPARE_NEAR(errors[1], 1 / std::sqrt(spread), 1e-12);
        COMPARE_NEAR(fit.values[0], 300, 2 * errors[0]);
        COMPARE_NEAR(fit.values[1], 0.002, 2 * errors[1]);
    }

    void leavesAloneAndNamesWhatIsOpen() {
        // Only the product of the first two matters, and the last is a limit that is never met.
        const auto residualsOf = [](Point at, Numbers& residuals) {
            for (const double time : {1.0, 2.0, 3.0, 4.0})
                residuals.push_back(std::min(at[0] * at[1] * time + at[2], at[3]) - (4 * time + 1));
        };
        const std::vector<Unknown> unknowns = {{1}, {1}, {0}, {99}};
        const Descent fit = descend(unknowns, residualsOf);
        COMPARE_NEAR(fit.values[0], 2, 1e-3);
        COMPARE_NEAR(fit.values[2], 1, 1e-9);
        QCOMPARE(fit.values[3], 99);
        const Numbers errors = standardErrors(unknowns, residualsOf, fit);
        QVERIFY(std::isinf(errors[0]) && std::isinf(errors[1]) && std::isinf(errors[3]));
        COMPARE_NEAR(errors[2], std::sqrt(1.5), 1e-4);
    }
};

HANGTIME_SUITE(DescentTest)

} // namespace hangtime::test

#include "descent_test.moc"
