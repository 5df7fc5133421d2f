#pragma once

#include "core/model/level.h"
#include "core/scene/scene.h"

namespace hangtime {

/// Draws what the side views share, in world units.
class SideCanvas {
public:
    /// `follow` is the mode's camera; the shot may bring another.
    SideCanvas(const Shot& shot, Scene& scene, const Camera& follow);

    Vec2 toScreen(Vec2 point) const { return scene_.camera.toScreen(point, shot_.size); }
    double zoom() const { return scene_.camera.zoom; }
    const Rect& view() const { return view_; }
    Scene& scene() const { return scene_; }

    void box(const Paint& paint, const Rect& rect) const;
    void rounded(const Paint& paint, const Rect& rect, double radius) const;
    void disc(const Paint& paint, Vec2 centre, double radius) const;
    void limb(const Paint& paint, std::initializer_list<Vec2> joints, double width) const;
    void outline(const Paint& paint, const Rect& rect) const;

    void sky() const;
    void grid(double tileSize) const;
    /// The current actor's level, at the shot's time.
    void level() const;
    /// Every actor's path, and the last moments of the current one in bold.
    void trails() const;
    void dust(Vec2 feet, double age, double size) const;
    /// The collision box and velocity, with the state in words.
    void debug(const Run& run, std::size_t tick, const Rect& body) const;

    static constexpr double dustTime = 0.4; // s

private:
    void trail(const Run& run, std::size_t from, std::size_t to, const Paint& paint,
               double width) const;

    const Shot& shot_;
    Scene& scene_;
    Rect view_;
};

/// "`finished` in 3.20 s", "dead" or "2 of 5 goals". Empty on the way to a single goal.
std::string progressText(const Run& run, std::size_t tick, std::string_view finished);

/// Keeps a view of `size` pixels inside `bounds`, on each axis where it fits.
Camera confined(Camera camera, Vec2 size, const Rect& bounds);

/// A repeatable value from 0 to 1, for scenery.
double scatter(double place, int salt);

} // namespace hangtime
