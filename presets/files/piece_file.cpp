#include "presets/files/piece_file.h"

#include "core/controller/collision/piece_faults.h"
#include "presets/text/json_reader.h"
#include "presets/text/json_writer.h"

#include <cmath>

namespace hangtime {
namespace {

std::vector<Vec2> toPoints(const QJsonValue& value) {
    std::vector<Vec2> points;
    for (const auto& point : toList(value))
        points.push_back(toPoint(point));
    return points;
}

std::vector<double> toTimes(const QJsonValue& value) {
    std::vector<double> times;
    for (const auto& time : toList(value))
        times.push_back(toNumber(time));
    return times;
}

Piece toUncheckedPiece(PieceKind kind, const QJsonValue& value) {
    switch (about(kind).form) {
    case PieceForm::Box: break;
    case PieceForm::Polygon:
    case PieceForm::Line: return Piece::through(kind, toPoints(value));
    case PieceForm::BoxWithSpeed: {
        const JsonFields fields(value, {"rect", "speed"});
        return {
            kind, fields.required("rect", toRect), {.speed = fields.required("speed", toNumber)}};
    }
    case PieceForm::BoxWithPath: {
        const JsonFields fields(value, {"rect", "path", "seconds", "times", "one_way"});
        return {kind,
                fields.required("rect", toRect),
                {.points = fields.required("path", toPoints),
                 .seconds = fields.required("seconds", toNumber),
                 .oneWay = fields.optional("one_way", toFlag, false),
                 .times = fields.optional("times", toTimes, std::vector<double>())}};
    }
    }
    return {kind, toRect(value)};
}

/// The length to write so that `low` plus it is `high`, without the noise of the subtraction.
double plainLength(double low, double high) {
    const double rounded = roundToDigits(high - low, 12);
    return low + rounded == high ? rounded : high - low;
}

Json pointsJson(const std::vector<Vec2>& points) {
    Json json = Json::array();
    for (const Vec2 point : points)
        json.push_back(pointJson(point));
    return json;
}

} // namespace

double toCoordinate(const QJsonValue& value) {
    const double number = toNumber(value);
    if (std::abs(number) > farthestCoordinate)
        throw InputError(exactText(number) + " is beyond the limit of " +
                         exactText(farthestCoordinate));
    return number;
}

Vec2 toPoint(const QJsonValue& value) {
    const QJsonArray numbers = toList(value);
    if (numbers.size() != 2)
        refuse("expected [x, y]");
    return {toCoordinate(numbers[0]), toCoordinate(numbers[1])};
}

Rect toRect(const QJsonValue& value) {
    const QJsonArray numbers = toList(value);
    if (numbers.size() != 4)
        refuse("expected [left, bottom, width, height]");
    const Rect rect = Rect::fromSize(toCoordinate(numbers[0]), toCoordinate(numbers[1]),
                                     toNumber(numbers[2]), toNumber(numbers[3]));
    if (rect.width() <= 0 || rect.height() <= 0)
        refuse("the width and height must be above 0");
    return {rect.left, rect.bottom, toCoordinate(rect.right), toCoordinate(rect.top)};
}

Piece toPiece(PieceKind kind, const QJsonValue& value) {
    Piece piece = toUncheckedPiece(kind, value);
    requireSound(piece);
    return piece;
}

Json pointJson(Vec2 point) {
    return {point.x, point.y};
}

Json rectJson(const Rect& rect) {
    return {rect.left, rect.bottom, plainLength(rect.left, rect.right),
            plainLength(rect.bottom, rect.top)};
}

Json pieceJson(const Piece& piece) {
    const Piece::Detail& detail = piece.detail();
    switch (about(piece.kind).form) {
    case PieceForm::Box: break;
    case PieceForm::Polygon:
    case PieceForm::Line: return pointsJson(detail.points);
    case PieceForm::BoxWithSpeed: return {{"rect", rectJson(piece.rect)}, {"speed", detail.speed}};
    case PieceForm::BoxWithPath: {
        Json json = {{"rect", rectJson(piece.rect)},
                     {"path", pointsJson(detail.points)},
                     {"seconds", detail.seconds}};
        if (!detail.times.empty())
            json["times"] = detail.times;
        if (detail.oneWay)
            json["one_way"] = true;
        return json;
    }
    }
    return rectJson(piece.rect);
}

void requireSound(const Piece& piece) {
    if (const std::string fault = faultOf(piece); !fault.empty())
        throw InputError(fault);
}

} // namespace hangtime
