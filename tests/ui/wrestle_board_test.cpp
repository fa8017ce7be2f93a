#include "ai/levels.h"
#include "game/new_game.h"
#include "support/sample_games.h"
#include "support/suite.h"
#include "ui/theme/look.h"
#include "ui/tiles/tile_canvas.h"
#include "ui/widgets/word_list_view.h"
#include "ui/window_driver.h"
#include "ui/wrestle/staircase.h"
#include "ui/wrestle/wrestle_text.h"

#include <QApplication>
#include <QClipboard>
#include <QListView>

namespace wordring::test {

class WrestleBoardTest : public QObject {
    Q_OBJECT

    /// The letters of the top row of tiles.
    static QString chainIn(const WindowDriver& app)
    {
        QString letters;
        for (const QString& name : app.tiles("chain")) {
            if (!name.endsWith("in your word"))
                letters += name.front();
        }
        return letters;
    }

    static void playBestWord(WindowDriver& app)
    {
        LiveGame& game = *app.session().game();
        const Wrestle position = positionOf(game.record());
        game.submit(position.seatToMove(),
                    rankByReply(*game.lexicon(), position, inoffensiveWords, 20, Seed{}).at(0).move);
    }

private slots:
    void aLongMarkLeavesTheWholeWordInView()
    {
        const WindowDriver app;
        const auto picture = [](const QString& word, const QString& mark) {
            WordListView list;
            list.setFixedSize(list.minimumSizeHint() * 1.4);
            list.setRows({{.text = word, .note = "Easy", .points = mark}});
            return list.grab().toImage();
        };
        const QImage shown = picture("lemonades", "left a rare word open");
        QVERIFY(shown != picture("lemonaded", "left a rare word open"));
        QVERIFY(shown != picture("lemonades", "left a rare word shut"));
    }

    void whoStartsAlternatesFromHome()
    {
        WindowDriver app;
        for (const bool personStarts : {true, false, true}) {
            app.click("wrestlePlay");
            const GameRecord& record = app.session().game()->record();
            QCOMPARE(record.players[0].isHuman(), personStarts);
            QTRY_COMPARE(record.entryCount(), personStarts ? 0U : 1U);
            playBestWord(app);
            QTRY_VERIFY(record.entryCount() >= 2);
            app.window().showHome();
        }
    }

    void aHintOrATakeBackWhileBehindIsRatedAsALoss_data()
    {
        QTest::addColumn<QString>("button");
        QTest::newRow("hint") << "hintButton";
        QTest::newRow("take-back") << "takeBackButton";
    }

    void aHintOrATakeBackWhileBehindIsRatedAsALoss()
    {
        QFETCH(QString, button);
        WindowDriver app;
        GameRecord record = freshWrestle("behind", Level::Easy);
        record.players[0] = app.session().preferences().values().player.asPlayer();
        record.dictionary = {};
        record.play = WrestlePlay{{.start = "hologram"},
                                  {{{.word = "zoo"}}, {{.word = "zoom"}}, {{.word = "ox"}}, {{.word = "oxide"}}}};
        app.session().store().add(record);
        app.session().resume(record.id);
        QTRY_VERIFY(app.find("hintButton"));
        app.click(button);
        QVERIFY(app.text("bannerText").endsWith("You are behind, so it counts as a loss for your rating."));
        app.click("acceptButton");
        QTRY_COMPARE(app.session().game()->record().firstHelp, (Scoreline{4, {0, 13}}));
        app.session().game()->quit();
        QTRY_VERIFY(app.text("standing").endsWith("Rated as a loss."));
        QVERIFY(app.text("rating").startsWith("Provisional rating "));
    }

    void aWinByTheTricksOffersFreshWordsOnce()
    {
        WindowDriver app;
        const auto winByTrick = [&] {
            app.playWrestle("submarine", {{}, {.level = Level::Lowest}}, {.rounds = 1});
            app.enter("marine");
            QTRY_VERIFY(app.text("outcome").startsWith("You win"));
        };
        winByTrick();
        QVERIFY(app.text("bannerText").contains("Fresh words"));
        app.click("acceptButton");
        QTRY_COMPARE(app.text("subtitle"), "Round 1 of 1 · Fresh words");
        app.restart();
        winByTrick();
        QVERIFY(!app.text("bannerText").contains("Fresh words"));
    }

    void thePreviewAndTheRefusalSayWhyAWordMayNotOverlapSoFar()
    {
        WindowDriver app;
        app.playWrestle("shipyard", {{"Ada"}, {"Bo"}}, {.fresh = true});
        app.type("yard");
        QCOMPARE(app.text("message"), "Ada: an overlap of 4, but it adds no letter yet");
        app.press(Qt::Key_Return);
        QCOMPARE(app.text("message"), "yard adds no letter. With Fresh words, a word must add one.");
        app.type("stick");
        QCOMPARE(app.text("message"), "Ada: an overlap of 4 scores 4×4 = 16");

        app.playWrestle("quick", {{"Ada"}, {"Bo"}}, {.fresh = true});
        app.type("quickly");
        QCOMPARE(app.text("message"), "Ada: this only adds an ending to quick");
        app.playWrestle("pinch", {{"Ada"}, {"Bo"}});
        app.enter("pinched");
        QCOMPARE(app.text("message"), "Here pinched would only add its ending to pinch.");
    }

    void theChainIsLargerThanTheKeysAndFiveMovesAreInView()
    {
        for (const QSize size : {QSize(800, 600), QSize(1040, 680), QSize(1900, 1000)}) {
            WindowDriver app;
            app.window().resize(size);
            app.playWrestle("hologrammarriededucation", {{"Ada"}, {"Bo"}});
            WindowDriver::settle();
            const auto tileWidth = [&](const char* name) {
                return app.find<TileCanvas>(name)->tiles().first()->width();
            };
            QVERIFY(tileWidth("chain") > tileWidth("keys"));
            app.enter("onion");
            QTRY_COMPARE(app.rows("wordList").size(), 2);
            const auto* moves = app.find<QListView>("wordList");
            QVERIFY(moves->viewport()->height() >= 5 * moves->sizeHintForRow(1));
        }
    }

    void theChainShowsItsWholeLastWordAndOutgrowsTheKeysInASmallWindow_data()
    {
        QTest::addColumn<int>("seats");
        QTest::addColumn<QString>("word");
        QTest::addColumn<double>("timesTheKeys");
        QTest::newRow("short") << 2 << "table" << 1.25;
        QTest::newRow("long") << 2 << "understanding" << 1.1;
        QTest::newRow("very long") << 2 << "internationalization" << 0.8;
        QTest::newRow("beside a tall list") << 6 << "elephant" << 1.05;
    }

    void theChainShowsItsWholeLastWordAndOutgrowsTheKeysInASmallWindow()
    {
        QFETCH(int, seats);
        QFETCH(QString, word);
        QFETCH(double, timesTheKeys);
        WindowDriver app;
        app.window().resize(800, 600);
        app.playWrestle("hologrammarriededucation", std::vector<Player>(seats, {"Ada"}));
        app.enter(word);
        QTRY_COMPARE(app.rows("wordList").size(), 2);
        WindowDriver::settle();
        QVERIFY2(chainIn(app).endsWith(word), qPrintable(chainIn(app)));
        const auto tileWidth = [&](const char* name) { return app.find<TileCanvas>(name)->tiles().first()->width(); };
        QCOMPARE_GE(tileWidth("chain"), timesTheKeys * tileWidth("keys"));
    }

    void theNewestMoveStaysInViewWhenTheWindowShrinks()
    {
        WindowDriver app;
        app.window().resize(1280, 1000);
        app.playWrestle("hologram", {{"Ada"}, {"Bo"}}, {.rounds = 9});
        int rows = 1;
        for (const char* word : {"cat", "dog", "hen", "pig", "cow", "owl", "fox", "bee", "ant", "elk"}) {
            app.enter(word);
            ++rows;
            QTRY_COMPARE(app.rows("wordList").size(), rows);
        }
        app.window().resize(800, 600);
        WindowDriver::settle();
        const auto* moves = app.find<QListView>("wordList");
        QVERIFY(moves->visualRect(moves->model()->index(0, 0)).top() < 0);
        QVERIFY(moves->visualRect(moves->model()->index(rows - 1, 0)).bottom() <= moves->viewport()->height());
    }

    void aGameThatCannotBeRatedSaysWhy()
    {
        WindowDriver app([](Preferences& values) { values.setups[wrestleKind].as<WrestlePlay>().settings.rounds = 1; });
        QCOMPARE(app.text("suggestion"), "Not rated: that takes five rounds or more.");
        app.click("wrestlePlay");
        playBestWord(app);
        QTRY_VERIFY(app.text("standing").endsWith("Not rated: that takes five rounds or more."));
        app.press(Qt::CTRL | Qt::Key_W);
        app.setPreferences([](Preferences& values) {
            values.setups[wrestleKind].play = WrestlePlay{{.startChoice = StartChoice::Typed, .start = "cat"}};
        });
        QTRY_COMPARE(app.text("suggestion"), "Not rated: the start word is your own.");
    }

    void theLadderPicksTheOpponentAndAWinOffersTheNext()
    {
        WindowDriver app;
        QCOMPARE(app.text("suggestion"), "Easy is a good place to start.");
        app.click("level1");
        app.click("wrestlePlay");
        QCOMPARE(app.session().game()->record().players[1].level, Level::Lowest);
        for (int round = 0; round < 5; ++round) {
            QTRY_COMPARE(app.session().game()->record().entryCount(), 2U * round);
            playBestWord(app);
        }
        QTRY_VERIFY(app.text("rating").startsWith("Provisional rating "));
        QCOMPARE(app.text("standing"), "Your first win against Level 1!");
        app.click("nextLevelButton");
        const std::optional<Level> next = soleOpponent(app.session().game()->record().players);
        QVERIFY(next > Level::Lowest);
        app.window().showHome();
        QTRY_VERIFY(app.find("level1")->accessibleName().endsWith("beaten"));
        QCOMPARE(soleOpponent(app.session().preferences().values().setups.at(wrestleKind).players), next);
    }

    void theCoachLeadsBackToTheMoveThatCouldHaveBeenBetter()
    {
        WindowDriver app;
        app.playWrestle("hologram", {{"Ada"}, {.level = Level::Lowest}}, {.rounds = 1});
        app.enter("zoo");
        QTRY_VERIFY(app.find("retryButton"));
        app.click("retryButton");
        QCOMPARE(chainIn(app), "hologram");
        QVERIFY(app.session().game()->record().unranked.contains(UnrankedReason::Retry));
    }

    void theRulesExampleByMouse()
    {
        WindowDriver app;
        app.playWrestle("hologram", {{"Ada"}, {"Bo"}}, {.rounds = 1});
        app.clickTile("chain", "g, start the word with “gram”");
        QCOMPARE(app.text("message"), "Ada: an overlap of 4 scores 4×4 = 16");
        for (const QChar letter : QString("marx"))
            app.clickTile("keys", letter);
        app.clickTile("keys", "Erase");
        app.click("playButton");
        QTRY_COMPARE(chainIn(app), "hologrammar");
        app.clickTile("chain", "m, start the word with “mar”");
        for (const QChar letter : QString("ried"))
            app.clickTile("keys", letter);
        app.click("playButton");
        QTRY_COMPARE(app.text("outcome"), "Ada wins");
        QCOMPARE(app.rows("wordList"), QStringList({"1st, Ada, 16", "2nd, Bo, 9"}));
        QCOMPARE(app.rows("staircase").size(), 3);

        app.click("copyButton");
        const QString shared = QGuiApplication::clipboard()->text();
        QVERIFY(shared.contains("16 points\n🟩🟩🟩🟩 16"));
        QVERIFY(!shared.contains("gram"));
        const QColor adas = seatColour(0);
        app.click("againButton");
        QCOMPARE(app.text("message"), "Bo, start a word with the end of the chain.");
        QCOMPARE(app.text("series"), "Wins: Bo (0), Ada (1)");
        QCOMPARE(seatColour(1), adas);
    }

    void wholeGameByKeysAgainstAis()
    {
        WindowDriver app;
        app.playWrestle("hologram", {{"Ada"}, {.level = Level::Easy}, {.level = Level::Hard}}, {.rounds = 2});
        app.enter("grammar");
        QTRY_COMPARE_WITH_TIMEOUT(app.text("subtitle"), "Round 2 of 2", 20000);
        app.enter("quixotic");
        QTRY_VERIFY_WITH_TIMEOUT(app.find("outcome"), 20000);
        QVERIFY(app.rows("staircase").size() >= 7);
        QCOMPARE(app.rows("staircase").at(1), "grammar, Ada, 4×4 = 16");
    }

    void overlapFollowsEachLetter()
    {
        WindowDriver app;
        app.playWrestle("hologram", {{"Ada"}, {"Bo"}});
        app.type("gr");
        QCOMPARE(app.text("message"), "Ada: 0 so far; “gram…” would score 16");
        app.type("i");
        QCOMPARE(app.text("message"), "Ada: no overlap, 0 points");
    }

    void aRefusalSaysWhyAndCostsNothing_data()
    {
        QTest::addColumn<QString>("word");
        QTest::addColumn<QString>("reason");
        for (const QString word : {"plays", "played", "playing"})
            QTest::newRow(qPrintable(word)) << word << word + " is a form of play. Only root words count.";
        QTest::newRow("unknown") << "gramx"
                                 << "gramx is not in the dictionary.";
        QTest::newRow("start word") << "hologram"
                                    << "hologram has already been used in this game.";
    }

    void aRefusalSaysWhyAndCostsNothing()
    {
        QFETCH(QString, word);
        QFETCH(QString, reason);
        WindowDriver app;
        app.playWrestle("hologram", {{"Ada"}, {"Bo"}});
        app.press(Qt::CTRL | Qt::Key_2);
        app.enter(word);
        QCOMPARE(app.text("message"), reason);

        app.press(Qt::Key_Escape);
        app.press(Qt::Key_Escape);
        QCOMPARE(chainIn(app), "hologram");
        QCOMPARE(app.find("flipCard")->accessibleName(), "Flip Word: margoloh");
    }

    void cardsPreviewInTheOrderChosen()
    {
        WindowDriver app;
        app.playWrestle("hologram", {{"Ada"}, {"Bo"}}, {.rounds = 2});
        app.click("flipCard");
        app.click("removeCard");
        QCOMPARE(chainIn(app), "margolo");
        app.click("flipCard");
        app.click("flipCard");
        QCOMPARE(chainIn(app), "argoloh");
        app.click("flipCard");
        app.enter("grace");
        QTRY_COMPARE(chainIn(app), "holograce");
        app.enter("acetone");
        QTRY_COMPARE(app.find("removeCard")->accessibleName(), "Remove Last Letter: Used");
        QVERIFY(app.find("flipCard")->isEnabled());
    }

    void takeBackAsksFirst()
    {
        WindowDriver app;
        app.playWrestle("hologram", {{"Ada"}, {.level = Level::Easy}});
        app.enter("grammar");
        QTRY_COMPARE(app.text("subtitle"), "Round 2 of 5");
        app.click("takeBackButton");
        QCOMPARE(app.text("bannerText"), "Taking a move back keeps this game off the leaderboard.");
        app.click("acceptButton");
        QTRY_COMPARE(app.text("subtitle"), "Round 1 of 5 · Unranked");
        QCOMPARE(chainIn(app), "hologram");
    }

    void pausingHidesTheBoardAndStopsTheClock()
    {
        WindowDriver app;
        app.playWrestle("hologram", {{"Ada"}, {.level = Level::Easy}}, {.clockSeconds = 60});
        app.press(Qt::CTRL | Qt::Key_P);
        QVERIFY(!app.find("chain") && !app.find("wordList") && !app.find("flipCard"));
        const TurnClock& clock = app.session().game()->clock();
        const auto left = clock.left();
        app.type("abc");
        QTest::qWait(30);
        QCOMPARE(clock.left(), left);
        app.press(Qt::Key_Return);
        QCOMPARE(app.tiles("chain").size(), 8);
    }

    void theKeyboardFoldsAwayForTheWholeChainAndStaysSo()
    {
        WindowDriver app;
        app.playWrestle("hologram", {{"Ada"}, {"Bo"}});
        app.click("foldButton");
        QVERIFY(!app.find("keys"));
        app.enter("grammar");
        QTRY_COMPARE(app.rows("staircase").size(), 2);
        app.restart();
        app.playWrestle("hologram", {{"Ada"}, {"Bo"}});
        QVERIFY(app.find("staircase"));
        app.press(Qt::CTRL | Qt::Key_K);
        QVERIFY(app.find("keys") && !app.find("staircase"));
    }

    void eachStairStandsUnderWhatItOverlaps()
    {
        Wrestle position("hologram", 2, 2);
        for (const Move& move : {Move{.word = "grammar"}, {.word = "married"}, {{Card::Remove}, "riesling"}})
            position.play(move);
        const auto placesWith = [&](int columns) {
            QStringList places;
            for (const Stair& stair : stairsOf(position, WrestleText(*fullLexicon()).moves(position, {{"Ada"}, {"Bo"}}),
                                               {{"Ada"}, {"Bo"}}, columns))
                places << stair.letters + '@' + QString::number(stair.column);
            return places.join(' ');
        };
        QCOMPARE(placesWith(40), "hologram@0 grammar@4 married@8 …arrie@0 riesling@3");
        QCOMPARE(placesWith(12), "hologram@0 grammar@4 married@0 …arrie@0 riesling@3");
    }

    void theLongestGameFitsInOnePicture()
    {
        GameRecord record{.players = std::vector<Player>(maxSeats, {"Ada"}),
                          .play = WrestlePlay{{.rounds = maxRounds, .start = "hologram"}}};
        for (int turn = 0; turn < maxSeats * maxRounds; ++turn) {
            const std::string word{'m', char('a' + turn % 26), char('a' + turn / 26 % 26), char('a' + turn / 676), 'm'};
            record.as<WrestlePlay>().moves.push_back({{.word = word}});
        }
        QCOMPARE(stairsOf(positionOf(record), WrestleText(*fullLexicon()).moves(positionOf(record), record.players),
                          record.players, 44)
                     .size(),
                 793U);
        QVERIFY(staircasePicture(record).height() > 793 * 26);
    }

    void aLongChainShowsBothEnds()
    {
        WindowDriver app;
        app.playWrestle("head" + std::string(5000, 'x') + "hologram", {{"Ada"}, {"Bo"}});
        QVERIFY(chainIn(app).startsWith("hea") && chainIn(app).endsWith("hologram"));
        app.type(QString(80, 'q'));
        const auto* chain = app.find<TileCanvas>("chain");
        for (const TileButton* tile : chain->tiles())
            QVERIFY(chain->rect().contains(tile->geometry()));
    }

    void reviewExplainsAndRetries()
    {
        WindowDriver app;
        app.playWrestle("hologram", {{"Ada"}, {"Bo"}}, {.rounds = 1});
        app.enter("grammar");
        QTRY_COMPARE(chainIn(app), "hologrammar");
        app.enter("zoo");
        QTRY_VERIFY(app.find("reviewButton"));
        app.click("reviewButton");
        app.press(Qt::Key_Down);
        QTRY_VERIFY(app.text("explanation").startsWith("“zoo” scored 0. "));
        app.click("viewButton");
        QTRY_VERIFY_WITH_TIMEOUT(!app.find("cancelButton"), 30000);
        QVERIFY2(app.text("explanation").startsWith("Lost "), qPrintable(app.text("explanation")));
        QCOMPARE(app.rows("wordList").first(), "zoo, Played, 0");
        app.click("retryButton");
        QCOMPARE(app.text("message"), "Bo, start a word with the end of the chain.");
        QCOMPARE(app.text("subtitle"), "Round 1 of 1 · Unranked");
    }
};

WORDRING_TEST(WrestleBoardTest)

} // namespace wordring::test

#include "wrestle_board_test.moc"
