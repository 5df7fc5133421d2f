// Whatever the search claims in random levels is checked here by playing tapes, and nothing else.
#include "tests/core/reach_oracles.h"
#include "tests/support/setups.h"
#include "tests/support/suite.h"

namespace hangtime::test {
namespace {

std::optional<std::size_t> surfaceStoodOn(const Reach& reach, const Run& run, std::size_t tick) {
    return test::surfaceStoodOn(reach.setup, reach.surfaces, run.sample(tick), tick);
}

bool actsLate(const Setup& setup) {
    return setup.mode->key == "platformer" &&
           setup.get("jump_delay") + setup.get("steer_delay") > 0;
}

/// Plays the jump with its press, and all that follows, `shift` ticks later.
bool landsWhenShifted(const Reach& reach, const Jump& jump, Run& run, std::ptrdiff_t shift) {
    const Tape tape = reach.tapes.tape(jump.tape);
    const auto press = static_cast<std::ptrdiff_t>(jump.timing->press);
    const auto resume = static_cast<std::size_t>(std::min(press, press + shift));
    Tape rest(static_cast<std::size_t>(std::max<std::ptrdiff_t>(shift, 0)),
              tape[jump.timing->press - 1]);
    rest.insert(rest.end(), tape.begin() + press, tape.end());
    rest.resize(rest.size() + static_cast<std::size_t>(5 * run.tickRate()), tape.back());
    run.rewind(jump.timing->press - jump.timing->earlier); // no shift changes anything before
    run.advance(std::span(tape).first(resume).subspan(run.lastTick()));
    for (const Input input : rest) {
        const bool wasAirborne = !run.sample(run.lastTick()).grounded;
        run.advance({&input, 1});
        const auto surface = surfaceStoodOn(reach, run, run.lastTick());
        if (surface && (wasAirborne || surface != jump.from))
            return surface == jump.to;
    }
    return false;
}

} // namespace

class ReachPropertyTest : public QObject {
    Q_OBJECT

    std::vector<Reach> searches_;

private slots:
    void initTestCase() {
        std::size_t jumps = 0;
        for (int seed = 0; seed < 9; ++seed)
            jumps += searches_.emplace_back(findReach(randomRoom(seed))).jumps.size();
        QVERIFY(jumps > 500);
    }

    void everyTapeLandsWhereItClaims() {
        for (const Reach& reach : searches_) {
            for (const Jump& jump : reach.jumps) {
                const auto run = reach.setup.mode->play(reach.setup, reach.tapes.tape(jump.tape));
                const Sample landing = run->sample(run->lastTick());
                QCOMPARE(surfaceStoodOn(reach, *run, run->lastTick()), jump.to);
                std::size_t tick = jump.start;
                while (!run->sample(tick).grounded)
                    --tick;
                QCOMPARE(surfaceStoodOn(reach, *run, tick), jump.from);
                QCOMPARE(jump.path.front(), run->sample(jump.start).position);
                QCOMPARE(jump.path.back(), landing.position);
                QVERIFY(reach.reaches(jump.from) && reach.reaches(jump.to));
            }
        }
    }

    void everyTickOfAWindowWorksAndTheNextDoesNot() {
        int narrow = 0;
        for (const Reach& reach : searches_) {
            for (const Jump& jump : reach.jumps) {
                if (!jump.timing || actsLate(reach.setup)) // its tape shifts each action apart
                    continue;
                const auto run = reach.setup.mode->play(reach.setup, {});
                const auto later = static_cast<std::ptrdiff_t>(jump.timing->later);
                for (auto shift = -static_cast<std::ptrdiff_t>(jump.timing->earlier);
                     shift <= later; ++shift)
                    QVERIFY2(landsWhenShifted(reach, jump, *run, shift), jump.moves.c_str());
                if (!jump.timing->comfortable) {
                    ++narrow;
                    QVERIFY2(!landsWhenShifted(reach, jump, *run, later + 1), jump.moves.c_str());
                }
            }
        }
        QVERIFY(narrow > 50);
    }

    void aJumpWithoutTimingPressesNothing() {
        for (const Reach& reach : searches_) {
            for (const Jump& jump : reach.jumps) {
                const Tape tape = reach.tapes.tape(jump.tape);
                for (std::size_t tick = jump.start; tick < tape.size() && !jump.timing; ++tick)
                    QVERIFY(tick == 0 || tape[tick] == tape[tick - 1] || actsLate(reach.setup));
            }
        }
    }

    void theOutcomeAgreesAndEachGoalsTapeEndsThere() {
        int finished = 0;
        for (const Reach& reach : searches_) {
            QCOMPARE(measured(reach.setup, "goal_reachable"), reach.reachesEveryGoal() ? 1.0 : 0.0);
            finished += reach.reachesEveryGoal() ? 1 : 0;
            const std::vector<Rect> goals = reach.setup.stage->level.rects(PieceKind::Goal);
            for (std::size_t goal = 0; goal < goals.size(); ++goal) {
                if (!reach.goals[goal])
                    continue;
                Level level = reach.setup.stage->level;
                level.replace(PieceKind::Goal, {goals[goal]});
                const Setup alone = reach.setup.in(makeStage(level));
                const auto run = alone.mode->play(alone, reach.tapes.tape(reach.goals[goal]->tape));
                QVERIFY(run->finishTick());
                QCOMPARE(run->sample(run->lastTick()).position, reach.goals[goal]->path.back());
            }
        }
        QVERIFY(finished > 1 && finished < std::ssize(searches_));
    }

    void threadsChangeNothing() {
        for (const Reach& reach : std::span(searches_).subspan(2, 2)) {
            for (const unsigned threads : {1U, 5U}) {
                const Reach again = findReach(reach.setup, {.threads = threads});
                QVERIFY(again.jumps == reach.jumps && again.goals == reach.goals);
                QVERIFY(again.tapes == reach.tapes && again.traps == reach.traps);
            }
        }
    }
};

HANGTIME_SUITE(ReachPropertyTest)

} // namespace hangtime::test

#include "reach_property_test.moc"
