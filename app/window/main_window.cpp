#include "app/window/main_window.h"

#include "app/window/menus.h"
#include "widgets/controls/number_field.h"
#include "widgets/controls/parts.h"
#include "widgets/game/game_check.h"
#include "widgets/game/game_panel.h"
#include "widgets/level/level_panel.h"
#include "widgets/panels/charts_panel.h"
#include "widgets/panels/checks_panel.h"
#include "widgets/panels/constants_panel.h"
#include "widgets/panels/match_panel.h"
#include "widgets/panels/outcomes_panel.h"
#include "widgets/panels/rates_panel.h"
#include "widgets/panels/solve_panel.h"
#include "widgets/panels/sweep_panel.h"
#include "widgets/play/key_places.h"
#include "widgets/play/timeline.h"
#include "widgets/theme/theme.h"

#include <QDockWidget>
#include <QDropEvent>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>
#include <QSettings>
#include <QSplitter>
#include <QStatusBar>
#include <QTabWidget>

namespace hangtime {
namespace {

const QList<int> firstSplit = {6000, 3900}; // in proportion

} // namespace

MainWindow::MainWindow(const QString& recoveryFolder)
    : player_(workspace_), autoExport_(workspace_), files_(*this, workspace_, player_, autoExport_),
      recovery_(workspace_, recoveryFolder), preview_(new Preview(workspace_, player_)),
      constants_(new ConstantsPanel(workspace_)), checks_(new ChecksPanel(workspace_)),
      match_(new MatchPanel(workspace_)), level_(new LevelPanel(workspace_, player_, *preview_)),
      tabs_(new QTabWidget), splitter_(new QSplitter(Qt::Vertical)) {
    setWindowIcon(icon("hangtime"));
    setAcceptDrops(true);
    placePanels();
    new Menus(*this);
    statusBar()->setSizeGripEnabled(false);
    setFocusProxy(preview_);
    preview_->setFocus();

    resize(QSize(1440, 880).boundedTo(screen()->availableSize() - QSize(0, 30)));
    firstLayout_ = saveState();
    const QSettings settings;
    restoreGeometry(settings.value("geometry").toByteArray());
    restoreState(settings.value("layout").toByteArray());
    splitter_->restoreState(settings.value("split").toByteArray());

    for (const auto& [signal, role] :
         {std::pair(&Workspace::notice, ""), {&Workspace::problem, "bad"}})
        connect(&workspace_, signal, this, [this, role = role](const QString& message) {
            setRole(statusBar(), role);
            statusBar()->showMessage(message.simplified(), 15000); // ms
        });
    connect(&workspace_, &Workspace::changed, statusBar(), &QStatusBar::clearMessage);
    connect(&workspace_, &Workspace::aboutToSwitch, this, finishTyping);
    connect(&workspace_, &Workspace::documentsChanged, this, &MainWindow::showTitle);
    connect(&workspace_, &Workspace::gestureBegan, preview_, qOverload<>(&QWidget::setFocus));
    connect(&files_, &FileActions::levelOpened, this, [this] {
        tabs_->setCurrentWidget(level_);
        player_.seek(0);
    });
    connect(&files_, &FileActions::gameOpened, this, [this](const godot::Proof& proof) {
        game_->check().takeProof(proof);
        tabs_->setCurrentWidget(game_);
    });
    connect(&files_, &FileActions::recordingChosen, this, [this](const QString& path) {
        if (attempt(this, [&] { match_->openRecording(path); }))
            tabs_->setCurrentWidget(match_);
    });
    connect(&gamepad_, &Gamepad::heldChanged, this, [this](Input actions) {
        preview_->holdOnGamepad(isActiveWindow() ? actions : action::none);
    });
    connect(&gamepad_, &Gamepad::restartPressed, this, [this] {
        if (isActiveWindow())
            player_.restart();
    });
    connect(&gamepad_, &Gamepad::swapPressed, this, [this] {
        if (isActiveWindow())
            workspace_.swapWithPin();
    });
    connect(&player_, &Player::motionChanged, this,
            [this] { gamepad_.setEager(player_.isLive()); });
    showTitle();
}

MainWindow::~MainWindow() {
    // The panels refer to the members, so they must go first.
    workspace_.blockSignals(true);
    player_.blockSignals(true);
    hide();
    qDeleteAll(findChildren<QDockWidget*>());
    delete tabs_;
    delete splitter_;
}

void MainWindow::placePanels() {
    auto* stage = new QWidget;
    stage->setLayout(column({{preview_, 1}, new Timeline(player_)}, 0, 0));
    auto* charts = new ChartsPanel(workspace_, player_);
    tabs_->addTab(charts, "Charts");
    tabs_->addTab(new SolvePanel(workspace_), "Solve");
    tabs_->addTab(new SweepPanel(workspace_), "Sweep");
    tabs_->addTab(new RatesPanel(workspace_), "Frame rates");
    tabs_->addTab(match_, "Match");
    tabs_->addTab(level_, "Level");
    game_ = new GamePanel(workspace_, gameSync_);
    tabs_->addTab(game_, "Game");
    tabs_->setCornerWidget(charts->controls());
    tabs_->tabBar()->setAccessibleName("Tools");
    connect(tabs_, &QTabWidget::currentChanged, charts,
            [this, charts] { charts->controls()->setVisible(tabs_->currentWidget() == charts); });

    connect(tabs_, &QTabWidget::tabBarClicked, this,
            [this](int tab) { // typing must not go to the game
                tabs_->setCurrentIndex(tab);
                focusTab();
            });

    splitter_->addWidget(stage);
    splitter_->addWidget(tabs_);
    splitter_->setCollapsible(0, false);
    splitter_->setSizes(firstSplit);
    setCentralWidget(splitter_);
    addDock("Constants", constants_, Qt::LeftDockWidgetArea);
    addDock("Outcomes", new OutcomesPanel(workspace_), Qt::RightDockWidgetArea);
    addDock("Checks", checks_, Qt::RightDockWidgetArea);
}

void MainWindow::addDock(const QString& title, QWidget* panel, Qt::DockWidgetArea area) {
    auto* dock = new QDockWidget(title);
    dock->setObjectName(title);
    dock->setAccessibleName(title);
    dock->setFeatures(QDockWidget::DockWidgetClosable | QDockWidget::DockWidgetMovable);
    QLabel* heading = makeLabel(title, "heading");
    heading->setContentsMargins(8, 8, 8, 0);
    dock->setTitleBarWidget(heading);
    dock->setWidget(panel);
    addDockWidget(area, dock);
}

void MainWindow::focusTab() {
    QWidget* field = tabs_->currentWidget()->focusProxy();
    (field != nullptr ? field : preview_)->setFocus();
}

void MainWindow::resetLayout() {
    restoreState(firstLayout_);
    splitter_->setSizes(firstSplit);
}

void MainWindow::showTitle() {
    setWindowTitle(workspace_.document().title().simplified().replace("[*]", "[*][*]") +
                   "[*] – Hangtime");
    setWindowModified(workspace_.document().isModified());
}

void MainWindow::finishStarting() {
    player_.setFrameRate(screen()->refreshRate());
    gamepad_.start();
    offerRecovery();
    attempt(this, [this] { recovery_.takeLeftPins(); });
}

void MainWindow::offerRecovery() {
    const QStringList abandoned = recovery_.abandonedFiles();
    if (abandoned.isEmpty())
        return;
    const int answer = ask(this, "Hangtime did not close properly.",
                           "Bring back the unsaved presets, levels and pins?",
                           {"Restore", "Discard", "Ask Next Time"});
    for (const QString& file : abandoned) {
        if (answer == 0) {
            attempt(this, [&] { recovery_.restore(file); });
        } else if (answer == 1) {
            for (const QString& preset : Recovery::exportingPresetsIn(file))
                autoExport_.putBack(preset);
            Recovery::discard(file);
        }
    }
}

void MainWindow::closeEvent(QCloseEvent* event) {
    finishTyping();
    if (!files_.mayQuit())
        return event->ignore();
    for (const auto& document : workspace_.documents())
        autoExport_.finish(*document);
    gameSync_.flush();
    recovery_.leavePins();
    QSettings settings;
    settings.setValue("geometry", saveGeometry());
    settings.setValue("layout", saveState());
    settings.setValue("split", splitter_->saveState());
}

/// Shortcuts go by a key's letter. Those for playing also go by its place, whatever the layout.
void MainWindow::keyPressEvent(QKeyEvent* event) {
    const int place = event->modifiers() == Qt::NoModifier ? placeOfKey(*event) : 0;
    for (QAction* action : menuBar()->findChildren<QAction*>())
        if (place != 0 && action->shortcut() == QKeySequence(place) &&
            (action->autoRepeat() || !event->isAutoRepeat()))
            return action->trigger();
    QMainWindow::keyPressEvent(event);
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    const QList<QUrl> urls = event->mimeData()->urls();
    if (!urls.isEmpty() && urls.first().isLocalFile())
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event) {
    // Later, so that a dialog does not hold up the program that the files came from.
    QTimer::singleShot(0, this, [this, urls = event->mimeData()->urls()] {
        for (const QUrl& url : urls)
            files_.open(url.toLocalFile());
    });
    event->acceptProposedAction();
}

} // namespace hangtime
