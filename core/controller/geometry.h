#pragma once

namespace hangtime {

// For the headers that a game includes, where <windows.h> has made macros of `min` and `max`.
constexpr double smaller(double a, double b) {
    return b < a ? b : a;
}

constexpr double larger(double a, double b) {
    return a < b ? b : a;
}

/// A place or a motion. +y is up.
struct Vec2 {
    double x = 0;
    double y = 0;

    bool operator==(const Vec2&) const = default;
    friend constexpr Vec2 operator+(Vec2 a, Vec2 b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Vec2 operator-(Vec2 a, Vec2 b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Vec2 operator*(Vec2 a, double scale) { return {a.x * scale, a.y * scale}; }
    friend constexpr double dot(Vec2 a, Vec2 b) { return a.x * b.x + a.y * b.y; }

    constexpr bool isZero() const { return x == 0 && y == 0; }
    /// The part that lies along a surface, given the surface's normal of length 1.
    constexpr Vec2 across(Vec2 normal) const { return *this - normal * dot(*this, normal); }
};

/// An upright rectangle.
struct Rect {
    double left = 0;
    double bottom = 0;
    double right = 0;
    double top = 0;

    static constexpr Rect fromSize(double left, double bottom, double width, double height) {
        return {left, bottom, left + width, bottom + height};
    }

    static constexpr Rect at(Vec2 point) { return {point.x, point.y, point.x, point.y}; }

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
    constexpr Rect grown(double margin) const {
        return {left - margin, bottom - margin, right + margin, top + margin};
    }
    constexpr Rect shifted(Vec2 by) const {
        return {left + by.x, bottom + by.y, right + by.x, top + by.y};
    }

    bool operator==(const Rect&) const = default;
};

} // namespace hangtime
