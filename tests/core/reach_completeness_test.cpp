// What reach misses of what random play and an exhaustive search can do.
// HANGTIME_REACH_LEVELS=1000 tries that many levels against each, and HANGTIME_REACH_SEED says
// which is the first.
#include "tests/core/reach_oracles.h"
#include "tests/support/suite.h"

namespace hangtime::test {

class ReachCompletenessTest : public QObject {
    Q_OBJECT

    std::size_t jumps_ = 0;
    std::size_t missedJumps_ = 0;

    void compareWith(const std::function<Deeds(const Setup&)>& play, Setup (*room)(int),
                     int usualCount) {
        const int asked = qEnvironmentVariableIntValue("HANGTIME_REACH_LEVELS");
        const int first = qEnvironmentVariableIntValue("HANGTIME_REACH_SEED");
        QStringList missed;
        for (int seed = first; seed < first + (asked > 0 ? asked : usualCount); ++seed) {
            const Setup setup = room(seed);
            const Deeds deeds = play(setup);
            const Reach reach = findReach(setup);
            for (const std::size_t goal : deeds.goals)
                if (!reach.goals[goal])
                    missed.append(QString("seed %1 goal %2").arg(seed).arg(goal));
            for (const std::size_t surface : deeds.surfaces)
                if (!reach.reaches(surface))
                    missed.append(QString("seed %1 surface %2").arg(seed).arg(surface));
            jumps_ += deeds.jumps.size();
            for (const auto& [from, to] : deeds.jumps)
                missedJumps_ += reach.findJump(from, to) == nullptr ? 1 : 0;
        }
        qInfo("Missed %zu of %zu jumps so far.", missedJumps_, jumps_);
        QVERIFY2(missed.isEmpty(), qPrintable(missed.join(", ")));
    }

private slots:
    void findsWhatRandomPlayDoes() {
        compareWith([](const Setup& setup) { return playAtRandom(setup, 500'000); }, randomRoom,
                    12);
    }

    /// One of the two got to each of these, by luck or by trying everything.
    void findsRareWays() {
        // A platform that leaves room under a ceiling only at the very end of its trip.
        QVERIFY(findReach(randomRoom(241)).reaches(21));
        // A slot that needs a crouch on the last tick before an edge.
        QVERIFY(findReach(randomRoom(325)).reaches(18));
        // The tip of a slope, level with the end of a floor.
        QVERIFY(findReach(randomRoom(400)).reaches(1));
        // A floor that is mantled onto after letting go of another climb.
        QVERIFY(findReach(randomRoom(1006)).reaches(0));
        // A slot that needs a dash and an air jump, so near the ceiling that the crouch holds.
        QVERIFY(findReach(smallRoom(97)).reaches(4));
    }

    void findsWhatAnExhaustiveSearchDoes() { compareWith(playEveryWay, smallRoom, 6); }

    /// A few small rooms have too few jumps to take a hundredth of, so both kinds count together.
    void cleanupTestCase() const { QVERIFY(jumps_ > 0 && 100 * missedJumps_ < jumps_); }
};

HANGTIME_SUITE(ReachCompletenessTest)

} // namespace hangtime::test

#include "reach_completeness_test.moc"
