#pragma once

namespace hangtime {

// For the headers that a game includes, where <windows.h> has made macros of `min` and `max`.
constexpr double smaller(double a, double b) {
    return b < a ? b : a;
}

constexpr double larger(double a, double b) {
    return a < b ? b : a;
}

/// +y is up.
struct Vec2 {
    double x = 0;
    double y = 0;

    bool operator==(const Vec2&) const = default;
    friend constexpr Vec2 operator+(Vec2 a, Vec2 b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Vec2 operator-(Vec2 a, Vec2 b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Vec2 operator*(Vec2 a, double scale) { return {a.x * scale, a.y * scale}; }
};

struct Rect {
    double left = 0;
    double bottom = 0;
    double right = 0;
    double top = 0;

    static constexpr Rect fromSize(double left, double bottom, double width, double height) {
        return {left, bottom, left + width, bottom + height};
    }

    constexpr double width() const { return right - left; }
    constexpr double height() const { return top - bottom; }
    constexpr Vec2 centre() const { return {(left + right) / 2, (bottom + top) / 2}; }

    constexpr bool contains(Vec2 point) const {
        return point.x >= left && point.x <= right && point.y >= bottom && point.y <= top;
    }
    /// Rectangles that only share an edge do not overlap.
    constexpr bool overlaps(const Rect& other) const {
        return left < other.right && other.left < right && bottom < other.top && other.bottom < top;
    }
    constexpr Rect united(const Rect& other) const {
        return {smaller(left, other.left), smaller(bottom, other.bottom),
                larger(right, other.right), larger(top, other.top)};
    }

    bool operator==(const Rect&) const = default;
};

} // namespace hangtime
