#pragma once

#include "presets/game/godot/proof.h"

#include <QWidget>

class QLabel;

namespace hangtime {

class ChartView;

/// A held jump in the real game beside the preset's, and how the rest of their moves compare.
class ProofView : public QWidget {
    Q_OBJECT

public:
    ProofView();

    /// Until the preset's numbers are written, a difference is no fault.
    void showProof(const godot::Proof& proof, bool isWritten = true);
    /// In place of a proof. `role` is a label's.
    void showMessage(const QString& message, const char* role = "muted");

private:
    QLabel* headline_;
    QLabel* details_;
    ChartView* chart_;
};

} // namespace hangtime
