#pragma once

#include <nlohmann/json_fwd.hpp>

namespace hangtime {

/// JSON to be written. It keeps keys in the order given, which QJsonObject cannot.
/// Include json_writer.h, in a source file, to build one.
using Json = nlohmann::ordered_json;

} // namespace hangtime
