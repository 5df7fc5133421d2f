#include "presets/export/sheet.h"

#include "core/controller/motion.h"
#include "core/controller/ticks.h"
#include "core/measure/evaluation.h"
#include "core/measure/in_use.h"
#include "presets/export/safe_text.h"
#include "presets/files/preset_file.h"
#include "presets/text/json_writer.h"
#include "presets/text/strings.h"

namespace hangtime {
namespace {

UnitSystem exportedUnits(const Preset& preset, const ExportSettings& settings) {
    return {settings.pixelsPerUnit == 1 ? oneLine(preset.lengthUnit).toStdString() : "units",
            1 / settings.pixelsPerUnit, settings.perTick ? preset.setup.tickRate() : 0};
}

/// 15 digits drop the noise of multiplying: 1340 px at 100 to the unit is 13.4.
double convertedValue(double value, Unit unit, const UnitSystem& units) {
    const double factor = units.factor(unit);
    return factor == 1 ? value : roundToDigits(value * factor, 15);
}

/// Always with a point, or GDScript would take it for an integer and divide it as one.
QString realLiteral(double value) {
    std::string text = exactText(value);
    if (text.find('.') == std::string::npos)
        text.insert(std::min(text.find('e'), text.size()), ".0");
    return toQt(text);
}

std::vector<SheetEntry> entriesOf(const Setup& setup, const UnitSystem& units) {
    using Type = SheetEntry::Type;
    std::vector<SheetEntry> entries;
    for (std::size_t index = 0; index < setup.values.size(); ++index) {
        const Constant& constant = setup.mode->constants[index];
        const double value = setup.values[index];
        const QString fallback = constant.kind == Constant::Kind::Number
                                     ? realLiteral(constant.fallback)
                                     : jsonLiteral(valueJson(constant, constant.fallback));
        const auto add = [&](std::string_view suffix, Type type, const QString& literal,
                             const std::string& unit = {}) {
            // In brackets, since the unit's name is the user's and may end in a backslash.
            const QString bracketed = unit.empty() ? "" : '(' + toQt(unit) + ')';
            QString remark = bracketed;
            if (!setup.uses(index))
                remark += " unused with this " + toQt(constant.usedWhen.key);
            entries.push_back({&constant, toQt(constant.key) + toQt(suffix), type, literal,
                               remark.trimmed(), bracketed, fallback, !suffix.empty()});
        };
        if (constant.kind == Constant::Kind::Choice) {
            add("", Type::Choice, jsonLiteral(valueJson(constant, value)));
        } else if (constant.kind == Constant::Kind::Switch) {
            add("", Type::Flag, jsonLiteral(valueJson(constant, value)));
        } else if (constant.kind == Constant::Kind::Count) {
            add("", Type::Whole, jsonLiteral(valueJson(constant, value)));
        } else if (constant.unit == Unit::Duration) {
            add("", Type::Real, realLiteral(value), "s");
            add("_ticks", Type::Whole, QString::number(toTicks(value, setup.tickRate())));
        } else {
            add("", Type::Real, realLiteral(convertedValue(value, constant.unit, units)),
                units.label(constant.unit));
        }
    }
    return entries;
}

QString airborneStep(const Setup& setup, bool perTick) {
    const QString byTime = perTick ? "" : " * dt";
    const QString pull = "vy -= gravity" + byTime;
    switch (static_cast<Integrator>(setup.values[integratorIndex])) {
    case Integrator::MoveFirst: return "y += vy" + byTime + "; " + pull;
    case Integrator::GravityFirst: return pull + "; y += vy" + byTime;
    case Integrator::GravityJumpMove: return pull + "; then any jump or cut; y += vy" + byTime;
    case Integrator::Trapezoid: break;
    }
    return "before = vy; " + pull + "; y += (before + vy) / 2" + byTime;
}

QStringList rulesOf(const Preset& preset, const ExportSettings& settings, const UnitSystem& units) {
    const Setup& setup = preset.setup;
    const QString rate = toQt(exactText(setup.tickRate()));
    const std::string integrator =
        valueText(preset.mode().constants[integratorIndex], setup.values[integratorIndex]);
    QStringList lines = {
        "Step at a fixed " + rate + " Hz" +
            (settings.perTick ? "." : ", so dt = 1/" + rate + " s."),
        "Each tick reads input, then integrates, then resolves collisions.",
        "In the air (" + toQt(integrator) + "): " + airborneStep(setup, settings.perTick),
        "+y is up and every value is a magnitude: flip the signs where +y is down.",
        toQt("Speeds are in " + units.label(Unit::Speed) + " and accelerations in " +
             units.label(Unit::Accel) + '.'),
        "Durations are in seconds; count them with their _ticks twins."};
    if (settings.pixelsPerUnit != 1)
        lines.append("One unit here is " + toQt(exactText(settings.pixelsPerUnit)) + ' ' +
                     oneLine(preset.lengthUnit) + " in the preset.");
    return lines;
}

QString outcomeText(double value, Unit unit, const Setup& setup, const UnitSystem& units) {
    if (unit == Unit::Duration)
        return toQt(roundedText(value) + " (s), " + roundedText(value * setup.tickRate()) +
                    " (ticks)");
    const std::string label = units.label(unit);
    return toQt(roundedText(value * units.factor(unit)) +
                (label.empty() ? "" : " (" + label + ')'));
}

QStringList outcomesOf(const Setup& setup, const UnitSystem& units) {
    constexpr int keyWidth = 22;
    QStringList lines = {"Expect:"};
    Evaluation evaluation(setup);
    for (const std::size_t index : outcomesInUse(setup)) {
        const Outcome& row = setup.mode->outcomes[index];
        const std::optional<double> value = evaluation[index];
        lines.append("  " + toQt(row.key).leftJustified(keyWidth) + ' ' +
                     (value ? outcomeText(*value, row.unit, setup, units) : "no value"));
    }
    return lines;
}

} // namespace

Sheet makeSheet(const Preset& preset, const ExportSettings& settings) {
    const UnitSystem units = exportedUnits(preset, settings);
    const QStringList words = identifierWords(preset.name);
    QString pascalStem;
    for (const QString& word : words)
        pascalStem += word.front().toUpper() + word.mid(1);
    // A last word keeps the name from being a keyword, a device such as NUL, or a game's class.
    return {preset.name,
            preset.notes,
            words.join('_') + "_movement",
            pascalStem + "Movement",
            exportSignature.toString() + " The next export replaces this file.",
            quotedLines(preset.name) + quotedLines(preset.notes),
            rulesOf(preset, settings, units) + outcomesOf(preset.setup, units),
            entriesOf(preset.setup, units),
            words.join('_'),
            pascalStem,
            toQt(preset.mode().key),
            preset.lengthUnit == "px",
            settings.pixelsPerUnit != 1};
}

} // namespace hangtime
