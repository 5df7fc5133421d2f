#include "tests/support/long_run.h"

#include "core/modes/controller_run.h"
#include "core/modes/tunnel/traits.h"

#include <QCryptographicHash>

namespace hangtime::test {

const Tape& longRunTape() {
    static const Tape tape = variedTape(1, 20 * longRunTicksPerLife);
    return tape;
}

QByteArray longRunTrace(const Setup& setup) {
    std::vector<double> values;
    for (std::size_t start = 0; start < longRunTape().size(); start += longRunTicksPerLife) {
        const auto run =
            setup.mode->play(setup, std::span(longRunTape()).subspan(start, longRunTicksPerLife));
        const auto* burrow = dynamic_cast<const ControllerRun<tunnel::Traits>*>(run.get());
        for (std::size_t tick = 1; tick <= run->lastTick(); ++tick) {
            if (burrow != nullptr) {
                const Tunnel::State& s = burrow->state(tick);
                values.insert(values.end(),
                              {s.angle, s.height, s.depth, static_cast<double>(s.hits)});
            } else {
                const Sample s = run->sample(tick);
                values.insert(values.end(),
                              {s.position.x, s.position.y, s.velocity.x, s.velocity.y});
            }
        }
    }
    return {reinterpret_cast<const char*>(values.data()),
            static_cast<qsizetype>(values.size() * sizeof(double))};
}

Level crowdedRoom() {
    Level room = levelOf({{-9, -1, 9, 0}, {-9, 9, 9, 10}, {-10, 0, -9, 9}, {9, 0, 10, 9}});
    room.pieces.insert(
        room.pieces.end(),
        {Piece::through(PieceKind::Polygon, {{1, 0}, {9, 0}, {9, 6}, {7, 1.3}, {4, 2.1}}),
         Piece::through(PieceKind::Polygon, {{-9, 4}, {-2, 9}, {-9, 9}}),
         Piece::through(PieceKind::OneWayLine, {{-2, 0}, {-5, 1.7}, {-7, 1.1}}),
         {PieceKind::Ladder, {-1.5, 0, -0.75, 5}},
         Piece::spring({-9, 0, -8, 0.25}, 19),
         Piece::movingPlatform({0, 4.5, 2, 5}, {{0, 0}, {3, 0.7}, {3, 1.5}}, 3.7),
         Piece::movingPlatform({-4, -0.5, -2, -0.25}, {{0, 0}, {-1, 4}}, 2.9, true)});
    return room;
}

QByteArray traceHash(const QByteArray& trace) {
    return QCryptographicHash::hash(trace, QCryptographicHash::Sha256).toHex().first(16);
}

} // namespace hangtime::test
