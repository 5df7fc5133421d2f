#pragma once

#include "widgets/level/level_camera.h"
#include "widgets/level/reach_model.h"

namespace hangtime {

/// Draws what can be reached over the level, and finds what the pointer is on.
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
    void paintSurfaces(QPainter& painter, const ReachReport& report) const;

    const ReachModel& model_;
    const LevelCamera& camera_;
    std::optional<std::size_t> surface_; ///< the last one pointed at, whose jumps stay in view
    std::optional<std::size_t> jump_;
    std::optional<std::size_t> highlighted_;
    std::vector<Vec2> envelope_;
};

/// "3 ticks", "15+ ticks" or "no timing".
QString windowText(const Jump& jump);

} // namespace hangtime
