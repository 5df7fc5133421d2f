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

QByteArray traceHash(const QByteArray& trace) {
    return QCryptographicHash::hash(trace, QCryptographicHash::Sha256).toHex().first(16);
}

} // namespace hangtime::test
