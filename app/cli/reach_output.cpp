#include "app/cli/reach_output.h"

#include "app/cli/output.h"
#include "presets/text/strings.h"

namespace hangtime::cli {
namespace {

QString stretchText(double left, double right) {
    return readable(left) + " to " + readable(right);
}

QString numbersText(const std::vector<std::size_t>& numbers) {
    QStringList words;
    for (const std::size_t number : numbers)
        words.append(QString::number(number));
    return words.isEmpty() ? "none" : words.join(", ");
}

QString shareText(std::size_t part, std::size_t whole) {
    return QString("%1 of %2").arg(part).arg(whole);
}

QString goalsText(const Reach& reach) {
    return reach.goals.empty() ? "none" : shareText(reach.goalsReached(), reach.goals.size());
}

QStringList jumpRow(const Jump& jump) {
    const QString window =
        jump.timing ? QString::number(jump.timing->ticks()) + (jump.timing->comfortable ? "+" : "")
                    : "any";
    return {QString::number(jump.from), QString::number(jump.to), window, toQt(jump.moves)};
}

QString tightestText(const Jump* jump) {
    if (jump == nullptr)
        return "none";
    const Vec2 at = jump->path.front();
    return QString("%1 at (%2, %3): %4")
        .arg(toQt(windowText(*jump)), readable(at.x), readable(at.y), toQt(jump->moves));
}

void printSurfaces(const Reach& reach) {
    Table table;
    table.add({"SURFACE", "Y", "X", "REACHED"});
    for (std::size_t index = 0; index < reach.surfaces.size(); ++index) {
        const Surface& surface = reach.surfaces[index];
        const QString whole = stretchText(surface.left, surface.right);
        QStringList parts;
        for (const Interval& part : reach.reached[index])
            parts.append(stretchText(part.left, part.right));
        parts.replaceInStrings(whole, "all");
        const QString height = surface.rise == 0 ? readable(surface.y)
                                                 : stretchText(surface.y, surface.y + surface.rise);
        table.add({QString::number(index), height, whole + (surface.platform ? ", moving" : ""),
                   parts.isEmpty() ? "no route found" : parts.join(", ")});
    }
    table.print();
}

void printJumps(const Reach& reach) {
    Table table;
    table.add({"FROM", "TO", "WINDOW (TICKS)", "MOVES"});
    for (const Jump& jump : reach.jumps)
        table.add(jumpRow(jump));
    table.print();
}

void printGoals(const Reach& reach) {
    Table table;
    table.add({"GOAL", "X", "Y", "REACHED", "TIGHTEST JUMP"});
    const std::vector<Rect> places = reach.setup.stage->level.rects(PieceKind::Goal);
    for (std::size_t goal = 0; goal < places.size(); ++goal) {
        const std::optional<Route>& route = reach.goals[goal];
        table.add({QString::number(goal), readable(places[goal].left),
                   readable(places[goal].bottom), route ? "yes" : "no route found",
                   route ? tightestText(route->tightest ? &*route->tightest : nullptr) : ""});
    }
    table.print();
}

void printSurplus(const QString& word, const ReachSurplus& surplus, const Reach& owner) {
    if (owner.goals.size() > 1)
        printLine(QString("Goals %1: %2").arg(word, numbersText(surplus.goals)));
    printLine(QString("Surfaces %1: %2").arg(word, numbersText(surplus.surfaces)));
    printLine(QString("Jumps %1:%2").arg(word, surplus.jumps.empty() ? " none" : ""));
    if (surplus.jumps.empty())
        return;
    Table table;
    table.add({" ", "FROM", "TO", "WINDOW (TICKS)", "MOVES"});
    for (const std::size_t jump : surplus.jumps)
        table.add(QStringList{" "} + jumpRow(owner.jumps[jump]));
    table.print();
}

void printOneLevel(const SearchedLevel& level, const QString& against) {
    const Reach& reach = level.reach;
    if (level.against) {
        printSurplus("lost", level.change.lost, *level.against);
        printSurplus("gained", level.change.gained, reach);
    } else {
        printSurfaces(reach);
        printLine({});
        printJumps(reach);
    }
    if (reach.goals.size() > 1 && !level.against) {
        printLine({});
        printGoals(reach);
    }
    printLine("\nSurfaces reached: " + shareText(reach.surfacesReached(), reach.surfaces.size()));
    if (reach.goalsReached() > 0 && !reach.traps.empty())
        printLine("Traps, with no way on to a goal: surfaces " + numbersText(reach.traps));
    if (reach.tightestJump() != nullptr)
        printLine("Tightest jump: " + tightestText(reach.tightestJump()));
    if (reach.goals.size() > 1)
        printLine("Goals reached: " + goalsText(reach));
    printLine(
        "Goal: " + goalText(reach) +
        (level.against ? QString(" (with %1: %2)").arg(against, goalText(*level.against)) : ""));
    for (const QString& caveat : caveatsOf(reach))
        printLine(caveat);
}

void printLevelTable(const std::vector<SearchedLevel>& levels) {
    const bool compares = levels.front().against.has_value();
    Table table;
    table.add(QStringList{"LEVEL"} +
              (compares ? QStringList{"GOALS BEFORE", "GOALS AFTER", "JUMPS LOST"}
                        : QStringList{"GOALS"}) +
              QStringList{"SURFACES", "TRAPS", "TIGHTEST JUMP"});
    for (const auto& [name, reach, against, change, inGame] : levels) {
        QStringList row = {name, goalsText(reach)};
        if (against)
            row = {name, goalsText(*against), goalsText(reach),
                   QString::number(change.lost.jumps.size())};
        table.add(row << shareText(reach.surfacesReached(), reach.surfaces.size())
                      << (reach.goalsReached() > 0 ? QString::number(reach.traps.size()) : "")
                      << (reach.goalsReached() > 0 ? tightestText(reach.tightestJump()) : ""));
    }
    table.print();
    for (const SearchedLevel& level : levels)
        for (const QString& caveat : caveatsOf(level.reach))
            printLine(level.name + ": " + caveat);
}

} // namespace

QString goalText(const Reach& reach) {
    if (reach.goals.empty())
        return "none";
    return reach.reachesEveryGoal() ? "reached" : "no route found";
}

QStringList caveatsOf(const Reach& reach) {
    QStringList sentences;
    for (const std::string& sentence : reach.caveats())
        sentences.append(toQt(sentence));
    return sentences;
}

void printReach(const std::vector<SearchedLevel>& levels, const QString& against) {
    if (levels.size() == 1)
        return printOneLevel(levels.front(), against);
    for (const SearchedLevel& level : levels) {
        if (level.change.lost.empty())
            continue;
        printLine(level.name);
        printSurplus("lost", level.change.lost, *level.against);
        printLine({});
    }
    printLevelTable(levels);
}

} // namespace hangtime::cli
