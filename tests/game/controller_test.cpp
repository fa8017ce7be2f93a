#include "game/forger_controller.h"
#include "game/new_game.h"
#include "game/review_job.h"
#include "game/wrestle_controller.h"
#include "rules/dealer.h"
#include "support/lexicons.h"
#include "support/suite.h"

#include <QSignalSpy>
#include <QTemporaryDir>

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

    static std::unique_ptr<WrestleController> wrestleGame(std::vector<Player> players, WrestleSettings settings,
                                                          const std::shared_ptr<const Lexicon>& lexicon = fullLexicon())
    {
        settings.start = "hologram";
        const GameRecord record{.players = std::move(players), .play = WrestlePlay{settings}};
        return std::make_unique<WrestleController>(ClaimedGame{record}, lexicon, std::make_shared<WrestleAi>(lexicon),
                                                   nullptr);
    }

private slots:
    void aWordIsOnDiskBeforeItIsShown()
    {
        const QTemporaryDir folder;
        GameStore store(folder.path());
        ForgerController game(store.add(forgerGame({})), fullLexicon(), &store);
        std::size_t onDisk = 0;
        connect(&game, &ForgerController::judged, this, [&] {
            GameStore reader(folder.path());
            onDisk = reader.load(game.record().id).result()->forger().played.front().submissions.size();
        });
        QSignalSpy judged(&game, &ForgerController::judged);
        game.begin();
        game.submit("  ");
        game.submit("Stain");
        QCOMPARE(game.state().total, 0);
        QVERIFY(judged.wait());
        QCOMPARE(judged.size(), 1);
        QCOMPARE(onDisk, 1U);
        QCOMPARE(game.state().total, 10);
    }

    void roundsFollowTheSeedAndTheGameEndsOnce()
    {
        const ForgerSettings settings{.rounds = 2, .submissions = 1};
        ForgerController game({forgerGame(settings)}, fullLexicon(), nullptr);
        QSignalSpy roundEnded(&game, &ForgerController::roundEnded);
        QSignalSpy ended(&game, &GameController::ended);
        game.begin();
        game.submit("rain");
        game.submit("stain");
        QVERIFY(roundEnded.wait());
        game.nextRound();
        QCOMPARE(game.state().round.rack, dealRack(*fullLexicon(), settings, Seed{7}, 1));
        game.endRound();
        game.quit();
        QVERIFY(ended.wait());
        QCOMPARE(ended.size(), 1);
        QCOMPARE(game.record().scores(), std::vector{4});
        QVERIFY(game.record().isRanked());
    }

    void anEndlessGameRanksWithoutItsUnseenRack()
    {
        const QTemporaryDir folder;
        GameStore store(folder.path());
        ForgerController game(store.add(forgerGame({.rounds = std::nullopt, .submissions = 1})), fullLexicon(), &store);
        QSignalSpy ended(&game, &GameController::ended);
        game.begin();
        game.submit("rain");
        game.quit();
        QVERIFY(ended.wait());
        const GameRecord stored = *store.load(game.record().id).result();
        QCOMPARE(stored.entryCount(), 1U);
        QVERIFY(stored.isRanked());
    }

    void onlyTheMoverMayMove()
    {
        const auto game = wrestleGame({{"Ada"}, {"Bo"}}, {});
        QSignalSpy refused(game.get(), &WrestleController::refused);
        QSignalSpy shown(game.get(), &WrestleController::turnShown);
        game->begin();
        QVERIFY(!game->submit(1, {{}, "grammar"}));
        QVERIFY(!game->submit(0, {}));
        QVERIFY(game->submit(0, {{Card::Flip}, "played"}));
        QCOMPARE(refused.size(), 1);
        QVERIFY(game->submit(0, {{}, "grammar"}));
        QVERIFY(!game->submit(0, {{}, "married"}));
        QCOMPARE(game->position().turnsPlayed(), 0);
        QVERIFY(shown.wait());
        QVERIFY(game->position().hand(0).has(Card::Flip));
    }

    void anOpponentsMoveUnfoldsCardsFirst()
    {
        MoveReveal reveal;
        QStringList steps;
        connect(&reveal, &MoveReveal::advanced, this,
                [&] { steps << QString::number(reveal.shown().cards.size()) + reveal.shown().word.c_str(); });
        QSignalSpy finished(&reveal, &MoveReveal::finished);
        reveal.setPace(AiPace::Fast);
        reveal.start({{Card::Flip}, "ox"});
        QVERIFY(finished.wait());
        QCOMPARE(steps, QStringList({"1", "1o", "1ox"}));
    }

    void aLateAnswerIsDropped()
    {
        const auto game = wrestleGame({{.kind = SeatKind::Expert}, {"Ada"}}, {});
        QSignalSpy ended(game.get(), &GameController::ended);
        game->begin();
        game->quit();
        QVERIFY(ended.wait());
        QThreadPool::globalInstance()->waitForDone();
        QCoreApplication::processEvents();
        QCOMPARE(game->record().entryCount(), 0U);
    }

    void theClockPassesTheTurn()
    {
        const auto game = wrestleGame({{"Ada"}, {"Bo"}}, {.clockSeconds = 1});
        QSignalSpy shown(game.get(), &WrestleController::turnShown);
        game->begin();
        QVERIFY(shown.wait());
        QVERIFY(game->position().turns().front().move.isPass());
        QCOMPARE(game->mover().name, "Bo");
    }

    void theClockStopsWhileTheGameIsClosed()
    {
        const QTemporaryDir folder;
        GameStore store(folder.path());
        const GameRecord record{
            .id = newGameId(), .players = {{"Ada"}, {"Bo"}}, .play = WrestlePlay{{.clockSeconds = 60, .start = "ox"}}};
        {
            WrestleController game(store.add(record), fullLexicon(), nullptr, &store);
            game.begin();
            QVERIFY(QSignalSpy(&game.clock(), &TurnClock::ticked).wait());
        }
        const ClaimedGame saved = *store.claim(record.id).result();
        const auto left = saved.record.wrestle().clockLeft;
        QVERIFY(left && *left <= 59s);
        WrestleController game(saved, fullLexicon(), nullptr, &store);
        game.setPaused(true);
        game.begin();
        QCOMPARE(game.clock().left(), left);
    }

    void everyonePassesOnceWordsRunOut()
    {
        const auto game = wrestleGame({{.kind = SeatKind::Hard}, {"Ada"}}, {.rounds = 2}, lexiconOf({"grammar"}));
        QSignalSpy ended(game.get(), &GameController::ended);
        game->begin();
        QVERIFY(ended.wait());
        QCOMPARE(game->record().scores(), std::vector({16, 0}));
    }

    void aReviewCanBeCancelledAndResumed()
    {
        const GameRecord record{.players = {{}, {}},
                                .play = WrestlePlay{{.rounds = 1, .start = "ab"}, {{{{}, "cd"}}, {{{}, "abc"}}}}};
        ReviewJob job(record, std::make_shared<WrestleAi>(lexiconOf({"abc", "cd", "xy"})));
        job.resume();
        job.cancel();
        QThreadPool::globalInstance()->waitForDone();
        QCoreApplication::processEvents();
        QVERIFY(job.reviews().empty());
        job.resume();
        QTRY_VERIFY(job.isComplete());
        QVERIFY(job.reviews().front().pointsLost > 0);
    }

    void dailiesDifferByDayAndRematchesRotate()
    {
        const QDate day(2027, 1, 1);
        QCOMPARE(dailySetup(GameKind::Wrestle, day).daily, "2027-01-01");
        QVERIFY(dailySetup(GameKind::Wrestle, day).seed != dailySetup(GameKind::Wrestle, day.addDays(1)).seed);
        std::vector<Player> players{{}, {.kind = SeatKind::Hard}, {.kind = SeatKind::Hard}, {}};
        nameSeats(players, "Ada");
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
