#include "tests/core/playthrough.h"

#include <QTest>

namespace hangtime::test {

Setup mirrored(Setup setup) {
    Level level = setup.stage->level;
    level.spawn.x = -level.spawn.x;
    for (Piece& piece : level.pieces) {
        const auto [left, bottom, right, top] = piece.rect;
        Piece::Detail detail = piece.detail();
        for (Vec2& point : detail.points)
            point.x = -point.x;
        piece = {piece.kind, {-right, bottom, -left, top}, std::move(detail)};
    }
    setup.stage = makeStage(level);
    return setup;
}

Tape mirrored(Tape tape) {
    for (Input& input : tape)
        if (steering(input) != 0)
            input ^= action::left | action::right;
    return tape;
}

int firstUnmirroredTick(const Run& run, const Run& image) {
    const auto flipped = [](Vec2 v) { return Vec2{-v.x, v.y}; };
    for (std::size_t tick = 0; tick <= run.lastTick(); ++tick) {
        const Sample a = run.sample(tick);
        const Sample b = image.sample(tick);
        if (a.position != flipped(b.position) || a.velocity != flipped(b.velocity) ||
            a.move != b.move)
            return static_cast<int>(tick);
    }
    return -1;
}

Playthrough::Playthrough(const Run& run) {
    for (std::size_t tick = 0; tick <= run.lastTick(); ++tick)
        samples_.push_back(run.sample(tick));
}

Playthrough::Playthrough(const Setup& setup, const QString& tape) {
    const auto run = played(setup, tape);
    *this = Playthrough(*run);
    if (setup.mode->hasLevels) {
        const auto image = setup.mode->play(mirrored(setup), mirrored(run->tape()));
        QCOMPARE(firstUnmirroredTick(*run, *image), -1);
    }
}

template <class Happened>
Ticks Playthrough::ticksWhen(Happened happened) const {
    Ticks ticks;
    for (int tick = 1; tick <= lastTick(); ++tick)
        if (happened((*this)[tick - 1], (*this)[tick]))
            ticks.append(tick);
    return ticks;
}

Ticks Playthrough::jumps() const {
    return ticksWhen([](const Sample& before, const Sample& now) {
        return now.move == "jump" && now.velocity.y > before.velocity.y;
    });
}

Ticks Playthrough::landings() const {
    return ticksWhen(
        [](const Sample& before, const Sample& now) { return now.grounded && !before.grounded; });
}

Ticks Playthrough::presses(Input action) const {
    return ticksWhen([&](const Sample& before, const Sample& now) {
        return holds(now.held & ~before.held, action);
    });
}

Ticks Playthrough::starts(std::string_view move) const {
    return ticksWhen([&](const Sample& before, const Sample& now) {
        return now.move == move && before.move != move;
    });
}

int Playthrough::ticksIn(std::string_view move) const {
    const auto isIn = [&](const Sample& /*before*/, const Sample& now) { return now.move == move; };
    return static_cast<int>(ticksWhen(isIn).size());
}

QString Playthrough::moves() const {
    std::string names(samples_.front().move);
    for (const int tick : ticksWhen([](auto&before, auto&now) { return now.move != before.move; }))
        names.append(" ").append((*this)[tick].move);
    return QString::fromStdString(names);
}

double Playthrough::apex() const {
    double highest = samples_.front().position.y;
    for (const Sample& sample : samples_)
        highest = std::max(highest, sample.position.y);
    return highest;
}

bool Playthrough::hasPathOf(const Playthrough& other) const {
    return std::equal(samples_.begin(), samples_.end(), other.samples_.begin(),
                      other.samples_.end(), [](const Sample& a, const Sample& b) {
                          const Vec2 gap = a.position - b.position;
                          return std::abs(gap.x) + std::abs(gap.y) < 1e-9 && a.move == b.move;
                      });
}

Setup onFlat(const QString& preset, const QString& changes, Vec2 spawn) {
    return among(setupOf(preset, changes), {wideGround}, spawn);
}

Setup withPieces(Setup setup, std::vector<Piece> pieces, Vec2 spawn) {
    pieces.emplace_back(PieceKind::Solid, wideGround);
    setup.stage = makeStage({spawn, std::move(pieces)});
    return setup;
}

} // namespace hangtime::test
