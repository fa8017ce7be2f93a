#include "records/record_file.h"
#include "storage/database/schema.h"
#include "storage/preference_file.h"
#include "store_checks.h"
#include "support/lexicons.h"
#include "wordlists/word_list_shelf.h"

namespace wordring::test {
namespace {

QString versionFixture(int version, const QString& name)
{
    return QString(TESTS_DIR "/fixtures/version-%1/%2").arg(QString::number(version), name);
}

std::vector<Migration> withNextMigration(const Migration& next)
{
    std::vector<Migration> steps(migrations().begin(), migrations().end());
    steps.push_back(next);
    return steps;
}

} // namespace

/// The fixtures were written by the release that introduced each version, and must never be rewritten.
class VersionsTest : public QObject {
    Q_OBJECT

    std::unique_ptr<QTemporaryDir> m_folder;

    QString dataDir() const { return m_folder->path(); }
    QString database() const { return databasePath(dataDir()); }
    static int current() { return static_cast<int>(migrations().size()); }

private slots:
    void init()
    {
        m_folder = std::make_unique<QTemporaryDir>();
        putBytes(database(), bytesOf(versionFixture(current(), "games.sqlite")));
    }

    void everyVersionOfTheDatabaseOpens()
    {
        for (int version = 1; version <= current(); ++version) {
            putBytes(database(), bytesOf(versionFixture(version, "games.sqlite")));
            GameStore store(dataDir());
            const std::vector<GameRecord> waiting = store.unfinished().result();
            QCOMPARE(waiting.size(), 1);
            QCOMPARE(waiting[0].scores(), std::vector{8});
            QCOMPARE(*store.load("wrestle").result(), *readRecordFile(versionFixture(1, "wrestle.wordring")));
            QCOMPARE(historyOf(store).rows.at(0).score, 16);
            QCOMPARE(store.statistics("Ann").result()->forger.bestWord, "stain");

            store.add(finishedWrestle("later"));
            QCOMPARE(historyOf(store).boards.size(), 2);
        }
    }

    void version1RecordsOpen()
    {
        QCOMPARE(*readRecordFile(versionFixture(1, "wrestle.wordring")), finishedWrestle("wrestle"));
        const GameRecord forger = *readRecordFile(versionFixture(1, "forger.wordring"));
        QCOMPARE(forger.forger().played.at(0).submissions.at(1), (Submission{"rinsa", Verdict::NotInDictionary}));
        QCOMPARE(forger.scores(), std::vector{8});
    }

    void version1SettingsOpen()
    {
        putBytes(m_folder->filePath("settings.ini"), bytesOf(versionFixture(1, "settings.ini")));
        const Preferences values = PreferenceFile(dataDir()).values();
        QCOMPARE(values.name, "Zoë, Jr.");
        QCOMPARE(values.theme, ThemeChoice::Dark);
        QCOMPARE(values.forger, (ForgerSettings{LetterLevel::Hard, std::nullopt, 5}));
        QCOMPARE(values.forgerWords, (DictionaryRef{"00ff", "lowerwords.txt"}));
        QCOMPARE(values.wrestle, (WrestleSettings{9, 30, StartChoice::Typed, "hologram"}));
        QCOMPARE(values.seats, (std::vector<Player>{{}, {"Bob"}, {"", SeatKind::Expert}}));
    }

    void aVersion1WordListOpens()
    {
        const QTemporaryDir data;
        QVERIFY(QDir(data.path()).mkdir("word-lists"));
        const QString kept = "word-lists/70e9171c5f931410.lexicon";
        QVERIFY(QFile::copy(versionFixture(1, kept), data.filePath(kept)));
        const auto list = WordListShelf(data.path(), {fullLexicon(), {"1"}}).open({"70e9171c5f931410", "clean.txt"});
        QVERIFY(list);
        QCOMPARE(list->lexicon->size(), 12U);
        QCOMPARE(list->lexicon->spell(1), "cafe");
        QVERIFY(list->lexicon->facts(*list->lexicon->find("rain")).everyday());
    }

    void aMigrationFollowsABackup()
    {
        const std::vector<GameRecord> before = gamesOnDisk(dataDir());
        const auto steps = withNextMigration({"ALTER TABLE games ADD note", "UPDATE games SET note = 'x'"});
        {
            SqlConnection connection(database(), "mode=rw");
            migrate(connection, database(), steps);
            migrate(connection, database(), steps);
            QCOMPARE(checkedVersion(connection, steps.size()), current() + 1);
            QCOMPARE(connection.number("SELECT count(*) FROM games WHERE note = 'x'"), 3);
        }
        putBytes(database(), bytesOf(backupPath(database(), current())));
        QCOMPARE(gamesOnDisk(dataDir()), before);
    }

    void aFailedMigrationChangesNothing()
    {
        const std::vector<GameRecord> before = gamesOnDisk(dataDir());
        SqlConnection connection(database(), "mode=rw");
        QVERIFY_THROWS_EXCEPTION(
            SqlFault, migrate(connection, database(), withNextMigration({"DELETE FROM entries", "DROP TABLE absent"})));
        QCOMPARE(gamesOnDisk(dataDir()), before);
    }

    void noBackupMeansNoMigration()
    {
        QVERIFY(QDir().mkpath(backupPath(database(), current()) + "/in-the-way"));
        SqlConnection connection(database(), "mode=rw");
        QVERIFY_THROWS_EXCEPTION(SqlFault, migrate(connection, database(), withNextMigration({"DELETE FROM names"})));
        QCOMPARE(checkedVersion(connection), current());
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
