#pragma once

#include "presets/files/preset.h"

#include <QStringList>

#include <vector>

namespace hangtime {

/// Opens every exported file, which is how a later export knows that it may replace it.
inline constexpr QStringView exportSignature = u"Written by Hangtime.";

/// One exported value. A duration has two: its seconds, and its whole ticks.
struct SheetEntry {
    enum class Type : std::uint8_t { Real, Whole, Flag, Choice };

    const Constant* constant = nullptr;
    QString key;
    Type type = Type::Real;
    QString literal;  ///< spelt so that every target language reads it alike
    QString remark;   ///< its unit and whether it is in use; may be empty
    QString unit;     ///< may be empty
    QString fallback; ///< the literal that a file without the constant gets, whatever the unit
    bool isInTicks = false;
};

/// What an export says, converted and in no particular language. Which entries it has depends on
/// the mode alone, so that no slider changes the shape of a game's code.
struct Sheet {
    QString name;  ///< as typed, so only for a string literal
    QString notes; ///< as typed, so only for a string literal

    // The rest is safe as it stands: as identifiers and file names, or in line comments.
    QString snakeName;  ///< such as big_hero_movement
    QString pascalName; ///< such as BigHeroMovement
    QString notice;     ///< starts with the signature
    QStringList title;  ///< the name and notes
    QStringList guide;  ///< tick rate, order of operations, units and outcomes
    std::vector<SheetEntry> entries;

    QString stem;             ///< the name alone, such as big_hero
    QString pascalStem;       ///< such as BigHero
    QString mode;             ///< its key
    bool isInPixels = true;   ///< false for metres and the like
    bool isConverted = false; ///< the user has chosen the game's unit
};

Sheet makeSheet(const Preset& preset, const ExportSettings& settings);

} // namespace hangtime
