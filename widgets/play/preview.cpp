#include "widgets/play/preview.h"

#include "core/measure/in_use.h"
#include "presets/text/strings.h"
#include "widgets/play/game_keys.h"
#include "widgets/play/key_places.h"
#include "widgets/play/scene_painter.h"
#include "widgets/theme/strokes.h"
#include "widgets/theme/theme.h"

#include <QFileInfo>
#include <QKeyEvent>

namespace hangtime {
namespace {

constexpr double overlayMargin = 8;

/// Whether the key's place counts, and not its letter.
bool isPlayKey(const QKeyEvent& event) {
    return placeOfKey(event) != 0 && !event.modifiers().testAnyFlags(
                                         Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier);
}

} // namespace

Preview::Preview(Workspace& workspace, Player& player) : workspace_(workspace), player_(player) {
    setAccessibleName("Preview");
    setFocusPolicy(Qt::StrongFocus);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMouseTracking(true);
    for (const auto signal : {&Player::timeChanged, &Player::ghostsChanged, &Player::motionChanged})
        connect(&player, signal, this, qOverload<>(&QWidget::update));
    connect(&workspace, &Workspace::changed, this, &Preview::followControls);
    followControls();
}

void Preview::followControls() {
    std::vector<const Control*> controls = controlsInUse(workspace_.setup());
    if (controls == controls_)
        return;
    controls_ = std::move(controls);
    setAccessibleDescription(describeKeys(controls_));
    keyStrip_ = {};
    update();
}

void Preview::showDebug(bool shown) {
    debug_ = shown;
    update();
}

void Preview::setTool(PreviewTool* tool) {
    if (tool_ != nullptr)
        removeEventFilter(tool_);
    tool_ = tool;
    if (tool_ != nullptr)
        installEventFilter(tool_);
    unsetCursor();
    update();
}

void Preview::holdOnGamepad(Input actions) {
    gamepad_ = actions;
    sendHeldActions();
}

bool Preview::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride && isPlayKey(*static_cast<QKeyEvent*>(event)))
        event->accept();
    if (event->type() == QEvent::PaletteChange)
        keyStrip_ = {};
    return QWidget::event(event);
}

void Preview::keyPressEvent(QKeyEvent* event) {
    if (learnCap(*event)) {
        keyStrip_ = {};
        update();
    }
    if (!isPlayKey(*event) || actionOfKey(placeOfKey(*event)) == action::none)
        return QWidget::keyPressEvent(event); // the window has keys such as restart
    if (!event->isAutoRepeat())
        heldKeys_.insert(placeOfKey(*event));
    sendHeldActions();
}

void Preview::keyReleaseEvent(QKeyEvent* event) {
    if (!event->isAutoRepeat() && heldKeys_.remove(placeOfKey(*event)))
        sendHeldActions();
}

void Preview::focusOutEvent(QFocusEvent* event) {
    heldKeys_.clear();
    sendHeldActions();
    QWidget::focusOutEvent(event);
}

void Preview::sendHeldActions() {
    Input actions = gamepad_;
    for (const int key : std::as_const(heldKeys_))
        actions |= actionOfKey(key);
    player_.hold(actions);
}

void Preview::paintEvent(QPaintEvent* /*event*/) {
    const std::string unit = workspace_.preset().lengthUnit.toStdString();
    scene_.clear();
    player_.run().setup().mode->draw(
        {player_.actors(), player_.time(), viewSize(),
         tool_ != nullptr ? std::optional(tool_->camera()) : std::nullopt, unit, debug_},
        scene_);
    QPainter painter(this);
    painter.setClipRect(rect()); // Qt draws thin lines ten times as fast within an explicit clip
    paintShapes(painter, scene_);
    if (tool_ != nullptr)
        tool_->paint(painter);
    else
        paintKeys(painter);
    paintReadouts(painter);
    if (const QString text = hint(); !text.isEmpty())
        drawPlate(painter, {width() - overlayMargin, overlayMargin}, Qt::AlignRight, text);
}

QString Preview::hint() const {
    if (workspace_.document().lacksItsLevel())
        return QFileInfo(workspace_.preset().levelSource.path).fileName() +
               " did not open, so a bare floor stands in for it";
    if (!workspace_.mode().spawnFits(workspace_.setup()))
        return "The body does not fit at the spawn";
    if (player_.isMixed())
        return "This run mixes swapped values; P replays it with the current ones";
    if (tool_ != nullptr || player_.isLive())
        return {};
    if (!hasFocus() && isActiveWindow())
        return "Click here or press Esc to play";
    if (player_.isDemonstration())
        return "Demonstration: press a game key to take over";
    if (player_.isPlaying())
        return "Replaying your take";
    return player_.isAtDeadEnd() ? "Press a game key to start again, or rewind"
                                 : "Press a game key to play from here";
}

void Preview::paintReadouts(QPainter& painter) const {
    constexpr int longestName = 18;
    QStringList lines;
    for (const Scene::Readout& readout : scene_.readouts) {
        QString name = workspace_.preset().name;
        for (const Pin& pin : workspace_.pins())
            if (pin.series == readout.series)
                name = pin.label();
        const QString owner = "     " + name.simplified().left(longestName) + "   ";
        lines.append((readout.series < 0 ? "" : owner) + toQt(readout.text));
    }
    if (lines.isEmpty())
        return;
    const QRectF plate =
        drawPlate(painter, {overlayMargin, overlayMargin}, Qt::AlignLeft, lines.join('\n'));
    const double lineHeight = (plate.height() - 8) / static_cast<double>(lines.size());
    QPointF dot = plate.topLeft() + QPointF(13, 4 + lineHeight / 2);
    painter.setPen(Qt::NoPen);
    for (const Scene::Readout& readout : scene_.readouts) {
        if (readout.series >= 0) {
            painter.setBrush(theme().seriesColour(readout.series));
            painter.drawEllipse(dot, 4, 4);
        }
        dot.ry() += lineHeight;
    }
}

void Preview::paintKeys(QPainter& painter) {
    if (keyStrip_.isNull() || keyStrip_.devicePixelRatio() != devicePixelRatioF())
        keyStrip_ = drawKeyStrip(controls_, font(), devicePixelRatioF());
    painter.drawPixmap(QPointF(overlayMargin, height() - overlayMargin -
                                                  keyStrip_.deviceIndependentSize().height()),
                       keyStrip_);
}

} // namespace hangtime
