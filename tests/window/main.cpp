// Runs the window's suites with no display, and with settings of their own.
#include "tests/support/suite.h"
#include "widgets/theme/theme.h"

#include <QApplication>
#include <QSettings>
#include <QTemporaryDir>

int main(int argc, char** argv) {
    const QTemporaryDir home;
    qputenv("QT_QPA_PLATFORM", "offscreen");
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, home.path());
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    QApplication::setOrganizationName("Hangtime");
    const QApplication application(argc, argv);
    QApplication::setLibraryPaths({}); // the window must do without Qt's optional plug-ins
    hangtime::applyTheme(hangtime::Theme::Choice::Light);
    return hangtime::test::runSuites(QApplication::arguments());
}
