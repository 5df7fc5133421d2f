#include "widgets/dialogs/map_dialog.h"

#include "presets/files/built_in.h"
#include "presets/text/files.h"
#include "widgets/controls/parts.h"
#include "widgets/theme/theme.h"

#include <QCheckBox>
#include <QFileInfo>
#include <QHeaderView>
#include <QPainter>
#include <QPlainTextEdit>
#include <QTreeWidget>

namespace hangtime {
namespace {

enum SourceColumn : std::uint8_t { NameColumn, CountColumn, SolidColumn, OneWayColumn };

constexpr QSize pictureSize(440, 300);

bool usesMap(const Preset& preset, const QString& path) {
    return preset.levelSource.kind == LevelSource::Kind::Map &&
           isSameFile(preset.levelSource.path, path);
}

QPixmap pictureOf(const Level& level, double pixelRatio) {
    Rect bounds = Rect::fromSize(level.spawn.x, level.spawn.y, 1, 1);
    for (const Piece& piece : level.pieces)
        bounds = bounds.united(piece.rect);
    const Vec2 size = Vec2{pictureSize.width(), pictureSize.height()} * pixelRatio;
    const Camera camera = {bounds.centre(),
                           0.95 * std::min(size.x / bounds.width(), size.y / bounds.height())};
    const auto pixel = [&](Vec2 point) {
        const Vec2 place = camera.toScreen(point, size);
        return QPoint(qRound(place.x), qRound(place.y));
    };

    QPixmap picture(pictureSize * pixelRatio);
    picture.fill(theme().colour({Role::Sky}));
    QPainter painter(&picture);
    const auto fill = [&](const Rect& rect, const QColor& colour) {
        const QPoint corner = pixel({rect.left, rect.top});
        const QPoint extent = pixel({rect.right, rect.bottom}) - corner;
        painter.fillRect(corner.x(), corner.y(), std::max(extent.x(), 1), std::max(extent.y(), 1),
                         colour);
    };
    for (const Piece& piece : level.pieces)
        fill(piece.rect, theme().colour({about(piece.kind).colour}));
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(theme().accent(), 8 * pixelRatio, Qt::SolidLine, Qt::RoundCap));
    painter.drawPoint(pixel(level.spawn) - QPoint(0, qRound(4 * pixelRatio)));
    painter.end();
    picture.setDevicePixelRatio(pixelRatio);
    return picture;
}

} // namespace

MapDialog::MapDialog(QWidget* parent, Preset preset, const QString& path)
    : QDialog(parent), preset_(std::move(preset)),
      map_(readMap(QFileInfo(path).absoluteFilePath(),
                   usesMap(preset_, path) ? preset_.levelSource.choice.level : QString())),
      levels_(makeComboBox("Level", map_.content.levels)), sources_(new QTreeWidget),
      picture_(new QLabel), notes_(new QPlainTextEdit), rescale_(new QCheckBox) {
    setWindowTitle("Import " + QFileInfo(path).fileName());
    levels_->setCurrentText(map_.content.level);
    sources_->setAccessibleName("Layers");
    sources_->setHeaderLabels({"What is solid?", "", "Solid", "One-way"});
    sources_->setRootIsDecorated(false);
    sources_->setSelectionBehavior(QAbstractItemView::SelectItems);
    sources_->header()->setStretchLastSection(false);
    sources_->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    sources_->header()->setSectionResizeMode(NameColumn, QHeaderView::Stretch);
    sources_->setMinimumWidth(420);
    picture_->setFixedSize(pictureSize);
    picture_->setAccessibleName("Picture of the level");
    notes_->setReadOnly(true);
    notes_->setAccessibleName("Notes on the import");
    notes_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    notes_->setMinimumHeight(110);
    rescale_->setChecked(hasBuiltInLengths(preset_));
    setLayout(column(
        {{row({{column({levels_, sources_}), 1}, column({picture_, {notes_, 1}})}, 0, 12), 1},
         row({rescale_, Space{}, dialogButtons(this, "Import")})},
        14, 10));
    levels_->setVisible(levels_->count() > 1);

    listSources(usesMap(preset_, path) ? preset_.levelSource.choice : map_.suggested);
    connect(levels_, &QComboBox::activated, this, &MapDialog::changeLevel);
    connect(sources_, &QTreeWidget::itemChanged, this, [this](QTreeWidgetItem* item, int changed) {
        if (item->checkState(changed) == Qt::Checked)
            item->setCheckState(changed == SolidColumn ? OneWayColumn : SolidColumn, Qt::Unchecked);
        refresh();
    });
}

void MapDialog::listSources(const MapChoice& choice) {
    const QSignalBlocker quiet(sources_);
    sources_->clear();
    for (const MapSource& source : map_.sources) {
        const QString indent = source.kind == MapSource::Kind::Value ? "    " : "";
        auto* item = new QTreeWidgetItem(sources_, {indent + source.selector, source.countText()});
        item->setToolTip(NameColumn, plainTip(source.selector + ": " + source.label));
        item->setForeground(CountColumn, theme().muted);
        item->setCheckState(SolidColumn,
                            choice.solid.contains(source.selector) ? Qt::Checked : Qt::Unchecked);
        item->setCheckState(OneWayColumn,
                            choice.oneWay.contains(source.selector) ? Qt::Checked : Qt::Unchecked);
    }
    refresh();
}

void MapDialog::changeLevel() {
    const MapChoice kept = choice();
    if (attempt(this, [this] { map_ = readMap(map_.path, levels_->currentText()); }))
        listSources(kept);
    levels_->setCurrentText(map_.content.level);
}

MapChoice MapDialog::choice() const {
    MapChoice chosen = {map_.content.level};
    int row = 0;
    for (const MapSource& source : map_.sources) {
        const QTreeWidgetItem* item = sources_->topLevelItem(row++);
        if (item->checkState(SolidColumn) == Qt::Checked)
            chosen.solid.append(source.selector);
        else if (item->checkState(OneWayColumn) == Qt::Checked)
            chosen.oneWay.append(source.selector);
    }
    return chosen;
}

void MapDialog::refresh() {
    rescale_->setText(toQt("Rescale the preset from its tile size of " +
                           roundedText(preset_.setup.tileSize) + " to the map's " +
                           roundedText(map_.content.tileSize) + " px"));
    rescale_->setVisible(map_.content.tileSize != preset_.setup.tileSize);
    try {
        const ImportedLevel imported = buildLevel(map_, choice());
        picture_->setPixmap(pictureOf(imported.level, devicePixelRatioF()));
        QStringList lines = {imported.problem,
                             countOf(std::ssize(imported.level.pieces) -
                                         std::ssize(imported.level.rects(PieceKind::Goal)),
                                     "rectangle") +
                                 '.'};
        lines.removeAll(QString());
        notes_->setPlainText((lines + imported.leftOut + imported.notes).join('\n'));
    } catch (const InputError& error) {
        picture_->clear();
        notes_->setPlainText(toQt(error.what()));
    }
}

void MapDialog::applyTo(Preset& preset) const {
    if (rescale_->isChecked() && map_.content.tileSize != preset.setup.tileSize) {
        preset.rescale(map_.content.tileSize);
        preset.lengthUnit = "px";
    }
    LevelSource source = {LevelSource::Kind::Map, map_.path, choice()};
    if (usesMap(preset, map_.path) && preset.levelSource.choice.level == source.choice.level) {
        source.spawn = preset.levelSource.spawn;
        source.goal = preset.levelSource.goal;
    }
    preset.openLevel(source);
}

void MapDialog::accept() {
    attempt(this, [this] {
        Preset trial = preset_;
        applyTo(trial);
        QDialog::accept();
    });
}

} // namespace hangtime
