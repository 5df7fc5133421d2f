#include "widgets/theme/theme.h"

#include <QApplication>
#include <QSettings>
#include <QTemporaryDir>
#include <benchmark/benchmark.h>

int main(int argc, char** argv) {
    const QTemporaryDir settings; // the user's own layout must not change the figures
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, settings.path());
    if (qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM"))
        qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("QT_LOGGING_RULES", "default.warning=false"); // the offscreen platform's chatter
    benchmark::Initialize(&argc, argv);
    const QApplication application(argc, argv);
    hangtime::applyTheme(hangtime::Theme::Choice::Light);
    benchmark::RunSpecifiedBenchmarks();
    benchmark::Shutdown();
}
