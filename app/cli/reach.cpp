#include "core/reach/reach.h"

#include "app/cli/commands.h"
#include "app/cli/output.h"
#include "presets/files/built_in.h"
#include "presets/files/tape_file.h"
#include "presets/text/files.h"
#include "presets/text/json_writer.h"
#include "presets/text/strings.h"

#include <QDir>

namespace hangtime::cli {
namespace {

/// Another preset's search of the same level, and how this one differs from it.
struct Baseline {
    QString name;
    Reach reach;
    ReachChange change;
};

/// Runs `job` with a supervision that shows its progress.
template <class Job>
auto withProgressLine(const QString& label, Job job) {
    ProgressLine line(label);
    return job(Supervision{.progress = [&](double share) { line.show(share); }});
}

Reach searchLevel(const Setup& setup) {
    return withProgressLine("Searching", [&](const Supervision& s) { return findReach(setup, s); });
}

void requireLevelToSearch(const QString& name, const Setup& setup) {
    if (!setup.mode->hasLevels)
        refuse(name + ": the " + toQt(setup.mode->key) + " mode has no levels to search");
    within(name, [&] { requireFreeSpawn(setup); });
}

Setup baselineSetup(const QString& name, const Preset& preset) {
    Preset other = findPreset(name, Links::Leave);
    if (other.mode().hasLevels && other.lengthUnit != preset.lengthUnit)
        refuse(QString("%1: its lengths are in %2, but the level's are in %3")
                   .arg(name, other.lengthUnit, preset.lengthUnit));
    if (preset.rescaledBy != 1)
        other.rescale(preset.setup.tileSize);
    Setup setup = other.setup;
    setup.stage = preset.setup.stage;
    requireLevelToSearch(name, setup);
    return setup;
}

void writeReachTapes(const Reach& reach, const QDir& folder) {
    if (!folder.mkpath("."))
        refuse(folder.path() + ": cannot create the folder");
    const auto write = [&](const QString& name, std::size_t tape) {
        writeFile(folder.filePath(name + ".tape"), tapeText(reach.tapes.tape(tape)));
    };
    if (reach.goal)
        write("goal", *reach.goal);
    for (const Jump& jump : reach.jumps)
        write(QString("jump-%1-%2").arg(jump.from).arg(jump.to), jump.tape);
}

QString goalText(const Reach& reach) {
    if (!reach.setup.stage->hasGoal())
        return "none";
    return reach.goal ? "reached" : "no route found";
}

Json surfaceJson(const Surface& surface, const std::vector<Surface>& reached) {
    Json parts = Json::array();
    for (const Surface& part : reached)
        parts.push_back({part.left, part.right});
    return {{"left", surface.left}, {"right", surface.right}, {"y", surface.y}, {"reached", parts}};
}

Json timingJson(const std::optional<Timing>& timing) {
    if (!timing)
        return nullptr;
    return {{"ticks", timing->ticks()},
            {"press", timing->press},
            {"earlier", timing->earlier},
            {"later", timing->later},
            {"comfortable", timing->comfortable}};
}

Json jumpJson(const Jump& jump) {
    return {{"from", jump.from}, {"to", jump.to}, {"moves", jump.moves}};
}

Json branchJson(const TapeTree::Branch& branch) {
    QStringList lines;
    for (const Hold& hold : branch.holds.runs)
        lines.append((QString::number(hold.ticks) + ' ' + toQt(actionsText(hold.input))).trimmed());
    return {{"after", branch.after}, {"lines", lines}};
}

Json surplusJson(const ReachSurplus& surplus, const Reach& owner) {
    Json jumps = Json::array();
    for (const std::size_t jump : surplus.jumps)
        jumps.push_back(jumpJson(owner.jumps[jump]));
    return {{"surfaces", surplus.surfaces}, {"jumps", jumps}};
}

void printReachJson(const Reach& reach, const std::optional<Baseline>& baseline) {
    Json json = {{"goal", goalText(reach)},
                 {"goal_tape", reach.goal},
                 {"surfaces", Json::array()},
                 {"jumps", Json::array()},
                 {"tapes", Json::array()}};
    for (std::size_t index = 0; index < reach.surfaces.size(); ++index)
        json["surfaces"].push_back(surfaceJson(reach.surfaces[index], reach.reached[index]));
    for (const Jump& jump : reach.jumps) {
        Json row = jumpJson(jump);
        row["window"] = timingJson(jump.timing);
        row["start"] = jump.start;
        row["tape"] = jump.tape;
        json["jumps"].push_back(std::move(row));
    }
    for (const TapeTree::Branch& branch : reach.tapes.branches)
        json["tapes"].push_back(branchJson(branch));
    if (baseline)
        json["against"] = {{"preset", baseline->name},
                           {"goal", goalText(baseline->reach)},
                           {"lost", surplusJson(baseline->change.lost, baseline->reach)},
                           {"gained", surplusJson(baseline->change.gained, reach)}};
    printJson(json);
}

QString stretchText(const Surface& surface) {
    return readable(surface.left) + " to " + readable(surface.right);
}

QStringList jumpRow(const Jump& jump) {
    const QString window =
        jump.timing ? QString::number(jump.timing->ticks()) + (jump.timing->comfortable ? "+" : "")
                    : "any";
    return {QString::number(jump.from), QString::number(jump.to), window, toQt(jump.moves)};
}

void printReachTables(const Reach& reach) {
    Table surfaces;
    surfaces.add({"SURFACE", "Y", "X", "REACHED"});
    for (std::size_t index = 0; index < reach.surfaces.size(); ++index) {
        const Surface& surface = reach.surfaces[index];
        QStringList parts;
        for (const Surface& part : reach.reached[index])
            parts.append(stretchText(part) == stretchText(surface) ? "all" : stretchText(part));
        surfaces.add({QString::number(index), readable(surface.y), stretchText(surface),
                      parts.isEmpty() ? "no route found" : parts.join(", ")});
    }
    surfaces.print();
    printLine({});
    Table jumps;
    jumps.add({"FROM", "TO", "WINDOW (TICKS)", "MOVES"});
    for (const Jump& jump : reach.jumps)
        jumps.add(jumpRow(jump));
    jumps.print();
}

void printSurplus(const QString& word, const ReachSurplus& surplus, const Reach& owner) {
    QStringList surfaces;
    for (const std::size_t surface : surplus.surfaces)
        surfaces.append(QString::number(surface));
    printLine(
        QString("Surfaces %1: %2").arg(word, surfaces.isEmpty() ? "none" : surfaces.join(", ")));
    printLine(QString("Jumps %1:%2").arg(word, surplus.jumps.empty() ? " none" : ""));
    if (surplus.jumps.empty())
        return;
    Table table;
    table.add({" ", "FROM", "TO", "WINDOW (TICKS)", "MOVES"});
    for (const std::size_t jump : surplus.jumps)
        table.add(QStringList{" "} + jumpRow(owner.jumps[jump]));
    table.print();
}

void printReach(const Reach& reach, const std::optional<Baseline>& baseline) {
    if (baseline) {
        printSurplus("lost", baseline->change.lost, baseline->reach);
        printSurplus("gained", baseline->change.gained, reach);
    } else {
        printReachTables(reach);
    }
    const auto reached = std::ranges::count_if(reach.reached, [](auto& p) { return !p.empty(); });
    printLine(QString("\nSurfaces reached: %1 of %2").arg(reached).arg(reach.surfaces.size()));
    printLine("Goal: " + goalText(reach) +
              (baseline ? QString(" (with %1: %2)").arg(baseline->name, goalText(baseline->reach))
                        : QString()));
}

Exit runReach(const Arguments& arguments) {
    const Preset preset = arguments.preset();
    requireLevelToSearch(arguments.operands().first(), preset.setup);
    std::optional<Baseline> baseline;
    if (arguments.has("against")) {
        const QString name = arguments.one("against");
        baseline = {name, searchLevel(baselineSetup(name, preset))};
    }
    const Reach reach = searchLevel(preset.setup);
    if (baseline)
        baseline->change = withProgressLine("Comparing", [&](const Supervision& supervision) {
            return compareReach(baseline->reach, reach, supervision);
        });
    if (arguments.has("tapes"))
        writeReachTapes(reach, arguments.one("tapes"));
    if (arguments.wantsJson())
        printReachJson(reach, baseline);
    else
        printReach(reach, baseline);
    return reach.goal || !preset.setup.stage->hasGoal() ? Exit::Done : Exit::Failed;
}

} // namespace

Command reachCommand() {
    return {
        "reach",
        "PRESET",
        "Find what can be reached from the level's spawn",
        {{"against", "Show what is lost and gained since this preset, which --set leaves alone.",
          "PRESET"},
         {"tapes", "Write a tape for the goal and for each jump into this folder.", "DIR"},
         jsonOption()},
        runReach};
}

} // namespace hangtime::cli
