#pragma once

#include "core/measure/sweep.h"
#include "widgets/session/workspace.h"

#include <QWidget>

class QComboBox;

namespace hangtime {

class NumberField;

/// Picks a free knob and a range for one axis of a sweep.
class SweepAxisPicker : public QWidget {
    Q_OBJECT

public:
    SweepAxisPicker(Workspace& workspace, const QString& name, bool optional);

    /// Lists the free knobs, if they have changed. Unless the one that was picked is still there,
    /// it picks one that shapes the jump, with `skipped` others before it.
    void offerKnobs(int skipped);
    /// Forgets what was picked.
    void clear();
    /// Takes a range round the knob's present value.
    void fitRange();
    void refreshUnits();

    /// None if the axis is off. Throws InputError.
    std::optional<SweepAxis> axis(std::size_t count) const;

signals:
    void edited();

private:
    std::optional<std::size_t> knob() const;
    double factor() const;

    Workspace& workspace_;
    bool optional_;
    Limits range_; ///< in stored units
    QComboBox* knob_;
    std::vector<std::pair<std::size_t, QString>> offered_; ///< knobs and their labels
    NumberField* from_;
    NumberField* to_;
};

} // namespace hangtime
