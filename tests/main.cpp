#include "tests/registry.h"

#include <QTemporaryDir>
#include <QTest>

#ifdef QT_WIDGETS_LIB
#include <QApplication>
using TestApplication = QApplication;
#else
using TestApplication = QCoreApplication;
#endif

// Usage: BINARY [TestClass [Qt Test arguments]]
int main(int argc, char** argv) {
    // Tests must neither read nor change the user's settings and recovery files.
    const QTemporaryDir home;
    qputenv("XDG_CONFIG_HOME", home.filePath("config").toLocal8Bit());
    qputenv("XDG_DATA_HOME", home.filePath("data").toLocal8Bit());
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("LC_ALL", "C.UTF-8");
    qunsetenv("LANGUAGE");
    const TestApplication application(argc, argv);
    QCoreApplication::setOrganizationName("perceptron-lab");

    QStringList arguments = QCoreApplication::arguments();
    const bool oneClass = arguments.size() > 1 && !arguments[1].startsWith('-');
    const QString only = oneClass ? arguments.takeAt(1) : QString();
    int failures = 0;
    int ran = 0;
    for (const auto create : plab::testFactories()) {
        const auto test = create();
        if (QString(test->metaObject()->className()).endsWith(only)) {
            failures += QTest::qExec(test.get(), arguments);
            ++ran;
        }
    }
    return failures == 0 && ran > 0 ? 0 : 1;
}
