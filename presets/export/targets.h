#pragma once

#include "presets/files/preset.h"

#include <QString>

#include <span>
#include <string_view>
#include <vector>

namespace hangtime {

struct Sheet;

struct ExportFile {
    QString name; ///< its path from the export's folder
    QString text;
    bool isController = false; ///< it holds no values, and is the user's to edit

    bool operator==(const ExportFile&) const = default;
};

using ExportFiles = std::vector<ExportFile>;

struct ControllerExport {
    std::string_view description;
    ExportFiles (*render)(const Sheet&) = nullptr; ///< with the values; null if there is none
    bool hasTunnel = false;                        ///< as well as the side views
};

struct ExportTarget {
    std::string_view key;
    std::string_view label;
    std::string_view description;
    ExportFiles (*render)(const Sheet&) = nullptr;
    ControllerExport controller = {};
};

inline constexpr Limits pixelsPerUnitLimits = {1e-6, 1e6};

std::span<const ExportTarget> exportTargets();

/// Ignores letter case. Throws InputError with the nearest key.
const ExportTarget& findExportTarget(const QString& key);

/// Why a target has no controller for a mode, and which targets do. "" if it has one.
QString whyNoController(const ExportTarget& target, const Mode& mode);

/// The files of an export, with the one that holds the values last.
/// Each names `presetFile`, if there is one, as its owner. Throws
/// InputError for a bad target or pixels per unit, or a controller that cannot be had.
ExportFiles exportFiles(const Preset& preset, const ExportSettings& settings,
                        const QString& presetFile = {});

} // namespace hangtime
