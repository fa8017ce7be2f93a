#include "support/suite.h"
#include "ui/widgets/input_guard.h"
#include "ui/window_driver.h"

#include <QPushButton>

namespace wordring::test {

/// No slip of the hand costs a game.
class SlipsTest : public QObject {
    Q_OBJECT

    static const GameRecord& recordOf(WindowDriver& app) { return app.session().game()->record(); }

private slots:
    void quittingAsksOnceAMoveIsMadeAndEnterSaysNo()
    {
        WindowDriver app;
        app.playWrestle("hologram", {{"Ada"}, {"Bo"}});
        app.enter("grammar");
        app.awaitStore();
        app.click("quitButton");
        QCOMPARE(app.text("bannerText"), "End this game now? “Home” keeps it for later.");
        app.press(Qt::Key_Return);
        app.awaitStore();
        QVERIFY(!recordOf(app).isOver() && !app.find("bannerText"));
        app.click("quitButton");
        app.click("acceptButton");
        QTRY_COMPARE(app.text("outcome"), "Game ended early");
    }

    void aWordCutOffByTheClockIsNotTheNextPersonsMove()
    {
        ManualClock time;
        WindowDriver app;
        app.playWrestle("hologram", {{"Ada"}, {"Bo"}, {"Cy"}}, {.clockSeconds = 10});
        app.press(Qt::Key_Return);
        app.type("toma");
        time.advance(std::chrono::seconds(10));
        QTRY_COMPARE(app.text("pausedTitle"), "Bo is next");
        app.typeAhead("to\n");
        time.advance(std::chrono::minutes(1));
        app.awaitStore();
        QCOMPARE(recordOf(app).entryCount(), 1U);
        QCOMPARE(app.text("pausedTitle"), "Bo is next");
        app.typeAhead("\n");
        QCOMPARE(app.text("clock"), "0:10");
        QCOMPARE(app.tiles("chain").size(), 8);
    }

    void peopleAtOneWindowTakeAMoveBackByAgreement()
    {
        WindowDriver app;
        app.playWrestle("hologram", {{"Ada"}, {"Bo"}});
        app.enter("to");
        QTRY_VERIFY(app.find("takeBackButton"));
        app.click("takeBackButton");
        QVERIFY(app.text("bannerText").startsWith("Does everyone agree"));
        app.click("acceptButton");
        QTRY_COMPARE(recordOf(app).entryCount(), 0U);
    }

    void keysTypedAheadSkipNoSummaryAndAnswerNoQuestion()
    {
        ManualClock time;
        WindowDriver app;
        app.playForger("retains", {.rounds = 1, .submissions = 1});
        const std::string id = recordOf(app).id;
        app.enter("stain");
        QTRY_VERIFY(app.find("summaryTitle"));
        app.typeAhead("\n");
        QVERIFY(app.find("summaryTitle"));
        time.advance(afterOwnMove);
        app.typeAhead("\nany\n");
        QVERIFY(app.find("outcome"));
        QCOMPARE(recordOf(app).id, id);
        time.advance(afterOwnMove);
        app.typeAhead("y");
        QVERIFY(recordOf(app).id != id);
    }

    void typingThatNeverPausesGetsThroughInTheEnd()
    {
        ManualClock time;
        WindowDriver app;
        app.playForger("retains", {.rounds = 2, .submissions = 1});
        app.enter("stain");
        QTRY_VERIFY(app.find("summaryTitle"));
        for (int key = 0; key < 8; ++key) {
            app.typeAhead("a\n");
            QVERIFY(app.find("summaryTitle"));
            time.advance(afterOwnMove / 2);
        }
        app.typeAhead("\n");
        QVERIFY(app.find("rack"));
    }

    void helpOpensOverTheGameOnItsRules()
    {
        ManualClock time;
        WindowDriver app;
        app.playWrestle("hologram", {{"Ada"}, {.level = Level::Easy}}, {.clockSeconds = 10});
        app.type("gra");
        app.inDialog([&] { app.press(Qt::Key_F1); },
                     [&] {
                         QCOMPARE(app.text("exampleNote"), "An overlap of 4 scores 4 × 4 = 16");
                         time.advance(std::chrono::minutes(1));
                     });
        app.enter("mmar");
        QTRY_COMPARE(recordOf(app).scores().front(), 16);
    }
};

WORDRING_TEST(SlipsTest)

} // namespace wordring::test

#include "slips_test.moc"
