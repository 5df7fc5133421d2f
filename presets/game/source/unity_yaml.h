#pragma once

#include "presets/game/literal.h"

#include <string_view>
#include <vector>

/// The YAML that Unity writes for assets, prefabs and scenes: a document for each object.
namespace hangtime::source {

struct UnityObject {
    /// Starts the names of its numbers: "@id:", or "" for the main object of an asset.
    QString prefix;
    QString originGuid; ///< a MonoBehaviour's script, or the prefab of an instance
    /// A prefab instance's overrides are named "@id:target.key", by the id that they change.
    std::vector<Literal> numbers;
};

std::vector<UnityObject> unityObjects(std::string_view text);
std::vector<Literal> unityNumbers(std::string_view text);

} // namespace hangtime::source
