#include "core/modes/modes.h"

#include "core/analysis/error.h"
#include "core/analysis/text.h"
#include "core/modes/parkour/rules.h"
#include "core/modes/platformer/rules.h"
#include "core/modes/tunnel/rules.h"

namespace hangtime {

std::span<const Mode* const> allModes() {
    static const std::array modes = {&tunnel::mode(), &platformer::mode(), &parkour::mode()};
    return modes;
}

const Mode& findMode(std::string_view key) {
    std::vector<std::string_view> known;
    for (const Mode* mode : allModes()) {
        if (mode->key == lowercase(key))
            return *mode;
        known.push_back(mode->key);
    }
    throw InputError(unknownName("mode", key, known));
}

} // namespace hangtime
