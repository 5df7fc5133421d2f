#include "widgets/charts/arcs.h"

#include "core/measure/in_use.h"
#include "presets/text/strings.h"

namespace hangtime {

QString axisTitle(const QString& quantity, Unit unit, const UnitSystem& units) {
    return unit == Unit::None ? quantity : quantity + " (" + toQt(units.label(unit)) + ')';
}

Curves arcCurves(const Setup& setup, const QString& name, int series, const UnitSystem& units) {
    const Mode& mode = *setup.mode;
    Curves curves;
    for (const std::string_view key : mode.arcs) {
        const std::size_t scenario = mode.scenarioIndex(key);
        if (!isInUse(setup, mode.scenarios[scenario]))
            continue;
        Curve curve = {name, series};
        if (!curves.empty())
            curve = {name + ", " + toQt(mode.scenarios[scenario].label).toLower(), series,
                     Curve::Style::Thin};
        const auto run = mode.trace(setup, scenario);
        const Vec2 start = run->sample(0).position;
        for (std::size_t tick = 0; tick <= run->lastTick(); ++tick) {
            const Vec2 point = (run->sample(tick).position - start) * units.factor(Unit::Length);
            curve.points.append({point.x, point.y});
        }
        curves.push_back(std::move(curve));
    }
    return curves;
}

void showArcsAgainst(ChartView& chart, const Setup& now, const Setup& proposal, const QString& name,
                     const UnitSystem& units) {
    Curve current = arcCurves(now, "Now", 0, units).front();
    current.style = Curve::Style::Thin;
    chart.plot().setTitles(axisTitle("Distance", Unit::Length, units),
                           axisTitle(name + ", over now: height", Unit::Length, units));
    chart.plot().setSeries({current, arcCurves(proposal, name, 2, units).front()});
    chart.setVeil({});
    chart.refresh();
}

} // namespace hangtime
