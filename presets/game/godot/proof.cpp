#include "presets/game/godot/proof.h"

#include "core/match/report.h"
#include "core/model/numbers.h"
#include "presets/game/godot/engine.h"
#include "presets/game/links.h"
#include "presets/text/strings.h"

#include <QLocale>

namespace hangtime::godot {
namespace {

/// The ticks in the air and one to either side, measured from the first.
std::vector<Overlay> flightIn(const std::vector<Overlay>& rows) {
    const Overlay start = rows.front();
    const auto isUp = [&](const Overlay& row) {
        constexpr double clearance = 0.3; // px, more than Godot's safe margin
        return std::max(row.recorded.y, row.replayed.y) > start.recorded.y + clearance;
    };
    std::vector<Overlay> flight;
    for (std::size_t row = 1; row + 1 < rows.size(); ++row)
        if (isUp(rows[row - 1]) || isUp(rows[row]) || isUp(rows[row + 1]))
            flight.push_back(rows[row]);
    const double takeOff = flight.empty() ? 0 : flight.front().time;
    for (Overlay& row : flight)
        row = {row.time - takeOff, row.recorded - start.recorded, row.replayed - start.recorded};
    return flight;
}

QString listOfParts(QStringList parts) {
    for (QString& part : parts)
        part = partName(part);
    return QLocale(QLocale::English, QLocale::UnitedKingdom).createSeparatedList(parts);
}

QString heightText(double height) {
    return toQt(fixedText(height, 1)) + " px";
}

QStringList differencesInFiles(const Preset& preset) {
    QStringList notes;
    for (const auto& [name, reading] : readLinks(*preset.game)) {
        const Number* number = findNumber(preset.setup, name.toStdString());
        if (!reading.literal)
            notes.append(reading.problem);
        else if (number != nullptr && number->value != reading.literal->value)
            notes.append(QString("%1 is %2 in the game and %3 in the preset.")
                             .arg(name, toQt(exactText(reading.literal->value)),
                                  toQt(exactText(number->value))));
    }
    for (const std::size_t constant : needingCode(preset.setup))
        notes.append(toQt(preset.mode().constants[constant].key) +
                     " needs code in the game, so it was compared at the game's own value.");
    return notes;
}

} // namespace

bool Proof::holds() const {
    constexpr double mostHeightError = 0.005; // a share
    const double allowed = mostHeightError * gameHeight + course->attempts.front().recording.margin;
    return std::abs(presetHeight - gameHeight) <= allowed &&
           std::ranges::none_of(parts, &PartProof::fails);
}

Proof proofOf(const Setup& setup, const std::shared_ptr<const Course>& played,
              const QStringList& excused) {
    const Course& course = *played;
    Proof proof = {played};
    if (const Verification held = verifyRecording(setup, course.attempts.front().recording);
        held.ticks > 0)
        proof.jump = flightIn(held.overlay);
    for (const Overlay& row : proof.jump) {
        proof.gameHeight = std::max(proof.gameHeight, row.recorded.y);
        proof.presetHeight = std::max(proof.presetHeight, row.replayed.y);
    }
    QStringList parts = course.parts() + course.unfinished;
    parts.removeDuplicates();
    for (const QString& part : parts)
        proof.parts.push_back({part, verifyRecording(setup, course.recordingOf({part})),
                               excused.contains(part), course.unfinished.contains(part)});
    if (!course.unfinished.isEmpty())
        proof.notes.append("The game did not let the player finish every test of " +
                           listOfParts(course.unfinished) + '.');
    return proof;
}

Proof proveGame(const Preset& preset, const QString& engine, const std::stop_token& stop) {
    if (!preset.game || !preset.game->godot)
        refuse("this preset is not connected to a Godot project; use connect, or give a recording");
    const GodotSetup& player = *preset.game->godot;
    const Setup setup = asInGame(preset.setup);
    const Sandbox sandbox(findEngine(engine), preset.game->folder, stop);
    const auto course = std::make_shared<const Course>(
        playCourse(sandbox, player, static_cast<int>(setup.tickRate())));
    Proof proof = proofOf(setup, course, player.unmatched);
    proof.notes += differencesInFiles(preset);
    return proof;
}

QString proofSummary(const Proof& proof) {
    QStringList failed;
    QStringList excused;
    for (const PartProof& part : proof.parts)
        if (part.isUnfinished || !part.verification.replays())
            (part.isExcused ? excused : failed).append(part.part);
    if (failed.isEmpty() && !proof.holds())
        failed.append("jump");
    if (!failed.isEmpty())
        return "They differ in " + listOfParts(failed) + '.';
    return excused.isEmpty() ? "Every move agrees."
                             : "Only approximate in " + listOfParts(excused) + '.';
}

QString proofText(const Proof& proof) {
    constexpr double shownStep = 0.1; // px
    const bool isAlike = std::abs(proof.presetHeight - proof.gameHeight) < shownStep;
    QStringList lines = {"Your game jumps " + heightText(proof.gameHeight) +
                         (isAlike ? ", as the preset does."
                                  : ", and the preset " + heightText(proof.presetHeight) + '.')};
    QStringList same;
    for (const PartProof& part : proof.parts) {
        if (part.verification.replays() && !part.isUnfinished)
            same.append(part.part);
        else if (part.verification.first)
            lines.append((part.isExcused ? "Only approximate, in " : "They differ in ") +
                         partName(part.part) + ": the preset is " +
                         toQt(differenceText(*part.verification.first, "px")) + '.');
    }
    if (!same.isEmpty())
        lines.insert(1, "They agree on every tick of " + listOfParts(same) + '.');
    return (lines + proof.notes).join('\n');
}

} // namespace hangtime::godot
