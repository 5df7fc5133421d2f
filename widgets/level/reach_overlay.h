#pragma once

#include "widgets/level/level_camera.h"
#include "widgets/level/reach_model.h"

namespace hangtime {

/// Draws the routes to the goals and what was lost over the level, and the rest when pointed at.
class ReachOverlay {
public:
    ReachOverlay(const ReachModel& model, const LevelCamera& camera)
        : model_(model), camera_(camera) {}

    /// Shows the envelope and the jumps of the surface at this pixel, or marks the jump there.
    void pointAt(std::optional<QPointF> pixel);
    /// Its place in the report's jumps.
    std::optional<std::size_t> pointedJump() const { return jump_; }
    const std::vector<Vec2>& envelope() const { return envelope_; }
    void highlight(std::optional<std::size_t> jump) {
        highlighted_ = jump;
        surface_.reset();
    }
    void forget();

    void paint(QPainter& painter) const;

private:
    bool isDrawn(std::size_t jump) const;
    std::vector<QPointF> pixelsOf(std::span<const Vec2> path) const;
    void paintRoutes(QPainter& painter, const ReachReport& report) const;
    void paintSurfaces(QPainter& painter, const ReachReport& report) const;

    const ReachModel& model_;
    const LevelCamera& camera_;
    std::optional<std::size_t> surface_; ///< the last one pointed at, whose jumps stay in view
    std::optional<std::size_t> jump_;
    std::optional<std::size_t> highlighted_;
    std::vector<Vec2> envelope_;
};

} // namespace hangtime
