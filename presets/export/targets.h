#pragma once

#include "presets/files/preset.h"

#include <QString>

#include <span>
#include <string_view>
#include <vector>

namespace hangtime {

struct Sheet;

struct ExportFile {
    QString name; ///< with no folder
    QString text;

    bool operator==(const ExportFile&) const = default;
};

using ExportFiles = std::vector<ExportFile>;

struct ExportTarget {
    std::string_view key;
    std::string_view label;
    std::string_view description;
    ExportFiles (*render)(const Sheet&) = nullptr;
};

inline constexpr Limits pixelsPerUnitLimits = {1e-6, 1e6};

std::span<const ExportTarget> exportTargets();

/// Ignores letter case. Throws InputError with the nearest key.
const ExportTarget& findExportTarget(const QString& key);

/// The files of an export, with the one that holds the values last.
/// Each names `presetFile`, if there is one, as its owner. Throws
/// InputError for a bad target or pixels per unit.
ExportFiles exportFiles(const Preset& preset, const ExportSettings& settings,
                        const QString& presetFile = {});

} // namespace hangtime
