#include "game/game_session.h"
#include "support/lexicons.h"
#include "support/suite.h"
#include "wordlists/word_list_import.h"

#include <QDirIterator>
#include <QTemporaryDir>

namespace wordring::test {

/// The word lists in data folders that earlier releases really wrote.
class KeptListsTest : public QObject {
    Q_OBJECT

    void copyFixture(const QString& name)
    {
        const QDir from(TESTS_DIR "/fixtures/" + name);
        QVERIFY(QDir(m_folder->path()).mkpath("word-lists"));
        for (QDirIterator file(from.path(), QDir::Files, QDirIterator::Subdirectories); file.hasNext();) {
            const QString path = file.next();
            QVERIFY(QFile::copy(path, m_folder->filePath(from.relativeFilePath(path))));
        }
    }

    Dictionaries& start()
    {
        m_session.reset();
        m_session = std::make_unique<GameSession>(*openBuiltInDictionary(), UserFolders::locate(m_folder->path()));
        m_session->dictionaries().adoptFirstLists(m_session->store());
        return m_session->dictionaries();
    }

    QStringList names() const
    {
        QStringList found;
        for (const DictionaryRef& list : m_session->dictionaries().myLists())
            found += QString::fromStdString(list.listName);
        return found;
    }

    std::unique_ptr<QTemporaryDir> m_folder;
    std::unique_ptr<GameSession> m_session;

private slots:
    void init() { m_folder = std::make_unique<QTemporaryDir>(); }
    void cleanup() { m_session.reset(); }

    void theSecondReleasesListsOpenWholeAndOutliveAnEdit()
    {
        copyFixture("version-2/with-lists");
        Dictionaries& dictionaries = start();
        QCOMPARE(names(), QStringList({"Woche 2", "Year 3"}));
        const DictionaryRef year = dictionaries.chosen(forgerKind);
        QCOMPARE(year, dictionaries.myLists().at(1));
        QVERIFY(year.isPractice());
        QCOMPARE(dictionaries.open(year)->clues.of("orbit"), "a path");
        const Dictionary german = *dictionaries.open(dictionaries.myLists().at(0));
        QCOMPARE(german.ref.language, "de");
        QCOMPARE(german.listWords().size(), 3U);
        QCOMPARE(german.clues.of("frühstück"), "das Essen am Morgen");
        QVERIFY(german.listWords().find("gross"));

        Dictionary edited = compileWordList({{"orbit", "a loop"}}, "Year 4", *fullLexicon());
        edited.ref.listId = year.listId;
        QVERIFY(dictionaries.saveEdited(edited));
        QCOMPARE(start().chosen(wrestleKind).listName, "Year 4");
        QCOMPARE(names(), QStringList({"Woche 2", "Year 4"}));
        QCOMPARE(start().open({year.id, "Year 3"})->clues.of("orbit"), "a path");
    }

    void theFirstReleasesListsAppearOnceUnderTheirNames()
    {
        copyFixture("version-1/data-folder");
        // Neither list is the chosen one, and no game was played with the second.
        QVERIFY(QFile::remove(m_folder->filePath("settings.ini")));
        const QString unplayed = "/word-lists/70e9171c5f931410.lexicon";
        QVERIFY(QFile::copy(TESTS_DIR "/fixtures/version-1" + unplayed, m_folder->path() + unplayed));
        Dictionaries& dictionaries = start();
        QTRY_COMPARE(names(), QStringList({"anvil, cafe, ember…", "week.txt"}));
        QCOMPARE(dictionaries.open(dictionaries.myLists().at(1))->lexicon->size(), 11U);

        QVERIFY(dictionaries.removeFromMyLists(dictionaries.myLists().at(0).listId));
        start();
        QCOMPARE(names(), QStringList("week.txt"));
        QVERIFY(WordListStore(m_folder->path(), {}).unnamedFirstLists().empty());
    }
};

WORDRING_TEST(KeptListsTest)

} // namespace wordring::test

#include "kept_lists_test.moc"
