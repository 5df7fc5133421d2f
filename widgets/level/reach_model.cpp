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

/// One level to search, with the searches that need not be repeated.
struct LevelOrder {
    Setup setup;
    std::optional<Setup> pin;
    ReachReport known;
};

void fulfil(const LevelOrder& order, const Supervision& watch,
            const std::function<void(ReachReport)>& post) {
    ReachReport report = order.known;
    if (!report.now) {
        report.now = std::make_shared<Reach>(findReach(order.setup, watch, [&](Reach early) {
            post({.now = std::make_shared<Reach>(std::move(early)), .early = true});
        }));
        if (order.pin)
            post({report.now});
    }
    if (!order.pin || watch.stop.stop_requested())
        return post(report);
    if (!report.pinned)
        report.pinned = *order.pin == order.setup
                            ? report.now
                            : std::make_shared<Reach>(findReach(*order.pin, watch));
    if (!watch.stop.stop_requested())
        report.change = compareReach(*report.pinned, *report.now, watch);
    post(report);
}

} // namespace

void ReachModel::follow(const Setup& setup, const Pin* pin) {
    setup_ = setup;
    pin_ = pin != nullptr ? std::optional(pin->setup) : std::nullopt;
    const std::vector<StagePtr> stages = setup.stages();
    std::erase_if(reports_,
                  [&](const auto& entry) { return std::ranges::count(stages, entry.first) == 0; });
    std::vector<LevelOrder> orders;
    for (const StagePtr& stage : stages) {
        if (!stage || isComplete(stage))
            continue;
        LevelOrder& order = orders.emplace_back(LevelOrder{setup.in(stage)});
        order.known.now = knownSearch(order.setup);
        if (pin_) {
            order.pin = pin_->in(stage);
            order.known.pinned = knownSearch(*order.pin);
        }
    }

    job_.cancel();
    if (!orders.empty()) {
        const auto work = [this, orders](const Supervision& watch) {
            const auto post = [&](ReachReport found) {
                if (watch.stop.stop_requested())
                    return;
                listJumps(found);
                const auto deliver = [this, stop = watch.stop,
                                      report =
                                          std::make_shared<const ReachReport>(std::move(found))] {
                    if (!stop.stop_requested())
                        receive(report);
                };
                QMetaObject::invokeMethod(this, deliver, Qt::QueuedConnection);
            };
            for (std::size_t index = 0; index < orders.size() && !watch.stop.stop_requested();
                 ++index)
                fulfil(orders[index], watch.part(index, orders.size()), post);
            return true;
        };
        job_.start(work, [](bool /*done*/) {});
    }
    emit changed();
}

const ReachReport* ReachModel::report(const StagePtr& stage) const {
    const auto found = reports_.find(stage);
    return found != reports_.end() ? found->second.get() : nullptr;
}

bool ReachModel::isCurrent(const StagePtr& stage) const {
    const ReachReport* known = report(stage);
    return known != nullptr && known->now->setup == setup_.in(stage) &&
           (!known->pinned || (pin_ && known->pinned->setup == pin_->in(stage)));
}

bool ReachModel::isComplete(const StagePtr& stage) const {
    return isCurrent(stage) && !report(stage)->early && (!pin_ || report(stage)->pinned);
}

std::shared_ptr<const Reach> ReachModel::knownSearch(const Setup& setup) const {
    if (const ReachReport* known = report(setup.stage); known != nullptr && !known->early)
        for (const auto& search : {known->now, known->pinned})
            if (search && search->setup == setup)
                return search;
    return nullptr;
}

void ReachModel::receive(const ReportPtr& report) {
    const StagePtr stage = report->now->setup.stage;
    reports_[stage] = report;
    if (stage == setup_.stage)
        emit changed();
    else
        emit otherLevelChanged();
}

} // namespace hangtime
