#include "store_checks.h"
#include "system/timestamps.h"

namespace wordring::test {

class GameStoreTest : public QObject {
    Q_OBJECT

    std::unique_ptr<QTemporaryDir> m_folder;
    std::unique_ptr<GameStore> m_store;

#ifdef Q_OS_WIN
    QString dataDir() const { return m_folder->filePath("däta ł#%20"); }
#else
    QString dataDir() const { return m_folder->filePath("däta ?#%20"); }
#endif

    /// Of the first person at this computer; 0 if the game doesn't rank.
    int rankAfter(const GameRecord& record)
    {
        m_store->add(record);
        const std::optional<GameNumber> game = m_store->numberOf(record.id).result();
        for (const ResultRow& row : historyOf(*m_store).rows) {
            if (row.game == game && !row.remote)
                return row.rank;
        }
        return -1;
    }

    bool isPersonalBest(const std::string& id) { return !m_store->personalBests(id).result().empty(); }

    /// Played for ten minutes from `start`.
    void addDaily(QDate day, const QDateTime& start, Ending ending = Ending::Finished, const std::string& name = "Ann")
    {
        const std::string date = day.toString(Qt::ISODate).toStdString();
        GameRecord record = finishedForger(name + date, name, "rain");
        record.daily = date;
        record.ending = ending;
        record.startedAt = timestampFromMilliseconds(start.toMSecsSinceEpoch());
        record.endedAt = timestampFromMilliseconds(start.addSecs(600).toMSecsSinceEpoch());
        m_store->add(record);
    }

    /// The first seat wins 16–9, and the rest is passed.
    static GameRecord fiveRoundWrestle(const std::string& id, std::optional<Level> bob, int minutes = 0)
    {
        GameRecord record = finishedWrestle(id, bob, minutes);
        record.as<WrestlePlay>().settings.rounds = 5;
        record.as<WrestlePlay>().moves.resize(10);
        return record;
    }

private slots:
    void init()
    {
        m_folder = std::make_unique<QTemporaryDir>();
        m_store = std::make_unique<GameStore>(dataDir());
    }

    void cleanup() { m_store.reset(); }

    void touchesNothingUntilAsked()
    {
        m_store.reset();
        QVERIFY(!QFileInfo::exists(dataDir()));
    }

    void everyKindOfChangeIsOnDiskWhenItsFutureFinishes()
    {
        GameRecord start = freshWrestle("w");
        start.as<WrestlePlay>().settings.rounds = 99;
        auto [record, claim] = m_store->add(start);
        auto& moves = record.as<WrestlePlay>().moves;
        Random random(Seed{1});
        for (int step = 0; step < 60; ++step) {
            std::size_t firstChanged = moves.size();
            if (random.percent(20)) {
                moves.resize(firstChanged = random.below(moves.size() + 1));
                record.unranked.insert(UnrankedReason::TakeBack);
            } else if (random.percent(20)) {
                record.clockLeft = std::chrono::milliseconds(step);
                record.players[1].name = std::to_string(step);
            } else {
                moves.push_back({{.word = std::string(step + 1, 'm')}});
            }
            m_store->save({record, firstChanged}).waitForFinished();
            QCOMPARE(gamesOnDisk(dataDir()), std::vector{record});
        }
    }

    void aSaveWritesOnlyTheEntriesThatChanged()
    {
        GameRecord start = endlessForger("f");
        start.as<ForgerPlay>().played.resize(50, validRound({}));
        auto [record, claim] = m_store->add(start);
        m_store->unfinished().waitForFinished();
        runSql(dataDir(), "CREATE TABLE written (position)");
        runSql(dataDir(), "CREATE TRIGGER log AFTER INSERT ON entries BEGIN "
                          "INSERT INTO written VALUES (new.position); END");
        record.as<ForgerPlay>().played.back().submissions.push_back({"rain", Verdict::Ok});
        record.as<ForgerPlay>().played.push_back(validRound({}));
        m_store->save({record, 49}).waitForFinished();
        QCOMPARE(runSql(dataDir(), "SELECT sum(position) FROM written"), 49 + 50);
        QCOMPARE(gamesOnDisk(dataDir()), std::vector{record});
    }

    void savesThatWaitTogetherShareACommitAndOvertakeNoQuestion()
    {
        auto [record, claim] = m_store->add(endlessForger("f"));
        m_store->unfinished().waitForFinished();
        runSql(dataDir(), "CREATE TABLE commits (number)");
        runSql(dataDir(),
               "CREATE TRIGGER log AFTER UPDATE OF stamp ON games BEGIN INSERT INTO commits VALUES (1); END");
        SqlConnection other(databasePath(dataDir()), "mode=rw");
        QFuture<Outcome<GameRecord>> midway;
        {
            // This holds up the first commit.
            const SqlTransaction held(other, SqlTransaction::Mode::Write);
            for (std::size_t round = 1; round <= 20; ++round) {
                record.as<ForgerPlay>().played.push_back(validRound({}));
                m_store->save({record, round});
                midway = round == 10 ? m_store->load("f") : midway;
            }
        }
        QCOMPARE(midway.result()->entryCount(), 11U);
        QCOMPARE(*m_store->load("f").result(), record);
        QVERIFY(runSql(dataDir(), "SELECT count(*) BETWEEN 1 AND 3 FROM commits") == 1);
    }

    void severalGamesWaitAcrossARestart()
    {
        GameRecord first = m_store->add(endlessForger("first")).record;
        const ClaimedGame second = m_store->add(freshWrestle("second"));
        m_store->add(finishedWrestle("over"));
        first.as<ForgerPlay>().played.push_back(validRound({"rain"}));
        m_store->save({first, 1});
        m_store = nullptr;
        m_store = std::make_unique<GameStore>(dataDir());
        QCOMPARE(m_store->unfinished().result(), (std::vector{first, second.record}));
        QCOMPARE(m_store->claim("first").result()->record, first);
        QVERIFY(!m_store->claim("over").result());
        QVERIFY(!m_store->load("unknown").result());
    }

    void resultsAreWrittenOnceForEachHuman()
    {
        const QSignalSpy changed(m_store.get(), &GameStore::historyChanged);
        const GameRecord over = finishedWrestle("w", std::nullopt);
        {
            const ClaimedGame game = m_store->add(freshWrestle("w", std::nullopt));
            m_store->save({over, 0});
            m_store->save({over, 2});
        }
        m_store->save({over, 0});
        m_store->add(freshWrestle("w"));
        m_store->add(finishedWrestle("against-ai"));
        QCOMPARE(historyOf(*m_store).rows.size(), 3);
        QCOMPARE(*m_store->load("w").result(), over);
        QTRY_VERIFY(!changed.isEmpty());
    }

    void aGameDoesNotEndWithoutItsResults()
    {
        QSignalSpy failed(m_store.get(), &GameStore::savingFailed);
        const ClaimedGame game = m_store->add(freshWrestle("w"));
        m_store->unfinished().waitForFinished();
        runSql(dataDir(), "CREATE TRIGGER refuse BEFORE INSERT ON results BEGIN SELECT raise(ABORT, 'no'); END");
        m_store->save({finishedWrestle("w"), 0});
        QVERIFY(failed.wait());
        QCOMPARE(gamesOnDisk(dataDir()), std::vector{game.record});
    }

    void ranksCompareLikeWithLike()
    {
        QCOMPARE(rankAfter(finishedForger("1", "Ann", "stain", 1)), 1);
        QCOMPARE(rankAfter(finishedForger("2", "Bob", "rain", 2)), 2);
        QCOMPARE(rankAfter(finishedForger("3", "Ann", "saint", 3)), 1);
        QCOMPARE(rankAfter(finishedForger("4", "Bob", "train", 4)), 1);
        // Neither a first result nor a tie is a personal best.
        QVERIFY(!isPersonalBest("1") && !isPersonalBest("3") && isPersonalBest("4"));
        QCOMPARE(rankAfter(finishedForger("5", "Cy", "tin", 5)), 5);
        std::vector<int> ranks;
        for (const ResultRow& row : historyOf(*m_store).rows)
            ranks.push_back(row.rank);
        QCOMPARE(ranks, (std::vector{1, 1, 1, 4, 5}));

        const std::vector<std::function<void(GameRecord&)>> differences{
            [](GameRecord& game) { game.as<ForgerPlay>().settings.level = LetterLevel::Hard; },
            [](GameRecord& game) { game.as<ForgerPlay>().settings.rounds.reset(); },
            [](GameRecord& game) { game.as<ForgerPlay>().settings.submissions = 2; },
            [](GameRecord& game) { game.dictionary = {"ff", "list.txt"}; },
            [](GameRecord& game) { game.as<ForgerPlay>().settings.hiddenWord = true; },
            [](GameRecord& game) { game.as<ForgerPlay>().settings.gentle = true; },
            [](GameRecord& game) { game.as<ForgerPlay>().settings.clockSeconds = 60; },
            [](GameRecord& game) { game.daily = "2026-03-01"; },
            [](GameRecord& game) { game.daily = "2026-03-02"; }};
        for (std::size_t index = 0; index < differences.size(); ++index) {
            GameRecord record = finishedForger("other" + std::to_string(index), "Cy", "a");
            differences[index](record);
            QCOMPARE(rankAfter(record), 1);
        }
        QCOMPARE(historyOf(*m_store).categories.size(), 1 + differences.size());

        GameRecord laterEdition = finishedForger("later edition", "Cy", "a");
        laterEdition.dictionary.id = "fedcba";
        QVERIFY(rankAfter(laterEdition) > 5);
    }

    void aGameThatIsOpenEndsUnderItsPlayersNewName()
    {
        const ClaimedGame game = m_store->add(freshWrestle("w"));
        GameStore otherWindow(dataDir());
        m_store->unfinished().waitForFinished();
        QVERIFY(otherWindow.rename({"Ann"}, "Zoe").result());
        m_store->save({finishedWrestle("w"), 0});
        QCOMPARE(historyOf(*m_store).names, std::vector<QString>{"Zoe"});
        QCOMPARE(m_store->load("w").result()->players[0].name, "Zoe");
    }

    void everySeatGetsAResultAndOnlyPeopleAreListed()
    {
        m_store->add(finishedWrestle("w", Level{5}));
        QCOMPARE(historyOf(*m_store).rows.size(), 1U);
        QCOMPARE(runSql(dataDir(), "SELECT score FROM results WHERE level = '5' AND player IS NULL"), 9);
        QCOMPARE(historyOf(*m_store).categories.at(0).opposition, std::vector{std::optional(Level{5})});
    }

    void theRatingFollowsHowAGameStoodWhenItWasGivenUp()
    {
        GameRecord second = fiveRoundWrestle("second", Level::Easy, -5);
        std::swap(second.players[0], second.players[1]);
        second.as<WrestlePlay>().settings.fresh = true;
        const auto behind = [&](const std::string& id, int minutes, const std::function<void(GameRecord&)>& change) {
            GameRecord game = fiveRoundWrestle(id, Level::Hard, minutes);
            std::swap(game.players[0], game.players[1]);
            change(game);
            return game;
        };
        const auto hintAt = [](const std::optional<Scoreline>& scoreline) {
            return [scoreline](GameRecord& game) {
                game.unranked = {UnrankedReason::Hint};
                game.firstHelp = scoreline;
            };
        };
        const auto quit = [](GameRecord& game) {
            game.as<WrestlePlay>().moves.resize(4);
            game.ending = Ending::Quit;
        };
        for (const GameRecord& game :
             {second, fiveRoundWrestle("won", Level{4}), finishedWrestle("short"),
              fiveRoundWrestle("friend", std::nullopt), behind("quit", 1, quit),
              behind("hinted", 2, hintAt(Scoreline{8, {12, 3}})),
              behind("hinted ahead", 3, hintAt(Scoreline{8, {3, 12}})), behind("hinted long ago", 4, hintAt({})),
              behind("retry", 5, [](GameRecord& retry) { retry.unranked = {UnrankedReason::Retry}; })})
            m_store->add(game);
        const std::vector<RatedGame> games = m_store->ratedGames(wrestleKind, {"Ann"}).result();
        QCOMPARE(games.size(), 4U);
        QVERIFY(games[0].fresh && games[0].ownScore == 9 && games[0].otherScore == 16);
        QVERIFY(games[1].level == Level{4} && games[1].isWon() && !games[1].fresh);
        QVERIFY(games[2].forfeited && games[2].ownScore == 9);
        QVERIFY(games[3].forfeited && games[3].ownScore == 3 && games[3].otherScore == 12);
        // The short game ranks, though it is not rated.
        QCOMPARE(m_store->statistics({"Ann"}).result()->against[PlayerKind::Hard].played, 3);
    }

    void waitingForAnAnswerDoesNotLetItJumpTheQueue()
    {
        for (int game = 0; game < 30; ++game)
            m_store->add(endlessForger(std::to_string(game)));
        QCOMPARE(m_store->unfinished().result().size(), 30U);
    }

    void wrestleBoardsFollowOppositionAndNotTheDeal()
    {
        m_store->add(finishedWrestle("hard"));
        GameRecord second = finishedWrestle("second-seat");
        std::swap(second.players[0], second.players[1]);
        second.as<WrestlePlay>().settings.start = "program";
        QCOMPARE(rankAfter(second), 2);
        second.id = "easy";
        second.players[0].level = Level::Easy;
        QCOMPARE(rankAfter(second), 1);
    }

    void markedGamesStayInTheHistoryUnranked()
    {
        GameRecord quit = finishedForger("quit", "Ann", "retains");
        quit.ending = Ending::Quit;
        GameRecord hinted = finishedForger("hinted", "Ann", "stain");
        hinted.unranked = {UnrankedReason::Hint};
        m_store->add(quit);
        m_store->add(hinted);
        QVERIFY(!isPersonalBest("hinted"));
        QCOMPARE(rankAfter(finishedForger("plain", "Ann", "rain")), 1);
        const auto rows = historyOf(*m_store).rows;
        QVERIFY(rows.at(0).marks.quit() && rows[0].rank == 0);
        QVERIFY(rows.at(1).marks.has(UnrankedReason::Hint) && rows[1].rank == 0);
    }

    void anImportNeverOverwritesAndIsStoredOnce()
    {
        const GameRecord own = m_store->add(freshWrestle("w")).record;
        GameRecord file = finishedWrestle("w");
        file.unranked = {UnrankedReason::Imported};
        for (int opened = 0; opened < 2; ++opened) {
            GameRecord copy = file;
            copy.id = GameStore::idForImport(file);
            m_store->add(copy);
        }
        QCOMPARE(*m_store->load("w").result(), own);
        QCOMPARE(historyOf(*m_store).rows.size(), 1);
        QCOMPARE(m_store->statistics({"Ann"}).result()->games[wrestleKind].games, 0);
    }

    void remoteHumansHaveRowsButAreNotThisPerson()
    {
        GameRecord record = finishedWrestle("w", std::nullopt);
        record.players[0].remote = true;
        QCOMPARE(rankAfter(record), 2);
        const std::vector<ResultRow> rows = historyOf(*m_store).rows;
        QCOMPARE(rows.size(), 2);
        QVERIFY(rows[0].remote && rows[0].seat == 0 && rows[0].score == 16 && rows[0].endedAt == sampleTime());
        QVERIFY(!rows[1].remote && rows[1].seat == 1 && rows[1].score == 9);
        QCOMPARE(m_store->statistics({"Ann"}).result()->games[wrestleKind].games, 0);
        QCOMPARE(m_store->statistics({"Bob"}).result()->games[wrestleKind].games, 1);
    }

    void statisticsAddUp()
    {
        m_store->add(finishedForger("1", "Ann", "retains", 2));
        m_store->add(finishedForger("2", "Ann", "tin", 1));
        m_store->add(finishedWrestle("won"));
        GameRecord lost = finishedWrestle("lost");
        std::swap(lost.players[0], lost.players[1]);
        m_store->add(lost);
        GameRecord quit = freshWrestle("quit", Level::Easy);
        quit.ending = Ending::Quit;
        m_store->add(quit);
        GameRecord race = finishedForger("race", "Cy", "rain");
        race.players.push_back({"Easy AI", Level::Easy});
        race.ending = Ending::Finished;
        m_store->add(race);
        QCOMPARE(m_store->statistics({"Cy"}).result()->against[PlayerKind::Easy].played, 0);

        Statistics statistics = *m_store->statistics({"Ann"}).result();
        QCOMPARE(statistics.games[forgerKind].games, 2);
        QCOMPARE(statistics.games[forgerKind].bestWord, "retains");
        QCOMPARE(std::pair(statistics.games[forgerKind].earned, statistics.games[forgerKind].possible),
                 std::pair(15LL, 60LL));
        QCOMPARE(statistics.games[forgerKind].trend.at(0).value, 10);
        QCOMPARE(statistics.games[forgerKind].trend.at(1).value, 40);
        QCOMPARE(statistics.games[wrestleKind].games, 3);
        QCOMPARE(statistics.games[wrestleKind].bestWord, "grammar");
        QCOMPARE(statistics.games[wrestleKind].longestOverlap, 4);
        const Statistics::Tally hard = statistics.against[PlayerKind::Hard];
        QVERIFY(hard.won == 1 && hard.played == 2);
        QCOMPARE(statistics.against[PlayerKind::Easy].played, 0);
    }

    void eachPlayerHasAFirstTryAndAStreak()
    {
        const QDate today(2026, 3, 1);
        const auto noonOf = [](QDate day) { return QDateTime(day, QTime(12, 0)); };
        addDaily(today.addDays(-3), noonOf(today.addDays(-3)), Ending::Quit);
        addDaily(today.addDays(-2), QDateTime(today.addDays(-2), QTime(23, 55)));
        addDaily(today.addDays(-1), noonOf(today.addDays(-1)));
        DailyStatus status = m_store->daily(today, {"Ann"}).result();
        QVERIFY(!status.firstTry(forgerKind));
        QCOMPARE(status.streak(today), 2);
        QCOMPARE(status.streak(today.addDays(1)), 0);

        addDaily(today, noonOf(today));
        GameRecord again = finishedForger("again", "Ann", "retains");
        again.daily = "2026-03-01";
        QCOMPARE(rankAfter(again), 0);
        status = m_store->daily(today, {"Ann"}).result();
        QCOMPARE(status.firstTry(forgerKind)->id, "Ann2026-03-01");
        QCOMPARE(status.nextOpen(), wrestleKind);
        QCOMPARE(status.streak(today), 3);

        QVERIFY(!m_store->daily(today, {"Bob"}).result().isDone(forgerKind));
        again.id = "Bob's first";
        again.players[0].name = "Bob";
        QCOMPARE(rankAfter(again), 1);
    }

    void eachLanguageHasAFirstTry()
    {
        GameRecord game = finishedForger("en", "Ann", "rain");
        game.daily = "2026-03-01";
        QCOMPARE(rankAfter(game), 1);
        game.id = game.dictionary.language = "es";
        QCOMPARE(rankAfter(game), 1);
        game.id = "es again";
        QCOMPARE(rankAfter(game), 0);
    }

    void aStreakIsTheSameInEveryTimeZone()
    {
#ifdef Q_OS_WIN
        QSKIP("Windows takes its time zone from no variable");
#endif
        const auto restore =
            qScopeGuard([before = qgetenv("TZ")] { before.isNull() ? qunsetenv("TZ") : qputenv("TZ", before); });
        const QDate today(2026, 3, 4);
        qputenv("TZ", "EST5");
        addDaily(today.addDays(-2), QDateTime(today.addDays(-1), QTime(1, 0)));
        addDaily(today.addDays(-1), QDateTime(today.addDays(-1), QTime(22, 0)));
        addDaily(today, QDateTime(today, QTime(22, 0)));
        for (const char* zone : {"EST5", "GMT0", "HST10"}) {
            QCOMPARE(m_store->unfinished().result().size(), 0U);
            qputenv("TZ", zone);
            QCOMPARE(m_store->daily(today, {"Ann"}).result().streak(today), 2);
        }
        m_store.reset();
        putBytes(databasePath(dataDir()), bytesOf(databasePath(dataDir())).replace(0, 6, "broken"));
        QCOMPARE(GameStore(dataDir()).daily(today, {"Ann"}).result().streak(today), 2);
    }

    void aPastDayCanBePlayedButMendsNoStreak()
    {
        const QDateTime now(QDate(2026, 3, 1), QTime(12, 0));
        addDaily(now.date().addDays(-2), now.addDays(-2));
        addDaily(now.date(), now);
        addDaily(now.date().addDays(-1), now);
        const DailyStatus status = m_store->daily(now.date(), {"Ann"}).result();
        QCOMPARE(status.days.size(), 3U);
        QCOMPARE(status.streak(now.date()), 1);
    }

    void theQuickExportIsTheStoredGameEvenAfterARename()
    {
        m_store->add(finishedWrestle("1", std::nullopt));
        m_store->add(finishedWrestle("2", std::nullopt));
        m_store->add(finishedForger("3", R"("players":[])", "rain"));
        m_store->add(finishedForger("4", R"("players":[])", "tin"));
        GameRecord swapped = finishedWrestle("5", std::nullopt);
        std::swap(swapped.players[0], swapped.players[1]);
        m_store->add(swapped);
        QVERIFY(m_store->rename({"Bob"}, "Zoe").result());
        QCOMPARE(runSql(dataDir(), "SELECT count(*) FROM exports"), 5);
        std::vector<GameRecord> stored;
        for (const char* id : {"1", "2", "3", "4", "5"})
            stored.push_back(*m_store->load(id).result());
        QCOMPARE(stored[1].players[1].name, "Zoe");
        QCOMPARE(gamesOnDisk(dataDir()), stored);
        runSql(dataDir(), "UPDATE exports SET record = substr(record, 1, 99)");
        QCOMPARE(gamesOnDisk(dataDir()), stored);
    }

    void namesAreKeptAsTypedAndRenamedEverywhere()
    {
        m_store->add(finishedWrestle("over"));
        m_store->add(freshWrestle("waiting"));
        QString name = "Ann";
        for (const std::string& next : awkwardNames()) {
            QVERIFY(m_store->rename({std::exchange(name, next.c_str()).toStdString()}, next.c_str()).result());
            QCOMPARE(historyOf(*m_store).names, std::vector{name});
            for (const GameRecord& record : gamesOnDisk(dataDir()))
                QCOMPARE(record.players[0].name, next);
        }
        QVERIFY(!m_store->rename({name.toStdString()}, " ").result());
        QVERIFY(!m_store->rename({name.toStdString()}, QString(41, 'a')).result());
        m_store->add(finishedWrestle("ann"));
        QVERIFY(m_store->rename({name.toStdString()}, "Ann").result());
        QCOMPARE(m_store->statistics({"Ann"}).result()->games[wrestleKind].games, 2);
    }

    void deletingAndClearingSpareUnfinishedGames()
    {
        const GameRecord waiting = m_store->add(endlessForger("waiting")).record;
        m_store->add(finishedForger("1", "Bob", "rain"));
        const ClaimedGame shown = m_store->add(finishedWrestle("2"));
        QVERIFY(m_store->remove("2").result());
        m_store->save({shown.record, 0});
        QCOMPARE(historyOf(*m_store).names, std::vector<QString>{"Bob"});
        QVERIFY(m_store->clearHistory().result());
        QVERIFY(historyOf(*m_store).categories.empty());
        QCOMPARE(gamesOnDisk(dataDir()), std::vector{waiting});
        QCOMPARE(runSql(dataDir(), "SELECT count(*) FROM entries"), 1);
    }

    void aPlayerIsFoundByIdWhateverTheName()
    {
        const Player ann{.name = "Ann", .id = newPlayerId()};
        GameRecord game = fiveRoundWrestle("before", Level::Hard);
        game.players[0] = ann;
        m_store->add(game);
        QVERIFY(m_store->rename(ann, "Zoe").result());
        // Another window still knows her as Ann, while a new Ann has come.
        game.id = "after";
        m_store->add(game);
        m_store->add(fiveRoundWrestle("new", Level::Hard));
        QCOMPARE(m_store->ratedGames(wrestleKind, ann).result().size(), 2U);
        QCOMPARE(m_store->load("after").result()->players[0].name, "Zoe");
        QCOMPARE(m_store->load("after").result()->players[0].id, ann.id);
        QCOMPARE(m_store->ratedGames(wrestleKind, {"Ann"}).result().size(), 1U);
    }

    void deletingOneResultLeavesTheOthers()
    {
        GameRecord game = finishedWrestle("w", std::nullopt);
        game.players[1].remote = true;
        m_store->add(game);
        QVERIFY(m_store->removeResult("w", 1).result());
        const History history = historyOf(*m_store);
        QCOMPARE(history.names, std::vector<QString>{"Ann"});
        QCOMPARE(history.rows.at(0).rivalScore, 9);
        game.players[1].name.clear();
        QCOMPARE(gamesOnDisk(dataDir()), std::vector{game});
        QVERIFY(m_store->removeResult("w", 0).result());
        QVERIFY(gamesOnDisk(dataDir()).empty());
    }

    void removingTheGuestsLeavesTheHouseholdsGames()
    {
        GameRecord hosted = finishedWrestle("hosted", std::nullopt);
        hosted.players[1] = {"Ann", std::nullopt, true};
        GameRecord watched = finishedWrestle("watched", std::nullopt);
        watched.players = {{"Cy", std::nullopt, true}, {"Di", std::nullopt, true}};
        GameRecord handedOver = finishedWrestle("handed over", Level::Easy);
        handedOver.unranked = {UnrankedReason::HandedOver};
        handedOver.players[1].name = "Max AI";
        const GameRecord own = finishedWrestle("own");
        GameRecord lesson = freshWrestle("unfinished lesson");
        lesson.players = watched.players;
        GameRecord waiting = freshWrestle("waiting");
        waiting.players = hosted.players;
        for (const GameRecord& game : {hosted, watched, handedOver, own, lesson, waiting})
            m_store->add(game);
        QVERIFY(m_store->removeGuests().result());
        hosted.players[1].name = handedOver.players[1].name = "";
        QCOMPARE(gamesOnDisk(dataDir()), (std::vector{hosted, handedOver, own, waiting}));
        QCOMPARE(historyOf(*m_store).rows.size(), 3U);
    }

    void aPlayerWhoIsPlayingInAnotherWindowIsNotRemoved()
    {
        ClaimedGame game = m_store->add(endlessForger("f"));
        m_store->add(finishedWrestle("w", std::nullopt));
        m_store->unfinished().waitForFinished();
        QVERIFY(!GameStore(dataDir()).removePlayer({"Ann"}).result());
        QVERIFY(m_store->removePlayer({"Ann"}).result());
        playWord(*m_store, game.record, "rain");
        QVERIFY(m_store->unfinished().result().empty());
        QCOMPARE(m_store->localPlayers().result(), std::vector<Player>{{"Bob"}});
    }

    void onlyKnownLocalVolumesGetAWriteAheadLog()
    {
        QVERIFY(isLocalVolume("ext4", "/dev/sda1") && isLocalVolume("NTFS", R"(\\?\Volume{1b3b1146}\)"));
        for (const char* type : {"nfs", "nfs4", "cifs", "smb3", "smbfs", "afs", "9p", "fuse.sshfs", "vboxsf", ""})
            QVERIFY2(!isLocalVolume(type, "server:/home"), type);
        QVERIFY(!isLocalVolume("NTFS", R"(\\server\pupils)"));
    }

    void onlyOneWindowHasAGame()
    {
        GameStore other(dataDir());
        auto [record, claim] = m_store->add(endlessForger("f"));
        playWord(*m_store, record, "rain");
        QVERIFY(other.claim("f").result().error().message.contains("another window"));
        QVERIFY(!other.remove("f").result());
        claim.reset();
        m_store->unfinished().waitForFinished();
        QCOMPARE(other.claim("f").result()->record, record);
    }
};

WORDRING_TEST(GameStoreTest)

} // namespace wordring::test

#include "game_store_test.moc"
