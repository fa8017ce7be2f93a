#include "records/record_file.h"
#include "records/record_json.h"
#include "storage/database/schema.h"
#include "storage/preference_file.h"
#include "storage/recovery/backups.h"
#include "store_checks.h"
#include "support/disk_faults.h"
#include "support/lexicons.h"
#include "wordlists/word_list_import.h"
#include "wordlists/word_list_store.h"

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
    void copyFirstReleasesFolder() const { copyFolder(versionFixture(1, "data-folder"), dataDir()); }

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
            init();
            putBytes(database(), bytesOf(versionFixture(version, "games.sqlite")));
            GameStore store(dataDir());
            const std::vector<GameRecord> waiting = store.unfinished().result();
            QCOMPARE(waiting.size(), 1);
            QCOMPARE(waiting[0].scores(), std::vector{8});
            QCOMPARE(*store.load("wrestle").result(), *readRecordFile(versionFixture(1, "wrestle.wordring")));
            QCOMPARE(historyOf(store).rows.at(0).score, 16);
            QCOMPARE(store.statistics({"Ann"}).result()->games[forgerKind].bestWord, "stain");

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
        QCOMPARE(values.player.name, "Zoë, Jr.");
        QCOMPARE(values.theme, ThemeChoice::Dark);
        QCOMPARE(values.setups.at(forgerKind).as<ForgerPlay>().settings,
                 (ForgerSettings{LetterLevel::Hard, std::nullopt, 5}));
        QCOMPARE(values.setups.at(forgerKind).dictionary, (DictionaryRef{"00ff", "lowerwords.txt"}));
        QCOMPARE(values.setups.at(wrestleKind).as<WrestlePlay>().settings,
                 (WrestleSettings{9, 30, StartChoice::Typed, "hologram"}));
        QCOMPARE(values.setups.at(wrestleKind).players, (std::vector<Player>{{}, {"Bob"}, {"", Level::Expert}}));
    }

    void theSecondReleasesSettingsMeetItsDatabase()
    {
        copyFolder(versionFixture(2, "data-folder"), dataDir());
        const Preferences values = PreferenceFile(dataDir()).values();
        const std::vector<Player> stored = GameStore(dataDir()).localPlayers().result();
        QCOMPARE(values.player, (Profile{"Ann", 3, stored.at(0).id}));
        QCOMPARE(values.others, (std::vector<Profile>{{"Bob", 5, stored.at(2).id}}));
        QCOMPARE(Profile().id, stored.at(1).id);
        QCOMPARE(values.setups.at(wrestleKind).players, (std::vector<Player>{{}, {"Bob"}, {"", Level{5}}}));
        QCOMPARE(values.setups.at(wrestleKind).players[1].id, stored[2].id);
        QCOMPARE(values.setups.at(forgerKind).as<ForgerPlay>().settings.rounds, 7);

        Preferences changed = values;
        changed.muted = true;
        PreferenceFile(dataDir()).set(changed);
        QCOMPARE(PreferenceFile(dataDir()).values(), changed);
        QVERIFY(!bytesOf(m_folder->filePath("settings.ini")).contains("profile"));
    }

    void version3SettingsOpen()
    {
        putBytes(m_folder->filePath("settings.ini"), bytesOf(versionFixture(3, "settings.ini")));
        const Preferences values = PreferenceFile(dataDir()).values();
        QCOMPARE(values.player.name, "Bob");
        QCOMPARE(values.setups.at(wrestleKind).players, (std::vector<Player>{{"Bob"}, {"Cy"}}));
        const auto ann = std::ranges::find(values.others, "Ann", &Profile::name);
        QVERIFY(ann != values.others.end());
        QCOMPARE(ann->setups.at(wrestleKind).players.at(1).level, Level::Expert);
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
        QCOMPARE(list->lexicon->word(1), "cafe");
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
        QCOMPARE(runSql(dataDir(), "PRAGMA user_version"), databaseVersion);
        QCOMPARE(gamesOnDisk(dataDir()), games);
        QCOMPARE(historyOf(store).names, (std::vector<QString>{"Ann", "Bea"}));
        QCOMPARE(historyOf(store).rows.size(), 6U);
        QCOMPARE(runSql(dataDir(), "SELECT sum(score) FROM results WHERE level IN ('medium', 'hard')"), 50);
        QVERIFY(store.daily(QDate(2026, 3, 1), {"Ann"}).result().isDone(forgerKind));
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
        WORDRING_NEEDS(canCauseDiskFaults, whyNoDiskFaults);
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

    void theBackupBeforeAMigrationServesARecovery()
    {
        const std::vector<GameRecord> before = gamesOnDisk(dataDir());
        GameStore(dataDir()).unfinished();
        QCOMPARE(SqlConnection(database() + ".v1.backup", "mode=ro").number("PRAGMA user_version"), 1);
        putBytes(database(), {});
        GameStore(dataDir()).unfinished();
        QCOMPARE(gamesOnDisk(dataDir()), before);
    }

    void deletingReachesTheBackupBeforeAMigration()
    {
        QVERIFY(GameStore(dataDir()).remove("wrestle").result());
        const QByteArray backup = bytesOf(database() + ".v1.backup");
        QVERIFY(backup.contains("stain") && !backup.contains("grammar"));
    }

    void aMistakeInAMigrationIsNoDamage()
    {
        const std::vector<GameRecord> before = gamesOnDisk(dataDir());
        runSql(dataDir(), "CREATE TABLE results_by_player (in_the_way)");
        QVERIFY(!GameStore(dataDir()).history().result());
        QVERIFY(!QFileInfo::exists(dataDir() + "/damaged"));
        QCOMPARE(runSql(dataDir(), "PRAGMA user_version"), 1);
        QCOMPARE(gamesOnDisk(dataDir()), before);
    }

    void anOldDatabaseThatLacksATableIsRecovered()
    {
        const std::vector<GameRecord> before = gamesOnDisk(dataDir());
        runSql(dataDir(), "DROP TABLE boards");
        QVERIFY(GameStore(dataDir()).history().result());
        QCOMPARE(gamesOnDisk(dataDir()), before);
    }

    void theSecondReleasesDailiesAreMended()
    {
        copyFolder(versionFixture(2, "data-folder"), dataDir());
        GameStore store(dataDir());
        const auto isRetry = [&](const std::string& id) {
            const History history = historyOf(store);
            return std::ranges::find(history.rows, store.numberOf(id).result(), &ResultRow::game)
                ->marks.has(UnrankedReason::Retry);
        };
        QVERIFY(!isRetry("daily-es") && isRetry("daily-en-again") && isRetry("daily-es-other-window"));
        // Each was played in the evening in Honolulu, which is the next day nearly everywhere else.
        const QDate last(2026, 3, 3);
        QCOMPARE(store.daily(last, {"Ann"}).result().streak(last), 3);
    }

    void noBackupMeansNoMigration()
    {
        QVERIFY(QDir().mkpath(migrationBackupPath(database(), 1) + "/in-the-way"));
        QVERIFY(!openForWriting(database(), dataDir(), std::chrono::seconds(1)));
        QCOMPARE(runSql(dataDir(), "PRAGMA user_version"), 1);
    }

    void theSecondReleasesPlayersAreToldApart()
    {
        copyFolder(versionFixture(2, "data-folder"), dataDir());
        const std::vector<GameRecord> games = gamesOnDisk(dataDir());
        QCOMPARE(games.size(), 11U);
        GameStore store(dataDir());
        QCOMPARE(store.localPlayers().result(), (std::vector<Player>{{"Ann"}, {"Player 1"}, {"Bob"}}));
        QCOMPARE(gamesOnDisk(dataDir()), games);
        QCOMPARE(store.daily(QDate(2026, 3, 2), {"Player 1"}).result().streak(QDate(2026, 3, 2)), 2);
        QVERIFY(store.rename({"Bob"}, "Robert").result());
        QCOMPARE(store.load("shared").result()->players[1].name, "Robert");
        QCOMPARE(store.load("with-guest").result()->players[1].name, "Bob");
    }

    void noCutOfTheSecondVersionUndoesARename()
    {
        copyFolder(versionFixture(2, "data-folder"), dataDir());
        const QByteArray sound = bytesOf(database());
        for (qsizetype size = 4096; size < sound.size(); size += 4096) {
            putBytes(database(), sound.first(size));
            QByteArray printed;
            QVERIFY(!forEachStoredGame(dataDir(), [&](const QByteArray& line) { printed += line; }));
            QVERIFY2(printed.contains(R"("name":"Ann")") && !printed.contains("Annie"),
                     QByteArray::number(size / 4096));
        }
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
