#pragma once

#include <cstdint>

namespace hangtime {

/// The tunnel's world, and all that its movement rules know of it: roots and trampolines, evenly
/// spaced, at angles that a seed picks.
class Burrow {
public:
    /// Widths are angles, in radians.
    struct Layout {
        int seed = 0;
        double rootHeight = 0;
        double rootWidth = 0;
        double rootSpacing = 0;
        double trampolineWidth = 0;
        double trampolineLength = 0;
        double trampolineSpacing = 0;
        double ceiling = 0;   ///< no body is higher
        double tolerance = 0; ///< a height this small is on the wall
    };

    /// A root, or the near edge of a trampoline.
    struct Feature {
        double depth = 0;
        double angle = 0; ///< of its middle, from -π to π

        bool operator==(const Feature&) const = default;
    };

    /// One tick's path. Each feature is tested where the path crossed it, so no speed skips one.
    struct Stride {
        double endDepth = 0;
        double length = 0;
        double endAngle = 0;
        double turn = 0;
        double startHeight = 0;
        double rise = 0; ///< if nothing had stopped it
        bool endsGrounded = false;
    };

    /// What a stride did with the features of one kind.
    struct Meeting {
        std::int64_t next = 0; ///< the first that is not yet passed
        int touched = 0;
    };

    explicit Burrow(const Layout& layout) : layout_(layout) {}

    Feature root(std::int64_t index) const;
    Feature trampoline(std::int64_t index) const;
    double rootDepth(std::int64_t index) const {
        return (static_cast<double>(index) + clearRows) * layout_.rootSpacing;
    }
    double trampolineDepth(std::int64_t index) const {
        return static_cast<double>(index + 1) * layout_.trampolineSpacing + layout_.rootSpacing / 2;
    }

    /// The roots that a stride hits, from the root `first` on.
    Meeting meetRoots(const Stride& stride, std::int64_t first) const;
    /// The trampolines that a stride ends on, from the trampoline `first` on.
    Meeting meetTrampolines(const Stride& stride, std::int64_t first) const;

private:
    static constexpr double clearRows = 3; ///< root spacings before the first root

    double heightAt(const Stride& stride, double depth) const;

    Layout layout_;
};

/// The seed that everyone shares on a date.
constexpr int dailySeed(int year, int month, int day) {
    return year * 10000 + month * 100 + day;
}

/// The same angle, from -π to π.
double wrapAngle(double angle);

} // namespace hangtime
