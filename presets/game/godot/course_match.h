#pragma once

#include "core/match/match.h"
#include "presets/game/godot/course.h"

namespace hangtime::godot {

struct CourseMatch {
    Match match;           ///< of the parts that it repeats
    QStringList matched;   ///< those parts
    QStringList unmatched; ///< the parts in which the game has a rule that no preset has
};

/// The controller that repeats most of the course. A part that cannot be matched does not spoil the
/// others.
CourseMatch matchCourse(const Setup& start, const Course& course, const Supervision& supervision);

} // namespace hangtime::godot
