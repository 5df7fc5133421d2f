#pragma once

#include "widgets/session/workspace.h"

#include <QWidget>

namespace hangtime {

/// A part of the window that follows the workspace, and does no work while it is hidden.
class Panel : public QWidget {
    Q_OBJECT

public:
    explicit Panel(Workspace& workspace);

protected:
    /// Builds what depends on the mode. It comes before `refresh` whenever the mode is new.
    virtual void rebuild() {}
    virtual void refresh() = 0;
    /// Calls those two as needed. A panel's own controls call this, never `refresh`.
    void follow();

    Workspace& workspace() const { return workspace_; }
    void showEvent(QShowEvent* event) override;

private:
    Workspace& workspace_;
    const Mode* mode_ = nullptr;
};

} // namespace hangtime
