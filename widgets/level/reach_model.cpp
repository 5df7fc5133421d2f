#include "widgets/level/reach_model.h"

#include <algorithm>

namespace hangtime {
namespace {

using JumpStatus = ListedJump::Status;

JumpStatus comfortOf(const Jump& jump, double tickRate) {
    constexpr double tightWindow = 0.1; // s
    if (!jump.timing || jump.timing->comfortable)
        return JumpStatus::Comfortable;
    if (jump.timing->ticks() <= 2)
        return JumpStatus::FramePerfect;
    return static_cast<double>(jump.timing->ticks()) < tightWindow * tickRate
               ? JumpStatus::Tight
               : JumpStatus::Comfortable;
}

void listJumps(ReachReport& report) {
    for (const Jump& jump : report.now->jumps)
        report.jumps.push_back(
            {report.now.get(), &jump, comfortOf(jump, report.now->setup.tickRate())});
    for (const std::size_t gained : report.change.gained.jumps)
        report.jumps[gained].status = JumpStatus::Gained;
    for (const std::size_t lost : report.change.lost.jumps)
        report.jumps.push_back(
            {report.pinned.get(), &report.pinned->jumps[lost], JumpStatus::Lost});
    std::stable_sort(report.jumps.begin(), report.jumps.end(),
                     [](const ListedJump& a, const ListedJump& b) { return a.status < b.status; });
}

} // namespace

void ReachModel::follow(const Setup& setup, const Pin* pin) {
    ReachReport known;
    if (report_ && report_->now->setup == setup)
        known.now = report_->now;
    if (report_ && pin != nullptr)
        for (const auto& earlier : {report_->now, report_->pinned})
            if (earlier && earlier->setup == pin->setup)
                known.pinned = earlier;
    current_ = known.now && known.pinned == report_->pinned &&
               (pin == nullptr) == (known.pinned == nullptr);
    if (report_ && report_->now->setup.stage != setup.stage)
        report_.reset();

    job_.cancel();
    if (!current_) {
        job_.start(
            [known, setup, pinned = pin != nullptr ? std::optional(pin->setup) : std::nullopt](
                const Supervision& watch) {
                auto report = std::make_shared<ReachReport>(known);
                if (!report->now)
                    report->now = std::make_shared<Reach>(findReach(setup, watch));
                if (pinned && !report->pinned)
                    report->pinned = *pinned == setup
                                         ? report->now
                                         : std::make_shared<Reach>(findReach(*pinned, watch));
                if (pinned && !watch.stop.stop_requested())
                    report->change = compareReach(*report->pinned, *report->now, watch);
                if (!watch.stop.stop_requested())
                    listJumps(*report);
                return report;
            },
            [this](std::shared_ptr<const ReachReport> report) {
                report_ = std::move(report);
                current_ = true;
                emit changed();
            });
    }
    emit changed();
}

} // namespace hangtime
