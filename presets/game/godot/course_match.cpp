#include "presets/game/godot/course_match.h"

namespace hangtime::godot {
namespace {

/// A small gain on a part that is wrong anyway comes from rules that the game does not have.
bool isMuchNearer(const Setup& setup, const Setup& other, const Recording& recording) {
    return verifyRecording(setup, recording).rmsError <
           verifyRecording(other, recording).rmsError / 3;
}

/// An apex hang that is too narrow for a tick of gravity stands for a game's rule about a speed of
/// exactly zero. Any wider, it would catch other speeds once the numbers change.
Setup withNarrowestApex(Setup setup) {
    constexpr double justAboveZero = 1e-3; // px/s
    const double threshold = setup.get("apex_threshold");
    if (threshold > 0 && threshold < setup.get("gravity_up") / setup.tickRate() / 2)
        setup.set("apex_threshold", justAboveZero);
    return setup;
}

} // namespace

CourseMatch matchCourse(const Setup& start, const Course& course, const Supervision& supervision) {
    CourseMatch result = {.match = {.setup = start}};
    const auto matchFrom = [&](const Setup& from, const QStringList& parts) {
        return matchRecording(from, course.recordingOf(parts), supervision);
    };

    // Most games match whole, but for their walls, whose rules vary most.
    QStringList ordinary = course.parts();
    ordinary.removeAll("wall");
    if (Match whole = matchFrom(start, ordinary); whole.matched())
        result = {std::move(whole), ordinary};
    else
        result.match = matchFrom(start, {});

    for (const QString& part : course.parts()) {
        if (result.matched.contains(part))
            continue;
        const QStringList parts = result.matched + QStringList{part};
        Match wider = matchFrom(result.match.setup, parts);
        // What fewer parts left open may have been settled wrongly.
        if (!wider.matched() && result.matched != ordinary)
            if (Match afresh = matchFrom(start, parts); afresh.matched())
                wider = std::move(afresh);
        (wider.matched() ? result.matched : result.unmatched).append(part);
        if (wider.matched()) {
            result.match = std::move(wider);
        } else if (isMuchNearer(wider.setup, result.match.setup, course.recordingOf({part})) &&
                   verifyRecording(wider.setup, course.recordingOf(result.matched)).replays()) {
            result.match = matchFrom(wider.setup, result.matched);
        }
    }
    if (Setup narrow = withNarrowestApex(result.match.setup);
        verifyRecording(narrow, course.recordingOf(result.matched)).replays())
        result.match.setup = std::move(narrow);
    return result;
}

} // namespace hangtime::godot
