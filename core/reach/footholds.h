#pragma once

#include "core/controller/collision/collision.h"
#include "core/reach/surfaces.h"

#include <optional>
#include <vector>

namespace hangtime::reach {

/// The places on one surface between which a body's feet can walk. A low ceiling divides them.
struct Foothold : Surface {
    std::size_t surface = 0;
};

class Footholds {
public:
    /// `body` is the lowest shape in which it can move.
    Footholds(const Stage& stage, const std::vector<Surface>& surfaces, const Body& body);

    std::size_t size() const { return all_.size(); }
    const Foothold& operator[](std::size_t index) const { return all_[index]; }
    /// The one that a grounded body is on. Astride a narrow gap, it is on the nearer side.
    std::optional<std::size_t> under(Vec2 feet) const;

private:
    std::vector<Foothold> all_; ///< in the order of the surfaces
    double tolerance_;
};

} // namespace hangtime::reach
