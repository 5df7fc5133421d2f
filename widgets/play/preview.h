#pragma once

#include "widgets/play/player.h"

#include <QPixmap>
#include <QSet>
#include <QWidget>

namespace hangtime {

class Preview;

/// Something that takes the preview's mouse and camera and draws over it, such as the level editor.
class PreviewTool : public QObject {
public:
    virtual Camera camera() = 0;
    virtual void paint(QPainter& painter) = 0;
};

/// The playable view: it draws the player's runs at the cursor, and hands it the game's keys.
class Preview : public QWidget {
    Q_OBJECT

public:
    Preview(Workspace& workspace, Player& player);

    void showDebug(bool shown);
    /// The tool sees the preview's events first. Null gives the view back to the game.
    void setTool(PreviewTool* tool);
    void holdOnGamepad(Input actions);

    Vec2 viewSize() const { return {static_cast<double>(width()), static_cast<double>(height())}; }
    QSize sizeHint() const override { return {700, 400}; }
    QSize minimumSizeHint() const override { return {320, 160}; }

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    void followControls();
    void sendHeldActions();
    void paintReadouts(QPainter& painter) const;
    void paintKeys(QPainter& painter);
    QString hint() const;

    Workspace& workspace_;
    Player& player_;
    PreviewTool* tool_ = nullptr;
    Scene scene_;
    QSet<int> heldKeys_;
    Input gamepad_ = action::none;
    std::vector<const Control*> controls_;
    QPixmap keyStrip_; ///< drawn again when the mode or the theme changes
    bool debug_ = false;
};

} // namespace hangtime
