#pragma once

#include "tests/support/setups.h"

#include <QList>

namespace hangtime::test {

using Ticks = QList<int>;

/// The same level with left and right exchanged, and the tape that goes with it.
Setup mirrored(Setup setup);
Tape mirrored(Tape tape);

/// The first tick on which a run is not the mirror image of another, or -1.
int firstUnmirroredTick(const Run& run, const Run& image);

/// A played tape, with the questions that tests ask of it. In a mode that has levels it is played
/// in a mirror too, and the current test fails unless the two agree to the bit.
class Playthrough {
public:
    /// The tape's lines are separated by semicolons: "30 right; 12 right jump".
    Playthrough(const Setup& setup, const QString& tape);
    explicit Playthrough(const Run& run);

    const Sample& operator[](int tick) const { return samples_.at(static_cast<std::size_t>(tick)); }
    const Sample& last() const { return samples_.back(); }
    int lastTick() const { return static_cast<int>(samples_.size()) - 1; }

    /// The ticks on which each happened.
    Ticks jumps() const;
    Ticks landings() const;
    Ticks presses(Input action) const;
    Ticks starts(std::string_view move) const;

    int ticksIn(std::string_view move) const;
    /// Each move once, in order: "idle run vault run".
    QString moves() const;
    double apex() const;
    bool hasPathOf(const Playthrough& other) const;

private:
    template <class Happened>
    Ticks ticksWhen(Happened happened) const;

    std::vector<Sample> samples_;
};

/// A solid whose top is at height 0, from far to the left up to `right`.
constexpr Rect groundUpTo(double right) {
    return {-1e5, -1e4, right, 0};
}

inline constexpr Rect wideGround = groundUpTo(1e5);

/// A built-in preset with changes, on flat ground.
Setup onFlat(const QString& preset, const QString& changes = {}, Vec2 spawn = {});

/// The same setup on flat ground, with these pieces too.
Setup withPieces(Setup setup, std::vector<Piece> pieces, Vec2 spawn = {});

inline Piece polygon(std::vector<Vec2> corners) {
    return Piece::through(PieceKind::Polygon, std::move(corners));
}

} // namespace hangtime::test
