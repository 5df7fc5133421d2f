#pragma once

#include "core/measure/evaluation.h"

#include <QString>

namespace hangtime::test {

/// A built-in preset's setup with changes, such as "gravity=30 integrator=trapezoid".
/// "released/precision" is that preset as version 1.0 shipped it, and as users have it stored.
Setup setupOf(const QString& preset, const QString& changes = {});

/// Godot's template with a jump that is `height` = 64 high after `time` = 0.4, and falls twice as
/// hard. Its other constants are free.
Setup heightAndTimeSetup();
/// Godot's template, locked, with `JUMP_VELOCITY` = -300, `gravity` = 980 and a whole `SPEED` =
/// 130.
Setup linkedSetup();

/// The same setup among other solids, with the spawn at `spawn`.
Setup among(Setup setup, const std::vector<Rect>& solids, Vec2 spawn = {});

std::optional<double> measured(const Setup& setup, std::string_view outcome);

/// Plays a tape whose lines are separated by semicolons: "30 right; 12 right jump".
std::unique_ptr<Run> played(const Setup& setup, const QString& tape);

} // namespace hangtime::test
