// Usage: <folder>_tests [SUITE [Qt Test options]]. A suite is named after its file; with none, all of them run.
#include "support/suite.h"

#include <QStandardPaths>

#ifdef QT_WIDGETS_LIB
#include <QApplication>
using TestApplication = QApplication;
#else
using TestApplication = QCoreApplication;
#endif

int main(int argc, char** argv)
{
    if (qEnvironmentVariableIsEmpty("WORDRING_TEST_ON_SCREEN"))
        qputenv("QT_QPA_PLATFORM", "offscreen");
    // Tests stay silent, and so also run as a machine without sound does.
    qputenv("PULSE_SERVER", "unix:" TESTS_DIR "/no-sound-server");
    const TestApplication application(argc, argv);
    QStandardPaths::setTestModeEnabled(true);
    return wordring::test::runSuites(QCoreApplication::arguments());
}
