// The entry point of every test program that does not bring its own.
#include "tests/support/suite.h"

#include <QCoreApplication>

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    return hangtime::test::runSuites(QCoreApplication::arguments());
}
