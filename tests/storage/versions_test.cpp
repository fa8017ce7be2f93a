#include "records/record_file.h"
#include "records/record_json.h"
#include "storage/database/schema.h"
#include "storage/preference_file.h"
#include "store_checks.h"
#include "support/disk_faults.h"
#include "support/lexicons.h"
#include "wordlists/word_list_import.h"
#include "wordlists/word_list_store.h"

#include <QDirIterator>
#include <QJsonDocument>

namespace wordring::test {
namespace {

QString versionFixture(int version, const QString& name)
{
    return QString(TESTS_DIR "/fixtures/version-%1/%2").arg(QString::number(version), name);
}

GameRecord seeded(GameRecord record)
{
    record.seed = Seed{0};
    return record;
}

} // namespace

/// The fixtures were written by the release that introduced each version, and must never be rewritten.
class VersionsTest : public QObject {
    Q_OBJECT

    std::unique_ptr<QTemporaryDir> m_folder;

    QString dataDir() const { return m_folder->path(); }
    QString database() const { return databasePath(dataDir()); }

    /// A whole folder, as the first release left it after games of every sort and a renaming.
    void copyFirstReleasesFolder() const
    {
        const QDir folder(versionFixture(1, "data-folder"));
        QDir(dataDir()).mkdir("word-lists");
        for (QDirIterator file(folder.path(), QDir::Files, QDirIterator::Subdirectories); file.hasNext();) {
            const QString path = file.next();
            putBytes(m_folder->filePath(folder.relativeFilePath(path)), bytesOf(path));
        }
    }

    /// As that release printed them.
    static std::vector<GameRecord> firstReleasesGames()
    {
        std::vector<GameRecord> games;
        for (const QByteArray& line : bytesOf(versionFixture(1, "games.jsonl")).trimmed().split('\n'))
            games.push_back(*parseRecord(line, "games.jsonl"));
        return games;
    }

private slots:
    void init()
    {
        m_folder = std::make_unique<QTemporaryDir>();
        putBytes(database(), bytesOf(versionFixture(1, "games.sqlite")));
    }

    void everyVersionOfTheDatabaseOpens()
    {
        for (int version = 1; version <= databaseVersion; ++version) {
            putBytes(database(), bytesOf(versionFixture(version, "games.sqlite")));
            GameStore store(dataDir());
            const std::vector<GameRecord> waiting = store.unfinished().result();
            QCOMPARE(waiting.size(), 1);
            QCOMPARE(waiting[0].scores(), std::vector{8});
            QCOMPARE(*store.load("wrestle").result(), *readRecordFile(versionFixture(1, "wrestle.wordring")));
            QCOMPARE(historyOf(store).rows.at(0).score, 16);
            QCOMPARE(store.statistics("Ann").result()->games[forgerKind].bestWord, "stain");

            store.add(finishedWrestle("later"));
            QCOMPARE(historyOf(store).categories.size(), 2);
        }
    }

    void version1RecordsOpen()
    {
        QCOMPARE(*readRecordFile(versionFixture(1, "wrestle.wordring")), seeded(finishedWrestle("wrestle")));
        const GameRecord forger = *readRecordFile(versionFixture(1, "forger.wordring"));
        QCOMPARE(forger.as<ForgerPlay>().played.at(0).submissions.at(1),
                 (Submission{"rinsa", Verdict::NotInDictionary}));
        QCOMPARE(forger.scores(), std::vector{8});
    }

    void version1SettingsOpen()
    {
        putBytes(m_folder->filePath("settings.ini"), bytesOf(versionFixture(1, "settings.ini")));
        const Preferences values = PreferenceFile(dataDir()).values();
        QCOMPARE(values.name, "Zoë, Jr.");
        QCOMPARE(values.theme, ThemeChoice::Dark);
        QCOMPARE(values.setups.at(forgerKind).as<ForgerPlay>().settings,
                 (ForgerSettings{LetterLevel::Hard, std::nullopt, 5}));
        QCOMPARE(values.setups.at(forgerKind).dictionary, (DictionaryRef{"00ff", "lowerwords.txt"}));
        QCOMPARE(values.setups.at(wrestleKind).as<WrestlePlay>().settings,
                 (WrestleSettings{9, 30, StartChoice::Typed, "hologram"}));
        QCOMPARE(values.setups.at(wrestleKind).players, (std::vector<Player>{{}, {"Bob"}, {"", Level::Expert}}));
    }

    void aVersion1WordListOpens()
    {
        const QTemporaryDir data;
        QVERIFY(QDir(data.path()).mkdir("word-lists"));
        const QString kept = "word-lists/70e9171c5f931410.lexicon";
        QVERIFY(QFile::copy(versionFixture(1, kept), data.filePath(kept)));
        const auto list = WordListStore(data.path(), {fullLexicon(), {"1"}}).open({"70e9171c5f931410", "clean.txt"});
        QVERIFY(list);
        QCOMPARE(list->lexicon->size(), 12U);
        QCOMPARE(list->lexicon->spell(1), "cafe");
        QVERIFY(list->lexicon->facts(*list->lexicon->find("rain")).everyday());
    }

    void aFolderOfTheFirstReleaseOpensWhole()
    {
        copyFirstReleasesFolder();
        const std::vector<GameRecord> games = firstReleasesGames();
        QCOMPARE(games.size(), 7U);
        QCOMPARE(gamesOnDisk(dataDir()), games);
        QCOMPARE(runSql(dataDir(), "PRAGMA user_version"), 1);

        GameStore store(dataDir());
        QCOMPARE(store.unfinished().result(), (std::vector{games[4], games[2]}));
        QCOMPARE(runSql(dataDir(), "PRAGMA user_version"), 2);
        QCOMPARE(gamesOnDisk(dataDir()), games);
        QCOMPARE(historyOf(store).names, (std::vector<QString>{"Ann", "Bea"}));
        QCOMPARE(historyOf(store).rows.size(), 6U);
        QCOMPARE(runSql(dataDir(), "SELECT sum(score) FROM results WHERE level IN ('medium', 'hard')"), 50);
        QVERIFY(store.daily(QDate(2026, 3, 1), "Ann").result().isDone(forgerKind));
        QVERIFY(store.hasDealt(wrestleKind, Seed{4}).result() && store.hasDealt(forgerKind, Seed{~0ULL}).result());
        QVERIFY(!store.hasDealt(forgerKind, Seed{4}).result());
    }

    void oldAndNewScoresShareTheirCategories()
    {
        copyFirstReleasesFolder();
        const Dictionary builtIn{fullLexicon(), {"1"}};
        const auto list =
            WordListStore(dataDir(), builtIn).open(PreferenceFile(dataDir()).values().setups.at(forgerKind).dictionary);
        putBytes(m_folder->filePath("again.txt"), "rain stain retain train stair near earn rest nest tin sit");
        QCOMPARE(importWordList(m_folder->filePath("again.txt"), *fullLexicon())->dictionary.ref.id, list->ref.id);

        GameStore store(dataDir());
        const std::size_t categories = historyOf(store).categories.size();
        for (const GameRecord& old : firstReleasesGames()) {
            for (const DictionaryRef& words : {old.dictionary, old.dictionary.isBuiltIn() ? builtIn.ref : list->ref}) {
                GameRecord again = old;
                again.id += words.id;
                again.dictionary = words;
                if (again.isOver())
                    store.add(again);
            }
        }
        QCOMPARE(historyOf(store).rows.size(), 18U);
        QCOMPARE(historyOf(store).categories.size(), categories);
    }

    void aFirstVersionThatCannotBeWrittenIsStillRead()
    {
        if (!canCauseDiskFaults)
            QSKIP("Disk faults can be caused only on Linux");
        copyFirstReleasesFolder();
        const QByteArray before = bytesOf(database());
        {
            const ReadOnlyFolder locked(dataDir());
            GameStore store(dataDir());
            QCOMPARE(store.unfinished().result().size(), 2U);
            QCOMPARE(historyOf(store).rows.size(), 6U);
        }
        QCOMPARE(bytesOf(database()), before);
    }

    void aMigrationFollowsABackup()
    {
        const std::vector<GameRecord> before = gamesOnDisk(dataDir());
        GameStore(dataDir()).clearHistory().waitForFinished();
        QVERIFY(gamesOnDisk(dataDir()) != before);
        putBytes(database(), bytesOf(backupPath(database(), 1)));
        QCOMPARE(runSql(dataDir(), "PRAGMA user_version"), 1);
        QCOMPARE(gamesOnDisk(dataDir()), before);
    }

    void aFailedMigrationChangesNothing()
    {
        const std::vector<GameRecord> before = gamesOnDisk(dataDir());
        runSql(dataDir(), "CREATE TABLE results_by_player (in_the_way)");
        {
            SqlConnection connection(database(), "mode=rw");
            migrate(connection, database(), dataDir());
            QVERIFY(!connection.status());
        }
        QCOMPARE(runSql(dataDir(), "PRAGMA user_version"), 1);
        QCOMPARE(gamesOnDisk(dataDir()), before);
    }

    void noBackupMeansNoMigration()
    {
        QVERIFY(QDir().mkpath(backupPath(database(), 1) + "/in-the-way"));
        SqlConnection connection(database(), "mode=rw");
        migrate(connection, database(), dataDir());
        QVERIFY(!connection.recover());
        QCOMPARE(checkedVersion(connection), 1);
    }

    void aNewerDatabaseIsLeftUntouched()
    {
        runSql(dataDir(), "PRAGMA user_version = 99");
        const QByteArray before = bytesOf(database());
        {
            GameStore store(dataDir());
            const QSignalSpy notice(&store, &GameStore::notice);
            const QSignalSpy failed(&store, &GameStore::savingFailed);
            store.add(endlessForger("new"));
            QCOMPARE(store.unfinished().result(), std::vector{endlessForger("new")});
            QVERIFY(!store.clearHistory().result());
            QTRY_VERIFY(notice.size() == 1 && failed.size() == 1);
            QVERIFY(notice.first().first().toString().contains("newer release"));
        }
        QCOMPARE(bytesOf(database()), before);
        QCOMPARE(QDir(dataDir()).entryList(QDir::Files), QStringList{"games.sqlite"});
    }

    void aDatabaseThatANewerWindowMigratesIsNoLongerWritten()
    {
        GameStore store(dataDir());
        QSignalSpy failed(&store, &GameStore::savingFailed);
        store.unfinished().waitForFinished();
        runSql(dataDir(), "PRAGMA user_version = 99");
        store.add(endlessForger("new"));
        QVERIFY(failed.wait());
        QCOMPARE(runSql(dataDir(), "SELECT count(*) FROM games"), 3);
    }
};

WORDRING_TEST(VersionsTest)

} // namespace wordring::test

#include "versions_test.moc"
