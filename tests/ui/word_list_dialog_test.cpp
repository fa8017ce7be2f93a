#include "rules/forger/forger_rules.h"
#include "rules/keys.h"
#include "rules/wrestle/wrestle_rules.h"
#include "support/lexicons.h"
#include "support/suite.h"
#include "ui/word_list/word_list_dialog.h"

#include <QCheckBox>
#include <QComboBox>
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

    void open(const QByteArray& contents, const QString& dataDir = "data", std::optional<GameKind> kind = {})
    {
        QFile file(m_dir->filePath("mine.txt"));
        if (!file.open(QIODevice::WriteOnly) || file.write(contents) != contents.size())
            qFatal("Can't write %s", qPrintable(file.fileName()));
        file.close();
        m_dialog.reset();
        m_dictionaries =
            std::make_unique<Dictionaries>(shelf(dataDir).builtIn(), m_dir->filePath(dataDir), *m_preferences);
        m_dialog = std::make_unique<WordListDialog>(*m_dictionaries, file.fileName(), kind);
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
    std::unique_ptr<PreferenceFile> m_preferences;
    std::unique_ptr<Dictionaries> m_dictionaries;
    std::unique_ptr<WordListDialog> m_dialog;

private slots:
    void init()
    {
        m_dir = std::make_unique<QTemporaryDir>();
        m_preferences = std::make_unique<PreferenceFile>(m_dir->path());
    }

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
        QCOMPARE(part<QLabel>("sample").text(), "anvils, home-brew, zebra");
        part<QAbstractButton>("dictionaryButton").click();
        QTRY_VERIFY(canBeUsed());
        QCOMPARE(part<QLabel>("takenCount").text(), "2");
        QCOMPARE(part<QLabel>("rootCount").text(), "2");
        QCOMPARE(part<QLabel>("skippedCount").text(), "3");
        for (const char* text : {"anvils, zebra", "“home-brew”", "Repeats", "read as a title"})
            QTRY_VERIFY2(visibleText().contains(text), text);
        QVERIFY(!part<QCheckBox>("leaveOutBox").isVisible());

        QTest::keyClick(m_dialog.get(), Qt::Key_Return);
        QTRY_COMPARE(m_dialog->result(), QDialog::Accepted);
        for (const GameKind kind : valuesOf<GameKind>())
            QCOMPARE(m_dictionaries->chosen(kind), m_dialog->list());
        QVERIFY(m_dialog->list().isOnlyList());
        QCOMPARE(shelf("data").open(m_dialog->list())->listWords().size(), 2U);
    }

    void leavesOutNamesWhenAsked()
    {
        open("anvil\nParis\nzebra");
        QTRY_VERIFY(canBeUsed());
        QCOMPARE(part<QLabel>("takenCount").text(), "3");
        QVERIFY(visibleText().contains("“Paris”"));
        part<QCheckBox>("leaveOutBox").click();
        QTRY_COMPARE(part<QLabel>("takenCount").text(), "2");
        QCOMPARE(part<QLabel>("skippedCount").text(), "1");
        m_dialog->accept();
        QTRY_COMPARE(m_dialog->result(), QDialog::Accepted);
        QVERIFY(!shelf("data").open(m_dialog->list())->listWords().find("paris"));
    }

    void isChosenOnlyForTheGamesThatAreTicked()
    {
        open("anvil", "data", wrestleKind);
        QTRY_VERIFY(canBeUsed());
        m_dialog->accept();
        QTRY_COMPARE(m_dialog->result(), QDialog::Accepted);
        QVERIFY(m_dictionaries->chosen(forgerKind).isBuiltIn() && !m_dictionaries->chosen(wrestleKind).isBuiltIn());
    }

    void pointsOutAMisspeltWord()
    {
        open("freind\nbecause\nFebruary\nice cream\nisn't\no'clock");
        QTRY_VERIFY(visibleText().contains("check the spelling: “freind”\n"));
    }

    void aShortListIsForSpellingAndItsMissingCluesArePointedOut()
    {
        open("zebra\nzorp\nice cream: a cold dessert\nwell-fed");
        QTRY_VERIFY(visibleText().contains("Without a clue (2): “well-fed”, “zorp”"));
        m_dialog->accept();
        QTRY_VERIFY(m_dictionaries->chosen(forgerKind).isSpelling());
    }

    void aSavedListBringsItsNameLanguageAndUse()
    {
        WORDRING_NEEDS(openBuiltInDictionary("de"), "Install the sources of every word language");
        open("#wordring-list:1\n#name:Woche 3\n#language:de\n#use:practice\ndie Tür\tdoor\n");
        QTRY_COMPARE(part<QLabel>("sample").text(), "die Tür");
        m_dialog->accept();
        QTRY_COMPARE(m_dialog->result(), QDialog::Accepted);
        const DictionaryRef list = m_dictionaries->chosen(forgerKind);
        QVERIFY(list.listName == "Woche 3" && list.language == "de" && list.use == ListUse::Practice);
    }

    void anotherColumnShowsItsWordsAtOnce()
    {
        open("dog;Hund\ncat;Katze\nfish;Fisch");
        QTRY_COMPARE(part<QLabel>("sample").text(), "cat, dog, fish");
        part<QComboBox>("column").setCurrentIndex(2);
        QTRY_COMPARE(part<QLabel>("sample").text(), "Fisch, Hund, Katze");
    }

    void aColumnInAnotherLanguageBringsItsLanguage()
    {
        WORDRING_NEEDS(openBuiltInDictionary("de"), "Install the sources of every word language");
        open("der Käse;cheese\ndie Küche;kitchen\nder Löffel;spoon");
        QTRY_VERIFY(visibleText().contains("column 2. It starts with “cheese”, “kitchen”, “spoon”\nWrong column?"));
        part<QComboBox>("column").setCurrentIndex(1);
        QTRY_COMPARE(part<QLabel>("sample").text(), "der Käse, die Küche, der Löffel");
        QCOMPARE(part<QComboBox>("language").currentData().toString(), "de");

        open("Käse\nKüche\nLöffel");
        QTRY_VERIFY(visibleText().contains("another language. If so, choose “Deutsch”"));
    }

    void aFullListGetsNoWarningAndAPoliteSample()
    {
        const auto lexicon = test::fullLexicon();
        QByteArray everyday;
        QByteArray offensive;
        lexicon->forEach({0, lexicon->size()}, [&](WordId id, WordView letters) {
            const std::string word = utf8Of(letters);
            if (lexicon->facts(id).offensive || lexicon->facts(id).everyday())
                (lexicon->facts(id).offensive ? offensive : everyday) += QByteArray(word.data(), word.size()) + '\n';
        });
        open(everyday);
        QTRY_VERIFY_WITH_TIMEOUT(canBeUsed(), 60000);
        QVERIFY(!visibleText().contains("a fair game"));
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
        QVERIFY(m_dictionaries->myLists().empty());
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
        // Waiting would have run the queued work on this thread, and so finished it.
        const QFutureWatcherBase& reading = *m_dialog->findChild<QFutureWatcherBase*>();
        const bool cancelled = reading.isCanceled();
        const bool finished = reading.isFinished();
        m_dialog.reset();
        gate.release(pool.maxThreadCount());
        pool.waitForDone();
        QVERIFY(cancelled);
        QVERIFY(!finished);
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
        QVERIFY(m_dictionaries->open(m_dictionaries->chosen(forgerKind))->listWords().find("anvil"));
    }
};

WORDRING_TEST(WordListDialogTest)
#include "word_list_dialog_test.moc"
