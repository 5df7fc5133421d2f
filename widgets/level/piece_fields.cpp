#include "widgets/level/piece_fields.h"

#include "widgets/controls/number_field.h"
#include "widgets/controls/parts.h"
#include "widgets/level/piece_shapes.h"

#include <QCheckBox>
#include <QGridLayout>

#include <limits>

namespace hangtime {
namespace {

QString pointsText(const std::vector<Vec2>& points) {
    QStringList pairs;
    for (const Vec2 point : points)
        pairs.append(toQt(exactText(point.x) + ' ' + exactText(point.y)));
    return pairs.join("; ");
}

std::vector<Vec2> parseTypedPoints(const QString& text) {
    std::vector<Vec2> points;
    for (const QString& pair : text.trimmed().split(';', Qt::SkipEmptyParts)) {
        const QStringList numbers = pair.simplified().replace(", ", " ").split(' ');
        if (numbers.size() != 2)
            refuse("expected an x and a y for each point, such as 0 0; 64 32");
        points.push_back({parseTypedNumber(numbers[0]), parseTypedNumber(numbers[1])});
    }
    return points;
}

} // namespace

PieceFields::PieceFields(Workspace& workspace, LevelEditor& editor)
    : workspace_(workspace), editor_(editor), detailLabel_(makeLabel({}, "muted")),
      points_(new QLineEdit),
      speed_(new NumberField("Launch speed",
                             [this](double typed) {
                                 changeDetail(
                                     [typed](Piece::Detail& detail) { detail.speed = typed; });
                             })),
      seconds_(new NumberField("Seconds there and back",
                               [this](double typed) {
                                   changeDetail(
                                       [typed](Piece::Detail& detail) { detail.seconds = typed; });
                               })),
      secondsLabel_(makeLabel("s", "muted")), oneWay_(new QCheckBox("One-way")) {
    points_->setAccessibleName("Points");
    points_->setMaxLength(std::numeric_limits<int>::max());
    points_->setToolTip(
        plainTip("The x and y of each point, with ; between points. In the preview, drag a "
                 "point to move it. Double-click a point to remove it, or a side to add one."));
    seconds_->setToolTip("Seconds to go along the path and back");
    seconds_->setFixedWidth(fontMetrics().horizontalAdvance("0000.00"));
    oneWay_->setAccessibleName("Holds only from above");
    oneWay_->setFocusPolicy(Qt::TabFocus);
    // Every kind takes the same room, or selecting a piece would move the level under the pointer.
    QSizePolicy keepsItsRoom(QSizePolicy::Ignored, QSizePolicy::Fixed);
    keepsItsRoom.setRetainSizeWhenHidden(true);
    points_->setSizePolicy(keepsItsRoom);
    setLayout(
        column({makeRectFields(),
                row({detailLabel_, speed_, {points_, 1}, seconds_, secondsLabel_, oneWay_}, 0, 4)},
               0, 2));

    connect(points_, &QLineEdit::editingFinished, this, &PieceFields::commitPoints);
    connect(oneWay_, &QCheckBox::clicked, this, [this](bool on) {
        attempt(this, [&] { changeDetail([on](Piece::Detail& detail) { detail.oneWay = on; }); });
        refresh();
    });
    for (const NumberField* field : findChildren<NumberField*>())
        connect(field, &NumberField::refused, &workspace_, &Workspace::problem);
}

QLayout* PieceFields::makeRectFields() {
    auto* grid = new QGridLayout;
    grid->setVerticalSpacing(0);
    const std::array names = {"Left", "Bottom", "Width", "Height"};
    for (std::size_t place = 0; place < rect_.size(); ++place) {
        rect_[place] = new NumberField(names[place], [this, place](double typed) {
            const auto number = [&](std::size_t field) {
                return field == place ? typed : rect_[field]->value();
            };
            editor_.place(editor_.selection(),
                          Rect::fromSize(number(0), number(1), number(2), number(3)));
        });
        grid->addWidget(makeLabel(names[place], "muted"), 0, static_cast<int>(place));
        grid->addWidget(rect_[place], 1, static_cast<int>(place));
    }
    return grid;
}

void PieceFields::changeDetail(const std::function<void(Piece::Detail&)>& change) {
    const Piece piece = editor_.selectedPiece();
    Piece::Detail detail = piece.detail();
    change(detail);
    editor_.replace(editor_.selection(), {piece.kind, piece.rect, std::move(detail)});
}

void PieceFields::commitPoints() {
    if (!points_->isModified())
        return;
    points_->setModified(false);
    try {
        editor_.replace(editor_.selection(),
                        withPoints(editor_.selectedPiece(), parseTypedPoints(points_->text())));
    } catch (const InputError& error) {
        emit workspace_.problem("Not changed: " + toQt(error.what()));
        refresh();
    }
}

void PieceFields::refresh() {
    const Piece piece = editor_.selectedPiece();
    const std::array numbers = {piece.rect.left, piece.rect.bottom, piece.rect.width(),
                                piece.rect.height()};
    for (std::size_t place = 0; place < rect_.size(); ++place) {
        rect_[place]->setValue(numbers[place]);
        rect_[place]->setEnabled(place < 2 || !editor_.selection().isSpawn());
    }

    const Piece::Detail& detail = piece.detail();
    const bool hasSpeed = about(piece.kind).form == PieceForm::BoxWithSpeed;
    const bool hasPath = about(piece.kind).form == PieceForm::BoxWithPath;
    detailLabel_->setText(hasSpeed ? "Launch speed" : hasPath ? "Path" : "Corners");
    points_->setText(pointsText(detail.points));
    points_->setCursorPosition(0);
    speed_->setValue(detail.speed);
    seconds_->setValue(detail.seconds);
    oneWay_->setChecked(detail.oneWay);

    detailLabel_->setVisible(hasSpeed || !detail.points.empty());
    points_->setVisible(!detail.points.empty());
    speed_->setVisible(hasSpeed);
    seconds_->setVisible(hasPath);
    secondsLabel_->setVisible(hasPath);
    oneWay_->setVisible(hasPath);
}

} // namespace hangtime
