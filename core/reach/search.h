#pragma once

#include "core/reach/survey.h"

#include <utility>

namespace hangtime::reach {

/// Surveys every foothold that can be got to, nearest to the goal first. The order depends neither
/// on the detail asked for nor on the threads, so a search for the goal is the start of a full one.
template <class Traits>
class Search {
public:
    using State = typename Traits::State;

    Search(const Setup& setup, const ReachQuery& query, const Supervision& supervision)
        : course_(setup), query_(query), supervision_(supervision),
          visits_(course_.footholds.size()), reach_{setup, course_.surfaces} {}

    Reach run() && {
        const Mover<Traits>& mover = course_.mover;
        const State spawn = spawnOn(mover.controller, mover.stage);
        if (fits(mover.stage.world, mover.body, spawn.position))
            enqueue({spawn, spawn.grounded ? course_.footholds.under(spawn.position) : std::nullopt,
                     true},
                    std::nullopt);
        while (!queue_.empty() && !supervision_.stop.stop_requested() &&
               !(reach_.goal && query_.detail == ReachQuery::Detail::Goal)) {
            surveyBatch();
            if (supervision_.progress && !visits_.empty())
                supervision_.progress(static_cast<double>(trodden_.size()) /
                                      static_cast<double>(visits_.size()));
        }
        collect();
        return std::move(reach_);
    }

private:
    static constexpr int closeFineness = 3;
    static constexpr int mostRushes = 3;
    static constexpr std::size_t largestBatch = 64;

    struct Pending {
        Arrival<State> arrival;
        std::size_t tape = 0;
    };

    /// How a foothold has been arrived at so far.
    struct Visits {
        bool steady = false;
        int rushes = 0; ///< arrivals that go on with the speed that they have
    };

    bool isNews(const Arrival<State>& arrival) {
        if (!arrival.foothold)
            return true;
        Visits& visits = visits_[*arrival.foothold];
        if (arrival.steady)
            return !std::exchange(visits.steady, true);
        return (!visits.steady || course_.isShort(*arrival.foothold)) &&
               visits.rushes++ < mostRushes;
    }

    double squaredDistanceToGoal(const Arrival<State>& arrival) const {
        const auto& goal = course_.mover.goal;
        if (!goal || !arrival.foothold)
            return 0;
        const Foothold& foothold = course_.footholds[*arrival.foothold];
        const double dx = std::max({goal->left - foothold.right, foothold.left - goal->right, 0.0});
        const double dy = goal->bottom - foothold.y;
        return dx * dx + dy * dy;
    }

    void enqueue(Arrival<State> arrival, std::optional<std::size_t> after) {
        if (!isNews(arrival))
            return;
        const std::size_t tape = reach_.tapes.add(after, std::move(arrival.inputs));
        const double distance = squaredDistanceToGoal(arrival);
        queue_.emplace(distance, Pending{std::move(arrival), tape});
    }

    int finenessFor(const Arrival<State>& arrival) const {
        return arrival.foothold && std::ranges::binary_search(
                                       query_.closely, course_.footholds[*arrival.foothold].surface)
                   ? closeFineness
                   : 1;
    }

    void surveyBatch() {
        // Small batches head straight for a near goal; large ones keep the threads busy.
        const bool seeking = course_.mover.goal && !reach_.goal;
        const std::size_t size =
            std::min(seeking ? 1 + surveyed_ / 32 : largestBatch, largestBatch);
        std::vector<Pending> batch;
        while (batch.size() < size && !queue_.empty())
            batch.push_back(std::move(queue_.extract(queue_.begin()).mapped()));
        surveyed_ += batch.size();

        std::vector<Findings<State>> findings(batch.size());
        forEachInParallel(
            batch.size(), {supervision_.stop, {}, supervision_.threads}, [&](std::size_t index) {
                const Arrival<State>& arrival = batch[index].arrival;
                findings[index] = Survey<Traits>(course_, arrival, query_.detail,
                                                 finenessFor(arrival), supervision_.stop)
                                      .run();
            });
        for (std::size_t index = 0; index < batch.size(); ++index)
            merge(std::move(findings[index]), batch[index].tape);
    }

    void merge(Findings<State> findings, std::size_t tape) {
        if (findings.goal && !reach_.goal)
            reach_.goal = reach_.tapes.add(tape, std::move(*findings.goal));
        for (const auto& [foothold, places] : findings.trodden)
            widen(trodden_, foothold, places);
        for (Arrival<State>& arrival : findings.arrivals)
            enqueue(std::move(arrival), tape);
        for (LocalJump& found : findings.jumps) {
            const auto [known, isFirst] = jumps_.try_emplace({found.jump.from, found.jump.to});
            if (isFirst || comfortOf(found.jump.timing) > comfortOf(known->second.jump.timing)) {
                found.jump.tape = tape; // until `collect` gives it a branch of its own
                known->second = std::move(found);
            }
        }
    }

    void collect() {
        reach_.reached.resize(reach_.surfaces.size());
        const double halfWidth = course_.mover.body.halfWidth;
        for (const auto& [foothold, feet] : trodden_) {
            const std::size_t index = course_.footholds[foothold].surface;
            const Surface& surface = reach_.surfaces[index];
            reach_.reached[index].push_back({std::max(feet.left - halfWidth, surface.left),
                                             std::min(feet.right + halfWidth, surface.right),
                                             surface.y});
        }
        reach_.jumps.reserve(jumps_.size());
        for (auto& entry : jumps_) {
            Jump& jump = reach_.jumps.emplace_back(std::move(entry.second.jump));
            const std::size_t arrivalTick = reach_.tapes.branches[jump.tape].length;
            jump.tape = reach_.tapes.add(jump.tape, std::move(entry.second.inputs));
            jump.start += arrivalTick;
            if (jump.timing)
                jump.timing->press += arrivalTick;
        }
    }

    Course<Traits> course_;
    const ReachQuery& query_;
    const Supervision& supervision_;
    std::vector<Visits> visits_; ///< by foothold
    std::multimap<double, Pending> queue_;
    std::size_t surveyed_ = 0;
    std::map<std::size_t, Surface> trodden_;
    std::map<std::pair<std::size_t, std::size_t>, LocalJump> jumps_;
    Reach reach_;
};

} // namespace hangtime::reach
