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
    const Preset other = findPreset(name);
    if (other.mode().hasLevels && other.lengthUnit != preset.lengthUnit)
        refuse(QString("%1: its lengths are in %2, but the level's are in %3")
                   .arg(name, other.lengthUnit, preset.lengthUnit));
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
    if (!reach.setup.stage->level.goal)
        return "none";
    return reach.goal ? "reached" : "no route found";
}

QString wholeJson(std::optional<std::size_t> value) {
    return value ? QString::number(*value) : "null";
}

QString surfaceJson(const Surface& surface, const std::vector<Surface>& reached) {
    QStringList parts;
    for (const Surface& part : reached)
        parts.append(json::inlineList({json::number(part.left), json::number(part.right)}));
    return json::inlineObject({json::member("left", json::number(surface.left)),
                               json::member("right", json::number(surface.right)),
                               json::member("y", json::number(surface.y)),
                               json::member("reached", json::inlineList(parts))});
}

QString timingJson(const std::optional<Timing>& timing) {
    if (!timing)
        return "null";
    return json::inlineObject({json::member("ticks", wholeJson(timing->ticks())),
                               json::member("press", wholeJson(timing->press)),
                               json::member("earlier", wholeJson(timing->earlier)),
                               json::member("later", wholeJson(timing->later)),
                               json::member("comfortable", json::flag(timing->comfortable))});
}

QStringList jumpMembers(const Jump& jump) {
    return {json::member("from", wholeJson(jump.from)), json::member("to", wholeJson(jump.to)),
            json::member("moves", json::text(jump.moves))};
}

QString branchJson(const TapeTree::Branch& branch) {
    QStringList lines;
    for (const Hold& hold : branch.holds.runs)
        lines.append((QString::number(hold.ticks) + ' ' + toQt(actionsText(hold.input))).trimmed());
    return json::inlineObject({json::member("after", wholeJson(branch.after)),
                               json::member("lines", json::textList(lines))});
}

QString surplusJson(const ReachSurplus& surplus, const Reach& owner) {
    QStringList surfaces;
    for (const std::size_t surface : surplus.surfaces)
        surfaces.append(wholeJson(surface));
    QStringList jumps;
    for (const std::size_t jump : surplus.jumps)
        jumps.append(json::inlineObject(jumpMembers(owner.jumps[jump])));
    return json::object({json::member("surfaces", json::inlineList(surfaces)),
                         json::member("jumps", json::list(jumps))});
}

void printReachJson(const Reach& reach, const std::optional<Baseline>& baseline) {
    QStringList surfaces;
    for (std::size_t index = 0; index < reach.surfaces.size(); ++index)
        surfaces.append(surfaceJson(reach.surfaces[index], reach.reached[index]));
    QStringList jumps;
    for (const Jump& jump : reach.jumps)
        jumps.append(json::inlineObject(jumpMembers(jump)
                                        << json::member("window", timingJson(jump.timing))
                                        << json::member("start", wholeJson(jump.start))
                                        << json::member("tape", wholeJson(jump.tape))));
    QStringList tapes;
    for (const TapeTree::Branch& branch : reach.tapes.branches)
        tapes.append(branchJson(branch));
    QStringList members = {json::member("goal", json::text(goalText(reach))),
                           json::member("goal_tape", wholeJson(reach.goal)),
                           json::member("surfaces", json::list(surfaces)),
                           json::member("jumps", json::list(jumps)),
                           json::member("tapes", json::list(tapes))};
    if (baseline)
        members.append(json::member(
            "against",
            json::object({json::member("preset", json::text(baseline->name)),
                          json::member("goal", json::text(goalText(baseline->reach))),
                          json::member("lost", surplusJson(baseline->change.lost, baseline->reach)),
                          json::member("gained", surplusJson(baseline->change.gained, reach))})));
    printLine(json::object(members));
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
    return reach.goal || !preset.setup.stage->level.goal ? Exit::Done : Exit::Failed;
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
