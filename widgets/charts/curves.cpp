#include "widgets/charts/curves.h"

#include "presets/text/strings.h"

#include <algorithm>
#include <cmath>

namespace hangtime {
namespace {

auto firstFrom(const QList<QPointF>& points, double x) {
    return std::partition_point(points.begin(), points.end(),
                                [x](QPointF point) { return point.x() < x; });
}

QByteArray csvText(QString text) {
    if (QString("=+-@\t\r").contains(text.trimmed().left(1)) && !text.isEmpty())
        text.prepend('\'');
    return ('"' + text.replace('"', "\"\"") + '"').toUtf8();
}

} // namespace

QList<QPointF> thinned(const QList<QPointF>& points, Limits range, int columns) {
    auto from = firstFrom(points, range.low);
    auto to = firstFrom(points, range.high);
    from -= from != points.begin() ? 1 : 0;
    to += to != points.end() ? 1 : 0;
    if (to - from <= columns)
        return {from, to};

    const double columnWidth = (range.high - range.low) / columns;
    QList<QPointF> result = {*from};
    const auto append = [&result](QPointF point) {
        const qsizetype size = result.size();
        if (size >= 2 && point.y() == result[size - 1].y() && point.y() == result[size - 2].y())
            result.back() = point; // a level stretch is one segment
        else
            result.append(point);
    };
    while (from != to) {
        const double end = from->x() + columnWidth;
        const auto next =
            std::find_if(from + 1, to, [end](QPointF point) { return point.x() >= end; });
        const auto [low, high] =
            std::minmax_element(from, next, [](QPointF a, QPointF b) { return a.y() < b.y(); });
        append(*std::min(low, high));
        if (low != high)
            append(*std::max(low, high));
        from = next;
    }
    append(*(to - 1));
    return result;
}

std::optional<QPointF> pointNear(const Curve& curve, double x) {
    const auto after = firstFrom(curve.points, x);
    if (after == curve.points.end() || x < curve.points.first().x())
        return std::nullopt;
    const bool beforeIsNearer =
        after != curve.points.begin() && x - (after - 1)->x() < after->x() - x;
    return beforeIsNearer ? *(after - 1) : *after;
}

double tickInterval(Limits range, double labels) {
    const double rough = (range.high - range.low) / std::max(labels, 2.0);
    const double decade = std::pow(10.0, std::floor(std::log10(rough)));
    const double leading = rough / decade;
    return decade * (leading < 1.5 ? 1 : leading < 3.2 ? 2 : leading < 7 ? 5 : 10);
}

Limits steadyRange(Limits data, Limits shown) {
    const double size = data.high - data.low;
    if (size <= 1e-9 * std::max({std::abs(data.low), std::abs(data.high), 1e-3}))
        return {data.low, data.low + std::max(std::abs(data.low), 1.0)};
    if (shown.contains(data.low) && shown.contains(data.high) &&
        size > 0.45 * (shown.high - shown.low))
        return shown;
    return {data.low == 0 ? 0 : data.low - 0.1 * size, data.high + 0.18 * size};
}

QByteArray curvesCsv(std::span<const Curve> curves, const QString& xTitle, const QString& yTitle) {
    QByteArray text = "series," + csvText(xTitle) + ',' + csvText(yTitle) + '\n';
    for (const Curve& curve : curves) {
        const QByteArray name = csvText(curve.name);
        for (const QPointF point : curve.points)
            text += name + ',' + exactText(point.x()).c_str() + ',' + exactText(point.y()).c_str() +
                    '\n';
    }
    return text;
}

} // namespace hangtime
