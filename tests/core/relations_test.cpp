// From experiments on a game to its formulas. Each game here is a function from numbers to
// constants, which the code under test never sees.
#include "core/match/relations.h"
#include "core/model/mode.h"
#include "core/model/numbers.h"
#include "presets/text/strings.h"
#include "tests/support/setups.h"
#include "tests/support/suite.h"

namespace hangtime::test {

class RelationsTest : public QObject {
    Q_OBJECT

    using Numbers = std::map<std::string, double>;
    using Game = std::function<void(const Numbers&, Setup&)>;

    static Recording recordingOf(const Game& game, const Numbers& numbers) {
        Setup setup = start();
        game(numbers, setup);
        const auto run = played(setup, "30; 70 jump; 40; 40 right; 70 right jump; 60");
        Recording recording = {.logged = action::all};
        for (std::size_t tick = 0; tick <= run->lastTick(); ++tick) {
            recording.time.push_back(static_cast<double>(tick) / 60);
            recording.x.push_back(run->sample(tick).position.x);
            recording.y.push_back(run->sample(tick).position.y);
        }
        recording.held = run->tape();
        recording.held.insert(recording.held.begin(), action::none);
        return recording;
    }

    static Setup start() { return among(setupOf("godot-template"), {{-1e4, -10, 1e4, 0}}); }

    /// A name that starts with "literal" has none in the game.
    static Relations relationsOf(const Game& game, const Numbers& numbers) {
        const Recording recording = recordingOf(game, numbers);
        const Match match = matchRecording(start(), recording);
        std::vector<Experiment> experiments;
        for (const auto& [name, value] : numbers) {
            Numbers changed = numbers;
            const Number number = {name, value};
            changed[name] = valueToTry(number);
            const Recording other = recordingOf(game, changed);
            experiments.push_back({number, changed[name], !name.starts_with("literal"), other,
                                   refitRecording(match.setup, other)});
        }
        return findRelations(match, recording, experiments);
    }

    static QString formulasOf(const Setup& setup) {
        QStringList lines;
        for (const Formula& formula : setup.formulas)
            lines.append(toQt(setup.mode->constants[formula.constant].key) + " = " +
                         toQt(formula.text));
        lines.sort();
        return lines.join("; ");
    }

private slots:
    void findsProductsAndRoots() {
        const Game game = [](const Numbers& n, Setup& setup) {
            setup.set("jump_speed", std::sqrt(n.at("literal") * n.at("g") * -n.at("y")));
            setup.set("gravity_up", n.at("g"));
            setup.set("gravity_down", n.at("g") * 1.25);
            setup.set("run_speed", n.at("step") * 60);
        };
        const Setup setup =
            relationsOf(game, {{"g", 1100}, {"y", -70}, {"step", 3.5}, {"literal", 2}, {"idle", 9}})
                .setup;
        QCOMPARE(setup.numbers.size(), 3U);
        VERIFY_CONTAINS(formulasOf(setup),
                        "gravity_down = 1.25 * g; gravity_up = g; jump_speed = 1.414");
        VERIFY_CONTAINS(formulasOf(setup), "* sqrt(g) * sqrt(-y); run_speed = 60 * step");
    }

    void findsSums() {
        const Game game = [](const Numbers& n, Setup& setup) {
            setup.set("gravity_up", n.at("g"));
            setup.set("gravity_down", n.at("g") + n.at("more"));
            setup.set("run_speed", n.at("pace") * (1 + n.at("bonus")));
        };
        QCOMPARE(
            formulasOf(relationsOf(game, {{"g", 900}, {"more", 400}, {"pace", 200}, {"bonus", 0.3}})
                           .setup),
            "gravity_down = g + more; gravity_up = g; run_speed = (bonus + 1) * pace");
    }

    void noticesThatTheGameTruncates() {
        const Game game = [](const Numbers& n, Setup& setup) {
            setup.set("run_speed", 30 * std::trunc(n.at("pace")));
        };
        const Setup setup = relationsOf(game, {{"pace", 8}}).setup;
        QCOMPARE(formulasOf(setup), "run_speed = 30 * pace");
        QVERIFY(setup.numbers.at(0).whole);
    }

    void givesNoSliderToANumberThatSwitchesARule() {
        const Game game = [](const Numbers& n, Setup& setup) {
            setup.set("auto_jump", n.at("mode") < 3 ? 1 : 0);
        };
        const Relations relations = relationsOf(game, {{"mode", 3}});
        QVERIFY(relations.setup.numbers.empty());
        QCOMPARE(relations.unexplained, std::vector<std::string>{"mode"});
    }

    void dropsANumberOfAFormulaThatFailsWhenBothChange() {
        const Game game = [](const Numbers& n, Setup& setup) {
            setup.set("run_speed", std::min(n.at("a"), n.at("b")));
        };
        const Setup setup = relationsOf(game, {{"a", 200}, {"b", 200}}).setup;
        QCOMPARE(formulasOf(setup), "run_speed = 0.005 * a * b");
        QCOMPARE(numbersProvedWrong(setup, std::vector<Number>{{"a", 170}, {"b", 150}},
                                    recordingOf(game, {{"a", 170}, {"b", 150}}))
                     .value(),
                 std::vector<std::string>{"b"});
    }
};

HANGTIME_SUITE(RelationsTest)

} // namespace hangtime::test

#include "relations_test.moc"
