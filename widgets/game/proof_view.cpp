#include "widgets/game/proof_view.h"

#include "widgets/charts/chart_view.h"
#include "widgets/controls/parts.h"

namespace hangtime {
namespace {

Curve jumpCurve(Curve curve, const godot::Proof& proof, Vec2 Overlay::*path) {
    for (const Overlay& row : proof.jump)
        curve.points.append({row.time, (row.*path).y});
    return curve;
}

} // namespace

ProofView::ProofView()
    : headline_(makeParagraph()), details_(makeParagraph({}, "muted")),
      chart_(new ChartView("Your game's jump")) {
    chart_->plot().setTitles("Time (s)", "Height (px) · dots: your game");
    setLayout(column({headline_, details_, {chart_, 1}}, 0, 4));
}

void ProofView::showProof(const godot::Proof& proof, bool isWritten) {
    const QString text = godot::proofText(proof);
    headline_->setText(text.section('\n', 0, 0));
    setRole(headline_, "heading");
    details_->setText(isWritten ? godot::proofSummary(proof)
                                : "Write the numbers to bring them together.");
    details_->setToolTip(plainTip(text));
    setRole(details_, isWritten && !proof.holds() ? "bad" : "muted");
    details_->show();
    chart_->plot().resetRanges();
    chart_->plot().setSeries(
        {jumpCurve({"The preset", 0}, proof, &Overlay::replayed),
         jumpCurve({"Your game", 1, Curve::Style::Dots}, proof, &Overlay::recorded)});
    chart_->setVeil({});
    chart_->refresh();
}

void ProofView::showMessage(const QString& message, const char* role) {
    headline_->setText(message);
    setRole(headline_, role);
    details_->hide();
    chart_->plot().setSeries({});
    chart_->setVeil("Your game's jump appears here");
    chart_->refresh();
}

} // namespace hangtime
