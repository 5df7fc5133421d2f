// Seeded random use of the whole window. HANGTIME_SEEDS and HANGTIME_ACTIONS make it longer.
#include "core/controller/random.h"
#include "core/model/derivation.h"
#include "presets/files/built_in.h"
#include "presets/files/preset_file.h"
#include "tests/support/setups.h"
#include "tests/window/file_monkey.h"
#include "widgets/panels/constant_row.h"

#include <QAction>
#include <QApplication>
#include <QComboBox>
#include <QLineEdit>
#include <QMenu>
#include <QTableView>
#include <QToolButton>

namespace hangtime::test {

namespace {

int actionCount() {
    return std::max(qEnvironmentVariableIntValue("HANGTIME_ACTIONS"), 200);
}

class Monkey {
public:
    Monkey(Workbench& bench, std::uint64_t seed) : bench_(bench), random_(seed) {}

    void act() {
        const std::array deeds = {&Monkey::chooseMenuItem,    &Monkey::chooseMenuItem,
                                  &Monkey::clickButton,       &Monkey::clickButton,
                                  &Monkey::pickItem,          &Monkey::typeNumber,
                                  &Monkey::typeNumber,        &Monkey::dragIn<TrackSlider>,
                                  &Monkey::dragIn<ChartView>, &Monkey::dragIn<Preview>,
                                  &Monkey::clickRow,          &Monkey::play,
                                  &Monkey::useRowMenu};
        (this->*oneOf(deeds))();
        QCoreApplication::processEvents();
        bench_.messages();
    }

private:
    template <class Items>
    typename Items::value_type oneOf(const Items& items) {
        return items.empty()
                   ? typename Items::value_type()
                   : *std::next(items.begin(), random_.below(static_cast<int>(items.size())));
    }

    template <class Widget>
    Widget* anyUsable() {
        QList<Widget*> widgets = bench_.window.findChildren<Widget*>();
        widgets.removeIf(
            [](const Widget* widget) { return !widget->isVisible() || !widget->isEnabled(); });
        return oneOf(widgets);
    }

    QPointF placeIn(const QWidget& widget) {
        return {random_.between(0, widget.width()), random_.between(0, widget.height())};
    }

    void chooseMenuItem() {
        QAction* action = oneOf(bench_.window.findChildren<QAction*>());
        const bool changesSettings =
            action->isCheckable() && action->parent()->inherits("QDockWidget");
        if (action->menu() == nullptr && action->text() != "&Quit" && !changesSettings)
            action->trigger();
    }

    void clickButton() {
        auto* button = anyUsable<QAbstractButton>();
        const auto* tool = qobject_cast<QToolButton*>(button);
        if (button->property("role") != "menu" && (tool == nullptr || tool->menu() == nullptr))
            button->click();
    }

    /// Fills in the dialog of a number or a formula, if that comes up.
    void useRowMenu() {
        auto* row = anyUsable<ConstantRow>();
        if (row == nullptr)
            return;
        QContextMenuEvent event(QContextMenuEvent::Mouse, {}, {});
        QCoreApplication::sendEvent(row, &event);
        auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        QAction* action = oneOf(menu->actions());
        menu->close();
        if (action->text().endsWith("…"))
            bench_.expectDialog([this](QDialog& dialog) {
                const QStringList texts = {"a",     "gravity", "jump_speed",  "2", "-3",
                                           "1 / a", "-a",      "a - gravity", ""};
                for (QLineEdit* field : dialog.findChildren<QLineEdit*>()) {
                    field->selectAll();
                    QTest::keyClicks(field,
                                     field->accessibleName() == "Value" ? "3" : oneOf(texts));
                }
                QTest::keyClick(dialog.findChild<QLineEdit*>(), Qt::Key_Return);
                if (dialog.isVisible()) // it was refused
                    dialog.reject();
            });
        action->trigger();
    }

    void pickItem() {
        QTest::keyClick(anyUsable<QComboBox>(), random_.below(2) == 0 ? Qt::Key_Up : Qt::Key_Down);
    }

    void typeNumber() {
        const QStringList texts = {"0", "1", "0.002", "30000", "1e9",  "-1", "0,5",         "-250",
                                   "x", "",  "1e-9",  "60",    "1000", "7",  "3 tiles high"};
        auto* field = anyUsable<QLineEdit>();
        if (field->accessibleName() == "Filter constants")
            return field->setText(random_.below(2) == 0 ? "" : "e");
        field->selectAll();
        QTest::keyClicks(field, oneOf(texts));
        QTest::keyClick(field, Qt::Key_Return);
    }

    template <class Widget>
    void dragIn() {
        if (auto* widget = anyUsable<Widget>()) {
            const QPointF from = placeIn(*widget);
            movePointer(*widget, from);
            drag(*widget, from, placeIn(*widget));
            QTest::keyClick(widget, oneOf(std::array{Qt::Key_Plus, Qt::Key_Minus, Qt::Key_Delete}));
        }
    }

    void clickRow() {
        QWidget* rows = anyUsable<QTableView>()->viewport();
        QTest::mouseClick(rows, Qt::LeftButton, {}, placeIn(*rows).toPoint());
    }

    void play() {
        const std::array keys = {Qt::Key_Left, Qt::Key_Right, Qt::Key_Up,
                                 Qt::Key_Down, Qt::Key_Space, Qt::Key_X};
        bench_.hold({oneOf(keys), oneOf(keys)}, random_.below(90));
    }

    Workbench& bench_;
    Random random_;
};

} // namespace

class RandomActionsTest : public QObject {
    Q_OBJECT

private slots:
    void theWindowStaysTrueToItsDocument_data() {
        QTest::addColumn<int>("seed");
        for (int seed = 1; seed <= std::max(qEnvironmentVariableIntValue("HANGTIME_SEEDS"), 4);
             ++seed)
            QTest::addRow("seed %d", seed) << seed;
    }
    void theWindowStaysTrueToItsDocument() {
        QFETCH(int, seed);
        Workbench bench(
            std::array{"tunnel", "platformer", "parkour"}.at(static_cast<std::size_t>(seed % 3)));
        if (seed % 4 == 0) {
            Preset game = builtInPreset("godot-template");
            game.setup = linkedSetup();
            bench.workspace().add(std::make_unique<Document>(game));
        }
        Monkey monkey(bench, static_cast<std::uint64_t>(seed));
        for (int count = actionCount(); count > 0; --count) {
            monkey.act();
            const Workspace& workspace = bench.workspace();
            QVERIFY(bench.player().run().setup() == workspace.setup());
            QCOMPARE(bench.player().actors().size(), workspace.pins().size() + 1);
            Setup derived = workspace.setup();
            deriveAll(derived);
            QCOMPARE(derived.values, workspace.setup().values);
            QCOMPARE(workspace.measurements()[outcome::jumpHeight],
                     Evaluation(workspace.setup())[outcome::jumpHeight]);
        }
        for (const auto& document : bench.workspace().documents()) {
            Preset ended = document->preset();
            ended.useBuiltInLevel();
            const QString file = bench.scratch.filePath("ended.json");
            QCOMPARE(parsePreset(savePreset(ended, file), file).setup.values, ended.setup.values);
            document->history().setIndex(0);
            QVERIFY(document->preset() == document->baseline());
        }
    }

    void noVersionIsLostUnasked_data() { theWindowStaysTrueToItsDocument_data(); }
    void noVersionIsLostUnasked() {
        QFETCH(int, seed);
        Workbench bench;
        Monkey monkey(bench, static_cast<std::uint64_t>(seed));
        FileMonkey files(bench, static_cast<std::uint64_t>(seed));
        for (int count = actionCount(); count > 0; --count) {
            if (count % 5 == 0)
                monkey.act();
            else
                files.act();
            QCOMPARE(files.losses(), "");
        }
    }
};

HANGTIME_SUITE(RandomActionsTest)

} // namespace hangtime::test

#include "random_actions_test.moc"
