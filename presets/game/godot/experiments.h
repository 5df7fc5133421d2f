#pragma once

#include "presets/files/preset.h"
#include "presets/game/godot/course_match.h"

namespace hangtime::godot {

/// Finds which of the game's numbers shape its movement, by changing them in copies of `sandbox`
/// and playing the course again. Gives `preset` those numbers, their formulas and their links.
/// Returns a sentence for each thing that the user should know.
QStringList linkByExperiment(Preset& preset, const Sandbox& sandbox, const Course& course,
                             const CourseMatch& match, const Supervision& supervision);

} // namespace hangtime::godot
