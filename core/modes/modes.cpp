#include "core/modes/modes.h"

#include "core/modes/parkour/traits.h"
#include "core/modes/platformer/traits.h"
#include "core/modes/tunnel/traits.h"
#include "core/support/error.h"
#include "core/support/text.h"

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
