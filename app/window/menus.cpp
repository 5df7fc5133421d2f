#include "app/window/menus.h"

#include "app/window/help.h"
#include "app/window/preset_bar.h"
#include "core/modes/modes.h"
#include "presets/files/built_in.h"
#include "presets/files/preset_file.h"
#include "presets/import/godot/scene_copy.h"
#include "widgets/controls/number_field.h"
#include "widgets/controls/parts.h"
#include "widgets/dialogs/preset_dialog.h"
#include "widgets/game/game_panel.h"
#include "widgets/level/level_panel.h"
#include "widgets/panels/checks_panel.h"
#include "widgets/panels/constants_panel.h"
#include "widgets/panels/match_panel.h"
#include "widgets/panels/number_actions.h"
#include "widgets/theme/theme.h"

#include <QActionGroup>
#include <QApplication>
#include <QDockWidget>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMenuBar>
#include <QSettings>
#include <QTabWidget>

namespace hangtime {
namespace {

const QStringList& themeNames() {
    static const QStringList names = {"System", "Light", "Dark"};
    return names;
}

int rememberedTheme() {
    return std::max(static_cast<int>(themeNames().indexOf(QSettings().value("theme").toString())),
                    0);
}

} // namespace

void applyRememberedTheme() {
    applyTheme(static_cast<Theme::Choice>(rememberedTheme()));
}

template <class Act>
QAction* Menus::add(QMenu* menu, const QString& text, const QKeySequence& keys, Act act) {
    QAction* action = menu->addAction(text);
    action->setShortcut(keys);
    connect(action, &QAction::triggered, this, finishTyping); // what is saved is what is shown
    connect(action, &QAction::triggered, this, act);
    return action;
}

/// A switch that is remembered between runs.
template <class Act>
void Menus::addSetting(QMenu* menu, const QString& text, const QString& key, Act act) {
    QAction* action = menu->addAction(text);
    action->setCheckable(true);
    connect(action, &QAction::toggled, this, [key, act](bool on) {
        QSettings().setValue(key, on);
        act(on);
    });
    action->setChecked(QSettings().value(key).toBool());
}

Menus::Menus(MainWindow& window)
    : QObject(&window), window_(window), workspace_(window.workspace_), player_(window.player_),
      files_(window.files_) {
    addFileMenu();
    addEditMenu();
    addPlayMenu();
    addCompareMenu();
    addLevelMenu();
    addViewMenu();
    addHelpMenu();
    window.addToolBar(new PresetBar(workspace_, window.autoExport_,
                                    {pin_, pinOthers_, export_, openGame_, writeToGame_}));
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget* /*old*/, QWidget* focused) {
        if (qobject_cast<QLineEdit*>(focused) != nullptr && focused->window() == &window_)
            focused->installEventFilter(this);
    });
}

/// A text field takes Ctrl+E, K, U and D as editing keys on X11. Here the menus come first.
bool Menus::eventFilter(QObject* /*field*/, QEvent* event) {
    if (event->type() != QEvent::ShortcutOverride)
        return false;
    const auto* key = static_cast<QKeyEvent*>(event);
    if (!key->modifiers().testFlag(Qt::ControlModifier))
        return false;
    const QList<QAction*> actions = window_.menuBar()->findChildren<QAction*>();
    return std::any_of(actions.begin(), actions.end(), [&](const QAction* action) {
        return action->shortcuts().contains(QKeySequence(key->keyCombination()));
    });
}

void Menus::addFileMenu() {
    QMenu* menu = window_.menuBar()->addMenu("&File");
    openGame_ =
        add(menu, "Open Your &Game…", {"Ctrl+Shift+O"}, [this] { files_.chooseAndOpenGame(); });
    openGame_->setStatusTip("Tune a Godot 4 game's own numbers, or drop its folder on this window");
    add(menu, "&New from My Game…", QKeySequence::New, [this] {
        window_.tabs_->setCurrentWidget(window_.match_);
        window_.match_->newFromMyGame();
    });
    add(menu, "&Open…", QKeySequence::Open, [this] { files_.chooseAndOpen(); });
    QMenu* recent = menu->addMenu("Open &Recent");
    connect(recent, &QMenu::aboutToShow, this, [this, recent] { files_.fillRecentMenu(*recent); });
    add(menu, "&Match a Recording…", {"Ctrl+M"}, [this] {
        window_.tabs_->setCurrentWidget(window_.match_);
        window_.match_->chooseRecording();
    });
    menu->addSeparator();
    add(menu, "&Save", QKeySequence::Save, [this] { files_.save(); });
    add(menu, "Save &As…", {"Ctrl+Shift+S"}, [this] { files_.saveAs(); });
    add(menu, "&Close Preset", {"Ctrl+W"}, [this] { files_.close(); });
    menu->addSeparator();
    export_ = add(menu, "&Export…", {"Ctrl+E"}, [this] { files_.exportWithDialog(); });
    export_->setStatusTip("Write these values for your engine");
    add(menu, "Re&peat Export", {}, [this] {
        files_.repeatExport();
    })->setShortcuts({{"F5"}, {"Ctrl+Shift+E"}});
    writeToGame_ = add(menu, "&Write to Game…", {"Ctrl+Shift+W"}, [this] {
        window_.tabs_->setCurrentWidget(window_.game_);
        window_.game_->writeToGame();
    });
    writeToGame_->setStatusTip("Write the linked numbers into the game's files");
    menu->addSeparator();
    add(menu, "&Quit", {"Ctrl+Q"}, [this] { window_.close(); });
}

void Menus::addEditMenu() {
    QMenu* menu = window_.menuBar()->addMenu("&Edit");
    QAction* undo = history_.createUndoAction(this, "&Undo");
    QAction* redo = history_.createRedoAction(this, "&Redo");
    undo->setShortcut(QKeySequence::Undo);
    redo->setShortcuts({{"Ctrl+Shift+Z"}, {"Ctrl+Y"}});
    menu->addActions({undo, redo});
    menu->addSeparator();
    add(menu, "&Filter Constants", QKeySequence::Find, [this] {
        window_.constants_->parentWidget()->show();
        window_.constants_->focusFilter();
    });
    add(menu, "Reset All &Constants", {}, [this] { workspace_.resetValues(); });
    add(menu, "&Add a Number…", {}, [this] { askForNumber(workspace_, window_); });
    add(menu, "Set a F&ormula…", {}, [this] { askForFormula(workspace_, window_); });
    add(menu, "Add a Chec&k…", {"Ctrl+K"}, [this] { window_.checks_->addCheck(); });
    add(menu, "&Name, Units and Scale…", {"Ctrl+U"}, [this] {
        PresetDialog dialog(&window_, workspace_.preset());
        if (dialog.exec() == QDialog::Accepted)
            attempt(&window_, [&] {
                workspace_.edit("Change name or units",
                                [&](Preset& preset) { dialog.applyTo(preset); });
            });
    });
    QAction* daily = add(menu, "&Daily Run", {"Ctrl+D"}, [this] {
        attempt(&window_, [this] {
            workspace_.edit("Daily run",
                            [](Preset& preset) { preset.setup.set("seed", todaysSeed()); });
        });
    });
    daily->setStatusTip("Use the layout that everyone gets today");

    const auto follow = [this, daily] {
        history_.addStack(&workspace_.document().history());
        history_.setActiveStack(&workspace_.document().history());
        daily->setEnabled(indexOfKey(workspace_.mode().constants, "seed") <
                          workspace_.mode().constants.size());
    };
    connect(&workspace_, &Workspace::switched, this, follow);
    follow();
}

void Menus::addPlayMenu() {
    QMenu* menu = window_.menuBar()->addMenu("&Play");
    int number = 0;
    for (const Mode* mode : allModes())
        add(menu, toQt(mode->label), {"Ctrl+" + QString::number(++number)},
            [this, mode] { workspace_.activateMode(*mode); });
    menu->addSeparator();
    add(menu, "Give the &Keys to the Game", {"Esc"}, [this] { window_.preview_->setFocus(); });
    add(menu, "&Play or Pause", {"P"}, [this] {
        player_.setPlaying(!player_.isPlaying());
    })->setAutoRepeat(false);
    add(menu, "One Tick &Back", {","}, [this] { player_.stepTicks(-1); });
    add(menu, "One Tick &Forward", {"."}, [this] { player_.stepTicks(1); });
    add(menu, "&Restart at the Spawn", {"R"}, [this] { player_.restart(); })->setAutoRepeat(false);
    add(menu, "Watch the &Demonstration", {}, [this] { player_.demonstrate(); });
    menu->addSeparator();
    add(menu, "&Open Take…", {}, [this] { files_.chooseAndOpenTape(); });
    add(menu, "&Save Take…", {}, [this] { files_.saveTape(); });
}

void Menus::addCompareMenu() {
    QMenu* menu = window_.menuBar()->addMenu("&Compare");
    pin_ = add(menu, "&Pin These Values", {"Ctrl+P"},
               [this] { pin([this] { return workspace_.preset(); }); });
    pin_->setStatusTip("Keep these values as an arc, a ghost and a column to compare with");
    pinOthers_ = menu->addMenu("Pin a P&reset");
    connect(pinOthers_, &QMenu::aboutToShow, this, &Menus::listPinnable);
    add(menu, "&Swap with the Last Pin", {"Q"}, [this] {
        workspace_.swapWithPin();
    })->setAutoRepeat(false);
    add(menu, "Remove &All Pins", {}, [this] { workspace_.unpin(0); });
    add(menu, "&Bring Back a Removed Pin", {"Ctrl+Shift+P"},
        [this] { attempt(&window_, [this] { workspace_.repin(); }); });
}

void Menus::listPinnable() {
    pinOthers_->clear();
    for (const QString& name : builtInNamesOf(workspace_.mode()))
        add(pinOthers_, name, {}, [this, name] { pin([&] { return builtInPreset(name); }); });
    for (const auto& open : workspace_.documents())
        if (&open->preset().mode() == &workspace_.mode() && !open->path().isEmpty())
            add(pinOthers_, withoutMnemonic(open->title()), {},
                [this, preset = open->preset()] { pin([&] { return preset; }); });
    pinOthers_->addSeparator();
    add(pinOthers_, "From a File…", {}, [this] {
        if (const QString path = askFileToOpen(&window_, "Pin a Preset", "Presets (*.json)");
            !path.isEmpty())
            pin([&] { return loadPreset(path, Links::Leave); });
    });
}

void Menus::pin(const std::function<Preset()>& preset) {
    attempt(&window_, [&] {
        const Preset pinned = preset();
        if (&pinned.mode() != &workspace_.mode())
            refuse(pinned.name + ": mode: only a " + toQt(workspace_.mode().key) +
                   " preset can be pinned here");
        workspace_.pin(pinned);
    });
}

void Menus::addLevelMenu() {
    QMenu* menu = window_.menuBar()->addMenu("&Level");
    add(menu, "&Open Level or Import Map…", {"Ctrl+L"}, [this] { files_.chooseAndOpenLevel(); });
    QAction* layers =
        add(menu, "Choose the Map's &Layers…", {}, [this] { files_.chooseMapLayers(); });
    QAction* refresh = add(menu, "&Refresh the Game's Levels", {"Ctrl+Shift+L"},
                           [this] { files_.refreshLevels(); });
    QAction* save = add(menu, "&Save Level As…", {}, [this] { files_.saveLevelAs(); });
    QAction* listed = menu->addAction("One of the &Game's Levels");
    listed->setCheckable(true);
    listed->setStatusTip("Keep this level in the preset's list, so that reach and checks cover it "
                         "while another is open");
    connect(listed, &QAction::triggered, &files_, &FileActions::listLevel);
    connect(window_.level_, &LevelPanel::levelChosen, &files_, &FileActions::openListedLevel);
    menu->addSeparator();
    QAction* blank = add(menu, "&New Level", {}, [this] { files_.newLevel(); });
    QMenu* rooms = menu->addMenu("&Built-in Rooms");
    for (const QString& name : roomNames())
        add(rooms, "Use the " + name + " room", {}, [this, name] { files_.useRoom(name); });
    window_.level_->setFileMenu(menu);

    const auto follow = [=, this] {
        const LevelSource::Kind kind = workspace_.preset().levelSource.kind;
        layers->setEnabled(kind == LevelSource::Kind::Map);
        const Preset& preset = workspace_.preset();
        refresh->setEnabled(std::ranges::any_of(workspace_.levels(), [](const GameLevel& level) {
            return isGodotScene(level.source.path);
        }));
        listed->setEnabled(!preset.levelSource.path.isEmpty());
        listed->setChecked(std::ranges::any_of(preset.levels, [&](const LevelSource& source) {
            return isSameLevel(source, preset.levelSource);
        }));
        rooms->setEnabled(workspace_.mode().hasLevels);
        for (QAction* room : rooms->actions())
            room->setEnabled(rooms->isEnabled());
        save->setEnabled(workspace_.mode().hasLevels);
        blank->setEnabled(workspace_.mode().hasLevels);
    };
    connect(&workspace_, &Workspace::changed, this, follow);
    follow();
}

void Menus::addViewMenu() {
    QMenu* menu = window_.menuBar()->addMenu("&View");
    for (int tab = 0; tab < window_.tabs_->count(); ++tab) {
        add(menu, window_.tabs_->tabText(tab), {"Alt+" + QString::number(tab + 1)}, [this, tab] {
            window_.tabs_->setCurrentIndex(tab);
            window_.focusTab();
        });
    }
    menu->addSeparator();
    add(menu, "&State Overlay", {"F3"}, [this](bool shown) {
        window_.preview_->showDebug(shown);
    })->setCheckable(true);
    addSetting(menu, "Values per &Tick", "perTick",
               [this](bool on) { workspace_.showPerTick(on); });
    addSetting(menu, "Outcomes in T&iles", "tiles", [this](bool on) { workspace_.showTiles(on); });
    menu->addSeparator();

    QMenu* themes = menu->addMenu("T&heme");
    auto* oneTheme = new QActionGroup(this);
    for (const QString& name : themeNames()) {
        QAction* action = oneTheme->addAction(add(themes, '&' + name, {}, [name] {
            QSettings().setValue("theme", name);
            applyRememberedTheme();
        }));
        action->setCheckable(true);
        action->setChecked(name == themeNames()[rememberedTheme()]);
    }
    QMenu* panels = menu->addMenu("&Panels");
    for (const QDockWidget* dock : window_.findChildren<QDockWidget*>())
        panels->addAction(dock->toggleViewAction());
    add(menu, "&Reset Layout", {}, [this] { window_.resetLayout(); });
}

void Menus::addHelpMenu() {
    QMenu* menu = window_.menuBar()->addMenu("&Help");
    add(menu, "&Keys and Mouse", {"F1"}, [this] { showKeys(&window_); });
    add(menu, "&About Hangtime", {}, [this] { showAbout(&window_); });
}

} // namespace hangtime
