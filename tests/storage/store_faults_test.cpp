#include "store_checks.h"
#include "support/disk_faults.h"

namespace wordring::test {

class StoreFaultsTest : public QObject {
    Q_OBJECT

    std::unique_ptr<QTemporaryDir> m_folder;

    QString dataDir() const { return m_folder->path(); }
    QString database() const { return databasePath(dataDir()); }

    void storeGames(const std::vector<GameRecord>& games) const
    {
        GameStore store(dataDir());
        for (const GameRecord& game : games)
            store.add(game);
    }

    /// Plays on through a fault that lasts as long as `fault`, and checks that everything is saved afterwards.
    template <typename Fault>
    void playThrough(std::unique_ptr<Fault> fault, const GameRecord& waiting)
    {
        GameStore store(dataDir());
        QSignalSpy failed(&store, &GameStore::savingFailed);
        QSignalSpy caughtUp(&store, &GameStore::savingCaughtUp);
        auto [record, claim] = *store.claim(waiting.id).result();
        playWord(store, record, "rain");
        playWord(store, record, "stain");
        claim.reset();
        const GameRecord over = store.add(finishedWrestle("over")).record;
        QCOMPARE(store.unfinished().result(), std::vector{record});
        QCOMPARE(store.claim(record.id).result()->record, record);
        QCOMPARE(*store.load("over").result(), over);
        QTRY_VERIFY(!failed.isEmpty());
        QVERIFY(failed.first().first().toString().contains("games.sqlite"));
        QVERIFY(caughtUp.isEmpty());

        fault.reset();
        QVERIFY(caughtUp.wait(10'000));
        QCOMPARE(gamesOnDisk(dataDir()), (std::vector{record, over}));
        QCOMPARE(historyOf(store).rows.size(), 1);
    }

private slots:
    void init() { m_folder = std::make_unique<QTemporaryDir>(); }

    void diskFullAtLaunch()
    {
        WORDRING_NEEDS(canCauseDiskFaults, whyNoDiskFaults);
        storeGames({endlessForger("f")});
        playThrough(std::make_unique<FullDisk>(), endlessForger("f"));
    }

    void diskFullAfterACrash()
    {
        WORDRING_NEEDS(canCauseDiskFaults, whyNoDiskFaults);
        const QTemporaryDir crashed;
        GameStore store(crashed.path());
        store.add(endlessForger("f"));
        store.unfinished().waitForFinished();
        for (const char* suffix : {"", "-wal", "-shm"})
            QVERIFY(QFile::copy(databasePath(crashed.path()) + suffix, database() + suffix));
        playThrough(std::make_unique<FullDisk>(), endlessForger("f"));
    }

    void readOnlyFolder()
    {
        WORDRING_NEEDS(canCauseDiskFaults, whyNoDiskFaults);
        storeGames({endlessForger("f")});
        playThrough(std::make_unique<ReadOnlyFolder>(dataDir()), endlessForger("f"));
    }

    void databaseLockedByAnotherProgram()
    {
        storeGames({endlessForger("f")});
        SqlConnection other(database(), "mode=rw");
        playThrough(std::make_unique<SqlTransaction>(other, SqlTransaction::Mode::Write), endlessForger("f"));
    }

    void diskFillsInTheMiddleOfACommit()
    {
        WORDRING_NEEDS(canCauseDiskFaults, whyNoDiskFaults);
        GameStore store(dataDir());
        QSignalSpy failed(&store, &GameStore::savingFailed);
        auto [record, claim] = store.add(endlessForger("f"));
        playWord(store, record, "rain");
        {
            const FullDisk full(QFileInfo(database() + "-wal").size() + 5000);
            playWord(store, record, "stain");
        }
        QVERIFY(failed.wait());
        record.as<ForgerPlay>().played.push_back(validRound({"tin"}));
        store.save({record, 1}).waitForFinished();
        QCOMPARE(gamesOnDisk(dataDir()), std::vector{record});
    }

    void theFolderCantBeCreatedUntilJustBeforeQuitting()
    {
        const QString blocked = m_folder->filePath("file");
        putBytes(blocked, "x");
        {
            GameStore store(blocked);
            store.add(endlessForger("f"));
            QCOMPARE(store.unfinished().result().size(), 1);
            QVERIFY(QFile::remove(blocked));
        }
        QCOMPARE(gamesOnDisk(blocked), std::vector{endlessForger("f")});
    }

    void twoWindowsThatCouldNotLockKeepBothGames()
    {
        WORDRING_NEEDS(canCauseDiskFaults, whyNoDiskFaults);
        storeGames({endlessForger("f")});
        GameStore first(dataDir());
        GameStore second(dataDir());
        auto readOnly = std::make_unique<ReadOnlyFolder>(dataDir());
        ClaimedGame one = *first.claim("f").result();
        ClaimedGame two = *second.claim("f").result();
        readOnly.reset();
        playWord(first, one.record, "rain");
        one.claim.reset();
        first.unfinished().waitForFinished();
        playWord(second, two.record, "stain");
        playWord(second, two.record, "tin");
        const std::vector<GameRecord> games = gamesOnDisk(dataDir());
        QCOMPARE(games.size(), 2);
        QCOMPARE(games[0], one.record);
        QCOMPARE(games[1].play, two.record.play);
    }

    void damageFoundLaterLosesNoGameInEitherWindow()
    {
        storeGames({finishedWrestle("old")});
        const qint64 page = *runSql(dataDir(), "SELECT rootpage FROM sqlite_master WHERE name = 'categories'");
        putBytes(database(), bytesOf(database()).replace((page - 1) * 4096, 4096, QByteArray(4096, '\x55')));

        GameStore playing(dataDir());
        auto [record, claim] = playing.add(endlessForger("f"));
        playWord(playing, record, "rain");
        GameStore browsing(dataDir());
        QSignalSpy notice(&browsing, &GameStore::notice);
        QCOMPARE(historyOf(browsing).rows.size(), 1);
        QTRY_COMPARE(notice.size(), 2);
        QCOMPARE(notice.last().first().toString(), "Games recovered: 2. Not recovered: 0.");
        playWord(playing, record, "stain");
        QCOMPARE(gamesOnDisk(dataDir()), (std::vector{finishedWrestle("old"), record}));
    }

    void aDeletedDatabaseIsMadeAgain()
    {
#ifdef Q_OS_WIN
        QSKIP("Windows lets nobody delete an open database");
#endif
        GameStore store(dataDir());
        auto [record, claim] = store.add(endlessForger("f"));
        playWord(store, record, "rain");
        for (const char* suffix : {"", "-wal", "-shm"})
            QVERIFY(QFile::remove(database() + suffix));
        record.as<ForgerPlay>().played.push_back(validRound({}));
        store.save({record, 1}).waitForFinished();
        QCOMPARE(gamesOnDisk(dataDir()), std::vector{record});
    }

    void aDamagedRowCostsOnlyItsGame_data()
    {
        QTest::addColumn<QString>("sql");
        for (const char* sql : {"UPDATE games SET header = '{' WHERE number = 1",
                                R"(UPDATE games SET header = replace(header, '"rounds":3', '"rounds":0'))",
                                R"(UPDATE games SET header = replace(header, '"rounds":3', '"rounds":1'))",
                                "UPDATE entries SET entry = x'00ff' WHERE game = 1",
                                "UPDATE entries SET entry = replace(entry, 'married', 'grammar')",
                                R"(UPDATE entries SET entry = replace(entry, '"verdict":"ok",', ''))",
                                "DELETE FROM entries WHERE game = 1 AND position = 0",
                                "DELETE FROM entries WHERE game = 1 AND position = 1"}) {
            QTest::newRow(sql) << sql;
        }
    }

    void aDamagedRowCostsOnlyItsGame()
    {
        QFETCH(QString, sql);
        GameRecord wrestle = freshWrestle("w");
        wrestle.play = finishedWrestle("w").play;
        wrestle.as<WrestlePlay>().settings.rounds = 3;
        storeGames({wrestle, endlessForger("f")});
        runSql(dataDir(), sql.toStdString());

        GameStore store(dataDir());
        const QSignalSpy notice(&store, &GameStore::notice);
        QCOMPARE(store.unfinished().result(), std::vector{endlessForger("f")});
        QVERIFY(store.claim("w").result().error().message.startsWith("Saved game 1 is damaged: "));
        QTRY_COMPARE(notice.size(), 1);
    }
};

WORDRING_TEST(StoreFaultsTest)

} // namespace wordring::test

#include "store_faults_test.moc"
