#include "support/suite.h"

#include <QFileInfo>

#include <map>

namespace wordring::test {
namespace {

auto& suites()
{
    static std::map<QString, std::function<std::unique_ptr<QObject>()>> byName;
    return byName;
}

} // namespace

bool registerSuite(const char* file, std::function<std::unique_ptr<QObject>()> create)
{
    return suites().emplace(QFileInfo(QString::fromUtf8(file)).baseName(), std::move(create)).second;
}

int runSuites(QStringList arguments)
{
    const QString wanted = arguments.size() > 1 ? arguments.takeAt(1) : QString();
    if (!wanted.isEmpty() && !suites().contains(wanted)) {
        qCritical("There is no suite called %s", qPrintable(wanted));
        return 2;
    }
    bool failed = false;
    for (const auto& [name, create] : suites()) {
        if (wanted.isEmpty() || name == wanted)
            failed |= QTest::qExec(create().get(), arguments) != 0;
    }
    return failed ? 1 : 0;
}

} // namespace wordring::test
