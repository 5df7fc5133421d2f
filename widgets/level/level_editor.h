#pragma once

#include "widgets/level/level_items.h"
#include "widgets/level/reach_overlay.h"

class QKeyEvent;
class QMouseEvent;

namespace hangtime {

/// Edits the level in the preview. A drag is shown as an outline, and becomes one edit at its end.
class LevelEditor : public PreviewTool {
    Q_OBJECT

public:
    enum class Tool : std::uint8_t { Select, Draw, Spawn, Measure };

    LevelEditor(Workspace& workspace, Player& player, Preview& preview, const ReachModel& reach);

    /// `kind` is what `Tool::Draw` draws.
    void setTool(Tool tool, PieceKind kind = PieceKind::Solid);
    void setSnapping(bool snapping) { snapping_ = snapping; }
    void fitLevel();

    /// The spawn, if an undo has removed what was selected.
    LevelItem selection() const { return selection_.existsIn(level()) ? selection_ : LevelItem{}; }
    Piece selectedPiece() const { return selection().pieceIn(level()); }
    void select(LevelItem item);
    /// These throw InputError, and then change nothing.
    void place(LevelItem item, const Rect& rect);
    void replace(LevelItem item, const Piece& piece);
    void add(Piece piece);
    void removeSelection();
    /// Places the tool's item, or else a solid, in the middle of the view.
    void addInView();

    LevelCamera& view() { return camera_; }
    ReachOverlay& overlay() { return overlay_; }
    Camera camera() override { return camera_.camera(); }
    void paint(QPainter& painter) override;

signals:
    void selectionChanged();
    void jumpClicked(std::size_t jump);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Drag {
        enum class Kind : std::uint8_t { Pan, Draw, Reshape, Point };

        Kind kind = Kind::Pan;
        QPointF from;          ///< pixels
        Qt::Edges edges;       ///< that follow the pointer: all four to move
        std::size_t point = 0; ///< of the selection, that follows the pointer
        std::optional<Piece> outline;
    };

    const Level& level() const { return workspace_.setup().stage->level; }
    void commit(const QString& label, Level edited);
    Vec2 snapped(Vec2 point) const;
    Qt::Edges edgesAt(QPointF pixel) const;
    std::optional<std::size_t> pointAt(QPointF pixel) const;
    void placeToolsItem(const Piece& piece);
    void press(const QMouseEvent& event);
    void move(QPointF pixel);
    void release();
    bool pressKey(const QKeyEvent& event);
    Piece drawn(Vec2 from, Vec2 to) const;
    Piece reshaped(Vec2 shift) const;
    Piece withPointMoved(Vec2 to) const;
    bool addOrRemovePoint(QPointF pixel);
    void frame(QPainter& painter, const Piece& piece, const QColor& colour) const;
    QString sizeText(const Rect& rect) const;

    Workspace& workspace_;
    const Player& player_;
    Preview& preview_;
    LevelCamera camera_;
    ReachOverlay overlay_;
    Tool tool_ = Tool::Select;
    PieceKind kind_ = PieceKind::Solid;
    bool snapping_ = true;
    LevelItem selection_;
    std::optional<Drag> drag_;
    std::optional<Rect> measured_;
    StagePtr stage_;
};

} // namespace hangtime
