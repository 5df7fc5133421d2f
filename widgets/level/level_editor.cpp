#include "widgets/level/level_editor.h"

#include "presets/text/strings.h"
#include "widgets/controls/parts.h"
#include "widgets/level/piece_shapes.h"
#include "widgets/theme/strokes.h"
#include "widgets/theme/theme.h"

#include <QKeyEvent>

#include <cmath>

namespace hangtime {
namespace {

constexpr double gripReach = 4; // pixels
constexpr Qt::Edges allEdges = Qt::LeftEdge | Qt::RightEdge | Qt::TopEdge | Qt::BottomEdge;

Qt::CursorShape cursorFor(Qt::Edges edges) {
    const bool across = edges.testAnyFlags(Qt::LeftEdge | Qt::RightEdge);
    const bool up = edges.testAnyFlags(Qt::TopEdge | Qt::BottomEdge);
    if (across)
        return up ? Qt::SizeAllCursor : Qt::SizeHorCursor;
    return up ? Qt::SizeVerCursor : Qt::ArrowCursor;
}

/// How far an arrow key pushes the view, in pixels.
QPointF pushOf(int key) {
    constexpr double step = 40;
    switch (key) {
    case Qt::Key_Left: return {step, 0};
    case Qt::Key_Right: return {-step, 0};
    case Qt::Key_Up: return {0, step};
    case Qt::Key_Down: return {0, -step};
    default: return {};
    }
}

} // namespace

LevelEditor::LevelEditor(Workspace& workspace, Player& player, Preview& preview,
                         const ReachModel& reach)
    : workspace_(workspace), player_(player), preview_(preview), camera_(preview),
      overlay_(reach, camera_) {
    connect(&reach, &ReachModel::changed, this, [this] {
        overlay_.forget();
        preview_.update();
    });
    connect(&workspace, &Workspace::changed, this, [this] {
        if (std::exchange(stage_, workspace_.setup().stage) != workspace_.setup().stage)
            drag_.reset();
    });
    connect(&player, &Player::timeChanged, this, [this] {
        if (player_.isPlaying() && !drag_)
            camera_.keepInSight(
                player_.run().sample(player_.run().tickAt(player_.time())).position);
    });
}

void LevelEditor::setTool(Tool tool, PieceKind kind) {
    kind_ = kind;
    tool_ = tool;
    measured_.reset();
    preview_.update();
}

void LevelEditor::fitLevel() {
    const double margin = 4 * workspace_.setup().tileSize;
    const Vec2 spawn = level().spawn;
    camera_.fit(workspace_.setup().stage->world.bounds().united(
        {spawn.x - margin, spawn.y, spawn.x + margin, spawn.y + margin}));
}

void LevelEditor::select(LevelItem item) {
    selection_ = item;
    preview_.update();
    emit selectionChanged();
}

void LevelEditor::place(LevelItem item, const Rect& rect) {
    replace(item, fittedInto(item.pieceIn(level()), rect));
}

void LevelEditor::replace(LevelItem item, const Piece& piece) {
    Level edited = level();
    item.replace(edited, piece);
    if (edited != level())
        commit("Place " + item.nameIn(level()).toLower(), std::move(edited));
    select(item);
}

void LevelEditor::add(Piece piece) {
    Level edited = level();
    const LevelItem item = addPiece(edited, std::move(piece));
    const QString label = "Place " + item.nameIn(edited).toLower();
    commit(label, std::move(edited));
    select(item);
}

void LevelEditor::placeToolsItem(const Piece& piece) {
    if (tool_ == Tool::Spawn)
        replace({}, piece);
    else
        add(piece);
}

void LevelEditor::removeSelection() {
    Level edited = level();
    selection().removeFrom(edited);
    commit("Delete " + selection().nameIn(level()).toLower(), std::move(edited));
    select({});
}

void LevelEditor::commit(const QString& label, Level edited) {
    const auto followsMap = [this] {
        return workspace_.preset().levelSource.kind == LevelSource::Kind::Map;
    };
    const bool followed = followsMap();
    workspace_.edit(label, [&](Preset& preset) { setEditedLevel(preset, std::move(edited)); });
    if (followed && !followsMap())
        emit workspace_.problem(
            "This level is now a copy, and no longer follows its map. Undo goes back.");
}

void LevelEditor::addInView() {
    const double tile = workspace_.setup().tileSize;
    const Vec2 corner = snapped(camera().centre);
    placeToolsItem(drawn(corner, corner + Vec2{2 * tile, tile} * 0.99));
}

Vec2 LevelEditor::snapped(Vec2 point) const {
    // Without snapping, still a round number finer than a pixel.
    const double grid = snapping_ ? workspace_.setup().tileSize
                                  : std::pow(10.0, std::floor(-std::log10(camera_.camera().zoom)));
    return {roundToDigits(std::round(point.x / grid) * grid, 14),
            roundToDigits(std::round(point.y / grid) * grid, 14)};
}

Piece LevelEditor::drawn(Vec2 from, Vec2 to) const {
    if (tool_ == Tool::Spawn)
        return {PieceKind::Solid, Rect::at(snapped(to))};
    // On the grid a piece covers every cell that the drag touched, and a line joins two corners.
    const double tile = workspace_.setup().tileSize;
    const bool coversCells =
        snapping_ && tool_ != Tool::Measure && about(kind_).form != PieceForm::Line;
    const Rect dragged = Rect::at(from).united(Rect::at(to)).grown(coversCells ? 0.4999 * tile : 0);
    Rect box = Rect::at(snapped({dragged.left, dragged.bottom}))
                   .united(Rect::at(snapped({dragged.right, dragged.top})));
    if (kind_ == PieceKind::OneWay)
        box.bottom = box.top - tile / 4;
    const bool rises = (to.x - from.x) * (to.y - from.y) >= 0;
    return drawnPiece(kind_, box, rises, workspace_.setup());
}

Piece LevelEditor::reshaped(Vec2 shift) const {
    const Rect old = selectedPiece().rect;
    const Qt::Edges edges = drag_->edges;
    const bool whole = edges == allEdges;
    const Vec2 low = whole ? Vec2{old.left, old.bottom} + snapped(shift)
                           : snapped(Vec2{old.left, old.bottom} + shift);
    const Vec2 high = whole ? Vec2{old.right, old.top} + snapped(shift)
                            : snapped(Vec2{old.right, old.top} + shift);
    const Rect moved = {edges.testFlag(Qt::LeftEdge) ? low.x : old.left,
                        edges.testFlag(Qt::BottomEdge) ? low.y : old.bottom,
                        edges.testFlag(Qt::RightEdge) ? high.x : old.right,
                        edges.testFlag(Qt::TopEdge) ? high.y : old.top};
    if (whole || (moved.width() > 0 && moved.height() > 0))
        return fittedInto(selectedPiece(), moved);
    return drag_->outline.value_or(selectedPiece());
}

Piece LevelEditor::withPointMoved(Vec2 to) const {
    const Piece piece = selectedPiece();
    std::vector<Vec2> points = piece.detail().points;
    points.at(drag_->point) = snapped(to - originOfPoints(piece));
    return withPoints(piece, std::move(points));
}

/// False if the pointer is on neither a point nor a side of the selection.
bool LevelEditor::addOrRemovePoint(QPointF pixel) {
    const Piece piece = selectedPiece();
    const Vec2 place = camera_.toWorld(pixel);
    std::vector<Vec2> points = piece.detail().points;
    if (const auto point = pointAt(pixel))
        points.erase(points.begin() + static_cast<std::ptrdiff_t>(*point));
    else if (const auto side = sideAt(piece, place, gripReach / camera().zoom))
        points.insert(points.begin() + static_cast<std::ptrdiff_t>(*side + 1),
                      (points[*side] + points[(*side + 1) % points.size()]) * 0.5);
    else
        return false;
    replace(selection(), withPoints(piece, std::move(points)));
    return true;
}

/// The corner or waypoint of the selection that a drag from here would move.
std::optional<std::size_t> LevelEditor::pointAt(QPointF pixel) const {
    const Piece piece = selectedPiece();
    const std::vector<Vec2>& points = piece.detail().points;
    for (std::size_t point = points.size(); point-- > 0;) {
        // A path starts in the platform's middle, which is where the platform is dragged by.
        const bool startsPath = point == 0 && !about(piece.kind).hasCorners();
        const QPointF gap = camera_.toPixel(originOfPoints(piece) + points[point]) - pixel;
        if (!startsPath && gap.manhattanLength() <= 2 * gripReach)
            return point;
    }
    return std::nullopt;
}

/// The edges of the selection that a drag from here would move.
Qt::Edges LevelEditor::edgesAt(QPointF pixel) const {
    const QRectF box = camera_.toPixels(selectedPiece().rect);
    const double reach = selection().isSpawn() ? 2.5 * gripReach : gripReach;
    if (tool_ != Tool::Select || !box.adjusted(-reach, -reach, reach, reach).contains(pixel))
        return {};
    Qt::Edges edges;
    if (!selection().isSpawn()) {
        const double inside = std::min({gripReach, box.width() / 4, box.height() / 4});
        edges.setFlag(Qt::LeftEdge, pixel.x() < box.left() + inside)
            .setFlag(Qt::RightEdge, pixel.x() > box.right() - inside);
        edges.setFlag(Qt::TopEdge, pixel.y() < box.top() + inside)
            .setFlag(Qt::BottomEdge, pixel.y() > box.bottom() - inside);
    }
    return edges != Qt::Edges() ? edges : allEdges;
}

bool LevelEditor::eventFilter(QObject* /*watched*/, QEvent* event) {
    try {
        switch (event->type()) {
        case QEvent::MouseButtonPress:
        case QEvent::MouseButtonDblClick: press(*static_cast<QMouseEvent*>(event)); break;
        case QEvent::MouseMove: move(static_cast<QMouseEvent*>(event)->position()); break;
        case QEvent::MouseButtonRelease: release(); break;
        case QEvent::Leave: overlay_.pointAt(std::nullopt); break;
        case QEvent::Wheel: {
            const auto* wheel = static_cast<QWheelEvent*>(event);
            camera_.zoom(wheel->position(), std::pow(1.25, wheel->angleDelta().y() / 120.0));
            break;
        }
        case QEvent::KeyPress: return pressKey(*static_cast<QKeyEvent*>(event));
        default: return false;
        }
    } catch (const InputError& error) {
        emit workspace_.problem("Not changed: " + toQt(error.what()));
    }
    preview_.update();
    return false;
}

void LevelEditor::press(const QMouseEvent& event) {
    const QPointF pixel = event.position();
    drag_ = {Drag::Kind::Pan, pixel};
    if (event.button() != Qt::LeftButton)
        return;
    if (tool_ != Tool::Select) {
        drag_->kind = Drag::Kind::Draw;
        return move(pixel);
    }
    if (event.type() == QEvent::MouseButtonDblClick && addOrRemovePoint(pixel))
        return;
    if (const auto point = pointAt(pixel)) {
        drag_ = {Drag::Kind::Point, pixel, {}, *point};
        return;
    }
    overlay_.pointAt(pixel);
    drag_->edges = edgesAt(pixel);
    if (!drag_->edges && overlay_.pointedJump())
        return emit jumpClicked(*overlay_.pointedJump());
    if (drag_->edges == allEdges || !drag_->edges) {
        const double reach = gripReach / camera().zoom;
        if (const auto item = itemAt(level(), camera_.toWorld(pixel), reach, player_.time())) {
            select(*item);
            drag_->edges = allEdges;
        }
    }
    if (drag_->edges != Qt::Edges())
        drag_->kind = Drag::Kind::Reshape;
}

void LevelEditor::move(QPointF pixel) {
    if (!drag_) {
        overlay_.pointAt(tool_ == Tool::Select ? std::optional(pixel) : std::nullopt);
        preview_.setCursor(tool_ != Tool::Select || pointAt(pixel) ? Qt::CrossCursor
                                                                   : cursorFor(edgesAt(pixel)));
    } else if (drag_->kind == Drag::Kind::Pan) {
        camera_.pan(pixel - std::exchange(drag_->from, pixel));
    } else if (drag_->kind == Drag::Kind::Draw) {
        drag_->outline = drawn(camera_.toWorld(drag_->from), camera_.toWorld(pixel));
    } else if (drag_->outline || (pixel - drag_->from).manhattanLength() > gripReach) {
        const Vec2 to = camera_.toWorld(pixel);
        drag_->outline = drag_->kind == Drag::Kind::Point
                             ? withPointMoved(to)
                             : reshaped(to - camera_.toWorld(drag_->from));
    }
}

void LevelEditor::release() {
    const std::optional<Drag> ended = std::exchange(drag_, std::nullopt);
    if (!ended || !ended->outline)
        return;
    if (ended->kind != Drag::Kind::Draw) {
        replace(selection(), *ended->outline);
    } else if (tool_ == Tool::Measure) {
        measured_ = ended->outline->rect;
        emit workspace_.notice("Measured " + sizeText(*measured_));
    } else {
        placeToolsItem(*ended->outline);
    }
}

bool LevelEditor::pressKey(const QKeyEvent& event) {
    const int key = event.key();
    const QPointF push = pushOf(key);
    if (key == Qt::Key_Delete || key == Qt::Key_Backspace)
        removeSelection();
    else if (key == Qt::Key_Plus || key == Qt::Key_Equal || key == Qt::Key_Minus)
        camera_.zoom(preview_.rect().center(), key == Qt::Key_Minus ? 0.8 : 1.25);
    else if (!push.isNull() && event.modifiers().testFlag(Qt::ControlModifier))
        camera_.pan(push);
    else
        return false;
    return true;
}

QString LevelEditor::sizeText(const Rect& rect) const {
    const double tile = workspace_.setup().tileSize;
    return toQt(roundedText(rect.width()) + " × ") +
           quantityText(rect.height(), Unit::Length, workspace_.preset().units(), 6) +
           toQt(", " + roundedText(rect.width() / tile, 4) + " × " +
                roundedText(rect.height() / tile, 4) + " tiles");
}

void LevelEditor::frame(QPainter& painter, const Piece& piece, const QColor& colour) const {
    const QRectF inView = QRectF(preview_.rect()).adjusted(-9, -9, 9, 9);
    const QRectF box = camera_.toPixels(piece.rect);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(colour, 1.5));
    painter.setBrush(withOpacity(colour, 0.15));
    if (box.isNull())
        painter.drawEllipse(box.center(), 5, 5);
    else if (!about(piece.kind).hasCorners())
        painter.drawRect(box.adjusted(-0.1, -0.1, 0.1, 0.1) & inView);

    QPolygonF points;
    for (const Vec2 point : piece.detail().points)
        points.append(camera_.toPixel(originOfPoints(piece) + point));
    if (about(piece.kind).form == PieceForm::Polygon)
        painter.drawPolygon(points);
    else
        painter.drawPolyline(points);
    painter.setBrush(colour);
    for (const QPointF point : points)
        painter.drawEllipse(point, 3, 3);
}

void LevelEditor::paint(QPainter& painter) {
    overlay_.paint(painter);
    frame(painter, LevelItem{}.pieceIn(level()), theme().text);
    frame(painter, selectedPiece(), theme().accent());
    const bool dragging = drag_ && drag_->outline;
    if (!dragging && !measured_)
        return;
    const Piece outline = dragging ? *drag_->outline : Piece(PieceKind::Solid, *measured_);
    frame(painter, outline, theme().seriesColour(1));
    if (const QRectF box = camera_.toPixels(outline.rect); !box.isNull())
        drawPlate(painter, {box.center().x(), std::max(box.top() - 4, 30.0)},
                  Qt::AlignHCenter | Qt::AlignBottom, sizeText(outline.rect));
}

} // namespace hangtime
