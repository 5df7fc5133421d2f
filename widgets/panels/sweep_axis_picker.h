#pragma once

#include "core/measure/sweep.h"
#include "widgets/session/workspace.h"

#include <QWidget>

class QComboBox;

namespace hangtime {

class NumberField;

/// Picks a constant and a range for one axis of a sweep.
class SweepAxisPicker : public QWidget {
    Q_OBJECT

public:
    SweepAxisPicker(Workspace& workspace, const QString& name, bool optional);

    /// Lists the mode's constants, and picks the numeric one with `skipped` others before it.
    void offerConstants(int skipped);
    /// Takes a range round the constant's present value.
    void fitRange();
    void refreshUnits();

    /// None if the axis is off. Throws InputError.
    std::optional<SweepAxis> axis(std::size_t count) const;

signals:
    void edited();

private:
    std::optional<std::size_t> constant() const;
    double factor() const;

    Workspace& workspace_;
    bool optional_;
    Limits range_; ///< in stored units
    QComboBox* constant_;
    NumberField* from_;
    NumberField* to_;
};

} // namespace hangtime
