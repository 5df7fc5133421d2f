#pragma once

#include "core/model/role.h"
#include "core/model/run.h"

#include <cstdint>
#include <initializer_list>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace hangtime {

struct Paint {
    Role role = Role::Ink;
    double opacity = 1; ///< for small things: a large shape is much quicker to `blend`
    int series = 0;
    double blend = 0; ///< from 0 to 1, toward the colour of `toward`
    Role toward = Role::Sky;

    static Paint ofSeries(int series, double opacity = 1) {
        return {Role::Series, opacity, series};
    }
    Paint blended(Role other, double amount) const {
        return {role, opacity, series, amount, other};
    }
};

/// Maps a side view's world to the screen, where +y is down.
struct Camera {
    Vec2 centre;
    double zoom = 1; ///< pixels per unit

    Vec2 toScreen(Vec2 point, Vec2 size) const {
        return {size.x / 2 + (point.x - centre.x) * zoom, size.y / 2 - (point.y - centre.y) * zoom};
    }
    Vec2 toWorld(Vec2 pixel, Vec2 size) const {
        return {centre.x + (pixel.x - size.x / 2) / zoom, centre.y - (pixel.y - size.y / 2) / zoom};
    }
};

struct Actor {
    const Run* run = nullptr;
    int series = 0;
};

/// What to draw.
struct Shot {
    std::span<const Actor> actors; ///< the current values, then a ghost per pin
    double time = 0;               ///< s; it may lie between ticks
    Vec2 size;                     ///< pixels
    std::optional<Camera> camera;  ///< instead of the mode's own
    std::string_view lengthUnit;
    bool debug = false;
};

/// Shapes in pixels, back to front.
struct Scene {
    enum class Kind : std::uint8_t {
        Box,     ///< two corners; crisp
        Rounded, ///< two corners, and `size` as the radius
        Oval,    ///< two corners
        Facet,   ///< a polygon with hard edges: quick, and it tiles without seams
        Polygon,
        Line, ///< `size` wide
        Limb, ///< a line with round ends and joints
    };
    struct Shape {
        Kind kind = Kind::Box;
        Paint paint;
        std::size_t first = 0; ///< in `points`
        std::size_t count = 0;
        double size = 0;
    };
    struct Readout {
        int series = -1; ///< whose it is, or -1
        std::string text;
    };

    std::vector<Shape> shapes;
    std::vector<Vec2> points;
    std::vector<Readout> readouts;
    Camera camera;

    void add(Kind kind, const Paint& paint, std::span<const Vec2> outline, double size = 0) {
        shapes.push_back({kind, paint, points.size(), outline.size(), size});
        points.insert(points.end(), outline.begin(), outline.end());
    }
    void add(Kind kind, const Paint& paint, std::initializer_list<Vec2> outline, double size = 0) {
        add(kind, paint, std::span(outline.begin(), outline.size()), size);
    }
    void addOval(const Paint& paint, Vec2 centre, Vec2 radii) {
        add(Kind::Oval, paint, {centre - radii, centre + radii});
    }
    void clear() {
        shapes.clear();
        points.clear();
        readouts.clear();
    }
};

} // namespace hangtime
