#include "ai/opponent.h"
#include "game/game_controller.h"
#include "game/new_game.h"
#include "rules/forger/rack_dealer.h"
#include "storage/database/database_file.h"
#include "storage/identity.h"
#include "support/lexicons.h"
#include "support/suite.h"

#include <QSemaphore>
#include <QSignalSpy>
#include <QTemporaryDir>
#include <QThreadPool>

namespace wordring::test {

using namespace std::chrono_literals;

class ControllerTest : public QObject {
    Q_OBJECT

    static GameRecord forgerGame(ForgerSettings settings)
    {
        return {.id = newGameId(),
                .seed = Seed{7},
                .players = {{"Ada"}},
                .play = ForgerPlay{settings, {{.rack = "retains"}}}};
    }

    static GameRecord wrestleGame(std::vector<Player> players, WrestleSettings settings = {})
    {
        settings.start = "hologram";
        return {.id = newGameId(), .players = std::move(players), .play = WrestlePlay{settings}};
    }

    static Dictionary builtIn() { return {fullLexicon()}; }

    /// Lets every AI that was asked answer, and every change be saved and signalled.
    static void settle()
    {
        for (int pass = 0; pass < 8; ++pass) {
            QCoreApplication::processEvents();
            QThreadPool::globalInstance()->waitForDone();
        }
    }

private slots:
    void aWordIsOnDiskBeforeItIsShown()
    {
        const QTemporaryDir folder;
        GameStore store(folder.path());
        GameController game(store.add(forgerGame({})), builtIn(), {}, &store);
        game.begin();
        QVERIFY(QSignalSpy(&game, &LiveGame::changed).wait());
        // While another connection holds the database, the save can't finish.
        SqlConnection rival(databasePath(folder.path()), "mode=rw");
        std::optional<SqlTransaction> inTheWay(std::in_place, rival, SqlTransaction::Mode::Write);
        QSignalSpy changed(&game, &LiveGame::changed);
        QVERIFY(game.submit(0, {.word = "stain"}));
        QVERIFY(!changed.wait(200));
        QCOMPARE(game.record().scores(), std::vector{0});
        inTheWay.reset();
        QVERIFY(changed.wait());
        QCOMPARE(game.record().scores(), std::vector{10});
        QCOMPARE(GameStore(folder.path()).load(game.record().id).result()->scores(), std::vector{10});
    }

    void roundsFollowTheSeedAndTheGameEndsOnce()
    {
        const ForgerSettings settings{.rounds = 2, .submissions = 1};
        GameController game({forgerGame(settings)}, builtIn(), {}, nullptr);
        const QSignalSpy ended(&game, &LiveGame::ended);
        game.begin();
        QVERIFY(game.submit(0, {.word = "rain"}));
        // Nobody has seen the next rack yet.
        QVERIFY(!game.submit(0, {.word = "stain"}));
        settle();
        QCOMPARE(game.record().as<ForgerPlay>().played.at(1).rack, dealRack(*fullLexicon(), settings, Seed{7}, 1));
        QVERIFY(game.submit(0, {}));
        game.quit();
        settle();
        QCOMPARE(ended.size(), 1);
        QCOMPARE(game.record().scores(), std::vector{4});
        QVERIFY(game.record().isRanked());
    }

    void anEndlessGameRanksWithoutItsUntouchedRack()
    {
        const QTemporaryDir folder;
        GameStore store(folder.path());
        GameController game(store.add(forgerGame({.rounds = std::nullopt, .submissions = 1})), builtIn(), {}, &store);
        QSignalSpy ended(&game, &LiveGame::ended);
        game.begin();
        game.submit(0, {.word = "rain"});
        game.quit();
        QVERIFY(ended.wait());
        const GameRecord stored = *store.load(game.record().id).result();
        QCOMPARE(stored.entryCount(), 1U);
        QVERIFY(stored.isRanked());
    }

    void onlyTheMoverMayMove()
    {
        GameController game({wrestleGame({{"Ada"}, {"Bo"}})}, builtIn(), {}, nullptr);
        const QSignalSpy refused(&game, &LiveGame::refused);
        game.begin();
        QVERIFY(!game.submit(1, {{}, "grammar"}));
        QVERIFY(game.submit(0, {}) && game.submit(0, {{Card::Flip}, "played"}));
        QCOMPARE(refused.size(), 2);
        QVERIFY(game.submit(0, {{}, "grammar"}));
        QVERIFY(!game.submit(0, {{}, "married"}) && !game.submit(1, {{}, "married"}));
        QCOMPARE(game.record().entryCount(), 0U);
        settle();
        QCOMPARE(game.record().scores(), (std::vector{16, 0}));
        QVERIFY(positionOf(game.record()).hand(0).has(Card::Flip));
    }

    /// The turn that the AI was asked about comes round again, so only cancelling keeps its old answer out.
    void aLateAnswerIsDropped()
    {
        QSemaphore asked;
        QSemaphore mayAnswer;
        const Opponent slow = [&](const GameRecord& view, int, Seed, const std::stop_token&) {
            asked.release();
            mayAnswer.acquire();
            return Move{.word = positionOf(view).chain().letters() == "hologrammar" ? "married" : "pebble"};
        };
        GameController game({wrestleGame({{"Ada"}, {.level = Level::Easy}})}, builtIn(), slow, nullptr);
        game.begin();
        game.submit(0, {.word = "grammar"});
        QTRY_COMPARE(asked.available(), 1);
        game.takeBack();
        QTRY_COMPARE(game.record().entryCount(), 0U);
        game.submit(0, {.word = "ramp"});
        QTRY_COMPARE(game.record().entryCount(), 1U);
        // The first to have waited is the first to go on.
        mayAnswer.release();
        QTest::qWait(100);
        mayAnswer.release();
        settle();
        QCOMPARE(game.record().as<WrestlePlay>().moves.at(1).move.word, "pebble");
    }

    void aCancelledJobIsStoppedAndItsAnswerDropped()
    {
        BackgroundJob job;
        std::atomic<bool> sawStop = false;
        int answers = 0;
        QSemaphore cancelled;
        job.start(
            [&](const std::stop_token& stop) {
                cancelled.acquire();
                return sawStop = stop.stop_requested();
            },
            [&](const Outcome<bool>&) { ++answers; });
        job.cancel();
        cancelled.release();
        settle();
        QVERIFY(sawStop);
        QCOMPARE(answers, 0);
    }

    void anAiThatFailsSaysSoAndTheGameGoesOn_data()
    {
        QTest::addColumn<bool>("throws");
        QTest::addColumn<QString>("cause");
        QTest::newRow("a refused move") << false << "grams: inflection";
        QTest::newRow("an exception") << true << "out of luck";
    }

    void anAiThatFailsSaysSoAndTheGameGoesOn()
    {
        QFETCH(const bool, throws);
        QFETCH(const QString, cause);
        const Opponent broken = [throws](const GameRecord&, int, Seed, const std::stop_token&) {
            return throws ? throw std::runtime_error("out of luck") : Move{.word = "grams"};
        };
        GameController game({wrestleGame({{.level = Level::Easy}, {"Ada"}})}, builtIn(), broken, nullptr);
        const QSignalSpy notices(&game, &LiveGame::notice);
        game.begin();
        QTRY_VERIFY(game.record().awaits(1));
        QCOMPARE(notices.size(), 1);
        QVERIFY(notices[0][0].toString().contains(cause));
    }

    void anAiIsNotShownTheSeedOrARivalsWords()
    {
        GameRecord race = forgerGame({.rounds = 1, .submissions = 1});
        race.players.push_back({.level = Level::Easy});
        race.as<ForgerPlay>().played[0].submissions = {{"stain", Verdict::Ok, 0}};
        std::optional<GameRecord> seen;
        const Opponent spy = [&](const GameRecord& view, int, Seed, const std::stop_token&) {
            seen = view;
            return Move{.word = "stain"};
        };
        GameController game({race}, builtIn(), spy, nullptr);
        game.begin();
        QTRY_VERIFY(game.record().isOver());
        QVERIFY(!seen.value().seed && seen.value().as<ForgerPlay>().played[0].submissions.empty());
        QCOMPARE(game.record().scores(), (std::vector{10, 10}));
    }

    void theClockPassesTheTurnUnlessItIsHeld()
    {
        ManualClock time;
        GameController game({wrestleGame({{"Ada"}, {"Bo"}}, {.clockSeconds = 30})}, builtIn(), {}, nullptr);
        game.begin();
        settle();
        time.advance(29s);
        game.holdClock(true);
        time.advance(1h);
        game.holdClock(false);
        QCOMPARE(game.clock().left(), 1s);
        time.advance(1s);
        settle();
        QVERIFY(game.record().as<WrestlePlay>().moves.at(0).move.isPass());
        QCOMPARE(game.clock().left(), 30s);
    }

    void theClockStopsWhileTheGameIsClosed()
    {
        ManualClock time;
        const QTemporaryDir folder;
        GameStore store(folder.path());
        const GameRecord record = wrestleGame({{"Ada"}, {"Bo"}}, {.clockSeconds = 60});
        {
            GameController game(store.add(record), builtIn(), {}, &store);
            game.begin();
            QTRY_VERIFY(game.clock().left());
            time.advance(1500ms);
        }
        time.advance(1h);
        GameController game(*store.claim(record.id).result(), builtIn(), {}, &store);
        game.begin();
        QTRY_COMPARE(game.clock().left(), 58500ms);
    }

    void everyonePassesOnceWordsRunOut()
    {
        const Dictionary words{lexiconOf({"grammar"})};
        GameController game({wrestleGame({{.level = Level::Hard}, {"Ada"}}, {.rounds = 2})}, words,
                            opponentUsing(std::make_shared<WrestleAi>(words.lexicon)), nullptr);
        QSignalSpy ended(&game, &LiveGame::ended);
        game.begin();
        QVERIFY(ended.wait());
        QCOMPARE(game.record().scores(), std::vector({16, 0}));
    }

    void dailiesDifferByDayAndRematchesRotate()
    {
        const QDate day(2027, 1, 1);
        QCOMPARE(dailySetup(wrestleKind, day).daily, "2027-01-01");
        QVERIFY(dailySetup(wrestleKind, day).seed != dailySetup(wrestleKind, day.addDays(1)).seed);
        std::vector<Player> players{{}, {.level = Level::Hard}, {.level = Level::Hard}, {}};
        nameSeats(players, {"Ada"});
        const GameRecord again = rematchSetup({.players = players, .play = WrestlePlay{}}, Seed{1});
        QStringList names;
        for (const Player& player : again.players)
            names << player.name.c_str();
        QCOMPARE(names, QStringList({"Hard AI", "Hard AI 2", "Player 2", "Ada"}));
    }
};

WORDRING_TEST(ControllerTest)

} // namespace wordring::test

#include "controller_test.moc"
