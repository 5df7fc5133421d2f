#pragma once

#include "core/model/constant.h"

#include <QList>
#include <QPointF>
#include <QString>

#include <optional>
#include <span>
#include <vector>

namespace hangtime {

struct Curve {
    enum class Style : std::uint8_t { Bold, Thin, Dots };

    QString name;
    int series = 0;
    Style style = Style::Bold;
    QList<QPointF> points; ///< x does not fall
};

using Curves = std::vector<Curve>;

/// The part of `points` within `range`, as the lowest and highest point of each of `columns`.
QList<QPointF> thinned(const QList<QPointF>& points, Limits range, int columns);

/// The point nearest to `x`, unless `x` lies outside the curve.
std::optional<QPointF> pointNear(const Curve& curve, double x);

/// A round distance between an axis' labels, for about `labels` of them.
double tickInterval(Limits range, double labels);

/// A range that holds `data`. It stays `shown` while that suits, so that the plot holds still.
Limits steadyRange(Limits data, Limits shown);

/// One row per point. A spreadsheet reads every name as text.
QByteArray curvesCsv(std::span<const Curve> curves, const QString& xTitle, const QString& yTitle);

} // namespace hangtime
