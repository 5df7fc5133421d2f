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

/// What can be reached with the current values, and what that gains and loses against a pin.
struct ReachReport {
    std::shared_ptr<const Reach> now;
    std::shared_ptr<const Reach> pinned; ///< null without a pin
    ReachChange change;
    std::vector<ListedJump> jumps; ///< in the order of `Status`
};

/// Keeps a ReachReport up to date in the background.
class ReachModel : public QObject {
    Q_OBJECT

public:
    /// Starts a search unless the report already answers this. `pin` may be null.
    void follow(const Setup& setup, const Pin* pin);
    void stop() { job_.cancel(); }

    /// Null until a first search of this level has ended. It may be out of date.
    const ReachReport* report() const { return report_.get(); }
    bool isCurrent() const { return current_; }
    const Job& job() const { return job_; }

signals:
    void changed();

private:
    std::shared_ptr<const ReachReport> report_;
    bool current_ = false;
    Job job_;
};

} // namespace hangtime
