#include "core/measure/safe_ranges.h"
#include "presets/files/built_in.h"
#include "tests/support/setups.h"
#include "tests/support/suite.h"

namespace hangtime::test {
namespace {

std::vector<Check> checksOfRules(const Setup& setup, const QString& rules) {
    std::vector<Check> checks;
    for (const QString& rule : rules.split(';'))
        checks.push_back(parseCheck(*setup.mode, rule.toStdString()));
    return checks;
}

SafeRange rangeOf(const Setup& setup, const QString& rules, std::string_view key, Limits span) {
    const std::array sliders = {SliderSpan{setup.mode->constantIndex(key), span}};
    return safeRanges(setup, checksOfRules(setup, rules), sliders).front();
}

/// A letter per stretch: "+" if it passes, or else the broken check's index.
QString verdictPattern(const SafeRange& range) {
    QString pattern;
    for (const Stretch& stretch : range.stretches)
        pattern += stretch.broken ? QString::number(*stretch.broken) : "+";
    return pattern;
}

} // namespace

class SafeRangesTest : public QObject {
    Q_OBJECT

private slots:
    void findsBothBoundariesAndNamesTheChecks() {
        // v²/48 is 0.75 at 6 m/s and 3 at 12 m/s. The current value may pass or fail.
        for (const char* current : {"jump_speed=9", "jump_speed=1", "jump_speed=50"}) {
            const SafeRange range = rangeOf(setupOf("tunnel", current),
                                            "jump_height_formula >= 0.75; jump_height_formula <= 3",
                                            "jump_speed", {0, 20});
            QCOMPARE(verdictPattern(range), "0+1");
            COMPARE_NEAR(range.at(9).values.low, 6, 20 * sliderResolution);
            COMPARE_NEAR(range.at(9).values.high, 12, 20 * sliderResolution);
            QCOMPARE(range.stretches.front().values.low, 0);
            QCOMPARE(range.stretches.back().values.high, 20);
            QCOMPARE(range.at(99).broken, 1U);
        }
    }

    void findsAStretchNarrowerThanAPixel() {
        const SafeRange range =
            rangeOf(setupOf("tunnel"), "jump_height_formula > 2; jump_height_formula < 2.003",
                    "jump_speed", {0, 20});
        QCOMPARE(verdictPattern(range), "0+1");
        COMPARE_NEAR(range.stretches[1].values.low, std::sqrt(96.0), 20 * sliderResolution);
    }

    void findsWhereAnEqualityHolds() {
        // A jump lands after the first n ticks with n > 2 × 60 v / 24, so 300 needs 59.6 to 59.8.
        const SafeRange range =
            rangeOf(setupOf("tunnel", "max_height=1000"), "air_time == 5", "jump_speed", {0, 200});
        QCOMPARE(verdictPattern(range), "0+0");
        COMPARE_NEAR(range.stretches[1].values.low, 59.6, 200 * sliderResolution);
        COMPARE_NEAR(range.stretches[1].values.high, 59.8, 200 * sliderResolution);
    }

    void findsEveryToothOfASaw() {
        // A dash of round(0.16 r) ticks lasts 0.16 s or more from r = (n - 0.5) / 0.16 to n / 0.16.
        const SafeRange range =
            rangeOf(setupOf("platformer"), "dash_distance >= 184", "tick_rate", {10, 240});
        QCOMPARE(verdictPattern(range), QString("+0").repeated(37));
        COMPARE_NEAR(range.at(60).values.low, 59.375, 230 * sliderResolution);
        COMPARE_NEAR(range.at(60).values.high, 62.5, 230 * sliderResolution);
    }

    void wholeNumbersGetWholeBoundaries() {
        const double two = *measured(setupOf("platformer", "air_jumps=2"), "widest_gap_dash");
        const SafeRange range =
            rangeOf(setupOf("platformer"), QString("widest_gap_dash > %1").arg(two + 1),
                    "air_jumps", {0, 9});
        QCOMPARE(range.stretches, (std::vector<Stretch>{{{0, 2}, 0}, {{3, 9}, std::nullopt}}));
    }

    void agreesWithJudgingEachValue() {
        constexpr int samples = 97;
        for (const QString& name : builtInNames()) {
            const Preset preset = builtInPreset(name);
            for (const SafeRange& range :
                 safeRanges(preset.setup, preset.checks, slidersInUse(preset.setup))) {
                Setup setup = preset.setup;
                const Limits span = setup.comfortableSpan(range.knob);
                for (int sample = 1; sample < samples; ++sample) {
                    const double value = span.low + (span.high - span.low) * sample / samples;
                    if (!range.at(value).values.contains(value))
                        continue;
                    setup.values[range.knob] = value;
                    Evaluation evaluation(setup);
                    const bool passes = std::all_of(
                        preset.checks.begin(), preset.checks.end(), [&](const Check& check) {
                            return searches(*setup.mode, check) || judge(check, evaluation).passed;
                        });
                    QVERIFY2(
                        passes == !range.at(value).broken,
                        qPrintable(
                            QString("%1: constant %2 at %3").arg(name).arg(range.knob).arg(value)));
                }
            }
        }
    }

    void doesNotDependOnThreads() {
        const Preset preset = builtInPreset("platformer");
        const std::vector<SliderSpan> sliders = slidersInUse(preset.setup);
        const std::vector<SafeRange> alone =
            safeRanges(preset.setup, preset.checks, sliders, {.threads = 1});
        QCOMPARE(safeRanges(preset.setup, preset.checks, sliders, {.threads = 5}), alone);
        QCOMPARE(narrowedBySearches(preset.setup, {}, alone), alone);
    }
};

HANGTIME_SUITE(SafeRangesTest)

} // namespace hangtime::test

#include "safe_ranges_test.moc"
