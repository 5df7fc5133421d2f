#pragma once

#include "core/controller/geometry.h"

#include <vector>

namespace hangtime::reach {

/// The highest and lowest points of some paths, at evenly spaced places from `left` to `right`.
class Outline {
public:
    Outline(double left, double right);

    void add(Vec2 from, Vec2 to);
    /// Along the top from left to right, and back along the bottom.
    std::vector<Vec2> polygon() const;

private:
    struct Column {
        double low;
        double high;
    };

    double left_;
    double spacing_;
    std::vector<Column> columns_;
};

} // namespace hangtime::reach
