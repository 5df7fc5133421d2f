#include "widgets/level/levels_table.h"

#include "widgets/controls/parts.h"

namespace hangtime {
namespace {

Cell goalsCell(const Reach& reach) {
    if (reach.goals.empty())
        return {"none", Cell::Tone::Muted};
    return {QString("%1 of %2").arg(reach.goalsReached()).arg(reach.goals.size()),
            reach.reachesEveryGoal() ? Cell::Tone::Good : Cell::Tone::Bad};
}

Cell tightestCell(const Reach& reach) {
    const Jump* jump = reach.tightestJump();
    if (jump == nullptr)
        return {reach.goalsReached() > 0 ? "no timing" : "", Cell::Tone::Muted};
    return {toQt(windowText(*jump)),
            jump->timing->ticks() <= 2 ? Cell::Tone::Bad : Cell::Tone::Plain, toQt(jump->moves)};
}

CellRow levelRow(const GameLevel& level, const ReachModel& model, bool isOpen, bool compares) {
    Cell name = {levelName(level.source), isOpen ? Cell::Tone::Heading : Cell::Tone::Plain,
                 "Click to open it"};
    if (!level.stage)
        return {{name.text + " did not open", Cell::Tone::Bad, level.problem}};
    if (!model.isComplete(level.stage))
        return {name, {"…", Cell::Tone::Muted}};
    const ReachReport& report = *model.report(level.stage);
    if (const std::vector<std::string> caveats = report.now->caveats(); !caveats.empty()) {
        name.text += " (see notes)";
        name.tip.clear();
        for (const std::string& caveat : caveats)
            name.tip += toQt(caveat) + " ";
    }
    if (!compares || !report.pinned)
        return {name, goalsCell(*report.now), tightestCell(*report.now)};
    const std::size_t lost = report.change.lost.jumps.size();
    return {name,
            goalsCell(*report.pinned),
            goalsCell(*report.now),
            {QString::number(lost), lost > 0 ? Cell::Tone::Bad : Cell::Tone::Muted},
            tightestCell(*report.now)};
}

} // namespace

void LevelsTable::showLevels(const Workspace& workspace, const ReachModel& reach, const Pin* pin) {
    std::vector<Heading> headings = {{"Level", -1, Qt::AlignLeft}};
    if (pin != nullptr)
        headings.push_back({"Goals, " + pin->letter(), pin->series, Qt::AlignRight, 9});
    headings.push_back({"Goals", -1, Qt::AlignRight, 8});
    if (pin != nullptr)
        headings.push_back({"Jumps lost", -1, Qt::AlignRight, 10});
    headings.push_back({"Tightest jump", -1, Qt::AlignRight, 13});
    std::vector<CellRow> rows;
    for (const GameLevel& level : workspace.levels()) {
        rows.push_back(
            levelRow(level, reach, level.stage == workspace.setup().stage, pin != nullptr));
        rows.back().resize(headings.size());
    }
    setContent(std::move(headings), std::move(rows));
}

} // namespace hangtime
