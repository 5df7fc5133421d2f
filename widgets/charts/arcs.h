#pragma once

#include "core/model/mode.h"
#include "widgets/charts/chart_view.h"

namespace hangtime {

/// "Height (px)".
QString axisTitle(const QString& quantity, Unit unit, const UnitSystem& units);

/// Height against distance for each of the mode's arcs: the full jump in bold, then the others.
Curves arcCurves(const Setup& setup, const QString& name, int series, const UnitSystem& units);

/// Shows the full jump of a proposal over that of the current values.
void showArcsAgainst(ChartView& chart, const Setup& now, const Setup& proposal, const QString& name,
                     const UnitSystem& units);

} // namespace hangtime
