// C++ whose meaning a careless translation would change. Each function is run in every language.
#pragma once

#include <vector>

namespace hangtime {

struct TrapPoint {
    double x = 0;
    double y = 0;

    void push() { x += 1; }
};

struct TrapLine {
    TrapPoint from;
    TrapPoint to;
    bool isOpen = true;
};

inline TrapPoint sameTrapPoint(TrapPoint point) {
    return point;
}

inline double pushedTrapCopy(TrapPoint point) {
    point.push();
    return point.x;
}

inline double trapAfterPush(TrapPoint before, TrapPoint& point) {
    point.push();
    return before.x;
}

inline void resetTrap(TrapPoint& point) {
    point = {7, 8};
}

inline double copiesAreApart() {
    TrapLine line = {{1, 2}, {3, 4}, false};
    const TrapLine saved = line;
    const TrapPoint returned = sameTrapPoint(line.from);
    line.to = line.from;
    line.from.push();
    return 1000 * saved.from.x + 100 * returned.x + 10 * line.to.x + line.from.x +
           (line.isOpen ? 0.5 : 0);
}

inline double argumentsAreCopies() {
    TrapPoint point = {1, 0};
    const double pushed = pushedTrapCopy(point);
    const double before = trapAfterPush(point, point);
    return 100 * pushed + 10 * before + point.x;
}

inline double referencesReachTheCaller() {
    TrapLine line;
    const TrapPoint start = {1, 2};
    line.from = start;
    resetTrap(line.from);
    return 10 * line.from.y + start.y;
}

inline double itemsAreApart() {
    TrapPoint point = {1, 0};
    std::vector<TrapPoint> points;
    for (int count = 0; count < 3; ++count) {
        point.push();
        if (count == 1)
            continue;
        points.push_back(point);
    }
    points[0].y = 5;
    return 100 * points.front().x + 10 * points.back().x + points.back().y + point.y;
}

inline double wholeNumbersTruncate() {
    const int seven = 7;
    const int half = -seven / 2;
    const int rest = -seven % 4;
    const int cut = static_cast<int>(-0.5 * seven + 1);
    return 100 * half + 10 * rest + cut + static_cast<double>(seven) / 2;
}

inline double bracketsAreKept() {
    const double huge = 1e16;
    const int six = 6;
    const bool no = huge < 0;
    const bool chosen = huge > 0 ? no : huge > 1;
    return huge + (1 - huge) + (8 - (4 - 2.0)) + (chosen ? 100 : 0) +
           ((six & 3) == 2 && !no ? 10 : 0);
}

} // namespace hangtime
