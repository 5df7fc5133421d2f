// docs/loggers.md prints the shipped loggers. To update it, run this with HANGTIME_WRITE_DOCS=1.
#include "presets/files/loggers.h"
#include "presets/text/files.h"
#include "tests/support/suite.h"

namespace hangtime::test {

class LoggersPageTest : public QObject {
    Q_OBJECT

private slots:
    void thePageEndsWithEachLogger() {
        const QString path = HANGTIME_SOURCE_DIR "/docs/loggers.md";
        const QMap<QString, QString> languages = {
            {"gd", "gdscript"}, {"cs", "csharp"}, {"js", "js"}, {"lua", "lua"}};
        QString page = decodeText(readFile(path, megabyte)).section("\n## ", 0, 0);
        for (const Logger& logger : loggers())
            page += QString("\n## %1\n\nSave this as `%2`.\n%3\n\n```%4\n%5```\n")
                        .arg(logger.engine, logger.fileName, logger.instructions,
                             languages[QFileInfo(logger.fileName).suffix()], logger.text);
        if (qEnvironmentVariableIsSet("HANGTIME_WRITE_DOCS"))
            writeFile(path, page.toUtf8());
        QCOMPARE(decodeText(readFile(path, megabyte)).split('\n'), page.split('\n'));
    }
};

HANGTIME_SUITE(LoggersPageTest)

} // namespace hangtime::test

#include "loggers_page_test.moc"
