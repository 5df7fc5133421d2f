#include "core/model/run.h"

#include "core/model/mode.h"
#include "core/support/text.h"

#include <algorithm>

namespace hangtime {

double Run::tickRate() const {
    return setup().tickRate();
}

std::size_t Run::tickAt(double time) const {
    constexpr double rounding = 1e-6; // ticks: n / rate × rate can fall just short of n
    return std::min(static_cast<std::size_t>(std::max(time * tickRate() + rounding, 0.0)),
                    lastTick());
}

Tape Run::tape() const {
    Tape inputs(lastTick());
    for (std::size_t tick = 0; tick < inputs.size(); ++tick)
        inputs[tick] = sample(tick + 1).held;
    return inputs;
}

std::string Run::csv() const {
    std::string text = "tick,time,";
    text.append(setup().mode->columns).append("\n");
    for (std::size_t tick = 0; tick <= lastTick(); ++tick) {
        text.append(std::to_string(tick)).append(",");
        text += exactText(static_cast<double>(tick) / tickRate());
        appendColumns(tick, text);
        text += '\n';
    }
    return text;
}

} // namespace hangtime
