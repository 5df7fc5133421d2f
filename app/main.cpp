#include "app/window/menus.h"
#include "presets/files/built_in.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QStandardPaths>

int main(int argc, char** argv) {
    using namespace hangtime;
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("Hangtime");
    QApplication::setApplicationName("hangtime");
    QApplication::setApplicationVersion(HANGTIME_VERSION);
    QApplication::setDesktopFileName("hangtime");

    QCommandLineParser parser;
    parser.setApplicationDescription("A workbench for tuning how a game character moves.");
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument("files",
                                 "Built-in presets by name, or presets, levels, maps, tapes, "
                                 "recordings and the folders of Godot projects.",
                                 "[FILE...]");
    parser.process(application);

    applyRememberedTheme();
    MainWindow window(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) +
                      "/recovery");
    window.show();
    QTimer::singleShot(100, &window, [&] { // ms: after the first frame
        window.finishStarting();
        for (const QString& name : parser.positionalArguments()) {
            if (builtInNames().contains(name) && !QFileInfo(name).isFile())
                window.workspace().openBuiltIn(name);
            else
                window.files().open(name);
        }
    });
    return QApplication::exec();
}
