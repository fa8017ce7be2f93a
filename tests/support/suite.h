#pragma once

#include "lexicon/word.h"

#include <QTest>

#include <functional>
#include <memory>

namespace wordring {

/// Lets a failed QCOMPARE show its words.
inline char* toString(const Word& word)
{
    return qstrdup(utf8Of(word).c_str());
}

} // namespace wordring

namespace wordring::test {

bool registerSuite(const char* file, std::function<std::unique_ptr<QObject>()> create);
int runSuites(QStringList arguments);

} // namespace wordring::test

/// Skips a test that needs something which this machine lacks. .ci/run installs all of it, so there the test fails.
#define WORDRING_NEEDS(isHere, advice)                                                                                 \
    if (!(isHere)) {                                                                                                   \
        QVERIFY2(qEnvironmentVariableIsEmpty("WORDRING_SKIP_NOTHING"), advice);                                        \
        QSKIP(advice);                                                                                                 \
    }

/// Goes once at the end of each *_test.cpp, before the include of its .moc file.
#define WORDRING_TEST(Suite)                                                                                           \
    [[maybe_unused]] static const bool registered##Suite =                                                             \
        wordring::test::registerSuite(__FILE__, [] { return std::make_unique<Suite>(); });
