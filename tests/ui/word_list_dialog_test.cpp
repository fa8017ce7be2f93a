#include "rules/keys.h"
#include "rules/wrestle/wrestle_rules.h"
#include "support/lexicons.h"
#include "support/suite.h"
#include "ui/word_list/word_list_dialog.h"

#include <QCheckBox>
#include <QDir>
#include <QLabel>
#include <QPushButton>
#include <QSemaphore>
#include <QSignalSpy>
#include <QTemporaryDir>
#include <QThreadPool>

using namespace wordring;

class WordListDialogTest : public QObject {
    Q_OBJECT

    WordListStore shelf(const QString& dataDir) const
    {
        return {m_dir->filePath(dataDir), {test::fullLexicon(), {"1"}}};
    }

    void open(const QByteArray& contents, const QString& dataDir = "data")
    {
        QFile file(m_dir->filePath("mine.txt"));
        if (!file.open(QIODevice::WriteOnly) || file.write(contents) != contents.size())
            qFatal("Can't write %s", qPrintable(file.fileName()));
        file.close();
        m_dialog = std::make_unique<WordListDialog>(file.fileName(), shelf(dataDir));
        m_dialog->show();
    }

    template <typename Widget>
    Widget& part(const char* name) const
    {
        return *m_dialog->findChild<Widget*>(name);
    }

    QString visibleText() const
    {
        QStringList texts;
        for (const QLabel* label : m_dialog->findChildren<QLabel*>()) {
            if (label->isVisible())
                texts += label->text();
        }
        return texts.join('\n');
    }

    bool canBeUsed() const { return part<QPushButton>("useButton").isEnabled(); }

    std::unique_ptr<QTemporaryDir> m_dir;
    std::unique_ptr<WordListDialog> m_dialog;

private slots:
    void init() { m_dir = std::make_unique<QTemporaryDir>(); }

    void cleanup()
    {
        m_dialog.reset();
        QThreadPool::globalInstance()->waitForDone();
    }

    void previewsThenKeepsACopy()
    {
        open("word\nzebra\nanvils\nhome-brew\nzebra");
        QVERIFY(!canBeUsed());
        QTRY_VERIFY(canBeUsed());
        QCOMPARE(part<QLabel>("takenCount").text(), "2");
        QCOMPARE(part<QLabel>("rootCount").text(), "2");
        QCOMPARE(part<QLabel>("skippedCount").text(), "3");
        for (const char* text : {"anvils, zebra", "“home-brew”", "Repeats", "read as a title", "fair racks"})
            QTRY_VERIFY2(visibleText().contains(text), text);
        QVERIFY(!part<QCheckBox>("leaveOutBox").isVisible());

        QTest::keyClick(m_dialog.get(), Qt::Key_Return);
        QTRY_COMPARE(m_dialog->result(), QDialog::Accepted);
        QCOMPARE(m_dialog->games(), valuesOf<GameKind>());
        QCOMPARE(shelf("data").open(m_dialog->dictionary().ref)->lexicon->size(), 2U);
    }

    void leavesOutNamesWhenAsked()
    {
        open("anvil\nParis\nzebra");
        QTRY_VERIFY(canBeUsed());
        QVERIFY(m_dialog->dictionary().lexicon->find("paris"));
        QVERIFY(visibleText().contains("“Paris”"));
        part<QCheckBox>("leaveOutBox").click();
        QCOMPARE(part<QLabel>("takenCount").text(), "2");
        QCOMPARE(part<QLabel>("skippedCount").text(), "1");
        m_dialog->accept();
        QTRY_COMPARE(m_dialog->result(), QDialog::Accepted);
        QVERIFY(!shelf("data").open(m_dialog->dictionary().ref)->lexicon->find("paris"));
    }

    void needsAGame()
    {
        open("anvil");
        m_dialog->offerOnlyFor(wrestleKind);
        QTRY_VERIFY(canBeUsed());
        QCOMPARE(m_dialog->games(), std::vector{wrestleKind});
        QVERIFY(!visibleText().contains("fair racks"));
        part<QCheckBox>("wrestleBox").click();
        QVERIFY(!canBeUsed());
    }

    void aFullListGetsNoWarningAndAPoliteSample()
    {
        const auto lexicon = test::fullLexicon();
        QByteArray everyday;
        QByteArray offensive;
        lexicon->forEach({0, lexicon->size()}, [&](WordId id, std::string_view word) {
            if (lexicon->facts(id).offensive || lexicon->facts(id).everyday())
                (lexicon->facts(id).offensive ? offensive : everyday) += QByteArray(word.data(), word.size()) + '\n';
        });
        open(everyday);
        QTRY_VERIFY_WITH_TIMEOUT(canBeUsed(), 60000);
        QVERIFY(!visibleText().contains("fair racks"));
        open(offensive);
        QTRY_VERIFY(canBeUsed());
        QCOMPARE(part<QLabel>("sample").text(), "");
    }

    void showsAFailureInPlace()
    {
        open("");
        QTRY_VERIFY(visibleText().contains("mine.txt: The file is empty."));
        m_dialog->accept();
        QVERIFY(m_dialog->isVisible());
        QVERIFY(!m_dialog->dictionary().lexicon);
    }

    void cancelDoesNotWaitForTheWork()
    {
        // With every thread of the pool held up, the reading can't have finished.
        QSemaphore gate;
        QThreadPool& pool = *QThreadPool::globalInstance();
        for (int thread = 0; thread < pool.maxThreadCount(); ++thread)
            pool.start([&] { gate.acquire(); });
        open("anvil");
        const QSignalSpy rejected(m_dialog.get(), &QDialog::rejected);
        QTest::keyClick(m_dialog.get(), Qt::Key_Escape);
        m_dialog.reset();
        gate.release(pool.maxThreadCount());
        pool.waitForDone();
        QCOMPARE(rejected.size(), 1);
        QVERIFY(!QDir(m_dir->filePath("data")).exists());
    }

    void aListThatCannotBeKeptCanStillBeUsed()
    {
        open("anvil", "mine.txt/under-a-file");
        QTRY_VERIFY(canBeUsed());
        m_dialog->accept();
        QTRY_VERIFY(visibleText().contains("can't be kept"));
        QVERIFY(m_dialog->isVisible());
        part<QPushButton>("useButton").click();
        QCOMPARE(m_dialog->result(), QDialog::Accepted);
        QVERIFY(m_dialog->dictionary().lexicon->find("anvil"));
    }
};

WORDRING_TEST(WordListDialogTest)
#include "word_list_dialog_test.moc"
