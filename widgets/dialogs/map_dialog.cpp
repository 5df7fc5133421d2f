#include "widgets/dialogs/map_dialog.h"

#include "presets/files/built_in.h"
#include "presets/import/map_words.h"
#include "presets/text/files.h"
#include "widgets/controls/parts.h"
#include "widgets/dialogs/map_picture.h"
#include "widgets/theme/theme.h"

#include <QCheckBox>
#include <QDoubleSpinBox>
#include <QFileInfo>
#include <QGridLayout>
#include <QHeaderView>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QTreeWidget>

namespace hangtime {
namespace {

enum SourceColumn : std::uint8_t { NameColumn, CountColumn, UseColumn };

std::optional<MapChoice> linkedChoice(const Preset& preset, const QString& path) {
    const auto usesMap = [&](const LevelSource& link) {
        return link.kind == LevelSource::Kind::Map && isSameFile(link.path, path);
    };
    if (usesMap(preset.levelSource))
        return preset.levelSource.choice;
    const auto listed = std::ranges::find_if(preset.levels, usesMap);
    return listed != preset.levels.end() ? std::optional(listed->choice) : std::nullopt;
}

/// What each chosen source is used as, by its selector.
QHash<QString, QString> usesOf(const MapChoice& choice) {
    QHash<QString, QString> uses = {{choice.spawn, "Spawn"}};
    for (const auto& [kind, names] : choice.picks)
        for (const QString& name : names)
            uses[name] = toQt(about(kind).label);
    for (const QString& name : choice.ignore)
        uses[name] = "Ignored";
    return uses;
}

} // namespace

MapDialog::MapDialog(QWidget* parent, Preset preset, const QString& path, QJsonObject copy)
    : QDialog(parent), preset_(std::move(preset)), copy_(std::move(copy)),
      map_(readMap(QFileInfo(path).absoluteFilePath(),
                   linkedChoice(preset_, path).value_or(MapChoice()), copy_)),
      choice_(asSelectors(linkedChoice(preset_, path).value_or(map_.suggested), map_)),
      levels_(makeComboBox("Level", map_.content.levels)), world_(new QCheckBox("Join its world")),
      filter_(new QLineEdit), sources_(new QTreeWidget), springSpeed_(new QDoubleSpinBox),
      picture_(new MapPicture), notes_(new QPlainTextEdit), rescale_(new QCheckBox) {
    setWindowTitle("Import " + QFileInfo(path).fileName());
    for (const MapGuess& guess : map_.guesses.pieces)
        if (guess.isWeak && !linkedChoice(preset_, path))
            doubtful_.append(guess.selector);
    levels_->setCurrentText(map_.content.level);
    world_->setChecked(choice_.wholeWorld);
    filter_->setPlaceholderText("Filter layers, names and tiles");
    filter_->setAccessibleName("Filter");
    sources_->setAccessibleName("Layers");
    sources_->setHeaderLabels({"In the map", "", "Used as"});
    sources_->setRootIsDecorated(false);
    sources_->setUniformRowHeights(true);
    sources_->setSelectionMode(QAbstractItemView::ExtendedSelection);
    sources_->header()->setStretchLastSection(false);
    sources_->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    sources_->header()->setSectionResizeMode(NameColumn, QHeaderView::Stretch);
    springSpeed_->setAccessibleName("Spring speed");
    springSpeed_->setRange(0, farthestCoordinate);
    springSpeed_->setDecimals(1);
    springSpeed_->setButtonSymbols(QAbstractSpinBox::NoButtons);
    springSpeed_->setPrefix("Springs launch at ");
    springSpeed_->setSuffix(" px/s");
    springSpeed_->setSpecialValueText("Type the springs' speed in px/s");
    springSpeed_->setValue(choice_.springSpeed.value_or(0));
    notes_->setReadOnly(true);
    notes_->setAccessibleName("Notes on the import");
    notes_->setFixedHeight(150);
    rescale_->setChecked(hasBuiltInLengths(preset_));

    QLayout* left =
        column({row({{levels_, 1}, world_}), filter_, sources_, makeUseButtons(), springSpeed_});
    QLayout* right = column(
        {{picture_, 1},
         makeLabel("Click to place the spawn. Right-click to add or remove a goal.", "muted"),
         notes_});
    setLayout(column({{row({{left, 4}, {right, 5}}, 0, 12), 1},
                      row({rescale_, Space{}, dialogButtons(this, "Import")})},
                     14, 10));
    resize(1040, 600);
    levels_->setVisible(levels_->count() > 1);
    world_->setVisible(levels_->count() > 1);

    listSources();
    connect(levels_, &QComboBox::activated, this, &MapDialog::changeLevel);
    connect(world_, &QCheckBox::clicked, this, &MapDialog::changeLevel);
    connect(filter_, &QLineEdit::textChanged, this, &MapDialog::filterSources);
    connect(picture_, &MapPicture::clicked, this, &MapDialog::pickPlace);
    connect(springSpeed_, &QDoubleSpinBox::valueChanged, this, [this](double speed) {
        choice_.springSpeed = speed > 0 ? std::optional(speed) : std::nullopt;
        refresh();
    });
}

QLayout* MapDialog::makeUseButtons() {
    auto* grid = new QGridLayout;
    grid->setSpacing(4);
    const auto addButton = [&](const QString& text, const QString& tip,
                               const std::function<void(const QString&)>& add) {
        constexpr int columns = 5;
        QPushButton* button = makeButton(text);
        button->setToolTip(tip);
        button->setAutoDefault(false);
        button->setEnabled(false);
        grid->addWidget(button, grid->count() / columns, grid->count() % columns);
        connect(button, &QPushButton::clicked, this, [this, add] { useSelected(add); });
        connect(sources_, &QTreeWidget::itemSelectionChanged, button,
                [this, button] { button->setEnabled(!sources_->selectedItems().isEmpty()); });
    };
    for (const PieceKind kind : choosableKinds())
        addButton(toQt(about(kind).label), toQt(about(kind).effect),
                  [this, kind](const QString& name) { choice_.picks[kind].append(name); });
    addButton("Spawn", "The player starts at the first of these.", [this](const QString& name) {
        choice_.spawn = name;
        choice_.spawnAt.reset();
    });
    addButton("Ignore", "Takes these out of whatever holds them.",
              [this](const QString& name) { choice_.ignore.append(name); });
    addButton("Nothing", "Gives these no use of their own.", [](const QString& /*name*/) {});
    return grid;
}

void MapDialog::listSources() {
    sources_->clear();
    // A chosen name or tile comes straight after the layers, where it is seen. Other names come
    // before the many properties.
    const QHash<QString, QString> uses = usesOf(choice_);
    std::vector<MapSource> sources = map_.sources;
    std::ranges::stable_sort(sources, std::greater(), [&](const MapSource& source) {
        const bool isFirst = source.kind < MapSource::Kind::Rule || uses.contains(source.selector);
        return std::pair(isFirst, isFirst || namesAThing(source));
    });
    for (const MapSource& source : sources) {
        const QString indent = source.kind == MapSource::Kind::Value ? "    " : "";
        const bool hasImage = source.kind == MapSource::Kind::TileId && !source.clues.isEmpty();
        auto* item = new QTreeWidgetItem(
            sources_,
            {indent + source.selector + (hasImage ? "  " + source.clues : ""), source.countText()});
        item->setData(NameColumn, Qt::UserRole, source.selector);
        item->setToolTip(NameColumn, plainTip(source.selector + ": " + source.label));
        item->setForeground(CountColumn, theme().muted);
    }
    filterSources();
    refresh();
}

void MapDialog::filterSources() {
    for (QTreeWidgetItemIterator item(sources_); *item != nullptr; ++item)
        (*item)->setHidden(
            !(*item)->text(NameColumn).contains(filter_->text(), Qt::CaseInsensitive));
}

void MapDialog::changeLevel() {
    const MapChoice wanted = {.level = levels_->currentText(), .wholeWorld = world_->isChecked()};
    if (attempt(this, [&] {
            const Map before = std::exchange(map_, readMap(map_.path, wanted));
            choice_.wholeWorld = wanted.wholeWorld;
            choice_.spawnAt.reset();
            choice_.goalsAt.clear();
            const QHash<QString, QString> settled = usesOf(choice_);
            choice_ = carriedOver(choice_, before, map_);
            for (const MapGuess& guess : map_.guesses.pieces)
                if (guess.isWeak && !settled.contains(guess.selector))
                    doubtful_.append(guess.selector);
        }))
        listSources();
    levels_->setCurrentText(map_.content.level);
    world_->setChecked(choice_.wholeWorld);
}

void MapDialog::useSelected(const std::function<void(const QString&)>& add) {
    for (const QTreeWidgetItem* item : sources_->selectedItems()) {
        const QString name = item->data(NameColumn, Qt::UserRole).toString();
        if (item->isHidden())
            continue;
        for (auto& [kind, names] : choice_.picks)
            names.removeAll(name);
        choice_.ignore.removeAll(name);
        doubtful_.removeAll(name);
        if (choice_.spawn == name)
            choice_.spawn.clear();
        add(name);
    }
    refresh();
}

void MapDialog::pickPlace(Vec2 place, Qt::MouseButton button) {
    const double tile = map_.content.tileSize;
    if (button == Qt::LeftButton) {
        choice_.spawnAt = place;
        choice_.spawn.clear();
    } else if (std::erase_if(choice_.goalsAt,
                             [&](const Rect& goal) { return goal.contains(place); }) == 0) {
        choice_.goalsAt.push_back(
            Rect::fromSize(place.x - tile / 2, place.y - tile / 2, tile, tile));
    }
    refresh();
}

void MapDialog::showUses() {
    const QHash<QString, QString> uses = usesOf(choice_);
    for (QTreeWidgetItemIterator item(sources_); *item != nullptr; ++item) {
        const QString name = (*item)->data(NameColumn, Qt::UserRole).toString();
        const bool isDoubtful = uses.contains(name) && doubtful_.contains(name);
        (*item)->setText(UseColumn, uses.value(name) + (isDoubtful ? " (weak guess)" : ""));
        (*item)->setForeground(UseColumn, isDoubtful ? theme().bad : theme().accent());
    }
}

void MapDialog::refresh() {
    // An empty list of goals means "none", where no list would mean "guess".
    std::erase_if(choice_.picks, [this](const auto& pick) {
        return pick.second.isEmpty() && (pick.first != PieceKind::Goal || !choice_.goalsAt.empty());
    });
    if (withSureGoals(map_, choice_) != choice_)
        choice_.picks[PieceKind::Goal] = {};
    showUses();
    springSpeed_->setVisible(choice_.picks.contains(PieceKind::Spring));
    rescale_->setText(toQt("Rescale the preset from its tile size of " +
                           roundedText(preset_.setup.tileSize) + " to the map's " +
                           roundedText(map_.content.tileSize) + " px"));
    rescale_->setVisible(map_.content.tileSize != preset_.setup.tileSize);
    try {
        ImportedLevel imported = buildLevel(map_, choice_);
        QStringList lines = {imported.problem, "The level has " + imported.countText() + '.'};
        lines.removeAll(QString());
        notes_->setPlainText((lines + imported.notes + imported.leftOut()).join('\n'));
        picture_->setLevel(std::move(imported.level));
    } catch (const InputError& error) {
        picture_->setLevel({});
        notes_->setPlainText(toQt(error.what()));
    }
}

void MapDialog::applyTo(Preset& preset) const {
    if (rescale_->isChecked() && map_.content.tileSize != preset.setup.tileSize) {
        preset.rescale(map_.content.tileSize);
        preset.lengthUnit = "px";
    }
    preset.openLevel({LevelSource::Kind::Map, map_.path, choice_, {}, copy_});
}

void MapDialog::accept() {
    attempt(this, [this] {
        Preset trial = preset_;
        applyTo(trial);
        QDialog::accept();
    });
}

} // namespace hangtime
