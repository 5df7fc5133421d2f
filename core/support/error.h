#pragma once

#include <stdexcept>

namespace hangtime {

/// Something that the user gave us cannot be used. The text is shown as it is, so it names the
/// file, the key and the cause.
class InputError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

} // namespace hangtime
