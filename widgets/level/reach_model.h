#pragma once

#include "core/reach/reach.h"
#include "widgets/session/job.h"
#include "widgets/session/workspace.h"

namespace hangtime {

/// A jump as the window lists and draws it.
struct ListedJump {
    enum class Status : std::uint8_t { Lost, Gained, FramePerfect, Tight, Comfortable };

    const Reach* reach = nullptr; ///< the pin's, for a lost jump
    const Jump* jump = nullptr;
    Status status = Status::Comfortable;
};

/// What can be reached in one level, and what that gains and loses against a pin.
struct ReachReport {
    std::shared_ptr<const Reach> now;
    std::shared_ptr<const Reach> pinned; ///< null without a pin, and until it has been searched
    ReachChange change;
    std::vector<ListedJump> jumps; ///< in the order of `Status`
    bool early = false;            ///< the search goes on, and may find more
};

/// Keeps a ReachReport of each of a game's levels up to date in the background.
class ReachModel : public QObject {
    Q_OBJECT

public:
    /// Searches whatever the reports do not answer yet, the open level first. `pin` may be null.
    void follow(const Setup& setup, const Pin* pin);
    void stop() { job_.cancel(); }

    /// Null until something is known of the level, by default the open one. It may be out of date.
    const ReachReport* report(const StagePtr& stage) const;
    const ReachReport* report() const { return report(setup_.stage); }
    /// True if the report is of the current values. It may still be early, or lack the pin's part.
    bool isCurrent(const StagePtr& stage) const;
    bool isCurrent() const { return isCurrent(setup_.stage); }
    /// True if nothing more will be added to the report.
    bool isComplete(const StagePtr& stage) const;
    bool isComplete() const { return isComplete(setup_.stage); }
    const Job& job() const { return job_; }

signals:
    /// The open level's report, or whether it is current.
    void changed();
    void otherLevelChanged();

private:
    using ReportPtr = std::shared_ptr<const ReachReport>;

    std::shared_ptr<const Reach> knownSearch(const Setup& setup) const;
    void receive(const ReportPtr& report);

    Setup setup_;
    std::optional<Setup> pin_;
    std::map<StagePtr, ReportPtr> reports_;
    Job job_; ///< last, so that it has stopped before the rest goes
};

} // namespace hangtime
