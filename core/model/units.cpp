#include "core/model/units.h"

namespace hangtime {

double UnitSystem::factor(Unit unit) const {
    const double length = hasLength(unit) ? lengthScale : 1;
    const double ticks = tickRate > 0 ? tickRate : 1;
    switch (unit) {
    case Unit::Duration: return ticks;
    case Unit::Speed:
    case Unit::AngularSpeed:
    case Unit::Rate: return length / ticks;
    case Unit::Accel:
    case Unit::AngularAccel: return length / (ticks * ticks);
    default: return length;
    }
}

std::string UnitSystem::label(Unit unit) const {
    const std::string perTime = tickRate > 0 ? "/tick" : "/s";
    switch (unit) {
    case Unit::None: break;
    case Unit::Length: return lengthName;
    case Unit::Speed: return lengthName + perTime;
    case Unit::Accel: return lengthName + perTime + "²";
    case Unit::Duration: return tickRate > 0 ? "ticks" : "s";
    case Unit::Rate: return tickRate > 0 ? "/tick" : "/s";
    case Unit::Hertz: return "Hz";
    case Unit::Angle: return "rad";
    case Unit::AngularSpeed: return "rad" + perTime;
    case Unit::AngularAccel: return "rad" + perTime + "²";
    }
    return {};
}

} // namespace hangtime
