#include "net/guest_session.h"
#include "net/host_session.h"
#include "support/suite.h"
#include "ui/pages/results_page.h"
#include "ui/window_driver.h"
#include "ui/wrestle/wrestle_board.h"

namespace wordring::test {

using namespace std::chrono_literals;

/// Whole games at the pace that players get, on a clock that the test winds.
class PaceTest : public QObject {
    Q_OBJECT

    static void atNormalPace(Preferences& values) { values.aiPace = AiPace::Normal; }
    static WrestleBoard& boardOf(WindowDriver& app) { return *app.window().findChild<WrestleBoard*>(); }
    static bool showsResults(WindowDriver& app) { return qobject_cast<ResultsPage*>(app.window().page()) != nullptr; }
    static std::size_t movesMade(WindowDriver& app) { return app.session().game()->record().entryCount(); }

    /// Returns how long it took on that clock.
    static std::chrono::milliseconds windUntil(ManualClock& time, const std::function<bool()>& done)
    {
        std::chrono::milliseconds passed{};
        for (; !done() && passed < 10min; passed += 10ms)
            time.advance(10ms);
        return passed;
    }

private slots:
    void aWholeGameUnfoldsEachMoveAndOnlyThenEnds()
    {
        ManualClock time;
        WindowDriver app(atNormalPace);
        app.playWrestle("hologram", {{"Ada"}, {.level = Level::Easy}}, {.rounds = 3, .clockSeconds = 20});
        int turns = 0;
        for (const char* word : {"grammar", "zebra", "xylophone"}) {
            app.enter(word);
            turns += 2;
            QTRY_COMPARE(static_cast<int>(movesMade(app)), turns);
            QCOMPARE(boardOf(app).position().turnsPlayed(), turns - 1);
            QVERIFY(!boardOf(app).awaitsMove() && !showsResults(app));
            const std::size_t letters = app.session().game()->record().as<WrestlePlay>().moves.back().move.word.size();
            QCOMPARE(windUntil(time, [&] { return boardOf(app).position().turnsPlayed() == turns; }),
                     500ms + 70ms * static_cast<int>(letters - 1) + 800ms);
            // Watching the opponent cost none of Ada's time.
            QCOMPARE(app.session().game()->clock().left().value_or(20s), 20s);
        }
        QVERIFY(showsResults(app));
    }

    void cardsUnfoldBeforeLetters()
    {
        ManualClock time;
        WindowDriver app(atNormalPace);
        const Opponent flipper = [](const GameRecord&, int, Seed, const std::stop_token&) {
            return Move{{Card::Flip}, "ox"};
        };
        const GameRecord record{.players = {{.level = Level::Easy}, {"Ada"}}, .play = WrestlePlay{{.start = "oat"}}};
        app.session().open(std::make_unique<GameController>(ClaimedGame{record}, app.session().dictionaries().builtIn(),
                                                            flipper, nullptr));
        QTRY_COMPARE(movesMade(app), 1U);
        time.advance(500ms);
        QCOMPARE(app.text("message"), "Easy uses Flip Word.");
        time.advance(900ms);
        QCOMPARE(app.text("message"), "Easy: an overlap of 1 scores 1×1 = 1");
    }

    void typingAndTakingBackDoNotWaitForTheOpponentsMove()
    {
        ManualClock time;
        WindowDriver app(atNormalPace);
        app.playWrestle("hologram", {{"Ada"}, {.level = Level::Easy}, {.level = Level::Easy}});
        app.enter("grammar");
        QTRY_COMPARE(movesMade(app), 3U);
        app.session().game()->takeBack();
        QTRY_COMPARE(boardOf(app).position().turnsPlayed(), 0);
        time.advance(1min);
        QVERIFY(boardOf(app).awaitsMove());
        app.press(Qt::Key_Return);
        QTRY_COMPARE(movesMade(app), 3U);
        QCOMPARE(boardOf(app).position().turnsPlayed(), 1);
        app.enter("zebra");
        QTRY_COMPARE(movesMade(app), 6U);
    }

    void aGameAmongAisIsShownMoveByMoveThoughItIsOver()
    {
        ManualClock time;
        WindowDriver app(atNormalPace);
        app.playWrestle("hologram", {{.level = Level::Easy}, {.level = Level::Easy}}, {.rounds = 2});
        QTRY_VERIFY(app.session().game()->record().isOver());
        QVERIFY(windUntil(time, [&] { return showsResults(app); }) >= 4 * 1300ms);
        QVERIFY(showsResults(app));
    }

    void theHostsAnimationDoesNotPaceTheTable()
    {
        const ManualClock standsStill;
        WindowDriver ann(atNormalPace);
        net::HostSession host(
            ann.session(), {.players = {{.remote = true}, {.level = Level::Easy}}, .play = WrestlePlay{{.rounds = 2}}});
        QVERIFY(host.listen({.code = "PACE"}));
        net::Guest bob(host.invitation(), "Bob");
        bob.join();
        QTRY_VERIFY(host.host().isFull());
        host.start();
        for (const int turn : {0, 2}) {
            QTRY_VERIFY(bob.game() && std::cmp_equal(bob.game()->record.entryCount(), turn));
            bob.propose({turn, {.word = turn == 0 ? "zygote" : "xylem"}});
        }
        QTRY_VERIFY(bob.game().value().record.isOver());
        QCOMPARE(boardOf(ann).position().turnsPlayed(), 0);
    }

    void theRoundClockEndsTheRoundAndWaitsOutItsSummary()
    {
        ManualClock time;
        WindowDriver app(atNormalPace);
        app.playForger("retains", {.rounds = 2, .clockSeconds = 30});
        QTRY_COMPARE(app.text("clock"), "0:30");
        app.type("sta");
        time.advance(30s);
        QTRY_COMPARE(app.text("summaryNote"), "Time is up. The longest word was “retains”.");
        app.typeAhead("in\n");
        time.advance(1h);
        QVERIFY(app.find("summaryTitle") && !app.find("clock"));
        app.press(Qt::Key_Return);
        QCOMPARE(app.text("clock"), "0:30");
        time.advance(10s);
        QCOMPARE(app.text("clock"), "0:20");
        time.advance(20s);
        QTRY_VERIFY(app.find("summaryTitle"));
        QVERIFY(app.session().game()->record().isOver());
    }

    void aWholeGameOfWordForgerNeedsNoTimeToPass()
    {
        const ManualClock standsStill;
        WindowDriver app(atNormalPace);
        app.playForger("retains", {.rounds = 2, .submissions = 1});
        app.enter("stain");
        QTRY_VERIFY(app.find("summaryTitle"));
        app.click("nextRoundButton");
        app.enter("zz");
        QTRY_VERIFY(app.find("summaryTitle"));
        app.click("nextRoundButton");
        QCOMPARE(app.text("outcome"), "Final score: 8");
    }
};

WORDRING_TEST(PaceTest)

} // namespace wordring::test

#include "pace_test.moc"
