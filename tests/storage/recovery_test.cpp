#include "storage/database/schema.h"
#include "storage/recovery/backups.h"
#include "storage/recovery/salvage.h"
#include "store_checks.h"
#include "support/disk_faults.h"

#include <QDirIterator>
#include <QRandomGenerator>

namespace wordring::test {

class RecoveryTest : public QObject {
    Q_OBJECT

    static constexpr qsizetype pageSize = 4096;
    static constexpr quint64 roomForAFewGames = 250'000;

    std::unique_ptr<QTemporaryDir> m_folder;

    QString dataDir() const { return m_folder->path(); }
    QString database() const { return databasePath(dataDir()); }

    /// Enough for trees of several pages, with a renaming, a game too long for one page, and a deleted one.
    std::vector<GameRecord> storeManyGames() const
    {
        {
            GameStore store(dataDir());
            GameRecord longGame = endlessForger("long");
            longGame.as<ForgerPlay>().played.assign(40, validRound({"rain", "stain", "tin"}));
            longGame.ending = Ending::Finished;
            longGame.endedAt = sampleTime();
            store.add(longGame);
            for (int index = 0; index < 6; ++index) {
                store.add(finishedWrestle("w" + std::to_string(index), Level::Hard, index));
                store.add(finishedForger("f" + std::to_string(index), "Cy", "stain", index));
                store.add(endlessForger("e" + std::to_string(index)));
            }
            store.rename({"Ann"}, "Annie");
            store.remove("w3");
        }
        removeBackups();
        return gamesOnDisk(dataDir());
    }

    void removeBackups() const { QVERIFY(QDir(dataDir() + "/backups").removeRecursively()); }

    void backUpNow() const
    {
        removeBackups();
        QVERIFY(makeBackup(dataDir()));
    }

    /// More games than a nearly full disk has room for are then only in a backup. All but one have ended.
    std::size_t emptyALargeDatabase() const
    {
        constexpr int count = 300;
        {
            GameStore store(dataDir());
            store.add(endlessForger("waiting"));
            store.add(finishedForger("other", "Zoe", "rain"));
            for (int index = 2; index < count; ++index)
                store.save({finishedWrestle(std::to_string(index)), 0});
        }
        backUpNow();
        putBytes(database(), {});
        return count;
    }

    void startAgainWith(const QByteArray& file)
    {
        init();
        putBytes(database(), file);
    }

    /// Uses the store as a window would, and returns what the player is told.
    QString useInAWindow() const
    {
        GameStore store(dataDir());
        const QSignalSpy notice(&store, &GameStore::notice);
        store.unfinished();
        store.history();
        store.save({endlessForger("probe"), 0});
        store.remove("probe").waitForFinished();
        QCoreApplication::processEvents();
        QStringList told;
        for (const QVariantList& arguments : notice)
            told << arguments.first().toString();
        return told.join('\n');
    }

    /// As `wordring-cli games` prints them.
    std::vector<GameRecord> exported(QString* problem = nullptr) const
    {
        std::vector<GameRecord> games;
        const auto read = forEachStoredGame(dataDir(), [&](const QByteArray& line) {
            games.push_back(*recordFromJson(QJsonDocument::fromJson(line).object(), "export"));
        });
        if (problem)
            *problem = read ? QString() : read.error().message;
        return games;
    }

    /// The games with a header or a move among these bytes. It searches for their text, and so owes nothing to the
    /// code under test.
    std::set<std::string> gamesLyingOn(const QByteArray& page) const
    {
        SqlConnection sound(database(), "mode=ro&immutable=1");
        std::set<std::string> ids;
        for (SqlRows rows = sound.query("SELECT id, header FROM games UNION ALL "
                                        "SELECT id, entry FROM games JOIN entries ON game = number");
             rows.next();) {
            if (page.contains(rows.text(1).toUtf8()))
                ids.insert(rows.utf8(0));
        }
        return ids;
    }

    static QString counts(std::size_t recovered, std::size_t lost)
    {
        return QString("Games recovered: %1. Not recovered: %2.").arg(recovered).arg(lost);
    }

private slots:
    void init() { m_folder = std::make_unique<QTemporaryDir>(); }

    void aBadPageCostsOnlyTheGamesOnIt_data()
    {
        QTest::addColumn<int>("version");
        QTest::addColumn<char>("filling");
        QTest::newRow("version 1, with junk") << 1 << '\x0d';
        QTest::newRow("the current version") << databaseVersion << '\0';
    }

    void aBadPageCostsOnlyTheGamesOnIt()
    {
        QFETCH(int, version);
        QFETCH(char, filling);
        if (version == 1)
            putBytes(database(), bytesOf(TESTS_DIR "/fixtures/version-1/data-folder/games.sqlite"));
        const std::vector<GameRecord> games = version == 1 ? gamesOnDisk(dataDir()) : storeManyGames();
        const QByteArray sound = bytesOf(database());
        for (qsizetype start = 0; start < sound.size(); start += pageSize) {
            startAgainWith(sound);
            const std::set<std::string> onPage = gamesLyingOn(sound.sliced(start, pageSize));
            startAgainWith(QByteArray(sound).replace(start, pageSize, QByteArray(pageSize, filling)));
            const QByteArray place = "page " + QByteArray::number(start / pageSize + 1);

            QString problem;
            const std::vector<GameRecord> printed = exported(&problem);
            for (const GameRecord& game : games) {
                // From version 2 on, there is a second copy of each ended game.
                const bool mayBeLost = onPage.contains(game.id) && (version == 1 || !game.isOver());
                QVERIFY2(std::ranges::count(printed, game) == 1 || mayBeLost, place + ", " + game.id.c_str());
            }
            const QString expected = counts(printed.size(), games.size() - printed.size());
            QVERIFY2(problem.isEmpty() ? printed == games : problem.endsWith(expected), place + problem.toUtf8());

            const QString told = useInAWindow();
            // A window that doesn't come upon the page itself hears of it from the check before a backup. That passes
            // only if the page was a free one.
            if (told.isEmpty() && backupFiles(dataDir()).isEmpty()) {
                GameStore store(dataDir());
                const QSignalSpy notice(&store, &GameStore::notice);
                store.add(finishedWrestle("probe"));
                QVERIFY2(store.remove("probe").result(), place);
                QTRY_VERIFY2(notice.size() == 2, place);
                QVERIFY2(
                    notice.last().first().toString().endsWith(counts(0, games.size() - printed.size()).section(' ', 3)),
                    place);
            }
            QVERIFY2(gamesOnDisk(dataDir()) == printed, place + told.toUtf8());
        }
    }

    void aBadByteInTheHeaderCostsNothing()
    {
        GameStore(dataDir()).add(finishedWrestle("w"));
        const QByteArray sound = bytesOf(database());
        // The first byte of each field, and the last too of the longer ones that SQLite or Wordring checks.
        for (const int at :
             {0, 16, 17, 18, 19, 20, 21, 24, 28, 31, 32, 35, 39, 40, 44, 47, 52, 55, 59, 60, 63, 67, 68, 92, 100}) {
            QByteArray damaged = sound;
            damaged[at] = static_cast<char>(~damaged[at]);
            startAgainWith(damaged);
            QVERIFY2(exported() == std::vector{finishedWrestle("w")}, QByteArray::number(at));
            GameStore(dataDir()).add(endlessForger("new"));
            QVERIFY2((exported() == std::vector{finishedWrestle("w"), endlessForger("new")}), QByteArray::number(at));
        }
    }

    void resultsAndTheOrderOfUnfinishedGamesAreRebuilt()
    {
        storeManyGames();
        GameStore(dataDir()).save({endlessForger("e2"), 0});
        removeBackups();
        const auto view = [this] {
            GameStore store(dataDir());
            const History history = historyOf(store);
            QStringList lines;
            for (const ResultRow& row : history.rows)
                lines << QString("%1 %2 %3").arg(history.names[row.name]).arg(row.score).arg(row.rank);
            for (const GameRecord& game : store.unfinished().result())
                lines << QString::fromStdString(game.id + game.players[0].name);
            return lines;
        };
        const QStringList before = view();
        QVERIFY(before.contains("Annie 16 1") && before.indexOf("e2Annie") < before.indexOf("e5Annie"));
        putBytes(database(), bytesOf(database()).replace(0, pageSize, QByteArray(pageSize, '\0')));
        QCOMPARE(view(), before);
    }

    void backupsFillTheGaps_data()
    {
        QTest::addColumn<QString>("damage");
        for (const char* damage : {"text", "cut", "cut short", "empty", "missing", "foreign", "table missing"})
            QTest::newRow(damage) << damage;
    }

    void backupsFillTheGaps()
    {
        QFETCH(QString, damage);
        storeManyGames();
        backUpNow();
        {
            GameStore store(dataDir());
            store.remove("f2");
            store.remove("e2");
            QVERIFY(store.rename({"Cy"}, "Cyril").result());
        }
        const std::vector<GameRecord> games = gamesOnDisk(dataDir());
        if (damage == "text")
            putBytes(database(), QByteArray("not a database ").repeated(500));
        else if (damage.startsWith("cut"))
            QFile::resize(database(), damage == "cut" ? QFileInfo(database()).size() - pageSize : 6000);
        else if (damage == "empty")
            QFile::resize(database(), 0);
        else if (damage == "missing")
            QFile::remove(database());
        else
            runSql(dataDir(), damage == "foreign" ? "PRAGMA application_id = 7" : "DROP TABLE entries");
        const QByteArray damaged = bytesOf(database());

        QString problem;
        QCOMPARE(exported(&problem), games);
        QVERIFY2(problem.contains(counts(games.size(), 0)), qPrintable(problem));
        const QString told = useInAWindow();
        QVERIFY2(told.contains(counts(games.size(), 0)), qPrintable(told));
        QCOMPARE(gamesOnDisk(dataDir()), games);
        if (damage != "missing") {
            const QString setAside =
                QDirIterator(dataDir() + "/damaged", {"games.sqlite"}, QDir::Files, QDirIterator::Subdirectories)
                    .next();
            QVERIFY(told.contains(QDir::toNativeSeparators(setAside)));
            QCOMPARE(bytesOf(setAside), damaged);
        }
        QCOMPARE(useInAWindow(), "");
    }

    void aDeletionReachesADamagedFileAndSparesTheRestOfIt_data()
    {
        QTest::addColumn<bool>("isInTheLog");
        QTest::newRow("in the file") << false;
        QTest::newRow("in the log") << true;
    }

    void aDeletionReachesADamagedFileAndSparesTheRestOfIt()
    {
        QFETCH(bool, isInTheLog);
        GameRecord longGame = finishedForger("long-one", "Leopold", "stain");
        longGame.play = ForgerPlay{{.rounds = std::nullopt}, std::vector(60, validRound({"retina", "satire"}))};
        GameRecord shared = finishedWrestle("shared", std::nullopt);
        shared.players[1] = {.name = "Gwendolyn", .remote = true};
        {
            const QTemporaryDir first;
            GameStore(first.path()).add(finishedForger("kept", "Cy", "train"));
            auto store = std::make_unique<GameStore>(first.path());
            store->add(longGame);
            store->add(shared);
            store->unfinished().waitForFinished();
            if (!isInTheLog)
                store.reset();
            putBytes(database(), bytesOf(databasePath(first.path())));
            if (isInTheLog)
                putBytes(database() + "-wal", bytesOf(databasePath(first.path()) + "-wal"));
        }
        const QString damaged = setAside(dataDir(), 0)->value();
        const auto anyFileHas = [this](const char* text) {
            bool found = false;
            for (QDirIterator files(dataDir(), QDir::Files, QDirIterator::Subdirectories); files.hasNext();)
                found |= bytesOf(files.next()).contains(text);
            return found;
        };
        QCOMPARE(useInAWindow(), counts(3, 0));
        QVERIFY(anyFileHas("satire") && anyFileHas("Gwendolyn"));

        QVERIFY(GameStore(dataDir()).removePlayer({"Leopold"}).result());
        QVERIFY(GameStore(dataDir()).removeGuests().result());
        for (const char* gone : {"long-one", "Leopold", "satire", "Gwendolyn"})
            QVERIFY2(!anyFileHas(gone), gone);
        std::vector<std::string> left;
        const QTemporaryDir noBackups;
        salvageGames(damaged, noBackups.path(), [&](const SalvagedGame& game) { left.push_back(game.record.id); });
        QCOMPARE(left, std::vector<std::string>{"kept"});
        QCOMPARE(gamesOnDisk(dataDir()).size(), 2U);
    }

    void aLockFileThatAKillLeftEmptyHoldsUpNoRecovery()
    {
        GameStore(dataDir()).add(finishedWrestle("w"));
        putBytes(database(), {});
        putBytes(database() + ".lock", {});
        putBytes(database() + ".lock.rmlock", {});
        QVERIFY(GameStore(dataDir()).load("w").result());
    }

    void aDatabaseIsNeverSetAsideOnTopOfAnother()
    {
        const auto setOneAside = [this] {
            putBytes(database(), "damaged");
            return setAside(dataDir(), setAsideCount(dataDir()));
        };
        const QString first = setOneAside()->value();
        QVERIFY(setOneAside() && QFileInfo(first).dir().removeRecursively());
        QVERIFY(setOneAside());
        QCOMPARE(awaitingRecovery(dataDir()).size(), 2);
    }

    void anEmptyFileIsReportedWithoutABackupToo()
    {
        putBytes(database(), {});
        const QString told = useInAWindow();
        QVERIFY2(told.contains("has become empty") && told.contains("without a trace"), qPrintable(told));
    }

    void clearingReachesAGameThatWasUnfinishedInTheBackup()
    {
        GameStore(dataDir()).add(freshWrestle("w"));
        GameStore(dataDir()).add(endlessForger("f"));
        backUpNow();
        GameStore(dataDir()).save({finishedWrestle("w"), 0});
        QVERIFY(GameStore(dataDir()).clearHistory().result());
        putBytes(database(), {});
        QCOMPARE(exported(), std::vector{endlessForger("f")});
    }

    void deletedGamesOnFreePagesStayDeleted()
    {
        storeManyGames();
        {
            // As an SQLite that doesn't wipe them would have left version 1.
            SqlConnection connection(database(), "mode=rw");
            connection.run("PRAGMA secure_delete = OFF");
            for (const char* table : {"exports", "entries", "results", "games"})
                connection.run(std::string("DELETE FROM ") + table);
        }
        QVERIFY(bytesOf(database()).contains("hologram"));
        QCOMPARE(salvageGames(database(), dataDir(), [](const SalvagedGame&) {}).recovered, 0);
    }

    void movesInTheLogOfACrashAreRecovered()
    {
        const QTemporaryDir crashed;
        GameStore(crashed.path()).add(endlessForger("f"));
        GameStore store(crashed.path());
        auto [record, claim] = *store.claim("f").result();
        playWord(store, record, "rain");
        const GameRecord committed = record;
        playWord(store, record, "stain");
        putBytes(database(), bytesOf(databasePath(crashed.path())).replace(0, pageSize, QByteArray(pageSize, 'x')));
        QByteArray log = bytesOf(databasePath(crashed.path()) + "-wal");
        log.back() = static_cast<char>(~log.back());
        putBytes(database() + "-wal", log);
        QCOMPARE(GameStore(dataDir()).unfinished().result(), std::vector{committed});
    }

    void anOpenGameReplacesItsOlderCopyFromABackup()
    {
#ifdef Q_OS_WIN
        QSKIP("Windows lets nobody delete an open database");
#endif
        GameStore(dataDir()).add(endlessForger("f"));
        GameStore store(dataDir());
        auto [record, claim] = *store.claim("f").result();
        playWord(store, record, "rain");
        for (const char* suffix : {"", "-wal", "-shm"})
            QVERIFY(QFile::remove(database() + suffix));
        playWord(store, record, "stain");
        QCOMPARE(gamesOnDisk(dataDir()), std::vector{record});
    }

    void aRecoveryThatWasCutShortIsTakenUpAgain()
    {
        const std::vector<GameRecord> games = storeManyGames();
        QVERIFY(setAside(dataDir(), 0));
        QCOMPARE(useInAWindow(), counts(games.size(), 0));
        QCOMPARE(gamesOnDisk(dataDir()), games);
    }

    void aBackupThatCannotBeChangedIsKeptAndTheChangeRemembered_data()
    {
        QTest::addColumn<QString>("obstacle");
        QTest::addColumn<bool>("getsAnotherChance");
        for (const char* obstacle : {"busy", "newer format"}) {
            QTest::addRow("%s until the recovery", obstacle) << obstacle << false;
            QTest::addRow("%s for a while", obstacle) << obstacle << true;
        }
    }

    void aBackupThatCannotBeChangedIsKeptAndTheChangeRemembered()
    {
        QFETCH(QString, obstacle);
        QFETCH(bool, getsAnotherChance);
        storeManyGames();
        backUpNow();
        const QString backup = backupFiles(dataDir()).value(0);
        // No newer backup can be written either.
        QVERIFY(QDir().mkdir(backup + ".partial"));
        {
            SqlConnection other(backup, "mode=rw");
            other.run(obstacle == "busy" ? "BEGIN IMMEDIATE" : "PRAGMA user_version = 99");
            {
                GameStore store(dataDir());
                QVERIFY(store.rename({"Cy"}, "Cyril").result() && store.remove("long").result());
            }
            other.run("PRAGMA user_version = " + std::to_string(databaseVersion));
        }
        QVERIFY(bytesOf(backup).contains(R"("id":"long")"));
        if (getsAnotherChance) {
            GameStore(dataDir()).unfinished();
            QVERIFY(!bytesOf(backup).contains(R"("id":"long")"));
        }
        const std::vector<GameRecord> games = gamesOnDisk(dataDir());
        putBytes(database(), {});
        QCOMPARE(exported(), games);
        useInAWindow();
        QCOMPARE(gamesOnDisk(dataDir()), games);
    }

    void aFileOpenedAgainOutlivesItsPendingDeletion()
    {
        GameStore(dataDir()).add(finishedWrestle("file"));
        SqlConnection other(backupFiles(dataDir()).value(0), "mode=rw");
        const SqlTransaction busy(other, SqlTransaction::Mode::Write);
        QVERIFY(GameStore(dataDir()).remove("file").result());
        GameStore(dataDir()).add(finishedWrestle("file"));
        QCOMPARE(*GameStore(dataDir()).load("file").result(), finishedWrestle("file"));
    }

    void aRenameWhileTheRecoveryWaitsForSpaceLosesNoGame()
    {
        WORDRING_NEEDS(canCauseDiskFaults, whyNoDiskFaults);
        const std::size_t count = emptyALargeDatabase();
        {
            const FullDisk nearlyFull(roomForAFewGames);
            GameStore store(dataDir());
            store.add(finishedWrestle("meanwhile"));
            store.add(finishedForger("and then", "Zoe", "rain"));
            QVERIFY(store.rename({"Ann"}, "Zoe").result());
        }
        QVERIFY(!awaitingRecovery(dataDir()).isEmpty());
        useInAWindow();
        QCOMPARE(gamesOnDisk(dataDir()).size(), count + 2);
        QCOMPARE(GameStore(dataDir()).statistics({"Zoe"}).result()->games[wrestleKind].games, int(count) - 1);
    }

    void clearingHoldsWhileARecoveryWaits_data()
    {
        QTest::addColumn<bool>("backedUp");
        QTest::newRow("games in a backup") << true;
        QTest::newRow("games in the damaged file") << false;
    }

    void clearingHoldsWhileARecoveryWaits()
    {
        QFETCH(bool, backedUp);
        WORDRING_NEEDS(canCauseDiskFaults, whyNoDiskFaults);
        emptyALargeDatabase();
        if (!backedUp) {
            putBytes(database(), bytesOf(backupFiles(dataDir()).value(0)).replace(0, 6, "broken"));
            removeBackups();
        }
        {
            const FullDisk nearlyFull(roomForAFewGames);
            GameStore store(dataDir());
            QVERIFY(store.clearHistory().result());
            store.add(finishedWrestle("afterwards"));
        }
        QVERIFY(!awaitingRecovery(dataDir()).isEmpty());
        useInAWindow();
        QCOMPARE(gamesOnDisk(dataDir()), (std::vector{finishedWrestle("afterwards"), endlessForger("waiting")}));
    }

    void theExportSaysThatARecoveryWaits()
    {
        std::vector<GameRecord> games = storeManyGames();
        QVERIFY(setAside(dataDir(), 0));
        QString problem;
        QCOMPARE(exported(&problem), games);
        QVERIFY2(problem.contains(counts(games.size(), 0)), qPrintable(problem));
    }

    void noCutUndoesARenameThatTheBackupHas()
    {
        {
            GameStore store(dataDir());
            store.add(finishedWrestle("over"));
            store.add(endlessForger("waiting"));
            store.rename({"Ann"}, "Zoe");
        }
        backUpNow();
        const std::vector<GameRecord> games = gamesOnDisk(dataDir());
        const QByteArray backup = bytesOf(backupFiles(dataDir()).value(0));
        const QByteArray sound = bytesOf(database());
        for (qsizetype size = pageSize; size < sound.size(); size += pageSize) {
            startAgainWith(sound.first(size));
            QDir(dataDir()).mkdir("backups");
            putBytes(dataDir() + "/backups/games-2020-01-01.sqlite", backup);
            QVERIFY2(exported() == games, QByteArray::number(size / pageSize));
        }
    }

    void aLostLogUndoesNoDeletionOrRename()
    {
        storeManyGames();
        const QTemporaryDir crashed;
        std::vector<GameRecord> games;
        {
            GameStore store(dataDir());
            store.unfinished().waitForFinished();
            // A reader keeps the changes from leaving the log.
            SqlConnection reader(database(), "mode=ro");
            const SqlTransaction reading(reader, SqlTransaction::Mode::Read);
            reader.number("SELECT count(*) FROM games");
            QVERIFY(store.remove("f1").result() && store.rename({"Cy"}, "Cyril").result());
            games = gamesOnDisk(dataDir());
            copyFolder(dataDir(), crashed.path());
        }
        QVERIFY(QFile::remove(databasePath(crashed.path()) + "-wal"));
        QCOMPARE(gamesOnDisk(crashed.path()), games);
        QVERIFY(!GameStore(crashed.path()).load("f1").result());
        QCOMPARE(gamesOnDisk(crashed.path()), games);
    }

    void threeBackupsAreKeptAndNoneIsMadeByLooking()
    {
        GameStore(dataDir()).add(endlessForger("f"));
        const QString todays = backupFiles(dataDir()).value(0);
        const auto old = [this](int day) { return dataDir() + QString("/backups/games-2020-01-0%1.sqlite").arg(day); };
        QVERIFY(QFile::copy(todays, old(1)) && QFile::copy(todays, old(2)) && QFile::rename(todays, old(3)));
        GameStore(dataDir()).unfinished();
        QCOMPARE(backupFiles(dataDir()), (QStringList{old(3), old(2), old(1)}));

        GameStore store(dataDir());
        store.add(finishedWrestle("w"));
        QTRY_COMPARE(backupFiles(dataDir()), (QStringList{todays, old(3), old(2)}));
        QCOMPARE(SqlConnection(todays, "mode=ro").number("SELECT count(*) FROM games"), 2);
    }

    void closingBacksUpTheGamesOfAShortVisit()
    {
        GameStore(dataDir()).add(finishedWrestle("first"));
        GameStore(dataDir()).add(finishedWrestle("second"));
        QCOMPARE(SqlConnection(backupFiles(dataDir()).value(0), "mode=ro").number("SELECT count(*) FROM games"), 2);
    }

    void scatteredBadBytesNeverInventAGame()
    {
        const std::size_t count = storeManyGames().size();
        const QByteArray sound = bytesOf(database());
        QRandomGenerator random(1);
        for (int trial = 0; trial < 8; ++trial) {
            QByteArray damaged = sound;
            for (int bytes = 0; bytes < 300; ++bytes)
                damaged[random.bounded(int(damaged.size()))] = static_cast<char>(random.generate());
            putBytes(database(), damaged);
            const SalvageReport report = salvageGames(database(), dataDir(), [](const SalvagedGame& game) {
                QCOMPARE(game.record.scores().size(), game.record.players.size());
            });
            QVERIFY(report.recovered > 0 && std::cmp_less_equal(report.recovered, count));
        }
    }
};

WORDRING_TEST(RecoveryTest)

} // namespace wordring::test

#include "recovery_test.moc"
